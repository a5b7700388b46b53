//! More questions about a syntax tree, which only changing it raises.

use judge2048_syntax::{
    Form, Node,
    node::{
        field, form, is_block, is_call, is_function, is_member, is_name, is_subscript, owner,
        parent_kind,
    },
};

/// Whether its children are statements in a row.
pub(crate) fn is_list(node: Node<'_>) -> bool {
    let kinds =
        ["module", "program", "case_statement", "switch_block_statement_group", "switch_case"];
    kinds.contains(&node.kind()) || is_block(node)
}

pub(crate) fn is_statement(node: Node<'_>) -> bool {
    let others = [
        "switch_statement",
        "switch_expression",
        "try_statement",
        "global_statement",
        "pass_statement",
    ];
    form(node).is_some() || others.contains(&node.kind())
}

pub(crate) fn is_loop(node: Node<'_>) -> bool {
    form(node) == Some(Form::Loop)
}

pub(crate) fn gives_value(statement: Node<'_>) -> bool {
    statement.kind() == "return_statement" && statement.first_child().is_some()
}

pub(crate) fn statements_of(list: Node<'_>) -> Vec<Node<'_>> {
    list.children().filter(|&child| is_statement(child)).collect()
}

/// The statements in a row that it is one of. A body without braces is alone.
pub(crate) fn siblings(statement: Node<'_>) -> Vec<Node<'_>> {
    statement.parent().filter(|&parent| is_list(parent)).map_or(vec![statement], statements_of)
}

/// The statements before and after it.
pub(crate) fn neighbours(statement: Node<'_>) -> (Option<Node<'_>>, Option<Node<'_>>) {
    let row = siblings(statement);
    let Some(index) = row.iter().position(|&other| other == statement) else { return (None, None) };
    (row[..index].last().copied(), row.get(index + 1).copied())
}

/// The statements of a function, of a loop, or of the first branch of an `if`.
pub(crate) fn body(node: Node<'_>) -> Vec<Node<'_>> {
    match field(node, &["body", "consequence"]) {
        Some(block) if is_block(block) => statements_of(block),
        alone => Vec::from_iter(alone),
    }
}

/// The nodes of a loop or an `if` that come before its body.
pub(crate) fn head(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let parts = node.children().take_while(|child| !child.has_role(&["body", "consequence"]));
    parts.flat_map(Node::descendants)
}

/// The node and those around it, the nearest first.
pub(crate) fn outwards(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::once(node).chain(node.ancestors())
}

/// The statement that it is or lies in, or else the node itself.
pub(crate) fn statement_at(node: Node<'_>) -> Node<'_> {
    outwards(node).find(|&around| is_statement(around)).unwrap_or(node)
}

/// The function that it lies in, or else the whole source.
pub(crate) fn scope_of(node: Node<'_>) -> Node<'_> {
    let is_scope = |around: &Node<'_>| {
        around.parent().is_none()
            || (is_function(*around) && field(*around, &["body"]).is_some_and(is_block))
    };
    outwards(node).find(is_scope).unwrap_or(node)
}

pub(crate) fn contains(outer: Node<'_>, inner: Node<'_>) -> bool {
    outer.bytes().start <= inner.bytes().start && inner.bytes().end <= outer.bytes().end
}

/// The `i` of `a[i]`.
pub(crate) fn index_of(subscript: Node<'_>) -> Option<Node<'_>> {
    if !is_subscript(subscript) {
        return None;
    }
    let last = subscript.children().last()?;
    if last.kind() == "subscript_argument_list" { last.first_child() } else { Some(last) }
}

/// The `a`, `i` and `j` of `a[i][j]`, if no further subscript follows.
pub(crate) fn cell(node: Node<'_>) -> Option<[Node<'_>; 3]> {
    let row = owner(node).filter(|&row| is_subscript(node) && is_subscript(row))?;
    let is_last =
        node.parent().is_none_or(|parent| !is_subscript(parent) || owner(parent) != Some(node));
    is_last.then_some([owner(row)?, index_of(row)?, index_of(node)?])
}

/// The `a` and the `b` of `a = b`, `int a = b` or `a += b`.
pub(crate) fn assignment(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let kinds = ["assignment", "init_declarator", "variable_declarator"];
    kinds.iter().find(|kind| node.kind().contains(*kind))?;
    Some((field(node, &["left", "declarator", "name"])?, field(node, &["right", "value"])?))
}

/// The `a` and the `b = 1` of `int a, b = 1`.
pub(crate) fn declarators(declaration: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let parts = declaration.children();
    parts.filter(|part| part.has_role(&["declarator"]) || part.kind() == "variable_declarator")
}

pub(crate) fn arguments(call: Node<'_>) -> Vec<Node<'_>> {
    let list = if is_call(call) { field(call, &["arguments"]) } else { None };
    list.into_iter().flat_map(Node::children).collect()
}

pub(crate) fn parameters(function: Node<'_>) -> Vec<Node<'_>> {
    let list = head(function).find(|node| node.has_role(&["parameters"]));
    list.into_iter().flat_map(Node::children).collect()
}

/// Whether it names a variable, and not a function or a field.
pub(crate) fn is_variable(node: Node<'_>) -> bool {
    let follows_a_dot =
        node.parent().is_some_and(|parent| is_member(parent) && owner(parent) != Some(node));
    let is_callee = node.has_role(&["function"])
        || (node.has_role(&["name"]) && parent_kind(node).starts_with("method"));
    let is_defined_function =
        node.has_role(&["declarator", "name"]) && parent_kind(node).starts_with("function_");
    is_name(node) && !follows_a_dot && !is_callee && !is_defined_function
}

pub(crate) fn is_text(node: Node<'_>) -> bool {
    ["string", "char"].iter().any(|start| node.kind().starts_with(start))
}

/// The test of an `if` or a `while`, without its brackets.
pub(crate) fn condition(node: Node<'_>) -> Option<Node<'_>> {
    let test = field(node, &["condition"])?;
    let has_brackets = ["parenthesized_expression", "condition_clause"].contains(&test.kind());
    if has_brackets { test.first_child() } else { Some(test) }
}
