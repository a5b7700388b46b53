use judge2048_runner::{Program, tells_of_missing_file, tells_of_missing_import};

use super::{
    Habit,
    lab::{Lab, Observation},
};
use crate::{Failure, boards::board_of, budget::Halt};

/// The habit behind this failure, if it is one.
pub(super) fn find(lab: &mut Lab<'_>, failed: &Observation) -> Result<Option<Habit>, Halt> {
    let output = match &failed.failure {
        Some(Failure::Answer(output)) => Some(output.as_str()),
        _ => None,
    };
    let number = output.map(str::parse::<f64>);
    let is_cluttered = matches!(number, Some(Err(_))) && output != Some("");
    if number == Some(Ok(failed.expected as f64)) {
        return Ok(Some(Habit::NumberFormat));
    } else if is_cluttered && place_of_answer(lab, &[failed])?.is_some() {
        return Ok(Some(Habit::ExtraOutput));
    }

    // A program that is right on some board does read its input and print its answer.
    let is_never_right = lab.seen.iter().all(|seen| seen.failure.is_some());
    let line = lab
        .subject
        .program()
        .and_then(Program::local_file_line)
        .map(|(number, text)| (number, text.to_owned()));
    let is_source = lab.subject.program().and_then(Program::listing).is_some();
    Ok(if is_never_right && is_source && tells_of_missing_import(&failed.stderr) {
        Some(Habit::MissingImport)
    } else if is_never_right && (line.is_some() || tells_of_missing_file(&failed.stderr)) {
        Some(Habit::LocalFile(line))
    } else if is_never_right && output == Some("") && !tells_of_exception(&failed.stderr) {
        Some(Habit::NoOutput)
    } else {
        is_cluttered.then_some(Habit::NotOneNumber)
    })
}

/// One in a second thread, or one that is caught and printed, leaves the exit code at 0.
fn tells_of_exception(stderr: &str) -> bool {
    ["Exception", "Error", "panicked"].iter().any(|sign| stderr.contains(sign))
}

/// One of the numbers in an output, counted from either end.
#[derive(Clone, Copy)]
pub(super) enum Place {
    FromStart(usize),
    FromEnd(usize),
}

impl Place {
    fn number(self, output: &str) -> Option<&str> {
        let mut numbers = output.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
        match self {
            Self::FromStart(index) => numbers.nth(index),
            Self::FromEnd(index) => numbers.nth_back(index),
        }
    }

    /// Makes it as if only this number had been printed.
    pub(super) fn isolate(self, seen: &mut Observation) {
        if let Some(Failure::Answer(output)) = &seen.failure
            && let Some(number) = self.number(output)
        {
            let is_wrong = number != seen.expected.to_string();
            seen.failure = is_wrong.then(|| Failure::Answer(number.into()));
        }
    }
}

/// The place that holds the right answer in these outputs, and in those for some very easy boards.
/// An echo of the input can hold it by chance, so the answers of those are not among their numbers.
pub(super) fn place_of_answer(
    lab: &mut Lab<'_>,
    more: &[&Observation],
) -> Result<Option<Place>, Halt> {
    let pair = |exponent| board_of(2, |row, _| if row == 0 { exponent } else { 0 });
    let easy = lab.try_all([3, 4, 5].map(pair))?;
    let holds_it = |place: Place, seen: &Observation| match &seen.failure {
        Some(Failure::Answer(output)) => place.number(output) == Some(&seen.expected.to_string()),
        other => other.is_none(),
    };
    let mut places = (0..4).flat_map(|index| [Place::FromEnd(index), Place::FromStart(index)]);
    Ok(places.find(|&place| easy.iter().chain(more.iter().copied()).all(|it| holds_it(place, it))))
}
