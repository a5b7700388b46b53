//! Reads a trace as the moves that the program made.

use std::collections::{HashMap, HashSet, VecDeque};

use judge2048_engine::Direction;
use judge2048_probe::{Event, Grid, Trace};

use crate::{
    cores::is_scope,
    steps::{Code, ancestors, steps},
    tracer::Tracer,
};

#[derive(Clone, Debug)]
pub(crate) struct Move {
    /// Its place in the run, counted from 1.
    pub(crate) number: usize,
    /// The site of its core.
    pub(crate) core: usize,
    pub(crate) before: Grid,
    pub(crate) after: Grid,
    /// The runs of loops and the recursive calls that it was made in, the outermost first.
    pub(crate) scopes: Vec<usize>,
    /// How many of those are calls.
    pub(crate) calls: usize,
    /// The function that the innermost of those called to make it.
    pub(crate) function: Option<usize>,
    /// How many marks of the trace come before its end.
    pub(crate) marks: usize,
}

impl Move {
    /// Whether no direction gives its result, however that is turned.
    pub(crate) fn is_illegal(&self) -> bool {
        self.before.board().is_some() && !self.before.successor_shapes().contains(&self.after.shape)
    }
}

/// Those whose two boards were seen.
pub(crate) fn moves(trace: &Trace, tracer: &Tracer<'_>) -> Vec<Move> {
    let steps = steps(trace, tracer.sites, tracer.outline);
    let mut is_scope_known = HashMap::new();
    let mut last_marks = HashMap::new();
    let mut moves = Vec::new();
    let mut number = 0;
    let mut marks = 0;
    for event in &trace.events {
        match event {
            Event::Mark(site) => {
                last_marks.insert(site, marks);
                marks += 1;
            }
            Event::Move(core, boards) => {
                number += 1;
                let Some((before, after)) = boards.clone() else { continue };
                // Each mark starts one step.
                let around =
                    last_marks.get(core).into_iter().flat_map(|&step| ancestors(&steps, step));
                let mut scopes = Vec::new();
                let mut function = None;
                for step in around {
                    let code = steps[step].code;
                    if *is_scope_known.entry(code).or_insert_with(|| is_scope(code, tracer.outline))
                    {
                        scopes.insert(0, step);
                    } else if let (Code::Function(called), []) = (code, &*scopes) {
                        function = Some(called);
                    }
                }
                let calls = scopes
                    .iter()
                    .filter(|&&step| matches!(steps[step].code, Code::Function(_)))
                    .count();
                moves.push(Move {
                    calls,
                    number,
                    core: *core,
                    before,
                    after,
                    scopes,
                    function,
                    marks,
                });
            }
            Event::Show(..) | Event::Leave => {}
        }
    }
    moves
}

/// The boards that legal moves reach from the input through the moves that `allows`, each with its
/// shortest sequence. Nearer boards come first.
pub(crate) fn reach(
    input: &Grid,
    limit: usize,
    allows: impl Fn(&Grid, &Grid) -> bool,
) -> Vec<(Grid, Vec<Direction>)> {
    let mut found = Vec::new();
    let mut known = HashSet::from([input.shape]);
    let mut waiting = VecDeque::from([(input.clone(), Vec::new())]);
    while let Some((grid, sequence)) = waiting.pop_front() {
        for (direction, next) in grid.successors() {
            if sequence.len() < limit && allows(&grid, &next) && known.insert(next.shape) {
                waiting.push_back((next, [&sequence[..], &[direction]].concat()));
            }
        }
        found.push((grid, sequence));
    }
    found
}

/// The same through the moves that were made, however many they are.
pub(crate) fn reach_by(input: &Grid, moves: &[Move]) -> Vec<(Grid, Vec<Direction>)> {
    let made: HashSet<_> = moves.iter().map(|made| (made.before.shape, made.after.shape)).collect();
    reach(input, usize::MAX, |before, after| made.contains(&(before.shape, after.shape)))
}
