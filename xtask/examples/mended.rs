//! Runs `fix` on each fault of a corpus, and counts the outcomes.
//!
//! `cargo run --profile xtask --example mended -- [FOLDER [NAME]...]`
//!
//! The folder and the names are as for `score`. Each line also has the time of the fix, the report
//! included, over that of the report alone.
#![allow(clippy::print_stdout, reason = "the figures are the result")]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/inside/corpus.rs"]
mod corpus;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/inside/oracle.rs"]
mod oracle;

use std::{
    collections::BTreeMap,
    env,
    path::Path,
    sync::{Arc, OnceLock},
    time::Instant,
};

use judge2048_attempt::{Entrant, Event, Monitor, Subject};
use judge2048_judge::{Judge, Plan};
use judge2048_repair::{FIX_FOR, Fix};

use crate::corpus::{Corpus, Result};

fn main() -> Result<()> {
    let words = Vec::from_iter(env::args().skip(1));
    let own = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inside");
    let (folder, names) = words.split_first().map_or((own, &[][..]), |(first, rest)| (first, rest));
    let cache = Path::new(env!("CARGO_MANIFEST_DIR")).join("../target/tmp/cache");
    let corpus = Corpus::load(folder.as_ref(), cache)?;

    let mut counts: BTreeMap<(&str, &str), usize> = BTreeMap::new();
    for fault in &corpus.faults {
        let name = format!("{} {}", fault.program, fault.name);
        if !names.is_empty() && !names.iter().any(|wanted| name.contains(wanted)) {
            continue;
        }
        let start = Instant::now();
        let report_time = OnceLock::new();
        let tell = |event: Event<'_>| {
            if let Event::Mending { .. } = event {
                report_time.get_or_init(|| start.elapsed());
            }
        };
        let monitor = Monitor { clock: &|| start.elapsed(), tell: &tell, ..Monitor::IDLE };
        let program = corpus.build(&fault.program, &corpus.source(&fault.program, Some(fault))?)?;
        let entrant = Entrant {
            name,
            command: String::new(),
            subject: Ok(Subject::Program(Arc::new(program))),
        };
        let plan =
            Plan { fix_for: Some(FIX_FOR), tries_seeded_boards: true, ..Plan::new(fault.moves()) };
        let judged = Judge::new(&corpus.cases, plan).judge(&entrant, monitor)?;
        let outcome = judged
            .map_err(|not_judged| not_judged.error)?
            .fix
            .as_ref()
            .map_or("not caught", outcome);

        let ratio = start.elapsed().div_duration_f64(*report_time.get_or_init(|| start.elapsed()));
        println!("{}: {outcome}, {ratio:.1}", entrant.name);
        let faults = if fault.kinds.len() == 1 { "one fault" } else { "several faults" };
        *counts.entry((faults, outcome)).or_default() += 1;
    }
    for ((faults, outcome), count) in counts {
        println!("{faults}, {outcome}: {count}");
    }
    Ok(())
}

fn outcome(fix: &Fix) -> &'static str {
    if !fix.is_proven() {
        "no fix"
    } else if !fix.is_accepted() {
        "partly mended"
    } else if fix.has_rewrite() {
        "mended with a rewrite"
    } else if fix.steps.len() > 1 {
        "mended by several edits"
    } else {
        "mended by one edit"
    }
}
