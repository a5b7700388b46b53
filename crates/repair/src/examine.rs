//! Finds what is wrong with a draft, in the terms that `mend` takes.

use std::sync::Arc;

use judge2048_attempt::{Attempt, Error, Verdict, right_answer};
use judge2048_diagnose::solution;
use judge2048_engine::{Board, Direction, Moves};
use judge2048_host::{Batch, Build, BuildMode, Program, Request};
use judge2048_mend::{Change, Fault, Focus, edits_of, original_offset, overlap};
use judge2048_trace::{Evidence, EvidenceKind, Failing, Inspection, Sound, extra_output, inspect};

use crate::{runnable::Runnable, search::Search, suite::Test};

/// Few values and many gaps, so that a search meets all kinds of lines.
const MIXED_BOARD: &str =
    "2 0 2 0 4 0\n0 4 0 2 0 2\n8 0 0 4 4 0\n0 2 2 0 0 8\n4 0 4 8 0 16\n0 2 0 0 2 2";
const SMALL_MIXED_BOARD: &str = "2 0 2\n4 4 0\n0 2 8";

/// How a draft fails.
pub(crate) struct Failure {
    pub(crate) runnable: Runnable,
    pub(crate) test: Test,
    /// The build that shows the failure.
    pub(crate) mode: BuildMode,
}

/// What was seen inside it.
pub(crate) struct Sight {
    pub(crate) focus: Focus,
    pub(crate) has_right_moves: bool,
    pub(crate) has_wrong_move: bool,
    /// Lines that run in a wrong move, each with its direction.
    pub(crate) wrong_moves: Vec<(usize, Direction)>,
}

impl Sight {
    /// A fault of the search is shown only if no move was illegal.
    pub(crate) fn has_legal_moves(&self) -> bool {
        self.has_right_moves
            || matches!(
                self.focus.fault,
                Fault::Start | Fault::TooFar | Fault::NeverTried | Fault::Result
            )
    }
}

pub(crate) enum State {
    /// The compiler refuses it.
    Broken,
    Failing(Failure),
    Passing,
}

impl Search<'_> {
    /// `None` if the compiler refuses it.
    pub(crate) fn build(
        &mut self,
        draft: &[Change],
        mode: BuildMode,
    ) -> Result<Option<Arc<dyn Program>>, Error> {
        if let (Some((built, program)), BuildMode::Plain) = (&self.last_built, mode)
            && built == draft
        {
            return Ok(Some(program.clone()));
        }
        let build = Build { edits: edits_of(draft), mode, ..Build::default() };
        let program = self.program.build(&build, self.monitor.should_stop)?.ok().map(Arc::from);
        if mode == BuildMode::Plain {
            self.last_built = program.clone().map(|program| (draft.into(), program));
        }
        Ok(program)
    }

    /// A wrong move seldom changes the answer, so an edit can pass every board and leave one. This
    /// holds each move of a whole search against the rules.
    pub(crate) fn has_no_wrong_move(&mut self, draft: &[Change]) -> Result<bool, Error> {
        if self.progress.had_right_moves || draft.is_empty() {
            return Ok(true);
        }
        let text = if self.suite.moves > Moves::EASY { SMALL_MIXED_BOARD } else { MIXED_BOARD };
        let board: Board = text.parse().expect("it is a board");
        let answer = right_answer(&board, self.suite.moves, self.monitor)?;
        let sight = self.look_inside(draft, &Test { board, answer })?;
        Ok(sight.is_some_and(|sight| !sight.has_wrong_move))
    }

    /// How a draft does on the suite.
    pub(crate) fn state(&mut self, draft: &[Change]) -> Result<State, Error> {
        let modes = [BuildMode::Plain, BuildMode::Guarded];
        for mode in modes.into_iter().take(if self.needs_sanitizers { 2 } else { 1 }) {
            let Some(program) = self.build(draft, mode)? else { return Ok(State::Broken) };
            let runnable = Runnable::alone(program);
            if let Some(test) = self.suite.first_failure(&runnable, self.monitor)? {
                let mode = if mode == BuildMode::Plain { BuildMode::Unoptimised } else { mode };
                return Ok(State::Failing(Failure { runnable, test, mode }));
            }
        }
        Ok(State::Passing)
    }

    /// `None` unless it prints more than one number.
    pub(crate) fn extra_prints(
        &self,
        draft: &[Change],
        failure: &Failure,
    ) -> Result<Option<Vec<usize>>, Error> {
        let Failure { runnable: Runnable { program, .. }, test, .. } = failure;
        let requests = [Request::new(test.board.to_string())];
        let output =
            program.run(&Batch::new(&requests, self.monitor.should_stop))?.remove(0).stdout;
        if output.trim().is_empty() || output.trim().parse::<f64>().is_ok() {
            return Ok(None);
        }
        let extra = extra_output(&**program, &test.board, test.answer, self.monitor.should_stop)?;
        Ok(extra.map(|extra| {
            extra
                .evidence
                .pointers
                .iter()
                .map(|pointer| self.original_line(draft, pointer.line))
                .collect()
        }))
    }

    /// For the user's own program, the report has done that already.
    pub(crate) fn examine(&self, draft: &[Change], failure: &Failure) -> Result<Sight, Error> {
        let known = self.finding;
        if draft.is_empty() && known.clutter.is_none() && !known.inspection.evidence.is_empty() {
            return Ok(self.sight(draft, &known.inspection, known.attempt.verdict()));
        }
        self.watch(draft, &*failure.runnable.program, &failure.test)
    }

    /// `None` if the compiler refuses it.
    pub(crate) fn look_inside(
        &mut self,
        draft: &[Change],
        test: &Test,
    ) -> Result<Option<Sight>, Error> {
        let program = self.build(draft, BuildMode::Plain)?;
        program.map(|program| self.watch(draft, &*program, test)).transpose()
    }

    fn watch(&self, draft: &[Change], program: &dyn Program, test: &Test) -> Result<Sight, Error> {
        let moves = self.suite.moves;
        let requests = [Request::new(test.board.to_string())];
        let run = program.run(&Batch::new(&requests, self.monitor.should_stop))?.remove(0);
        let attempt = Attempt::of_run(test.board.clone(), moves, test.answer, &run);
        let way = solution(&attempt, moves, self.monitor)?;
        let failing = Failing { board: &test.board, moves, solution: &way, others: &[] };
        let inspection = inspect(program, &failing, self.monitor.should_stop)?;
        Ok(self.sight(draft, &inspection, attempt.verdict()))
    }

    /// Those that can come on top of the draft.
    pub(crate) fn small_changes(&self, draft: &[Change], focus: &Focus) -> Vec<Vec<Change>> {
        let mut candidates = self.code.small_changes(focus);
        candidates.retain(|candidate| !candidate.iter().any(|change| overlap(draft, change)));
        candidates
    }

    fn sight(&self, draft: &[Change], inspection: &Inspection, verdict: Verdict) -> Sight {
        let unseen = match verdict {
            Verdict::TimeLimit | Verdict::MemoryLimit => Fault::TooSlow,
            Verdict::RuntimeError => Fault::Crash,
            Verdict::OutputLimit => Fault::Output,
            Verdict::Accepted | Verdict::WrongAnswer | Verdict::CompileError => Fault::Unknown,
        };
        let faults =
            Vec::from_iter(inspection.evidence.iter().map(|evidence| fault_of(&evidence.kind)));
        let pointers = inspection.evidence.iter().flat_map(|evidence| &evidence.pointers);
        let focus = Focus {
            fault: faults.first().copied().unwrap_or(unseen),
            lines: pointers.map(|pointer| self.original_line(draft, pointer.line)).collect(),
            within: None,
            like: None,
            moves: self.suite.moves.get(),
        };
        let mut wrong_moves = Vec::new();
        for Evidence { kind, pointers } in &inspection.evidence {
            if let EvidenceKind::WrongMove { direction, .. } = *kind {
                wrong_moves.extend(
                    pointers
                        .iter()
                        .map(|pointer| (self.original_line(draft, pointer.line), direction)),
                );
            }
        }
        Sight {
            focus,
            wrong_moves,
            has_right_moves: matches!(inspection.sound, Some(Sound::Moves(_))),
            has_wrong_move: faults
                .iter()
                .any(|fault| matches!(fault, Fault::Move | Fault::LaterMove)),
        }
    }

    /// The line of the user's file that a line of the draft came from.
    pub(crate) fn original_line(&self, draft: &[Change], line: usize) -> usize {
        let end: usize = self.text_of(draft).split_inclusive('\n').take(line).map(str::len).sum();
        let offset = original_offset(end.saturating_sub(1), &edits_of(draft));
        self.source.text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
    }
}

fn fault_of(kind: &EvidenceKind) -> Fault {
    match kind {
        EvidenceKind::WrongMove { is_first_move, .. }
        | EvidenceKind::NoLegalMove { is_first_move, .. } => {
            if *is_first_move {
                Fault::Move
            } else {
                Fault::LaterMove
            }
        }
        EvidenceKind::WrongStart { .. } => Fault::Start,
        EvidenceKind::NeverTried { .. } => Fault::NeverTried,
        EvidenceKind::TooFar { .. } => Fault::TooFar,
        EvidenceKind::WrongResult { .. } => Fault::Result,
        EvidenceKind::InputIgnored { .. } => Fault::Input,
        EvidenceKind::ExtraOutput => Fault::Output,
        EvidenceKind::BadAccess { .. } => Fault::BadAccess,
        EvidenceKind::Crash { .. } => Fault::Crash,
    }
}
