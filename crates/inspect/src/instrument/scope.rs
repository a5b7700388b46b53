//! The variables that code may name at some place, in a language that has to compile.

use std::collections::HashMap;

use tree_sitter::Node;

use crate::syntax::{children, descendants, field, is_name, text};

#[derive(Clone)]
pub(super) struct Variable {
    pub(super) name: String,
    type_name: String,
    /// How many `[]` and `*` it is declared with.
    pub(super) rank: usize,
    /// A plain number, which can never be a grid.
    pub(super) is_scalar: bool,
    /// Any function that sees it can name it.
    pub(super) is_global: bool,
}

#[derive(Default)]
pub(super) struct Scope {
    /// The innermost come last.
    pub(super) variables: Vec<Variable>,
    /// The rank that each `typedef` adds.
    aliases: HashMap<String, usize>,
    /// The fields of each C or C++ type, and whether all code may name them.
    records: HashMap<String, (Vec<Variable>, bool)>,
}

impl Scope {
    pub(super) fn new(tree: Node<'_>, source: &str) -> Self {
        let mut scope = Self::default();
        for node in descendants(tree) {
            let is_alias = node.kind() == "type_definition";
            let record = if is_alias { field(node, &["type"]).unwrap_or(node) } else { node };
            let mut names: Vec<String> = Vec::new();
            for alias in scope.declared(node, source).into_iter().filter(|_| is_alias) {
                names.push(alias.name.clone());
                scope.aliases.insert(alias.name, alias.rank);
            }
            let Some(body) = field(record, &["body"]) else { continue };
            if body.kind() == "field_declaration_list" {
                names.extend(field(record, &["name"]).map(|name| text(name, source).into()));
                let inside = text(body, source)[1..].trim_start();
                let starts_open =
                    record.kind() == "struct_specifier" || inside.starts_with("public");
                let is_open =
                    starts_open && !inside.contains("private") && !inside.contains("protected");
                let fields = scope.fields(body, source);
                scope
                    .records
                    .extend(names.into_iter().map(|name| (name, (fields.clone(), is_open))));
            }
        }
        scope
    }

    pub(super) fn find(&self, name: &str) -> Option<&Variable> {
        self.variables.iter().rfind(|variable| variable.name == name)
    }

    /// A field of that name, in whatever type.
    pub(super) fn find_field(&self, name: &str) -> Option<&Variable> {
        let fields = self.records.values().flat_map(|(fields, _)| fields);
        fields.filter(|field| field.name == name).min_by_key(|field| field.rank)
    }

    /// The fields of a struct variable that could be grids.
    pub(super) fn parts(&self, variable: &Variable) -> Vec<&Variable> {
        match self.records.get(&variable.type_name) {
            Some((fields, true)) if variable.rank <= 1 => {
                fields.iter().filter(|it| !it.is_scalar).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Brings in what a node declares for the code inside it.
    pub(super) fn enter(&mut self, node: Node<'_>, source: &str) {
        let found = match node.kind() {
            "class_body" | "field_declaration_list" => self.fields(node, source),
            "for_range_loop" | "enhanced_for_statement" => self.declared(node, source),
            // `Game::move`, defined outside its class.
            "qualified_identifier" => {
                let class = field(node, &["scope"]).map_or("", |class| text(class, source));
                self.records.get(class).map(|(fields, _)| fields.clone()).unwrap_or_default()
            }
            _ => return,
        };
        self.variables.extend(found);
    }

    fn fields(&self, body: Node<'_>, source: &str) -> Vec<Variable> {
        let fields = children(body).into_iter().filter(|child| child.kind() == "field_declaration");
        fields.flat_map(|field| self.declared(field, source)).collect()
    }

    /// The variables of a declaration, a parameter or the head of a loop.
    pub(super) fn declared(&self, node: Node<'_>, source: &str) -> Vec<Variable> {
        let Some(its_type) = field(node, &["type"]) else { return Vec::new() };
        let type_text = text(its_type, source);
        let type_name = type_text.trim_start_matches("struct ").trim();
        let parent = node.parent().map_or("", |parent| parent.kind());
        let is_static = parent == "class_body" && text(node, source).contains("static ");
        let is_global =
            is_static || matches!(parent, "translation_unit" | "field_declaration_list");
        let is_number = matches!(
            its_type.kind(),
            "primitive_type" | "sized_type_specifier" | "integral_type" | "boolean_type"
        );

        let mut declarators: Vec<_> =
            node.children_by_field_name("declarator", &mut node.walk()).collect();
        if declarators.is_empty() && field(node, &["name"]).is_some() {
            declarators.push(node);
        }
        let mut variables = Vec::new();
        'declarators: for mut part in declarators {
            let mut rank = self.aliases.get(type_name).copied().unwrap_or(0);
            while !is_name(part) && part.kind() != "type_identifier" {
                // Inside a function, `vector<int> row(n)` parses as a function, but is none.
                let is_function =
                    part.kind() == "function_declarator" && parent != "compound_statement";
                let inner = field(part, &["declarator", "name"]).or(part.named_child(0));
                let Some(inner) = inner.filter(|_| !is_function) else { continue 'declarators };
                let is_list = matches!(part.kind(), "array_declarator" | "pointer_declarator");
                rank += usize::from(is_list || field(part, &["dimensions"]).is_some());
                part = inner;
            }
            let (name, is_scalar) = (text(part, source).into(), is_number && rank == 0);
            variables.push(Variable {
                name,
                type_name: type_name.into(),
                rank,
                is_scalar,
                is_global,
            });
        }
        variables
    }
}
