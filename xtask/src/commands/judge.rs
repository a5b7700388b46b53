//! `judge`: solvers or programs on the cases.

mod rerun;

use std::{path::PathBuf, time::Duration};

use anyhow::Result;
use judge2048_attempt::{Entrant, Error, Monitor, Subject};
use judge2048_casefile::Case;
use judge2048_engine::Moves;
use judge2048_judge::{Judge, Judged, Plan, SubjectReport, Verdicts};
use judge2048_repair::FIX_FOR;
use judge2048_report::{class, csv, json, junit, markdown, one_line, page, quoted_path, text};
use judge2048_submissions::{Content, Submission};

use self::rerun::Rerun;
use crate::{
    arguments::{self, Deadline, Effort},
    feedback, lanes, last_failure, mixups,
    output::Output,
    programs::{self, Use},
    progress::StatusLine,
    selection::Selection,
    solvers::{self, Named},
    status::Status,
    terminal,
    words::{WORDS, say},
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
    #[arg(long)]
    fix: bool,
    #[arg(long, value_name = "SECONDS", requires = "fix", value_parser = arguments::seconds)]
    fix_for: Option<Duration>,
    #[arg(long, requires = "programs", conflicts_with = "timeout")]
    watch: bool,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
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
    Junit,
    Csv,
    Markdown,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    args.output.check(&args.programs)?;
    let cases = args.selection.load()?;
    // A pipe cannot be wound back, and then there is nothing to note.
    let _ = mixups::note_redirected_board(args.programs.first().map(PathBuf::as_path));
    if let Some(folder) = &args.feedback {
        feedback::prepare(folder)?;
    }
    args.effort.start_threads()?;
    args.deadline.start()?;
    if args.watch {
        rerun::at_each_save(args, &cases)
    } else {
        Ok(status(args, &judge_and_report(args, &cases, None)?))
    }
}

/// To solvers a faulty case is a finding. To a program it is bad input.
fn status(args: &Args, verdicts: &Verdicts) -> Status {
    if !verdicts.faulty_cases.is_empty() && args.options.names_any(&args.programs) {
        return Status::Error;
    }
    Status::of(verdicts)
}

fn judge_and_report(args: &Args, cases: &[Case], rerun: Option<&Rerun<'_>>) -> Result<Verdicts> {
    if args.options.names_any(&args.programs) {
        args.selection.for_programs(cases)?;
    }
    let submissions = args.options.submissions(&args.programs)?;
    let verdicts = judge(args, cases, submissions.clone(), rerun)?;
    if args.options.names_any(&args.programs) {
        mixups::tell_bad_input(&verdicts);
    }
    let mut entries = class::entries(&WORDS, &verdicts);
    if let Some(folder) = &args.feedback {
        feedback::compare(folder, &mut entries, &submissions)?;
    }
    let class = Vec::from_iter(entries.iter().map(|(_, entry)| entry));
    args.output.report(&match args.format {
        Format::Text => {
            let mut ending = fix_hint(args, &verdicts, &submissions);
            ending.extend(rerun.map(|rerun| rerun.changes(&verdicts)));
            // The note that it is waiting takes two lines.
            let below = ending.clone() + if args.watch { "\n\n" } else { "" };
            text::verdicts(&WORDS, &verdicts, &class, args.all, &below) + &ending
        }
        Format::Json => json::verdicts(&WORDS, &verdicts),
        Format::Junit => junit::verdicts(&WORDS, &verdicts)?,
        Format::Csv => csv::verdicts(&WORDS, &verdicts)?,
        Format::Markdown => markdown::verdicts(&WORDS, &verdicts, &class),
    })?;
    args.output.page(|date| {
        Ok(page::verdicts(&WORDS, &verdicts, &class, &terminal::omissions(), date)?)
    })?;
    if let Some(folder) = &args.feedback {
        feedback::write(folder, &verdicts, entries, &submissions)?;
    }
    Ok(verdicts)
}

/// The report's last line, which says how to get a fix.
fn fix_hint(args: &Args, verdicts: &Verdicts, submissions: &[Submission]) -> String {
    if args.fix || !verdicts.subjects.iter().any(SubjectReport::may_be_mended) {
        return String::new();
    }
    let [submission] = submissions else { return say!("fix.for-all") + "\n" };
    let options = Selection::usual(args.selection.moves).options();
    let usage = Use { command: "fix", options: &options, is_warm: true };
    let command = args.options.again(&quoted_path(&submission.path), &usage);
    say!("fix.for-one", command = one_line(&command)) + "\n"
}

fn judge(
    args: &Args,
    cases: &[Case],
    mut originals: Vec<Submission>,
    rerun: Option<&Rerun<'_>>,
) -> Result<Verdicts> {
    let mut solvers = args.solvers.clone();
    if solvers.is_empty() && !args.options.names_any(&args.programs) {
        solvers = solvers::all();
    }
    let options = args.selection.options() + &args.effort.as_typed();
    let usage = Use { command: "judge", options: &options, is_warm: args.effort.is_warm() };
    let copies: Vec<_> =
        originals.extract_if(.., |found| matches!(found.content, Content::CopyOf(_))).collect();
    let known = Vec::from_iter(originals.iter().map(|found| rerun?.memory.recall(found)));
    let unknown = originals.iter().zip(&known).filter(|(_, known)| known.is_none());
    let unknown = Vec::from_iter(unknown.map(|(found, _)| found.clone()));
    let mut entrants = args.options.entrants(&unknown, &usage)?;
    entrants.extend(solvers.iter().map(|named| named.entrant(&usage)));

    let plan = Plan {
        moves: args.selection.moves.unwrap_or(Moves::EASY),
        explain_for: args.effort.explain_for(),
        goes_on: args.all,
        tries_seeded_boards: args.selection.is_usual(),
        fix_for: args.fix.then(|| args.fix_for.unwrap_or(FIX_FOR)),
    };
    let status = StatusLine::new();
    let mut judge = Judge::new(cases, plan);
    let keep = |report: &SubjectReport| {
        if let Some((rerun, found)) =
            rerun.zip(unknown.iter().find(|found| found.name == report.name))
        {
            rerun.memory.keep(found, rerun.contents, report);
        }
    };
    let judged =
        status.follow(|monitor| judge_all(args, &mut judge, entrants, &keep, &status, monitor))?;
    // Each new result takes the place of a program that had none.
    let mut judged = judged.into_iter();
    let mut all = Vec::from_iter(
        known.into_iter().filter_map(|known| known.map(Ok).or_else(|| judged.next())),
    );
    all.extend(judged);
    let mut verdicts = judge.verdicts(all);
    for copy in copies {
        if let Content::CopyOf(original) = &copy.content {
            verdicts.add_copy(
                original,
                &copy.name,
                args.options.again(&quoted_path(&copy.path), &usage),
            );
        }
    }
    if let ([subject], [file]) = (&verdicts.subjects[..], &args.programs[..]) {
        last_failure::remember(file, plan.moves, subject);
    }
    Ok(verdicts)
}

/// `keep` gets each report as soon as it is there, since a save may stop the rest.
fn judge_all(
    args: &Args,
    judge: &mut Judge<'_>,
    entrants: Vec<Entrant>,
    keep: &(dyn Fn(&SubjectReport) + Sync),
    status: &StatusLine,
    monitor: Monitor<'_>,
) -> Result<Vec<Judged>, Error> {
    if status.is_seen()
        && let ([Entrant { subject: Ok(program), .. }], [file]) =
            (&entrants[..], &args.programs[..])
        && let Some(board) = last_failure::recall(file, args.selection.moves.unwrap_or(Moves::EASY))
    {
        judge.try_old_failure(program, &board, monitor);
    }
    if args.options.names_any(&args.programs) {
        judge.check_cases(monitor)?;
    }

    // Another subject beside a solver would spoil its time.
    let has_solver =
        entrants.iter().any(|entrant| matches!(entrant.subject, Ok(Subject::Solver(_))));
    let judge_one = |entrant: &Entrant, monitor| {
        let judged = judge.judge(entrant, monitor)?;
        Ok(judged.inspect(keep))
    };
    if has_solver || entrants.len() < 2 {
        return entrants.into_iter().map(|entrant| judge_one(&entrant, monitor)).collect();
    }
    let lanes = if args.effort.is_unbounded() { 2 } else { 1 };
    let silent = Monitor { tell: &|_| {}, ..monitor };
    lanes::map(entrants, lanes, status, |entrant| judge_one(entrant, silent)).into_iter().collect()
}
