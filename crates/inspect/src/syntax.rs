//! Questions about a syntax tree. The grammars name their nodes alike, so one answer serves all.

use tree_sitter::Node;

pub(crate) fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).collect()
}

/// The node and all below it, parents first.
pub(crate) fn descendants(node: Node<'_>) -> Vec<Node<'_>> {
    let (mut all, mut waiting) = (Vec::new(), vec![node]);
    while let Some(node) = waiting.pop() {
        all.push(node);
        waiting.extend(children(node).into_iter().rev());
    }
    all
}

/// The child under the first of these names that the node has.
pub(crate) fn field<'t>(node: Node<'t>, names: &[&str]) -> Option<Node<'t>> {
    names.iter().find_map(|name| node.child_by_field_name(name))
}

pub(crate) fn text<'s>(node: Node<'_>, source: &'s str) -> &'s str {
    &source[node.byte_range()]
}

/// In C and C++, `rep(i, n) { … }` parses as a function inside a function.
pub(crate) fn is_macro_loop(node: Node<'_>) -> bool {
    node.kind() == "function_definition"
        && node.parent().is_some_and(|parent| parent.kind() == "compound_statement")
}

pub(crate) fn is_function(node: Node<'_>) -> bool {
    !is_macro_loop(node)
        && matches!(
            node.kind(),
            "function_definition"
                | "function_declaration"
                | "function_expression"
                | "arrow_function"
                | "method_declaration"
                | "method_definition"
        )
}

pub(crate) fn is_block(node: Node<'_>) -> bool {
    matches!(node.kind(), "compound_statement" | "block" | "statement_block")
}

pub(crate) fn is_declaration(node: Node<'_>) -> bool {
    matches!(
        node.kind(),
        "declaration"
            | "local_variable_declaration"
            | "lexical_declaration"
            | "variable_declaration"
    )
}

pub(crate) fn is_name(node: Node<'_>) -> bool {
    matches!(node.kind(), "identifier" | "field_identifier" | "this")
}

pub(crate) fn is_subscript(node: Node<'_>) -> bool {
    matches!(node.kind(), "subscript" | "subscript_expression" | "array_access")
}

pub(crate) fn is_member(node: Node<'_>) -> bool {
    matches!(node.kind(), "attribute" | "field_expression" | "field_access" | "member_expression")
}

pub(crate) fn is_call(node: Node<'_>) -> bool {
    matches!(node.kind(), "call" | "call_expression" | "method_invocation")
}

/// What `a[i]` or `a.b` is taken from.
pub(crate) fn owner(node: Node<'_>) -> Option<Node<'_>> {
    (is_subscript(node) || is_member(node))
        .then(|| field(node, &["value", "argument", "array", "object"]))?
}

/// The name that `a.b[i]` starts with.
pub(crate) fn root(node: Node<'_>) -> Node<'_> {
    owner(node).map_or(node, root)
}

/// What an assignment changes.
pub(crate) fn target(node: Node<'_>) -> Option<Node<'_>> {
    node.kind().contains("assignment").then(|| node.child_by_field_name("left"))?
}

/// The last name in what a call calls: `move` for `board.move(d)`.
pub(crate) fn callee<'s>(call: Node<'_>, source: &'s str) -> Option<&'s str> {
    let called = text(field(call, &["function", "name"]).filter(|_| is_call(call))?, source);
    called.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next()
}

/// `None` for a function that has no name and is not stored under one.
pub(crate) fn function_name<'s>(function: Node<'_>, source: &'s str) -> Option<&'s str> {
    let mut name = field(function, &["name", "declarator"]).or_else(|| {
        function.parent().filter(|parent| parent.kind() == "variable_declarator")?.named_child(0)
    })?;
    while let Some(inner) = field(name, &["declarator", "name"]).or(name.named_child(0)) {
        name = inner;
    }
    Some(text(name, source))
}
