//! Finds the expressions in a piece of code that may be grids.

use std::collections::{HashMap, HashSet};

use super::scope::{Scope, Variable};
use crate::{
    dialect::Dialect,
    node::{field, is_call, is_member, is_name, is_subscript, owner, root, target, text},
    tree::Node,
};

/// Parts of the kinds of nodes that must not be evaluated once more.
const ACTIONS: [&str; 5] = ["call", "invocation", "update", "assignment", "slice"];

#[derive(Clone)]
pub(super) struct Value {
    pub(super) code: String,
    /// Only C needs to know.
    pub(super) has_rows: bool,
    /// It is used as a whole, and not only cell by cell.
    pub(super) is_whole: bool,
    is_written: bool,
}

pub(super) struct Finder<'a> {
    pub(super) dialect: Dialect,
    pub(super) source: &'a str,
    pub(super) scope: &'a Scope,
    pub(super) never_grids: &'a HashSet<&'a str>,
}

impl Finder<'_> {
    /// What is written comes first, so that the last grid shown before a move is the one it reads.
    pub(super) fn values_in(&self, code: Node<'_>) -> Vec<Value> {
        let mut values: Vec<Value> = Vec::new();
        let mut places = HashMap::new();
        for value in code.descendants().flat_map(|node| self.values_of(node)) {
            let place = *places.entry(value.code.clone()).or_insert(values.len());
            if let Some(known) = values.get_mut(place) {
                known.is_whole |= value.is_whole;
                known.is_written |= value.is_written;
            } else {
                values.push(value);
            }
        }
        values.sort_by_key(|value| !value.is_written);
        values
    }

    /// A variable as a whole, or the fields that may hold its grid.
    pub(super) fn whole(&self, variable: &Variable) -> Vec<Value> {
        let name = &variable.name;
        let parts = self.scope.parts(variable);
        let mut values = Vec::new();
        if parts.is_empty() && !variable.is_scalar {
            values.extend(self.value(name, Some(variable.rank)));
        }
        let sign = if variable.rank == 0 { "." } else { "->" };
        for part in parts {
            values.extend(self.value(&format!("{name}{sign}{}", part.name), Some(part.rank)));
        }
        values
    }

    /// `None` in C for anything but a list or a table, which is all that its probe can take.
    fn value(&self, code: &str, rank: Option<usize>) -> Option<Value> {
        if self.dialect == Dialect::C && !matches!(rank, Some(1 | 2)) {
            return None;
        }
        let has_rows = rank == Some(2);
        Some(Value { code: code.into(), has_rows, is_whole: true, is_written: false })
    }

    fn values_of(&self, node: Node<'_>) -> Vec<Value> {
        // For `board` in `board[i][j]`, this finds the whole of that, and 2 subscripts.
        let mut used = node;
        let mut subscripts = 0;
        while let Some(parent) = used.parent()
            && is_subscript(parent)
            && owner(parent) == Some(used)
        {
            used = parent;
            subscripts += 1;
        }
        let Some(parent) = used.parent() else { return Vec::new() };
        // `boards[depth]` may be a grid, but a row before its column is not, nor is a cell.
        let is_item =
            is_subscript(node) && (subscripts == 1 || owner(node).is_some_and(is_subscript));
        let is_whole = subscripts == 0;
        if !self.is_readable(node) || is_item || (is_whole && !self.is_used_whole(node, parent)) {
            return Vec::new();
        }

        let code = text(node, self.source);
        let mut values = match self.scope.find(code) {
            Some(variable) if !self.dialect.is_dynamic() => self.whole(variable),
            _ => Vec::from_iter(self.value(code, self.rank(node))),
        };
        for value in &mut values {
            value.is_whole = is_whole;
            value.is_written = target(parent) == Some(used);
        }
        values
    }

    /// False for `board` and `cells` in `board.cells`, and for `board.move` in a call.
    fn is_used_whole(&self, node: Node<'_>, parent: Node<'_>) -> bool {
        let is_method = |member: Node<'_>| {
            let call = member.parent().filter(|&parent| is_call(parent));
            let is_called = call.is_some_and(|call| field(call, &["function"]) == Some(member));
            is_called || (is_member(member) && text(member, self.source).ends_with(".length"))
        };
        let is_argument_name =
            parent.kind() == "keyword_argument" && field(parent, &["name"]) == Some(node);
        !is_method(node) && !is_argument_name && (!is_member(parent) || is_method(parent))
    }

    /// Whether it names something that can be read here, with no side effect.
    fn is_readable(&self, node: Node<'_>) -> bool {
        let start = root(node);
        if !is_variable(start) || self.never_grids.contains(text(start, self.source)) {
            return false;
        }
        for part in node.descendants() {
            let is_unknown = !self.dialect.is_dynamic()
                && is_variable(part)
                && self.scope.find(text(part, self.source)).is_none();
            // In C++, reading a key of a map adds that key.
            let indexed = self.scope.find(text(root(part), self.source));
            if is_subscript(part) && indexed.is_some_and(Variable::is_map) {
                return false;
            }
            if is_unknown || ACTIONS.iter().any(|action| part.kind().contains(action)) {
                return false;
            }
        }
        !text(node, self.source).contains('\n')
    }

    /// How many subscripts it takes to reach a number, in C.
    fn rank(&self, node: Node<'_>) -> Option<usize> {
        if is_subscript(node) {
            self.rank(owner(node)?)?.checked_sub(1)
        } else if is_member(node) {
            Some(self.scope.find_field(text(field(node, &["field"])?, self.source))?.rank)
        } else {
            Some(self.scope.find(text(node, self.source))?.rank)
        }
    }
}

/// Whether it is a name, and not one that follows a dot.
fn is_variable(node: Node<'_>) -> bool {
    is_name(node)
        && node.parent().is_none_or(|parent| !is_member(parent) || owner(parent) == Some(node))
}

/// The names that the source takes a subscript of.
pub(super) fn indexed_names<'s>(top: Node<'_>, source: &'s str) -> HashSet<&'s str> {
    let subscripts = top.descendants().filter(|&node| is_subscript(node));
    subscripts.map(|subscript| text(root(subscript), source)).collect()
}

/// The names of libraries, and those that the source uses as indices.
pub(super) fn never_grids<'s>(top: Node<'_>, source: &'s str) -> HashSet<&'s str> {
    let mut names = HashSet::from(["console", "process", "Math", "Array", "sys", "copy"]);
    for node in top.descendants() {
        // A dictionary may be indexed by a board, but hardly by a sum with one.
        let is_sum = node.kind().starts_with("binary") && node.parent().is_some_and(is_subscript);
        let is_column = is_subscript(node) && owner(node).is_some_and(is_subscript);
        if is_sum || is_column {
            let indices = node.children().filter(|&child| is_name(child));
            names.extend(indices.map(|index| text(index, source)));
        }
    }
    // A variable may well be called `copy`.
    &names - &indexed_names(top, source)
}
