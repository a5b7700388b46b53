//! A source, with what can be told of its statements and functions without running it.

use std::{collections::BTreeSet, ops::Range};

use judge2048_host::ShouldStop;
use judge2048_syntax::{
    Dialect, Node, Outline, Statement, Tree, Unread,
    node::{self, field, is_member, is_subscript, root},
    outline_of,
};

use crate::{
    tree::{assignment, cell, gives_value, is_statement, scope_of},
    variables::Variables,
};

/// A long solution has about 3,000.
const MOST_NODES: usize = 8_000;

pub struct Code {
    pub(crate) dialect: Dialect,
    pub(crate) source: String,
    pub(crate) outline: Outline,
    pub(crate) variables: Variables,
    tree: Tree,
}

impl Code {
    pub fn read(
        dialect: Dialect,
        source: &str,
        should_stop: ShouldStop<'_>,
    ) -> Result<Self, Unread> {
        let tree = Tree::parse(dialect, source, should_stop)?;
        let outline = outline_of(&tree, source);
        let variables = Variables::of(tree.top(), source);
        Ok(Self { dialect, source: source.into(), outline, variables, tree })
    }

    /// Whether changes can be proposed in good time. That time grows with the square of the size.
    pub fn is_short(&self) -> bool {
        self.nodes().count() <= MOST_NODES
    }

    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    pub(crate) fn is_python(&self) -> bool {
        self.dialect == Dialect::Python
    }

    pub(crate) fn top(&self) -> Node<'_> {
        self.tree.top()
    }

    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.top().descendants()
    }

    pub(crate) fn text(&self, node: Node<'_>) -> &str {
        node::text(node, &self.source)
    }

    /// Some of the text without spaces, to compare it with a pattern.
    pub(crate) fn tight(&self, bytes: Range<usize>) -> String {
        self.source[bytes].replace([' ', '\t', '\r'], "")
    }

    pub(crate) fn operation<'t>(&self, node: Node<'t>) -> Option<(Node<'t>, &str, Node<'t>)> {
        node::operation(node, &self.source)
    }

    pub(crate) fn callee(&self, node: Node<'_>) -> Option<&str> {
        node::callee(node, &self.source)
    }

    pub(crate) fn function_name(&self, node: Node<'_>) -> Option<&str> {
        node::function_name(node, &self.source)
    }

    pub(crate) fn function_named(&self, name: &str) -> Option<Node<'_>> {
        self.nodes().find(|&node| self.function_name(node) == Some(name))
    }

    /// Whether it calls one of the source's own functions. `queue.push(x)` does not call a plain `push`.
    pub(crate) fn is_own_call(&self, node: Node<'_>) -> bool {
        let Some(name) = self.callee(node) else { return false };
        if !self.outline.functions_by_name.contains_key(name) {
            return false;
        }
        let has_receiver = field(node, &["function"]).is_some_and(is_member);
        let is_in_class = |function: Node<'_>| {
            function.ancestors().any(|around| {
                ["class", "struct", "object"].iter().any(|kind| around.kind().starts_with(kind))
            })
        };
        !has_receiver || self.function_named(name).is_some_and(is_in_class)
    }

    /// Whether nothing names this function but its definition.
    pub(crate) fn is_unused(&self, name: &str) -> bool {
        let names_it = |&node: &Node<'_>| self.text(node) == name && node.first_child().is_none();
        name != "main" && self.nodes().filter(names_it).count() == 1
    }

    /// C and C++ need a function to be named before it is called.
    pub(crate) fn can_call(&self, name: &str, place: Node<'_>) -> bool {
        let is_known =
            !self.dialect.is_native() || self.source[..place.bytes().start].contains(name);
        is_known && name != "main"
    }

    /// The functions that the calls in this node can lead to.
    pub(crate) fn reached_from(&self, node: Node<'_>) -> Vec<Range<usize>> {
        let calls = node.descendants().filter(|&part| self.is_own_call(part));
        let names = calls.filter_map(|call| self.callee(call)).map(String::from).collect();
        let reached = BTreeSet::from_iter(self.outline.reachable(&names));
        reached.into_iter().map(|index| self.outline.functions[index].bytes.clone()).collect()
    }

    /// Whether a call in this node can lead back to the function that it lies in.
    pub(crate) fn recurses(&self, node: Node<'_>) -> bool {
        self.reached_from(node).contains(&scope_of(node).bytes())
    }

    /// Whether a function gives a value back.
    pub(crate) fn returns(&self, function: Node<'_>) -> bool {
        function.descendants().any(gives_value)
    }

    /// The statements that look as if they merge two tiles.
    pub(crate) fn merges(&self) -> Vec<Node<'_>> {
        self.statements_that(|statement| statement.may_merge)
    }

    /// The statements that look as if they only print.
    pub(crate) fn prints(&self) -> Vec<Node<'_>> {
        self.statements_that(|statement| statement.may_print)
    }

    fn statements_that(&self, is_wanted: fn(&&Statement) -> bool) -> Vec<Node<'_>> {
        let wanted = self.outline.statements.iter().filter(is_wanted);
        let starts = BTreeSet::from_iter(wanted.map(|statement| statement.bytes.start));
        self.nodes()
            .filter(|&node| is_statement(node) && starts.contains(&node.bytes().start))
            .collect()
    }

    /// The tables that mark merged tiles: a statement beside a merge sets a cell of one to true.
    pub(crate) fn flags(&self) -> BTreeSet<&str> {
        let beside = self.merges().into_iter().filter_map(Node::parent).flat_map(Node::descendants);
        let mut flags = BTreeSet::new();
        for (target, value) in beside.filter_map(assignment) {
            if is_subscript(target) && ["1", "true", "True"].contains(&self.text(value)) {
                flags.insert(self.text(cell(target).map_or(root(target), |[table, ..]| table)));
            }
        }
        flags
    }
}
