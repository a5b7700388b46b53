//! Proves which moves a program has, and tries each of them on any board.
//!
//! In a *tagged* run, the probe replaces each result by a board with tiles of its own. No tile ever
//! merges there, so nothing is left behind for a later move. And the board that a move starts from
//! tells which move it came from, and how it was turned since.
//!
//! A run that has the same marks up to some move makes the same move there. So a board that is planted
//! at its start is moved by the program's own code, with the program's own arguments.

use std::{collections::HashSet, sync::LazyLock};

use judge2048_engine::{Board, Direction, Orientation};
use judge2048_host::{Error, Start};
use judge2048_probe::{Grid, Plan, TAG_STEP, Trace};

use crate::{
    bounds::Guess,
    moves::{Move, moves},
    samples::{SIDE, busy, lone, quiet},
    tracer::Tracer,
};

/// Enough for each direction to be followed by more moves, however the search goes.
pub(crate) const FIRST_MOVES: usize = 110;
/// Four, or twice that if something that the first ones leave behind changes the later ones. With
/// more, the guess has taken a part of a move, or a row of moves, for one.
const MOST_OWN_MOVES: usize = 8;
const USES_TO_COMPARE: usize = 6;
const UNTURNED: Orientation = Orientation::ALL[0];
static QUIET: LazyLock<Grid> = LazyLock::new(|| Grid::from(&quiet(SIDE)));

/// One of the moves that the program has.
#[derive(Clone)]
pub(crate) struct OwnMove {
    /// Its first and its last use in the tagged run.
    uses: [Move; 2],
    /// How the program holds the board for it.
    pub(crate) frame: Orientation,
    /// Where it sends a lone tile, as the input lies. `None` if nowhere, or where another does too.
    pub(crate) direction: Option<Direction>,
    /// Its function is named for another direction, so to name either one would mislead.
    pub(crate) is_misnamed: bool,
    /// It starts from a board of the search, and its result goes to the next move unchanged.
    pub(crate) is_whole: bool,
}

impl OwnMove {
    pub(crate) fn core(&self) -> usize {
        self.uses[0].core
    }
}

/// A move of the tagged run.
pub(crate) struct Tagged {
    pub(crate) made: Move,
    /// An index into the own moves. `None` if it starts from no whole board.
    pub(crate) own: Option<usize>,
    /// The number of the move whose result it starts from, or 0 for the input.
    pub(crate) parent: Option<usize>,
}

/// A move to try: which one, which of its two uses, and on which board as the input lies.
#[derive(Clone)]
pub(crate) struct Trial {
    pub(crate) own: usize,
    pub(crate) is_later_use: bool,
    pub(crate) before: Board,
}

impl Trial {
    pub(crate) fn new(own: usize, before: Board) -> Self {
        Self { own, is_later_use: false, before }
    }
}

pub(crate) struct Bench<'a> {
    pub(crate) tracer: &'a Tracer<'a>,
    pub(crate) guess: &'a Guess,
    pub(crate) own_moves: Vec<OwnMove>,
    pub(crate) tagged: Vec<Tagged>,
    /// How the program stores the input.
    pub(crate) storage: Orientation,
    marks: Vec<usize>,
}

impl<'a> Bench<'a> {
    /// `None` if the experiments refute the guess.
    pub(crate) fn prove(tracer: &'a Tracer<'a>, guess: &'a Guess) -> Result<Option<Self>, Error> {
        let Some(mut bench) = Self::stored_as(UNTURNED, tracer, guess)? else { return Ok(None) };
        let frames = Vec::from_iter(
            bench
                .tagged
                .iter()
                .filter_map(|tagged| Some((tagged.parent? == 0, frame_of(&tagged.made.before)?))),
        );
        // The input is turned, and no later board is.
        if let Some(&(true, storage)) = frames.first()
            && storage != UNTURNED
            && frames.iter().all(|&(is_input, frame)| is_input || frame == UNTURNED)
        {
            let Some(turned) = Self::stored_as(storage, tracer, guess)? else { return Ok(None) };
            bench = turned;
        }
        if !(1..=MOST_OWN_MOVES).contains(&bench.own_moves.len()) {
            return Ok(None);
        }
        bench.find_whole_moves();
        bench.find_directions()?;
        if bench.own_moves.len() < Direction::ALL.len() {
            bench.find_twins()?;
        }
        Ok(Some(bench))
    }

    fn stored_as(
        storage: Orientation,
        tracer: &'a Tracer<'a>,
        guess: &'a Guess,
    ) -> Result<Option<Self>, Error> {
        let plan = tagged_plan(guess, storage, SIDE, FIRST_MOVES);
        // If the order of the moves is left to chance, a number does not stand for one of them.
        let traces = tracer.run_until(&[plan.clone(), plan], Start::Fresh, &|_, _| false)?;
        if traces[0].events != traces[1].events {
            return Ok(None);
        }

        let mut own_moves = Vec::new();
        let mut tagged = Vec::new();
        let mut effects = Vec::new();
        for made in moves(&traces[0], tracer) {
            let mut own = None;
            if let Some(frame) = frame_of(&made.before) {
                let effect =
                    (made.core, untagged(&made.after, &made.before).oriented(frame.inverse()));
                let index =
                    effects.iter().position(|known| *known == effect).unwrap_or(effects.len());
                if index == effects.len() {
                    effects.push(effect);
                    let uses = [made.clone(), made.clone()];
                    own_moves.push(OwnMove {
                        uses,
                        frame,
                        direction: None,
                        is_misnamed: false,
                        is_whole: false,
                    });
                } else if own_moves[index].frame == frame {
                    own_moves[index].uses[1] = made.clone();
                }
                own = Some(index);
            }
            tagged.push(Tagged { parent: parent_of(&made.before), own, made });
        }
        let marks = traces[0].marks().collect();
        Ok(Some(Self { tracer, guess, own_moves, tagged, storage, marks }))
    }

    /// A move starts in time if it gets the input, or the result of a move that ends in time. It ends
    /// in time if its result reaches another move that starts in time. A phase of a move does only one.
    fn find_whole_moves(&mut self) {
        let own_of = |number| self.tagged.iter().find(|tagged| tagged.made.number == number)?.own;
        let mut starts = HashSet::new();
        let mut ends = HashSet::new();
        for _ in 0..2 * self.own_moves.len() {
            for tagged in &self.tagged {
                let (Some(own), Some(parent)) = (tagged.own, tagged.parent) else { continue };
                let earlier = own_of(parent);
                if parent == 0 || earlier.is_some_and(|earlier| ends.contains(&earlier)) {
                    starts.insert(own);
                }
                if starts.contains(&own) && (earlier != Some(own) || self.own_moves.len() == 1) {
                    ends.extend(earlier);
                }
            }
        }
        for (index, own) in self.own_moves.iter_mut().enumerate() {
            let mut uses = self.tagged.iter().filter(|tagged| tagged.own == Some(index));
            let has_only_its_tiles = !uses.any(|tagged| has_older_tile(&tagged.made));
            own.is_whole = starts.contains(&index) && ends.contains(&index) && has_only_its_tiles;
        }
    }

    fn find_directions(&mut self) -> Result<(), Error> {
        // On the quiet board, each tile is alone or keeps its order, so a right result tells as much.
        let by_rules = |own: &OwnMove| {
            let Move { before, after, .. } = &own.uses[0];
            let after = untagged(after, before).oriented(own.frame.inverse());
            QUIET
                .successors()
                .into_iter()
                .find(|(_, right)| *right == after)
                .map(|(direction, _)| direction)
        };
        let sure = Vec::from_iter(self.own_moves.iter().map(by_rules));
        let unsure = Vec::from_iter((0..sure.len()).filter(|&own| sure[own].is_none()));
        let trials = Vec::from_iter(unsure.iter().map(|&own| Trial::new(own, lone(SIDE))));
        let mut all = sure.clone();
        for (own, after) in unsure.into_iter().zip(self.try_all(&trials)?) {
            all[own] = after.and_then(|after| after.direction_of_lone_tile());
        }
        for (index, own) in self.own_moves.iter_mut().enumerate() {
            let rivals = if sure[index].is_some() { &sure } else { &all };
            let is_sole = rivals.iter().filter(|&&rival| rival == all[index]).count() == 1;
            own.direction = all[index].filter(|_| is_sole);

            let Move { before, after, function, .. } = &own.uses[0];
            let name =
                function.map_or("", |function| &self.tracer.outline.functions[function].name);
            let is_in_name = |direction: Direction| {
                name.to_lowercase().contains(&format!("{direction:?}").to_lowercase())
            };
            let held = own.direction.map(|direction| own.frame.of(direction));
            let is_named_so = own.direction.into_iter().chain(held).any(is_in_name);
            own.is_misnamed = !is_named_so && Direction::ALL.into_iter().any(is_in_name);
            // Its start and its end may have been seen in two orientations.
            let is_right_if_turned = untagged(before, before)
                .successor_shapes()
                .contains(&untagged(after, before).shape);
            own.is_whole &= !is_right_if_turned || before.keeps_lines_in(after);
        }
        Ok(())
    }

    /// Two moves may agree on the quiet board and differ once tiles merge, as when one runs on into
    /// the other. Then the one that no direction explains stands for both, and has no direction.
    fn find_twins(&mut self) -> Result<(), Error> {
        let legal = Grid::from(&busy(SIDE)).successor_shapes();
        for (index, mut own) in self.own_moves.clone().into_iter().enumerate() {
            let mut uses =
                Vec::from_iter(self.tagged.iter().filter(|tagged| tagged.own == Some(index)));
            uses.retain(|tagged| frame_of(&tagged.made.before) == Some(own.frame));
            uses.truncate(USES_TO_COMPARE);
            let plans = Vec::from_iter(
                uses.iter().map(|tagged| self.plan_at(&tagged.made, own.frame, &busy(SIDE))),
            );
            let mut results = Vec::new();
            for ((tagged, plan), trace) in uses.iter().zip(&plans).zip(self.tracer.run(&plans)?) {
                let after =
                    result_of_trial(plan, &trace, &self.marks[..tagged.made.marks], self.tracer);
                results.extend(after.map(|after| (legal.contains(&after.shape), &tagged.made)));
            }
            let (right, wrong): (Vec<_>, Vec<_>) =
                results.into_iter().partition(|&(is_legal, _)| is_legal);
            if let ([_, ..], [(_, first), .., (_, last)]) = (&right[..], &wrong[..]) {
                own.uses = [(*first).clone(), (*last).clone()];
                own.direction = None;
                self.own_moves[index] = own;
            }
        }
        Ok(())
    }

    /// Whether the program turns its board between two moves.
    pub(crate) fn turns(&self) -> bool {
        let mut frames = self.tagged.iter().filter_map(|tagged| frame_of(&tagged.made.before));
        frames.any(|frame| frame != self.storage)
    }

    pub(crate) fn has_four_directions(&self) -> bool {
        self.own_moves.iter().filter_map(|own| own.direction).count() == Direction::ALL.len()
    }

    pub(crate) fn plan(&self, trial: &Trial) -> Plan {
        let own = &self.own_moves[trial.own];
        self.plan_at(&own.uses[usize::from(trial.is_later_use)], own.frame, &trial.before)
    }

    /// The tagged run up to this move, which starts from `before`.
    fn plan_at(&self, made: &Move, frame: Orientation, before: &Board) -> Plan {
        Plan {
            trial: Some(Grid::from(&before.oriented(frame))),
            ..tagged_plan(self.guess, self.storage, before.side(), made.number)
        }
    }

    /// Each result, as the input lies. `None` if the run did not make that move of that board.
    pub(crate) fn try_all(&self, trials: &[Trial]) -> Result<Vec<Option<Grid>>, Error> {
        let plans = Vec::from_iter(trials.iter().map(|trial| self.plan(trial)));
        let mut results = Vec::new();
        for ((trial, plan), trace) in trials.iter().zip(&plans).zip(self.tracer.run(&plans)?) {
            let own = &self.own_moves[trial.own];
            let marks = &self.marks[..own.uses[usize::from(trial.is_later_use)].marks];
            let after = result_of_trial(plan, &trace, marks, self.tracer);
            results.push(after.map(|after| after.oriented(own.frame.inverse())));
        }
        Ok(results)
    }
}

/// `None` unless the run had these marks, and its last move started from the planted board.
pub(crate) fn result_of_trial(
    plan: &Plan,
    trace: &Trace,
    marks: &[usize],
    tracer: &Tracer<'_>,
) -> Option<Grid> {
    let made = moves(trace, tracer).pop()?;
    let is_planned = made.number == plan.last_move && Some(&made.before) == plan.trial.as_ref();
    (is_planned && trace.marks().eq(marks.iter().copied())).then_some(made.after)
}

pub(crate) fn tagged_plan(guess: &Guess, storage: Orientation, side: usize, last: usize) -> Plan {
    Plan { tags: Some(Grid::from(&quiet(side).oriented(storage))), ..guess.plan(quiet(side), last) }
}

/// The number of the move that a board of a tagged run came from, or 0 for the input.
pub(crate) fn parent_of(grid: &Grid) -> Option<usize> {
    frame_of(grid)?;
    usize::try_from(grid.largest() / TAG_STEP).ok()
}

/// Whether a result has a tile of an earlier board than its start.
fn has_older_tile(made: &Move) -> bool {
    let tag = made.before.largest() / TAG_STEP;
    let tiles = &QUIET.cells;
    let is_older =
        |&cell: &i64| cell > 0 && cell / TAG_STEP < tag && tiles.contains(&(cell % TAG_STEP));
    made.after.cells.iter().any(|cell| cell % TAG_STEP != 0 && is_older(cell))
}

/// How a tagged board is turned. `None` for any other grid.
fn frame_of(grid: &Grid) -> Option<Orientation> {
    let plain = untagged(grid, grid);
    Orientation::ALL.into_iter().find(|&orientation| QUIET.oriented(orientation) == plain)
}

/// The grid without the tag that `start` has, and without any tile that has another.
fn untagged(grid: &Grid, start: &Grid) -> Grid {
    let tag = start.largest() / TAG_STEP;
    let plain = |&cell: &i64| if cell / TAG_STEP == tag { cell % TAG_STEP } else { 0 };
    Grid::new(grid.side, grid.cells.iter().map(plain).collect())
}
