//! Answers the user's requests, one after another.

use std::sync::Arc;

use judge2048_attempt::{Entrant, Error, Stage, Subject, Verdict};
use judge2048_casefile::{Case, CaseSet, Input};
use judge2048_diagnose::EXPLAIN_FOR;
use judge2048_host::{self as host, edited};
use judge2048_judge::{
    Judge, OwnGame, Plan, SubjectReport, Verdicts, hidden_wrong_moves, try_board,
};
use judge2048_repair::FIX_FOR;
use judge2048_report::{Words, browser, errors, one_line, own_game, page, say};
use judge2048_text::decode;
use judge2048_trace::Mover;

use crate::{
    bridge::{Answer, Message, Reply, Request, Submission, ask, tell},
    language::Language,
    playground::{self, typed_board, typed_moves},
    program::BrowserProgram,
    progress::{self, follow},
    speed,
};

/// The deadlines are only backstops, and this many times those of a desktop.
const PATIENCE: u32 = 4;

struct Session<'a> {
    words: &'a Words,
    cases: Vec<Case>,
    /// Later requests for the same program build and judge nothing again.
    last: Option<Known>,
}

struct Known {
    submission: Submission,
    entrant: Entrant,
    report: Option<SubjectReport>,
}

pub(crate) fn serve(words: &Words) -> ! {
    let mut session = Session { words, cases: bundled_cases(), last: None };
    let mut request = ask(&Message::Ready);
    loop {
        let answer = match request {
            Request::Judge { program } => session.judge(program),
            Request::Fix { program } => session.fix(program),
            Request::Try { program, board } => session.try_on(program, &board),
            Request::Step { program, board, moves } => match session.step(program, &board, moves) {
                Ok(next) => {
                    request = next;
                    continue;
                }
                Err(reply) => Err(reply),
            },
            Request::Play { board, moves } => playground::play(words, &board, &moves),
            Request::Solve { board, limit } => {
                playground::best_sequence(words, &board, limit.into())
            }
            Request::Random { seed } => Ok(playground::random_board(seed)),
            Request::Open { name, bytes } => open(words, &name, &bytes),
        };
        request = reply(answer);
    }
}

/// Gives the next request.
fn reply((Ok(reply) | Err(reply)): Answer) -> Request {
    tell(&Message::Reply(&reply));
    ask(&Message::Ready)
}

impl Session<'_> {
    fn judge(&mut self, submission: Submission) -> Answer {
        let Self { words, cases, last } = self;
        let known = known(words, last, submission);
        let judge = Judge::new(cases, plan(&known.submission));
        let judged = follow(words, |monitor| judge.judge(&known.entrant, monitor));
        let report = judged.map_err(|error| failure(words, error))?;
        let report = report.map_err(|not_judged| failure(words, not_judged.error.into()))?;

        let notes = Vec::from_iter(caveat(words, known, &report));
        let verdicts = Verdicts::from_iter([Ok(report.clone())]);
        let report = known.report.insert(report);
        Ok(Reply {
            marks: browser::marked_lines(words, report),
            may_be_mended: report.may_be_mended(),
            ..Reply::of_html(page::verdicts(words, &verdicts, &[], &notes, ""))?
        })
    }

    fn fix(&mut self, submission: Submission) -> Answer {
        if known(self.words, &mut self.last, submission.clone()).report.is_none() {
            self.judge(submission.clone())?;
        }
        let Self { words, cases, last } = self;
        let Known { entrant, report, .. } = known(words, last, submission.clone());
        let subject =
            entrant.subject.as_ref().map_err(|error| failure(words, error.clone().into()))?;
        let report = report.as_mut().expect("it was judged above");

        let judge = Judge::new(cases, plan(&submission));
        let found =
            follow(words, |monitor| judge.fix(subject, report, PATIENCE * FIX_FOR, monitor));
        report.fix = found.map_err(|error| failure(words, error))?;
        let Some(fix) = &report.fix else { return Err(Reply::of_error(say!(words, "fix.right"))) };
        let text = fix.is_proven().then(|| edited(&submission.text, &fix.edits));
        Ok(Reply { text, ..Reply::of_html(browser::fix(words, report))? })
    }

    fn try_on(&mut self, submission: Submission, board: &str) -> Answer {
        let Self { words, cases, last } = self;
        let board = typed_board(words, board)?;
        let plan = plan(&submission);
        let Known { entrant, .. } = known(words, last, submission);
        let tried = follow(words, |monitor| {
            let tryout = try_board(entrant, &board, cases, plan, monitor)?;
            let tryout = tryout.map_err(|not_judged| not_judged.error)?;
            let mut hidden = Vec::new();
            if let (Ok(Subject::Program(program)), Some(ran)) = (&entrant.subject, &tryout.ran)
                && !ran.attempt.failed()
            {
                hidden = hidden_wrong_moves(&**program, &board, plan, monitor)?;
            }
            Ok((tryout, hidden))
        });
        let (tryout, hidden) = tried.map_err(|error| failure(words, error))?;
        let marks = browser::marked_lines(words, &tryout.report);
        Ok(Reply { marks, ..Reply::of_html(browser::tryout(words, &tryout, &hidden))? })
    }

    /// Finding a program's moves takes long, so this also answers the further steps of the same game.
    /// It gives the first request that is none of those.
    fn step(
        &mut self,
        submission: Submission,
        board: &str,
        mut moves: String,
    ) -> Result<Request, Reply> {
        let words = self.words;
        let start = typed_board(words, board)?;
        let Known { entrant, .. } = known(words, &mut self.last, submission.clone());
        let subject =
            entrant.subject.as_ref().map_err(|error| failure(words, error.clone().into()))?;
        let program = subject.program().expect("a source is no solver");

        progress::begin_stage(words, Stage::Inspect);
        let mut game =
            OwnGame { source: program.source().cloned(), start: start.clone(), steps: Vec::new() };
        let play = |mover: &Mover<'_>| {
            loop {
                match reply(own_moves(words, &mut game, mover, &moves)) {
                    Request::Step { program, board: same, moves: next }
                        if program == submission && same == board =>
                    {
                        moves = next;
                    }
                    other => return other,
                }
            }
        };
        Mover::of(program, &start, &|| false, play).map_err(|error| failure(words, error.into()))
    }
}

/// Brings the game to these moves, and makes only those that are new.
fn own_moves(words: &Words, game: &mut OwnGame, mover: &Mover<'_>, moves: &str) -> Answer {
    let moves = typed_moves(words, moves)?;
    let kept = game.moves().iter().zip(&moves).take_while(|(old, new)| old == new).count();
    game.steps.truncate(kept);
    for &direction in &moves[kept..] {
        game.push(direction, mover).map_err(|error| failure(words, error.into()))?;
    }
    Reply::of_html(own_game::page(words, game, "", ""))
}

/// Builds the submission, unless that was the last one to be built.
fn known<'a>(words: &Words, last: &'a mut Option<Known>, submission: Submission) -> &'a mut Known {
    last.take_if(|known| known.submission != submission || known.entrant.subject.is_err());
    last.get_or_insert_with(|| {
        let Submission { language, text, .. } = &submission;
        let name = language.file_name();
        progress::begin(&say!(words, "web-work.measuring"));
        let built = speed::slowdown(*language).and_then(|slowdown| {
            progress::begin(&say!(words, "progress.building", name, left = 0));
            BrowserProgram::of_user(*language, text, slowdown)
        });
        let subject = built.map(|program| Subject::Program(Arc::new(program.foreseeing_checks())));
        let entrant = Entrant { name: name.into(), command: String::new(), subject };
        Known { submission, entrant, report: None }
    })
}

fn plan(submission: &Submission) -> Plan {
    let usual = Plan::new(submission.limit.into());
    Plan { explain_for: PATIENCE * EXPLAIN_FOR, tries_seeded_boards: true, ..usual }
}

/// How this verdict may differ from the command line's.
fn caveat(words: &Words, known: &Known, report: &SubjectReport) -> Option<String> {
    let language = known.submission.language;
    if report.verdict() == Verdict::CompileError {
        return (language != Language::Python).then(|| say!(words, "web-judge.clang"));
    }
    let seconds = known.entrant.subject.as_ref().ok()?.program()?.time_limit().as_secs_f64();
    let factor = seconds / language.built_in().settings.time_limit;
    Some(say!(
        words,
        "web-judge.limit",
        factor = format!("{factor:.1}"),
        seconds = format!("{seconds:.1}")
    ))
}

fn failure(words: &Words, error: Error) -> Reply {
    let needs_command = matches!(error, Error::Host(host::Error::Unsupported(_)));
    Reply { needs_command, ..Reply::of_error(errors::of_judge(words, &error).join("\n")) }
}

fn open(words: &Words, name: &str, bytes: &[u8]) -> Answer {
    let (text, _) = decode(bytes);
    let language = Language::of_file(name);
    if text.contains('\0') {
        return Err(Reply::of_error(say!(words, "web-editor.no-source", name = one_line(name))));
    }
    Ok(Reply { text: Some(text), language, ..Reply::default() })
}

fn bundled_cases() -> Vec<Case> {
    let mut set = CaseSet::default();
    for (name, bytes) in judge2048_cases::FILES {
        set.add_input(&Input::from_bytes(name, bytes), "");
    }
    set.finish().expect("the tests read the bundled cases")
}
