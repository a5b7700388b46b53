//! The text of a plain, right move in each language. A tab stands for one level of indentation.

use judge2048_engine::Direction::{self, Down, Right, Up};
use judge2048_syntax::{Dialect, node::words};

/// Names for the new variables, each with stand-ins for when the source has that name already.
const LOCALS: [[&str; 3]; 7] = [
    ["i", "a", "index"],
    ["j", "b", "place"],
    ["k", "c", "spot"],
    ["line", "tiles", "packed"],
    ["count", "filled", "used"],
    ["last", "waiting", "open"],
    ["tile", "value", "number"],
];

/// What one piece of code moves.
#[derive(Clone)]
pub(crate) enum Way {
    /// A board, in this direction.
    Fixed(Direction),
    /// A board, in the direction whose number this variable holds.
    Chosen { by: String, first: usize },
    /// One line of this length, toward its start.
    Line { length: String, is_returned: bool },
}

/// The user's names that a move is written in.
pub(crate) struct Slide<'a> {
    pub(crate) from: &'a str,
    pub(crate) to: &'a str,
    pub(crate) size: String,
    /// Rows and columns are counted from 1.
    pub(crate) from_one: bool,
    /// `to` has no rows yet.
    pub(crate) is_appended: bool,
    pub(crate) way: Way,
    /// Where the largest tile is kept, if that is the move's job.
    pub(crate) answer: Option<&'a str>,
    /// The names that a new variable must not have.
    pub(crate) taken: Vec<&'a str>,
}

impl Slide<'_> {
    /// Whether the new text needs this variable of the user's.
    pub(crate) fn uses(&self, name: &str) -> bool {
        let by = if let Way::Chosen { by, .. } = &self.way { by } else { "" };
        let parts = [self.from, self.to, &self.size, by, self.answer.unwrap_or_default()];
        parts.into_iter().flat_map(words).any(|word| word == name)
    }

    pub(crate) fn text(&self, dialect: Dialect) -> String {
        let is_free = |name: &str| !self.taken.contains(&name) && !self.uses(name);
        let [i, j, k, line, count, last, tile] = LOCALS.map(|names| {
            names
                .into_iter()
                .find(|name| is_free(name))
                .map_or(format!("{}_", names[0]), String::from)
        });
        let Self { from, to, size, .. } = self;
        let speech = Speech(dialect);
        let one = |index: &str| if self.from_one { format!("{index} + 1") } else { index.into() };
        let backward =
            if self.from_one { format!("{size} - {j}") } else { format!("{size} - 1 - {j}") };
        let cell = |board: &str, along_columns: bool, place: &str| {
            if along_columns {
                format!("{board}[{place}][{}]", one(&i))
            } else {
                format!("{board}[{}][{place}]", one(&i))
            }
        };

        let mut length = size;
        let mut place = Vec::new();
        let (source, mut stores) =
            match &self.way {
                Way::Fixed(direction) => {
                    let along_columns = matches!(direction, Up | Down);
                    let place = if matches!(direction, Right | Down) { backward } else { one(&j) };
                    (
                        cell(from, along_columns, &place),
                        vec![speech.set(&cell(to, along_columns, &place), &format!("{line}[{j}]"))],
                    )
                }
                Way::Chosen { by, first } => {
                    place.push(speech.declare(
                        &k,
                        &speech.choose(&format!("{by} % 2 == 0"), &one(&j), &backward),
                    ));
                    let is_across = format!("{by} < {}", first + 2);
                    let [across, down] = [false, true]
                        .map(|axis| vec![speech.set(&cell(to, axis, &k), &format!("{line}[{j}]"))]);
                    let store = speech.either(&is_across, &across, &down);
                    (
                        speech.choose(&is_across, &cell(from, false, &k), &cell(from, true, &k)),
                        [place.clone(), vec![store]].concat(),
                    )
                }
                Way::Line { length: own, is_returned } => {
                    length = own;
                    let store = (!is_returned)
                        .then(|| speech.set(&format!("{to}[{j}]"), &format!("{line}[{j}]")));
                    (format!("{from}[{j}]"), Vec::from_iter(store))
                }
            };
        stores
            .extend(self.answer.map(|answer| speech.keep_larger(answer, &format!("{line}[{j}]"))));

        let merge = [speech.end(&format!("{line}[{count} - 1] *= 2")), speech.set(&last, "0")];
        let append = [
            speech.set(&format!("{line}[{count}]"), &tile),
            speech.end(&format!("{count} += 1")),
            speech.set(&last, &tile),
        ];
        place.extend([
            speech.declare(&tile, &source),
            speech.skip_if(&format!("{tile} == 0")),
            speech.either(&format!("{tile} == {last}"), &merge, &append),
        ]);
        let mut lines = vec![
            speech.zeros(&line, size),
            speech.variable(&count),
            speech.variable(&last),
            speech.count(&j, length, &place),
        ];
        if !stores.is_empty() {
            lines.push(speech.count(&j, size, &stores));
        }
        match &self.way {
            Way::Line { is_returned: true, .. } if dialect == Dialect::Cpp => {
                lines.push(format!("return vector<int>({line}, {line} + {size});"))
            }
            Way::Line { is_returned: true, .. } => {
                lines.push(speech.end(&format!("return {line}")))
            }
            Way::Line { .. } => {}
            Way::Fixed(..) | Way::Chosen { .. } => {
                lines = Vec::from_iter(self.is_appended.then(|| speech.empty_board(to, size)))
                    .into_iter()
                    .chain([speech.count(&i, size, &lines)])
                    .collect();
            }
        }
        lines.join("\n")
    }
}

/// How a language says each part.
struct Speech(Dialect);

impl Speech {
    fn end(&self, statement: &str) -> String {
        if self.0 == Dialect::Python { statement.into() } else { format!("{statement};") }
    }

    fn set(&self, target: &str, value: &str) -> String {
        self.end(&format!("{target} = {value}"))
    }

    fn declare(&self, name: &str, value: &str) -> String {
        self.set(&format!("{}{name}", self.keyword("const ")), value)
    }

    fn variable(&self, name: &str) -> String {
        self.set(&format!("{}{name}", self.keyword("let ")), "0")
    }

    fn keyword(&self, of_javascript: &'static str) -> &'static str {
        match self.0 {
            Dialect::Python => "",
            Dialect::JavaScript => of_javascript,
            Dialect::C | Dialect::Cpp | Dialect::Java => "int ",
        }
    }

    fn zeros(&self, name: &str, size: &str) -> String {
        match self.0 {
            Dialect::Python => format!("{name} = [0] * {size}"),
            Dialect::JavaScript => format!("const {name} = Array({size}).fill(0);"),
            Dialect::Java => format!("int[] {name} = new int[{size}];"),
            Dialect::C | Dialect::Cpp => format!("int {name}[20] = {{0}};"),
        }
    }

    fn empty_board(&self, name: &str, size: &str) -> String {
        match self.0 {
            Dialect::Python => format!("{name} = [[0] * {size} for _ in range({size})]"),
            Dialect::JavaScript => format!("while ({name}.length < {size}) {name}.push([]);"),
            Dialect::Java => format!("{name} = new int[{size}][{size}];"),
            Dialect::C | Dialect::Cpp => {
                format!("{name}.assign({size}, vector<int>({size}));")
            }
        }
    }

    fn choose(&self, test: &str, yes: &str, no: &str) -> String {
        if self.0 == Dialect::Python {
            format!("{yes} if {test} else {no}")
        } else {
            format!("{test} ? {yes} : {no}")
        }
    }

    fn keep_larger(&self, best: &str, other: &str) -> String {
        if self.0 == Dialect::Python {
            format!("{best} = max({best}, {other})")
        } else {
            format!("if ({other} > {best}) {best} = {other};")
        }
    }

    fn skip_if(&self, test: &str) -> String {
        if self.0 == Dialect::Python {
            format!("if {test}:\n\tcontinue")
        } else {
            format!("if ({test}) continue;")
        }
    }

    fn either(&self, test: &str, yes: &[String], no: &[String]) -> String {
        let [yes, no] = [yes, no].map(block);
        if self.0 == Dialect::Python {
            format!("if {test}:{yes}\nelse:{no}")
        } else {
            format!("if ({test}) {{{yes}\n}} else {{{no}\n}}")
        }
    }

    fn count(&self, counter: &str, size: &str, statements: &[String]) -> String {
        let statements = block(statements);
        if self.0 == Dialect::Python {
            format!("for {counter} in range({size}):{statements}")
        } else {
            format!(
                "for ({}{counter} = 0; {counter} < {size}; {counter}++) {{{statements}\n}}",
                self.keyword("let ")
            )
        }
    }
}

/// Each on a new line, one level deeper.
fn block(statements: &[String]) -> String {
    format!("\n{}", statements.join("\n")).replace('\n', "\n\t")
}
