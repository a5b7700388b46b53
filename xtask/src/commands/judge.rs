use std::{collections::HashSet, path::PathBuf};

use anyhow::Result;
use judge2048_casefile::Case;
use judge2048_engine::Moves;
use judge2048_judge::{Error, Subject, Until, cases_for_programs, investigate, judge};

use super::{
    Jobs, Page,
    expectations::{check_expectations, is_faulty},
};
use crate::{
    Status,
    programs::{self, Entry},
    render,
    report::{Report, SubjectReport},
    selection::{Selection, command_name},
    solvers::{self, Named},
    terminal::{self, Progress},
};

/// Judge your program, or else the built-in solvers, on the cases
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A source file, an executable, or a folder of them
    #[arg(value_name = "PROGRAM")]
    programs: Vec<PathBuf>,

    /// Judge this solver or mistake (can be repeated)
    #[arg(long = "solver", value_name = "NAME", value_parser = solvers::by_name)]
    solvers: Vec<Named>,

    #[command(flatten)]
    selection: Selection,

    /// Go on after a program's first failure, and show every failure
    #[arg(long)]
    all: bool,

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
    Junit,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    args.page.check()?;
    let cases = args.selection.load()?;
    args.jobs.start()?;
    terminal::catch_interrupts()?;

    let mut report = Report::default();
    let has_programs = args.options.names_any(&args.programs);
    if has_programs {
        let cases = args.selection.for_programs(&cases)?;
        check_expectations(&cases)?;
        for entry in args.options.build(&args.programs)? {
            let name = entry.name.clone();
            match judge_program(args, entry, &cases) {
                Ok(subject) => report.subjects.push(subject),
                Err(Error::Runner(error)) => report.add_error(&name, error),
                Err(other) => return Err(other.into()),
            }
        }
    }
    for named in
        if args.solvers.is_empty() && !has_programs { solvers::all() } else { args.solvers.clone() }
    {
        report.subjects.push(judge_solver(args, &named, &cases)?);
    }

    terminal::print(match args.format {
        Format::Text => render::text::report(&report, args.all),
        Format::Json => render::json::report(&report),
        Format::Junit => render::junit::report(&report)?,
    })?;
    args.page.write(|| render::html::verdicts(&report))?;
    Ok(report.status())
}

fn judge_program<'a>(
    args: &Args,
    entry: Entry,
    cases: &[&'a Case],
) -> Result<SubjectReport<'a>, Error> {
    let moves = args.selection.moves.map(|moves| format!(" --moves {moves}")).unwrap_or_default();
    let command = format!(
        "{} judge {}{moves}{}",
        command_name(),
        entry.arguments,
        args.selection.path_options()
    );
    let report =
        SubjectReport { name: entry.name, command, total: cases.len(), ..SubjectReport::default() };
    let program = match entry.program {
        Err(judge2048_runner::Error::Compile(message)) => {
            return Ok(SubjectReport { compile_error: Some(message), ..report });
        }
        built => built?,
    };

    let subject = Subject::Program(&program);
    let until = if args.all { Until::End } else { Until::FirstFailure };
    let results = judge(subject, cases, until, &Progress::bar(&report.name, cases.len()))?;
    let finding = investigate(subject, &results, cases, &Progress::spinner(&report.name))?;
    Ok(SubjectReport { program: Some(program), results, finding, ..report })
}

fn judge_solver<'a>(
    args: &Args,
    named: &Named,
    cases: &'a [Case],
) -> Result<SubjectReport<'a>, Error> {
    let subject = Subject::Solver(&*named.solver);
    let results = judge(
        subject,
        &cases.iter().collect::<Vec<_>>(),
        Until::End,
        &Progress::bar(&named.name, cases.len()),
    )?;

    // Only a failure on a sound case is worth explaining.
    let progress = Progress::spinner(&named.name);
    let moves = args.selection.moves.unwrap_or(Moves::EASY);
    let (mut sound, mut faulty_cases) = (Vec::new(), HashSet::new());
    for result in results.iter().filter(|result| result.attempt.failure.is_some()) {
        if is_faulty(result.case, &progress)? {
            faulty_cases.insert(result.case.id.as_str());
        } else if result.case.moves() == Some(moves) {
            sound.push(result.clone());
        }
    }
    let finding = investigate(subject, &sound, &cases_for_programs(cases, moves), &progress)?;

    let command = format!(
        "{} judge --solver {}{}",
        command_name(),
        named.name,
        args.selection.path_options()
    );
    Ok(SubjectReport {
        name: named.name.clone(),
        command,
        total: cases.len(),
        results,
        faulty_cases,
        finding,
        ..SubjectReport::default()
    })
}
