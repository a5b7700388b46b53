//! The small edits. Each kind is one function, which looks at one node and proposes what it can.

mod additions;
mod conditions;
mod copies;
mod names;
mod order;
mod scoring;
mod statements;
mod tokens;

use std::{collections::BTreeSet, ops::Range};

use judge2048_host::Edit;
use judge2048_syntax::{Node, node::is_operation};

use crate::{
    change::{Genre, are_apart},
    code::Code,
    layout::replaced,
    tree::{is_text, outwards},
};

pub(crate) struct Proposal<'a> {
    pub(crate) genre: Genre,
    /// 0 for a slip that people often make, up to 4 for a rare one.
    pub(crate) rarity: usize,
    /// The node that it is about.
    pub(crate) anchor: Node<'a>,
    pub(crate) edits: Vec<Edit>,
}

struct Proposer<'a> {
    code: &'a Code,
    /// The most moves that the problem allows.
    moves: usize,
    /// The node that is being looked at.
    node: Node<'a>,
    /// What stands for the board's side there.
    side: &'a str,
    merges: Vec<Node<'a>>,
    flags: BTreeSet<&'a str>,
    found: Vec<Proposal<'a>>,
}

/// `None` only says that the node does not suit it.
type Kind = fn(&mut Proposer<'_>) -> Option<()>;

pub(crate) fn proposals(code: &Code, moves: usize) -> Vec<Proposal<'_>> {
    let top = code.top();
    let side = code.side(top).unwrap_or_default();
    let mut proposer = Proposer {
        code,
        moves,
        node: top,
        side,
        merges: code.merges(),
        flags: code.flags(),
        found: Vec::new(),
    };
    let kinds = [
        copies::KINDS,
        scoring::KINDS,
        tokens::KINDS,
        names::KINDS,
        order::KINDS,
        conditions::KINDS,
        statements::KINDS,
        additions::KINDS,
    ]
    .concat();
    for node in code.nodes().filter(|node| !node.ancestors().any(is_text)) {
        if code.function_name(node).is_some() {
            proposer.side = code.side(node).unwrap_or_default();
        }
        proposer.node = node;
        for kind in &kinds {
            kind(&mut proposer);
        }
    }
    proposer.found
}

/// For `?`, where a kind of edit needs something to be true.
fn only_if(holds: bool) -> Option<()> {
    holds.then_some(())
}

impl<'a> Proposer<'a> {
    fn text(&self) -> &'a str {
        self.code.text(self.node)
    }

    /// Proposes nothing if one of the edits cannot be made.
    fn propose(
        &mut self,
        genre: Genre,
        rarity: usize,
        edits: impl IntoIterator<Item = Option<Edit>>,
    ) {
        if let Some(edits) = edits.into_iter().collect::<Option<Vec<_>>>()
            && are_apart(&edits)
            && !self.kills_a_test(&edits)
        {
            self.found.push(Proposal { genre, rarity, anchor: self.node, edits });
        }
    }

    /// No board has `n < 1`. What such a test guards is to be removed, not switched off.
    fn kills_a_test(&self, edits: &[Edit]) -> bool {
        let ([edit], Some(test)) = (edits, outwards(self.node).find(|&part| is_operation(part)))
        else {
            return false;
        };
        let Range { start, end } = test.bytes();
        let before = self.code.source.get(start..edit.range.start).unwrap_or_default();
        let after = self.code.source.get(edit.range.end..end).unwrap_or_default();
        let changed = format!("{before}{}{after}", edit.replacement).replace(' ', "");
        let bound = changed.strip_prefix(self.side);
        matches!(bound, Some("<1" | "<0" | "<=0" | "==0" | "===0"))
    }

    fn replace(&mut self, genre: Genre, rarity: usize, node: Node<'_>, text: impl Into<String>) {
        let edit = replaced(node, text);
        if edit.replacement != self.code.text(node) {
            self.propose(genre, rarity, [Some(edit)]);
        }
    }

    /// `left + right`, with spaces unless the source does without them.
    fn sum(&self, left: &str, sign: char, right: &str) -> String {
        let count = |pattern| self.code.source.matches(pattern).count();
        let space =
            if count(" - 1") + count(" + 1") >= count("-1]") + count("+1") { " " } else { "" };
        format!("{left}{space}{sign}{space}{right}")
    }
}
