//! Counts what each cut is worth at ten moves: on the hardest case, and on a dense random board.
//!
//! `cargo run --release --example cuts`
#![allow(clippy::print_stdout, reason = "the figures are the result")]

use std::{collections::BTreeSet, error::Error, path::Path};

use judge2048_attempt::cases_for_programs;
use judge2048_casefile::CaseSet;
use judge2048_casefolder::add_paths;
use judge2048_engine::{Board, Moves};
use judge2048_trace::{Cut, moves_needed};

fn main() -> Result<(), Box<dyn Error>> {
    let mut set = CaseSet::default();
    add_paths(&mut set, &[Path::new(env!("CARGO_MANIFEST_DIR")).join("../cases")], "");
    let cases = set.finish().map_err(|mut errors| errors.remove(0))?;
    let dense: Board = include_str!("../benches/boards/dense-0.in").parse()?;

    let mut cuts = BTreeSet::new();
    for cut in [Cut::Unchanged, Cut::Bound, Cut::Seen, Cut::Ceiling] {
        cuts.insert(cut);
        let count = |board| moves_needed(board, Moves::HARD, &cuts, usize::MAX).unwrap_or_default();
        let on_cases =
            cases_for_programs(&cases, Moves::HARD).into_iter().map(|case| count(&case.board));
        println!(
            "and {cut:?}: {} on a case, {} on the dense board",
            on_cases.max().unwrap_or(0),
            count(&dense)
        );
    }
    Ok(())
}
