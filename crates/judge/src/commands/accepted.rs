//! What a program that has passed its cases still goes through.

use judge2048_casefile::Case;
use judge2048_engine::{Board, Moves};
use judge2048_inspect::check_accesses;
use judge2048_runner::Program;

use super::{Conclusion, Plan, SubjectReport};
use crate::{
    Error, Subject, Task, Watch,
    stress::{Extent, try_series},
    within,
};

const SEED: u64 = 2048;
/// The cases for a build with the sanitizers: this many of the largest, and as many of the rest.
const SANITIZED_CASES: usize = 16;

pub(super) fn look_closer(
    program: &Program,
    cases: &[&Case],
    plan: &Plan,
    report: &mut SubjectReport,
    watch: &dyn Watch,
) -> Result<Conclusion, Error> {
    if plan.tries_seeded_boards {
        let (count, side) = seeded_boards(program, plan.moves);
        watch.begin(Task::Judge { name: &report.name, steps: count });
        let (subject, extent) = (Subject::Program(program), Extent::Boards(count, side));
        let tried = try_series(subject, plan.moves, SEED, extent, plan.explain_for, watch)?;
        report.seeded_boards = tried.boards;
        if let Some(finding) = tried.finding {
            return Ok(Conclusion::Explained(finding.into()));
        }
    }

    // An index runs past an array at the largest side, and before it at any.
    let (rest, largest) = cases.split_at(cases.len().saturating_sub(SANITIZED_CASES));
    let sample = rest.iter().step_by(rest.len().div_ceil(SANITIZED_CASES).max(1));
    let boards: Vec<&Board> = sample.chain(largest).map(|case| &case.board).collect();
    watch.begin(Task::Explain(crate::Stage::Inspect));
    let check = |watch: &dyn Watch| Ok(check_accesses(program, &boards, &|| watch.should_stop())?);
    Ok(match within(plan.explain_for, watch, check)? {
        Some(inspection) if !inspection.evidence.is_empty() => Conclusion::Risky(inspection),
        _ => Conclusion::Accepted,
    })
}

/// How many boards, and up to which side. They add about a second for a program that starts at
/// once, and about a quarter of the cases' time for any other.
fn seeded_boards(program: &Program, moves: Moves) -> (usize, usize) {
    let language = program.listing().map_or("", |listing| listing.language);
    let starts_at_once = ["c", "cpp", "go", "rust"].contains(&language);
    match (moves <= Moves::EASY, starts_at_once) {
        (true, true) => (1000, 20),
        (true, false) => (60, 20),
        // A random large board may need more of a deep search than any test on the site did.
        (false, true) => (200, 4),
        (false, false) => (30, 4),
    }
}
