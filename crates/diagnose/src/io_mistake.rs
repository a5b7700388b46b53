//! Mistakes in reading the input or printing the answer.

use judge2048_attempt::{Attempt, Error, Failure};
use judge2048_boards::board_of;
use judge2048_host::Crash;
use judge2048_syntax::local_file_line;
use judge2048_trace::traceback;

use crate::{finding::IoMistake, lab::Lab, output::Place};

/// The answer is looked for among this many numbers at each end of an output.
const PLACES_AT_EACH_END: usize = 4;

/// The mistake behind this failure, if it is of this kind.
pub(crate) fn find(lab: &mut Lab<'_>, failed: &Attempt) -> Result<Option<IoMistake>, Error> {
    let output = failed.wrong_output();
    let number = output.map(str::parse::<f64>);
    if number == Some(Ok(failed.right_answer() as f64)) {
        return Ok(Some(IoMistake::NumberFormat));
    }
    let is_cluttered = matches!(number, Some(Err(_))) && output != Some("");
    if is_cluttered && place_of_answer(lab, Some(failed))?.is_some() {
        return Ok(Some(IoMistake::ExtraOutput));
    }

    // A program that is right on some board does read its input and print its answer.
    if lab.seen.iter().all(Attempt::failed) {
        let source = lab.subject.source();
        if source.is_some() && traceback::tells_of_missing_import(&failed.stderr) {
            return Ok(Some(IoMistake::MissingImport));
        }
        let line = source.and_then(local_file_line);
        if line.is_some() || traceback::tells_of_missing_file(&failed.stderr) {
            return Ok(Some(IoMistake::LocalFile(line)));
        }
        if output == Some("") && !traceback::tells_of_exception(&failed.stderr) {
            return Ok(Some(IoMistake::NoOutput));
        }
    }
    if let Some(Failure::Crash(Crash::ExitCode(_)) | Failure::CrashAfterAnswer(Crash::ExitCode(_))) =
        failed.failure
        && failed.stderr.trim().is_empty()
    {
        return Ok(Some(IoMistake::ExitCode));
    }
    Ok(is_cluttered.then_some(IoMistake::NotOneNumber))
}

/// The place that holds the right answer in the outputs for some very easy boards, and in `also`.
/// An echo of the input can hold it by chance, so the answers of those are not among their numbers.
pub(crate) fn place_of_answer(
    lab: &mut Lab<'_>,
    also: Option<&Attempt>,
) -> Result<Option<Place>, Error> {
    let pair = |exponent| board_of(2, |row, _| if row == 0 { exponent } else { 0 });
    let mut attempts = lab.try_all(&[3, 4, 5].map(pair))?;
    attempts.extend(also.cloned());
    for index in 0..PLACES_AT_EACH_END {
        for place in [Place::FromEnd(index), Place::FromStart(index)] {
            if attempts.iter().all(|attempt| !place.isolate(attempt.clone()).failed()) {
                return Ok(Some(place));
            }
        }
    }
    Ok(None)
}
