//! Questions about a syntax tree. The grammars name their nodes alike, so one answer serves all.

use crate::{outline::Form, tree::Node};

/// The child under the first of these names that the node has.
pub fn field<'t>(node: Node<'t>, names: &[&str]) -> Option<Node<'t>> {
    names.iter().find_map(|name| node.children().find(|child| child.has_role(&[name])))
}

pub fn text<'s>(node: Node<'_>, source: &'s str) -> &'s str {
    &source[node.bytes()]
}

/// Empty for the root.
pub fn parent_kind(node: Node<'_>) -> &str {
    node.parent().map_or("", |parent| parent.kind())
}

/// In C and C++, `rep(i, n) { … }` parses as a function inside a function.
fn is_macro_loop(node: Node<'_>) -> bool {
    node.kind() == "function_definition" && parent_kind(node) == "compound_statement"
}

pub fn is_function(node: Node<'_>) -> bool {
    let kinds = [
        "function_definition",
        "function_declaration",
        "function_expression",
        "arrow_function",
        "method_declaration",
        "method_definition",
    ];
    kinds.contains(&node.kind()) && !is_macro_loop(node)
}

pub fn is_block(node: Node<'_>) -> bool {
    matches!(node.kind(), "compound_statement" | "block" | "statement_block")
}

pub fn is_declaration(node: Node<'_>) -> bool {
    ["declaration", "local_variable_declaration", "lexical_declaration", "variable_declaration"]
        .contains(&node.kind())
}

/// In a compact source file of Java, a field stands at the top level, and parses as a variable.
pub fn is_field(node: Node<'_>) -> bool {
    node.kind() == "field_declaration"
        || (node.kind() == "local_variable_declaration" && parent_kind(node) == "program")
}

pub fn is_name(node: Node<'_>) -> bool {
    matches!(node.kind(), "identifier" | "field_identifier" | "this")
}

pub fn is_subscript(node: Node<'_>) -> bool {
    matches!(node.kind(), "subscript" | "subscript_expression" | "array_access")
}

pub fn is_member(node: Node<'_>) -> bool {
    matches!(node.kind(), "attribute" | "field_expression" | "field_access" | "member_expression")
}

pub fn is_call(node: Node<'_>) -> bool {
    matches!(node.kind(), "call" | "call_expression" | "method_invocation")
}

/// Whether it is the value of a variable, or of a key in an object.
fn is_stored(node: Node<'_>) -> bool {
    matches!(parent_kind(node), "variable_declarator" | "pair")
}

/// The `a + 1` of `const next = (a) => a + 1`.
pub fn is_arrow_result(node: Node<'_>) -> bool {
    let is_named_arrow = |parent: Node<'_>| parent.kind() == "arrow_function" && is_stored(parent);
    node.has_role(&["body"]) && !is_block(node) && node.parent().is_some_and(is_named_arrow)
}

/// `None` for a node that is no statement, or that has no room around it for another.
pub fn form(node: Node<'_>) -> Option<Form> {
    let form = match node.kind() {
        "for_statement" | "for_in_statement" | "for_range_loop" => Form::Loop,
        "enhanced_for_statement" | "while_statement" | "do_statement" => Form::Loop,
        "function_definition" if is_macro_loop(node) => Form::Loop,
        "if_statement" => Form::If,
        "return_statement" | "break_statement" | "continue_statement" => Form::Jump,
        "expression_statement" => Form::Simple,
        _ if is_arrow_result(node) => Form::Jump,
        _ => (is_declaration(node) && !is_field(node)).then_some(Form::Simple)?,
    };
    let parent = node.parent()?;
    let lists = ["module", "program", "constructor_body", "else_clause", "case_statement"];
    let is_body = node.has_role(&["body", "consequence", "alternative"]);
    let is_case = parent.kind().starts_with("switch_") && parent.kind() != "switch_rule";
    let has_room = is_block(parent) || lists.contains(&parent.kind()) || is_body || is_case;
    // A macro such as `rep(i, n)` makes a loop that does not parse.
    (has_room && (!node.has_error() || form == Form::Loop)).then_some(form)
}

/// What `a[i]` or `a.b` is taken from.
pub fn owner(node: Node<'_>) -> Option<Node<'_>> {
    let has_owner = is_subscript(node) || is_member(node);
    if has_owner { field(node, &["value", "argument", "array", "object"]) } else { None }
}

/// The name that `a.b[i]` starts with.
pub fn root(node: Node<'_>) -> Node<'_> {
    owner(node).map_or(node, root)
}

/// What an assignment changes.
pub fn target(node: Node<'_>) -> Option<Node<'_>> {
    if node.kind().contains("assignment") { field(node, &["left"]) } else { None }
}

/// The last name in what a call calls: `move` for `board.move(d)`.
pub fn callee<'s>(node: Node<'_>, source: &'s str) -> Option<&'s str> {
    if !is_call(node) {
        return None;
    }
    let called = text(field(node, &["function", "name"])?, source);
    words(called).next_back()
}

/// `None` unless the node is a function that has a name, or is stored under one.
pub fn function_name<'s>(node: Node<'_>, source: &'s str) -> Option<&'s str> {
    if !is_function(node) {
        return None;
    }
    let variable = node.parent().filter(|_| is_stored(node));
    let mut name = field(node, &["name", "declarator"]).or_else(|| variable?.first_child())?;
    while let Some(inner) = field(name, &["declarator", "name"]).or(name.first_child()) {
        name = inner;
    }
    Some(text(name, source))
}

/// The names and numbers in some code. Two signs in a row give an empty one between them.
pub fn words(code: &str) -> impl DoubleEndedIterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
}

pub fn is_operation(node: Node<'_>) -> bool {
    node.kind().starts_with("binary")
        || ["comparison_operator", "boolean_operator"].contains(&node.kind())
}

/// The two sides of an operation or an assignment, and the sign between them.
pub fn operation<'t, 's>(node: Node<'t>, source: &'s str) -> Option<(Node<'t>, &'s str, Node<'t>)> {
    if !is_operation(node) && !node.kind().contains("assignment") {
        return None;
    }
    let mut sides = node.children();
    let left = sides.next()?;
    let right = sides.next()?;
    Some((left, source[left.bytes().end..right.bytes().start].trim(), right))
}
