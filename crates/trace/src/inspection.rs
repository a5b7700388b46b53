//! Decides what to look for, in which order, and what comes first in the evidence.

use judge2048_engine::{Board, Direction, Moves};
use judge2048_host::{Batch, Ending, Error, Program, Request, ShouldStop};
use judge2048_syntax::{Dialect, Instrumented, Outline, Unread, instrument, outline};

use crate::{
    crash::{Listing, crash_evidence, sanitize},
    evidence::{Evidence, Inspection, Untraced},
    probe::last_word,
    suspects,
    tracer::{Tracer, calibration_boards},
    wrong_move::{self, plain_boards},
    wrong_search::{self, FailingInput},
};

/// Looks inside a program that fails on `board`, where `solution` is a shortest way to the answer.
pub fn inspect(
    program: &dyn Program,
    board: &Board,
    limit: Moves,
    solution: &[Direction],
    should_stop: ShouldStop<'_>,
) -> Result<Inspection, Error> {
    let Some(source) = program.source() else { return Ok(Untraced::NoSource.into()) };
    let Some(dialect) = Dialect::named(&source.language) else {
        return Ok(Untraced::Language.into());
    };
    let instrumented = match instrument(dialect, &source.text, should_stop) {
        Ok(instrumented) => Ok(instrumented),
        Err(Unread::TooLarge) => Err(Untraced::TooLarge),
        Err(Unread::TooDeep) => Err(Untraced::TooDeep),
        Err(Unread::Stopped) => return Err(Error::Stopped),
    };
    // A crash names its line by itself. The outline only adds the function.
    let no_outline = Outline::default();
    let outline = instrumented.as_ref().map_or(&no_outline, |copy| &copy.outline);
    let listing = Listing { source, dialect, outline };
    let requests = [Request::new(board.to_string())];
    let run = program.run(&Batch::new(&requests, should_stop))?.remove(0);

    let crash = if dialect.is_native() {
        let others = [calibration_boards(limit), plain_boards()].concat();
        let boards: Vec<&Board> = [board].into_iter().chain(&others).collect();
        sanitize(program, &listing, &boards, should_stop)?
    } else if matches!(run.ending, Ending::Crash(_)) || run.stdout.trim().is_empty() {
        // An exception in a second thread leaves the exit code at 0.
        crash_evidence(&run, &listing)
    } else {
        None
    };

    let mut inspection = Inspection::default();
    if run.ending == Ending::Success {
        let failure = FailingInput { board, limit, solution, last_word: last_word(&run) };
        inspection = match &instrumented {
            Ok(instrumented) => trace_boards(program, instrumented, &failure, should_stop)?,
            Err(reason) => Inspection::from(*reason),
        };
    }
    if let Some(crash) = crash {
        add_crash(&mut inspection.evidence, crash);
        inspection.untraced = None;
    }
    Ok(inspection)
}

/// Runs a C or C++ program with the sanitizers, up to the first board that shows a bad access.
pub fn check_accesses(
    program: &dyn Program,
    boards: &[&Board],
    should_stop: ShouldStop<'_>,
) -> Result<Inspection, Error> {
    let mut inspection = Inspection::default();
    if let Some(source) = program.source()
        && let Some(dialect) = Dialect::named(&source.language)
        && dialect.is_native()
    {
        let outline = outline(dialect, &source.text, should_stop).unwrap_or_default();
        let listing = Listing { source, dialect, outline: &outline };
        inspection.evidence.extend(sanitize(program, &listing, boards, should_stop)?);
    }
    Ok(inspection)
}

/// Looks for wrong moves and, if there is none, for a fault of the search.
fn trace_boards(
    program: &dyn Program,
    instrumented: &Instrumented,
    failure: &FailingInput<'_>,
    should_stop: ShouldStop<'_>,
) -> Result<Inspection, Error> {
    let Some(copy) = program.build(&instrumented.build, should_stop)? else {
        return Ok(Untraced::CopyDiffers.into());
    };
    let calibrated = Tracer::calibrate(&*copy, instrumented, failure.limit, should_stop)?;
    let Some((tracer, mut runs)) = calibrated else { return Ok(Untraced::NoGrid.into()) };

    let failing = tracer.trace_widely(failure.board)?;
    let is_cut_off = !failing.trace.is_whole && !failing.trace.has_crashed;
    if !is_cut_off && failing.trace.last_word.as_deref() != failure.last_word {
        return Ok(Untraced::CopyDiffers.into());
    }
    runs.insert(0, failing);

    let examples = wrong_move::find(&tracer, &runs)?;
    let mut evidence = suspects::locate(&tracer, &examples)?;
    if evidence.is_empty() {
        evidence.extend(wrong_search::find(&tracer, failure, &runs[0], &runs[1..])?);
    }
    if evidence.is_empty() && is_cut_off {
        return Ok(Untraced::TooLong.into());
    }
    Ok(Inspection { evidence, untraced: None })
}

/// A crash comes first, unless a fault was seen in another function: a stray read far from that
/// fault is seldom why the answer is wrong.
fn add_crash(evidence: &mut Vec<Evidence>, crash: Evidence) {
    let function = |found: &Evidence| Some(found.pointers.first()?.function.clone());
    if evidence.first().is_some_and(|seen| function(seen) != function(&crash)) {
        evidence.push(crash);
    } else {
        evidence.insert(0, crash);
    }
}
