use judge2048_runner::tells_of_missing_file;

use super::{
    Habit,
    lab::{Lab, Observation},
};
use crate::{Failure, boards::board_of, budget::Halt};

/// The habit behind this failure, if it is one.
pub(super) fn find(lab: &mut Lab<'_>, failed: &Observation) -> Result<Option<Habit>, Halt> {
    let (output, stderr) = match &failed.failure {
        Some(Failure::Answer(output)) => (Some(output.as_str()), ""),
        Some(Failure::Crash { message, .. }) => (None, message.as_str()),
        _ => (None, ""),
    };
    let number = output.map(str::parse::<f64>);
    let is_cluttered = matches!(number, Some(Err(_))) && output != Some("");
    if number == Some(Ok(failed.expected as f64)) {
        return Ok(Some(Habit::NumberFormat));
    } else if is_cluttered && answer_has_a_fixed_place(lab, failed)? {
        return Ok(Some(Habit::ExtraOutput));
    }

    // A program that is right on some board does read its input and print its answer.
    let is_never_right = lab.seen.iter().all(|seen| seen.failure.is_some());
    let line = lab.subject.local_file_line().map(|(number, text)| (number, text.to_owned()));
    Ok(if is_never_right && (line.is_some() || tells_of_missing_file(stderr)) {
        Some(Habit::LocalFile(line))
    } else if is_never_right && output == Some("") {
        Some(Habit::NoOutput)
    } else {
        is_cluttered.then_some(Habit::NotOneNumber)
    })
}

/// Whether the right answer is always the first number printed, or always the last. An echo of the
/// input can hold it by chance, so this is tried on boards whose answer is not among their numbers.
fn answer_has_a_fixed_place(lab: &mut Lab<'_>, failed: &Observation) -> Result<bool, Halt> {
    let pair = |exponent| board_of(2, |row, _| if row == 0 { exponent } else { 0 });
    let mut witnesses = lab.try_all([3, 4, 5].map(pair))?;
    witnesses.push(failed.clone());

    let (mut always_first, mut always_last) = (true, true);
    for seen in witnesses {
        let output = match seen.failure {
            None => continue,
            Some(Failure::Answer(output)) => output,
            Some(_) => return Ok(false),
        };
        let answer = seen.expected.to_string();
        let numbers: Vec<&str> =
            output.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty()).collect();
        always_first &= numbers.first() == Some(&answer.as_str());
        always_last &= numbers.last() == Some(&answer.as_str());
    }
    Ok(always_first || always_last)
}
