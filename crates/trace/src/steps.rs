//! Reads the marks of a trace as a tree: which statement or call ran inside which.

use judge2048_probe::{Event, Trace};
use judge2048_syntax::{Outline, Site};

/// A part of the source, by its index in the outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Code {
    Function(usize),
    Statement(usize),
}

impl Code {
    /// The statement of a site, or else the function at whose entry it lies.
    pub(crate) fn at(site: &Site) -> Self {
        site.statement.map_or(Self::Function(site.function.unwrap_or_default()), Self::Statement)
    }
}

/// One run of a statement, or one call.
pub(crate) struct Step {
    pub(crate) code: Code,
    pub(crate) parent: Option<usize>,
    pub(crate) is_over: bool,
}

/// The steps in the order in which they start.
pub(crate) fn steps(trace: &Trace, sites: &[Site], outline: &Outline) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    for event in &trace.events {
        let started = match event {
            Event::Mark(site) => Some(Code::at(&sites[*site])),
            Event::Leave => None,
            Event::Show(..) | Event::Move(..) => continue,
        };
        // The end of a statement has no mark. It is over when something starts that is not its part.
        let kept = match started {
            Some(Code::Function(_)) => open.len(),
            Some(Code::Statement(statement)) => open_around(statement, &open, &steps, outline),
            None => {
                let is_call = |&step: &usize| matches!(steps[step].code, Code::Function(_));
                open.iter().rposition(is_call).unwrap_or(0)
            }
        };
        for step in open.drain(kept..) {
            steps[step].is_over = true;
        }
        if let Some(code) = started {
            steps.push(Step { code, parent: open.last().copied(), is_over: false });
            open.push(steps.len() - 1);
        }
    }
    steps
}

/// How many of the open steps go on when this statement starts.
fn open_around(statement: usize, open: &[usize], steps: &[Step], outline: &Outline) -> usize {
    let function = |statement: usize| outline.statements[statement].function;
    let mut kept = open.len();
    for (depth, &step) in open.iter().enumerate().rev() {
        let Code::Statement(other) = steps[step].code else { break };
        // A generator's statements run inside those of its caller, with no call between them.
        if function(other) == function(statement) {
            if other != statement && outline.is_within(statement, other) {
                return depth + 1;
            }
            kept = depth;
        }
    }
    kept
}

/// The steps around a step, the nearest first.
pub(crate) fn ancestors(steps: &[Step], step: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(steps[step].parent, |&step| steps[step].parent)
}
