//! What is known of a source without running it.

use std::{
    collections::{HashMap, HashSet},
    ops::{Range, RangeInclusive},
};

/// The statements and functions of a source. They refer to each other by index.
#[derive(Debug, Default)]
pub struct Outline {
    /// In the order in which they start.
    pub statements: Vec<Statement>,
    /// Those that have a name, in the order in which they start.
    pub functions: Vec<Function>,
    /// Their indices. Overloads and methods share a name.
    pub functions_by_name: HashMap<String, Vec<usize>>,
    pub numbers: Vec<Number>,
}

/// A whole number that is written out in the source.
#[derive(Debug)]
pub struct Number {
    pub value: u64,
    pub bytes: Range<usize>,
    /// Counted from 1.
    pub line: usize,
    /// The innermost statement around it. A macro or a field has none.
    pub statement: Option<usize>,
    /// The variable or macro that gets it as its value.
    pub name: Option<String>,
}

#[derive(Debug)]
pub struct Function {
    /// Without its class.
    pub name: String,
    pub bytes: Range<usize>,
    /// The same in lines, counted from 1.
    pub lines: RangeInclusive<usize>,
    /// The names that it calls.
    pub calls: HashSet<String>,
}

/// A statement, together with the statements inside it.
#[derive(Debug)]
pub struct Statement {
    pub form: Form,
    pub bytes: Range<usize>,
    /// The number of its first line, counted from 1.
    pub line: usize,
    /// Its text on that line.
    pub head: String,
    /// The statement that it is part of.
    pub parent: Option<usize>,
    /// `None` at the top level.
    pub function: Option<usize>,
    /// The names that it calls.
    pub calls: HashSet<String>,
    /// All the names in it.
    pub names: HashSet<String>,
    /// The variables that it assigns to, in whole or in part.
    pub assigns: HashSet<String>,
    /// It looks as if it merges two tiles.
    pub may_merge: bool,
    /// It looks as if it prints, and does nothing else.
    pub may_print: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `for`, `while` or `do`.
    Loop,
    If,
    /// `return`, `break` or `continue`.
    Jump,
    /// An expression or a declaration.
    Simple,
}

impl Outline {
    /// The functions that these calls can lead to.
    pub fn reachable(&self, calls: &HashSet<String>) -> HashSet<usize> {
        let mut reached = HashSet::new();
        let mut waiting = vec![calls];
        while let Some(calls) = waiting.pop() {
            for &index in calls.iter().filter_map(|name| self.functions_by_name.get(name)).flatten()
            {
                if reached.insert(index) {
                    waiting.push(&self.functions[index].calls);
                }
            }
        }
        reached
    }

    /// Whether the statement `inner` is `outer`, or a part of it.
    pub fn is_within(&self, inner: usize, outer: usize) -> bool {
        let parent = self.statements[inner].parent;
        inner == outer || parent.is_some_and(|parent| self.is_within(parent, outer))
    }

    /// The innermost function around a line.
    pub fn function_at(&self, line: usize) -> Option<&Function> {
        self.functions.iter().rfind(|function| function.lines.contains(&line))
    }
}
