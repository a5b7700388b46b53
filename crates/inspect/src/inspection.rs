//! Decides what to look for, in which order, and what comes first in the evidence.

use judge2048_engine::{Board, Direction, Moves};
use judge2048_runner::{End, Listing, Program, Run};
use rayon::prelude::*;

use crate::{
    Blindness, Error, Evidence, Inspection, Pointer, Role, ShouldStop, Sight, crash,
    dialect::Dialect,
    grid::Grid,
    instrument::instrument,
    outline::Outline,
    suspects,
    watch::{self, Watcher},
    witness::Witness,
    wrong_move,
    wrong_search::{self, Task},
};

const MOST_POINTERS: usize = 3;

/// Looks inside a program that fails on `board`, where `solution` is a shortest way to the answer.
pub fn inspect(
    program: &Program,
    board: &Board,
    limit: Moves,
    solution: &[Direction],
    should_stop: ShouldStop<'_>,
) -> Result<Inspection, Error> {
    let inspector = match Inspector::new(program, should_stop) {
        Ok(inspector) => inspector,
        Err(blindness) => {
            return Ok(Inspection { blindness: Some(blindness), ..Inspection::default() });
        }
    };
    let run = program.run(board.to_string().as_bytes(), &should_stop)?;
    let others = [watch::probes(limit), wrong_move::plain_boards()].concat();
    let others: Vec<Board> = others.iter().filter_map(Grid::board).collect();
    let mishap = match inspector.dialect.is_native() {
        true => inspector.sanitize(&[board].into_iter().chain(&others).collect::<Vec<_>>())?,
        // An exception in a second thread leaves the exit code at 0.
        false => {
            inspector.mishap(&run).filter(|_| run.crash.is_some() || run.stdout.trim().is_empty())
        }
    };

    let mut inspection = inspector.conclude(Vec::new());
    if run.end == End::Success {
        inspector.watch(&Task { board, limit, solution, run: &run }, &mut inspection)?;
    }
    if let Some(mishap) = mishap {
        // A stray read far from a fault that was seen is seldom why the answer is wrong.
        let function = |it: &Evidence| it.pointers.first().map(|pointer| pointer.function.clone());
        let is_aside =
            inspection.evidence.first().is_some_and(|seen| function(seen) != function(&mishap));
        inspection.evidence.insert(if is_aside { inspection.evidence.len() } else { 0 }, mishap);
        inspection.blindness = None;
    }
    Ok(inspection)
}

/// Runs a C or C++ program with the sanitizers, up to the first board that shows a bad access.
pub fn check_accesses(
    program: &Program,
    boards: &[&Board],
    should_stop: ShouldStop<'_>,
) -> Result<Inspection, Error> {
    match Inspector::new(program, should_stop) {
        Ok(inspector) if inspector.dialect.is_native() => {
            Ok(inspector.conclude(inspector.sanitize(boards)?.into_iter().collect()))
        }
        _ => Ok(Inspection::default()),
    }
}

struct Inspector<'a> {
    program: &'a Program,
    listing: Listing<'a>,
    dialect: Dialect,
    copy: String,
    outline: Outline,
    should_stop: ShouldStop<'a>,
}

impl<'a> Inspector<'a> {
    fn new(program: &'a Program, should_stop: ShouldStop<'a>) -> Result<Self, Blindness> {
        let listing = program.listing().ok_or(Blindness::NoSource)?;
        let dialect = Dialect::named(listing.language).ok_or(Blindness::Language)?;
        let (copy, outline) = instrument(dialect, listing.text).ok_or(Blindness::NoWitness)?;
        Ok(Self { program, listing, dialect, copy, outline, should_stop })
    }

    fn conclude(&self, evidence: Vec<Evidence>) -> Inspection {
        let source = Some((self.listing.name.into(), self.listing.text.into()));
        Inspection { evidence, blindness: None, source }
    }

    fn sanitize(&self, boards: &[&Board]) -> Result<Option<Evidence>, Error> {
        let Some(program) = crash::sanitized(self.program, self.should_stop)? else {
            return Ok(None);
        };
        for board in boards {
            let run = program.run(board.to_string().as_bytes(), &self.should_stop)?;
            if let Some(evidence) = self.mishap(&run) {
                return Ok(Some(evidence));
            } else if run.end == End::Time {
                break;
            }
        }
        Ok(None)
    }

    fn mishap(&self, run: &Run) -> Option<Evidence> {
        let (sight, lines) = crash::read(&run.stderr, self.dialect, self.listing)?;
        let mut found: Vec<(usize, Role)> =
            lines.into_iter().map(|line| (line, Role::Calls)).collect();
        found[0].1 = Role::Fails;
        if let Sight::BadAccess { message } = &sight
            && let Some(line) = crash::declaration(self.listing.text, found[0].0, message)
        {
            found.insert(1, (line, Role::Declares));
        }
        Some(Evidence { sight, pointers: self.pointers(found.into_iter()) })
    }

    fn watch(&self, task: &Task<'_>, inspection: &mut Inspection) -> Result<(), Error> {
        inspection.blindness = Some(Blindness::NoWitness);
        let built = Witness::build(
            self.program,
            self.dialect,
            self.copy.clone(),
            &self.outline,
            self.should_stop,
        )?;
        let Some(witness) = built else { return Ok(()) };
        let Some((watcher, mut runs)) = Watcher::calibrate(witness, &self.outline, task.limit)?
        else {
            inspection.blindness = Some(Blindness::NoGrid);
            return Ok(());
        };
        let failing = watcher.watch_widely(&Grid::from(task.board))?;
        let last_word = |run: &Run| run.stdout.split_whitespace().last().map(String::from);
        let is_cut_off = !failing.record.is_whole && failing.record.run.crash.is_none();
        if !is_cut_off && last_word(&failing.record.run) != last_word(task.run) {
            return Ok(());
        }
        runs.insert(0, failing);

        let examples = wrong_move::find(&watcher, &runs)?;
        let faulty: Vec<Direction> = examples.iter().map(|example| example.direction).collect();
        let suspects: Result<Vec<_>, Error> =
            examples.par_iter().map(|it| suspects::find(&watcher, it, &faulty)).collect();
        for (example, suspects) in examples.into_iter().zip(suspects?) {
            let pointers = self.statements(suspects);
            let [before, expected, actual] =
                [example.before, example.expected, example.actual].map(|it| it.rows());
            let (direction, is_first_move) = (example.direction, example.is_confirmed);
            let sight = Sight::WrongMove { direction, before, expected, actual, is_first_move };
            inspection.evidence.push(Evidence { sight, pointers });
        }
        if inspection.evidence.is_empty() {
            let fault = wrong_search::find(&watcher, &runs[0], &runs[1..], task)?;
            inspection.evidence.extend(
                fault.map(|(sight, found)| Evidence { sight, pointers: self.statements(found) }),
            );
        }
        inspection.blindness =
            (is_cut_off && inspection.evidence.is_empty()).then_some(Blindness::TooLong);
        Ok(())
    }

    fn statements(&self, found: Vec<(usize, Role)>) -> Vec<Pointer> {
        self.pointers(found.into_iter().map(|(at, role)| (self.outline.statements[at].line, role)))
    }

    fn pointers(&self, lines: impl Iterator<Item = (usize, Role)>) -> Vec<Pointer> {
        let mut pointers: Vec<Pointer> = Vec::new();
        for (line, role) in lines {
            if pointers.len() < MOST_POINTERS && pointers.iter().all(|it| it.line != line) {
                pointers.push(Pointer { line, function: self.outline.function_at(line), role });
            }
        }
        pointers
    }
}
