use anyhow::Result;
use judge2048_casefile::{Case, Expected};

use crate::{
    Status,
    render::{counted, one_line, table},
    selection::Selection,
    solvers, terminal,
};

/// Show what the judge knows
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    topic: Topic,
}

#[derive(clap::Subcommand)]
enum Topic {
    /// The built-in solvers
    Solvers,
    /// The cases, with what each is for
    Cases(Selection),
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    terminal::print(match &args.topic {
        Topic::Solvers => table(
            solvers::all().iter().map(|solver| vec![solver.name.into(), solver.summary.into()]),
        ),
        Topic::Cases(selection) => table(selection.load()?.iter().map(case_row)),
    })?;
    Ok(Status::Success)
}

fn case_row(case: &Case) -> Vec<String> {
    let expects = match &case.expected {
        Expected::Answer { moves, tile } => format!("{tile} in {}", counted(moves.get(), "move")),
        Expected::Play { sequence, .. } => {
            format!("play {}", sequence.iter().map(|d| d.letter()).collect::<String>())
        }
    };
    let note = case.note.as_deref().and_then(|note| note.lines().next()).unwrap_or_default();
    vec![one_line(&case.id), format!("{0}x{0}", case.board.side()), expects, one_line(note)]
}
