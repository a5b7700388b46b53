//! What is done with a program that has passed a limit.

use judge2048_attempt::{Error, Failure, Question, Round, Verdict};
use judge2048_boards::board_of;
use judge2048_host::Program;
use judge2048_trace::{TimeSink, check_accesses, time_sink};

use crate::{
    finding::{Finding, Overtime},
    lab::Lab,
    next_step,
};

/// For a program that was too slow. More would tell a learner little, after a long wait.
const TIMES_THE_LIMIT: u32 = 3;

/// In C and C++, a missing `return` or a write outside an array can make any loop endless.
pub(crate) fn sanitize(lab: &Lab<'_>, found: &mut Finding) -> Result<(), Error> {
    if let Some(program) = lab.subject.program() {
        // The checked build may be too slow to get far on the failing board.
        let boards = [&board_of(1, |_, _| 1), &found.attempt.board];
        found.inspection = check_accesses(program, &boards, lab.monitor.should_stop)?;
    }
    Ok(())
}

/// Gives a slow program more time, and finds where its time goes.
pub(crate) fn measure(lab: &Lab<'_>, found: &mut Finding) -> Result<(), Error> {
    let Some(program) = lab.subject.program() else { return Ok(()) };
    let Finding { attempt, inspection, .. } = &*found;
    let watch = || {
        if !inspection.evidence.is_empty() {
            return Ok(None);
        }
        time_sink(program, &attempt.board, lab.moves, lab.monitor.should_stop)
    };
    let (overtime, sink) = rayon::join(|| overtime(lab, program, found), watch);
    found.overtime = overtime?;
    match sink? {
        Some(TimeSink::Search(pace)) => {
            let step =
                next_step::choose(&pace, &found.attempt.board, lab.moves, program.time_limit());
            found.pace = Some((pace, step));
        }
        Some(TimeSink::Loop(lead)) => found.lead = Some(lead),
        None => {}
    }
    Ok(())
}

/// `None` if the program now fails in another way.
fn overtime(
    lab: &Lab<'_>,
    program: &dyn Program,
    found: &Finding,
) -> Result<Option<Overtime>, Error> {
    let limit = program.time_limit();
    let round = Round { time_limit: Some(TIMES_THE_LIMIT * limit), ..Round::FRESH };
    let question = Question::Board(&found.attempt.board, lab.moves);
    let attempt = lab.subject.attempt(question, round, lab.monitor)?;
    if attempt.failure == Some(Failure::Timeout) {
        return Ok(Some(Overtime::Unfinished(TIMES_THE_LIMIT)));
    }
    if !matches!(attempt.verdict(), Verdict::Accepted | Verdict::WrongAnswer) {
        return Ok(None);
    }
    let is_right = !attempt.failed();
    Ok(attempt.usage.map(|usage| Overtime::Finished { time: usage.time, limit, is_right }))
}
