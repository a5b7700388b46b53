//! `judge` and `stress`.

use std::{collections::HashMap, sync::Arc, time::Duration};

use judge2048_casefile::Case;
use judge2048_engine::{Board, Moves};
use judge2048_runner::{Program, Trouble};

use super::{
    CaseReport, Conclusion, Entrant, Kind, SubjectReport, Trial, Verdicts, accepted, cannot_run,
    lanes,
};
use crate::{
    Blame, Error, Subject, Task, Until, Watch, cases_for_programs, expectation,
    investigate::{Observation, explain_results},
    stress::{Extent, try_series},
    subject::Anew,
    suite,
    watch::Quiet,
};

/// How to judge programs.
#[non_exhaustive]
pub struct Plan {
    /// They get the cases of this many moves.
    pub moves: Moves,
    pub explain_for: Duration,
    pub until: Until,
    /// Whether one that passes the cases gets seeded boards too.
    pub tries_seeded_boards: bool,
    /// Whether two programs may be judged at the same time, each on all threads.
    pub overlaps: bool,
}

impl Plan {
    pub fn new(moves: Moves, explain_for: Duration) -> Self {
        Self {
            moves,
            explain_for,
            until: Until::FirstFailure,
            tries_seeded_boards: false,
            overlaps: false,
        }
    }
}

/// Solvers get every case, and programs those that suit them.
pub fn judge(
    entrants: Vec<Entrant>,
    cases: &[Case],
    plan: &Plan,
    watch: &dyn Watch,
) -> Result<Verdicts, Error> {
    let &Plan { moves, explain_for, until, .. } = plan;
    let (all, suitable) = (Vec::from_iter(cases), cases_for_programs(cases, moves));
    if let [Entrant { kind: Kind::Program(program), old_failure: Some(board), .. }] = &entrants[..]
    {
        try_old_failure(program, board, moves, watch);
    }
    if !entrants.iter().all(Entrant::is_solver) {
        expectation::check_all(&suitable, watch)?;
    }
    let shared: HashMap<&str, Arc<Case>> =
        cases.iter().map(|case| (case.id.as_str(), Arc::new(case.clone()))).collect();

    let run = |subject: Subject<'_>, report: &mut SubjectReport, watch: &dyn Watch| {
        let is_solver = report.trial == Trial::Solver;
        let (cases, until) = if is_solver { (&all, Until::End) } else { (&suitable, until) };
        watch.begin(Task::Judge { name: &report.name, steps: cases.len() });
        let mut telling = Vec::new();
        for result in suite::judge(subject, cases, until, watch)? {
            let (case, attempt) = (shared[result.case.id.as_str()].clone(), result.attempt.clone());
            let mut blame = Blame::Subject;
            if is_solver && attempt.failure.is_some() {
                blame = expectation::blame(&case, watch)?;
            }
            // A solver's cases were not checked first, so only failures on sound ones count.
            let is_checked = !is_solver || attempt.failure.is_some() && blame == Blame::Subject;
            if is_checked && case.moves() == Some(moves) {
                telling.push(result);
            }
            report.cases.push(CaseReport { case, attempt, blame });
        }
        if let Some(miss) = report.first_miss().filter(|_| !is_solver) {
            watch.failed(&miss, false);
        }
        match (explain_results(&subject, &telling, &suitable, explain_for, watch)?, subject) {
            (Some(finding), _) => Ok(Conclusion::Explained(finding.into())),
            _ if report.first_miss().is_some() => Ok(Conclusion::Unexplained),
            (_, Subject::Program(program)) => {
                accepted::look_closer(program, cases, plan, report, watch)
            }
            _ => Ok(Conclusion::Accepted),
        }
    };
    let trial = Trial::Program { selected: suitable.len() };
    // Another subject beside a solver would spoil its time.
    if entrants.len() < 2 || entrants.iter().any(Entrant::is_solver) {
        return verdicts(entrants.into_iter().map(|it| try_one(it, trial, run, watch)));
    }
    let lanes = if plan.overlaps { 2 } else { 1 };
    verdicts(lanes::map(entrants, lanes, watch, |it| try_one(it, trial, run, &Quiet(watch))))
}

/// Whatever goes wrong here comes up again with the cases.
fn try_old_failure(program: &Program, board: &Board, moves: Moves, watch: &dyn Watch) {
    let seen = Observation::make(&Anew(&Subject::Program(program)), board.clone(), moves, watch);
    if let Some(miss) = seen.ok().and_then(|seen| seen.miss(moves)) {
        watch.failed(&miss, true);
    }
}

/// Tries the boards of `seed` for `time`.
pub fn stress(
    entrant: Entrant,
    moves: Moves,
    seed: u64,
    time: Duration,
    explain_for: Duration,
    watch: &dyn Watch,
) -> Result<Verdicts, Error> {
    let run = |subject: Subject<'_>, report: &mut SubjectReport, watch: &dyn Watch| {
        watch.begin(Task::Stress { name: &report.name, seed });
        let stress = try_series(subject, moves, seed, Extent::Time(time), explain_for, watch)?;
        report.trial = Trial::Stress { seed, boards: stress.boards };
        Ok(stress.finding.map_or(Conclusion::Accepted, |found| Conclusion::Explained(found.into())))
    };
    verdicts([try_one(entrant, Trial::Stress { seed, boards: 0 }, run, watch)])
}

pub(super) enum Tried {
    Judged(SubjectReport),
    NotJudged(String, Trouble),
}

/// Has `run` fill in the report of an entrant that can be run. A program's starts from `trial`.
pub(super) fn try_one(
    Entrant { name, command, kind, .. }: Entrant,
    trial: Trial,
    run: impl FnOnce(Subject<'_>, &mut SubjectReport, &dyn Watch) -> Result<Conclusion, Error>,
    watch: &dyn Watch,
) -> Result<Tried, Error> {
    let mut report = SubjectReport::new(name, command, trial);
    let ran = match kind {
        Kind::Solver(solver) => {
            report.trial = Trial::Solver;
            run(Subject::Solver(&*solver), &mut report, watch)
        }
        Kind::Program(program) => {
            report.warnings = program.typed_warnings().into();
            run(Subject::Program(&program), &mut report, watch)
        }
        Kind::Unbuilt(Trouble::Compile(complaint)) => Ok(Conclusion::DoesNotCompile(complaint)),
        Kind::Unbuilt(trouble) => return Ok(Tried::NotJudged(report.name, trouble)),
    };
    match ran {
        Ok(conclusion) => Ok(Tried::Judged(SubjectReport { conclusion, ..report })),
        Err(error) => {
            let trouble = cannot_run(&report.name, error)?;
            Ok(Tried::NotJudged(report.name, trouble))
        }
    }
}

fn verdicts(all: impl IntoIterator<Item = Result<Tried, Error>>) -> Result<Verdicts, Error> {
    let mut verdicts = Verdicts::default();
    for tried in all {
        match tried? {
            Tried::Judged(report) => verdicts.subjects.push(report),
            Tried::NotJudged(name, trouble) => verdicts.not_judged.push((name, trouble.into())),
        }
    }
    Ok(verdicts)
}
