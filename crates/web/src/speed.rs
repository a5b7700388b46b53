//! Measures how much slower than a desktop this browser runs a language.

use std::{
    sync::{Mutex, PoisonError},
    time::Duration,
};

use judge2048_host::{Batch, Error, Program, Request};

use crate::{language::Language, program::BrowserProgram};

/// The seconds that each yardstick took outside a browser, where the usual limits were chosen.
/// docs/figures.md has the method.
const NATIVE_PYTHON: f64 = 0.025;
const NATIVE_C: f64 = 0.017;
/// The first run of each worker is slow, since the browser has not yet optimised its code.
const RUNS: usize = 9;
const PATIENCE: Duration = Duration::from_secs(30);

/// At least 1, so that no limit is tighter than the command line's.
pub(crate) fn slowdown(language: Language) -> Result<f64, Error> {
    static MEASURED: Mutex<[Option<f64>; 2]> = Mutex::new([None; 2]);
    let (index, language, text, native) = match language {
        Language::Python => (0, language, include_str!("../runtime/yardstick.py"), NATIVE_PYTHON),
        Language::C | Language::Cpp => {
            (1, Language::C, include_str!("../runtime/yardstick.c"), NATIVE_C)
        }
    };
    let mut measured = MEASURED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = measured[index] {
        return Ok(known);
    }

    let yardstick = BrowserProgram::of_user(language, text, 1.0)?;
    let requests = vec![Request::new(String::new()); RUNS];
    let batch = Batch { time_limit: Some(PATIENCE), ..Batch::new(&requests, &|| false) };
    let mut times = Vec::from_iter(yardstick.run(&batch)?.iter().flat_map(|run| run.usage));
    times.sort_by_key(|usage| usage.time);
    Ok(*measured[index].insert((times[RUNS / 2].time.as_secs_f64() / native).max(1.0)))
}
