//! Edits that add and remove whole statements, laid out as the source is.

use std::ops::Range;

use judge2048_host::Edit;
use judge2048_syntax::{Dialect, Node};

use crate::{
    code::Code,
    tree::{body, is_list, is_loop, is_statement, siblings},
};

pub(crate) fn replaced(node: Node<'_>, text: impl Into<String>) -> Edit {
    Edit { range: node.bytes(), replacement: text.into() }
}

impl Code {
    pub(crate) fn newline(&self) -> &'static str {
        if self.source.contains("\r\n") { "\r\n" } else { "\n" }
    }

    /// An expression as a statement.
    pub(crate) fn statement(&self, expression: &str) -> String {
        if self.is_python() { expression.into() } else { format!("{expression};") }
    }

    /// How it writes true and false.
    pub(crate) fn truths(&self) -> &'static [&'static str; 2] {
        match self.dialect {
            Dialect::Python => &["True", "False"],
            Dialect::C => &["1", "0"],
            Dialect::Cpp | Dialect::Java | Dialect::JavaScript => &["true", "false"],
        }
    }

    /// The larger of two numbers is stored in the first.
    pub(crate) fn keeping_larger(&self, best: &str, other: &str) -> String {
        match self.dialect {
            Dialect::Python => format!("{best} = max({best}, {other})"),
            Dialect::Cpp if self.source.contains("max(") => {
                format!("{best} = max({best}, {other});")
            }
            Dialect::C | Dialect::Cpp => format!("if ({other} > {best}) {best} = {other};"),
            Dialect::Java | Dialect::JavaScript => format!("{best} = Math.max({best}, {other});"),
        }
    }

    fn line_start(&self, offset: usize) -> usize {
        self.source[..offset].rfind('\n').map_or(0, |newline| newline + 1)
    }

    /// Before the line break.
    fn line_end(&self, offset: usize) -> usize {
        self.source[offset..].find(['\r', '\n']).map_or(self.source.len(), |end| offset + end)
    }

    /// That of the line on which it starts.
    pub(crate) fn indentation(&self, node: Node<'_>) -> &str {
        let line = &self.source[self.line_start(node.bytes().start)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// One more level, as near this node.
    pub(crate) fn indentation_step(&self, near: Node<'_>) -> &str {
        let step = |each: Node<'_>| {
            let inner = self.indentation(*body(each).first()?);
            inner.strip_prefix(self.indentation(each)).filter(|step| !step.is_empty())
        };
        near.descendants()
            .chain(self.nodes())
            .filter(|&node| is_loop(node))
            .find_map(step)
            .unwrap_or("    ")
    }

    fn starts_line(&self, node: Node<'_>) -> bool {
        self.line_start(node.bytes().start) + self.indentation(node).len() == node.bytes().start
    }

    /// Whether at most a comment follows it on its line.
    fn ends_line(&self, node: Node<'_>) -> bool {
        let rest = self.source[node.bytes().end..self.line_end(node.bytes().end)].trim();
        rest.is_empty() || rest.starts_with(if self.is_python() { "#" } else { "//" })
    }

    /// Its text, with its own indentation taken from its later lines.
    pub(crate) fn unindented(&self, node: Node<'_>) -> String {
        self.unindented_range(node, node.bytes())
    }

    pub(crate) fn unindented_range(&self, first: Node<'_>, bytes: Range<usize>) -> String {
        let lines = self.source[bytes].lines();
        let indentation = self.indentation(first);
        Vec::from_iter(lines.map(|line| line.strip_prefix(indentation).unwrap_or(line))).join("\n")
    }

    /// Unindented text, ready to stand in the place of a node.
    pub(crate) fn indented(&self, text: &str, at: Node<'_>) -> String {
        text.replace('\n', &format!("{}{}", self.newline(), self.indentation(at)))
    }

    /// `None` where there is no room for a second statement.
    pub(crate) fn before(&self, node: Node<'_>, statement: &str) -> Option<Edit> {
        let joint = self.joint(node, self.starts_line(node), statement)?;
        Some(Edit::insertion(
            node.bytes().start,
            self.indented(&format!("{statement}{joint}"), node),
        ))
    }

    pub(crate) fn after(&self, node: Node<'_>, statement: &str) -> Option<Edit> {
        let has_own_line = self.starts_line(node) && self.ends_line(node);
        let joint = self.joint(node, has_own_line, statement)?;
        let offset = if has_own_line { self.line_end(node.bytes().end) } else { node.bytes().end };
        Some(Edit::insertion(offset, self.indented(&format!("{joint}{statement}"), node)))
    }

    fn joint(&self, node: Node<'_>, has_own_line: bool, statement: &str) -> Option<&'static str> {
        node.parent().filter(|&parent| is_list(parent))?;
        if has_own_line {
            Some("\n")
        } else if statement.contains('\n') {
            None
        } else {
            Some(if self.is_python() { "; " } else { " " })
        }
    }

    /// It takes its whole lines with it, unless something else stands there.
    pub(crate) fn removal(&self, node: Node<'_>) -> Edit {
        let Range { start, end } = node.bytes();
        let is_in_list = node.parent().is_some_and(is_list) || !is_statement(node);
        let has_own_lines = self.starts_line(node) && self.ends_line(node);
        if !is_in_list {
            replaced(node, "{}")
        } else if self.is_python() && (!has_own_lines || siblings(node).len() == 1) {
            replaced(node, "pass")
        } else if has_own_lines {
            let next_line = self.source[end..]
                .find('\n')
                .map_or(self.source.len(), |newline| end + newline + 1);
            Edit { range: self.line_start(start)..next_line, replacement: String::new() }
        } else if self.starts_line(node) {
            replaced(node, "")
        } else {
            Edit {
                range: self.source[..start].trim_end_matches(' ').len()..end,
                replacement: String::new(),
            }
        }
    }

    /// The `#include` that a new statement needs, unless the source has it.
    pub(crate) fn header_for(&self, statement: &str) -> Option<Edit> {
        let headers = ["string.h", "cstring", "stdc++", "memory.h"];
        let is_needed = statement.starts_with("mem")
            && !headers.iter().any(|header| self.source.contains(header));
        is_needed.then(|| Edit::insertion(0, format!("#include <string.h>{}", self.newline())))
    }

    /// The bytes of a line, counted from 1.
    pub(crate) fn line(&self, number: usize) -> Range<usize> {
        let start = self.source.split_inclusive('\n').take(number - 1).map(str::len).sum();
        start..self.line_end(start)
    }
}
