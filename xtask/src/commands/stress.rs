//! `stress`: one subject on random boards.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Result, bail};
use judge2048_attempt::Stage;
use judge2048_casefile::NewCase;
use judge2048_casefolder::store;
use judge2048_engine::Moves;
use judge2048_judge::{Plan, SubjectReport, Verdicts, stress};
use judge2048_report::{Label, json, page, text};

use crate::{
    arguments::{self, Deadline, Effort},
    checkout::own_cases,
    mixups,
    output::Output,
    programs::{self, Use},
    progress,
    solvers::{self, Named},
    status::Status,
    terminal,
    words::{WORDS, say},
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
    output: Output,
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
    args.output.check(args.program.as_slice())?;
    args.effort.start_threads()?;
    args.deadline.start()?;
    // Small enough to type again, and for any reader of JSON.
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let seconds = args.seconds.as_secs_f64();
    let options = format!(
        " --moves {} --seconds {seconds} --seed {seed}{}",
        args.moves,
        args.effort.as_typed()
    );
    let usage = Use { command: "stress", options: &options, is_warm: args.effort.is_warm() };
    let mut entrants = args.options.entrants_at(args.program.as_slice(), &usage)?;
    entrants.extend(args.solver.iter().map(|named| named.entrant(&usage)));
    let [entrant] = &entrants[..] else { bail!(say!("stress.one-program")) };

    let plan = Plan { explain_for: args.effort.explain_for(), ..Plan::new(args.moves) };
    let judged = progress::follow(|monitor| stress(entrant, plan, seed, args.seconds, monitor))?;
    if let Err(not_judged) = &judged {
        mixups::tell_not_run(&not_judged.name, &not_judged.error);
        return Ok(Status::Error);
    }
    let verdicts = Verdicts::from_iter([judged]);
    args.output.report(&match args.format {
        Format::Text => text::verdicts(&WORDS, &verdicts, &[], false, ""),
        Format::Json => json::verdicts(&WORDS, &verdicts),
    })?;
    if args.save {
        save(&verdicts.subjects[0], seed)?;
    }
    args.output
        .page(|date| Ok(page::verdicts(&WORDS, &verdicts, &[], &terminal::omissions(), date)?))?;
    Ok(Status::of(&verdicts))
}

/// Stores the counterexample, if there is one.
fn save(subject: &SubjectReport, seed: u64) -> Result<()> {
    let Some(finding) = subject.finding() else { return Ok(()) };
    if finding.is_unfinished(Stage::Confirm) {
        terminal::note(Label::Incomplete, say!("stress.unconfirmed"));
        return Ok(());
    }
    let program = Path::new(&subject.name).file_name().unwrap_or_default().display();
    let case = NewCase {
        name: None,
        note: Some(say!("stress.case-note", program, verdict = finding.attempt.verdict(), seed)),
        note_ko: None,
        board: finding.attempt.board.clone(),
        expected: finding.attempt.expected.clone(),
    };

    let file = own_cases().join("stress.toml");
    let not_saved = |errors: Vec<_>| terminal::tell_errors(&errors, "stress.not-saved");
    for stored in store(&file, &[case]).map_err(not_saved)? {
        let label = if stored.is_new { Label::Saved } else { Label::AlreadyThere };
        terminal::note(label, say!("stress.saved", name = stored.name, file = file.display()));
    }
    Ok(())
}
