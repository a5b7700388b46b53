use std::{env, path::PathBuf};

use anyhow::{Context, Result, ensure};
use judge2048_casefile::Case;
use judge2048_engine::Moves;
use judge2048_judge::{
    cases_for_programs,
    commands::{self, Entrant, Standing, Status, Workload},
};
use judge2048_report::{chart, json, markdown, say, text};
use judge2048_runner::Program;

use crate::{
    arguments::{self, Deadline, Page},
    mixups, programs, selection,
    solvers::{self, Named},
    terminal::{self, StatusLine},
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
    page: Page,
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
    args.page.check()?;
    let (all_cases, moves) = (selection::load_all(&args.cases)?, args.moves);
    let cases: Vec<&Case> = match args.options.names_any(&args.programs) {
        true => cases_for_programs(&all_cases, moves),
        false => all_cases.iter().filter(|case| case.moves() == Some(moves)).collect(),
    };
    let workload = if args.cases.is_empty() { Workload::BuiltIn } else { Workload::Cases };
    ensure!(workload == Workload::BuiltIn || !cases.is_empty(), say!("compare.no-case", moves));
    terminal::catch_interrupts()?;
    terminal::stop_after(args.deadline.timeout);

    let mut entrants = args.options.build(&args.programs, "compare", "", programs::Start::Fresh)?;
    for named in if args.solvers.is_empty() { solvers::all() } else { args.solvers.clone() } {
        entrants.push(Entrant::solver(&named.name, String::new(), named.solver));
    }
    let executable = env::current_exe().with_context(|| say!("compare.no-executable"))?;
    let as_process = |solver: &str, moves: Moves| {
        let arguments = ["solve", "--solver", solver, "--threads=1", &format!("--moves={moves}")];
        Program::from_words(&executable, arguments)
    };
    let found =
        commands::compare(entrants, &cases, workload, moves, &as_process, &StatusLine::new())?;

    for row in &found.rows {
        if let Standing::NotRun(trouble) = &row.standing {
            mixups::tell_not_run(&row.name, trouble);
        }
    }
    terminal::print(&match args.format {
        Format::Text => text::comparison(&found),
        Format::Json => json::comparison(&found)?,
        Format::Markdown => markdown::comparison(&found),
    })?;
    args.page.write(|| Ok(chart::comparison(&found)?))?;
    Ok(found.status())
}
