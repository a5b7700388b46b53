//! An answer that is not the largest tile of all boards.

use judge2048_syntax::{
    Dialect, Form, Node,
    node::{form, is_subscript, owner},
};

use super::{Kind, Proposer, only_if};
use crate::{
    change::Genre,
    code::Code,
    layout::replaced,
    tree::{arguments, assignment, body, cell, is_loop, scope_of, siblings, statement_at},
};

pub(super) const KINDS: &[Kind] = &[of_rows, last_wins, score_all, tiles_as_read, input_board];

/// The variables that the last print names.
fn answers(code: &Code) -> Vec<&str> {
    code.names(code.prints().pop().into_iter().flat_map(Node::descendants))
}

/// The largest row is not the row with the largest tile, and one entry of a list is not its largest.
fn of_rows(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    if code.is_python() && is_subscript(at.node) && code.prints().contains(&statement_at(at.node)) {
        at.replace(Genre::Largest, 1, at.node, format!("max({})", code.text(owner(at.node)?)));
    }
    let &[inner] = &arguments(at.node)[..] else { return None };
    match (code.dialect, code.callee(at.node)?, code.callee(inner), &arguments(inner)[..]) {
        (Dialect::Python, "max", Some("max"), &[board]) => {
            at.replace(Genre::Largest, 0, inner, format!("map(max, {})", code.text(board)))
        }
        (Dialect::JavaScript, "max", ..) => {
            let list = code.text(inner).trim_start_matches("...");
            at.replace(Genre::Largest, 0, inner, format!("...{list}"));
            at.replace(Genre::Largest, 1, inner, format!("...{list}.flat()"));
        }
        _ => {}
    }
    Some(())
}

fn last_wins(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    let statement = at.node.parent().filter(|parent| parent.kind() == "expression_statement")?;
    let (best, "=", value) = code.operation(at.node)? else { return None };
    let [name, other] = [best, value].map(|node| code.text(node));
    only_if(code.is_number(name) || code.type_of(name, best).is_none())?;
    let is_repeated = scope_of(at.node).parent().is_some() || at.node.ancestors().any(is_loop);
    if !is_subscript(best)
        && code.rank(name) == 0
        && is_repeated
        && !other.contains(name)
        && other.parse::<i64>().is_err()
    {
        let rarity = if answers(code).contains(&name) { 0 } else { 2 };
        at.replace(Genre::Largest, rarity, statement, code.keeping_larger(name, other));
    }
    Some(())
}

/// What the test of the depth does before it ends a branch, it should do for every board.
fn score_all(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    let test = at.node;
    let inside = body(test);
    let (&jump, scoring) = inside.split_last()?;
    only_if(form(test) == Some(Form::If) && form(jump) == Some(Form::Jump))?;
    // It may have to come before a cut, too.
    let cuts = siblings(test)
        .into_iter()
        .take_while(|&other| other != test)
        .filter(|&other| form(other) == Some(Form::If));
    let places = Vec::from_iter(cuts.chain([test]));
    if let [first, ..] = *scoring {
        for last in [first, *scoring.last()?] {
            let text = code.unindented_range(first, first.bytes().start..last.bytes().end);
            let mut removal = code.removal(first);
            removal.range.end = code.removal(last).range.end;
            for &place in &places {
                at.propose(
                    Genre::ScoreAll,
                    usize::from(place != test),
                    [code.before(place, &text), Some(removal.clone())],
                );
            }
        }
    }
    // A search that returns its best starts from the board in hand.
    let score = code.text(jump.first_child()?);
    for (_, value) in scope_of(at.node).descendants().filter_map(assignment) {
        if code.text(value).parse::<i64>().is_ok() && !value.ancestors().any(is_loop) {
            at.replace(Genre::ScoreAll, 1, value, score);
        }
    }
    Some(())
}

/// The answer may be a tile of the input, so each counts as it is read.
fn tiles_as_read(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    only_if(
        form(at.node) == Some(Form::Simple)
            && ["cin", "scanf", "next", "parseInt"].iter().any(|word| at.text().contains(word)),
    )?;
    let tile = code.text(at.node.descendants().find(|&node| cell(node).is_some())?);
    for answer in answers(code).into_iter().filter(|name| code.is_number(name)) {
        let text = code.keeping_larger(answer, tile);
        let in_braces = replaced(at.node, format!("{{ {} {text} }}", at.text()));
        at.propose(Genre::ScoreAll, 1, [code.after(at.node, &text).or(Some(in_braces))]);
    }
    Some(())
}

/// The same for a whole board, before the search is called at the top level.
fn input_board(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    only_if(
        code.dialect.is_dynamic()
            && at.node.parent() == Some(code.top())
            && form(at.node).is_some(),
    )?;
    only_if(!code.reached_from(at.node).is_empty())?;
    let given = code.names(at.node.descendants());
    let mut boards = code.visible(at.node);
    boards.retain(|name| code.rank(name) > 1 || (given.contains(name) && !code.is_number(name)));
    for board in boards {
        let largest = if code.is_python() {
            format!("max(map(max, {board}))")
        } else {
            format!("Math.max(...{board}.flat())")
        };
        for answer in answers(code) {
            let is_first_value = |&(target, value): &(Node<'_>, Node<'_>)| {
                code.text(target) == answer
                    && scope_of(target) == code.top()
                    && code.visible(value).contains(&board)
            };
            if let Some((_, value)) = code.nodes().filter_map(assignment).find(is_first_value) {
                at.replace(Genre::ScoreAll, 1, value, largest.clone());
            }
            at.propose(
                Genre::ScoreAll,
                2,
                [code.before(at.node, &code.statement(&format!("{answer} = {largest}")))],
            );
        }
    }
    Some(())
}
