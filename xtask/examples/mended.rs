//! Runs `fix` on each fault of a corpus, and counts the outcomes.
//!
//! `cargo run --profile xtask --example mended -- [FOLDER [NAME]...]`
//!
//! The folder and the names are as for `score`. Each line also has the time of the fix, the report
//! included, over that of the report alone. A fix that does not give back the right program is
//! shown, and `stress` tries to refute it with a seed that no proof uses.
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
    time::{Duration, Instant},
};

use judge2048_attempt::{Entrant, Event, Monitor, Subject};
use judge2048_host::edited;
use judge2048_judge::{Judge, Plan, stress};
use judge2048_repair::{FIX_FOR, Fix};

use crate::corpus::{Corpus, Result};

const STRESS_SEED: u64 = 777;
const STRESS_TIME: Duration = Duration::from_secs(3);

fn main() -> Result<()> {
    let words = Vec::from_iter(env::args().skip(1));
    let (folder, is_wanted) = corpus::chosen(&words);
    let cache = Path::new(env!("CARGO_MANIFEST_DIR")).join("../target/tmp/cache");
    let corpus = Corpus::load(folder, cache)?;

    let mut counts: BTreeMap<(&str, &str), usize> = BTreeMap::new();
    for fault in corpus.faults.iter().filter(|fault| is_wanted(&fault.title())) {
        let name = fault.title();
        let start = Instant::now();
        let report_time = OnceLock::new();
        let tell = |event: Event<'_>| {
            if let Event::Mending { .. } = event {
                report_time.get_or_init(|| start.elapsed());
            }
        };
        let monitor = Monitor { clock: &|| start.elapsed(), tell: &tell, ..Monitor::IDLE };
        let entrant = |source: &str| -> Result<Entrant> {
            let subject = Ok(Subject::Program(Arc::new(corpus.build(&fault.program, source)?)));
            Ok(Entrant { name: name.clone(), command: String::new(), subject })
        };
        let wrong = corpus.source(&fault.program, Some(fault))?;
        let plan =
            Plan { fix_for: Some(FIX_FOR), tries_seeded_boards: true, ..Plan::new(fault.moves()) };
        let judged = Judge::new(&corpus.cases, plan).judge(&entrant(&wrong)?, monitor)?;
        let fix = judged.map_err(|not_judged| not_judged.error)?.fix;
        let outcome = fix.as_ref().map_or("not caught", outcome);

        let ratio = start.elapsed().div_duration_f64(*report_time.get_or_init(|| start.elapsed()));
        println!("{name}: {outcome}, {ratio:.1}");
        let faults = if fault.kinds.len() == 1 { "one fault" } else { "several faults" };
        *counts.entry((faults, outcome)).or_default() += 1;

        let Some(fix) = fix.filter(Fix::is_accepted) else { continue };
        let mended = edited(&wrong, &fix.edits);
        let check = if mended == corpus.source(&fault.program, None)? {
            "the right program again"
        } else {
            for hunk in &fix.hunks {
                println!("  lines {:?}: {:?}", hunk.removed, hunk.added);
            }
            let judged = stress(&entrant(&mended)?, plan, STRESS_SEED, STRESS_TIME, monitor)?;
            let report = judged.map_err(|not_judged| not_judged.error)?;
            if report.finding().is_some() { "refuted by stress" } else { "not refuted by stress" }
        };
        println!("  {check}");
        *counts.entry(("whole fixes", check)).or_default() += 1;
    }
    for ((faults, outcome), count) in counts {
        println!("{faults}, {outcome}: {count}");
    }
    Ok(())
}

fn outcome(fix: &Fix) -> &'static str {
    if fix.was_stopped {
        "stopped by the deadline"
    } else if !fix.is_proven() {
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
