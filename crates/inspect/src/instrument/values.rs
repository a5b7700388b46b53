//! Finds the expressions in a piece of code that may be grids.

use std::collections::HashSet;

use tree_sitter::Node;

use super::scope::{Scope, Variable};
use crate::{
    dialect::Dialect,
    syntax::{
        descendants, field, is_call, is_member, is_name, is_subscript, owner, root, target, text,
    },
};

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
    /// The names that the source uses as indices or as functions.
    pub(super) never_grids: &'a HashSet<&'a str>,
}

impl Finder<'_> {
    /// What is written comes first, so that the last grid shown before a move is the one it reads.
    pub(super) fn values_in(&self, code: Node<'_>) -> Vec<Value> {
        let mut values: Vec<Value> = Vec::new();
        for node in descendants(code) {
            for value in self.values_of(node) {
                match values.iter_mut().find(|known| known.code == value.code) {
                    Some(known) => {
                        known.is_whole |= value.is_whole;
                        known.is_written |= value.is_written;
                    }
                    None => values.push(value),
                }
            }
        }
        values.sort_by_key(|value| !value.is_written);
        values
    }

    /// A variable as a whole, or the fields that may hold its grid.
    pub(super) fn whole(&self, variable: &Variable) -> Vec<Value> {
        let (parts, sign) =
            (self.scope.parts(variable), if variable.rank == 0 { "." } else { "->" });
        let mut found = Vec::new();
        if parts.is_empty() && !variable.is_scalar {
            found.push((variable.name.clone(), variable.rank));
        }
        found.extend(
            parts.iter().map(|part| (format!("{}{sign}{}", variable.name, part.name), part.rank)),
        );
        found.retain(|(_, rank)| self.dialect != Dialect::C || matches!(rank, 1 | 2));
        let value =
            |(code, rank)| Value { code, has_rows: rank == 2, is_whole: true, is_written: false };
        found.into_iter().map(value).collect()
    }

    fn values_of(&self, node: Node<'_>) -> Vec<Value> {
        let (mut used, mut subscripts) = (node, 0);
        while let Some(parent) =
            used.parent().filter(|&it| is_subscript(it) && owner(it) == Some(used))
        {
            (used, subscripts) = (parent, subscripts + 1);
        }
        let Some(parent) = used.parent() else { return Vec::new() };
        // `boards[depth]` may be a grid, but a row before its column is not, nor is a cell.
        let is_item =
            is_subscript(node) && (subscripts == 1 || owner(node).is_some_and(is_subscript));
        if !self.is_place(node) || is_item || subscripts == 0 && !self.is_used_whole(node, parent) {
            return Vec::new();
        }

        let code = text(node, self.source);
        let mut values = match self.scope.find(code) {
            Some(variable) if !self.dialect.is_dynamic() => self.whole(variable),
            _ if self.dialect == Dialect::C && !matches!(self.rank(node), Some(1 | 2)) => {
                Vec::new()
            }
            _ => {
                let has_rows = self.rank(node) == Some(2);
                vec![Value { code: code.into(), has_rows, is_whole: false, is_written: false }]
            }
        };
        for value in &mut values {
            (value.is_whole, value.is_written) = (subscripts == 0, target(parent) == Some(used));
        }
        values
    }

    /// Not so `board` in `board.cells`, `cells` by itself, or `board.move` in a call.
    fn is_used_whole(&self, node: Node<'_>, parent: Node<'_>) -> bool {
        let is_method = |member: Node<'_>| {
            let is_called = member
                .parent()
                .is_some_and(|call| is_call(call) && field(call, &["function"]) == Some(member));
            is_called || is_member(member) && text(member, self.source).ends_with(".length")
        };
        let is_argument_name =
            parent.kind() == "keyword_argument" && field(parent, &["name"]) == Some(node);
        !is_method(node) && !is_argument_name && (!is_member(parent) || is_method(parent))
    }

    /// Whether it names something that can be read here, with no side effect.
    fn is_place(&self, node: Node<'_>) -> bool {
        let is_own_name = |it: Node<'_>| {
            !it.parent().is_some_and(|parent| is_member(parent) && owner(parent) != Some(it))
        };
        let start = root(node);
        if !is_name(start)
            || !is_own_name(start)
            || self.never_grids.contains(text(start, self.source))
        {
            return false;
        }
        descendants(node).into_iter().all(|part| {
            let acts = ["call", "invocation", "update", "assignment", "slice"];
            let is_known = !is_name(part)
                || !is_own_name(part)
                || self.dialect.is_dynamic()
                || self.scope.find(text(part, self.source)).is_some();
            is_known && !acts.iter().any(|kind| part.kind().contains(kind))
        }) && !text(node, self.source).contains('\n')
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
