//! Guesses which board a move reads, and which one it writes.

use std::{cmp::Reverse, collections::BTreeMap};

use judge2048_syntax::{
    Node,
    node::{is_declaration, is_member, is_subscript, owner, root},
};

use crate::{
    code::Code,
    regions::Region,
    tree::{assignment, cell, is_variable},
};

/// Of the boards that a move names, only the most used are tried.
const MOST_BOARDS: usize = 2;
/// `a[i][j]` says more of `a` than `a[i]` or `a` does.
const WEIGHT_OF_A_CELL: usize = 4;

#[derive(Clone, Copy, Default)]
struct Uses {
    writes: usize,
    all: usize,
}

impl Code {
    /// Each is a board to read and a board to write, the likeliest first.
    pub(super) fn boards(&self, region: Region<'_>) -> Vec<(&str, &str)> {
        let mut boards = Vec::from_iter(self.uses_of_boards(region));
        boards.sort_by_key(|(_, uses)| Reverse(uses.all));
        boards.truncate(MOST_BOARDS + 1);
        let only_read = boards.iter().find(|(_, uses)| uses.writes == 0).map(|&(name, _)| name);

        boards.sort_by_key(|(_, uses)| Reverse(uses.writes));
        let mut pairs = Vec::new();
        for &(to, _) in boards.iter().take(MOST_BOARDS) {
            pairs.extend(only_read.filter(|&from| from != to).map(|from| (from, to)));
            pairs.push((to, to));
        }
        pairs
    }

    fn uses_of_boards(&self, region: Region<'_>) -> BTreeMap<&str, Uses> {
        let visible = self.visible(region.first);
        let flags = self.flags();
        let declarations = region.nodes().filter(|&node| is_declaration(node));
        let own = self.names(
            declarations.filter_map(|node| node.descendants().find(|&part| is_variable(part))),
        );

        let mut boards: BTreeMap<&str, Uses> = BTreeMap::new();
        for node in self.with_helpers(region) {
            let Some((board, weight)) = self.board_in(node) else { continue };
            let name = self.text(board);
            // A field or a global may be declared further down.
            let exists = visible.contains(&self.text(root(board)))
                || (weight == WEIGHT_OF_A_CELL && !own.contains(&name));
            if exists && !flags.contains(name) {
                let uses = boards.entry(name).or_default();
                uses.all += weight;
                if node != board
                    && node.parent().and_then(assignment).is_some_and(|(target, _)| target == node)
                {
                    uses.writes += weight;
                }
            }
        }
        boards
    }

    /// The board that a node is, or is a row or a cell of, and how much that counts.
    fn board_in<'t>(&self, node: Node<'t>) -> Option<(Node<'t>, usize)> {
        if let Some([board, ..]) = cell(node) {
            return Some((board, WEIGHT_OF_A_CELL));
        }
        let parent = node.parent()?;
        if (is_subscript(parent) && owner(parent) == Some(node)) || node.has_role(&["function"]) {
            return None;
        }
        let board = if is_subscript(node) { owner(node)? } else { node };
        let name = self.text(board);
        let may_be_board = match self.type_of(name, node) {
            Some(kind) => self.rank(name) > 1 || kind.ends_with("[][]") || kind.ends_with(">>"),
            None => {
                self.dialect.is_dynamic()
                    && !self.is_number(name)
                    && (self.rank(name) != 1 || board != node)
            }
        };
        let is_part_of_a_path = is_member(parent) && !parent.has_role(&["function"]);
        ((is_variable(board) || is_member(board)) && may_be_board && !is_part_of_a_path)
            .then_some((board, 1))
    }
}
