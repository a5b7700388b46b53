//! Cuts a case file into small TOML documents, one for each case.
//!
//! The parser needs about 90 times the size of its text, and stops at the first error. Part by
//! part, it needs little memory, and every bad case is found.

use std::mem;

use toml_parser::{
    Source,
    lexer::{Lexer, Token, TokenKind},
};

use crate::error::ErrorKind;

const MAX_NESTING: usize = 16;
/// Far more than a case with two of the largest boards has.
const MAX_TOKENS: usize = 50_000;

#[derive(Default)]
pub(super) struct Part {
    /// It has no blank lines, and none that is only a comment.
    pub(super) text: String,
    /// Where each token starts, in `text` and in the file.
    starts: Vec<(usize, usize)>,
    /// An error that the parser would not survive or would misplace, at its offset in the file.
    /// The text ends there.
    pub(super) error: Option<(usize, ErrorKind)>,
}

impl Part {
    pub(super) fn offset_in_file(&self, offset: usize) -> usize {
        // The parser may point past the end, where the next case starts in the file.
        let last = self.text.trim_end().len().saturating_sub(1);
        let offset = offset.min(last);
        let started = self.starts.partition_point(|&(in_part, _)| in_part <= offset);
        match self.starts.get(started.saturating_sub(1)) {
            Some(&(in_part, in_file)) => in_file + offset.saturating_sub(in_part),
            None => 0,
        }
    }

    fn push(&mut self, token: &str, offset: usize, depth: usize) {
        if self.error.is_some() {
            return;
        }
        if depth > MAX_NESTING {
            self.error = Some((offset, ErrorKind::DeepNesting(MAX_NESTING)));
        } else if self.starts.len() < MAX_TOKENS {
            self.starts.push((self.text.len(), offset));
            self.text += token;
        } else if depth > 0 {
            self.error = Some((offset, ErrorKind::LongList));
        }
    }
}

/// What a chat or a word processor puts into bare text. The parser would only see a bad key or value.
fn pasted_by_mistake(text: &str) -> Option<ErrorKind> {
    let is_blank = |c: char| {
        c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
    };
    if text.starts_with("```") || text.starts_with("~~~") {
        Some(ErrorKind::Fence)
    } else if let Some(blank) = text.chars().find(|&c| is_blank(c)) {
        Some(ErrorKind::OddSpace(format!("U+{:04X}", u32::from(blank))))
    } else {
        text.contains(['“', '”', '‘', '’']).then_some(ErrorKind::CurlyQuotes)
    }
}

/// The two ways to write cases in TOML.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    NotYetKnown,
    /// Each under its `[[case]]`.
    Headers,
    /// `case = [{ … }, { … }]`
    List,
}

/// The parts of a file, in order.
pub(super) struct Parts<'a> {
    file: &'a str,
    tokens: Lexer<'a>,
    /// The offset in the file that `tokens` counts from.
    base: usize,
    current: Part,
    layout: Layout,
    /// How many brackets are open.
    depth: usize,
    last_key: &'a str,
    at_line_start: bool,
    is_done: bool,
}

impl<'a> Parts<'a> {
    pub(super) fn new(file: &'a str) -> Self {
        Self {
            file,
            tokens: Source::new(file).lex(),
            base: 0,
            current: Part::default(),
            layout: Layout::NotYetKnown,
            depth: 0,
            last_key: "",
            at_line_start: true,
            is_done: false,
        }
    }

    /// Adds a token to its part. If it starts a new part, returns the one before.
    fn add(&mut self, token: Token) -> Option<Part> {
        let start = self.base + token.span().start();
        let mut text = &self.file[start..self.base + token.span().end()];
        let mut finished = None;
        match token.kind() {
            TokenKind::Whitespace | TokenKind::Comment | TokenKind::Newline
                if self.at_line_start =>
            {
                return None;
            }
            TokenKind::Atom | TokenKind::BasicString | TokenKind::LiteralString => {
                self.last_key = text;
                if token.kind() == TokenKind::Atom && self.current.error.is_none() {
                    self.current.error = pasted_by_mistake(text).map(|kind| (start, kind));
                }
            }
            TokenKind::MlBasicString | TokenKind::MlLiteralString => self.check_quotes(text, start),
            // A header counts at any depth, so that an open bracket spoils only its own case.
            TokenKind::LeftSquareBracket if self.starts_header(start) => {
                self.layout = Layout::Headers;
                self.depth = 1;
                finished = Some(mem::take(&mut self.current));
            }
            TokenKind::LeftSquareBracket => self.depth += 1,
            TokenKind::LeftCurlyBracket => {
                if self.layout == Layout::NotYetKnown && self.depth == 1 {
                    self.layout = Layout::List;
                }
                self.depth += 1;
            }
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                self.depth = self.depth.saturating_sub(1);
            }
            // Between two cases of the list, it is closed and opened again.
            TokenKind::Comma if self.layout == Layout::List && self.depth == 1 => {
                self.current.text += "]";
                finished = Some(mem::take(&mut self.current));
                self.current.text += "case = [";
                text = " ";
            }
            _ => {}
        }
        self.at_line_start = token.kind() == TokenKind::Newline;
        self.current.push(text, start, self.depth);
        finished
    }

    /// Quotes that were left open around a board must not swallow the cases after it.
    fn check_quotes(&mut self, string: &str, start: usize) {
        if matches!(self.last_key, "board" | "after")
            && let Some(next_case) = string.find("\n[[case]]")
        {
            self.current.error = Some((start, ErrorKind::OpenQuotes));
            self.base = start + next_case;
            self.tokens = Source::new(&self.file[self.base..]).lex();
        }
    }

    /// `[[case]]`, or a slip such as `[Case]`.
    fn starts_header(&self, start: usize) -> bool {
        if !self.at_line_start || self.layout == Layout::List {
            return false;
        }
        let ahead = &self.file[start..self.file.floor_char_boundary(start + 64)];
        let key = ahead.trim_start_matches(['[', ' ', '\t', '"', '\'']);
        key.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("case"))
    }
}

impl Iterator for Parts<'_> {
    type Item = Part;

    fn next(&mut self) -> Option<Part> {
        if self.is_done {
            return None;
        }
        while let Some(token) = self.tokens.next() {
            if let Some(finished) = self.add(token) {
                return Some(finished);
            }
        }
        self.is_done = true;
        Some(mem::take(&mut self.current))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(file: &str) -> Vec<String> {
        Parts::new(file).map(|part| part.text).collect()
    }

    fn errors(file: &str) -> Vec<Option<ErrorKind>> {
        Parts::new(file).map(|part| part.error.map(|(_, kind)| kind)).collect()
    }

    #[test]
    fn each_header_starts_a_part() {
        let file = "version = 1\n\n# first\n[[case]]\na = [\n[Case]\nnote = '''\n[[case]]'''";
        assert_eq!(
            texts(file),
            ["version = 1\n", "[[case]]\na = [\n", "[Case]\nnote = '''\n[[case]]'''"]
        );
    }

    #[test]
    fn a_list_becomes_one_list_for_each_case() {
        let file = "case = [{a = [1, 2]},{b = 3}]";
        assert_eq!(texts(file), ["case = [{a = [1, 2]}]", "case = [ {b = 3}]"]);
    }

    #[test]
    fn an_offset_in_a_part_leads_back_to_the_file() {
        let file = "[[case]]\n[[case]]\n\n# why\n  name = 'a'";
        let part = Parts::new(file).last().unwrap();
        let in_part = part.text.find("name").unwrap();
        assert_eq!(Some(part.offset_in_file(in_part)), file.find("name"));
    }

    #[test]
    fn what_the_parser_would_not_survive_spoils_only_its_own_part() {
        for (value, kind) in [
            ("'''\n2".to_owned(), ErrorKind::OpenQuotes),
            ("[".repeat(MAX_NESTING + 1), ErrorKind::DeepNesting(MAX_NESTING)),
            (format!("[{}]", "2,".repeat(MAX_TOKENS)), ErrorKind::LongList),
        ] {
            let file = format!("[[case]]\nboard = {value}\n[[case]]\nboard = '''2'''");
            assert_eq!(errors(&file), [None, Some(kind), None]);
        }
    }
}
