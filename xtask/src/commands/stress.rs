use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Result, bail};
use judge2048_casefile::{NewCase, store};
use judge2048_engine::Moves;
use judge2048_judge::{
    Finding, Stage,
    commands::{self, Entrant, Status},
};
use judge2048_report::{json, page, say, text};

use crate::{
    arguments::{self, Deadline, Effort, Page},
    mixups, programs,
    selection::{command_name, own_cases, report_faults},
    solvers::{self, Named},
    terminal::{self, StatusLine},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(required_unless_present_any = ["commands", "solver"], conflicts_with = "commands")]
    program: Option<PathBuf>,
    #[arg(long, value_name = "NAME", value_parser = solvers::by_name)]
    solver: Option<Named>,
    #[arg(long, value_name = "K", default_value = "5", value_parser = arguments::moves)]
    moves: Moves,
    #[arg(long, value_name = "S", value_parser = arguments::whole::<u64>)]
    seed: Option<u64>,
    #[arg(long, value_name = "S", default_value = "10", value_parser = arguments::seconds)]
    seconds: Duration,
    #[arg(long)]
    save: bool,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    page: Page,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    deadline: Deadline,
    #[command(flatten)]
    options: programs::Options,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    args.page.check()?;
    args.effort.start_threads()?;
    terminal::catch_interrupts()?;
    terminal::stop_after(args.deadline.timeout);
    // Small enough to type again, and for any reader of JSON.
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let (moves, time, explain_for) = (args.moves, args.seconds, args.effort.explain_for());
    let same_boards = format!(" --moves {moves} --seconds {} --seed {seed}", time.as_secs_f64())
        + &args.effort.as_typed();
    let mut entrants =
        args.options.build(args.program.as_slice(), "stress", &same_boards, args.effort.start())?;
    if let Some(Named { name, solver, .. }) = args.solver.clone() {
        let command = format!("{} stress --solver {name}{same_boards}", command_name());
        entrants.push(Entrant::solver(&name, command, solver));
    }
    let Ok([entrant]) = <[_; 1]>::try_from(entrants) else { bail!(say!("stress.one-program")) };
    let verdicts = commands::stress(entrant, moves, seed, time, explain_for, &StatusLine::new())?;

    if let Some((name, trouble)) = verdicts.not_judged.first() {
        mixups::tell_not_run(name, trouble);
        return Ok(verdicts.status());
    }
    terminal::print(&match args.format {
        Format::Text => text::verdicts(&verdicts, false),
        Format::Json => json::verdicts(&verdicts)?,
    })?;
    if let Some(finding) = verdicts.subjects[0].finding().filter(|_| args.save) {
        save(finding, &verdicts.subjects[0].name, seed)?;
    }
    args.page.write(|| Ok(page::verdicts(&verdicts, &terminal::omissions())?))?;
    Ok(verdicts.status())
}

fn save(finding: &Finding, program: &str, seed: u64) -> Result<()> {
    if finding.is_unfinished(Stage::Confirm) {
        terminal::note("incomplete", say!("stress.unconfirmed"));
        return Ok(());
    }
    let mut case = NewCase::new(finding.board.clone(), finding.expectation());
    let program = Path::new(program).file_name().unwrap_or_default().display();
    case.note = Some(say!("stress.case-note", program, verdict = finding.failure.verdict(), seed));

    let file = own_cases().join("stress.toml");
    for stored in store(&file, &[case]).map_err(|it| report_faults(&it, "stress.not-saved"))? {
        let label = if stored.is_new { "saved" } else { "already-there" };
        terminal::note(label, say!("stress.saved", name = stored.name, file = file.display()));
    }
    Ok(())
}
