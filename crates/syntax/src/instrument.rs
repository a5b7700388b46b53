//! Makes a copy of a source show its grids to the probe, before and after each statement.
//!
//! It does not know which values are grids. It shows all that may be, and the probe looks.

mod counting;
mod scope;
mod values;

use std::collections::{HashMap, HashSet};

use judge2048_host::{Build, BuildMode, Edit, ShouldStop};

pub use self::counting::counting;
use self::{
    scope::Scope,
    values::{Finder, Value, indexed_names, never_grids},
};
use crate::{
    dialect::Dialect,
    node::{
        field, form, function_name, is_arrow_result, is_block, is_declaration, is_field,
        is_function, parent_kind, text,
    },
    outline::{Form, Outline, Statement},
    parse::{Place, outline_of},
    probe::{self, MOST_SITES},
    tree::{Node, Tree, Unread},
};

/// A copy with calls of the probe, and what those calls stand for.
#[derive(Debug)]
pub struct Instrumented {
    /// How to make the copy.
    pub build: Build,
    /// A trace names them by index.
    pub sites: Vec<Site>,
    /// The outline of the original.
    pub outline: Outline,
}

/// A place where the copy calls the probe.
#[derive(Debug)]
pub struct Site {
    pub kind: SiteKind,
    /// An index into the outline. `None` at the entry of a function.
    pub statement: Option<usize>,
    /// An index into the outline. `None` at the top level.
    pub function: Option<usize>,
    /// The expression that it shows, if any.
    pub value: String,
    /// It is a mark, or lies around the use of single cells, so it would flood a trace.
    pub is_fine: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteKind {
    /// A value before a statement, or at the entry of a function.
    Before,
    /// A value after a statement, or the value that it returns.
    After,
    /// That a statement runs.
    Mark,
    /// That a function is entered.
    Frame,
    /// If it is on, a statement that may print is skipped.
    Silencer,
}

pub fn instrument(
    dialect: Dialect,
    source: &str,
    should_stop: ShouldStop<'_>,
) -> Result<Instrumented, Unread> {
    let tree = Tree::parse(dialect, source, should_stop)?;
    let outline = outline_of(&tree, source);
    let top = tree.top();
    let mut walk = Walk {
        dialect,
        source,
        should_stop,
        is_compact_java: top.children().any(is_field),
        outline: &outline,
        scope: Scope::new(top, source),
        never_grids: never_grids(top, source),
        globals: Vec::new(),
        sites: Vec::new(),
        edits: Vec::new(),
        place: Place::default(),
        functions_seen: 0,
        statements_seen: 0,
    };
    if dialect.is_dynamic() {
        walk.find_globals(top);
    }

    let [before, after] = loading_probe(dialect, top, source);
    walk.edits.push(before);
    walk.visit(top)?;
    walk.edits.push(after);

    let Walk { edits, sites, .. } = walk;
    // Optimising would only make the build slower.
    let mode = if dialect.is_native() { BuildMode::Unoptimised } else { BuildMode::Plain };
    let build = Build { edits, side_files: probe::side_files(dialect), mode };
    Ok(Instrumented { build, sites, outline })
}

/// The first and the last edit of a copy.
fn loading_probe(dialect: Dialect, top: Node<'_>, source: &str) -> [Edit; 2] {
    // Nothing may come before these in a file.
    let headers = ["future_import_statement", "hash_bang_line"];
    let header = top.descendants().rfind(|node| headers.contains(&node.kind()));
    let (before, after) = probe::surroundings(dialect);
    [
        Edit::insertion(header.map_or(0, |header| header.bytes().end), format!("\n{before}")),
        Edit::insertion(source.len(), format!("\n{after}")),
    ]
}

struct Walk<'a> {
    dialect: Dialect,
    source: &'a str,
    should_stop: ShouldStop<'a>,
    /// It has fields outside any class.
    is_compact_java: bool,
    outline: &'a Outline,
    scope: Scope,
    never_grids: HashSet<&'a str>,
    /// In a dynamic language, what the top level assigns to.
    globals: Vec<Value>,
    sites: Vec<Site>,
    edits: Vec<Edit>,
    place: Place,
    /// The walk meets both in the order of the outline, so these counts are the next indices.
    functions_seen: usize,
    statements_seen: usize,
}

impl Walk<'_> {
    fn visit(&mut self, node: Node<'_>) -> Result<(), Unread> {
        let outer_place = self.place;
        if function_name(node, self.source).is_some() {
            let function = self.functions_seen;
            self.functions_seen += 1;
            self.place = Place { function: Some(function), statement: None };
            let outer_variables = self.scope.variables().len();
            let closing = self.open_function(node);
            self.visit_inside(node)?;
            self.scope.truncate(outer_variables);
            self.edits.extend(closing);
        } else if let Some(form) = form(node) {
            self.place.statement = Some(self.statements_seen);
            self.statements_seen += 1;
            self.open_statement(node, form);
            self.visit_inside(node)?;
            self.close_statement(node, form);
        } else {
            self.visit_inside(node)?;
        }
        self.place = outer_place;
        Ok(())
    }

    fn visit_inside(&mut self, node: Node<'_>) -> Result<(), Unread> {
        let outer_variables = self.scope.variables().len();
        self.scope.enter(node, self.source);
        for child in node.children() {
            self.visit(child)?;
            if self.sites.len() > MOST_SITES {
                return Err(Unread::TooLarge);
            } else if (self.should_stop)() {
                return Err(Unread::Stopped);
            }
        }
        self.scope.truncate(outer_variables);
        if is_declaration(node) {
            self.declare(node);
        }
        Ok(())
    }

    fn open_statement(&mut self, node: Node<'_>, form: Form) {
        let mut calls = self.show(SiteKind::Before, self.values_around(node), form);
        calls.push(probe::mark(self.dialect, self.add_site(SiteKind::Mark, "", true)));
        let separator = self.separator(node);
        let brace = if needs_braces(self.dialect, node) { "{" } else { "" };
        let guard = if self.needs_finally(node, form) { "try {" } else { "" };
        let calls = calls.join(&separator);
        self.insert(node.bytes().start, format!("{brace}{calls}{separator}{guard}"));

        if self.statement().may_print {
            let site = self.add_site(SiteKind::Silencer, "", true);
            self.insert(node.bytes().start, probe::unless_on(self.dialect, site));
        } else if is_arrow_result(node) {
            self.insert(node.bytes().start, "return".into());
            self.show_result(node);
        } else if node.kind() == "return_statement"
            && let Some(value) = node.first_child()
        {
            self.show_result(value);
        }
    }

    /// The one that the walk is in.
    fn statement(&self) -> &Statement {
        &self.outline.statements[self.place.statement.unwrap_or_default()]
    }

    /// What a statement names and, if it calls a function, the globals that this may change.
    fn values_around(&self, node: Node<'_>) -> Vec<Value> {
        let mut values = self.finder().values_in(node);
        let is_own = |name| self.outline.functions_by_name.contains_key(name);
        let around =
            node.ancestors().find(|&node| is_function(node) || node.kind().contains("lambda"));
        let sees_globals =
            around.map_or(self.dialect.is_dynamic(), |function| self.can_name_globals(function));
        if sees_globals && self.statement().calls.iter().any(is_own) {
            values.extend(self.global_values());
        }
        without_repeats(values)
    }

    fn global_values(&self) -> Vec<Value> {
        let finder = self.finder();
        let declared = self.scope.globals().flat_map(|global| finder.whole(global));
        declared.chain(self.globals.iter().cloned()).collect()
    }

    fn close_statement(&mut self, node: Node<'_>, form: Form) {
        let values = if form == Form::Jump { Vec::new() } else { self.values_around(node) };
        let mut closing = String::new();
        for call in self.show(SiteKind::After, values, form) {
            closing += &self.separator(node);
            closing += &call;
        }
        if self.needs_finally(node, form) {
            closing = format!("}} finally {{{closing}}}");
        } else if self.dialect == Dialect::JavaScript {
            // With no semicolon, a statement takes in the comment after it.
            closing = format!("\n;{closing}");
        }
        if needs_braces(self.dialect, node) {
            closing.push('}');
        }
        self.insert(node.bytes().end, closing);
    }

    /// Java refuses a statement after an endless loop, but not a `finally`.
    fn needs_finally(&self, node: Node<'_>, form: Form) -> bool {
        self.dialect == Dialect::Java && form != Form::Jump && !is_declaration(node)
    }

    fn declare(&mut self, node: Node<'_>) {
        let mut variables = self.scope.declared(node, self.source);
        if self.dialect == Dialect::Java {
            // Java refuses to read a variable that may not be set. So set an array, and hide the rest.
            let mut unset = HashMap::new();
            for child in node.children().filter(|child| child.kind() == "variable_declarator") {
                if let (Some(name), None) = (child.first_child(), field(child, &["value"])) {
                    unset.insert(text(name, self.source), child.bytes().end);
                }
            }
            let has_arrays = text(node, self.source).contains("[]");
            variables.retain(|variable| {
                let Some(&end) = unset.get(variable.name.as_str()) else { return true };
                let is_array = has_arrays && !variable.is_scalar;
                if is_array {
                    self.insert(end, " = null".into());
                }
                is_array
            });
        }
        self.scope.add(variables);
    }

    /// Gives what must be inserted after all that goes inside the function.
    fn open_function(&mut self, node: Node<'_>) -> Option<Edit> {
        let body = field(node, &["body"])?;
        let site = self.add_site(SiteKind::Frame, "", false);
        let (opening, closing) = probe::frame(self.dialect, site);
        let mut calls = Vec::new();
        let mut parameters = Vec::new();
        for parameter in field(node, &["parameters"]).into_iter().flat_map(Node::children) {
            parameters.push(text(parameter.first_child().unwrap_or(parameter), self.source));
        }
        for value in self.values_at_entry(node, body) {
            let code = &value.code;
            // A tuple cannot be changed, so the parameter gets another.
            if self.dialect == Dialect::Python && parameters.contains(&&**code) {
                let site = self.add_site(SiteKind::Before, code, false);
                calls.push(format!("{code} = _j.give({site}, {code})"));
            } else {
                calls.extend(self.show(SiteKind::Before, vec![value], Form::Loop));
            }
        }

        if self.dialect == Dialect::Python {
            self.insert(node.bytes().start, opening + &self.separator(node));
            let first = body.first_child()?;
            for call in calls {
                self.insert(first.bytes().start, call + &self.separator(first));
            }
            None
        } else if is_block(body) {
            self.insert(body.bytes().start + 1, opening + &calls.concat());
            let last_character = self.source.floor_char_boundary(body.bytes().end - 1);
            Some(Edit::insertion(last_character, closing.into()))
        } else {
            // An arrow function whose body is an expression gets a block.
            self.insert(body.bytes().start, format!("{{{opening}{}", calls.concat()));
            Some(Edit::insertion(body.bytes().end, format!("{closing}}}")))
        }
    }

    /// The globals, the parameters, and whatever else the body names that exists already.
    /// It also brings the parameters into scope.
    fn values_at_entry(&mut self, node: Node<'_>, body: Node<'_>) -> Vec<Value> {
        let head = node.children().filter(|&child| child != body);
        let head: Vec<Node<'_>> = head.flat_map(Node::descendants).collect();
        for &part in &head {
            self.scope.enter(part, self.source);
        }
        let first_parameter = self.scope.variables().len();
        for &part in head.iter().filter(|part| part.kind().contains("parameter")) {
            self.scope.add(self.scope.declared(part, self.source));
        }

        let finder = self.finder();
        let mut values = finder.values_in(body);
        for parameter in &self.scope.variables()[first_parameter..] {
            values.extend(finder.whole(parameter));
        }
        // A search may leave a global board to the functions that it calls.
        if self.can_name_globals(node) {
            values.extend(self.global_values());
        }
        without_repeats(values)
    }

    /// The fields of an object count as globals, and a static method has no object.
    fn can_name_globals(&self, function: Node<'_>) -> bool {
        let head = text(function, self.source).split('(').next().unwrap_or_default();
        let is_static = head.split_whitespace().any(|word| word == "static");
        match parent_kind(function) {
            // A lambda of C++ sees only the fields that it captures.
            _ if function.kind() == "lambda_expression" => false,
            "field_declaration_list" => !is_static,
            parent => !self.is_compact_java || (parent == "program" && !is_static),
        }
    }

    fn find_globals(&mut self, top: Node<'_>) {
        for statement in top.children() {
            if form(statement) == Some(Form::Simple) {
                self.globals.extend(self.finder().values_in(statement));
            }
        }
        let indexed = indexed_names(top, self.source);
        self.globals.retain(|value| indexed.contains(value.code.as_str()));
    }

    /// A dynamic language can build a whole board in a `return`.
    fn show_result(&mut self, value: Node<'_>) {
        if self.dialect.is_dynamic() && value.kind() != "comment" {
            let site = self.add_site(SiteKind::After, "", false);
            self.insert(value.bytes().start, format!(" _j.give({site}, ("));
            self.insert(value.bytes().end, "))".into());
        }
    }

    /// Adds a site for each value, and gives their calls of the probe.
    fn show(&mut self, kind: SiteKind, values: Vec<Value>, form: Form) -> Vec<String> {
        let mut calls = Vec::new();
        for value in values {
            let is_fine = form != Form::Loop && !value.is_whole;
            let site = self.add_site(kind, &value.code, is_fine);
            calls.push(probe::see(self.dialect, site, &value.code, value.has_rows));
        }
        calls
    }

    fn add_site(&mut self, kind: SiteKind, value: &str, is_fine: bool) -> usize {
        let Place { function, statement } = self.place;
        self.sites.push(Site { kind, statement, function, value: value.into(), is_fine });
        self.sites.len() - 1
    }

    fn finder(&self) -> Finder<'_> {
        let Self { dialect, source, scope, never_grids, .. } = self;
        Finder { dialect: *dialect, source, scope, never_grids }
    }

    fn insert(&mut self, offset: usize, text: String) {
        self.edits.push(Edit::insertion(offset, text));
    }

    fn separator(&self, node: Node<'_>) -> String {
        separator(self.dialect, self.source, node)
    }
}

/// Braces keep a statement and its probes one statement. They would hide a declaration.
fn needs_braces(dialect: Dialect, node: Node<'_>) -> bool {
    dialect != Dialect::Python && !is_declaration(node)
}

/// The separator to put between this statement and an inserted one.
fn separator(dialect: Dialect, source: &str, node: Node<'_>) -> String {
    if dialect != Dialect::Python {
        return " ".into();
    }
    let start = node.bytes().start;
    let indent = &source[start - node.points().start.column..start];
    if indent.trim().is_empty() { format!("\n{indent}") } else { "; ".into() }
}

fn without_repeats(mut values: Vec<Value>) -> Vec<Value> {
    let mut shown = HashSet::new();
    values.retain(|value| shown.insert(value.code.clone()));
    values
}
