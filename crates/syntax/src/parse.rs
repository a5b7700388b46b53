//! From text to a syntax tree, and from the tree to an outline.

use std::collections::HashSet;

use tree_sitter::{Node, Parser, Tree};

use crate::{
    dialect::Dialect,
    node::{callee, children, descendants, form, function_name, is_name, root, target, text},
    outline::{Function, Outline, Statement},
};

/// A solution is a few hundred lines. Our walks recurse, and are slow on far larger sources.
const MOST_BYTES: usize = 64 << 10;
const MOST_LEVELS: usize = 200;

/// The outline of a source, or `None` if it is too large or too deeply nested.
pub fn outline(dialect: Dialect, source: &str) -> Option<Outline> {
    Some(outline_of(&parse(dialect, source)?, source))
}

pub(crate) fn parse(dialect: Dialect, source: &str) -> Option<Tree> {
    if source.len() > MOST_BYTES {
        return None;
    }
    let mut parser = Parser::new();
    parser.set_language(&dialect.grammar()).ok()?;
    let tree = parser.parse(source, None)?;

    let mut level = vec![tree.root_node()];
    for _ in 0..MOST_LEVELS {
        level = level.into_iter().flat_map(children).collect();
    }
    level.is_empty().then_some(tree)
}

pub(crate) fn outline_of(tree: &Tree, source: &str) -> Outline {
    let mut outline = Outline::default();
    add(&mut outline, tree.root_node(), source, Place::default());
    outline
}

/// The function and the statement that a node lies in, as indices into the outline.
#[derive(Clone, Copy, Default)]
pub(crate) struct Place {
    pub(crate) function: Option<usize>,
    pub(crate) statement: Option<usize>,
}

fn add(outline: &mut Outline, node: Node<'_>, source: &str, mut place: Place) {
    let line = node.start_position().row + 1;
    if let Some(name) = function_name(node, source) {
        place = Place { function: Some(outline.functions.len()), statement: None };
        outline.functions.push(Function {
            name: name.into(),
            bytes: node.byte_range(),
            lines: line..=node.end_position().row + 1,
            calls: texts_in(node, |part| callee(part, source)),
        });
    } else if let Some(form) = form(node) {
        outline.statements.push(Statement {
            form,
            bytes: node.byte_range(),
            line,
            head: text(node, source).lines().next().unwrap_or_default().into(),
            parent: place.statement,
            function: place.function,
            calls: texts_in(node, |part| callee(part, source)),
            names: texts_in(node, |part| is_name(part).then(|| text(part, source))),
            assigns: texts_in(node, |part| Some(text(root(target(part)?), source))),
        });
        place.statement = Some(outline.statements.len() - 1);
    }
    for child in children(node) {
        add(outline, child, source, place);
    }
}

/// All that `pick` gives for a node and the nodes below it.
fn texts_in<'s>(node: Node<'_>, pick: impl Fn(Node<'_>) -> Option<&'s str>) -> HashSet<String> {
    descendants(node).into_iter().filter_map(pick).map(String::from).collect()
}
