//! The variables that code may name at some place, in a language that has to compile.

use std::collections::HashMap;

use crate::{
    node::{field, is_field, is_name, parent_kind, text},
    tree::Node,
};

#[derive(Clone)]
pub(super) struct Variable {
    pub(super) name: String,
    type_name: String,
    /// How many `[]` and `*` it is declared with.
    pub(super) rank: usize,
    /// A plain number, which can never be a grid.
    pub(super) is_scalar: bool,
    /// Any function that sees it can name it.
    is_global: bool,
}

impl Variable {
    pub(super) fn is_map(&self) -> bool {
        self.type_name.contains("map<")
    }
}

/// A struct or a class of C or C++.
#[derive(Clone)]
struct Struct {
    fields: Vec<Variable>,
    is_public: bool,
}

#[derive(Default)]
pub(super) struct Scope {
    /// The innermost come last.
    variables: Vec<Variable>,
    /// The indices of the variables that have each name.
    by_name: HashMap<String, Vec<usize>>,
    /// The rank that each `typedef` adds.
    aliases: HashMap<String, usize>,
    structs: HashMap<String, Struct>,
}

impl Scope {
    /// It knows the types of the whole source, and no variable yet.
    pub(super) fn new(top: Node<'_>, source: &str) -> Self {
        let mut scope = Self::default();
        for mut node in top.descendants() {
            let mut names = Vec::new();
            if node.kind() == "type_definition" {
                for alias in scope.declared(node, source) {
                    names.push(alias.name.clone());
                    scope.aliases.insert(alias.name, alias.rank);
                }
                node = field(node, &["type"]).unwrap_or(node);
            }
            if let Some(found) = scope.read_struct(node, source) {
                names.extend(field(node, &["name"]).map(|name| text(name, source).into()));
                for name in names {
                    scope.structs.insert(name, found.clone());
                }
            }
        }
        scope
    }

    fn read_struct(&self, node: Node<'_>, source: &str) -> Option<Struct> {
        let body = field(node, &["body"]).filter(|body| body.kind() == "field_declaration_list")?;
        let inside = text(body, source)[1..].trim_start();
        let starts_public = node.kind() == "struct_specifier" || inside.starts_with("public");
        let hides_some = inside.contains("private") || inside.contains("protected");
        Some(Struct { fields: self.fields(body, source), is_public: starts_public && !hides_some })
    }

    pub(super) fn variables(&self) -> &[Variable] {
        &self.variables
    }

    pub(super) fn add(&mut self, variables: Vec<Variable>) {
        for variable in variables {
            self.by_name.entry(variable.name.clone()).or_default().push(self.variables.len());
            self.variables.push(variable);
        }
    }

    /// Forgets all variables but the outermost `count`.
    pub(super) fn truncate(&mut self, count: usize) {
        for variable in self.variables.drain(count..) {
            self.by_name.entry(variable.name).or_default().pop();
        }
    }

    pub(super) fn find(&self, name: &str) -> Option<&Variable> {
        Some(&self.variables[*self.by_name.get(name)?.last()?])
    }

    /// The globals that no other variable hides.
    pub(super) fn globals(&self) -> impl Iterator<Item = &Variable> {
        let visible = self.variables.iter().filter_map(|variable| self.find(&variable.name));
        visible.filter(|variable| variable.is_global)
    }

    /// A field of that name, in whatever type.
    pub(super) fn find_field(&self, name: &str) -> Option<&Variable> {
        let fields = self.structs.values().flat_map(|owner| &owner.fields);
        fields.filter(|field| field.name == name).min_by_key(|field| field.rank)
    }

    /// The fields of a struct variable that could be grids.
    pub(super) fn parts(&self, variable: &Variable) -> Vec<&Variable> {
        match self.structs.get(&variable.type_name) {
            Some(Struct { fields, is_public: true }) if variable.rank <= 1 => {
                fields.iter().filter(|field| !field.is_scalar).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Brings in what a node declares for the code inside it.
    pub(super) fn enter(&mut self, node: Node<'_>, source: &str) {
        let found = match node.kind() {
            "class_body" | "field_declaration_list" | "program" => self.fields(node, source),
            "for_range_loop" | "enhanced_for_statement" => self.declared(node, source),
            // `Game::move`, defined outside its class.
            "qualified_identifier" => {
                let name = field(node, &["scope"]).map_or("", |name| text(name, source));
                self.structs.get(name).map(|class| class.fields.clone()).unwrap_or_default()
            }
            _ => return,
        };
        self.add(found);
    }

    fn fields(&self, body: Node<'_>, source: &str) -> Vec<Variable> {
        let fields = body.children().filter(|&child| is_field(child));
        fields.flat_map(|field| self.declared(field, source)).collect()
    }

    /// The variables of a declaration, a parameter or the head of a loop.
    pub(super) fn declared(&self, node: Node<'_>, source: &str) -> Vec<Variable> {
        let Some(type_node) = field(node, &["type"]) else { return Vec::new() };
        let type_name = text(type_node, source).trim_start_matches("struct ").trim();
        let numbers = ["primitive_type", "sized_type_specifier", "integral_type", "boolean_type"];
        let parent = parent_kind(node);
        let is_static = parent == "class_body" && text(node, source).contains("static ");

        let mut declarators: Vec<_> =
            node.children().filter(|child| child.has_role(&["declarator"])).collect();
        if declarators.is_empty() && field(node, &["name"]).is_some() {
            declarators.push(node);
        }
        let mut variables = Vec::new();
        for declarator in declarators {
            let is_local = parent == "compound_statement";
            let Some((name, own_rank)) = name_and_rank(declarator, is_local) else { continue };
            let rank = own_rank + self.aliases.get(type_name).unwrap_or(&0);
            variables.push(Variable {
                name: text(name, source).into(),
                type_name: type_name.into(),
                rank,
                is_scalar: rank == 0 && numbers.contains(&type_node.kind()),
                is_global: is_static
                    || matches!(parent, "translation_unit" | "field_declaration_list" | "program"),
            });
        }
        variables
    }
}

/// `rows` and 2 for `*rows[20]`. `None` if it declares no variable.
fn name_and_rank(mut declarator: Node<'_>, is_local: bool) -> Option<(Node<'_>, usize)> {
    let mut rank = 0;
    while !is_name(declarator) && declarator.kind() != "type_identifier" {
        // Inside a function, `vector<int> row(n)` parses as a function, but is none.
        if declarator.kind() == "function_declarator" && !is_local {
            return None;
        }
        let is_list = matches!(declarator.kind(), "array_declarator" | "pointer_declarator");
        if is_list || field(declarator, &["dimensions"]).is_some() {
            rank += 1;
        }
        declarator = field(declarator, &["declarator", "name"]).or(declarator.first_child())?;
    }
    Some((declarator, rank))
}
