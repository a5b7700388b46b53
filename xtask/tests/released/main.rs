//! Code written against the released libraries. It names each item with its type, so it compiles
//! only while all of them are kept. Add to it at a release, and change nothing.
#![allow(dead_code, reason = "compiling is the test")]

use std::{error::Error as StdError, fmt::Display, io, num::NonZeroUsize, path::*, time::Duration};

use judge2048_casefile::*;
use judge2048_engine::*;
use judge2048_judge::*;
use judge2048_mistakes::*;
use judge2048_runner::{self as runner, Builder, End, Language, Languages, Program, Run};
use judge2048_vector::Vector;

/// Each line gives a type, and expressions that must have it.
macro_rules! types {
    ($($type:ty = $($value:expr),+;)+) => { $($(let _: $type = $value;)+)+ };
}

fn engine(board: Board, tile: Tile, limits: Limits, end: Outcome, now: Progress, bad: ParseError) {
    let go_on = |_: Progress| limits.report(0, 0);
    types! {
        Result<Board, BoardError> = Board::empty(Board::MAX_SIDE), Board::from_rows(&[[2]]);
        Result<Board, ParseError> = "".parse(), Board::parse_played("");
        Board = board.rebuilt(|r, c| board[(r, c)]), board.after_all(&Direction::ALL);
        Board = board.after(Direction::Up), Rule.slide(&board, Direction::Left);
        Option<Tile> = board.tiles().next(), Tile::new(2), Tile::from_exponent(tile.exponent());
        u64 = board.largest_tile(), board.upper_bound(Moves::EASY), Board::MAX_TILE;
        u64 = tile.doubled().value(), end.tile, end.moves_made, now.tile, now.moves_made;
        usize = board.side(), Moves::HARD.get(), bad.line;
        bool = board.fits_problem(), end.finished;
        (Vec<Vec<u64>>, Vec<Direction>, BoardError) = (board.to_rows(), end.sequence, bad.cause);
        Result<Moves, MovesError> = Moves::new(1), "".parse();
        (Option<Moves>, char) = (Moves::MAX.from_zero().next_back(), Direction::Right.letter());
        Result<Vec<Direction>, SequenceError> = Direction::parse_sequence("");
        Limits = Limits::new(limits.moves()), limits.with_moves(Moves::MAX);
        Limits = limits.with_threads(NonZeroUsize::MIN), limits.with_watcher(&go_on);
        (NonZeroUsize, Outcome) = (limits.threads(), Outcome::at_start(&board));
        &dyn Solver = &Vector::new(), &Exhaustive(judge2048_cursor_merge::CursorMerge);
        &dyn Solver = &Exhaustive(judge2048_visited_flag::VisitedFlag);
        &dyn Solver = &Exhaustive(judge2048_rotate_left::RotateLeft);
        &'static str = Vector::levels()[0].level();
    }
}

fn mistakes(mistake: &'static Mistake, flavour: Flavour, board: Board, limits: Limits) {
    types! {
        Option<&'static Mistake> = Mistake::all().first(), Mistake::by_id("");
        &'static str = mistake.id, mistake.effect, mistake.cause, flavour.mistake().fix;
        (Vec<Flavour>, &dyn Solver) = (mistake.flavours(), &mistake.typical());
        (Vec<Direction>, Vec<Board>) = (flavour.directions(), flavour.trace(&board, &limits, &[]));
    }
}

fn casefile(path: &Path, input: Input, case: Case, found: Found, new: NewCase, stored: Stored) {
    let (Expected::Answer { moves: _, tile: _ } | Expected::Play { sequence: _, after: _ }) =
        case.expected;
    let (Imported::Board(_) | Imported::Faulty(_) | Imported::Nothing(_)) =
        Imported::from_input(&input)[0];
    let mut set = CaseSet::default();
    set.add_path(path, "");
    set.add_input(&Input::from_bytes("", b""), "");
    types! {
        Result<Input, Fault> = Input::open(path), Input::read("", io::empty());
        Result<Vec<Case>, Vec<Fault>> = set.finish();
        Result<Board, Fault> = read_board(&input);
        Vec<Result<Found, Fault>> = read_notes(&input);
        Result<Vec<PathBuf>, Fault> = files_in(path);
        Result<Vec<Imported>, Fault> = import(&[path.into()]);
        Result<Vec<Stored>, Vec<Fault>> = store(path, &[]), preview(path, &[]);
        Result<(), Vec<Fault>> = export(path, &[&case], Existing::Refuse);
        (Option<Moves>, Option<(Moves, u64)>) = (case.moves(), case.answer());
        String = case.id, case.name, stored.name;
        Option<String> = case.note, found.name, new.name, new.note;
        (Board, PathBuf) = (case.board, case.file), (found.board, found.file);
        (usize, usize, Vec<u64>, bool) = (case.line, found.line, found.stated, stored.is_new);
        (NewCase, Existing) = (NewCase::new(new.board, new.expected), Existing::Replace);
    }
}

fn runner(path: &Path, builder: Builder, all: Languages, program: Program, run: Run) {
    use runner::Error::*;
    let (End::Success | End::Crash(_) | End::Time | End::Waiting | End::Memory | End::Flood) =
        run.end;
    let (language, text) = (Language::default(), String::new);
    let stop: runner::ShouldStop = &|| false;
    types! {
        Result<Program, runner::Error> = builder.build(path, stop), Program::from_command("");
        Result<Languages, runner::Error> = Languages::load(Some(path));
        Result<Run, runner::Error> = program.run(b"", stop);
        Option<(&str, &Language)> = all.iter().next();
        (bool, Builder) = (builder.recognises(path), Builder::new(all, path.into()));
        Program = Program::from_words("", [""]).with_limits(Some(run.time), Some(1u32));
        &[String] = language.extensions(), program.warnings();
        &str = language.tool(), language.build(), language.run();
        runner::Limits = language.limits(), program.limits();
        (Duration, u32) = (program.limits().time, program.limits().megabytes);
        (Option<(usize, &str)>, Option<u64>) = (program.local_file_line(), run.memory);
        End = End::Crash(run.stdout), End::Crash(run.stderr);
        runner::Error = Compile(text()), UnknownKind { extensions: text() }, Command(text());
        runner::Error = Toolchain { tool: text(), problem: text(), install: text() }, Stopped;
        runner::Error = Settings { file: path.into(), message: text() };
        runner::Error = Io { action: text(), cause: io::Error::other("") };
    }
}

struct OwnWatch;

impl Watch for OwnWatch {
    fn should_stop(&self) -> bool {
        false
    }
    fn step(&self) {}
    fn stage(&self, _: &str) {}
}

fn judging(subject: Subject, cases: &[Case], board: &Board, program: Program, limits: Limits) {
    let (watch, moves, time) = (&Unwatched, Moves::EASY, Duration::ZERO);
    types! {
        Subject = Subject::Solver(&Exhaustive(Rule)), Subject::Program(&program);
        (Vec<&Case>, Until) = (cases_for_programs(cases, moves), Until::FirstFailure);
        Result<Vec<CaseResult>, Error> = judge(subject, &[&cases[0]], Until::End, watch);
        Result<Option<Finding>, Error> = investigate(subject, &[], &[], watch);
        Result<Stress, Error> = stress(subject, moves, 0u64, time, watch);
        Result<u64, Error> = right_answer(board, moves, watch);
        Result<u64, Error> = confirmed_answer(board, moves, watch);
        Result<Board, Error> = confirmed_play(board, &Direction::ALL);
        Result<Option<Moves>, Error> = moves_that_give(board, 2, moves, watch);
        Result<Option<Vec<Direction>>, Error> = shortest_sequence(&Vector::new(), board, 2, &limits);
        Result<Option<bool>, Error> = within(time, watch, |watch| Ok(watch.should_stop()));
        Result<Vec<Timing>, Error> = time_in_turns(&[subject], &[], moves, watch);
        Board = boards::random(0, 0, moves), boards::orientations(board)[7].clone();
        Option<Board> = boards::smaller(board).next(), boards::typical(1, 0).ok();
        (usize, usize, u64) = boards::size(board);
        &dyn StdError = &Error::Stopped, &Error::Runner(runner::Error::Stopped);
        Error = Error::PlayCaseForProgram, Error::SolversDisagree(board.clone());
    }
}

fn results(result: CaseResult, stress: Stress, found: Finding, named: Match, parting: Parting) {
    use Verdict::*;
    let (Shrinking::Done | Shrinking::CutShort | Shrinking::NotTried) = found.shrinking;
    let (Timing::Timed(_) | Timing::TooSlow | Timing::Failed(_, _, _)) = Timing::TooSlow;
    let (Accepted | WrongAnswer | TimeLimit | MemoryLimit | OutputLimit | RuntimeError
    | CompileError) = found.failure.verdict();
    let (attempt, mut samples, text): (Attempt, _, _) =
        (result.attempt, Samples::default(), String::new);
    samples.add(&Samples::default());
    types! {
        &'static str = attempt.verdict().meaning(), Habit::ExtraOutput.fix();
        Duration = attempt.time, samples.median(), samples.range().0;
        u64 = found.expected, samples.moves_made();
        usize = stress.boards, named.boards, named.wrong, parting.step;
        (&Case, Option<u64>, Option<Failure>) = (result.case, attempt.memory, attempt.failure);
        (Option<Finding>, Expected, Moves) = (stress.finding, found.expectation(), found.moves);
        &Vec<Direction> = &found.solution, &named.directions, &parting.sequence;
        Vec<Board> = parting.by_rules, parting.by_mistake;
        (&'static Mistake, &Option<Parting>) = (named.mistake, &named.parting);
        Diagnosis = found.diagnosis, Diagnosis::Mistake(named), Diagnosis::Unstable(vec![text()]);
        Diagnosis = Diagnosis::Habit(Habit::NoOutput), Diagnosis::Clues(vec![Clue::TooHigh]);
        &dyn Display = &Habit::LocalFile(Some((1, text()))), &Habit::NumberFormat, &Clue::TooLow;
        Clue = Clue::HighAndLow, Clue::FromSide(1), Clue::FromValue(1), Clue::Orientations(1);
        (Clue, Failure) = (Clue::Needs(Direction::Down), Failure::Sequence(vec![]));
        Failure = Failure::Answer(text()), Failure::Board(found.board), Failure::Time;
        Failure = Failure::Crash { cause: text(), message: text() }, Failure::Waiting;
        Failure = Failure::Memory, Failure::Flood;
    }
}
