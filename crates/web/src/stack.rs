//! Writes the stack of a stopped program as a sanitizer does, so that the judge finds its lines.

use judge2048_host::{Error, ShouldStop};

use crate::{
    compile::SECONDS_FOR_A_BUILD,
    job::{Files, Job, Task, Work},
};

/// `build` made the program, and `calls` are addresses in it.
pub(crate) fn trace(
    build: &Job,
    calls: &[u32],
    should_stop: ShouldStop<'_>,
) -> Result<String, Error> {
    let addresses = Vec::from_iter(calls.iter().map(|address| format!("{address:#x}")));
    // It would give the wrong names for these addresses, so only files and lines are asked for.
    let mut words = vec!["symbolizer", "--obj=program", "--functions=none", "--basenames"];
    words.extend(addresses.iter().map(String::as_str));
    let work = Work::Llvm { words, files: Files::new(), output: "" };
    let job = Job::start(&Task { work, after: vec![build.id], seconds: SECONDS_FOR_A_BUILD });
    let places = job.wait(should_stop)?.stdout;
    let frames = places.lines().filter(|line| !line.is_empty()).enumerate();
    Ok(frames.map(|(depth, place)| format!("    #{depth} in {place}\n")).collect())
}
