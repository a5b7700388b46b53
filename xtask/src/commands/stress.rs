use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, anyhow};
use judge2048_casefile::{NewCase, store};
use judge2048_engine::Moves;
use judge2048_judge::{Finding, Subject, stress};
use judge2048_runner::Error;

use super::{Jobs, Page};
use crate::{
    Status,
    programs::{self, Entry},
    render,
    report::{Report, SubjectReport},
    selection::{command_name, own_cases, report_faults},
    terminal::{self, Progress},
};

/// Try a program on random boards until it fails, then shrink the board and name the mistake
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A source file or an executable
    #[arg(required_unless_present = "commands", conflicts_with = "commands")]
    program: Option<PathBuf>,

    /// The moves that the program makes: 5 for problem 12100, 10 for 12094
    #[arg(long, value_name = "K", default_value_t = Moves::EASY)]
    moves: Moves,

    /// The same seed gives the same boards [default: a new one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// How long to look for a failure
    #[arg(long, value_name = "S", default_value = "10", value_parser = super::seconds)]
    seconds: Duration,

    /// Store the counterexample in stress.toml in your cases folder
    #[arg(long)]
    save: bool,

    /// The form of the report
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    #[command(flatten)]
    page: Page,

    #[command(flatten)]
    jobs: Jobs,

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
    args.jobs.start()?;
    terminal::catch_interrupts()?;
    let [Entry { name, arguments, program }] =
        <[Entry; 1]>::try_from(args.options.build(args.program.as_slice())?)
            .map_err(|_| anyhow!("stress takes one program at a time"))?;

    // Small enough to type again, and for any reader of JSON.
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let (moves, seconds) = (args.moves, args.seconds.as_secs_f64());
    let command = format!(
        "{} stress {arguments} --moves {moves} --seconds {seconds} --seed {seed}",
        command_name()
    );
    let mut subject = SubjectReport { name, command, seed: Some(seed), ..SubjectReport::default() };
    match program {
        Err(Error::Compile(message)) => subject.compile_error = Some(message),
        built => {
            let program = built.with_context(|| subject.name.clone())?;
            let progress = Progress::counter(&format!("{} with seed {seed}", subject.name));
            let result = stress(Subject::Program(&program), moves, seed, args.seconds, &progress)?;
            (subject.total, subject.finding, subject.program) =
                (result.boards, result.finding, Some(program));
        }
    }

    let report = Report { subjects: vec![subject], errors: Vec::new() };
    terminal::print(match args.format {
        Format::Text => render::text::report(&report, false),
        Format::Json => render::json::report(&report),
    })?;
    if let Some(finding) = report.subjects[0].finding.as_ref().filter(|_| args.save) {
        save(finding, &report.subjects[0].name, seed)?;
    }
    args.page.write(|| render::html::verdicts(&report))?;
    Ok(report.status())
}

fn save(finding: &Finding, program: &str, seed: u64) -> Result<()> {
    let mut case = NewCase::new(finding.board.clone(), finding.expectation());
    let program = Path::new(program).file_name().unwrap_or_default().display();
    case.note = Some(format!(
        "{program} got {} on this board (stress, seed {seed}).",
        finding.failure.verdict()
    ));

    let file = own_cases().join("stress.toml");
    for stored in
        store(&file, &[case]).map_err(|faults| report_faults(&faults, "the board was not saved"))?
    {
        let label = if stored.is_new { "saved" } else { "already there" };
        terminal::note(label, format_args!("{} in {}", stored.name, file.display()));
    }
    Ok(())
}
