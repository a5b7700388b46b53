//! Lines that may be why a program fails, for when nothing could be proven.

use std::collections::HashMap;

use judge2048_host::{Build, BuildMode, Error, Program, ShouldStop};
use judge2048_probe::Trace;
use judge2048_syntax::{Dialect, Form};
use serde::Serialize;

use crate::{
    steps::{Code, steps},
    traceback,
    tracer::Tracer,
};

/// A loop of a search has long passes, so far fewer of them fit into a trace.
const PASSES_OF_A_LONG_LOOP: usize = 4000;

#[derive(Clone, Debug)]
pub struct Lead {
    pub kind: LeadKind,
    /// Counted from 1.
    pub line: usize,
}

#[derive(Clone, Debug, Serialize)]
pub enum LeadKind {
    /// The compiler warns of the line, in these words.
    Warning(String),
    /// The loop had not ended after this many passes.
    LongLoop(usize),
}

/// The first warning for a C or C++ program that nearly always tells of a fault.
pub fn compiler_warning(
    program: &dyn Program,
    should_stop: ShouldStop<'_>,
) -> Result<Option<Lead>, Error> {
    let Some(source) = program.source() else { return Ok(None) };
    if !Dialect::named(&source.language).is_some_and(Dialect::is_native) {
        return Ok(None);
    }
    let strict = Build { mode: BuildMode::Strict, ..Build::default() };
    let Err(message) = program.build(&strict, should_stop)? else { return Ok(None) };
    // A warning about a library's header names no line that the user could change.
    let lead = |text: &str| {
        let summary = traceback::summary(text, &source.name);
        let (warning, _flag) = summary.text.strip_prefix("error: ")?.rsplit_once(" [-W")?;
        Some(Lead { kind: LeadKind::Warning(warning.into()), line: summary.line? })
    };
    Ok(message.lines().find_map(lead))
}

/// The innermost loop that was going round and round when a trace of all marks was full.
pub(crate) fn long_loop(trace: &Trace, tracer: &Tracer<'_>) -> Option<Lead> {
    let steps = steps(trace, tracer.sites, tracer.outline);
    let mut runs_of_part: HashMap<(usize, Code), usize> = HashMap::new();
    for step in &steps {
        if let Some(parent) = step.parent.filter(|&parent| !steps[parent].is_over) {
            *runs_of_part.entry((parent, step.code)).or_default() += 1;
        }
    }
    runs_of_part.retain(|_, runs| *runs >= PASSES_OF_A_LONG_LOOP);
    let (step, passes) = runs_of_part.into_iter().map(|((step, _), runs)| (step, runs)).max()?;
    let Code::Statement(statement) = steps[step].code else { return None };
    let statement = &tracer.outline.statements[statement];
    let is_running = statement.form == Form::Loop && !trace.is_whole;
    is_running.then_some(Lead { kind: LeadKind::LongLoop(passes), line: statement.line })
}
