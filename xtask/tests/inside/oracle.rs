//! Asks a test program for its own moves, and holds each claim against them.
//!
//! An oracle is a copy of the program with a few edits. It shares nothing with the judge's probes.

use std::{collections::BTreeMap, ops::RangeInclusive, time::Duration};

use judge2048_engine::{Board, Direction};
use judge2048_host::{Batch, Ending, Program, Request, Run};
use judge2048_runner::LocalProgram;
use judge2048_trace::{Evidence, EvidenceKind, Rows, Sound};
use serde::Deserialize;

use crate::corpus::{Corpus, Edit, Examined, Fault, Result, edited};

/// The first number of an oracle's input is an index into this for one move, or this length for all.
const DIRECTIONS: [Direction; 4] =
    [Direction::Left, Direction::Right, Direction::Up, Direction::Down];
/// The judge shows some faults on a part of this board, and not on the one that fails.
const BUSY: [[u64; 5]; 5] =
    [[2, 0, 2, 4, 0], [4, 2, 2, 2, 2], [0, 2, 128, 0, 128], [4, 2, 0, 4, 2], [8, 4, 128, 4, 4]];

#[derive(Deserialize)]
pub(crate) struct Recipe {
    program: String,
    edits: Vec<Edit>,
    /// For a direction's letter, the texts that start and end the code which only it runs.
    #[serde(default)]
    only: BTreeMap<char, [String; 2]>,
}

/// A move that the program made in its search.
struct Logged {
    depth: usize,
    before: Rows,
    after: Rows,
}

struct Oracle<'a> {
    fault: &'a Fault,
    recipe: &'a Recipe,
    source: String,
    program: LocalProgram,
    copy: LocalProgram,
    board: &'a Board,
}

/// Each claim that is untrue.
pub(crate) fn untrue_claims(
    corpus: &Corpus,
    fault: &Fault,
    examined: &Examined,
) -> Result<Vec<String>> {
    let recipe =
        corpus.oracles.iter().find(|recipe| recipe.program == fault.program).ok_or("no oracle")?;
    let source = corpus.source(&fault.program, Some(fault))?;
    let copy = edited(source.clone(), fault.oracle.as_ref().unwrap_or(&recipe.edits))?;
    let oracle = Oracle {
        program: corpus.build(&fault.program, &source)?,
        copy: corpus.build(&fault.program, &copy)?,
        board: &examined.board,
        fault,
        recipe,
        source,
    };
    let mut untrue = Vec::new();
    for evidence in &examined.inspection.evidence {
        if !oracle.confirms(evidence)? {
            untrue.push(format!("{evidence:?}"));
        }
    }
    let is_in_move =
        |kind: &String| ["wrong-move", "extra-output", "bad-access", "crash"].contains(&&**kind);
    let is_sound = match examined.inspection.sound {
        Some(Sound::Moves(_)) => !fault.has("wrong-move"),
        Some(Sound::Search(_)) => fault.kinds.iter().all(is_in_move),
        None => true,
    };
    if !is_sound {
        untrue.push(format!("{:?}", examined.inspection.sound));
    }
    Ok(untrue)
}

impl Oracle<'_> {
    fn confirms(&self, Evidence { kind, pointers }: &Evidence) -> Result<bool> {
        let input = rows(self.board);
        Ok(match kind {
            EvidenceKind::WrongMove { direction, before, expected, actual, is_first_move } => {
                let is_foreign = |line| {
                    let others = DIRECTIONS.iter().filter(|&other| other != direction);
                    others.filter_map(|&other| self.own_lines(other)).any(|own| own.contains(&line))
                };
                *expected == rows(&board(before)?.after(*direction))
                    && expected != actual
                    && !pointers.iter().any(|pointer| is_foreign(pointer.line))
                    && self.makes(&[*direction], before, actual, *is_first_move)?
            }
            EvidenceKind::NoLegalMove { before, actual, is_first_move } => {
                let start = board(before)?;
                DIRECTIONS.iter().all(|&direction| rows(&start.after(direction)) != *actual)
                    && self.makes(&DIRECTIONS, before, actual, *is_first_move)?
            }
            EvidenceKind::WrongStart { expected, actual, .. } => {
                let logs = self.logs()?;
                !is_alike(expected, actual)
                    && logs.iter().any(|(input, log)| starts_wrongly(input, log, expected, actual))
            }
            EvidenceKind::NeverTried { sequence, board: missing } => {
                let log = self.log(self.board)?;
                *missing == rows(&self.board.after_all(sequence))
                    && log.iter().all(|made| is_legal(made) && made.after != *missing)
            }
            EvidenceKind::TooFar { sequence, board: reached } => {
                let limit = self.fault.moves().get();
                let is_too_far =
                    |made: &Logged| made.depth > limit && is_alike(&made.after, reached);
                *reached == rows(&self.board.after_all(sequence))
                    && sequence.len() > limit
                    && self.log(self.board)?.iter().any(is_too_far)
            }
            EvidenceKind::WrongResult { board: held } => {
                let log = self.log(self.board)?;
                let is_misread = log.first().is_some_and(|first| !is_alike(&first.before, &input));
                !is_misread
                    && (*held == input || log.iter().any(|made| is_alike(&made.after, held)))
            }
            EvidenceKind::InputIgnored { board: held } => {
                let first = self.log(self.board)?.into_iter().next().map(|first| first.before);
                let is_input = first.as_ref().is_some_and(|first| is_alike(first, &input));
                !is_input
                    && held
                        .as_ref()
                        .is_none_or(|held| first.is_some_and(|first| is_alike(&first, held)))
            }
            EvidenceKind::ExtraOutput => {
                let lines = Vec::from_iter(self.source.lines());
                let prints = |line: usize| {
                    ["print", "cout", "log", "write", "put"]
                        .iter()
                        .any(|word| lines[line - 1].contains(word))
                };
                self.fault.has("extra-output")
                    && pointers.iter().all(|pointer| prints(pointer.line))
            }
            EvidenceKind::BadAccess { .. } => self.fault.has("bad-access"),
            EvidenceKind::Crash { .. } => {
                let run = run(&self.program, self.board.to_string())?;
                matches!(run.ending, Ending::Crash(_)) || run.stderr.contains("Exception")
            }
        })
    }

    /// Whether a move in one of these directions makes `actual`: by itself, or else only in a search.
    fn makes(
        &self,
        directions: &[Direction],
        before: &Rows,
        actual: &Rows,
        is_first_move: bool,
    ) -> Result<bool> {
        let mut makes_it_alone = false;
        for (number, _) in DIRECTIONS.iter().enumerate().filter(|(_, own)| directions.contains(own))
        {
            let output = run(&self.copy, format!("{number}\n{}", board(before)?))?.stdout;
            makes_it_alone |= numbers_after("board", &output).next() == Some(actual.concat());
        }
        if is_first_move || makes_it_alone {
            return Ok(is_first_move && makes_it_alone);
        }
        let is_it = |made: &Logged| is_alike(&made.before, before) && is_alike(&made.after, actual);
        Ok(self.logs()?.iter().any(|(_, log)| log.iter().any(is_it)))
    }

    /// On the failing board, and on the judge's own.
    fn logs(&self) -> Result<Vec<(Rows, Vec<Logged>)>> {
        let mut logs = vec![(rows(self.board), self.log(self.board)?)];
        for side in [3, 5] {
            let busy =
                Board::from_rows(&Vec::from_iter(BUSY[..side].iter().map(|row| &row[..side])))?;
            logs.push((rows(&busy), self.log(&busy)?));
        }
        Ok(logs)
    }

    fn log(&self, input: &Board) -> Result<Vec<Logged>> {
        let output = run(&self.copy, format!("{}\n{input}", DIRECTIONS.len()))?.stdout;
        let mut log = Vec::new();
        for numbers in numbers_after("move", &output).filter(|numbers| numbers.len() > 3) {
            let (before, after) = numbers[2..].split_at(numbers.len() / 2 - 1);
            let square = |cells: &[i64]| cells.chunks(cells.len().isqrt()).map(Vec::from).collect();
            log.push(Logged {
                depth: numbers[0].try_into()?,
                before: square(before),
                after: square(after),
            });
        }
        Ok(log)
    }

    fn own_lines(&self, direction: Direction) -> Option<RangeInclusive<usize>> {
        let [first, last] = self.recipe.only.get(&direction.letter())?;
        let start = self.source.find(first)?;
        let end = start + self.source[start..].find(last)? + last.len();
        let line = |offset: usize| self.source[..offset].matches('\n').count() + 1;
        Some(line(start)..=line(end))
    }
}

/// A move's place calls for the result of a move one level up, or for the input.
fn starts_wrongly(input: &Rows, log: &[Logged], expected: &Rows, actual: &Rows) -> bool {
    let mut latest = BTreeMap::from([(0, input)]);
    log.iter().any(|made| {
        let called_for = latest.get(&made.depth.saturating_sub(1)).copied();
        latest.insert(made.depth, &made.after);
        is_alike(&made.before, actual) && called_for.is_some_and(|board| is_alike(board, expected))
    })
}

fn is_legal(made: &Logged) -> bool {
    let is_result = |start: Board| {
        DIRECTIONS.iter().any(|&direction| is_alike(&rows(&start.after(direction)), &made.after))
    };
    board(&made.before).is_ok_and(is_result)
}

/// A program may hold its board turned.
fn is_alike(one: &Rows, other: &Rows) -> bool {
    let turned = board(one).map(|board| board.orientations().map(|turned| rows(&turned)));
    one == other || turned.is_ok_and(|turned| turned.contains(other))
}

fn numbers_after<'a>(word: &'a str, output: &'a str) -> impl Iterator<Item = Vec<i64>> + 'a {
    let rests = output.lines().filter_map(move |line| line.strip_prefix(word));
    rests.map(|rest| rest.split_whitespace().flat_map(str::parse).collect())
}

fn run(program: &LocalProgram, input: String) -> Result<Run> {
    let requests = [Request::new(input)];
    let time_limit = Some(Duration::from_secs(60));
    Ok(program.run(&Batch { time_limit, ..Batch::new(&requests, &|| false) })?.remove(0))
}

pub(crate) fn rows(board: &Board) -> Rows {
    let signed = |row: Vec<u64>| row.into_iter().map(u64::cast_signed).collect();
    board.to_rows().into_iter().map(signed).collect()
}

fn board(rows: &Rows) -> Result<Board> {
    let unsigned = |row: &Vec<i64>| Vec::from_iter(row.iter().map(|cell| cell.cast_unsigned()));
    Ok(Board::from_rows(&Vec::from_iter(rows.iter().map(unsigned)))?)
}
