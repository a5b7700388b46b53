//! From entrants to their ranks.

use std::time::Duration;

use judge2048_attempt::{
    Entrant, Error, Event, Monitor, Question, Round, Subject, Verdict, check_cases,
};
use judge2048_casefile::Case;
use judge2048_engine::Moves;
use judge2048_vector::Vector;

use crate::{
    comparison::{Comparison, Row, Standing},
    timing::{Samples, Timing, time_in_turns},
    workload::{self, Step, Workload},
};

/// For all the cases together. A program has its own limit for each case.
const SOLVER_PATIENCE: Duration = Duration::from_secs(10);

pub struct Race<'a> {
    /// A subject that fails one of these is not timed.
    pub cases: &'a [&'a Case],
    /// The boards to time.
    pub workload: Workload,
    /// The depth that the ranks are for.
    pub moves: Moves,
    pub cpu: String,
    /// The solver of this name as a program of this many moves. When a program takes part, the
    /// solvers run like this, to put them on equal terms.
    pub as_program: &'a dyn Fn(&str, Moves) -> Subject,
}

/// Checks the entrants on the cases, and then times them side by side.
pub fn compare(
    entrants: Vec<Entrant>,
    race: Race<'_>,
    monitor: Monitor<'_>,
) -> Result<Comparison, Error> {
    let Race { cases, workload, moves, cpu, as_program } = race;
    check_cases(cases, monitor)?;
    let is_solver = |entrant: &Entrant| matches!(entrant.subject, Ok(Subject::Solver(_)));
    let whole_processes = !entrants.iter().all(is_solver);
    let by_side = workload.by_side(cases, moves, whole_processes);
    let by_moves = workload::deepening(&by_side);

    // Cases that are timed are checked by the warm-up.
    let untimed = if workload == Workload::Cases { &[] } else { cases };
    let mut rows = Vec::new();
    let mut racers = Vec::new();
    for entrant in entrants {
        let row = admit(&entrant, untimed, monitor)?;
        let races = matches!(row.standing, Standing::TooSlow | Standing::TooSlowToCheck);
        racers.push(if races { entrant.subject.ok() } else { None });
        rows.push(row);
    }
    // A program's number of moves is written into it, so only solvers can go deeper.
    let solvers: Vec<Option<Subject>> = racers
        .iter()
        .map(|racer| racer.clone().filter(|racer| racer.program().is_none()))
        .collect();
    let on_equal_terms = |row: usize, racer: &Subject, moves| match racer {
        Subject::Solver(_) if whole_processes => as_program(&rows[row].name, moves),
        _ => racer.clone(),
    };

    let steps = by_side.len() * (1 + usize::from(whole_processes)) + by_moves.len();
    (monitor.tell)(Event::Timing { steps });
    let sides = time_steps(&racers, &by_side, &on_equal_terms, monitor)?;
    let depths = time_steps(&solvers, &by_moves, &on_equal_terms, monitor)?;
    let searches = if whole_processes {
        time_steps(&solvers, &by_side, &|_, solver, _| solver.clone(), monitor)?
    } else {
        sides.clone()
    };
    for (index, row) in rows.iter_mut().enumerate() {
        record(row, &sides[index], &depths[index], &searches[index]);
    }
    rank(&mut rows);
    let simd = Vector::new().level();
    Ok(Comparison { cpu, simd, whole_processes, moves, by_side, by_moves, rows })
}

/// The entrant's row after the cases. One that passes counts as too slow until it has its times.
fn admit(entrant: &Entrant, cases: &[&Case], monitor: Monitor<'_>) -> Result<Row, Error> {
    let mut warnings = Vec::new();
    let standing = match &entrant.subject {
        Err(judge2048_host::Error::Compile(error)) => Standing::DoesNotCompile(error.clone()),
        Err(error) => Standing::NotRun(error.clone()),
        Ok(subject) => {
            warnings
                .extend(subject.source().into_iter().flat_map(|source| source.warnings.clone()));
            (monitor.tell)(Event::Judging { name: &entrant.name, steps: cases.len() });
            match check(subject, cases, monitor) {
                Err(Error::Host(error)) => Standing::NotRun(error),
                standing => standing?,
            }
        }
    };
    let name = entrant.name.clone();
    Ok(Row { name, warnings, standing, by_side: Vec::new(), by_moves: Vec::new(), search: None })
}

fn check(subject: &Subject, cases: &[&Case], monitor: Monitor<'_>) -> Result<Standing, Error> {
    let patience = if subject.program().is_some() { Duration::MAX } else { SOLVER_PATIENCE };
    let questions: Vec<Question<'_>> = cases.iter().map(|case| Question::Case(case)).collect();
    let ask = |monitor: Monitor<'_>| subject.attempt_all(&questions, Round::UNTIL_FAILURE, monitor);
    let Some(mut attempts) = monitor.within(patience, ask)? else {
        return Ok(Standing::TooSlowToCheck);
    };
    Ok(match attempts.pop_if(|attempt| attempt.failed()) {
        None => Standing::TooSlow,
        Some(slow) if slow.verdict() == Verdict::TimeLimit => Standing::TooSlowToCheck,
        Some(failed) => Standing::Failed(failed),
    })
}

/// For each row that has a racer, a timing for each step. The steps grow, so a racer that drops out
/// keeps that result.
fn time_steps(
    racers: &[Option<Subject>],
    steps: &[Step],
    equip: &dyn Fn(usize, &Subject, Moves) -> Subject,
    monitor: Monitor<'_>,
) -> Result<Vec<Vec<Timing>>, Error> {
    let mut timings: Vec<Vec<Timing>> = vec![Vec::new(); racers.len()];
    for step in steps {
        let mut rows = Vec::new();
        let mut running = Vec::new();
        for (row, racer) in racers.iter().enumerate() {
            let Some(racer) = racer else { continue };
            match timings[row].last().cloned() {
                None | Some(Timing::Timed(_)) => {
                    rows.push(row);
                    running.push(equip(row, racer, step.moves));
                }
                Some(dropped_out) => timings[row].push(dropped_out),
            }
        }
        if !running.is_empty() {
            for (row, timing) in rows.into_iter().zip(time_in_turns(&running, step, monitor)?) {
                timings[row].push(timing);
            }
        }
        (monitor.tell)(Event::Step);
    }
    Ok(timings)
}

fn record(row: &mut Row, sides: &[Timing], depths: &[Timing], searches: &[Timing]) {
    for timing in sides.iter().chain(depths) {
        if let Timing::Failed(attempt) = timing {
            row.standing = Standing::Failed(attempt.clone());
            return;
        }
    }
    row.by_side = samples(sides);
    row.by_moves = samples(depths);
    row.search = Samples::sum(&samples(searches));
    if let (Standing::TooSlow, Some(total)) = (&row.standing, Samples::sum(&row.by_side)) {
        row.standing = Standing::Ranked { rank: 1, ratio: 1.0, total };
    }
}

fn samples(timings: &[Timing]) -> Vec<Option<Samples>> {
    let if_timed = |timing: &Timing| match timing {
        Timing::Timed(samples) => Some(samples.clone()),
        Timing::TooSlow | Timing::Failed(_) => None,
    };
    timings.iter().map(if_timed).collect()
}

fn rank(rows: &mut [Row]) {
    let time = |row: &Row| match &row.standing {
        Standing::Ranked { total, .. } => total.median().max(Duration::from_nanos(1)),
        _ => Duration::MAX,
    };
    rows.sort_by_key(time);
    let fastest = rows.first().map_or(Duration::MAX, time);
    for (index, row) in rows.iter_mut().enumerate() {
        if let Standing::Ranked { rank, ratio, total } = &mut row.standing {
            *rank = index + 1;
            *ratio = total.median().div_duration_f64(fastest);
        }
    }
}
