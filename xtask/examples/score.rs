//! Scores what the judge sees inside the programs of a corpus, and names each miss.
//!
//! `cargo run --profile xtask --example score -- [--quick] [FOLDER [NAME]...]`
//!
//! The folder is `tests/inside` by default. A name selects the programs and faults that hold it.
//! `--quick` looks inside on the first failing case, as the tests do.
#![allow(clippy::print_stdout, reason = "the figures are the result")]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/inside/corpus.rs"]
mod corpus;
#[path = "../tests/inside/oracle.rs"]
mod oracle;

use std::{collections::BTreeMap, env, path::Path};

use judge2048_casefolder::files_in;
use judge2048_engine::Moves;

use crate::corpus::{Corpus, Result, look_inside};

fn main() -> Result<()> {
    let mut words = Vec::from_iter(env::args().skip(1));
    let is_quick = words.extract_if(.., |word| word == "--quick").count() > 0;
    let (folder, is_wanted) = corpus::chosen(&words);
    let cache = Path::new(env!("CARGO_MANIFEST_DIR")).join("../target/tmp/cache");
    let corpus = Corpus::load(folder, cache)?;

    // For each measure, how often it held, and how often it was taken.
    let mut figures: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    let mut record = |subject: &str, measures: &[(&'static str, bool)], details: String| {
        for &(measure, holds) in measures {
            let (held, taken) = figures.entry(measure).or_default();
            *held += usize::from(holds);
            *taken += 1;
        }
        let missed =
            Vec::from_iter(measures.iter().filter(|(_, holds)| !holds).map(|(name, _)| name));
        if !missed.is_empty() {
            println!("{subject} misses {missed:?}: {details}");
        }
    };

    for fault in &corpus.faults {
        let subject = fault.title();
        if !is_wanted(&subject) {
            continue;
        }
        let Some(examined) = corpus.examine(fault, !is_quick)? else {
            record(&subject, &[("caught", false)], String::new());
            continue;
        };
        let untrue = oracle::untrue_claims(&corpus, fault, &examined)?;
        let mut measures = vec![("caught", true), ("no untrue claim", untrue.is_empty())];
        measures.extend(fault.targets(&examined.inspection.evidence));
        let first = (examined.inspection.evidence.first(), examined.inspection.untraced);
        let details = if untrue.is_empty() { format!("{first:?}") } else { untrue.join(" ") };
        record(&subject, &measures, details);
    }

    for file in files_in(&corpus.programs)? {
        let name = file.strip_prefix(&corpus.programs)?.to_string_lossy();
        let is_wrong =
            corpus.faults.iter().any(|fault| fault.program == name && fault.edits.is_empty());
        if is_wrong || !is_wanted(&format!("{name} right")) {
            continue;
        }
        let program = corpus.build(&name, &corpus.source(&name, None)?)?;
        let inspection = look_inside(&program, &"2 2 4\n0 4 2\n8 0 2".parse()?, Moves::EASY)?;
        let measures = [
            ("right and not accused", inspection.evidence.is_empty()),
            ("right, with its four moves found", inspection.sound.is_some()),
        ];
        record(&name, &measures, format!("{inspection:?}"));
    }
    for (measure, (held, taken)) in figures {
        println!("{measure}: {held} of {taken}");
    }
    Ok(())
}
