use std::path::PathBuf;

use anyhow::Result;
use judge2048_casefile::Case;
use judge2048_engine::Moves;
use judge2048_judge::{
    Error, Until,
    commands::{self, Entrant, Plan, Status, Verdicts},
};
use judge2048_report::{changes, csv, json, junit, markdown, page, say, text};

use crate::{
    arguments::{Deadline, Effort, Page},
    feedback, last_failure, mixups, programs, saves,
    selection::{Selection, command_name},
    solvers::{self, Named},
    terminal::{self, StatusLine},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_name = "PROGRAM")]
    programs: Vec<PathBuf>,
    #[arg(long = "solver", value_name = "NAME", value_parser = solvers::by_name)]
    solvers: Vec<Named>,
    #[command(flatten)]
    selection: Selection,
    #[arg(long)]
    all: bool,
    #[arg(long, requires = "programs", conflicts_with = "timeout")]
    watch: bool,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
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
    Junit,
    Csv,
    Markdown,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    args.page.check()?;
    let cases = args.selection.load()?;
    // A pipe cannot be wound back, and then there is nothing to note.
    let _ = mixups::note_redirected_board(args.programs.first().map(PathBuf::as_path));
    args.feedback.iter().try_for_each(|folder| feedback::prepare(folder))?;
    args.effort.start_threads()?;
    terminal::catch_interrupts()?;
    terminal::stop_after(args.deadline.timeout);
    if args.watch { watch(args, &cases) } else { Ok(judge(args, &cases)?.status()) }
}

/// Ends at Ctrl-C, with the status of the last whole run.
fn watch(args: &Args, cases: &[Case]) -> Result<Status> {
    let _watcher = saves::watch(&args.programs, terminal::on_save())?;
    let mut last: Option<Verdicts> = None;
    loop {
        match judge(args, cases) {
            Ok(verdicts) => {
                if let (Some(last), Format::Text) = (&last, args.format) {
                    terminal::print(&changes::since(last, &verdicts))?;
                }
                last = Some(verdicts);
                terminal::note("waiting", say!("watch.waiting") + "\n");
            }
            Err(error) if matches!(error.downcast_ref(), Some(Error::Stopped)) => {}
            Err(error) => return Err(error),
        }
        if !terminal::await_save() {
            return Ok(last.map_or(Status::Failure, |verdicts| verdicts.status()));
        }
    }
}

fn judge(args: &Args, cases: &[Case]) -> Result<Verdicts> {
    let mut solvers = args.solvers.clone();
    if args.options.names_any(&args.programs) {
        args.selection.for_programs(cases)?;
    } else if solvers.is_empty() {
        solvers = solvers::all();
    }
    let same_cases = args.selection.options() + &args.effort.as_typed();
    let (start, mut copies) = (args.effort.start(), Vec::new());
    let mut entrants =
        args.options.build_class(&args.programs, "judge", &same_cases, start, Some(&mut copies))?;
    for Named { name, solver, .. } in solvers {
        let command = format!("{} judge --solver {name}{same_cases}", command_name());
        entrants.push(Entrant::solver(&name, command, solver));
    }
    let mut plan =
        Plan::new(args.selection.moves.unwrap_or(Moves::EASY), args.effort.explain_for());
    plan.until = if args.all { Until::End } else { Until::FirstFailure };
    plan.tries_seeded_boards = args.selection.is_usual();
    plan.overlaps = args.effort.is_unbounded();
    let status = StatusLine::new();
    if let ([entrant], [file], true) = (&mut entrants[..], &args.programs[..], status.is_seen()) {
        entrant.old_failure = last_failure::recall(file, plan.moves);
    }
    let mut verdicts = commands::judge(entrants, cases, &plan, &status)?;
    drop(status);
    for copy in copies {
        verdicts.add_copy(&copy.original, &copy.name, copy.command);
    }
    if let ([subject], [file]) = (&verdicts.subjects[..], &args.programs[..]) {
        last_failure::remember(file, plan.moves, subject);
    }

    for (name, trouble) in &verdicts.not_judged {
        mixups::tell_not_run(name, trouble);
    }
    terminal::print(&match args.format {
        Format::Text => text::verdicts(&verdicts, args.all),
        Format::Json => json::verdicts(&verdicts)?,
        Format::Junit => junit::verdicts(&verdicts)?,
        Format::Csv => csv::verdicts(&verdicts)?,
        Format::Markdown => markdown::verdicts(&verdicts),
    })?;
    args.page.write(|| Ok(page::verdicts(&verdicts, &terminal::omissions())?))?;
    args.feedback.iter().try_for_each(|folder| feedback::write(folder, &verdicts))?;
    Ok(verdicts)
}
