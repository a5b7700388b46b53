//! Checks the cases themselves, so that nobody is blamed for a faulty one.

use std::time::Duration;

use anyhow::{Result, ensure};
use judge2048_casefile::{Case, Expected};
use judge2048_judge::{Error, confirmed_answer, right_answer, within};
use rayon::prelude::*;

use crate::{
    render::counted,
    terminal::{self, Progress},
};

/// Fails, with a list of them, if some cases expect a wrong answer.
pub(super) fn check_expectations(cases: &[&Case]) -> Result<()> {
    let progress = Progress::spinner("checking the expected answers");
    let corrections: Vec<_> =
        cases.par_iter().map(|case| correction(case, &progress)).collect::<Result<_, _>>()?;
    drop(progress);
    let faulty: Vec<_> =
        cases.iter().zip(corrections).filter_map(|(case, fix)| Some((case, fix?))).collect();
    for (Case { id, file, line, .. }, (expected, right)) in &faulty {
        let file = file.display();
        terminal::error(format_args!(
            "faulty case {id} ({file}:{line}): it expects {expected}, but the answer is {right}"
        ));
    }
    ensure!(
        faulty.is_empty(),
        "nothing was done, because of {} above",
        counted(faulty.len(), "faulty case")
    );
    Ok(())
}

/// The expected and the right answer of a case, if they differ.
fn correction(case: &Case, progress: &Progress) -> Result<Option<(u64, u64)>, Error> {
    let Some((moves, expected)) = case.answer() else { return Ok(None) };
    let right = right_answer(&case.board, moves, progress)?;
    Ok((right != expected).then_some((expected, right)))
}

/// Whether the engine's own rule and search contradict the case. The solver under test has no say.
pub(super) fn is_faulty(case: &Case, progress: &Progress) -> Result<bool, Error> {
    match &case.expected {
        Expected::Play { sequence, after } => Ok(case.board.after_all(sequence) != *after),
        &Expected::Answer { moves, tile } => {
            match within(Duration::from_secs(2), progress, |watch| {
                confirmed_answer(&case.board, moves, watch)
            }) {
                Err(Error::SolversDisagree(_)) => Ok(false),
                confirmed => Ok(confirmed?.is_some_and(|right| right != tile)),
            }
        }
    }
}
