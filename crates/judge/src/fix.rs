//! `fix`: a search for the change that gets a wrong program accepted.

use std::time::Duration;

use judge2048_attempt::{Error, Monitor, Subject};
use judge2048_casefile::{Case, Expected};
use judge2048_engine::Moves;
use judge2048_repair::{Fix, Problem, repair};

use crate::{accepted::seeded_boards, plan::Plan, report::SubjectReport};

/// `None` if there is no failure to mend.
pub(crate) fn search(
    subject: &Subject,
    report: &SubjectReport,
    cases: &[&Case],
    moves: Moves,
    time: Duration,
    monitor: Monitor<'_>,
) -> Result<Option<Fix>, Error> {
    let (Some(program), Some(finding)) = (subject.program(), report.finding()) else {
        return Ok(None);
    };
    let with_answer = |case: &&Case| match case.expected {
        Expected::Answer { tile, .. } => Some((case.board.clone(), tile)),
        Expected::Play { .. } => None,
    };
    let try_seeded = |mended: &Subject, monitor: Monitor<'_>| {
        let plan = Plan { explain_for: Duration::ZERO, ..Plan::new(moves) };
        let (_, finding) = seeded_boards(subject, moves).try_on(
            mended,
            plan,
            Monitor { tell: &|_| {}, ..monitor },
        )?;
        Ok(finding.map(|finding| finding.attempt))
    };
    let problem = Problem {
        moves,
        cases: cases.iter().filter_map(with_answer).collect(),
        try_seeded: &try_seeded,
    };
    repair(program, finding, &problem, time, monitor).map(Some)
}
