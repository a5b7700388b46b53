//! How far over its time limit a program is.

use judge2048_casefile::Expected;

use super::{
    Overtime,
    lab::{Lab, Observation},
};
use crate::{
    Failure, Subject,
    budget::Halt,
    subject::{Anew, Answers},
};

/// More would tell a learner little, after a long wait.
const TIMES_THE_LIMIT: u32 = 3;

/// `None` if the program now fails in another way.
pub(super) fn measure(lab: &Lab<'_>, slow: &Observation) -> Result<Option<Overtime>, Halt> {
    let Some(program) = lab.subject.program() else { return Ok(None) };
    let limit = program.limits().time;
    let patient = program.clone().with_limits(Some(TIMES_THE_LIMIT * limit), None);
    let expected = Expected::Answer { moves: lab.moves, tile: slow.expected };
    let attempt = Anew(&Subject::Program(&patient)).attempt(&slow.board, &expected, lab.watch)?;
    Ok(match attempt.failure {
        None | Some(Failure::Answer(_)) => Some(Overtime::Finished {
            time: attempt.time,
            limit,
            is_right: attempt.failure.is_none(),
        }),
        Some(Failure::Time) => Some(Overtime::Unfinished { times: TIMES_THE_LIMIT }),
        Some(_) => None,
    })
}
