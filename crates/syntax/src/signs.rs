//! Signs of what a statement is for. They only say where to look: an experiment must confirm it.

use std::collections::HashMap;

use crate::{
    node::{callee, field, form, is_name, is_operation, is_subscript, operation, owner, text},
    outline::{Number, Statement},
    tree::Node,
};

/// The test of a flag may stand between a sum and the test that its terms are equal.
const NESTED_CONDITIONS: usize = 2;
const PRINTERS: [&str; 11] = [
    "cout", "fprintf", "log", "pprint", "print", "printf", "println", "putchar", "puts", "table",
    "write",
];

/// Whether a simple statement doubles a number, or adds two that were found equal.
pub(crate) fn may_merge(statement: Node<'_>, source: &str) -> bool {
    statement.descendants().any(|node| {
        if node.has_error() {
            return ["*=2", "<<=1"]
                .iter()
                .any(|sign| text(node, source).replace(' ', "").contains(sign));
        }
        let Some((left, sign, right)) = operation_in_text(node, source) else { return false };
        let is_merge = match sign {
            "*" | "*=" => left == "2" || right == "2",
            "<<" | "<<=" => right == "1",
            "+" | "+=" => left == right || adds_equals(node, [left, right], source),
            _ => false,
        };
        is_merge && !is_in_index(node)
    })
}

/// Whether a simple statement does nothing but call something that may print.
pub(crate) fn may_print(statement: Node<'_>, source: &str) -> bool {
    let mut prints = false;
    for node in statement.descendants().skip(1) {
        if form(node).is_some() || node.kind().contains("assignment") {
            return false;
        }
        let name = callee(node, source).unwrap_or(text(node, source));
        prints |= PRINTERS.contains(&name);
    }
    prints && statement.kind() == "expression_statement"
}

/// Whether a statement calls a function of the source's own that has a printer's name. That
/// function's statements are the ones that print.
pub(crate) fn calls_own_printer(
    statement: &Statement,
    functions: &HashMap<String, Vec<usize>>,
) -> bool {
    let is_of_library =
        ["System.", "console."].iter().any(|start| statement.head.starts_with(start));
    !is_of_library
        && statement
            .calls
            .iter()
            .any(|name| PRINTERS.contains(&name.as_str()) && functions.contains_key(name))
}

/// `None` unless the node is a whole number, such as `5`.
pub(crate) fn number(node: Node<'_>, statement: Option<usize>, source: &str) -> Option<Number> {
    let kinds = ["integer", "number", "number_literal", "decimal_integer_literal", "preproc_arg"];
    if !kinds.contains(&node.kind()) {
        return None;
    }
    // A macro's value runs to the end of its line, with any comment.
    let digits = text(node, source).split([' ', '\t', '\r', '/']).next()?;
    let defined = node.parent().and_then(|parent| field(parent, &["declarator", "name", "left"]));
    Some(Number {
        value: digits.parse().ok()?,
        bytes: node.bytes().start..node.bytes().start + digits.len(),
        line: node.line(),
        statement,
        name: defined
            .filter(|&name| is_name(name) && !is_operation(node.parent().unwrap_or(node)))
            .map(|name| text(name, source).into()),
    })
}

/// As `operation`, with each side as text.
fn operation_in_text<'s>(node: Node<'_>, source: &'s str) -> Option<(&'s str, &'s str, &'s str)> {
    let (left, sign, right) = operation(node, source)?;
    Some((text(left, source), sign, text(right, source)))
}

/// Whether the condition around a sum compares one of its terms, or a neighbour of one, with
/// something that is no number.
fn adds_equals(sum: Node<'_>, terms: [&str; 2], source: &str) -> bool {
    let conditions =
        ["if_statement", "while_statement", "conditional_expression", "ternary_expression"];
    let around = sum.ancestors().filter(|node| conditions.contains(&node.kind()));
    let is_number = |code: &str| code.parse::<i64>().is_ok();
    let is_term =
        |code: &str| terms.iter().any(|term| term.split('[').next() == code.split('[').next());
    let compares_a_term = |node: Node<'_>| match operation_in_text(node, source) {
        Some((left, "==" | "===" | "is", right)) => {
            (is_term(left) || is_term(right)) && !is_number(right)
        }
        _ => callee(node, source) == Some("equals"),
    };
    !terms.into_iter().any(is_number)
        && around.take(NESTED_CONDITIONS).flat_map(Node::descendants).any(compares_a_term)
}

fn is_in_index(node: Node<'_>) -> bool {
    let is_index = |part: Node<'_>| {
        part.parent().is_some_and(|parent| is_subscript(parent) && owner(parent) != Some(part))
    };
    is_index(node) || node.ancestors().any(is_index)
}
