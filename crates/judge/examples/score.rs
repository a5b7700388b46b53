//! Scores what the judge sees inside the test programs of `tests/inside`:
//!
//! `cargo run --profile xtask --example score`
#![allow(clippy::print_stdout, reason = "the figures are the result")]

#[path = "../tests/inside/corpus.rs"]
mod corpus;

use std::collections::BTreeMap;

use judge2048_casefile::files_in;
use judge2048_engine::Moves;
use judge2048_judge::{Subject, Until, Unwatched, cases_for_programs, judge};

use crate::corpus::{Corpus, Result, look_inside, programs};

fn main() -> Result<()> {
    let corpus = Corpus::load()?;
    // For each measure, how often it held, and how often it was taken.
    let mut figures: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    let mut record = |subject: &str, measures: &[(&'static str, bool)]| {
        for &(measure, holds) in measures {
            let (held, taken) = figures.entry(measure).or_default();
            (*held, *taken) = (*held + usize::from(holds), *taken + 1);
            if !holds {
                println!("{subject} misses: {measure}");
            }
        }
    };

    for fault in &corpus.faults {
        let inspection = corpus.examine(fault)?;
        let is_caught = inspection.is_some();
        let evidence = inspection.unwrap_or_default().evidence;
        let pointers = evidence.first().map_or(&[][..], |first| &first.pointers);
        let measures = [
            ("caught", is_caught),
            ("the right kind first", evidence.first().is_some_and(|it| fault.has_kind_of(it))),
            ("a line in the block", pointers.iter().any(|it| fault.holds(it.line))),
            (
                "its first line in the block",
                pointers.first().is_some_and(|it| fault.holds(it.line)),
            ),
            ("no false claim", !evidence.iter().any(|it| fault.contradicts(it))),
        ];
        record(&format!("{} {}", fault.program, fault.name), &measures);
    }

    let cases = cases_for_programs(&corpus.cases, Moves::EASY);
    for file in files_in(&programs())? {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let program = corpus.build(&name, None)?;
        let results = judge(Subject::Program(&program), &cases, Until::FirstFailure, &Unwatched)?;
        let is_accepted = results.iter().all(|result| result.attempt.failure.is_none());
        let inspection = look_inside(&program, &"2 2 4\n0 4 2\n8 0 2".parse()?)?;
        let is_clean = is_accepted && inspection.evidence.is_empty();
        record(
            &name,
            &[
                ("right and not accused", is_clean),
                ("right and watched", inspection.blindness.is_none()),
            ],
        );
    }
    for (measure, (held, taken)) in figures {
        println!("{measure}: {held} of {taken}");
    }
    Ok(())
}
