//! Cuts a case file into small TOML documents, one for each case.
//!
//! The parser needs about 90 times the size of its text, and stops at the first fault. Part by
//! part, it needs little memory, and every faulty case is found.

use std::iter;

use toml_parser::{Source, lexer::TokenKind};

use crate::Problem;

const MAX_NESTING: usize = 16;
/// Far more than a case with two of the largest boards has.
const MAX_TOKENS: usize = 50_000;

#[derive(Default)]
pub(super) struct Part {
    /// It has no blank lines, and none that is only a comment.
    pub(super) text: String,
    /// Where each token starts, in `text` and in the file.
    starts: Vec<(usize, usize)>,
    /// A fault that the parser would not survive or would misplace, at its offset in the file.
    /// The text ends there.
    pub(super) fault: Option<(usize, Problem)>,
}

impl Part {
    pub(super) fn offset_in_file(&self, offset: usize) -> usize {
        let offset = offset.min(self.text.trim_end().len().saturating_sub(1));
        let index = self.starts.partition_point(|&(start, _)| start <= offset).saturating_sub(1);
        self.starts.get(index).map_or(0, |(here, there)| there + offset.saturating_sub(*here))
    }

    fn push(&mut self, token: &str, offset: usize, depth: usize) {
        if self.fault.is_some() {
            return;
        }
        if depth > MAX_NESTING {
            self.fault = Some((offset, Problem::DeepNesting(MAX_NESTING)));
        } else if self.starts.len() < MAX_TOKENS {
            self.starts.push((self.text.len(), offset));
            self.text += token;
        } else if depth > 0 {
            self.fault = Some((offset, Problem::LongList));
        }
    }
}

pub(super) fn parts(file: &str) -> impl Iterator<Item = Part> {
    let (mut tokens, mut part) = (Source::new(file).lex(), Some(Part::default()));
    let (mut depth, mut starts_line, mut has_headers, mut has_list) = (0_usize, true, false, false);
    let (mut base, mut key) = (0, "");
    iter::from_fn(move || {
        while let Some(token) = tokens.next() {
            let (start, kind) = (base + token.span().start(), token.kind());
            let (mut text, mut finished) = (&file[start..base + token.span().end()], None);
            match kind {
                TokenKind::Whitespace | TokenKind::Comment | TokenKind::Newline if starts_line => {
                    continue;
                }
                TokenKind::Atom | TokenKind::BasicString | TokenKind::LiteralString => key = text,
                // Quotes or a bracket that were left open must not swallow the cases after them.
                TokenKind::MlBasicString | TokenKind::MlLiteralString
                    if matches!(key, "board" | "after") =>
                {
                    if let Some(end) = text.find("\n[[case]]") {
                        part.as_mut()?.fault = Some((start, Problem::OpenQuotes));
                        base = start + end;
                        tokens = Source::new(&file[base..]).lex();
                    }
                }
                TokenKind::LeftSquareBracket
                    if starts_line && !has_list && is_header(&file[start..]) =>
                {
                    (depth, has_headers) = (1, true);
                    finished = part.replace(Part::default());
                }
                TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => {
                    has_list |= !has_headers && depth == 1 && kind == TokenKind::LeftCurlyBracket;
                    depth += 1;
                }
                TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                    depth = depth.saturating_sub(1);
                }
                // Between two cases of `case = [{ … }, { … }]`.
                TokenKind::Comma if has_list && depth == 1 => {
                    finished = part.replace(Part { text: "case = [".into(), ..Part::default() });
                    finished.as_mut()?.text.push(']');
                    text = " ";
                }
                _ => {}
            }
            starts_line = kind == TokenKind::Newline;
            part.as_mut()?.push(text, start, depth);
            if finished.is_some() {
                return finished;
            }
        }
        part.take()
    })
}

/// `[[case]]`, or a slip such as `[Case]`.
fn is_header(text: &str) -> bool {
    let key = text.chars().take(64).skip_while(|c| "[ \t\"'".contains(*c));
    key.take(4).map(|c| c.to_ascii_lowercase()).eq("case".chars())
}
