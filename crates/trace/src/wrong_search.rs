//! What can be wrong when each move is right: where branches start, how far they go, and the result.

use std::collections::HashSet;

use judge2048_engine::{Board, Direction};
use judge2048_host::Error;
use judge2048_probe::{Event, Grid, Shape};

use crate::{
    bench::Bench,
    bounds::Guess,
    depth,
    evidence::{Evidence, EvidenceKind, Role},
    inspection::{Failing, Watched},
    landmarks::SearchCode,
    moves::{reach, reach_by},
    suspects::marked,
    tracer::Tracer,
    wrong_start::{self, WrongStart},
};

pub(crate) struct Review<'a> {
    pub(crate) tracer: &'a Tracer<'a>,
    pub(crate) guess: &'a Guess,
    pub(crate) bench: Option<&'a Bench<'a>>,
    pub(crate) search: SearchCode<'a>,
    pub(crate) failing: &'a Failing<'a>,
}

impl Review<'_> {
    /// The runs have their moves in order, and all of those are legal.
    pub(crate) fn wrong_start(&self, runs: &[Watched]) -> Option<Evidence> {
        // On the failing board, if it shows there.
        let found = runs.iter().rev().find_map(|run| wrong_start::find(run, self.bench));
        let WrongStart { run, made, expected } = found?;
        let events = run.trace.events.iter().filter(|event| matches!(event, Event::Mark(_)));
        let ran =
            marked(Vec::from_iter(events.take(made.marks)).into_iter().rev(), self.tracer.sites);
        let input = Grid::from(&run.input);
        let expected = if expected == input { input } else { self.as_input_lies(&expected, run) };
        let may_turn = self.bench.is_none_or(|bench| bench.turns() || !bench.has_four_directions());
        let kind = EvidenceKind::WrongStart {
            is_in_any_turn: may_turn && expected.shape != made.before.shape,
            expected: expected.rows(),
            actual: self.as_input_lies(&made.before, run).rows(),
        };
        Some(Evidence::at_statements(kind, self.search.branch_starts(&ran), self.tracer.outline))
    }

    /// A board that was turned for its move is hard to recognise, so it is drawn as it was made.
    fn as_input_lies(&self, grid: &Grid, run: &Watched) -> Grid {
        let Some(bench) = self.bench else { return grid.clone() };
        let mut results = run.moves.iter().map(|made| &made.after);
        let as_made = results.find(|after| bench.turns() && after.shape == grid.shape);
        as_made.unwrap_or(grid).oriented(bench.storage.inverse())
    }

    /// `run` has each different move on the failing board, and all are legal.
    pub(crate) fn with_right_starts(
        &self,
        run: &Watched,
        printed: Option<i64>,
    ) -> Result<Option<Evidence>, Error> {
        let Self { tracer, search, failing, .. } = self;
        let input = Grid::from(failing.board);
        let answer = failing.answer().cast_signed();
        let limit = failing.moves.get();
        if printed == Some(answer) {
            return Ok(None);
        }
        let reached = reach_by(&input, &run.moves);
        let is_printed = |grid: &Grid| grid.largest() > answer && Some(grid.largest()) == printed;
        if let Some((board, sequence)) = reached.iter().find(|(grid, _)| is_printed(grid)) {
            let kind = EvidenceKind::TooFar { sequence: sequence.clone(), board: board.rows() };
            let depth = depth::measure(tracer, self.guess)?;
            let mut lines = depth::limit_lines(tracer, self.guess, search, depth, failing.moves)?;
            let tests = search.depth_tests().into_iter().map(|test| (test, Role::LimitsDepth));
            lines.extend(self.lines(tests.chain(search.choices()).collect()));
            return Ok(Some(Evidence::at_lines(kind, &lines, tracer.outline)));
        }

        let held = held_shapes(run, &input);
        let within_limit = reach(&input, limit, |_, next| held.contains(&next.shape));
        if let Some((best, _)) = within_limit.iter().find(|(grid, _)| grid.largest() == answer) {
            // It may hold only the mirror image of that board.
            let made =
                run.moves.iter().map(|made| &made.after).find(|after| after.shape == best.shape);
            let board = made.map_or(input.clone(), |made| self.as_input_lies(made, run));
            let has_unscored_boards = printed.is_none_or(|tile| tile < 2);
            let kind = EvidenceKind::WrongResult { board: board.rows() };
            let first_value = search.first_value_of_answer().filter(|_| best.shape == input.shape);
            let mut lines = Vec::from_iter(first_value.map(|line| (line, Role::KeepsAnswer)));
            lines.extend(self.lines(search.scoring(has_unscored_boards)));
            return Ok(Some(Evidence::at_lines(kind, &lines, tracer.outline)));
        }

        let Some(sequence) = first_missing(run, failing).filter(|_| is_complete(run, &held)) else {
            return Ok(None);
        };
        let board = Grid::from(&failing.board.after_all(sequence)).rows();
        let kind = EvidenceKind::NeverTried { sequence: sequence.into(), board };
        Ok(Some(Evidence::at_lines(kind, &self.what_leaves_moves_out()?, tracer.outline)))
    }

    fn what_leaves_moves_out(&self) -> Result<Vec<(usize, Role)>, Error> {
        let Self { tracer, guess, search, failing, .. } = self;
        if self.bench.is_some_and(|bench| !bench.has_four_directions()) {
            return Ok(self.lines(search.choices()));
        }
        let depth = depth::measure(tracer, guess)?;
        let mut lines = Vec::new();
        if (2..failing.moves.get()).contains(&depth) {
            lines = depth::limit_lines(tracer, guess, search, depth, failing.moves)?;
        }
        lines.extend(self.lines(search.cuts()));
        Ok(lines)
    }

    fn lines(&self, suspects: Vec<(usize, Role)>) -> Vec<(usize, Role)> {
        let statements = &self.tracer.outline.statements;
        suspects.into_iter().map(|(index, role)| (statements[index].line, role)).collect()
    }
}

fn held_shapes(run: &Watched, input: &Grid) -> HashSet<Shape> {
    run.moves.iter().map(|made| made.after.shape).chain([input.shape]).collect()
}

/// Whether the whole run was recorded, and no move escaped it.
fn is_complete(run: &Watched, held: &HashSet<Shape>) -> bool {
    let has_gap = run.trace.events.iter().any(|event| matches!(event, Event::Move(_, None)));
    run.trace.is_whole && !has_gap && run.moves.iter().all(|made| held.contains(&made.before.shape))
}

/// The moves up to the first board on the way to the answer that the run did not make.
fn first_missing<'a>(run: &Watched, failing: &Failing<'a>) -> Option<&'a [Direction]> {
    let held = held_shapes(run, &Grid::from(failing.board));
    let mut ways = (1..=failing.solution.len()).map(|length| &failing.solution[..length]);
    ways.find(|way| !held.contains(&Grid::from(&failing.board.after_all(way)).shape))
}

/// The board that the missing move would start from. A move may be made there, and be wrong.
pub(crate) fn last_on_the_way(run: &Watched, failing: &Failing<'_>) -> Option<Board> {
    let (_, way) = first_missing(run, failing)?.split_last()?;
    Some(failing.board.after_all(way))
}
