mod workload;

use std::{env, fs, sync::Arc, time::Duration};

use judge2048_casefile::Case;
use judge2048_engine::{Moves, Solver};
use judge2048_runner::{Program, Trouble};
use judge2048_vector::Vector;

pub use self::workload::Workload;
use super::{Comparison, Entrant, Kind, Row, Standing, Step, cannot_run};
use crate::{
    Error, Samples, Subject, Task, Until, Verdict, Watch, expectation, suite,
    timing::{Pace, paces},
    within,
};

/// A program has its own limit for each case.
const SOLVER_PATIENCE: Duration = Duration::from_secs(10);

/// Checks the entrants on `cases`, and then times them side by side.
///
/// When a program takes part, `as_process` runs a solver as one too, to put them on equal terms.
pub fn compare(
    entrants: Vec<Entrant>,
    cases: &[&Case],
    workload: Workload,
    moves: Moves,
    as_process: &dyn Fn(&str, Moves) -> Program,
    watch: &dyn Watch,
) -> Result<Comparison, Error> {
    expectation::check_all(cases, watch)?;
    let whole_processes = !entrants.iter().all(Entrant::is_solver);
    let by_side = workload.by_side(cases, moves, whole_processes);
    let by_moves = workload::deepening(&by_side);
    // Cases that are timed are checked by the warm-up.
    let untimed = if workload == Workload::Cases { &[] } else { cases };
    let (mut rows, mut racers) = (Vec::new(), Vec::new());
    for entrant in entrants {
        let (row, racer) = admit(entrant, untimed, watch)?;
        racers.extend(racer.map(|racer| (rows.len(), racer)));
        rows.push(row);
    }

    let steps = by_side.len() * (1 + usize::from(whole_processes)) + by_moves.len();
    watch.begin(Task::Time { steps });
    let names: Vec<String> = rows.iter().map(|row| row.name.clone()).collect();
    let on_equal_terms = |index: usize, racer: &Racer, moves| match racer {
        Racer::Solver(_) if whole_processes => Racer::Program(as_process(&names[index], moves)),
        _ => racer.clone(),
    };
    let sides = race(&racers, &by_side, &on_equal_terms, watch)?;
    // A program's number of moves is written into it, so only solvers can go deeper.
    racers.retain(|(_, racer)| matches!(racer, Racer::Solver(_)));
    let depths = race(&racers, &by_moves, &on_equal_terms, watch)?;
    let searches = match whole_processes {
        true => race(&racers, &by_side, &|_, racer, _| racer.clone(), watch)?,
        false => sides.clone(),
    };

    for (index, row) in rows.iter_mut().enumerate() {
        let own = |laps: &[Lap]| laps.iter().filter(|lap| lap.0 == index).cloned().collect();
        record(row, own(&sides), own(&depths), own(&searches));
    }
    rank(&mut rows);
    let (cpu, simd) = (cpu_name(), Vector::new().level());
    Ok(Comparison { cpu, simd, whole_processes, moves, by_side, by_moves, rows })
}

#[derive(Clone)]
enum Racer {
    Solver(Arc<dyn Solver>),
    Program(Program),
}

impl Racer {
    fn subject(&self) -> Subject<'_> {
        match self {
            Self::Solver(solver) => Subject::Solver(&**solver),
            Self::Program(program) => Subject::Program(program),
        }
    }
}

/// The index of a row, and its result in one step.
type Lap = (usize, Pace);

/// The entrant's row, and its racer unless it fails the cases.
fn admit(
    entrant: Entrant,
    cases: &[&Case],
    watch: &dyn Watch,
) -> Result<(Row, Option<Racer>), Error> {
    let (by_side, by_moves, warnings) = Default::default();
    let (name, standing) = (entrant.name, Standing::TooSlow);
    let mut row = Row { name, warnings, standing, by_side, by_moves, search: None };
    let (racer, patience) = match entrant.kind {
        Kind::Solver(solver) => (Racer::Solver(solver), SOLVER_PATIENCE),
        Kind::Program(program) => {
            row.warnings = program.typed_warnings().into();
            (Racer::Program(program), Duration::MAX)
        }
        Kind::Unbuilt(Trouble::Compile(complaint)) => {
            return Ok((Row { standing: Standing::DoesNotCompile(complaint), ..row }, None));
        }
        Kind::Unbuilt(trouble) => {
            return Ok((Row { standing: Standing::NotRun(trouble), ..row }, None));
        }
    };

    watch.begin(Task::Judge { name: &row.name, steps: cases.len() });
    let check =
        |watch: &dyn Watch| suite::judge(racer.subject(), cases, Until::FirstFailure, watch);
    row.standing = match within(patience, watch, check) {
        Err(error) => Standing::NotRun(cannot_run(&row.name, error)?),
        Ok(None) => Standing::TooSlowToCheck,
        Ok(Some(results)) => {
            match results.last().and_then(|it| it.attempt.miss(&it.case.board, &it.case.expected)) {
                // It counts as too slow until it has a time for every step.
                None => Standing::TooSlow,
                Some(miss) if miss.failure.verdict() == Verdict::TimeLimit => {
                    Standing::TooSlowToCheck
                }
                Some(miss) => Standing::Failed(miss),
            }
        }
    };
    let races = matches!(row.standing, Standing::TooSlow | Standing::TooSlowToCheck);
    Ok((row, races.then_some(racer)))
}

/// A lap for each racer in each step. The steps grow, so one that drops out keeps that result.
fn race(
    racers: &[(usize, Racer)],
    steps: &[Step],
    equip: &dyn Fn(usize, &Racer, Moves) -> Racer,
    watch: &dyn Watch,
) -> Result<Vec<Lap>, Error> {
    let mut laps: Vec<Lap> = Vec::new();
    for step in steps {
        let (mut rows, mut running) = (Vec::new(), Vec::new());
        for (row, racer) in racers {
            match laps.iter().rfind(|lap| lap.0 == *row) {
                None | Some((_, Pace::Timed(_))) => {
                    rows.push(*row);
                    running.push(equip(*row, racer, step.moves));
                }
                Some(dropped_out) => laps.push(dropped_out.clone()),
            }
        }
        if !running.is_empty() {
            let subjects: Vec<Subject<'_>> = running.iter().map(Racer::subject).collect();
            laps.extend(rows.into_iter().zip(paces(&subjects, &step.boards, step.moves, watch)?));
        }
        watch.step();
    }
    Ok(laps)
}

fn record(row: &mut Row, sides: Vec<Lap>, depths: Vec<Lap>, searches: Vec<Lap>) {
    for (_, pace) in sides.iter().chain(&depths) {
        if let Pace::Failed(miss) = pace {
            row.standing = Standing::Failed(miss.clone());
            return;
        }
    }
    let times = |laps: Vec<Lap>| -> Vec<Option<Samples>> {
        let time = |(_, pace)| if let Pace::Timed(samples) = pace { Some(samples) } else { None };
        laps.into_iter().map(time).collect()
    };
    (row.by_side, row.by_moves, row.search) = (times(sides), times(depths), sum(&times(searches)));
    if let (Standing::TooSlow, Some(total)) = (&row.standing, sum(&row.by_side)) {
        row.standing = Standing::Ranked { rank: 1, ratio: 1.0, total };
    }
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
            (*rank, *ratio) = (index + 1, total.median().div_duration_f64(fastest));
        }
    }
}

/// The samples of all steps together, if each was timed.
fn sum(steps: &[Option<Samples>]) -> Option<Samples> {
    let (first, rest) = steps.split_first()?;
    let mut total = first.clone()?;
    for samples in rest {
        total.add(samples.as_ref()?);
    }
    Some(total)
}

fn cpu_name() -> String {
    let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    model.map_or(env::consts::ARCH, |(_, name)| name.trim()).into()
}
