//! `judge` and `stress`.

use std::{collections::HashMap, sync::Arc, time::Duration};

use judge2048_casefile::Case;
use judge2048_engine::Moves;
use judge2048_runner::Trouble;

use super::{
    CaseReport, Conclusion, Entrant, Kind, SubjectReport, Trial, Verdicts, accepted, cannot_run,
};
use crate::{
    Blame, Error, Subject, Task, Until, Watch, cases_for_programs, expectation,
    investigate::explain_results,
    stress::{Extent, try_series},
    suite,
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
}

impl Plan {
    pub fn new(moves: Moves, explain_for: Duration) -> Self {
        Self { moves, explain_for, until: Until::FirstFailure, tries_seeded_boards: false }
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
    if !entrants.iter().all(Entrant::is_solver) {
        expectation::check_all(&suitable, watch)?;
    }
    let shared: HashMap<&str, Arc<Case>> =
        cases.iter().map(|case| (case.id.as_str(), Arc::new(case.clone()))).collect();

    try_each(entrants, Trial::Program { selected: suitable.len() }, |subject, report| {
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
        match (explain_results(&subject, &telling, &suitable, explain_for, watch)?, subject) {
            (Some(finding), _) => Ok(Conclusion::Explained(finding.into())),
            _ if report.first_miss().is_some() => Ok(Conclusion::Unexplained),
            (_, Subject::Program(program)) => {
                accepted::look_closer(program, cases, plan, report, watch)
            }
            _ => Ok(Conclusion::Accepted),
        }
    })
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
    try_each(vec![entrant], Trial::Stress { seed, boards: 0 }, |subject, report| {
        watch.begin(Task::Stress { name: &report.name, seed });
        let stress = try_series(subject, moves, seed, Extent::Time(time), explain_for, watch)?;
        report.trial = Trial::Stress { seed, boards: stress.boards };
        Ok(stress.finding.map_or(Conclusion::Accepted, |found| Conclusion::Explained(found.into())))
    })
}

/// Has `run` fill in a report for each entrant that can be run. A program's starts from `trial`.
fn try_each(
    entrants: Vec<Entrant>,
    trial: Trial,
    run: impl Fn(Subject<'_>, &mut SubjectReport) -> Result<Conclusion, Error>,
) -> Result<Verdicts, Error> {
    let mut verdicts = Verdicts::default();
    for Entrant { name, command, kind } in entrants {
        let (warnings, cases, conclusion) = (Vec::new(), Vec::new(), Conclusion::Accepted);
        let mut report =
            SubjectReport { name, command, warnings, trial, cases, seeded_boards: 0, conclusion };
        let ran = match kind {
            Kind::Solver(solver) => {
                report.trial = Trial::Solver;
                run(Subject::Solver(&*solver), &mut report)
            }
            Kind::Program(program) => {
                report.warnings = program.typed_warnings().into();
                run(Subject::Program(&program), &mut report)
            }
            Kind::Unbuilt(Trouble::Compile(complaint)) => Ok(Conclusion::DoesNotCompile(complaint)),
            Kind::Unbuilt(trouble) => {
                verdicts.not_judged.push((report.name, trouble));
                continue;
            }
        };
        match ran {
            Ok(conclusion) => report.conclusion = conclusion,
            Err(error) => {
                let trouble = cannot_run(&report.name, error)?;
                verdicts.not_judged.push((report.name, trouble));
                continue;
            }
        }
        verdicts.subjects.push(report);
    }
    Ok(verdicts)
}
