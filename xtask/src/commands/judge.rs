use anyhow::Result;
use judge2048_casefile::Case;
use judge2048_judge::{Subject, Until, Verdict, judge};

use crate::{
    Status,
    render::{self, quoted},
    report::SubjectReport,
    selection::{Selection, command_name},
    solvers::{self, Named},
    terminal::{self, Progress},
};

/// Run the solvers on the cases, and show what differs
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Judge only this solver (can be repeated)
    #[arg(long = "solver", value_name = "NAME", value_parser = solvers::by_name)]
    solvers: Vec<Named>,

    #[command(flatten)]
    selection: Selection,

    /// The form of the report
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let cases = args.selection.load()?;
    let cases: Vec<&Case> = cases.iter().collect();
    let paths: String = args
        .selection
        .paths
        .iter()
        .map(|path| format!(" --cases {}", quoted(&path.to_string_lossy())))
        .collect();
    let mut reports = Vec::new();
    for named in if args.solvers.is_empty() { solvers::all() } else { args.solvers.clone() } {
        let results = judge(
            Subject::Solver(&*named.solver),
            &cases,
            Until::End,
            &Progress::bar(named.name, cases.len()),
        )?;
        let command = format!("{} judge --solver {}{paths}", command_name(), named.name);
        reports.push(SubjectReport {
            name: named.name.into(),
            command,
            total: cases.len(),
            results,
        });
    }
    terminal::print(match args.format {
        Format::Text => render::text::report(&reports),
        Format::Json => render::json::report(&reports),
    })?;
    let all_right = reports.iter().all(|report| report.verdict() == Verdict::Accepted);
    Ok(if all_right { Status::Success } else { Status::Failure })
}
