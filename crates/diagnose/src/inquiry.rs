//! The stages of explaining a failure, in their order, and what is known when one does not finish.

use std::time::Duration;

use judge2048_attempt::{
    Attempt, Budget, Error, Event, Failure, Monitor, Question, Round, Stage, Stopwatch, Subject,
    Verdict,
};
use judge2048_engine::{Board, Exhaustive, Moves, Rule};
use judge2048_host::{Crash, Program};
use judge2048_mistakes::Flavour;
use judge2048_trace::{Evidence, Failing, compiler_warning, extra_output, inspect};

use crate::{
    agreement::agrees,
    clues,
    divergence::solution,
    finding::{Clutter, Diagnosis, Finding, IoMistake, Shrinking},
    io_mistake,
    lab::Lab,
    limits,
    naming::{self, Naming},
    output::{Place, has_wrong_number},
    search_tests,
    shrink::shrink,
};

/// The usual deadline. It is only a backstop: each stage counts its runs and moves.
pub const EXPLAIN_FOR: Duration = Duration::from_secs(60);
/// The most boards for any stage to take from the cases.
const MOST_OTHERS: usize = 400;
/// More runs of the board that is shown, to see whether the program is unstable. Half as many come
/// before shrinking.
const REPEATS: usize = 4;
const FAILURES_TO_GATHER: usize = 12;
/// A few more failures are enough for shrinking, but a pattern needs many.
const RUNS_BEFORE_SHRINKING: usize = 16;
const RUNS_BEFORE_CLUES: usize = 64;
const CASES_FOR_A_NAME: usize = 16;
/// Past this side, debug prints flood the output and ten moves use up a stage's budget.
const SMALL_SIDE: usize = 6;

/// Explains the first failure among the `known` attempts, or gives `None` if there is none.
///
/// They must be for the answer in `moves` moves, on boards within the problem's limits. `others` are
/// more such boards to look for failures on.
pub fn explain(
    subject: &Subject,
    moves: Moves,
    known: Vec<Attempt>,
    others: impl Iterator<Item = Board>,
    time: Duration,
    monitor: Monitor<'_>,
) -> Result<Option<Finding>, Error> {
    let known: Vec<Attempt> = known.into_iter().map(Attempt::answer_only).collect();
    let Some(first) = known.iter().find(|attempt| attempt.failed()).cloned() else {
        return Ok(None);
    };
    let stopwatch = Stopwatch::start(monitor.clock);
    let time_left = || time.saturating_sub(stopwatch.elapsed());
    let should_stop = || (monitor.should_stop)() || time_left().is_zero();
    let others: Vec<Board> = others.take(MOST_OTHERS).collect();
    loop {
        let mut lab = Lab::new(subject, moves, Monitor { should_stop: &should_stop, ..monitor });
        lab.record(known.clone());
        let found = Finding::unexplained(first.clone(), moves);
        let inquiry = Inquiry {
            lab,
            user: monitor,
            time_left: &time_left,
            others: &others,
            found,
            is_cluttered: false,
            extra_output: None,
        };
        match inquiry.conclude() {
            // The failure stands, since it is from a new process. Only the inquiry used warm ones.
            Err(Error::Host(judge2048_host::Error::Contradicted)) => {}
            concluded => return concluded.map(Some),
        }
    }
}

struct Inquiry<'a> {
    lab: Lab<'a>,
    /// The monitor without the deadline.
    user: Monitor<'a>,
    time_left: &'a (dyn Fn() -> Duration + Sync),
    others: &'a [Board],
    /// What is known so far.
    found: Finding,
    /// The attempt that was found has only one number of its output.
    is_cluttered: bool,
    extra_output: Option<Evidence>,
}

impl Inquiry<'_> {
    fn conclude(mut self) -> Result<Finding, Error> {
        self.found.diagnosis = self.diagnose()?;
        self.ask_compiler()?;
        self.stage(Stage::Confirm, Self::confirm_answer)?;
        let Self { lab, user, mut found, is_cluttered, extra_output, .. } = self;

        found.inspection.evidence.extend(extra_output);
        if is_cluttered && found.clutter.is_none() {
            let number = found.attempt.wrong_output().map(String::from);
            found.clutter = Some(number.map_or(Clutter::HidesCrash, Clutter::HidesAnswer));
        }
        // A report shows a plain run, with all that it prints.
        if is_cluttered || found.attempt.usage.is_none() {
            let question = Question::Board(&found.attempt.board, lab.moves);
            let plain = lab.subject.attempt(question, Round::FRESH, user)?;
            if plain.verdict() == found.attempt.verdict() {
                found.attempt = plain;
            }
        }
        if let Some(Failure::Crash(Crash::Signal(_, Some("SIGSEGV")))) = found.attempt.failure {
            found.small_stack = lab.subject.program().and_then(|program| program.small_stack());
        }
        found.solution = solution(&found.attempt, lab.moves, user)?;
        Ok(found)
    }

    fn diagnose(&mut self) -> Result<Diagnosis, Error> {
        // Shrinking a slow or greedy run would only find the edge of the limit.
        if !matches!(self.found.attempt.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError) {
            self.stage(Stage::Inspect, |inquiry| {
                limits::sanitize(&inquiry.lab, &mut inquiry.found)
            })?;
            if self.found.attempt.failure == Some(Failure::Timeout) {
                self.stage(Stage::Overtime, |inquiry| {
                    limits::measure(&inquiry.lab, &mut inquiry.found)
                })?;
            }
            return Ok(self.find_io_mistake()?.map_or(Diagnosis::Unknown, Diagnosis::Io));
        }

        let mut unstable = self.differing_results(REPEATS / 2)?;
        if unstable.is_none() {
            self.stage(Stage::Survey, |inquiry| inquiry.survey(RUNS_BEFORE_SHRINKING))?;
            self.stage(Stage::Shrink, Self::shrink)?;
            unstable = self.differing_results(REPEATS)?;
        }
        if let Some(results) = unstable {
            self.look_inside()?;
            return Ok(Diagnosis::Unstable(results));
        }

        let Some(mistake) = self.find_io_mistake()? else { return self.diagnose_logic() };
        if matches!(mistake, IoMistake::ExtraOutput | IoMistake::NotOneNumber) && !self.is_cluttered
        {
            if let Some(quiet) = self.stage(Stage::Io, Self::find_prints)?.flatten() {
                self.stage(Stage::Survey, |inquiry| inquiry.explain_without_prints(quiet))?;
                return Ok(if self.is_cluttered {
                    self.found.diagnosis.clone()
                } else {
                    Diagnosis::Io(mistake)
                });
            }
            self.stage(Stage::Survey, Self::see_through_clutter)?;
            if self.is_cluttered {
                return self.diagnose();
            }
        }
        Ok(Diagnosis::Io(mistake))
    }

    fn diagnose_logic(&mut self) -> Result<Diagnosis, Error> {
        self.look_inside()?;
        let no_mistake_fits = match self.stage(Stage::Name, Self::name)? {
            Some(Naming::Named(named, flavours)) => {
                if flavours.iter().any(|flavour| agrees(flavour, &self.found.inspection)) {
                    return Ok(Diagnosis::Mistake(named));
                }
                false
            }
            Some(Naming::NoneFits) => true,
            Some(Naming::Undecided) | None => false,
        };
        // A guess from the answers adds nothing to what was seen.
        if !self.found.inspection.evidence.is_empty() {
            return Ok(Diagnosis::Unknown);
        }
        let clues = self.stage(Stage::Clues, |inquiry| {
            inquiry.survey(RUNS_BEFORE_CLUES)?;
            clues::gather(&mut inquiry.lab, &inquiry.found.attempt)
        })?;
        let clues = clues.filter(|clues| !clues.is_empty());
        Ok(clues.map_or(Diagnosis::Unknown, |clues| Diagnosis::Clues { clues, no_mistake_fits }))
    }

    /// `None` if the stage did not finish. Its question then has no answer, not even "no".
    fn stage<T>(
        &mut self,
        stage: Stage,
        work: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        (self.user.tell)(Event::Explaining(stage));
        self.lab.budget = Budget::for_a_stage();
        // Confirming a small board is over at once, so that is tried even past the deadline.
        let is_late = (self.lab.monitor.should_stop)() && stage != Stage::Confirm;
        let result = if is_late { Err(Error::Stopped) } else { work(self) };
        let unfinished = match result {
            Err(Error::OutOfBudget) => &mut self.found.out_of_budget,
            Err(Error::Host(judge2048_host::Error::Unsupported(_))) => &mut self.found.unsupported,
            Err(Error::Stopped) if !(self.user.should_stop)() => &mut self.found.out_of_time,
            result => return result.map(Some),
        };
        if !unfinished.contains(&stage) {
            unfinished.push(stage);
        }
        Ok(None)
    }

    /// The compiler's word is for a failure that would otherwise have no line and no remedy.
    fn ask_compiler(&mut self) -> Result<(), Error> {
        let Finding { inspection, pace, lead, diagnosis, .. } = &self.found;
        let is_explained =
            matches!(diagnosis, Diagnosis::Io(mistake) if *mistake != IoMistake::ExitCode);
        let is_deep_and_slow =
            self.lab.moves > Moves::EASY && self.found.attempt.failure == Some(Failure::Timeout);
        let has_more =
            !inspection.evidence.is_empty() || pace.is_some() || lead.is_some() || is_deep_and_slow;
        if let (Some(program), false) = (self.lab.subject.program(), is_explained || has_more) {
            let should_stop = self.lab.monitor.should_stop;
            let warning =
                self.stage(Stage::Inspect, |_| Ok(compiler_warning(program, should_stop)?))?;
            self.found.lead = warning.flatten();
        }
        Ok(())
    }

    /// The results of some more runs on the failing board, if they are not all the same.
    fn differing_results(&mut self, runs: usize) -> Result<Option<Vec<Option<String>>>, Error> {
        let results =
            self.stage(Stage::Repeat, |inquiry| inquiry.lab.repeat(&inquiry.found.attempt, runs))?;
        Ok(results.filter(|results| results.len() > 1))
    }

    /// Gathers more failures.
    fn survey(&mut self, runs: usize) -> Result<(), Error> {
        for batch in self.unseen_cases(runs).chunks(RUNS_BEFORE_SHRINKING) {
            if self.lab.failures().count() < FAILURES_TO_GATHER {
                self.lab.try_all(batch)?;
            }
        }
        Ok(())
    }

    fn unseen_cases(&self, most: usize) -> Vec<Board> {
        let is_wanted = |board: &&Board| {
            let is_affordable = self.lab.moves <= Moves::EASY || board.side() <= SMALL_SIDE;
            is_affordable && !self.lab.has_seen(board)
        };
        self.others.iter().filter(is_wanted).take(most).cloned().collect()
    }

    fn shrink(&mut self) -> Result<(), Error> {
        self.found.shrinking = Shrinking::CutShort;
        shrink(&mut self.lab, &mut self.found.attempt)?;
        self.found.shrinking = Shrinking::Done;
        Ok(())
    }

    fn find_io_mistake(&mut self) -> Result<Option<IoMistake>, Error> {
        let find = |inquiry: &mut Self| io_mistake::find(&mut inquiry.lab, &inquiry.found.attempt);
        Ok(self.stage(Stage::Io, find)?.flatten())
    }

    /// Gives a copy of the program that prints only its answer, if one can be made.
    fn find_prints(&mut self) -> Result<Option<Box<dyn Program>>, Error> {
        let Some(program) = self.lab.subject.program() else { return Ok(None) };
        let failed = &self.found.attempt;
        let should_stop = self.lab.monitor.should_stop;
        let extra = extra_output(program, &failed.board, failed.right_answer(), should_stop)?;
        let Some(extra) = extra else { return Ok(None) };
        self.extra_output = Some(extra.evidence);
        Ok(extra.quiet)
    }

    /// If that copy fails too, its failure takes the place of the one in hand.
    fn explain_without_prints(&mut self, quiet: Box<dyn Program>) -> Result<(), Error> {
        let Lab { moves, monitor, .. } = self.lab;
        let quiet = Subject::Program(quiet.into());
        let mut lab = Lab::new(&quiet, moves, monitor);
        let Some(failed) = small_failure(&mut lab, self.others)? else { return Ok(()) };
        let others = self.others.iter().cloned();
        if let Some(found) = explain(&quiet, moves, vec![failed], others, Duration::MAX, monitor)? {
            self.found = found;
            self.is_cluttered = true;
        }
        Ok(())
    }

    /// Looks for a failure that stays if only one number of the output counts, and shows that one.
    fn see_through_clutter(&mut self) -> Result<(), Error> {
        let place = io_mistake::place_of_answer(&mut self.lab, None)?;
        self.lab.take_answer_from(place.unwrap_or(Place::FromEnd(0)));
        if let Some(failed) = small_failure(&mut self.lab, self.others)? {
            self.found.attempt = failed;
            self.found.shrinking = Shrinking::NotTried;
            self.is_cluttered = true;
        }
        Ok(())
    }

    fn name(&mut self) -> Result<Naming, Error> {
        let cases: Vec<Board> =
            self.unseen_cases(2 * CASES_FOR_A_NAME).into_iter().step_by(2).collect();
        let mut flavours = Flavour::candidates(self.lab.moves);
        // With no evidence, the report may say that no mistake gives these answers, so all are tried.
        let seen = &self.found.inspection;
        flavours.retain(|flavour| seen.evidence.is_empty() || agrees(flavour, seen));
        naming::name(&mut self.lab, flavours, &self.found.attempt, &cases)
    }

    fn look_inside(&mut self) -> Result<(), Error> {
        let Lab { subject, moves, monitor, .. } = self.lab;
        let Some(program) = subject.program() else { return Ok(()) };
        // If it does not finish, a name is all that the report can give, so time is left for that.
        let time_left = self.time_left;
        let for_naming = time_left() / 4;
        let should_stop = || (monitor.should_stop)() || time_left() <= for_naming;
        let inspection = self.stage(Stage::Inspect, |inquiry| {
            let failed = &inquiry.found.attempt;
            let way = solution(failed, moves, monitor)?;
            let others = search_tests::chosen_from(inquiry.others, moves, monitor)?;
            let failing = Failing { board: &failed.board, moves, solution: &way, others: &others };
            Ok(inspect(program, &failing, &should_stop)?)
        })?;
        self.found.inspection = inspection.unwrap_or_default();
        Ok(())
    }

    fn confirm_answer(&mut self) -> Result<(), Error> {
        let failed = &self.found.attempt;
        self.lab.budget = Budget::for_a_board();
        if self.lab.search(&Exhaustive(Rule), &failed.board)?.tile != failed.right_answer() {
            return Err(Error::SolversDisagree(failed.board.clone()));
        }
        Ok(())
    }
}

/// A wrong number or a crash, on one of the small boards.
fn small_failure(lab: &mut Lab<'_>, boards: &[Board]) -> Result<Option<Attempt>, Error> {
    let mut small = boards.to_vec();
    small.retain(|board| board.side() <= SMALL_SIDE);
    let fails =
        |attempt: &Attempt| has_wrong_number(attempt) || attempt.verdict() == Verdict::RuntimeError;
    Ok(lab.find(&small, fails)?.map(|(_, failed)| failed))
}
