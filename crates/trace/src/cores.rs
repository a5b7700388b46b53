//! Guesses which code makes a move.
//!
//! The *core* of a move is the outermost loop over the board that leads to a merge. A search runs
//! its loops as often on a small board as on a large one, and a move does not.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    ops::RangeInclusive,
};

use judge2048_engine::Board;
use judge2048_host::Error;
use judge2048_probe::{Plan, Trace};
use judge2048_syntax::{Form, Outline, Site, SiteKind};

use crate::{
    steps::{Code, Step, ancestors, steps},
    tracer::Tracer,
};

/// A loop may also go over all 20 lines that a board can have. No loop of a search has this length.
const FIXED_LINE_COUNTS: RangeInclusive<usize> = 19..=32;

/// Enough for some dozen moves, with each of their statements.
const LINES_OF_A_MARKED_RUN: usize = 60_000;

/// The start of a run on each board, with every statement and call.
pub(crate) fn marked_runs(
    tracer: &Tracer<'_>,
    boards: impl IntoIterator<Item = Board>,
) -> Result<Vec<Trace>, Error> {
    let marks = tracer.modes(|site| matches!(site.kind, SiteKind::Mark | SiteKind::Frame));
    let plan =
        |board| Plan { most_lines: LINES_OF_A_MARKED_RUN, ..Plan::new(board, marks.clone()) };
    tracer.run(&Vec::from_iter(boards.into_iter().map(plan)))
}

#[derive(Default)]
pub(crate) struct Cores {
    /// Statements, by their index.
    pub(crate) statements: BTreeSet<usize>,
    /// The statements and functions through which a core is reached.
    pub(crate) path: HashSet<Code>,
    /// The functions that run inside a core.
    helpers: HashSet<usize>,
    /// The functions that call themselves, or have a loop, on the way to a core. `None` is the top level.
    pub(crate) search: HashSet<Option<usize>>,
}

impl Cores {
    /// From traces of all marks, on a small board and on a larger one.
    pub(crate) fn guess([small, large]: [&Trace; 2], sites: &[Site], outline: &Outline) -> Self {
        let merging = merging_code(outline);
        let read = |trace| {
            let steps = steps(trace, sites, outline);
            (passes(&steps, &merging, outline), steps)
        };
        let ((on_small, _), (on_large, large)) = rayon::join(|| read(small), || read(large));
        let mut over_lines = HashSet::new();
        for (code, counts) in on_large {
            let most = counts.iter().max();
            let grows = on_small.get(&code).is_some_and(|counts| counts.iter().max() < most);
            // A move is made many times. The first level of a breadth-first search has one board.
            if counts.len() > 1
                && counts[0] > 1
                && (grows || FIXED_LINE_COUNTS.contains(&counts[0]))
            {
                over_lines.insert(code);
            }
        }

        let cores = Self::outermost(&over_lines, &large, outline);
        over_lines.extend(cores.with_stray_moves(&large, outline));
        Self::outermost(&over_lines, &large, outline)
    }

    fn outermost(over_lines: &HashSet<Code>, steps: &[Step], outline: &Outline) -> Self {
        let mut cores = Self::default();
        let mut is_inside = vec![false; steps.len()];
        for (index, step) in steps.iter().enumerate() {
            let is_parent_inside = step.parent.is_some_and(|parent| is_inside[parent]);
            match step.code {
                // One statement may make a move and go on with the search.
                Code::Function(_) if cores.path.contains(&step.code) && recurs(steps, index) => {}
                Code::Function(function) if is_parent_inside => {
                    is_inside[index] = true;
                    cores.helpers.insert(function);
                }
                _ if is_parent_inside => is_inside[index] = true,
                Code::Statement(statement) if over_lines.contains(&step.code) => {
                    is_inside[index] = true;
                    cores.statements.insert(statement);
                    cores.path.extend(ancestors(steps, index).map(|step| steps[step].code));
                }
                Code::Function(_) | Code::Statement(_) => {}
            }
        }
        for &code in cores.path.iter().filter(|&&code| is_scope(code, outline)) {
            cores.search.insert(match code {
                Code::Function(function) => Some(function),
                Code::Statement(statement) => outline.statements[statement].function,
            });
        }
        cores
    }

    /// The statements that make one move at times and more at others, as a `switch` does that lacks
    /// a `break`. All that such a statement does is one move.
    fn with_stray_moves(&self, steps: &[Step], outline: &Outline) -> Vec<Code> {
        let scopes = Vec::from_iter(self.path.iter().filter(|&&code| is_scope(code, outline)));
        let mut made: HashMap<usize, usize> = HashMap::new();
        for (index, step) in steps.iter().enumerate() {
            if matches!(step.code, Code::Statement(statement) if self.statements.contains(&statement))
            {
                for around in ancestors(steps, index)
                    .take_while(|&around| !scopes.contains(&&steps[around].code))
                {
                    *made.entry(around).or_default() += 1;
                }
            }
        }
        made.retain(|&step, _| steps[step].is_over);
        let makes = |code, count: fn(usize) -> bool| {
            made.iter().any(|(&step, &made)| steps[step].code == code && count(made))
        };
        let is_uneven =
            |&code: &Code| makes(code, |count| count == 1) && makes(code, |count| count > 1);
        self.path.iter().copied().filter(is_uneven).collect()
    }

    /// Whether a site fires in the middle of a core.
    pub(crate) fn hold(&self, site: &Site, outline: &Outline) -> bool {
        let parent = site.statement.and_then(|statement| outline.statements[statement].parent);
        parent.is_some_and(|parent| self.contain(parent, outline))
            || site.function.is_some_and(|function| self.helpers.contains(&function))
    }

    /// Whether a statement is a core, a part of one, or in a function that one calls.
    pub(crate) fn contain(&self, statement: usize, outline: &Outline) -> bool {
        let function = outline.statements[statement].function;
        function.is_some_and(|function| self.helpers.contains(&function))
            || self.statements.iter().any(|&core| outline.is_within(statement, core))
    }
}

/// Whether it can hold several moves: a loop, or a function that calls itself.
pub(crate) fn is_scope(code: Code, outline: &Outline) -> bool {
    match code {
        Code::Function(function) => {
            outline.reachable(&outline.functions[function].calls).contains(&function)
        }
        Code::Statement(statement) => outline.statements[statement].form == Form::Loop,
    }
}

/// The statements and functions that may lead to a merge.
fn merging_code(outline: &Outline) -> HashSet<Code> {
    let mut merging = HashSet::new();
    let mut waiting = Vec::new();
    let mut users: HashMap<&String, Vec<Code>> = HashMap::new();
    for (index, statement) in outline.statements.iter().enumerate() {
        if statement.may_merge {
            waiting.push(Code::Statement(index));
        }
        for name in statement.names.union(&statement.calls) {
            users.entry(name).or_default().push(Code::Statement(index));
        }
    }
    while let Some(code) = waiting.pop() {
        match code {
            _ if !merging.insert(code) => {}
            Code::Function(function) => {
                waiting.extend(users.remove(&outline.functions[function].name).unwrap_or_default());
            }
            Code::Statement(statement) => {
                waiting.extend(outline.statements[statement].parent.map(Code::Statement));
                waiting.extend(outline.statements[statement].function.map(Code::Function));
            }
        }
    }
    merging
}

/// For each run of a merging statement, its passes: those of a loop, or its calls of a merging function.
fn passes(steps: &[Step], merging: &HashSet<Code>, outline: &Outline) -> HashMap<Code, Vec<usize>> {
    let merges_itself =
        |code| matches!(code, Code::Statement(index) if outline.statements[index].may_merge);
    let mut runs_of_part = HashMap::new();
    let mut most = vec![0; steps.len()];
    for (index, step) in steps.iter().enumerate() {
        if let Some(parent) = step.parent
            && (merging.contains(&step.code) || merges_itself(steps[parent].code))
            && !recurs(steps, index)
        {
            let runs = runs_of_part.entry((parent, step.code)).or_insert(0);
            *runs += 1;
            most[parent] = most[parent].max(*runs);
        }
    }
    let mut passes: HashMap<Code, Vec<usize>> = HashMap::new();
    for (step, count) in steps.iter().zip(most) {
        if let Code::Statement(statement) = step.code
            && count > 0
            && (step.is_over || outline.statements[statement].form != Form::Loop)
        {
            passes.entry(step.code).or_default().push(count);
        }
    }
    passes
}

/// Whether a step calls a function that is running already.
fn recurs(steps: &[Step], step: usize) -> bool {
    let code = steps[step].code;
    matches!(code, Code::Function(_))
        && ancestors(steps, step).any(|above| steps[above].code == code)
}
