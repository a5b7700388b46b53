//! What is known of a source without running it: its statements, functions and probe sites.

use std::collections::HashSet;

#[derive(Debug, Default)]
pub(crate) struct Outline {
    pub(crate) statements: Vec<Statement>,
    pub(crate) functions: Vec<Function>,
    pub(crate) sites: Vec<Site>,
}

#[derive(Debug)]
pub(crate) struct Function {
    pub(crate) name: String,
    pub(crate) lines: std::ops::RangeInclusive<usize>,
    pub(crate) calls: HashSet<String>,
}

#[derive(Debug)]
pub(crate) struct Statement {
    pub(crate) form: Form,
    pub(crate) line: usize,
    /// Its first line: for a loop or an `if`, the head.
    pub(crate) head: String,
    /// The statement that it is part of, and the function. Both are indices.
    pub(crate) parent: Option<usize>,
    pub(crate) function: Option<usize>,
    /// These three take in the statements inside it.
    pub(crate) calls: HashSet<String>,
    pub(crate) names: HashSet<String>,
    pub(crate) assigns: HashSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Loop,
    If,
    /// `return`, `break` or `continue`.
    Jump,
    Simple,
}

/// A place where the copy calls the probe.
#[derive(Debug)]
pub(crate) struct Site {
    pub(crate) kind: Kind,
    /// `None` at the entry of a function.
    pub(crate) statement: Option<usize>,
    pub(crate) function: Option<usize>,
    /// The expression that it shows, if any.
    pub(crate) value: String,
    /// It lies around the use of single cells, so it would flood a record.
    pub(crate) is_fine: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Shows a value before a statement, or at the entry of a function.
    Before,
    /// Shows a value after a statement, or the value that it returns.
    After,
    /// Tells that a statement runs.
    Mark,
    /// Tells that a recursive function is entered.
    Frame,
}

impl Outline {
    /// The functions that these calls can lead to, by index.
    pub(crate) fn reachable(&self, calls: &HashSet<String>) -> HashSet<usize> {
        let (mut reached, mut waiting) = (HashSet::new(), vec![calls]);
        while let Some(calls) = waiting.pop() {
            for (index, function) in self.functions.iter().enumerate() {
                if calls.contains(&function.name) && reached.insert(index) {
                    waiting.push(&function.calls);
                }
            }
        }
        reached
    }

    /// Whether `inner` is `outer`, or a part of it.
    pub(crate) fn is_within(&self, inner: usize, outer: usize) -> bool {
        inner == outer || self.statements[inner].parent.is_some_and(|it| self.is_within(it, outer))
    }

    pub(crate) fn function_at(&self, line: usize) -> Option<String> {
        let innermost = self.functions.iter().rfind(|function| function.lines.contains(&line));
        innermost.map(|function| function.name.clone())
    }
}
