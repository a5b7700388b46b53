use super::{
    Habit,
    lab::{Lab, Observation},
};
use crate::{Failure, Subject};

/// What runtimes say about a file that is not there.
const MISSING_FILE: [&str; 6] = [
    "FileNotFound",
    "NoSuchFile",
    "ENOENT",
    "o such file",
    "Cannot find module",
    "Could not find or load",
];

/// The habit behind this failure, if it is one.
pub(super) fn find(lab: &Lab<'_>, failed: &Observation) -> Option<Habit> {
    let Subject::Program(program) = lab.subject else { return None };
    let answer = failed.expected.to_string();
    let output = match &failed.failure {
        Some(Failure::Answer(output)) => Some(output.as_str()),
        _ => None,
    };

    let numbers =
        || output.into_iter().flat_map(|output| output.split(|c: char| !c.is_ascii_digit()));
    if output.is_some_and(|output| output.parse() == Ok(failed.expected as f64)) {
        return Some(Habit::NumberFormat);
    } else if output.is_some_and(|output| output.parse::<f64>().is_err())
        && numbers().any(|number| number == answer)
    {
        return Some(Habit::ExtraOutput);
    }

    // A program that is right on some board does read its input and print its answer.
    if lab.seen.iter().any(|seen| seen.failure.is_none()) {
        return None;
    }
    let line = program.local_file_line().map(|(number, text)| (number, text.to_owned()));
    let file_is_missing = matches!(&failed.failure, Some(Failure::Crash { message, .. }) if MISSING_FILE.iter().any(|sign| message.contains(sign)));
    if line.is_some() || file_is_missing {
        Some(Habit::LocalFile(line))
    } else {
        (output == Some("")).then_some(Habit::NoOutput)
    }
}
