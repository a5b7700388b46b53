//! The stages of an investigation in their order, and what is known when one does not finish.

use judge2048_engine::{Board, Exhaustive, Moves, Rule};
use judge2048_inspect::{Inspection, inspect};
use judge2048_runner::{Crash, Program};

use super::{
    Diagnosis, Finding, Habit, Overtime, Shrinking, Stage, clues,
    diagnose::{self, Naming},
    habit::{self, Place},
    lab::{Lab, Observation},
    overtime, shrink, solution,
};
use crate::{
    Cause, Error, Failure, Task, Verdict, Watch,
    budget::{Budget, Halt},
    subject::{Anew, Answers},
};

/// For the board that is shown. Half as many tell whether shrinking is worth starting.
const REPEATS: usize = 4;
const FAILURES_TO_GATHER: usize = 12;
/// A few more failures are enough for shrinking, but a pattern needs many.
const RUNS_BEFORE_SHRINKING: usize = 16;
const RUNS_BEFORE_CLUES: usize = 64;
const CASES_FOR_A_NAME: usize = 16;
/// Past this side, debug prints flood the output and ten moves use up a stage's budget.
const SMALL_SIDE: usize = 6;

/// How a stage ended. An unfinished one gives no answer to its question, not even "no".
enum Ended<T> {
    Done(T),
    Unfinished,
}

pub(super) struct Inquiry<'a> {
    lab: Lab<'a>,
    /// The watch without the deadline.
    user: &'a dyn Watch,
    others: &'a [Board],
    /// The failure that the report shows.
    shown: Observation,
    shrinking: Shrinking,
    inspection: Inspection,
    is_cluttered: bool,
    no_mistake_fits: bool,
    overtime: Option<Overtime>,
    varying: Vec<Option<String>>,
    out_of_budget: Vec<Stage>,
    out_of_time: Vec<Stage>,
}

impl<'a> Inquiry<'a> {
    pub(super) fn new(
        lab: Lab<'a>,
        user: &'a dyn Watch,
        first: Observation,
        others: &'a [Board],
    ) -> Self {
        Self {
            lab,
            user,
            others,
            shown: first,
            shrinking: Shrinking::NotTried,
            inspection: Inspection::default(),
            is_cluttered: false,
            no_mistake_fits: false,
            overtime: None,
            varying: Vec::new(),
            out_of_budget: Vec::new(),
            out_of_time: Vec::new(),
        }
    }

    /// `None` if a new process does not fail as a warm one did.
    pub(super) fn conclude(mut self) -> Result<Option<Finding>, Error> {
        let diagnosis = self.diagnose()?;
        if !self.lab.recurs(&self.shown, self.user)? {
            return Ok(None);
        }
        self.stage(Stage::Confirm, |it| confirm(&it.lab, &it.shown))?;
        let (moves, mut answer_in_clutter) = (self.lab.moves, None);
        if let (true, Some(Failure::Answer(number))) = (self.is_cluttered, &self.shown.failure) {
            answer_in_clutter = Some(number.clone());
            // The report shows all that the program prints.
            let whole = Observation::make(
                &Anew(self.lab.subject),
                self.shown.board.clone(),
                moves,
                self.user,
            )?;
            self.shown.failure = whole.failure.or(self.shown.failure);
        }

        let solution = solution(&self.shown, moves, self.user)?;
        let Observation { board, expected, failure, cause, stderr, .. } = self.shown;
        let may_be_overflow =
            matches!(cause, Some(Cause::Process(Crash::Signal(_, Some("SIGSEGV")))));
        let small_stack =
            self.lab.subject.program().and_then(Program::small_stack).filter(|_| may_be_overflow);
        Ok(failure.map(|failure| Finding {
            board,
            moves,
            expected,
            failure,
            solution,
            cause,
            stderr,
            diagnosis,
            answer_in_clutter,
            is_cluttered: self.is_cluttered,
            shrinking: self.shrinking,
            inspection: self.inspection,
            no_mistake_fits: self.no_mistake_fits,
            overtime: self.overtime,
            varying: self.varying,
            small_stack,
            out_of_budget: self.out_of_budget,
            out_of_time: self.out_of_time,
        }))
    }

    fn diagnose(&mut self) -> Result<Diagnosis, Error> {
        if self.shown.failure == Some(Failure::Time)
            && let Ended::Done(overtime) =
                self.stage(Stage::Overtime, |it| overtime::measure(&it.lab, &it.shown))?
        {
            self.overtime = overtime;
        }
        // Shrinking a slow or greedy run would only find the edge of the limit.
        if !matches!(self.shown.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError) {
            return Ok(
                match self.stage(Stage::Habits, |it| habit::find(&mut it.lab, &it.shown))? {
                    Ended::Done(habit) => {
                        habit.map_or(Diagnosis::Clues(Vec::new()), Diagnosis::Habit)
                    }
                    Ended::Unfinished => Diagnosis::Unknown,
                },
            );
        }
        if self.is_unstable(REPEATS / 2)? || self.shrinks_to_an_unstable_board()? {
            self.look_inside_while(|_| Ok(()))?;
            let texts = self.varying.iter().map(|it| it.as_deref().unwrap_or("a crash").into());
            return Ok(Diagnosis::Unstable(texts.collect()));
        }

        let habit = self.stage(Stage::Habits, |it| habit::find(&mut it.lab, &it.shown))?;
        if let Ended::Done(Some(habit)) = habit {
            let hides_logic =
                matches!(habit, Habit::ExtraOutput | Habit::NotOneNumber) && !self.is_cluttered;
            if hides_logic
                && let Ended::Done(true) = self.stage(Stage::Survey, Self::see_through_clutter)?
            {
                return self.diagnose();
            }
            return Ok(Diagnosis::Habit(habit));
        }

        let cases = self.unseen_cases(2 * CASES_FOR_A_NAME).into_iter().step_by(2).collect();
        let name = |it: &mut Self| {
            it.stage(Stage::Name, |it| diagnose::name(&mut it.lab, &it.shown, cases))
        };
        match self.look_inside_while(name)? {
            Ended::Done(Naming::Named(found)) => return Ok(Diagnosis::Mistake(found)),
            Ended::Done(Naming::NoneFits) => self.no_mistake_fits = true,
            Ended::Done(Naming::Undecided) | Ended::Unfinished => {}
        }
        // A guess from the answers adds nothing to what was seen.
        if !self.inspection.evidence.is_empty() {
            return Ok(Diagnosis::Clues(Vec::new()));
        }
        let gather = |it: &mut Self| {
            it.survey(RUNS_BEFORE_CLUES)?;
            clues::gather(&mut it.lab, &it.shown)
        };
        Ok(match self.stage(Stage::Clues, gather)? {
            Ended::Done(clues) => Diagnosis::Clues(clues),
            Ended::Unfinished => Diagnosis::Unknown,
        })
    }

    fn stage<T>(
        &mut self,
        stage: Stage,
        work: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<Ended<T>, Error> {
        self.user.begin(Task::Explain(stage));
        self.lab.budget = Budget::for_a_stage();
        // Confirming a small board is over at once, so that is tried even past the deadline.
        let is_late = self.lab.watch.should_stop() && stage != Stage::Confirm;
        let result = if is_late { Err(Error::Stopped.into()) } else { work(self) };
        self.end(stage, result)
    }

    fn end<T>(&mut self, stage: Stage, result: Result<T, Halt>) -> Result<Ended<T>, Error> {
        let unfinished = match result {
            Ok(result) => return Ok(Ended::Done(result)),
            Err(Halt::OutOfBudget) => &mut self.out_of_budget,
            Err(Halt::Error(Error::Stopped)) if !self.user.should_stop() => &mut self.out_of_time,
            Err(Halt::Error(error)) => return Err(error),
        };
        if !unfinished.contains(&stage) {
            unfinished.push(stage);
        }
        Ok(Ended::Unfinished)
    }

    fn is_unstable(&mut self, runs: usize) -> Result<bool, Error> {
        if let Ended::Done(results) =
            self.stage(Stage::Repeat, |it| Ok(it.lab.repeat(&it.shown, runs)?))?
            && results.len() > 1
        {
            self.varying = results;
        }
        Ok(!self.varying.is_empty())
    }

    fn shrinks_to_an_unstable_board(&mut self) -> Result<bool, Error> {
        self.stage(Stage::Survey, |it| it.survey(RUNS_BEFORE_SHRINKING))?;
        self.stage(Stage::Shrink, |it| {
            it.shrinking = Shrinking::CutShort;
            shrink::shrink(&mut it.lab, &mut it.shown)?;
            it.shrinking = Shrinking::Done;
            Ok(())
        })?;
        self.is_unstable(REPEATS)
    }

    /// Gathers more failures.
    fn survey(&mut self, runs: usize) -> Result<(), Halt> {
        for batch in self.unseen_cases(runs).chunks(16) {
            if self.lab.failures().count() < FAILURES_TO_GATHER {
                self.lab.try_all(batch)?;
            }
        }
        Ok(())
    }

    fn unseen_cases(&self, most: usize) -> Vec<Board> {
        let is_affordable = |it: &Board| self.lab.moves <= Moves::EASY || it.side() <= SMALL_SIDE;
        let unseen = self.others.iter().filter(|it| is_affordable(it) && !self.lab.has_seen(it));
        unseen.take(most).cloned().collect()
    }

    /// Whether the program fails even if only one number of its output counts. If so, that failure
    /// is shown from now on.
    fn see_through_clutter(&mut self) -> Result<bool, Halt> {
        let place = habit::place_of_answer(&mut self.lab, &[])?.unwrap_or(Place::FromEnd(0));
        self.lab.read_only(place);
        let small = self.others.iter().filter(|board| board.side() <= SMALL_SIDE).cloned();
        let fails =
            |seen: &Observation| seen.has_wrong_number() || seen.verdict() == Verdict::RuntimeError;
        let mut tried = self.lab.try_until(small.collect(), fails)?;
        if let Some(failed) = tried.pop_if(|seen| fails(seen)) {
            (self.shown, self.shrinking, self.is_cluttered) = (failed, Shrinking::NotTried, true);
        }
        Ok(self.is_cluttered)
    }

    /// Much of a look inside needs only one core, so `other` work goes on beside it.
    fn look_inside_while<T: Send>(
        &mut self,
        other: impl FnOnce(&mut Self) -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        self.user.begin(Task::Explain(Stage::Inspect));
        let Lab { subject, moves, watch, .. } = self.lab;
        let shown = self.shown.clone();
        let (result, inspected) =
            rayon::join(|| other(self), || look_inside(subject, &shown, moves, watch));
        if let Ended::Done(inspection) = self.end(Stage::Inspect, inspected.map_err(Halt::from))? {
            self.inspection = inspection;
        }
        result
    }
}

fn look_inside(
    subject: &dyn Answers,
    shown: &Observation,
    moves: Moves,
    watch: &dyn Watch,
) -> Result<Inspection, Error> {
    let Some(program) = subject.program() else { return Ok(Inspection::default()) };
    if watch.should_stop() {
        return Err(Error::Stopped);
    }
    let way = solution(shown, moves, watch)?;
    Ok(inspect(program, &shown.board, moves, &way, &|| watch.should_stop())?)
}

fn confirm(lab: &Lab<'_>, seen: &Observation) -> Result<(), Halt> {
    let second =
        Budget::for_a_board().search(&Exhaustive(Rule), &seen.board, lab.moves, lab.watch)?;
    if second.tile != seen.expected {
        return Err(Error::SolversDisagree(seen.board.clone()).into());
    }
    Ok(())
}
