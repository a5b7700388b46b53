//! Boards that share what each should have of its own.

use judge2048_syntax::{
    Dialect, Form, Node,
    node::{field, form, is_declaration, is_field, is_member, is_subscript, parent_kind, root},
};

use super::{Kind, Proposer, only_if};
use crate::{
    change::Genre,
    code::Code,
    layout::replaced,
    tree::{
        arguments, assignment, body, cell, contains, declarators, head, is_loop, is_variable,
        neighbours, parameters, scope_of, siblings,
    },
};

pub(super) const KINDS: &[Kind] =
    &[deep_copy, shared_rows, copied_bytes, reference, local_backup, restore];

/// What stands before and after a board in a copy that shares its rows.
#[rustfmt::skip]
const SHALLOW: &[[&str; 2]] = &[
    ["", "[:]"], ["", ".copy()"], ["list(", ")"], ["copy.copy(", ")"], ["copy(", ")"], ["[*", "]"],
    ["[...", "]"], ["", ".slice()"], ["Array.from(", ")"], ["", ".clone()"],
];

/// An expression for a copy of a board, by the means that the source has already.
fn whole_copy(code: &Code, board: &str) -> Option<String> {
    let copies = |&function: &Node<'_>| {
        let name = code.function_name(function).unwrap_or_default().to_lowercase();
        (name.contains("copy") || name.contains("clone"))
            && parameters(function).len() == 1
            && code.returns(function)
            && !code.text(function).contains(&format!("return {board}"))
    };
    let own = || code.nodes().find(copies).and_then(|function| code.function_name(function));
    match code.dialect {
        Dialect::Python if code.source.contains("import deepcopy") => {
            Some(format!("deepcopy({board})"))
        }
        Dialect::Python if code.nodes().any(|node| code.text(node) == "import copy") => {
            Some(format!("copy.deepcopy({board})"))
        }
        Dialect::Python => Some(format!("[row[:] for row in {board}]")),
        Dialect::JavaScript => Some(format!("{board}.map((row) => [...row])")),
        Dialect::Java => Some(own().map_or(
            format!("java.util.Arrays.stream({board}).map(int[]::clone).toArray(int[][]::new)"),
            |own| format!("{own}({board})"),
        )),
        Dialect::C | Dialect::Cpp => None,
    }
}

/// A board that is assigned, passed or returned, as it is or in a shallow copy.
fn deep_copy(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    only_if(is_handed_on(code, at.node))?;
    let is_place = |&node: &Node<'_>| {
        is_variable(node) || is_member(node) || (is_subscript(node) && cell(node).is_none())
    };
    for place in at.node.descendants().filter(is_place) {
        let board = code.text(place);
        let is_grid = |kind: &str| kind.ends_with("[][]") || is_subscript(place);
        if code.is_number(board)
            || board.contains(':')
            || !code
                .type_of(code.text(root(place)), place)
                .is_none_or(|kind| is_grid(kind) || is_member(place))
        {
            continue;
        }
        let is_plain = place == at.node;
        let is_row = is_subscript(place) || code.rank(code.text(root(place))) < 2;
        let is_shallow =
            SHALLOW.iter().any(|[before, after]| at.text() == format!("{before}{board}{after}"));
        // As `[row for row in board]`, or `Arrays.copyOf(board, n)`.
        let is_other_copy = at.text().ends_with(&format!(" in {board}]"))
            || at.text().contains(&format!("copyOf({board},"));
        if is_plain || is_shallow || (is_other_copy && code.rank(board) != 1) {
            let rarity = usize::from(!is_shallow) + usize::from(is_row);
            at.replace(Genre::Copy, rarity, at.node, whole_copy(code, board)?);
        }
        if is_plain && is_row {
            let row = match code.dialect {
                Dialect::Python => format!("{board}[:]"),
                Dialect::JavaScript => format!("[...{board}]"),
                Dialect::Java | Dialect::C | Dialect::Cpp => format!("{board}.clone()"),
            };
            at.replace(Genre::Copy, 1, at.node, row);
        }
    }
    Some(())
}

/// Whether a value is assigned, returned, or given to a function or a container.
fn is_handed_on(code: &Code, value: Node<'_>) -> bool {
    let Some(parent) = value.parent() else { return false };
    if !["argument_list", "arguments", "tuple", "list", "array"].contains(&parent.kind()) {
        return parent.kind() == "return_statement"
            || assignment(parent).is_some_and(|(_, assigned)| assigned == value);
    }
    let takes_it = |call: Node<'_>| {
        code.is_own_call(call)
            || matches!(code.callee(call), Some("append" | "push" | "add" | "offer"))
    };
    value.ancestors().take(3).any(takes_it) || parent_kind(parent).contains("creation")
}

/// One row that is put into a board many times.
fn shared_rows(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    if let Some((rows, "*", count)) = code.operation(at.node)
        && let Some(row) =
            rows.first_child().filter(|&row| rows.kind() == "list" && code.text(row).contains('['))
    {
        let count = code.text(count).trim_start_matches('(').trim_end_matches(')');
        at.replace(
            Genre::Copy,
            0,
            at.node,
            format!("[{} for _ in range({count})]", code.text(row)),
        );
    } else if let (Some("fill"), &[row]) = (code.callee(at.node), &arguments(at.node)[..])
        && code.text(row).contains(['(', '['])
    {
        at.replace(
            Genre::Copy,
            0,
            field(at.node, &["arguments"])?,
            format!("().map(() => {})", code.text(row)),
        );
    } else if let (Some("arraycopy"), &[from, _, to, ..]) =
        (code.callee(at.node), &arguments(at.node)[..])
    {
        let [from, to] = [from, to].map(|board| code.text(board));
        at.replace(
            Genre::Copy,
            0,
            at.node,
            format!(
                "for (int row = 0; row < {from}.length; row++) {to}[row] = {from}[row].clone()"
            ),
        );
    }
    Some(())
}

/// `memcpy` and `memset` count bytes, and the rows of an array have its full width.
fn copied_bytes(at: &mut Proposer<'_>) -> Option<()> {
    if let (Some("memcpy" | "memset"), &[to, from, size]) =
        (at.code.callee(at.node), &arguments(at.node)[..])
    {
        for array in [to, from].into_iter().filter(|&array| is_variable(root(array))) {
            at.replace(Genre::Size, 0, size, format!("sizeof({})", at.code.text(array)));
        }
    }
    Some(())
}

/// In C++, `&` decides between a board and its copy. `static` makes all calls share a variable.
fn reference(at: &mut Proposer<'_>) -> Option<()> {
    let is_declared = ["parameter_declaration", "for_range_loop"].contains(&parent_kind(at.node))
        && at.node.has_role(&["declarator"]);
    if at.node.kind() == "reference_declarator" {
        let is_joined = !at.code.source[..at.node.bytes().start].ends_with(' ');
        at.replace(
            Genre::Copy,
            1,
            at.node,
            format!("{}{}", if is_joined { " " } else { "" }, at.code.text(at.node.first_child()?)),
        );
    } else if is_declared
        && is_variable(at.node)
        && at.code.dialect == Dialect::Cpp
        && !at.code.is_number(at.text())
    {
        at.replace(Genre::Reference, 1, at.node, format!("&{}", at.text()));
    } else if is_declaration(at.node) && scope_of(at.node).parent().is_some() {
        at.replace(Genre::Local, 0, at.node, at.text().strip_prefix("static ")?);
    }
    Some(())
}

/// A function that calls itself gets a variable of its own in place of a global.
fn local_backup(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    code.function_name(at.node)?;
    only_if(code.recurses(field(at.node, &["body"])?))?;
    let given = code.names(parameters(at.node).into_iter().flat_map(Node::descendants));
    let loops = at.node.descendants().filter(|&node| is_loop(node) && code.recurses(node));
    let counters = Vec::from_iter(loops.filter_map(|each| code.names(head(each)).first().copied()));
    for name in code.names(at.node.descendants()) {
        if (!code.is_number(name) || counters.contains(&name)) && !given.contains(&name) {
            without_global(at, name).or_else(|| declared_inside(at, name));
        }
    }
    Some(())
}

fn without_global(at: &mut Proposer<'_>, name: &str) -> Option<()> {
    let code = at.code;
    let names_it = |line: &Node<'_>| {
        line.kind() == "global_statement" && code.names(line.descendants()).contains(&name)
    };
    let line = body(at.node).into_iter().find(names_it)?;
    let mut others = code.names(line.descendants());
    others.retain(|&other| other != name);
    let edit = if others.is_empty() {
        code.removal(line)
    } else {
        replaced(line, format!("global {}", others.join(", ")))
    };
    at.propose(Genre::Local, 0, [Some(edit)]);
    Some(())
}

fn declared_inside(at: &mut Proposer<'_>, name: &str) -> Option<()> {
    let code = at.code;
    let uses =
        Vec::from_iter(code.nodes().filter(|&node| is_variable(node) && code.text(node) == name));
    let global = *uses.iter().find(|&&node| scope_of(node) == code.top())?;
    let declaration = global
        .ancestors()
        .find(|&node| is_declaration(node) || is_field(node) || form(node) == Some(Form::Simple))?;
    let declarator = declaration.children().find(|&child| contains(child, global))?;
    let kind = field(declaration, &["type"]).map_or("let", |kind| code.text(kind));
    let text = match code.dialect {
        Dialect::Python => code.unindented(declaration),
        Dialect::Java if declarator.children().count() == 1 && !code.is_number(name) => {
            format!("{kind} {name} = new int[{0}][{0}];", at.side)
        }
        Dialect::C | Dialect::Cpp | Dialect::Java | Dialect::JavaScript => {
            format!("{kind} {};", code.text(declarator))
        }
    };
    let first_user = body(at.node)
        .into_iter()
        .find(|&statement| uses.iter().any(|&each| contains(statement, each)))?;
    let mut edits = vec![code.before(first_user, &text)];

    let is_only_here = uses.iter().all(|&each| each == global || contains(at.node, each));
    if is_only_here && declarators(declaration).count() < 2 {
        edits.push(Some(code.removal(declaration)));
    }
    // One that others use too may be the board, which is shared on purpose.
    at.propose(Genre::Local, if is_only_here { 0 } else { 2 }, edits);
    Some(())
}

/// After a branch of the search, the board is put back.
fn restore(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    only_if(form(at.node) == Some(Form::Simple) && code.recurses(at.node))?;
    // As it is after the other branches.
    for branch in siblings(at.node).into_iter().filter(|&other| code.recurses(other)) {
        if let (_, Some(next)) = neighbours(branch)
            && form(next) == Some(Form::Simple)
            && !code.recurses(next)
        {
            at.propose(Genre::Restore, 0, [code.after(at.node, &code.unindented(next))]);
        }
    }
    let visible = code.visible(at.node);
    let mut boards = code.names(scope_of(at.node).descendants());
    boards.retain(|name| {
        !code.is_number(name)
            && code.rank(name) != 1
            && (code.is_python() || visible.contains(name))
    });
    for board in boards.iter().filter(|board| code.rank(board) > 1) {
        for backup in boards.iter().filter(|&backup| backup != board) {
            let kind = code.type_of(board, at.node);
            if kind != code.type_of(backup, at.node) {
                continue;
            }
            let is_array = code.dialect.is_native() && kind.is_some_and(|kind| kind.ends_with(']'));
            let copy = whole_copy(code, backup).unwrap_or((*backup).into());
            let by_bytes = format!("memcpy({board}, {backup}, sizeof({board}));");
            let text =
                if is_array { by_bytes } else { code.statement(&format!("{board} = {copy}")) };
            let edits =
                [code.after(at.node, &text)].into_iter().chain(code.header_for(&text).map(Some));
            at.propose(Genre::Restore, 2, edits);
        }
    }
    Some(())
}
