//! A statement that is missing.

use std::ops::Range;

use judge2048_syntax::{
    Dialect, Form, Node,
    node::{form, is_declaration, is_subscript, parent_kind, root, words},
};

use super::{Kind, Proposer, only_if};
use crate::{
    change::Genre,
    tree::{
        arguments, assignment, body, cell, condition, is_list, is_loop, is_statement, is_variable,
        neighbours, outwards, parameters, scope_of, siblings, statements_of,
    },
};

pub(super) const KINDS: &[Kind] =
    &[in_branch, jump, reset_flags, commented_call, missing_call, dropped_result, import, global];

/// Names that Python must import, each with its module unless it is one.
const IMPORTS: [(&str, &str); 5] = [
    ("deepcopy", "from copy "),
    ("deque", "from collections "),
    ("product", "from itertools "),
    ("copy", ""),
    ("sys", ""),
];

/// At the start or the end of a block.
fn in_branch(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    only_if(is_list(at.node) && at.node != code.top())?;
    let row = statements_of(at.node);
    let (&first, &last) = row.first().zip(row.last())?;
    let has_merge = row.iter().any(|statement| at.merges.contains(statement));
    let [at_start, at_end] = [first, last].map(|place| code.visible(place));

    let mut additions = at.borrowed_statements(&at_start);
    additions.extend(at.emptied_cells(has_merge));
    for name in
        code.names(at.node.parent()?.descendants()).into_iter().filter(|name| at_end.contains(name))
    {
        additions.extend(at.changes_of(name, has_merge));
    }
    for (rarity, text) in additions {
        let rarity = if has_merge { rarity } else { rarity + 2 };
        let edit = if form(last) == Some(Form::Jump) {
            code.before(last, &text)
        } else {
            code.after(last, &text)
        };
        at.propose(Genre::Add, rarity, [edit]);
        let is_declared_inside = |word: &str| at_end.contains(&word) && !at_start.contains(&word);
        if code.is_python() || !words(&text).any(is_declared_inside) {
            at.propose(Genre::Add, rarity + 1, [code.before(first, &text)]);
        }
    }
    Some(())
}

/// What a block may lack, each with its rarity.
impl Proposer<'_> {
    /// Statements that the loops around it have elsewhere.
    fn borrowed_statements(&self, visible: &[&str]) -> Vec<(usize, String)> {
        let code = self.code;
        let scope = scope_of(self.node);
        let loops =
            outwards(self.node).take_while(|&node| node != scope).filter(|&node| is_loop(node));
        let mut borrowed = Vec::new();
        for other in loops.last().unwrap_or(scope).descendants() {
            let is_plain = form(other) == Some(Form::Simple)
                && !is_declaration(other)
                && !self.merges.contains(&other)
                && !code.recurses(other);
            if is_plain
                && self.node.children().all(|own| code.text(own) != code.text(other))
                && (code.is_python()
                    || code.names(other.descendants()).iter().all(|name| visible.contains(name)))
            {
                borrowed.push((1, code.unindented(other)));
            }
        }
        borrowed
    }

    /// A cell that its condition tests is emptied, or a flag is set.
    fn emptied_cells(&self, has_merge: bool) -> Vec<(usize, String)> {
        let code = self.code;
        let mut statements = Vec::new();
        for tested in self.node.parent().and_then(condition).into_iter().flat_map(Node::descendants)
        {
            let table = code.text(root(tested));
            if cell(tested).is_none() && !(is_subscript(tested) && code.rank(table) == 1) {
                continue;
            }
            let is_boolean = code.type_of(table, tested).map(|kind| kind.starts_with("boolean"));
            if is_boolean != Some(true) {
                statements.push((1, code.statement(&format!("{} = 0", code.text(tested)))));
            }
            if has_merge && (code.dialect != Dialect::Java || is_boolean == Some(true)) {
                statements.push((
                    1,
                    code.statement(&format!("{} = {}", code.text(tested), code.truths()[0])),
                ));
            }
        }
        statements
    }

    /// A counter takes a step, or a flag is set after a merge.
    fn changes_of(&self, name: &str, has_merge: bool) -> Vec<(usize, String)> {
        let code = self.code;
        let scope = scope_of(self.node);
        let mut values = Vec::new();
        let mut is_stepped = false;
        for node in scope.descendants() {
            if let Some((target, value)) = assignment(node)
                && code.text(target) == name
            {
                values.push(code.text(value));
            }
            is_stepped |= node.kind() == "update_expression"
                && node.first_child().is_some_and(|counter| code.text(counter) == name);
        }
        let statement = |change: &str| code.statement(&format!("{name}{change}"));
        if values.iter().any(|value| ["true", "false", "True", "False"].contains(value)) {
            let truths = if has_merge { &code.truths()[..] } else { &[] };
            truths.iter().map(|truth| (0, statement(&format!(" = {truth}")))).collect()
        } else if code.is_number(name) && name != self.side && (is_stepped || !values.is_empty()) {
            let steps =
                if code.is_python() { [" += 1", " -= 1", " = 0"] } else { ["++", "--", " = 0"] };
            steps.map(|step| (2, statement(step))).into()
        } else {
            Vec::new()
        }
    }
}

/// After the last statement of a block.
fn jump(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    only_if(form(at.node)? != Form::Jump && neighbours(at.node).1.is_none())?;
    let scope = scope_of(at.node);
    let block = at.node.parent()?;
    let owner = block.parent()?;
    let is_case = block.kind().contains("case")
        || block.kind().contains("switch")
        || owner.kind() == "case_statement";
    let is_branch = !is_loop(owner) && owner != scope;
    let is_in_loop = at.node.ancestors().take_while(|&around| around != scope).any(is_loop);
    let has_merge = siblings(at.node).iter().any(|statement| at.merges.contains(statement));

    let mut jumps = Vec::new();
    if is_case {
        jumps.push((0, "break".to_owned()));
    } else if is_branch && is_in_loop {
        jumps.extend([(usize::from(!has_merge), "break".into()), (2, "continue".into())]);
    } else if is_branch && scope != code.top() && !code.returns(scope) {
        jumps.push((1, "return".into()));
    } else if owner == scope && code.dialect.is_dynamic() {
        let grids = code.names(scope.descendants()).into_iter().filter(|name| code.rank(name) > 0);
        jumps.extend(grids.map(|grid| (3, format!("return {grid}"))));
    }
    for (rarity, jump) in jumps {
        at.propose(Genre::Add, rarity, [code.after(at.node, &code.statement(&jump))]);
    }
    Some(())
}

/// Before a statement that starts a move.
fn reset_flags(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    only_if(!at.flags.is_empty() && form(at.node).is_some())?;
    let starts_a_move = if at.has_merge(&at.node.bytes()) {
        is_loop(at.node) || at.node.parent()?.parent() == Some(scope_of(at.node))
    } else {
        code.reached_from(at.node).iter().any(|function| at.has_merge(function))
    };
    only_if(starts_a_move)?;
    for flags in at.flags.clone() {
        let exists = code.is_python() || code.visible(at.node).contains(&flags);
        for reset in
            at.resets_of(flags).into_iter().filter(|&reset| exists || is_declaration(reset))
        {
            let insertion = code.before(at.node, &code.unindented(reset));
            at.propose(Genre::Reset, 0, [Some(code.removal(reset)), insertion.clone()]);
            at.propose(Genre::Reset, 1, [insertion]);
        }
        only_if(exists)?;
        let side = at.side;
        let text = match code.dialect {
            Dialect::C | Dialect::Cpp => format!("memset({flags}, 0, sizeof({flags}));"),
            Dialect::Java => format!("{flags} = new boolean[{side}][{side}];"),
            Dialect::JavaScript => format!("{flags}.forEach((row) => row.fill(false));"),
            Dialect::Python => format!("{flags} = [[False] * {side} for _ in range({side})]"),
        };
        at.propose(
            Genre::Reset,
            1,
            [code.before(at.node, &text)].into_iter().chain(code.header_for(&text).map(Some)),
        );
    }
    Some(())
}

impl<'a> Proposer<'a> {
    fn has_merge(&self, bytes: &Range<usize>) -> bool {
        self.merges.iter().any(|merge| bytes.contains(&merge.bytes().start))
    }

    fn sets(&self, statement: Node<'_>, name: &str) -> bool {
        let code = self.code;
        let is_it = |node: Node<'_>| code.names(node.descendants()).first() == Some(&name);
        let fills = |call: Node<'_>| {
            !code.is_own_call(call)
                && arguments(call).first().is_some_and(|&first| code.text(first) == name)
        };
        statement.first_child().is_some_and(fills)
            || statement.descendants().filter_map(assignment).any(|(target, _)| is_it(target))
    }

    /// The statements and whole loops that set these flags, apart from any merge.
    fn resets_of(&self, flags: &str) -> Vec<Node<'a>> {
        let clears = |node: Node<'_>| {
            is_statement(node)
                && self.sets(node, flags)
                && !self.code.recurses(node)
                && !self.has_merge(&node.bytes())
                && !siblings(node).iter().any(|beside| self.merges.contains(beside))
        };
        let is_whole =
            |node: Node<'_>| !node.ancestors().any(|around| is_loop(around) && clears(around));
        self.code
            .nodes()
            .filter(|&node| node != self.node && clears(node) && is_whole(node))
            .collect()
    }
}

fn commented_call(at: &mut Proposer<'_>) -> Option<()> {
    only_if(at.node.kind().contains("comment"))?;
    let text = at.text().trim_start_matches(['#', '/']).trim();
    let calls =
        |name: &String| text.contains(&format!("{name}(")) && at.code.can_call(name, at.node);
    only_if(
        text.trim_end_matches(';').ends_with(')')
            && !text.contains('\n')
            && at.code.outline.functions_by_name.keys().any(calls),
    )?;
    at.replace(Genre::Add, 1, at.node, text);
    Some(())
}

/// A function that nothing calls is called as the one before it is.
fn missing_call(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    only_if(form(at.node) == Some(Form::Simple) && !is_declaration(at.node))?;
    let rarity = if neighbours(at.node).1.is_none() { 1 } else { 2 };
    for call in at.node.descendants().filter(|&call| code.is_own_call(call)) {
        let name = code.callee(call)?;
        for other in code.outline.functions.iter().map(|function| function.name.as_str()) {
            if code.is_unused(other)
                && code.can_call(other, call)
                && parameters(code.function_named(other)?).len() >= arguments(call).len()
            {
                let text =
                    code.unindented(at.node).replace(&format!("{name}("), &format!("{other}("));
                at.propose(Genre::Add, rarity, [code.after(at.node, &text)]);
            }
        }
    }
    Some(())
}

fn dropped_result(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    only_if(parent_kind(at.node) == "expression_statement" && code.is_own_call(at.node))?;
    only_if(code.returns(code.function_named(code.callee(at.node)?)?))?;
    let given = code.names(at.node.descendants());
    for target in code.names(scope_of(at.node).descendants()) {
        if code.rank(target) > 1 || (given.contains(&target) && !code.is_number(target)) {
            at.replace(Genre::Add, 1, at.node, format!("{target} = {}", at.text()));
        }
    }
    Some(())
}

fn import(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    only_if(code.is_python() && at.node.kind() == "identifier")?;
    let (name, from) = IMPORTS.into_iter().find(|(name, _)| *name == at.text())?;
    only_if(
        !code
            .nodes()
            .any(|node| node.kind().starts_with("import") && code.text(node).contains(name)),
    )?;
    let first = code.top().children().find(|node| node.kind() != "comment")?;
    at.propose(Genre::Add, 0, [code.before(first, &format!("{from}import {name}"))]);
    Some(())
}

/// A function of Python sets a variable, which lacks its `global` or its first value.
fn global(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    let name = at.text();
    let scope = scope_of(at.node);
    let is_set = |node: Node<'_>| {
        is_variable(node)
            && code.text(node) == name
            && node.has_role(&["left"])
            && node.parent().and_then(assignment).is_some()
    };
    only_if(code.is_python() && is_set(at.node) && scope != code.top())?;

    let globals = scope.descendants().filter(|node| node.kind() == "global_statement");
    let is_global = code.names(globals.flat_map(Node::descendants)).contains(&name);
    let is_parameter = parameters(scope).iter().any(|&parameter| code.text(parameter) == name);
    let has_first_value = code.nodes().any(|node| is_set(node) && scope_of(node) == code.top());
    if has_first_value && !is_global && !is_parameter {
        at.propose(Genre::Add, 1, [code.before(*body(scope).first()?, &format!("global {name}"))]);
    } else if is_global && !has_first_value {
        at.propose(Genre::Add, 0, [code.before(scope, &format!("{name} = 0"))]);
    }
    Some(())
}
