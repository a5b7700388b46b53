//! What a program that has passed its cases still goes through.

use judge2048_attempt::{Error, Event, Monitor, Stage, Subject};
use judge2048_casefile::Case;
use judge2048_engine::{Board, Moves};
use judge2048_trace::check_accesses;

use crate::{
    plan::Plan,
    report::{Conclusion, SubjectReport},
    stress::Series,
};

const SEED: u64 = 2048;
/// The cases for a build with the sanitizers: this many of the largest, and as many of the rest.
const SANITIZED_CASES: usize = 16;

pub(crate) fn look_closer(
    subject: &Subject,
    cases: &[&Case],
    plan: Plan,
    report: &mut SubjectReport,
    monitor: Monitor<'_>,
) -> Result<(), Error> {
    if plan.tries_seeded_boards {
        let series = seeded_boards(subject, plan.moves);
        (monitor.tell)(Event::Judging { name: &report.name, steps: series.most_boards });
        let (boards, finding) = series.try_on(subject, plan, monitor)?;
        report.seeded_boards = boards;
        report.conclusion = finding.into();
    }
    let (Some(program), Conclusion::NoFinding) = (subject.program(), &report.conclusion) else {
        return Ok(());
    };

    // An index runs past an array at the largest side, and before it at any.
    let (rest, largest) = cases.split_at(cases.len().saturating_sub(SANITIZED_CASES));
    let sample = rest.iter().step_by(rest.len().div_ceil(SANITIZED_CASES).max(1));
    let boards: Vec<&Board> = sample.chain(largest).map(|case| &case.board).collect();
    (monitor.tell)(Event::Explaining(Stage::Inspect));
    let check = |monitor: Monitor<'_>| Ok(check_accesses(program, &boards, monitor.should_stop)?);
    if let Some(inspection) = monitor.within(plan.explain_for, check)?
        && !inspection.evidence.is_empty()
    {
        report.conclusion = Conclusion::Risky(inspection);
    }
    Ok(())
}

/// They add about a second for a program that starts at once, and about a quarter of the cases' time
/// for any other.
pub(crate) fn seeded_boards(subject: &Subject, moves: Moves) -> Series {
    let language = subject.source().map_or("", |source| &source.language);
    let starts_at_once = ["c", "cpp", "go", "rust"].contains(&language);
    let (most_boards, longest_side) = match (moves <= Moves::EASY, starts_at_once) {
        (true, true) => (1000, 20),
        (true, false) => (60, 20),
        // A random large board may need more of a deep search than any of Baekjoon's tests did.
        (false, true) => (200, 4),
        (false, false) => (30, 4),
    };
    Series { seed: SEED, longest_side, most_boards, time: None }
}
