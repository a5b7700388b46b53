//! Puts the small edits in order: by how rare each is, how it suits the fault, and how near it lies.

use std::{
    collections::{BTreeMap, HashSet},
    ops::Range,
};

use judge2048_syntax::Node;
use serde::Serialize;

use crate::{
    change::{Change, Genre, are_apart, edits_of},
    code::Code,
    small::{Proposal, proposals},
    tree::{is_loop, is_statement, outwards, scope_of, statement_at},
};

/// An edit in a part that was found right comes after all others.
const FAR: usize = 7;

/// What is known to be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Fault {
    Move,
    /// A move is wrong only after other moves.
    LaterMove,
    Start,
    TooFar,
    NeverTried,
    Result,
    Input,
    Output,
    BadAccess,
    Crash,
    TooSlow,
    Unknown,
}

/// Where to look first.
#[derive(Clone, Debug)]
pub struct Focus {
    pub fault: Fault,
    /// The lines where it shows, the likeliest first.
    pub lines: Vec<usize>,
    /// Only these bytes may change, and the functions that they call.
    pub within: Option<Range<usize>>,
    /// What mended a pasted copy of that code.
    pub like: Option<Change>,
    /// The most moves that the problem allows.
    pub moves: usize,
}

impl Code {
    /// Each candidate is one change, or the same change in each pasted copy.
    pub fn small_changes(&self, focus: &Focus) -> Vec<Vec<Change>> {
        let map = Map::new(self, focus);
        let mut ranked = Vec::new();
        let mut copies: BTreeMap<_, Vec<(usize, Change)>> = BTreeMap::new();
        for Proposal { genre, rarity, anchor, edits } in proposals(self, focus.moves) {
            let Some(distance) = map.distance(anchor, genre) else { continue };
            let change = Change { genre, edits, pattern: self.pattern(statement_at(anchor)) };
            let is_like = focus.like.as_ref().is_some_and(|like| like.is_like(&change));
            let cost =
                if is_like { 0 } else { 1 + rarity + distance + unfitness(genre, focus.fault) };
            copies.entry(self.kinship(&change, anchor)).or_default().push((cost, change.clone()));
            ranked.push((cost, vec![change]));
        }
        for mut group in copies.into_values() {
            group.dedup_by(|(_, one), (_, other)| !are_apart(&edits_of([&*one, &*other])));
            let cost = group.iter().map(|&(cost, _)| cost).min().unwrap_or(0);
            let changes = Vec::from_iter(group.into_iter().map(|(_, change)| change));
            if changes.len() > 1 && are_apart(&edits_of(&changes)) {
                ranked.push((cost, changes));
            }
        }
        ranked.sort_by_key(|&(cost, _)| cost);
        let mut seen = HashSet::new();
        let candidates = ranked.into_iter().map(|(_, candidate)| candidate);
        candidates.filter(|candidate| seen.insert(edits_of(candidate))).collect()
    }

    /// The kinds of the statements around it, and its first line in outline.
    fn pattern(&self, statement: Node<'_>) -> String {
        let mut pattern = blurred_code(self.text(statement).lines().next().unwrap_or_default());
        for around in statement.ancestors().filter(|&around| is_statement(around)).take(1) {
            pattern += around.kind();
        }
        pattern
    }

    /// What one change has in common with the same change in a pasted copy.
    fn kinship(&self, change: &Change, anchor: Node<'_>) -> (String, usize, Vec<(String, String)>) {
        let moves_statements = matches!(
            change.genre,
            Genre::Move | Genre::Remove | Genre::Condition | Genre::Copy | Genre::Equality
        );
        let blurred = |text: &str| {
            if moves_statements {
                blurred_code(text.trim().lines().next().unwrap_or_default())
            } else {
                text.trim().into()
            }
        };
        let texts = change.edits.iter().map(|edit| {
            let old = &self.source[edit.range.clone()];
            // Copies of a block differ inside.
            (blurred(old), blurred(if old.trim().contains('\n') { "" } else { &edit.replacement }))
        });
        let earlier = statement_at(anchor).descendants().take_while(|&node| node != anchor);
        let place =
            earlier.filter(|&node| blurred(self.text(node)) == blurred(self.text(anchor))).count();
        let is_after = change.edits.iter().any(|edit| edit.range.start >= anchor.bytes().end);
        (change.pattern.clone(), 2 * place + usize::from(is_after), texts.collect())
    }
}

/// Code with each word as `x`, one sign for both directions, and nothing between square brackets.
fn blurred_code(code: &str) -> String {
    let mut outline = String::new();
    let mut depth = 0_usize;
    for character in code.chars().filter(|character| !character.is_whitespace()) {
        depth =
            (depth + usize::from(character == '[')).saturating_sub(usize::from(character == ']'));
        match character {
            _ if depth > 0 => {}
            '-' => outline.push('+'),
            _ if !character.is_alphanumeric() && character != '_' => outline.push(character),
            _ if outline.ends_with('x') => {}
            _ => outline.push('x'),
        }
    }
    outline
}

/// How seldom a genre mends a fault.
fn unfitness(genre: Genre, fault: Fault) -> usize {
    use Genre::*;

    let likely: &[Genre] = match fault {
        Fault::Move => &[
            Sign, Jump, Number, Variable, Condition, Remove, Add, Move, Order, Type, Equality,
            Reset, Reference,
        ],
        Fault::LaterMove => &[Reset, Move, Size],
        Fault::Start => &[Copy, Restore, Local, Move, Size, Variable],
        Fault::TooFar => &[Number, Sign, Variable, Copy, Restore, Local],
        Fault::NeverTried => &[Number, Sign, Jump, Remove, Condition, Call, Add, Variable],
        Fault::Result => &[Largest, ScoreAll, Move, Sign, Number],
        Fault::Input => &[Number, Variable, Sign, Copy, Type],
        Fault::BadAccess | Fault::Crash => &[Size, Sign, Number, Condition, Add, Variable],
        Fault::TooSlow => &[Number, Variable, Sign, Add, Size],
        Fault::Output | Fault::Unknown => return 0,
    };
    if likely.contains(&genre) { 0 } else { 2 }
}

/// The parts of a source, as seen from a fault.
struct Map<'a> {
    focus: &'a Focus,
    lines: Vec<Range<usize>>,
    /// The moves, and the functions that they call.
    moves: Vec<Range<usize>>,
    /// The move or else the function of each line, and what that calls.
    near: Vec<Range<usize>>,
    /// Functions that nothing names.
    unused: Vec<Range<usize>>,
}

impl<'a> Map<'a> {
    fn new(code: &Code, focus: &'a Focus) -> Self {
        let with_helpers = |bytes: Range<usize>| {
            let inside = code
                .nodes()
                .filter(|node| bytes.contains(&node.bytes().start) && code.is_own_call(*node));
            let helpers = inside
                .filter(|&call| !code.recurses(call))
                .flat_map(|call| code.reached_from(call));
            Vec::from_iter(helpers.chain([bytes.clone()]))
        };
        let regions = code.move_ranges();
        let lines = Vec::from_iter(focus.lines.iter().map(|&line| code.line(line)));
        let mut near = Vec::new();
        if let Some(within) = &focus.within {
            near = with_helpers(within.clone());
        } else {
            for line in &lines {
                let around =
                    regions.iter().filter(|region| region.contains(&line.end.saturating_sub(1)));
                if let Some(region) = around.min_by_key(|region| region.len()) {
                    near.extend(with_helpers(region.clone()));
                } else {
                    let on_line = code
                        .nodes()
                        .find(|&node| line.contains(&node.bytes().start) && is_statement(node));
                    near.extend(on_line.map(|node| scope_of(node).bytes()));
                }
            }
        }
        let unused =
            code.outline.functions.iter().filter(|function| code.is_unused(&function.name));
        let unused = unused.map(|function| function.bytes.clone()).collect();
        Self {
            focus,
            lines,
            moves: regions.into_iter().flat_map(with_helpers).collect(),
            near,
            unused,
        }
    }

    /// Whether one of the three statements around a node holds the likeliest line.
    fn is_by_first_line(&self, anchor: Node<'_>) -> bool {
        let Some(line) = self.lines.first() else { return false };
        let statements = outwards(anchor).filter(|&around| is_statement(around)).take(3);
        statements.flat_map(Node::descendants).any(|node| line.contains(&node.bytes().start))
    }

    /// `None` for a place that must not change.
    fn distance(&self, anchor: Node<'_>, genre: Genre) -> Option<usize> {
        let lies_in = |ranges: &[Range<usize>]| {
            ranges.iter().any(|range| range.contains(&anchor.bytes().start))
        };
        let is_in_move = lies_in(&self.moves);
        // The cause of these lies far from where they show.
        let is_remote = matches!(
            genre,
            Genre::Type
                | Genre::Size
                | Genre::Reset
                | Genre::Local
                | Genre::ScoreAll
                | Genre::Largest
        );
        if lies_in(&self.unused)
            || (self.focus.within.is_some() && !lies_in(&self.near) && !is_remote)
        {
            return None;
        }
        if is_remote || lies_in(&self.lines) {
            return Some(0);
        }
        let is_near = lies_in(&self.near);
        // The function of a move may also hold a cut of the search.
        let is_cut = genre == Genre::Remove && !outwards(anchor).any(is_loop);
        Some(match self.focus.fault {
            Fault::Move | Fault::BadAccess | Fault::Crash if is_near => {
                2 - usize::from(self.is_by_first_line(anchor))
            }
            Fault::Move | Fault::LaterMove => 4 - usize::from(is_in_move),
            Fault::BadAccess | Fault::Crash | Fault::TooSlow | Fault::Output | Fault::Unknown => 3,
            Fault::Start | Fault::TooFar | Fault::NeverTried | Fault::Result | Fault::Input => {
                if is_in_move && !is_cut {
                    FAR
                } else {
                    2 - usize::from(is_near)
                }
            }
        })
    }
}
