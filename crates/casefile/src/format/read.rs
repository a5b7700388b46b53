//! Reads the cases in a case file.

use judge2048_engine::{Board, Direction, Moves};
use serde::Deserialize;
use toml::{Spanned, de::DeTable};

use super::{
    parts::{Part, Parts},
    schema::{RawBoard, RawCase, RawFile, VERSION},
    toml_error,
};
use crate::{
    case::{Case, Expected},
    error::{Error, ErrorKind, LineError},
    input::Input,
    typed::{
        draft::{Purpose, parse_lines},
        notes::read_notes,
        single::one_board,
    },
};

/// Whether a text holds boards, and nothing of a case file.
pub fn is_bare_board(input: &Input) -> bool {
    let has_key = |line: &str| {
        let line = line.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '#');
        ["case", "name", "version"].iter().any(|key| line.starts_with(key))
    };
    !input.text.lines().any(has_key) && read_notes(input).iter().any(Result::is_ok)
}

/// A case in its file.
pub(crate) struct Entry {
    pub(crate) case: Case,
    pub(crate) name_line: usize,
}

/// A case file's text, with a quick way between an offset and its line.
pub(crate) struct CaseFile<'a> {
    input: &'a Input,
    /// A file may have millions of lines, and `u32` takes half the memory of `usize`.
    line_starts: Vec<u32>,
    id_prefix: String,
}

impl<'a> CaseFile<'a> {
    pub(crate) fn new(input: &'a Input, id_prefix: &str) -> Self {
        let mut line_starts = vec![0];
        for (offset, _) in input.text.match_indices('\n') {
            line_starts.push(offset as u32 + 1);
        }
        let stem = input.name.file_stem().unwrap_or_default().display();
        Self { input, line_starts, id_prefix: format!("{id_prefix}{stem}/") }
    }

    /// Each case, or what is wrong with it.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Result<Entry, LineError>> {
        Parts::new(&self.input.text).flat_map(|part| PartReader { file: self, part }.entries())
    }

    pub(crate) fn locate(&self, error: LineError) -> Error {
        if error.kind == ErrorKind::BareBoard {
            return Error::new(&self.input.name, error.kind);
        }
        let start = self.line_starts[error.line - 1] as usize;
        let line_text = self.input.text[start..].lines().next().unwrap_or_default();
        error.in_file(&self.input.name, line_text)
    }

    fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start as usize <= offset)
    }
}

struct PartReader<'a> {
    file: &'a CaseFile<'a>,
    part: Part,
}

impl PartReader<'_> {
    fn entries(&self) -> Vec<Result<Entry, LineError>> {
        match self.parse() {
            Ok(raw) => raw.case.into_iter().map(|case| self.entry(case)).collect(),
            Err(mut error) => {
                if is_bare_board(self.file.input) {
                    error.kind = ErrorKind::BareBoard;
                }
                vec![Err(error)]
            }
        }
    }

    fn parse(&self) -> Result<RawFile, LineError> {
        if let Some((offset, kind)) = &self.part.error {
            return Err(LineError::new(self.file.line_at(*offset), kind.clone()));
        }
        let from_toml = |error: toml::de::Error| {
            let offset = error.span().map_or(0, |span| span.start);
            LineError::new(self.line_at(offset), toml_error::classify(error.message()))
        };
        let table = DeTable::parse(&self.part.text).map_err(from_toml)?;

        // The version comes first: a later format may have keys that this one does not know.
        if let Some(version) = table.get_ref().get("version") {
            let integer = version.get_ref().as_integer();
            let number = integer.map(|digits| i64::from_str_radix(digits.as_str(), digits.radix()));
            if number != Some(Ok(VERSION)) {
                let written = self.part.text[version.span()].into();
                let kind = match number {
                    Some(_) => ErrorKind::Version(written),
                    None => ErrorKind::VersionForm(written),
                };
                return Err(self.error_at(version, kind));
            }
        }
        RawFile::deserialize(toml::de::Deserializer::from(table)).map_err(from_toml)
    }

    fn entry(&self, raw: Spanned<RawCase>) -> Result<Entry, LineError> {
        let line = self.line_of(&raw);
        let raw = raw.into_inner();
        let name = raw.name.get_ref();
        if name.is_empty() {
            return Err(self.error_at(&raw.name, ErrorKind::EmptyName));
        }
        let board = self.board(&raw.board, Purpose::CaseBoard)?;
        let expected = self.expected(&raw, &board)?;
        let case = Case {
            id: format!("{}{name}", self.file.id_prefix),
            name: name.clone(),
            note: raw.note,
            note_ko: raw.note_ko,
            board,
            expected,
            file: self.file.input.name.clone(),
            line,
        };
        Ok(Entry { case, name_line: self.line_of(&raw.name) })
    }

    fn expected(&self, raw: &RawCase, board: &Board) -> Result<Expected, LineError> {
        let name = raw.name.get_ref().clone();
        let kind = match (&raw.moves, &raw.answer, &raw.play, &raw.after) {
            (moves, Some(answer), None, None) => return self.answer(moves.as_ref(), answer),
            (None, None, Some(play), Some(after)) => return self.play(play, after, board),
            (_, None, None, None) => ErrorKind::ExpectsNothing(name),
            (None, None, Some(_), None) => {
                ErrorKind::HalfAPlay { name, has: "play", lacks: "after" }
            }
            (None, None, None, Some(_)) => {
                ErrorKind::HalfAPlay { name, has: "after", lacks: "play" }
            }
            _ => ErrorKind::MixedKeys(name),
        };
        Err(self.error_at(&raw.name, kind))
    }

    fn answer(
        &self,
        moves: Option<&Spanned<i64>>,
        answer: &Spanned<i64>,
    ) -> Result<Expected, LineError> {
        let moves = match moves {
            Some(moves) => self.moves(moves)?,
            None => Moves::EASY,
        };
        let Ok(tile) = u64::try_from(*answer.get_ref()) else {
            return Err(self.error_at(answer, ErrorKind::NegativeAnswer));
        };
        Ok(Expected::Answer { moves, tile })
    }

    fn moves(&self, raw: &Spanned<i64>) -> Result<Moves, LineError> {
        // A negative count gets the same error as one that is too large.
        let count = usize::try_from(*raw.get_ref()).unwrap_or(usize::MAX);
        Moves::new(count).map_err(|error| self.error_at(raw, ErrorKind::Moves(error)))
    }

    fn play(
        &self,
        play: &Spanned<String>,
        raw_after: &Spanned<RawBoard>,
        board: &Board,
    ) -> Result<Expected, LineError> {
        let sequence = Direction::parse_sequence(play.get_ref())
            .map_err(|error| self.error_at(play, ErrorKind::Sequence(error)))?;
        let after = self.board(raw_after, Purpose::CaseAfter)?;
        if after.side() != board.side() {
            let kind = ErrorKind::SidesDiffer { after: after.side(), board: board.side() };
            return Err(self.error_at(raw_after, kind));
        }
        Ok(Expected::Play { sequence, after })
    }

    fn board(&self, raw: &Spanned<RawBoard>, purpose: Purpose) -> Result<Board, LineError> {
        match raw.get_ref() {
            RawBoard::Text(text) => one_board(text, purpose)
                .map_err(|error| LineError::new(self.line_inside(raw, error.line), error.kind)),
            RawBoard::Rows(rows) => {
                let mut lines = vec![(self.line_of(raw), rows.len().to_string())];
                for row in rows {
                    let cells: Vec<String> = row.get_ref().iter().map(i64::to_string).collect();
                    lines.push((self.line_of(row), cells.join(" ")));
                }
                parse_lines(&lines, purpose)
            }
        }
    }

    /// The line of the file that holds this line of a string.
    fn line_inside<T>(&self, string: &Spanned<T>, line: usize) -> usize {
        let mut first = self.line_of(string);
        // TOML drops a line break that follows the three opening quotes.
        if self.part.text[string.span()].get(3..4) == Some("\n") {
            first += 1;
        }
        // A `\n` escape starts a line in the string, and none in the file.
        let last = self.line_at(string.span().end - 1);
        last.min(first + line - 1)
    }

    fn error_at<T>(&self, value: &Spanned<T>, kind: ErrorKind) -> LineError {
        LineError::new(self.line_of(value), kind)
    }

    fn line_of<T>(&self, value: &Spanned<T>) -> usize {
        self.line_at(value.span().start)
    }

    fn line_at(&self, offset_in_part: usize) -> usize {
        self.file.line_at(self.part.offset_in_file(offset_in_part))
    }
}
