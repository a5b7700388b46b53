//! A statement too many, or in the wrong place.

use judge2048_host::Edit;
use judge2048_syntax::{
    Form, Node,
    node::{form, is_declaration},
};

use super::{Kind, Proposer, only_if};
use crate::{
    change::Genre,
    layout::replaced,
    tree::{body, gives_value, is_loop, is_statement, neighbours, scope_of, siblings},
};

pub(super) const KINDS: &[Kind] = &[remove, jump, with_next, inward, outward, second_solution];

fn remove(at: &mut Proposer<'_>) -> Option<()> {
    only_if(!is_declaration(at.node) && !gives_value(at.node))?;
    let rarity = match form(at.node)? {
        Form::If if body(at.node).into_iter().all(|part| form(part) == Some(Form::Jump)) => 0,
        Form::Jump => 1,
        Form::Simple | Form::If => 2,
        Form::Loop => 4,
    };
    at.propose(Genre::Remove, rarity, [Some(at.code.removal(at.node))]);
    Some(())
}

fn jump(at: &mut Proposer<'_>) -> Option<()> {
    let is_bare_jump = form(at.node) == Some(Form::Jump) && at.node.first_child().is_none();
    only_if(is_bare_jump && at.node.ancestors().any(is_loop))?;
    for other in ["continue", "break"] {
        at.replace(Genre::Jump, 1, at.node, at.code.statement(other));
    }
    Some(())
}

/// It changes places with the next statement, or with the next two.
fn with_next(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    let is_plain = |node: &Node<'_>| form(*node).is_some_and(|form| form != Form::Jump);
    only_if(is_plain(&at.node) && !is_declaration(at.node))?;
    let next = neighbours(at.node).1.filter(is_plain)?;
    let is_simple = form(at.node) == Some(Form::Simple);
    let swap = [replaced(at.node, code.text(next)), replaced(next, at.text())];
    at.propose(Genre::Move, if is_simple { 1 } else { 2 }, swap.map(Some));

    only_if(is_simple)?;
    let beyond = neighbours(next).1.filter(is_plain)?;
    at.move_it(2, code.after(beyond, &code.unindented(at.node)));
    Some(())
}

/// It moves into a loop or an `if` beside it.
fn inward(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    let node = at.node;
    only_if(at.may_leave_its_block())?;
    let text = code.unindented(node);
    let has_body = |other: &Node<'_>| matches!(form(*other), Some(Form::Loop | Form::If));

    if let Some(earlier) = neighbours(node).0.filter(has_body)
        && !is_declaration(node)
    {
        let last = *body(earlier).last()?;
        at.move_it(2, code.after(last, &text));
        at.move_it(3, body(last).last().and_then(|&inner| code.after(inner, &text)));
    }

    let later =
        siblings(node).into_iter().skip_while(|&other| other != node).skip(1).find(has_body)?;
    if is_declaration(node) {
        let declared = *code.names(node.descendants()).first()?;
        let elsewhere = siblings(node).into_iter().filter(|&other| other != later && other != node);
        only_if(
            is_loop(later)
                && !code.names(elsewhere.flat_map(Node::descendants)).contains(&declared),
        )?;
    }
    let first = *body(later).first()?;
    at.move_it(1, code.before(first, &text));
    at.move_it(2, code.before(*body(first).first()?, &text));
    Some(())
}

/// It moves out of the loop or the `if` that it lies in.
fn outward(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    only_if(at.may_leave_its_block())?;
    let scope = scope_of(at.node);
    let around =
        at.node.ancestors().take_while(|&node| node != scope).find(|&node| is_statement(node))?;
    let [here, there] = [at.node, around].map(|place| code.visible(place));
    let is_lost = |name: &&str| here.contains(name) && !there.contains(name);
    only_if(code.is_python() || !code.names(at.node.descendants()).iter().any(is_lost))?;

    let text = code.unindented(at.node);
    let (previous, next) = neighbours(at.node);
    if !is_declaration(at.node) {
        at.move_it(if next.is_none() { 2 } else { 4 }, code.after(around, &text));
    }
    at.move_it(if previous.is_none() { 2 } else { 4 }, code.before(around, &text));
    Some(())
}

impl Proposer<'_> {
    fn may_leave_its_block(&self) -> bool {
        let is_search = is_loop(self.node) && self.code.recurses(self.node);
        form(self.node).is_some()
            && siblings(self.node).len() > 1
            && !gives_value(self.node)
            && !is_search
    }

    fn move_it(&mut self, rarity: usize, insertion: Option<Edit>) {
        self.propose(Genre::Move, rarity, [Some(self.code.removal(self.node)), insertion]);
    }
}

/// All that follows a print at the top level.
fn second_solution(at: &mut Proposer<'_>) -> Option<()> {
    let top = at.code.top();
    only_if(at.node.parent() == Some(top) && at.code.prints().contains(&at.node))?;
    let last = top.children().last().filter(|&last| last != at.node)?;
    let edit = Edit { range: at.node.bytes().end..last.bytes().end, replacement: String::new() };
    at.propose(Genre::Remove, 1, [Some(edit)]);
    Some(())
}
