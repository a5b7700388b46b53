//! One variable or function in the place of another.

use judge2048_syntax::{
    Dialect::{self, Cpp, Java, JavaScript, Python},
    Form, Node,
    node::{field, form, is_call, is_name},
};

use super::{Kind, Proposer, only_if};
use crate::{
    change::Genre,
    layout::replaced,
    tree::{arguments, cell, head, is_loop, is_variable, parameters, scope_of, statement_at},
};

pub(super) const KINDS: &[Kind] =
    &[side_as_count, variable, swapped, library_call, own_call, all_sequences];

/// Each is written for the other, in this language or in all.
#[rustfmt::skip]
const TWINS: &[(Option<Dialect>, [&str; 2])] = &[
    (None, ["min", "max"]),
    (Some(Python), ["pop", "popleft"]), (Some(Python), ["append", "appendleft"]),
    (Some(JavaScript), ["pop", "shift"]), (Some(JavaScript), ["push", "unshift"]),
    (Some(Cpp), ["front", "back"]), (Some(Cpp), ["pop_front", "pop_back"]),
    (Some(Cpp), ["push_front", "push_back"]),
    (Some(Java), ["peek", "poll"]), (Some(Java), ["pollFirst", "pollLast"]),
    (Some(Java), ["peekFirst", "peekLast"]), (Some(Java), ["addFirst", "addLast"]),
];

/// The side of the board is taken for the number of moves or of directions.
fn side_as_count(at: &mut Proposer<'_>) -> Option<()> {
    only_if(at.text() == at.side)?;
    let statement = statement_at(at.node);
    let is_test = form(statement)? == Form::If;
    only_if((is_test || is_loop(statement)) && head(statement).any(|part| part == at.node))?;
    at.replace(Genre::Variable, if is_test { 0 } else { 2 }, at.node, at.moves.to_string());
    at.replace(Genre::Variable, 3, at.node, "4");
    Some(())
}

/// Another of its kind that is used nearby, at one place or at all places of a statement.
fn variable(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    let name = at.text();
    let statement = statement_at(at.node);
    let is_declared = at.node.has_role(&["declarator", "name"])
        || (at.node.has_role(&["left"]) && is_loop(statement));
    only_if(is_variable(at.node) && !is_declared && statement != at.node)?;
    let visible = code.visible(at.node);
    only_if(visible.contains(&name) || code.is_python())?;

    // A number is taken for one of its own loops, and anything else for one of its function.
    let scope = scope_of(at.node);
    let loops =
        at.node.ancestors().take_while(|&around| around != scope).filter(|&around| is_loop(around));
    let within = if code.is_number(name) { loops.last().unwrap_or(scope) } else { scope };
    let near = code.names(within.descendants());
    let kind_of = |name: &str| {
        let declared = if code.is_number(name) { None } else { code.type_of(name, statement) };
        (
            code.is_number(name),
            code.rank(name) == 1,
            declared,
            code.outline.functions_by_name.contains_key(name),
        )
    };

    let uses = Vec::from_iter(
        head(statement).filter(|&part| is_variable(part) && code.text(part) == name),
    );
    // A result that is stored elsewhere is dropped, and to remove a statement says that better.
    let is_target = at.node.has_role(&["left"]) && at.node.parent()?.kind().contains("assignment");
    for other in visible
        .into_iter()
        .filter(|other| *other != name && near.contains(other) && kind_of(other) == kind_of(name))
    {
        let rarity = if code.rank(name) > 1 && code.rank(other) > 1 {
            1
        } else if is_target || other == at.side {
            4
        } else {
            3
        };
        at.replace(Genre::Variable, rarity, at.node, other);
        if uses.len() > 1 && uses[0] == at.node {
            at.propose(Genre::Variable, 3, uses.iter().map(|&each| Some(replaced(each, other))));
        }
    }
    Some(())
}

/// Two indices, two cells or two arguments change places.
fn swapped(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    let swap = |one: Node<'_>, other: Node<'_>| {
        [replaced(one, code.text(other)), replaced(other, code.text(one))].map(Some)
    };
    if let Some([_, row, column]) = cell(at.node) {
        at.propose(Genre::Variable, 1, swap(row, column));
    } else if let Some((target, "=", value)) = code.operation(at.node) {
        cell(target).and(cell(value))?;
        at.propose(Genre::Variable, 2, swap(target, value));
    } else if code.is_own_call(at.node) || code.callee(at.node) == Some("memcpy") {
        let is_number = |argument: Node<'_>| {
            code.type_of(code.text(argument), argument).is_none()
                || code.is_number(code.text(argument))
        };
        for &[one, other] in arguments(at.node).array_windows() {
            if is_number(one) == is_number(other) {
                at.propose(Genre::Variable, 3, swap(one, other));
            }
        }
    }
    Some(())
}

/// The last name in what a call calls.
fn called(call: Node<'_>) -> Option<Node<'_>> {
    only_if(is_call(call))?;
    field(call, &["function", "name"])?
        .descendants()
        .rfind(|&node| is_name(node) || node.kind() == "property_identifier")
}

fn library_call(at: &mut Proposer<'_>) -> Option<()> {
    let name = called(at.node)?;
    let text = at.code.text(name);
    for (dialect, pair) in TWINS {
        if pair.contains(&text) && dialect.is_none_or(|dialect| dialect == at.code.dialect) {
            at.replace(Genre::Call, 2, name, pair[usize::from(pair[0] == text)]);
        }
    }
    let list = field(at.node, &["arguments"])?;
    match (at.code.dialect, text, at.code.text(list)) {
        (Python, "pop", "()") => at.replace(Genre::Call, 2, list, "(0)"),
        (Python, "pop", "(0)") => at.replace(Genre::Call, 2, list, "()"),
        (Python, "reversed", _) => {
            at.replace(Genre::Order, 2, at.node, at.code.text(list.first_child()?))
        }
        (JavaScript, "sort", "()") => at.replace(Genre::Largest, 0, list, "((a, b) => a - b)"),
        (JavaScript, "reverse", _) => {
            at.replace(Genre::Order, 2, at.node, at.text().strip_suffix(".reverse()")?)
        }
        _ => {}
    }
    Some(())
}

fn own_call(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    only_if(code.is_own_call(at.node))?;
    let name = called(at.node)?;
    let callee = code.function_named(code.text(name))?;
    for function in code.nodes() {
        if let Some(other) = code.function_name(function)
            && parameters(function).len() == parameters(callee).len()
            && code.returns(function) == code.returns(callee)
            && code.can_call(other, at.node)
        {
            at.replace(Genre::Call, 2, name, other);
        }
    }
    Some(())
}

/// Python has several ways to list directions and their sequences, and not all list every one.
fn all_sequences(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    if at.node.kind() == "list"
        && at.node.has_role(&["right"])
        && at.node.parent().is_some_and(is_loop)
    {
        at.replace(Genre::Number, 1, at.node, "range(4)");
    }
    let name = code
        .callee(at.node)
        .filter(|name| name.starts_with("permutations") || name.starts_with("combinations"))?;
    let length = *arguments(at.node).get(1)?;
    let uses = code.nodes().filter(|&node| is_name(node) && code.text(node) == name);
    let mut edits = Vec::from_iter(uses.map(|each| replaced(each, "product")));
    edits.push(replaced(length, format!("repeat={}", code.text(length))));
    at.propose(Genre::Call, 0, edits.into_iter().map(Some));
    Some(())
}
