//! Builds many candidates into one program, since a build costs far more than a run.
//!
//! A number at the start chooses the candidate. Python and JavaScript get each whole source as text.
//! In the other languages, each statement that a candidate changes stands beside its variants.

mod weave;

use std::ops::Range;

use judge2048_host::{Build, Edit, Request, ShouldStop, SideFile, edited};
use judge2048_syntax::Dialect;

use crate::{
    change::{Change, edits_of, moved},
    code::Code,
};

const C_CHOICE: SideFile = SideFile {
    name: "choice.c",
    text: "#include <stdlib.h>\nint judge_choice;\n\
           __attribute__((constructor)) static void choose(void) { judge_choice = atoi(getenv(\"JUDGE2048_PROBE\")); }\n",
};
const JAVASCRIPT_CHOICE: &str = "[parseInt(process.env.JUDGE2048_PROBE)]";
/// An exception would end a warm process.
const PYTHON_START: &str = "
try:
    exec(compile(_sources[int(__import__('os').environ['JUDGE2048_PROBE'].split()[0])], 'main.py', 'exec'))
except Exception:
    print('failed')
";

/// A program that holds some candidates.
pub struct Bundle {
    pub build: Build,
    dialect: Dialect,
    /// The lines of each candidate's variants, with its index.
    lines: Vec<(Range<usize>, usize)>,
}

impl Bundle {
    /// The number of a candidate must fit into one byte of ASCII.
    pub const MOST_CANDIDATES: usize = 64;

    /// Whether a candidate can be in a bundle. One that changes a declaration outside a function cannot.
    pub fn can_hold(code: &Code, candidate: &[Change]) -> bool {
        match code.dialect {
            Dialect::Python => true,
            Dialect::JavaScript => {
                code.top().children().all(|node| node.kind() != "import_statement")
            }
            Dialect::C | Dialect::Cpp | Dialect::Java => {
                edits_of(candidate).iter().all(|edit| weave::unit(code, edit).is_some())
            }
        }
    }

    /// Each candidate comes on top of the `base`. `None` if the source with that cannot be read.
    pub fn new(
        code: &Code,
        base: &[Change],
        candidates: &[&[Change]],
        should_stop: ShouldStop<'_>,
    ) -> Option<Self> {
        let dialect = code.dialect;
        let base = edits_of(base);
        let sources = || {
            let source = |candidate: &&[Change]| {
                edited(&code.source, &[base.clone(), edits_of(*candidate)].concat())
            };
            Vec::from_iter(candidates.iter().map(|candidate| literal(&source(candidate))))
                .join(",\n")
        };
        let (text, lines) = match dialect {
            Dialect::Python => (format!("_sources = [{}]{PYTHON_START}", sources()), Vec::new()),
            Dialect::JavaScript => {
                (format!("eval([{}]{JAVASCRIPT_CHOICE});\n", sources()), Vec::new())
            }
            Dialect::C | Dialect::Cpp | Dialect::Java => {
                let draft = Code::read(dialect, &edited(&code.source, &base), should_stop).ok()?;
                let on_draft = |candidate: &&[Change]| {
                    edits_of(*candidate).into_iter().map(|edit| moved(edit, &base)).collect()
                };
                weave::woven(&draft, &Vec::from_iter(candidates.iter().map(on_draft)))
            }
        };
        let edits = vec![Edit { range: 0..code.source.len(), replacement: text }];
        let side_files = if dialect.is_native() { vec![C_CHOICE] } else { Vec::new() };
        Some(Self { build: Build { edits, side_files, ..Build::default() }, dialect, lines })
    }

    pub fn request(&self, candidate: usize, input: &str) -> Request {
        if self.dialect == Dialect::Java {
            Request::new(format!("{}{input}", char::from(candidate as u8)))
        } else {
            Request { input: input.into(), probe: Some(candidate.to_string()) }
        }
    }

    /// The candidates that a compiler's message has an error in.
    pub fn blamed_by(&self, message: &str) -> Vec<usize> {
        let mut blamed = Vec::new();
        for error in message.lines().filter(|line| line.contains("error")) {
            let number = error.split(':').find_map(|part| part.parse::<usize>().ok()).unwrap_or(0);
            blamed.extend(
                self.lines
                    .iter()
                    .filter(|(lines, _)| lines.contains(&number))
                    .map(|&(_, index)| index),
            );
        }
        blamed
    }
}

/// A string for Python and JavaScript. A character past U+FFFF, as in a comment, becomes `?`.
fn literal(text: &str) -> String {
    let mut literal = String::from('"');
    for character in text.chars() {
        if character == ' ' || (character.is_ascii_graphic() && !"\"\\".contains(character)) {
            literal.push(character);
        } else {
            literal += &format!("\\u{:04x}", u16::try_from(character).unwrap_or(u16::from(b'?')));
        }
    }
    literal + "\""
}
