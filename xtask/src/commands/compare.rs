//! `compare`: solvers and programs, timed side by side.

use std::{env, ffi::OsString, fs, path::PathBuf, sync::Arc};

use anyhow::{Context, Result, ensure};
use judge2048_attempt::{Subject, cases_for_programs};
use judge2048_casefile::Case;
use judge2048_compare::{Race, Standing, Workload, compare};
use judge2048_engine::Moves;
use judge2048_report::{chart, json, markdown, text};
use judge2048_runner::LocalProgram;

use crate::{
    arguments::{self, Deadline},
    mixups,
    output::Output,
    programs::{self, Use},
    progress, selection,
    solvers::{self, Named},
    status::Status,
    words::{WORDS, say},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_name = "PROGRAM")]
    programs: Vec<PathBuf>,
    #[arg(long = "solver", value_name = "NAME", value_parser = solvers::by_name)]
    solvers: Vec<Named>,
    #[arg(long, value_name = "PATH")]
    cases: Vec<PathBuf>,
    #[arg(long, value_name = "K", default_value = "5", value_parser = arguments::moves)]
    moves: Moves,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    deadline: Deadline,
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
    args.output.check(&args.programs)?;
    let moves = args.moves;
    let all_cases = selection::load_all(&args.cases)?;
    let cases: Vec<&Case> = if args.options.names_any(&args.programs) {
        cases_for_programs(&all_cases, moves)
    } else {
        all_cases.iter().filter(|case| case.moves() == Some(moves)).collect()
    };
    let workload = if args.cases.is_empty() { Workload::BuiltIn } else { Workload::Cases };
    ensure!(workload == Workload::BuiltIn || !cases.is_empty(), say!("compare.no-case", moves));
    args.deadline.start()?;

    let usage = Use { command: "compare", options: "", is_warm: false };
    let mut entrants = args.options.entrants_at(&args.programs, &usage)?;
    let solvers = if args.solvers.is_empty() { solvers::all() } else { args.solvers.clone() };
    entrants.extend(solvers.iter().map(|named| named.entrant(&usage)));
    let executable = env::current_exe().with_context(|| say!("compare.no-executable"))?;
    let as_program = |solver: &str, moves: Moves| {
        let arguments = ["solve", "--solver", solver, "--threads=1", &format!("--moves={moves}")];
        let mut words = vec![OsString::from(&executable)];
        words.extend(arguments.map(OsString::from));
        Subject::Program(Arc::new(LocalProgram::from_words(words)))
    };
    let race = Race { cases: &cases, workload, moves, cpu: cpu_name(), as_program: &as_program };
    let found = progress::follow(|monitor| compare(entrants, race, monitor))?;

    let mut status = Status::success_if(found.rows.iter().all(|row| row.has_a_time()));
    for row in &found.rows {
        if let Standing::NotRun(error) = &row.standing {
            mixups::tell_not_run(&row.name, error);
            status = Status::Error;
        }
    }
    args.output.report(&match args.format {
        Format::Text => text::comparison(&WORDS, &found),
        Format::Json => json::comparison(&WORDS, &found),
        Format::Markdown => markdown::comparison(&WORDS, &found),
    })?;
    args.output.page(|date| Ok(chart::comparison(&WORDS, &found, date)?))?;
    Ok(status)
}

fn cpu_name() -> String {
    let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    model.map_or(env::consts::ARCH, |(_, name)| name.trim()).into()
}
