//! Reads format 1 of the case file.

mod parts;
mod schema;

use judge2048_engine::{Board, Direction, Moves};
use serde::Deserialize;
use toml::{Spanned, de::DeTable};

use self::{
    parts::{Part, parts},
    schema::{RawBoard, RawCase, RawFile},
};
use crate::{
    Case, Expected, Fault, Input, Problem, read_notes,
    typed::{self, Purpose},
};

pub(crate) const VERSION: i64 = 1;

/// A case file's text, with a quick way from an offset to its line.
pub(crate) struct CaseFile<'a> {
    input: &'a Input,
    line_ends: Vec<u32>,
    id_prefix: String,
}

impl<'a> CaseFile<'a> {
    pub(crate) fn new(input: &'a Input, id_prefix: &str) -> Self {
        let line_ends = input.text.match_indices('\n').map(|(offset, _)| offset as u32).collect();
        let stem = input.name.file_stem().unwrap_or_default().display();
        Self { input, line_ends, id_prefix: format!("{id_prefix}{stem}/") }
    }

    /// Each case with the line of its name, or its fault.
    pub(crate) fn cases(&self) -> impl Iterator<Item = Result<(Case, usize), Fault>> {
        parts(&self.input.text).flat_map(|part| {
            let reader = Reader { file: self, part };
            match reader.parse() {
                Ok(file) => file.case.into_iter().map(|raw| reader.case(raw)).collect(),
                Err(_) if is_bare_board(self.input) => {
                    vec![Err(Fault::new(&self.input.name, Problem::BareBoard))]
                }
                Err(fault) => vec![Err(fault)],
            }
        })
    }

    pub(crate) fn fault(&self, line: usize, problem: Problem) -> Fault {
        let end_of =
            |line: usize| self.line_ends.get(line.wrapping_sub(1)).map(|&end| end as usize);
        let start = end_of(line - 1).map_or(0, |end| end + 1);
        let text = &self.input.text[start..end_of(line).unwrap_or(self.input.text.len())];
        Fault::new(&self.input.name, problem).on_line(line, text)
    }
}

/// Whether it holds boards, and nothing of a case file.
pub(crate) fn is_bare_board(input: &Input) -> bool {
    let is_key = |line: &str| {
        let key = line.trim_start_matches(['[', ' ', '\t']);
        ["case", "name", "version"].iter().any(|known| key.starts_with(known))
    };
    !input.text.lines().any(is_key) && read_notes(input).iter().any(Result::is_ok)
}

/// Reads one part of a file.
struct Reader<'a> {
    file: &'a CaseFile<'a>,
    part: Part,
}

impl Reader<'_> {
    fn fault(&self, line: usize, problem: Problem) -> Fault {
        self.file.fault(line, problem)
    }

    fn line_in_file(&self, offset: usize) -> usize {
        self.file.line_ends.partition_point(|&end| (end as usize) < offset) + 1
    }

    fn line_at(&self, offset: usize) -> usize {
        self.line_in_file(self.part.offset_in_file(offset))
    }

    fn line_of<T>(&self, value: &Spanned<T>) -> usize {
        self.line_at(value.span().start)
    }

    fn parse(&self) -> Result<RawFile, Fault> {
        if let Some((offset, problem)) = &self.part.fault {
            return Err(self.fault(self.line_in_file(*offset), problem.clone()));
        }
        let toml_fault = |error: toml::de::Error| {
            let line = self.line_at(error.span().map_or(0, |span| span.start));
            self.fault(line, Problem::of_toml(error.message()))
        };
        let table = DeTable::parse(&self.part.text).map_err(toml_fault)?;

        // The version comes first: a later format may have keys that this one does not know.
        if let Some(version) = table.get_ref().get("version") {
            let number = version.get_ref().as_integer();
            if number.map(|it| i64::from_str_radix(it.as_str(), it.radix())) != Some(Ok(VERSION)) {
                let written = self.part.text[version.span()].into();
                return Err(self.fault(self.line_of(version), Problem::Version(written)));
            }
        }
        RawFile::deserialize(toml::de::Deserializer::from(table)).map_err(toml_fault)
    }

    fn case(&self, raw: Spanned<RawCase>) -> Result<(Case, usize), Fault> {
        let line = self.line_of(&raw);
        let raw = raw.into_inner();
        let name_line = self.line_of(&raw.name);
        if raw.name.get_ref().is_empty() {
            return Err(self.fault(name_line, Problem::EmptyName));
        }
        let board = self.board(&raw.board, Purpose::CaseBoard)?;
        let expected = self.expected(&raw, &board)?;
        let (name, file) = (raw.name.into_inner(), self.file.input.name.clone());
        let id = format!("{}{name}", self.file.id_prefix);
        Ok((Case { id, name, note: raw.note, board, expected, file, line }, name_line))
    }

    fn expected(&self, raw: &RawCase, board: &Board) -> Result<Expected, Fault> {
        let name = raw.name.get_ref().clone();
        let problem = match (&raw.moves, &raw.answer, &raw.play, &raw.after) {
            (moves, Some(answer), None, None) => return self.answer(moves.as_ref(), answer),
            (None, None, Some(play), Some(after)) => return self.play(play, after, board),
            (_, None, None, None) => Problem::ExpectsNothing(name),
            (None, None, Some(_), None) => Problem::HalfAPlay { name, has: "play", lacks: "after" },
            (None, None, None, Some(_)) => Problem::HalfAPlay { name, has: "after", lacks: "play" },
            _ => Problem::MixedKeys(name),
        };
        Err(self.fault(self.line_of(&raw.name), problem))
    }

    fn answer(
        &self,
        moves: Option<&Spanned<i64>>,
        answer: &Spanned<i64>,
    ) -> Result<Expected, Fault> {
        let moves = moves.map_or(Ok(Moves::EASY), |moves| {
            Moves::new((*moves.get_ref()).try_into().unwrap_or(usize::MAX))
                .map_err(|error| self.fault(self.line_of(moves), Problem::Moves(error)))
        })?;
        let tile = u64::try_from(*answer.get_ref())
            .map_err(|_| self.fault(self.line_of(answer), Problem::NegativeAnswer))?;
        Ok(Expected::Answer { moves, tile })
    }

    fn play(
        &self,
        play: &Spanned<String>,
        after: &Spanned<RawBoard>,
        board: &Board,
    ) -> Result<Expected, Fault> {
        let sequence = Direction::parse_sequence(play.get_ref())
            .map_err(|error| self.fault(self.line_of(play), Problem::Sequence(error)))?;
        let line = self.line_of(after);
        let after = self.board(after, Purpose::CaseAfter)?;
        if after.side() != board.side() {
            let problem = Problem::SidesDiffer { after: after.side(), board: board.side() };
            return Err(self.fault(line, problem));
        }
        Ok(Expected::Play { sequence, after })
    }

    fn board(&self, raw: &Spanned<RawBoard>, purpose: Purpose) -> Result<Board, Fault> {
        let (first_line, last_line) = (self.line_of(raw), self.line_at(raw.span().end - 1));
        match raw.get_ref() {
            RawBoard::Text(text) => typed::one_board(text, purpose).map_err(|flaw| {
                // TOML drops a line break that follows the opening quotes.
                let skipped = usize::from(self.part.text[raw.span()].get(3..4) == Some("\n"));
                let line = (first_line + skipped + flaw.line - 1).min(last_line);
                self.fault(line, flaw.problem)
            }),
            RawBoard::Rows(rows) => {
                let words =
                    |row: &[i64]| row.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
                let rows: Vec<_> =
                    rows.iter().map(|row| (self.line_of(row), words(row.get_ref()))).collect();
                typed::from_words((first_line, &rows.len().to_string()), &rows, purpose)
                    .map_err(|flaw| self.fault(flaw.line, flaw.problem))
            }
        }
    }
}
