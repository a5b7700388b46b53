//! What a source's variables seem to hold, and where they exist.

use std::collections::{BTreeMap, BTreeSet};

use judge2048_syntax::{
    Node,
    node::{
        callee, field, is_block, is_declaration, is_member, is_name, is_operation, is_subscript,
        owner, parent_kind, root, text,
    },
};

use crate::{
    code::Code,
    tree::{head, index_of, is_loop, is_statement, is_variable, outwards, scope_of},
};

const WHOLE_NUMBERS: [&str; 6] = ["int", "long", "longlong", "ll", "short", "size_t"];

/// By name, whatever their scope.
#[derive(Default)]
pub(crate) struct Variables(BTreeMap<String, Variable>);

#[derive(Default)]
struct Variable {
    /// The most subscripts that it is used with.
    rank: usize,
    is_used_as_number: bool,
    /// The offset and the type of each declaration.
    declarations: Vec<(usize, String)>,
}

impl Variables {
    pub(crate) fn of(top: Node<'_>, source: &str) -> Self {
        let mut variables = Self::default();
        for name in top.descendants().filter(|&node| is_variable(node)) {
            let variable = variables.0.entry(text(name, source).into()).or_default();
            let path = name
                .ancestors()
                .take_while(|&around| owner(around).is_some() && root(around) == name);
            let rank = path.filter_map(index_of).filter(|index| index.kind() != "slice").count();
            variable.rank = variable.rank.max(rank);
            variable.is_used_as_number |= is_used_as_number(name, source);
            variable
                .declarations
                .extend(declared_type(name, source).map(|kind| (name.bytes().start, kind)));
        }
        variables
    }
}

fn is_used_as_number(name: Node<'_>, source: &str) -> bool {
    let Some(parent) = name.parent() else { return false };
    let is_stepped = ["update", "augmented"].iter().any(|kind| parent.kind().contains(kind));
    let is_index = parent.kind() == "subscript_argument_list"
        || (is_subscript(parent) && owner(parent) != Some(name));
    let is_bound = parent.parent().and_then(|call| callee(call, source)) == Some("range");
    is_operation(parent) || is_stepped || is_index || is_bound
}

/// As `int[][]`, if this is where a variable is declared.
fn declared_type(name: Node<'_>, source: &str) -> Option<String> {
    let is_declared = |part: &Node<'_>| {
        part.has_role(&["declarator", "name"]) || parent_kind(*part) == "reference_declarator"
    };
    let mut brackets = String::new();
    for part in outwards(name).take_while(is_declared) {
        let around = part.parent()?;
        if ["array_declarator", "pointer_declarator"].contains(&around.kind()) {
            brackets += "[]";
        }
        brackets +=
            field(around, &["dimensions"]).map_or("", |dimensions| text(dimensions, source));
        if let Some(kind) = field(around, &["type"]) {
            return Some(format!("{}{brackets}", text(kind, source)).replace(' ', ""));
        }
    }
    None
}

impl Code {
    /// The variables among some nodes, each once, in the order in which they come.
    pub(crate) fn names<'t>(&self, nodes: impl IntoIterator<Item = Node<'t>>) -> Vec<&str> {
        let mut seen = BTreeSet::new();
        let names = nodes.into_iter().filter(|&node| is_variable(node)).map(|node| self.text(node));
        names.filter(|&name| seen.insert(name)).collect()
    }

    pub(crate) fn has_name(&self, name: &str) -> bool {
        self.nodes().any(|node| is_name(node) && self.text(node) == name)
    }

    /// The variables that seem to exist at a node.
    pub(crate) fn visible(&self, node: Node<'_>) -> Vec<&str> {
        let mut earlier = Vec::new();
        for around in outwards(node) {
            let row = around.parent().into_iter().flat_map(Node::children);
            for before in row.take_while(|&other| other != around) {
                let has_own_scope =
                    is_block(before) || (is_statement(before) && !is_declaration(before));
                if self.function_name(before).is_none() && (self.is_python() || !has_own_scope) {
                    earlier.extend(before.descendants());
                }
            }
        }
        let mut names = self.names(earlier);
        if !self.dialect.is_dynamic() {
            // A macro has no declaration.
            names.retain(|name| {
                self.type_of(name, node).is_some() || name.starts_with(char::is_uppercase)
            });
        }
        names
    }

    pub(crate) fn rank(&self, name: &str) -> usize {
        self.variables.0.get(name).map_or(0, |variable| variable.rank)
    }

    pub(crate) fn is_number(&self, name: &str) -> bool {
        let Some(variable) = self.variables.0.get(name) else { return false };
        let mut types = Vec::from_iter(variable.declarations.iter().map(|(_, kind)| kind.as_str()));
        types.retain(|kind| !["auto", "var"].contains(kind));
        if types.is_empty() {
            return variable.rank == 0 && variable.is_used_as_number;
        }
        variable.rank == 0 && types.iter().any(|kind| WHOLE_NUMBERS.contains(kind))
    }

    /// That of the nearest declaration before a node. `None` in Python and JavaScript.
    pub(crate) fn type_of(&self, name: &str, near: Node<'_>) -> Option<&str> {
        let declarations = &self.variables.0.get(name)?.declarations;
        let before = declarations.iter().rfind(|&&(offset, _)| offset <= near.bytes().start);
        before.or(declarations.last()).map(|(_, kind)| kind.as_str())
    }

    /// What stands for the board's side near a node: the number that most loops count up to.
    pub(crate) fn side(&self, near: Node<'_>) -> Option<&str> {
        self.commonest_bound(scope_of(near)).or_else(|| self.commonest_bound(self.top()))
    }

    fn commonest_bound(&self, within: Node<'_>) -> Option<&str> {
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        let mut counters = BTreeSet::new();
        for each in
            within.descendants().filter(|&node| is_loop(node) || node.kind() == "for_in_clause")
        {
            counters.extend(self.names(head(each)).first().copied());
            for bound in head(each).filter(|&node| self.may_be_side(node)) {
                *counts.entry(self.text(bound)).or_default() += 1;
            }
        }
        counts.retain(|name, _| !counters.contains(name));
        counts.into_iter().max_by_key(|&(_, count)| count).map(|(side, _)| side)
    }

    /// As `n`, `self.size` or `len(board)`.
    fn may_be_side(&self, node: Node<'_>) -> bool {
        let text = self.text(node);
        let Some(&first) = self.names(node.descendants()).first() else { return false };
        let lengths =
            [format!("len({first})"), format!("{first}.size()"), format!("{first}.length")];
        if lengths.iter().any(|length| length == text) {
            return self.rank(first) > 1;
        }
        let is_field = is_member(node) && ["self", "this"].contains(&first);
        let is_plain = is_variable(node) && self.is_number(text);
        (is_plain || is_field) && !node.ancestors().any(is_subscript)
    }
}
