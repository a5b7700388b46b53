//! Reads a subject's answer out of its output.

use judge2048_attempt::{Attempt, Failure};

/// The number that the subject gave. One below the smallest tile, such as -1, counts as 0.
pub(crate) fn answer(attempt: &Attempt) -> Option<u64> {
    if !attempt.failed() {
        return Some(attempt.right_answer());
    }
    let number: i64 = attempt.wrong_output()?.parse().ok()?;
    Some(if number < 2 { 0 } else { number.cast_unsigned() })
}

pub(crate) fn has_wrong_number(attempt: &Attempt) -> bool {
    answer(attempt).is_some_and(|answer| answer != attempt.right_answer())
}

/// One of the numbers in an output, counted from either end.
#[derive(Clone, Copy)]
pub(crate) enum Place {
    FromStart(usize),
    FromEnd(usize),
}

impl Place {
    /// The attempt as if only this number had been printed.
    pub(crate) fn isolate(self, mut attempt: Attempt) -> Attempt {
        let output = attempt.wrong_output().unwrap_or_default();
        let mut numbers =
            output.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
        let number = match self {
            Self::FromStart(index) => numbers.nth(index),
            Self::FromEnd(index) => numbers.nth_back(index),
        };
        if let Some(number) = number {
            let is_wrong = number != attempt.right_answer().to_string();
            attempt.failure = is_wrong.then(|| Failure::Answer(number.into()));
        }
        attempt
    }
}
