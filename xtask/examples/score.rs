//! Scores what the judge sees inside the test programs of `tests/inside`:
//!
//! `cargo run --profile xtask --example score`
#![allow(clippy::print_stdout, reason = "the figures are the result")]

#[path = "../tests/inside/corpus.rs"]
mod corpus;

use std::{collections::BTreeMap, sync::Arc};

use judge2048_attempt::Subject;
use judge2048_casefolder::files_in;

use crate::corpus::{Corpus, Result, look_inside, programs};

fn main() -> Result<()> {
    let cache = tempfile::tempdir()?;
    let corpus = Corpus::load(cache.path().into())?;
    // For each measure, how often it held, and how often it was taken.
    let mut figures: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    let mut record = |subject: &str, measures: &[(&'static str, bool)]| {
        for &(measure, holds) in measures {
            let (held, taken) = figures.entry(measure).or_default();
            *held += usize::from(holds);
            *taken += 1;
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
            (
                "the right kind first",
                evidence.first().is_some_and(|first| fault.has_kind_of(first)),
            ),
            ("a line in the block", pointers.iter().any(|pointer| fault.holds(pointer.line))),
            (
                "its first line in the block",
                pointers.first().is_some_and(|pointer| fault.holds(pointer.line)),
            ),
            ("no false claim", !evidence.iter().any(|claim| fault.contradicts(claim))),
        ];
        record(&format!("{} {}", fault.program, fault.name), &measures);
    }

    for file in files_in(&programs())? {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let program = Arc::new(corpus.build(&name, None)?);
        let attempts = corpus.judge(&Subject::Program(program.clone()))?;
        let is_accepted = attempts.iter().all(|attempt| !attempt.failed());
        let inspection = look_inside(&*program, &"2 2 4\n0 4 2\n8 0 2".parse()?)?;
        let is_clean = is_accepted && inspection.evidence.is_empty();
        record(
            &name,
            &[
                ("right and not accused", is_clean),
                ("right and traced", inspection.untraced.is_none()),
            ],
        );
    }
    for (measure, (held, taken)) in figures {
        println!("{measure}: {held} of {taken}");
    }
    Ok(())
}
