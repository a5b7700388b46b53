//! Guesses which statements make a move. It gives several guesses, since each is tested.

use std::ops::Range;

use judge2048_syntax::{
    Form, Node,
    node::{field, form, is_call, is_subscript, parent_kind},
};

use crate::{
    code::Code,
    tree::{
        assignment, contains, head, is_list, is_loop, is_statement, outwards, scope_of, siblings,
        statement_at, statements_of,
    },
};

/// The function with a merge may handle a cell, its caller a line, and the next one the board.
const MOST_LEVELS: usize = 3;
/// A loop with one of these in its head goes over directions, moves or sequences.
const COUNTS_OF_MOVES: [&str; 5] = ["3", "4", "5", "10", "1024"];

/// Statements in a row.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Region<'a> {
    pub(crate) first: Node<'a>,
    pub(crate) last: Node<'a>,
}

impl<'a> Region<'a> {
    pub(crate) fn bytes(self) -> Range<usize> {
        self.first.bytes().start..self.last.bytes().end
    }

    pub(crate) fn holds(self, node: Node<'_>) -> bool {
        self.bytes().contains(&node.bytes().start)
    }

    pub(crate) fn nodes(self) -> impl Iterator<Item = Node<'a>> {
        siblings(self.first)
            .into_iter()
            .filter(move |&node| self.holds(node))
            .flat_map(Node::descendants)
    }
}

impl Code {
    /// The loops over the board around each merge, and then those around the calls that lead there.
    pub(crate) fn levels(&self) -> Vec<Vec<Region<'_>>> {
        let mut levels = Vec::new();
        let mut places = self.merges();
        for _ in 0..MOST_LEVELS {
            let mut regions = Vec::new();
            for region in places.iter().filter_map(|&place| self.region_around(place)) {
                if !regions.contains(&region) {
                    regions.push(region);
                }
            }
            if !regions.is_empty() {
                levels.push(regions);
            }
            places = self.callers_of(&places);
        }
        levels
    }

    /// The statements outside the search that call a function which holds one of these places.
    fn callers_of(&self, places: &[Node<'_>]) -> Vec<Node<'_>> {
        let leads_there = |call: Node<'_>| {
            let mut functions = places.iter().map(|&place| scope_of(place));
            functions.any(|function| {
                !contains(function, call) && self.function_name(function) == self.callee(call)
            })
        };
        let calls = self.nodes().filter(|&call| self.is_own_call(call) && leads_there(call));
        calls.map(statement_at).filter(|&statement| !self.recurses(statement)).collect()
    }

    /// The bytes of all that may be a move: a whole function, unless it also holds the search.
    pub(crate) fn move_ranges(&self) -> Vec<Range<usize>> {
        let regions = self.levels().concat();
        let mut ranges = Vec::from_iter(regions.iter().map(|region| region.bytes()));
        for place in self.merges().into_iter().chain(regions.iter().map(|region| region.first)) {
            let scope = scope_of(place);
            let has_search = self.function_name(scope).is_none_or(|name| name == "main")
                || (self.recurses(scope) && self.region_around(place).is_some())
                || place.ancestors().any(|around| is_loop(around) && self.counts_moves(around));
            if !has_search {
                ranges.push(scope.bytes());
            }
        }
        ranges
    }

    /// Its nodes, and those of the functions that it calls.
    pub(crate) fn with_helpers<'t>(&'t self, region: Region<'t>) -> Vec<Node<'t>> {
        let calls = region.nodes().filter(|&call| self.is_own_call(call));
        let helpers = Vec::from_iter(calls.flat_map(|call| self.reached_from(call)));
        let is_in_helper =
            |node: &Node<'_>| helpers.iter().any(|bytes| bytes.contains(&node.bytes().start));
        region.nodes().chain(self.nodes().filter(is_in_helper)).collect()
    }

    /// The outermost loop over the board around a statement, with the phases beside it.
    fn region_around<'t>(&self, place: Node<'t>) -> Option<Region<'t>> {
        let scope = scope_of(place);
        let mut core = None;
        for each in place
            .ancestors()
            .take_while(|&around| around != scope)
            .filter(|&around| is_loop(around))
        {
            if !self.stays_in_move(each) {
                break;
            }
            // A `while` inside another loop handles one line, or else the queue of a search.
            let is_inner_while = each.kind() == "while_statement" && each.ancestors().any(is_loop);
            if !is_inner_while || self.has_side(each) {
                core = Some(each);
            }
        }
        core.map(|core| self.with_phases(core, core))
    }

    /// The statements that hold all these regions, if one function has them.
    pub(crate) fn around_all<'t>(&self, regions: &[Region<'t>]) -> Option<Region<'t>> {
        let first = regions.first()?.first;
        let last = regions.last()?.last;
        if scope_of(first) != scope_of(last) {
            return None;
        }
        let holds_all = |&list: &Node<'_>| {
            let has_statements = is_list(list)
                && !statements_of(list).is_empty()
                && !parent_kind(list).starts_with("switch");
            has_statements && contains(list, last)
        };
        let list = first.ancestors().find(holds_all)?;
        let in_list = |node| outwards(node).find(|around| around.parent() == Some(list));
        let region = self.with_phases(in_list(first)?, in_list(last)?);
        region.nodes().all(|node| !is_call(node) || !self.recurses(node)).then_some(region)
    }

    fn with_phases<'t>(&self, first: Node<'t>, last: Node<'t>) -> Region<'t> {
        let farthest_phase = |row: &mut dyn Iterator<Item = Node<'t>>, from: Node<'t>| {
            let near =
                row.skip_while(|&node| node != from).take_while(|&node| !self.recurses(node));
            near.filter(|&node| self.is_phase(node)).last().unwrap_or(from)
        };
        let row = siblings(first);
        Region {
            first: farthest_phase(&mut row.iter().copied().rev(), first),
            last: farthest_phase(&mut row.iter().copied(), last),
        }
    }

    /// A loop that slides before or after the merges belongs to the move. A plain copy does not.
    fn is_phase(&self, node: Node<'_>) -> bool {
        let decides =
            |part: Node<'_>| form(part) == Some(Form::If) || part.kind() == "while_statement";
        let writes = |part: Node<'_>| {
            let is_bare_call = is_call(part)
                && part.parent().is_some_and(is_statement)
                && !self.prints().contains(&statement_at(part));
            is_bare_call
                || assignment(part)
                    .is_some_and(|(target, _)| target.descendants().any(is_subscript))
        };
        is_loop(node)
            && self.stays_in_move(node)
            && node.descendants().any(decides)
            && node.descendants().any(writes)
    }

    fn stays_in_move(&self, each: Node<'_>) -> bool {
        !self.counts_moves(each) && !self.recurses(each)
    }

    fn has_side(&self, each: Node<'_>) -> bool {
        self.side(each).is_some_and(|side| head(each).any(|node| self.text(node) == side))
    }

    /// Whether a loop goes over directions or moves, and not over the board.
    fn counts_moves(&self, each: Node<'_>) -> bool {
        if self.has_side(each) {
            return false;
        }
        let is_count = |node: Node<'_>| {
            let lists_four =
                ["list", "tuple", "array"].contains(&node.kind()) && node.children().count() == 4;
            lists_four || COUNTS_OF_MOVES.contains(&self.text(node))
        };
        // As `for direction in sequence`, around loops over the board.
        let is_for_each = field(each, &["condition"]).is_none();
        let names = self.names(head(each));
        let goes_over_rows = names.first().is_some_and(|name| self.rank(name) > 0)
            || names.iter().any(|name| self.rank(name) > 1);
        let has_inner_loop =
            each.descendants().skip(1).any(|inner| is_loop(inner) && self.has_side(inner));
        head(each).any(is_count) || (is_for_each && !goes_over_rows && has_inner_loop)
    }
}
