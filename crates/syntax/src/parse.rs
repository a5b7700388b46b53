//! From a syntax tree to an outline.

use std::collections::HashSet;

use judge2048_host::ShouldStop;

use crate::{
    dialect::Dialect,
    node::{callee, form, function_name, is_name, root, target, text},
    outline::{Form, Function, Outline, Statement},
    signs,
    tree::{Node, Tree, Unread},
};

pub fn outline(
    dialect: Dialect,
    source: &str,
    should_stop: ShouldStop<'_>,
) -> Result<Outline, Unread> {
    Ok(outline_of(&Tree::parse(dialect, source, should_stop)?, source))
}

pub fn outline_of(tree: &Tree, source: &str) -> Outline {
    let mut outline = Outline::default();
    add(&mut outline, tree.top(), source, Place::default());
    for statement in &mut outline.statements {
        statement.may_print &= !signs::calls_own_printer(statement, &outline.functions_by_name);
    }
    outline
}

/// The function and the statement that a node lies in, as indices into the outline.
#[derive(Clone, Copy, Default)]
pub(crate) struct Place {
    pub(crate) function: Option<usize>,
    pub(crate) statement: Option<usize>,
}

fn add(outline: &mut Outline, node: Node<'_>, source: &str, mut place: Place) {
    let line = node.line();
    if let Some(name) = function_name(node, source) {
        place = Place { function: Some(outline.functions.len()), statement: None };
        outline.functions_by_name.entry(name.into()).or_default().push(outline.functions.len());
        outline.functions.push(Function {
            name: name.into(),
            bytes: node.bytes(),
            lines: line..=node.points().end.row + 1,
            calls: texts_in(node, |part| callee(part, source)),
        });
    } else if let Some(form) = form(node) {
        // The parts of a loop that a macro makes may not parse.
        let is_leaf = matches!(form, Form::Simple | Form::Jump) || node.has_error();
        outline.statements.push(Statement {
            form,
            bytes: node.bytes(),
            line,
            head: text(node, source).lines().next().unwrap_or_default().into(),
            parent: place.statement,
            function: place.function,
            calls: texts_in(node, |part| callee(part, source)),
            names: texts_in(node, |part| is_name(part).then(|| text(part, source))),
            assigns: texts_in(node, |part| Some(text(root(target(part)?), source))),
            may_merge: is_leaf && signs::may_merge(node, source),
            may_print: form == Form::Simple && signs::may_print(node, source),
        });
        place.statement = Some(outline.statements.len() - 1);
    }
    outline.numbers.extend(signs::number(node, place.statement, source));
    for child in node.children() {
        add(outline, child, source, place);
    }
}

/// All that `pick` gives for a node and the nodes below it.
fn texts_in<'s>(node: Node<'_>, pick: impl Fn(Node<'_>) -> Option<&'s str>) -> HashSet<String> {
    let texts: HashSet<&str> = node.descendants().filter_map(pick).collect();
    texts.into_iter().map(String::from).collect()
}
