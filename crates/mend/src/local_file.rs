//! Puts a standard stream in the place of a local file.

use judge2048_syntax::{
    Dialect, Node,
    node::{is_call, is_declaration},
};

use crate::{
    change::{Change, Genre},
    code::Code,
    layout::replaced,
    tree::{is_text, outwards, statement_at},
};

/// A statement with one of these points a standard stream at the file, so it only has to go.
const REDIRECTIONS: [&str; 5] = ["freopen", "sys.stdin=", "sys.stdout=", "setIn", "setOut"];
const SIGNS_OF_WRITING: [&str; 5] = ["\"w", "'w", "ofstream", "Writer", "PrintStream"];

impl Code {
    /// For a line that opens a file.
    pub fn without_file(&self, line: usize) -> Option<Change> {
        let path = self.nodes().find(|&node| node.line() == line && is_text(node))?;
        let statement = statement_at(path);
        let text = self.tight(statement.bytes());
        if REDIRECTIONS.iter().any(|sign| text.contains(sign)) {
            return Some(Change::plain(Genre::File, self.removal(statement)));
        }

        let opens = |&node: &Node<'_>| {
            is_call(node) || node.kind().contains("creation") || node.kind() == "init_declarator"
        };
        let opening = path.ancestors().find(opens)?;
        let is_output = SIGNS_OF_WRITING.iter().any(|sign| text.contains(sign));
        let pick =
            |input: &'static str, output: &'static str| if is_output { output } else { input };
        let edit = match self.dialect {
            Dialect::Python if self.has_name("sys") => {
                replaced(opening, pick("sys.stdin", "sys.stdout"))
            }
            Dialect::Python => replaced(opening, pick("open(0)", "open(1, \"w\")")),
            Dialect::JavaScript => replaced(path, "\"/dev/stdin\""),
            Dialect::Java => match outwards(opening)
                .find(|&node| self.text(node).starts_with("new FileReader"))
            {
                Some(reader) => replaced(reader, "new java.io.InputStreamReader(System.in)"),
                None => replaced(opening, pick("System.in", "System.out")),
            },
            Dialect::Cpp if is_declaration(statement) && text.contains("fstream") => {
                let name = self.text(opening.first_child()?);
                let [kind, stream] = [pick("istream", "ostream"), pick("cin", "cout")];
                replaced(statement, format!("std::{kind}& {name} = std::{stream};"))
            }
            Dialect::C | Dialect::Cpp => replaced(opening, pick("stdin", "stdout")),
        };
        Some(Change::plain(Genre::File, edit))
    }
}
