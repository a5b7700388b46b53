mod contender;
mod workload;

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use judge2048_casefile::Case;
use judge2048_engine::Moves;
use judge2048_judge::{Error, Timing, cases_for_programs};
use judge2048_vector::Vector;

use self::contender::{Contender, time_steps};
use super::{Page, expectations::check_expectations};
use crate::{
    Status,
    comparison::{self, Comparison, Problem, Row},
    programs, render, selection,
    solvers::{self, Named},
    terminal::{self, Progress},
};

/// Check that the solvers and any programs agree, then time them side by side
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A source file, an executable, or a folder of them
    #[arg(value_name = "PROGRAM")]
    programs: Vec<PathBuf>,

    /// Use only this built-in solver (can be repeated)
    #[arg(long = "solver", value_name = "NAME", value_parser = solvers::by_name)]
    solvers: Vec<Named>,

    /// Time the boards in this case file or folder (can be repeated) [default: built-in boards]
    #[arg(long, value_name = "PATH")]
    cases: Vec<PathBuf>,

    /// The number of moves that the ranking is for
    #[arg(long, value_name = "K", default_value_t = Moves::EASY)]
    moves: Moves,

    /// The form of the report
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    #[command(flatten)]
    page: Page,

    #[command(flatten)]
    options: programs::Options,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Markdown,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    args.page.check()?;
    let whole_processes = args.options.names_any(&args.programs);
    let all_cases = selection::load_all(&args.cases)?;
    let cases: Vec<&Case> = match whole_processes {
        true => cases_for_programs(&all_cases, args.moves),
        false => all_cases.iter().filter(|case| case.moves() == Some(args.moves)).collect(),
    };
    ensure!(
        args.cases.is_empty() || !cases.is_empty(),
        "no case is an answer case of {} moves that every subject can take",
        args.moves
    );
    terminal::catch_interrupts()?;
    check_expectations(&cases)?;

    let by_side = if args.cases.is_empty() {
        workload::built_in(args.moves, whole_processes)?
    } else {
        workload::from_cases(&cases, args.moves)
    };
    // Cases that are timed are checked by the warm-up.
    let untimed = if args.cases.is_empty() { &cases[..] } else { &[] };
    let (rows, contenders) = enter(args, whole_processes, untimed)?.into_iter().unzip();
    let mut comparison = Comparison {
        cpu: cpu_name(),
        simd: Vector::new().level(),
        whole_processes,
        moves: args.moves,

        by_moves: workload::deepening(&by_side),
        by_side,
        rows,
    };
    measure(&mut comparison, contenders)?;

    terminal::print(match args.format {
        Format::Text => render::comparison::text(&comparison),
        Format::Json => render::comparison::json(&comparison),
        Format::Markdown => render::comparison::markdown(&comparison),
    })?;
    args.page.write(|| render::chart::page(&comparison))?;
    Ok(comparison.rows.iter().map(status).max().unwrap_or(Status::Success))
}

/// A row for each subject, with its contender if it passed the cases.
fn enter(
    args: &Args,
    whole_processes: bool,
    cases: &[&Case],
) -> Result<Vec<(Row, Option<Contender>)>> {
    let mut entrants: Vec<(String, Result<Contender, Error>)> = Vec::new();
    for entry in args.options.build(&args.programs)? {
        entrants.push((entry.name, entry.program.map(Contender::Program).map_err(Error::from)));
    }
    for named in if args.solvers.is_empty() { solvers::all() } else { args.solvers.clone() } {
        let executable = whole_processes
            .then(env::current_exe)
            .transpose()
            .context("cannot find this executable")?;
        let contender = executable.map_or(Contender::Solver(named.clone()), |path| {
            Contender::SolverProcess(named.clone(), path)
        });
        entrants.push((named.name, Ok(contender)));
    }

    let admit = |(name, contender): (String, Result<Contender, Error>)| {
        let checked = contender.and_then(|contender| {
            Ok((
                contender.check(cases, &Progress::bar(&format!("checking {name}"), cases.len()))?,
                contender,
            ))
        });
        let (problem, contender) = match checked {
            Ok((problem @ (None | Some(Problem::TooSlowToCheck)), contender)) => {
                (problem, Some(contender))
            }
            Ok((problem, _)) => (problem, None),
            Err(Error::Runner(judge2048_runner::Error::Compile(message))) => {
                (Some(Problem::DoesNotCompile(message)), None)
            }
            Err(Error::Runner(error)) => {
                terminal::error(format_args!("{name}: {error}"));
                (Some(Problem::NotRun(error.to_string())), None)
            }
            Err(other) => return Err(other.into()),
        };
        Ok((Row { name, problem, ..Row::default() }, contender))
    };
    entrants.into_iter().map(admit).collect()
}

fn measure(comparison: &mut Comparison, contenders: Vec<Option<Contender>>) -> Result<(), Error> {
    let Comparison { by_side, by_moves, whole_processes, .. } = &*comparison;
    let progress = Progress::bar(
        "timing",
        by_side.len() * (1 + usize::from(*whole_processes)) + by_moves.len(),
    );
    let sides = time_steps(&contenders, by_side, &progress)?;

    // A program's number of moves is written into it, so only solvers can go deeper.
    let only_solvers = |contender: &Option<Contender>| {
        contender.clone().filter(|it| !matches!(it, Contender::Program(_)))
    };
    let solvers: Vec<_> = contenders.iter().map(only_solvers).collect();
    let depths = time_steps(&solvers, by_moves, &progress)?;

    let bare: Vec<_> =
        solvers.iter().map(|solver| solver.as_ref().map(Contender::without_process)).collect();
    let searches =
        if *whole_processes { time_steps(&bare, by_side, &progress)? } else { sides.clone() };

    for (((row, sides), depths), search) in
        comparison.rows.iter_mut().zip(sides).zip(depths).zip(searches)
    {
        if let Some(Timing::Failed(board, expected, failure)) =
            sides.iter().chain(&depths).find(|timing| matches!(timing, Timing::Failed(..)))
        {
            row.problem = Some(Problem::Failed(board.clone(), expected.clone(), failure.clone()));
        } else {
            (row.by_side, row.by_moves, row.search) = (sides, depths, comparison::sum(&search));
        }
    }
    Ok(())
}

fn status(row: &Row) -> Status {
    match (&row.problem, row.by_side.first()) {
        (Some(Problem::NotRun(_)), _) => Status::Trouble,
        (None | Some(Problem::TooSlowToCheck), Some(Timing::Timed(_))) => Status::Success,
        // Wrong, or so slow that nothing is known of it.
        _ => Status::Failure,
    }
}

fn cpu_name() -> String {
    let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    model.map_or(env::consts::ARCH, |(_, name)| name.trim()).into()
}
