//! Decides what to look for, in which order, and what comes first in the evidence.

use judge2048_engine::{Board, Direction, Moves};
use judge2048_host::{Batch, Ending, Error, Program, Request, Run, ShouldStop, Start};
use judge2048_probe::{Job, Mode, Plan, Trace};
use judge2048_syntax::{Dialect, Outline, outline};

use crate::{
    bench::{Bench, OwnMove},
    bounds::Guess,
    cores::{Cores, marked_runs},
    crash::{Listing, as_crash, crash_evidence, sanitize},
    evidence::{Evidence, EvidenceKind, Inspection, Sound, Untraced},
    input,
    landmarks::SearchCode,
    moves::{Move, moves},
    samples::{SIDE, busy, lone},
    suspects,
    tracer::{Tracer, instrumented},
    wrong_move,
    wrong_search::{Review, last_on_the_way},
};

/// A whole search of five moves has 1,364.
const MOVES_IN_ORDER: usize = 1400;

/// A board that a program fails on.
#[derive(Clone, Copy)]
pub struct Failing<'a> {
    pub board: &'a Board,
    pub moves: Moves,
    /// A shortest way to the answer.
    pub solution: &'a [Direction],
    /// More boards with their answers, to try the search on once its moves are put right.
    pub others: &'a [(Board, u64)],
}

impl Failing<'_> {
    pub(crate) fn answer(&self) -> u64 {
        self.board.after_all(self.solution).largest_tile()
    }
}

/// A run in which nothing was planted.
pub(crate) struct Watched {
    pub(crate) input: Board,
    pub(crate) trace: Trace,
    pub(crate) moves: Vec<Move>,
}

impl Watched {
    pub(crate) fn all(tracer: &Tracer<'_>, plans: &[Plan]) -> Result<Vec<Self>, Error> {
        let watched = |(plan, trace): (&Plan, Trace)| Self {
            input: plan.input.clone(),
            moves: moves(&trace, tracer),
            trace,
        };
        Ok(plans.iter().zip(tracer.run(plans)?).map(watched).collect())
    }
}

/// The first moves of the search, on the samples and on this board.
pub(crate) fn plans_in_order(guess: &Guess, board: &Board) -> Vec<Plan> {
    [busy(SIDE), busy(3), board.clone()].map(|board| guess.plan(board, MOVES_IN_ORDER)).into()
}

pub fn inspect(
    program: &dyn Program,
    failing: &Failing<'_>,
    should_stop: ShouldStop<'_>,
) -> Result<Inspection, Error> {
    let Some(source) = program.source() else { return Ok(Untraced::NoSource.into()) };
    let Some(dialect) = Dialect::named(&source.language) else {
        return Ok(Untraced::Language.into());
    };
    let instrumented = instrumented(program, should_stop)?;
    // A crash names its line by itself. The outline only adds the function.
    let no_outline = Outline::default();
    let outline = instrumented.as_ref().map_or(&no_outline, |copy| &copy.outline);
    let listing = Listing { source, dialect, outline };
    let requests = [Request::new(failing.board.to_string())];
    let plain = Batch { start: Start::Warm, ..Batch::new(&requests, should_stop) };
    let run = program.run(&plain)?.remove(0);

    let look_for_crash = || {
        let has_crashed = matches!(run.ending, Ending::Crash(_));
        if dialect.is_native() {
            let side = if failing.moves > Moves::EASY { 3 } else { SIDE };
            let boards = [failing.board, &busy(side), &lone(3)];
            let found = sanitize(program, &listing, &boards, should_stop)?;
            Ok(if has_crashed { found.map(as_crash) } else { found })
        } else if has_crashed || run.stdout.trim().is_empty() {
            // An exception in a second thread leaves the exit code at 0.
            Ok(crash_evidence(&run, &listing))
        } else {
            Ok(None)
        }
    };
    let look_at_boards = || match &instrumented {
        _ if run.ending != Ending::Success => Ok(Inspection::default()),
        Err(reason) => Ok(Inspection::from(*reason)),
        Ok(instrumented) => match Tracer::new(program, instrumented, &[], should_stop)? {
            Some(tracer) => trace_boards(&tracer, failing, &run),
            None => Ok(Untraced::CopyDiffers.into()),
        },
    };
    let (inspection, crash): (_, Result<_, Error>) = rayon::join(look_at_boards, look_for_crash);
    let mut inspection = inspection?;
    if let Some(crash) = crash? {
        add_crash(&mut inspection.evidence, crash);
        // What a program does after a bad access proves nothing.
        inspection = Inspection { evidence: inspection.evidence, ..Inspection::default() };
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

/// `plain` is the program's own run on the failing board.
fn trace_boards(
    tracer: &Tracer<'_>,
    failing: &Failing<'_>,
    plain: &Run,
) -> Result<Inspection, Error> {
    let traces = marked_runs(tracer, [busy(3), busy(SIDE)])?;
    let traces = [&traces[0], &traces[1]];
    let only = |evidence| Inspection { evidence: vec![evidence], ..Inspection::default() };
    if let Some(evidence) = input::ignored(tracer, traces) {
        return Ok(only(evidence));
    }
    let cores = Cores::guess(traces, tracer.sites, tracer.outline);
    let Some(guess) = Guess::new(tracer, cores, &busy(SIDE))? else {
        return Ok(Untraced::NoGrid.into());
    };

    let mut whole = guess.plan(failing.board.clone(), 0);
    whole.keep_only_moves(Job::RecordDistinct);
    // Apart, since a whole search makes its batch start new processes.
    let (whole, in_order) = rayon::join(
        || Watched::all(tracer, &[whole]),
        || Watched::all(tracer, &plans_in_order(&guess, failing.board)),
    );
    let mut runs = in_order?;
    runs.extend(whole?);
    let (whole, in_order) = runs.split_last().expect("there is a run for each plan");
    if whole.trace.is_whole && whole.trace.output != plain.stdout {
        return Ok(Untraced::CopyDiffers.into());
    }
    if let Some(evidence) = input::misread(tracer, &guess, failing.board)? {
        return Ok(only(evidence));
    }

    let bench = Bench::prove(tracer, &guess)?;
    if let Some(bench) = &bench {
        let also = Vec::from_iter(last_on_the_way(whole, failing));
        let examples = wrong_move::find(bench, &runs, &also)?;
        if !examples.is_empty() {
            let evidence = suspects::locate(bench, &examples)?;
            return Ok(Inspection {
                evidence,
                untraced: None,
                sound: with_right_moves(bench, failing)?,
            });
        }
    }
    let all_moves = || runs.iter().flat_map(|run| &run.moves);
    if all_moves().any(Move::is_illegal) {
        return Ok(Untraced::Unproven.into());
    }

    let search = SearchCode::new(tracer.outline, &guess.cores);
    let review = Review { tracer, guess: &guess, bench: bench.as_ref(), search, failing };
    let printed = plain.stdout.split_whitespace().last().and_then(|word| word.parse().ok());
    let evidence = match review.wrong_start(in_order) {
        Some(evidence) => Some(evidence),
        None => review.with_right_starts(whole, printed)?,
    };
    let has_all_moves = bench.as_ref().is_some_and(Bench::has_four_directions);
    let sound = has_all_moves.then(|| Sound::Moves(all_moves().count()));
    let untraced = if whole.trace.is_whole { Untraced::Unproven } else { Untraced::TooLong };
    Ok(Inspection { sound, ..evidence.map_or(untraced.into(), only) })
}

/// Has the probe put the rules' board in place of each result, and sees whether all answers are right.
fn with_right_moves(bench: &Bench<'_>, failing: &Failing<'_>) -> Result<Option<Sound>, Error> {
    let Bench { tracer, guess, own_moves, .. } = bench;
    if failing.others.is_empty() || !bench.has_four_directions() {
        return Ok(None);
    }
    let mut plan = guess.plan(failing.board.clone(), 0);
    plan.keep_only_moves(Job::Mend);
    for own in own_moves {
        let as_held = |own: &OwnMove| own.direction.map(|direction| own.frame.of(direction));
        let mut of_core = own_moves.iter().filter(|other| other.core() == own.core());
        if of_core.all(|other| as_held(other) == as_held(own)) {
            plan.modes[own.core()] = Mode::Core(as_held(own));
        }
    }
    let boards = [&[(failing.board.clone(), failing.answer())], failing.others].concat();
    let plans = Vec::from_iter(
        boards.iter().map(|(board, _)| Plan { input: board.clone(), ..plan.clone() }),
    );
    let is_wrong = |index: usize, output: &str| output.trim() != boards[index].1.to_string();
    let traces =
        tracer.run_until(&plans, Start::Warm, &|index, run| is_wrong(index, &run.stdout))?;
    let passes = traces
        .iter()
        .enumerate()
        .all(|(index, trace)| trace.is_whole && !is_wrong(index, &trace.output));
    Ok(passes.then_some(Sound::Search(boards.len())))
}

/// It comes first, but for a bad access outside the function where a fault was seen: a stray read
/// far from that fault is seldom why the answer is wrong.
fn add_crash(evidence: &mut Vec<Evidence>, crash: Evidence) {
    let function = |found: &Evidence| Some(found.pointers.first()?.function.clone());
    if matches!(crash.kind, EvidenceKind::Crash { .. }) {
        // It may have crashed before it came to its input.
        evidence.retain(|seen| !matches!(seen.kind, EvidenceKind::InputIgnored { .. }));
    } else if evidence.first().is_some_and(|seen| function(seen) != function(&crash)) {
        return evidence.push(crash);
    }
    evidence.insert(0, crash);
}
