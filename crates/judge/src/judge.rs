//! `judge`: subjects on the cases.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use judge2048_attempt::{
    Attempt, Entrant, Error, Event, FaultyCase, Monitor, Question, Round, Subject, Verdict,
    cases_for_programs, check_case, faulty_cases,
};
use judge2048_casefile::Case;
use judge2048_diagnose::explain;
use judge2048_engine::Board;
use judge2048_repair::{Fix, Unmended};

use crate::{
    accepted,
    entry::{Judged, report_on},
    fix,
    plan::Plan,
    report::{CaseReport, SubjectReport, Trial},
    verdicts::Verdicts,
};

/// Judges subjects on some cases. Solvers get every case, and programs those that suit them.
pub struct Judge<'a> {
    plan: Plan,
    all: Vec<&'a Case>,
    for_programs: Vec<&'a Case>,
    /// By id. The reports of all subjects share one copy of each case.
    shared: HashMap<&'a str, Arc<Case>>,
    /// The faulty cases that were found so far, by id.
    faulty: Mutex<HashMap<String, FaultyCase>>,
}

impl<'a> Judge<'a> {
    pub fn new(cases: &'a [Case], plan: Plan) -> Self {
        Self {
            plan,
            all: cases.iter().collect(),
            for_programs: cases_for_programs(cases, plan.moves),
            shared: cases.iter().map(|case| (case.id.as_str(), Arc::new(case.clone()))).collect(),
            faulty: Mutex::default(),
        }
    }

    /// Tells the monitor at once if a program still fails a board that it has failed before. No
    /// report depends on that, and whatever goes wrong here comes up again with the cases.
    pub fn try_old_failure(&self, subject: &Subject, board: &Board, monitor: Monitor<'_>) {
        let attempt =
            subject.attempt(Question::Board(board, self.plan.moves), Round::FRESH, monitor);
        if let Some(failed) = attempt.ok().filter(Attempt::failed) {
            (monitor.tell)(Event::FailedAgain(&failed));
        }
    }

    /// Keeps the faulty cases from the programs. Call it once, before judging a program.
    pub fn check_cases(&mut self, monitor: Monitor<'_>) -> Result<(), Error> {
        let found = faulty_cases(&self.for_programs, monitor)?.into_iter();
        let faulty = HashMap::from_iter(found.map(|faulty| (faulty.case.id.clone(), faulty)));
        self.for_programs.retain(|case| !faulty.contains_key(&case.id));
        self.faulty = faulty.into();
        Ok(())
    }

    /// The results of all entrants. A faulty case counts neither against anybody nor for anybody.
    pub fn verdicts(&self, judged: Vec<Judged>) -> Verdicts {
        let faulty = self.faulty();
        let mut verdicts = Verdicts::from_iter(judged);
        verdicts.faulty_cases =
            self.all.iter().filter_map(|case| faulty.get(&case.id)).cloned().collect();
        for subject in &mut verdicts.subjects {
            subject.cases.retain(|report| !faulty.contains_key(&report.case.id));
        }
        // With no case left, nothing is known of a subject.
        verdicts.subjects.retain(|subject| {
            !subject.cases.is_empty() || subject.verdict() == Verdict::CompileError
        });
        verdicts
    }

    /// Gives the entrant its cases, and explains its first failure.
    pub fn judge(&self, entrant: &Entrant, monitor: Monitor<'_>) -> Result<Judged, Error> {
        let trial = Trial::Program { selected: self.for_programs.len() };
        let mut judged = report_on(entrant, trial, |subject, report| match subject {
            Subject::Solver(_) => self.judge_solver(subject, report, monitor),
            Subject::Program(_) => {
                self.judge_program(subject, report, monitor)?;
                if let Some(time) = self.plan.fix_for {
                    report.fix = self.fix(subject, report, time, monitor)?;
                }
                Ok(())
            }
        })?;
        if let (Ok(report), Some(_)) = (&mut judged, self.plan.fix_for)
            && report.verdict() == Verdict::CompileError
        {
            report.fix = Some(Fix::none(Unmended::DoesNotCompile));
        }
        Ok(judged)
    }

    /// Searches for a fix of the failure that the report explains. `None` if there is no such failure.
    pub fn fix(
        &self,
        subject: &Subject,
        report: &SubjectReport,
        time: Duration,
        monitor: Monitor<'_>,
    ) -> Result<Option<Fix>, Error> {
        fix::search(subject, report, &self.for_programs, self.plan.moves, time, monitor)
    }

    fn judge_solver(
        &self,
        solver: &Subject,
        report: &mut SubjectReport,
        monitor: Monitor<'_>,
    ) -> Result<(), Error> {
        report.trial = Trial::Solver;
        report.cases = self.give_cases(solver, &report.name, &self.all, true, monitor)?;
        // Its cases were not checked first, so only the failures on sound ones are explained.
        let mut known = Vec::new();
        for CaseReport { case, attempt } in report.failed_cases() {
            let suits = case.moves() == Some(self.plan.moves) && case.board.fits_problem();
            if self.is_sound(case, monitor)? && suits {
                known.push(attempt.clone());
            }
        }
        self.explain(solver, known, report, monitor)
    }

    fn is_sound(&self, case: &Case, monitor: Monitor<'_>) -> Result<bool, Error> {
        if self.faulty().contains_key(&case.id) {
            return Ok(false);
        }
        let Some(faulty) = check_case(case, monitor)? else { return Ok(true) };
        self.faulty().insert(case.id.clone(), faulty);
        Ok(false)
    }

    fn faulty(&self) -> MutexGuard<'_, HashMap<String, FaultyCase>> {
        self.faulty.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn judge_program(
        &self,
        program: &Subject,
        report: &mut SubjectReport,
        monitor: Monitor<'_>,
    ) -> Result<(), Error> {
        if self.for_programs.is_empty() {
            return Ok(());
        }
        report.cases =
            self.give_cases(program, &report.name, &self.for_programs, self.plan.goes_on, monitor)?;
        let Some(failed) = report.first_failure() else {
            return accepted::look_closer(program, &self.for_programs, self.plan, report, monitor);
        };
        (monitor.tell)(Event::Failed(failed));
        let known = report.cases.iter().map(|case| case.attempt.clone()).collect();
        self.explain(program, known, report, monitor)
    }

    fn give_cases(
        &self,
        subject: &Subject,
        name: &str,
        cases: &[&Case],
        goes_on: bool,
        monitor: Monitor<'_>,
    ) -> Result<Vec<CaseReport>, Error> {
        (monitor.tell)(Event::Judging { name, steps: cases.len() });
        let questions: Vec<Question<'_>> = cases.iter().map(|case| Question::Case(case)).collect();
        let is_last = |attempt: &Attempt| attempt.failed() && !goes_on;
        let round = Round { is_last: &is_last, ..Round::UNTIL_FAILURE };
        let mut reports = Vec::new();
        for (case, attempt) in cases.iter().zip(subject.attempt_all(&questions, round, monitor)?) {
            let case = self.shared[case.id.as_str()].clone();
            reports.push(CaseReport { case, attempt });
        }
        Ok(reports)
    }

    fn explain(
        &self,
        subject: &Subject,
        known: Vec<Attempt>,
        report: &mut SubjectReport,
        monitor: Monitor<'_>,
    ) -> Result<(), Error> {
        let Plan { moves, explain_for, .. } = self.plan;
        let others = self.for_programs.iter().map(|case| case.board.clone());
        report.conclusion = explain(subject, moves, known, others, explain_for, monitor)?.into();
        Ok(())
    }
}
