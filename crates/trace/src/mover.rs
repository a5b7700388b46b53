//! A program's own moves, made one at a time on any board.

use std::collections::BTreeSet;

use judge2048_engine::{Board, Direction};
use judge2048_host::{Error, Program, ShouldStop};
use judge2048_probe::Mode;
use judge2048_syntax::SiteKind;
use serde::Serialize;

use crate::{
    bench::{Bench, Trial},
    bounds::Guess,
    cores::{Cores, marked_runs},
    evidence::{Evidence, Rows, Untraced},
    inspection::{Watched, plans_in_order},
    samples::{SIDE, busy},
    suspects,
    tracer::{Tracer, instrumented},
    wrong_move,
};

/// What a program made of a board.
#[derive(Clone, Debug)]
pub struct Made {
    pub rows: Rows,
    /// Those that ran, counted from 1.
    pub lines: BTreeSet<usize>,
}

/// Why a move could not be established.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Unseen {
    /// None of the program's moves could be.
    AllMoves(Untraced),
    /// No move was proven to go this way.
    Direction,
    /// The program did not make this move of this board, or made it in two ways.
    OnThisBoard,
    /// An earlier move can leave something behind, which a move made alone does not have.
    AfterOthers,
}

pub struct Mover<'a> {
    bench: Result<&'a Bench<'a>, Untraced>,
    repeatable: Vec<usize>,
    has_leftovers: bool,
}

impl Mover<'_> {
    /// Finds the program's moves, and lends them to `work`. They are watched on the `board` first.
    pub fn of<T>(
        program: &dyn Program,
        board: &Board,
        should_stop: ShouldStop<'_>,
        work: impl FnOnce(&Mover<'_>) -> T,
    ) -> Result<T, Error> {
        on_bench(program, board, should_stop, |found| {
            let (repeatable, has_leftovers) = match found {
                Ok((bench, runs)) => wrong_move::repeatable(bench, runs)?,
                Err(_) => (Vec::new(), false),
            };
            Ok(work(&Mover { bench: found.map(|(bench, _)| bench), repeatable, has_leftovers }))
        })
    }

    pub fn make(
        &self,
        before: &Board,
        direction: Direction,
        is_first_move: bool,
    ) -> Result<Result<Made, Unseen>, Error> {
        let bench = match self.bench {
            Ok(bench) => bench,
            Err(reason) => return Ok(Err(Unseen::AllMoves(reason))),
        };
        let goes_there = |&&own: &&usize| bench.own_moves[own].direction == Some(direction);
        let Some(&own) = self.repeatable.iter().find(goes_there) else {
            return Ok(Err(Unseen::Direction));
        };
        if self.has_leftovers && !is_first_move {
            return Ok(Err(Unseen::AfterOthers));
        }

        let trial = Trial::new(own, before.clone());
        let results =
            bench.try_all(&[trial.clone(), Trial { is_later_use: true, ..trial.clone() }])?;
        let [Some(after), again] = &results[..] else { return Ok(Err(Unseen::OnThisBoard)) };
        if again.as_ref().is_some_and(|again| again != after) {
            return Ok(Err(Unseen::OnThisBoard));
        }
        Ok(Ok(Made { rows: after.rows(), lines: lines_that_run(bench, &trial)? }))
    }
}

fn lines_that_run(bench: &Bench<'_>, trial: &Trial) -> Result<BTreeSet<usize>, Error> {
    let Tracer { sites, outline, .. } = bench.tracer;
    let mut plan = bench.plan(trial);
    for (site, mode) in sites.iter().zip(&mut plan.modes) {
        if site.kind == SiteKind::Mark && *mode == Mode::Off {
            *mode = Mode::InLastMove;
        }
    }
    let trace = bench.tracer.run_one(plan.clone())?;
    let ran = suspects::statements_of_move(bench, suspects::last_move(&trace, &plan));
    Ok(ran.into_iter().map(|statement| outline.statements[statement].line).collect())
}

/// The moves that are proven wrong, on this board or another. They may hide behind a right answer.
pub fn wrong_moves(
    program: &dyn Program,
    board: &Board,
    should_stop: ShouldStop<'_>,
) -> Result<Vec<Evidence>, Error> {
    on_bench(program, board, should_stop, |found| {
        let Ok((bench, runs)) = found else { return Ok(Vec::new()) };
        let examples = wrong_move::find(bench, runs, std::slice::from_ref(board))?;
        if examples.is_empty() { Ok(Vec::new()) } else { suspects::locate(bench, &examples) }
    })
}

/// Gives `work` the proven moves and the plain runs, or the reason why there are none.
fn on_bench<T>(
    program: &dyn Program,
    board: &Board,
    should_stop: ShouldStop<'_>,
    work: impl FnOnce(Result<(&Bench<'_>, &[Watched]), Untraced>) -> Result<T, Error>,
) -> Result<T, Error> {
    let instrumented = match instrumented(program, should_stop)? {
        Ok(instrumented) => instrumented,
        Err(reason) => return work(Err(reason)),
    };
    let Some(tracer) = Tracer::new(program, &instrumented, &[], should_stop)? else {
        return work(Err(Untraced::CopyDiffers));
    };
    let traces = marked_runs(&tracer, [busy(3), busy(SIDE)])?;
    let cores = Cores::guess([&traces[0], &traces[1]], tracer.sites, tracer.outline);
    let Some(guess) = Guess::new(&tracer, cores, &busy(SIDE))? else {
        return work(Err(Untraced::NoGrid));
    };
    let Some(bench) = Bench::prove(&tracer, &guess)? else { return work(Err(Untraced::NoGrid)) };
    let runs = Watched::all(&tracer, &plans_in_order(&guess, board))?;
    work(Ok((&bench, &runs)))
}
