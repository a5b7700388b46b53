//! A condition that tests too much or too little.

use judge2048_host::Edit;
use judge2048_syntax::{
    Dialect, Form, Node,
    node::{field, form, is_declaration, is_subscript, owner, root},
};

use super::{Kind, Proposer, only_if};
use crate::{
    change::Genre,
    tree::{assignment, body, condition, index_of, is_list, neighbours},
};

pub(super) const KINDS: &[Kind] = &[one_side, no_condition, keyword, guard];

fn one_side(at: &mut Proposer<'_>) -> Option<()> {
    if let Some((left, "&&" | "||" | "and" | "or", right)) = at.code.operation(at.node) {
        let [one, other] = [left, right].map(|side| at.code.text(side));
        let between = &at.code.source[left.bytes().end..right.bytes().start];
        at.replace(Genre::Condition, 2, at.node, one);
        at.replace(Genre::Condition, 2, at.node, other);
        // A bound must be tested before the cell is read.
        if one.contains('[') && !other.contains('[') {
            at.replace(Genre::Condition, 1, at.node, format!("{other}{between}{one}"));
        }
    } else if at.node.kind() == "not_operator"
        || (at.node.kind() == "unary_expression" && at.text().starts_with('!'))
    {
        at.replace(Genre::Condition, 2, at.node, at.code.text(at.node.first_child()?));
    }
    Some(())
}

fn no_condition(at: &mut Proposer<'_>) -> Option<()> {
    only_if(form(at.node) == Some(Form::If) && field(at.node, &["alternative"]).is_none())?;
    let inside = body(at.node);
    let (&first, &last) = inside.first().zip(inside.last())?;
    let has_room = inside.len() == 1 || at.node.parent().is_some_and(is_list);
    if has_room && form(last) != Some(Form::Jump) {
        // Names that it declares may be declared again beside it, so those keep their block.
        let text = match field(at.node, &["consequence"]) {
            Some(block) if inside.iter().copied().any(is_declaration) => {
                at.code.unindented_range(at.node, block.bytes())
            }
            _ => at.code.unindented_range(first, first.bytes().start..last.bytes().end),
        };
        let rarity = if at.code.recurses(at.node) { 0 } else { 2 };
        at.replace(Genre::Condition, rarity, at.node, at.code.indented(&text, at.node));
    }
    Some(())
}

/// `if`, `else if` and `while` are taken for each other.
fn keyword(at: &mut Proposer<'_>) -> Option<()> {
    let start = at.node.bytes().start;
    let word = |old: &str, new: &str| {
        [Some(Edit { range: start..start + old.len(), replacement: new.into() })]
    };
    match at.node.kind() {
        "if_statement" => {
            if field(at.node, &["alternative"]).is_none() {
                at.propose(Genre::Condition, 2, word("if", "while"));
            }
            if neighbours(at.node).0.and_then(form) == Some(Form::If) {
                at.propose(
                    Genre::Condition,
                    1,
                    word("if", if at.code.is_python() { "elif" } else { "else if" }),
                );
            }
        }
        "elif_clause" => at.propose(Genre::Condition, 3, word("elif", "if")),
        "while_statement" if !at.text().contains("break") && !at.text().contains("continue") => {
            at.propose(Genre::Condition, 2, word("while", "if"))
        }
        _ => {}
    }
    Some(())
}

/// A test that is missing: of a bound, of an empty container, or of a flag that the branch sets.
fn guard(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    only_if(at.node.kind() != "for_statement")?;
    let test = condition(at.node)?;
    let (and, not) = if code.is_python() { (" and ", "not ") } else { (" && ", "!") };
    let mut guards = Vec::new();
    for part in test.descendants() {
        if let Some(index) = index_of(part) {
            let text = code.text(index);
            let list = code.text(owner(part)?);
            let length = match code.dialect {
                Dialect::Python => format!("len({list})"),
                Dialect::Cpp => format!("{list}.size()"),
                Dialect::C | Dialect::Java | Dialect::JavaScript => format!("{list}.length"),
            };
            if text == "-1" {
                guards.push(list.to_owned());
            } else if let Some((counter, "-", _)) = code.operation(index) {
                guards.push(format!("{} > 0", code.text(counter)));
            } else if text.contains('+') {
                guards.push(format!("{text} < {}", at.side));
                let is_c_array = code.dialect.is_native()
                    && code.type_of(list, part).is_none_or(|kind| kind.ends_with(']'));
                if code.rank(list) == 1 && !is_c_array {
                    guards.push(format!("{text} < {length}"));
                }
            }
        } else if let Some(name @ ("front" | "back" | "top" | "peek")) = code.callee(part) {
            let test = if name == "peek" { "isEmpty" } else { "empty" };
            guards.push(format!("!{}", code.text(part).replace(name, test)));
        }
    }
    for guard in guards {
        at.propose(
            Genre::Condition,
            2,
            [Some(Edit::insertion(test.bytes().start, format!("{guard}{and}")))],
        );
    }
    for (target, value) in
        body(at.node).into_iter().flat_map(Node::descendants).filter_map(assignment)
    {
        let is_flag = ["true", "True"].contains(&code.text(value))
            || (is_subscript(target) && at.flags.contains(code.text(root(target))));
        if is_flag && !code.text(test).contains(code.text(target)) {
            at.propose(
                Genre::Condition,
                0,
                [Some(Edit::insertion(
                    test.bytes().end,
                    format!("{and}{not}{}", code.text(target)),
                ))],
            );
        }
    }
    Some(())
}
