//! Makes a copy of a source that shows its grids to the probe, before and after each statement.
//!
//! It does not know which values are grids. It shows all that may be, and the probe looks.

mod scope;
mod values;

use std::collections::HashSet;

use tree_sitter::{Node, Parser};

use self::{
    scope::Scope,
    values::{Finder, Value},
};
use crate::{
    dialect::Dialect,
    outline::{Form, Function, Kind, Outline, Site, Statement},
    syntax::{
        callee, children, descendants, field, function_name, is_block, is_declaration, is_function,
        is_macro_loop, is_name, is_subscript, owner, root, target, text,
    },
};

/// A solution is a few hundred lines. The walk below recurses, and is slow on far larger sources.
const MOST_BYTES: usize = 64 << 10;
const DEEPEST_NODE: usize = 200;

/// The copy and its outline, or `None` for a source that is too large.
pub(crate) fn instrument(dialect: Dialect, source: &str) -> Option<(String, Outline)> {
    let mut parser = Parser::new();
    parser.set_language(&dialect.grammar()).ok()?;
    let tree = parser.parse(source, None).filter(|_| source.len() <= MOST_BYTES)?;
    let nodes = descendants(tree.root_node());
    let mut walk = Walk {
        dialect,
        source,
        scope: Scope::new(tree.root_node(), source),
        never_grids: never_grids(&nodes, source),
        outline: Outline { functions: functions(&nodes, source), ..Outline::default() },
        globals: Vec::new(),
        insertions: Vec::new(),
        function: None,
        statement: None,
        functions_seen: 0,
    };
    if dialect.is_dynamic() {
        walk.find_globals(tree.root_node());
    }
    // Nothing may come before these in a file.
    let header = nodes
        .iter()
        .rfind(|node| matches!(node.kind(), "future_import_statement" | "hash_bang_line"));
    let (before, after) = dialect.surroundings();
    walk.insert(header.map_or(0, Node::end_byte), format!("\n{before}"));
    walk.visit(tree.root_node(), 0)?;

    // The sort is stable, so insertions at one place keep the order of the walk.
    walk.insertions.sort_by_key(|&(at, _)| at);
    let (mut copy, mut copied) = (String::new(), 0);
    for (at, insertion) in &walk.insertions {
        copy.extend([&source[copied..*at], insertion]);
        copied = *at;
    }
    Some((copy + &source[copied..] + "\n" + after, walk.outline))
}

fn functions(nodes: &[Node<'_>], source: &str) -> Vec<Function> {
    let mut functions = Vec::new();
    for &node in nodes.iter().filter(|&&node| is_function(node)) {
        let Some(name) = function_name(node, source) else { continue };
        let lines = node.start_position().row + 1..=node.end_position().row + 1;
        let calls =
            descendants(node).into_iter().filter_map(|it| callee(it, source)).map(String::from);
        functions.push(Function { name: name.into(), lines, calls: calls.collect() });
    }
    functions
}

fn never_grids<'s>(nodes: &[Node<'_>], source: &'s str) -> HashSet<&'s str> {
    let mut names = HashSet::from(["console", "process", "Math", "Array", "sys", "copy"]);
    for &node in nodes {
        // A dictionary may be indexed by a board, but hardly by a sum with one.
        let is_sum = node.kind().starts_with("binary") && node.parent().is_some_and(is_subscript);
        let is_column = is_subscript(node) && owner(node).is_some_and(is_subscript);
        let indices = children(node).into_iter().skip(usize::from(is_column));
        names.extend(
            indices.filter(|&it| (is_sum || is_column) && is_name(it)).map(|it| text(it, source)),
        );
    }
    // A variable may well be called `copy`.
    for &node in nodes.iter().filter(|&&node| is_subscript(node)) {
        names.remove(text(root(node), source));
    }
    names
}

struct Walk<'a> {
    dialect: Dialect,
    source: &'a str,
    scope: Scope,
    never_grids: HashSet<&'a str>,
    outline: Outline,
    /// In a dynamic language, what the top level assigns to.
    globals: Vec<Value>,
    insertions: Vec<(usize, String)>,
    /// Where the walk is, as indices into the outline.
    function: Option<usize>,
    statement: Option<usize>,
    functions_seen: usize,
}

impl Walk<'_> {
    fn visit(&mut self, node: Node<'_>, depth: usize) -> Option<()> {
        let (outer_variables, outer_place) =
            (self.scope.variables.len(), (self.function, self.statement));
        let mut closing = None;
        if is_function(node) && function_name(node, self.source).is_some() {
            closing = self.open_function(node);
        } else if let Some(form) = self.form(node) {
            closing = self.open_statement(node, form);
        }
        self.scope.enter(node, self.source);
        for child in children(node) {
            self.visit(child, Some(depth + 1).filter(|&depth| depth < DEEPEST_NODE)?)?;
        }
        self.scope.variables.truncate(outer_variables);

        if is_declaration(node) {
            self.declare(node);
        }
        if let Some(form) = self.form(node).filter(|_| closing.is_some()) {
            self.close_statement(node, form);
        }
        self.insertions.extend(closing);
        (self.function, self.statement) = outer_place;
        Some(())
    }

    /// `None` for a node that is no statement, or that has no room around it for another.
    fn form(&self, node: Node<'_>) -> Option<Form> {
        let form = match node.kind() {
            "for_statement"
            | "for_in_statement"
            | "for_range_loop"
            | "enhanced_for_statement"
            | "while_statement"
            | "do_statement" => Form::Loop,
            _ if is_macro_loop(node) => Form::Loop,
            "if_statement" => Form::If,
            "return_statement" | "break_statement" | "continue_statement" => Form::Jump,
            "expression_statement" => Form::Simple,
            _ if is_declaration(node) => Form::Simple,
            _ => return None,
        };
        let parent = node.parent()?;
        let lists = ["module", "program", "constructor_body", "else_clause", "case_statement"];
        let is_body = ["body", "consequence", "alternative"]
            .iter()
            .any(|it| field(parent, &[it]) == Some(node));
        let is_case = parent.kind().starts_with("switch_") && parent.kind() != "switch_rule";
        let has_room = is_block(parent) || lists.contains(&parent.kind()) || is_body || is_case;
        // A macro such as `rep(i, n)` makes a statement that does not parse.
        (has_room && (!node.has_error() || form == Form::Loop)).then_some(form)
    }

    /// Gives what must be inserted once the statement is closed.
    fn open_statement(&mut self, node: Node<'_>, form: Form) -> Option<(usize, String)> {
        let (nodes, source) = (descendants(node), self.source);
        let names = nodes.iter().filter(|&&it| is_name(it)).map(|&it| text(it, source).into());
        let targets =
            nodes.iter().filter_map(|&it| target(it)).map(|it| text(root(it), source).into());
        self.outline.statements.push(Statement {
            form,
            line: node.start_position().row + 1,
            head: text(node, source).lines().next()?.into(),
            parent: self.statement,
            function: self.function,
            calls: nodes.iter().filter_map(|&it| callee(it, source)).map(String::from).collect(),
            names: names.collect(),
            assigns: targets.collect(),
        });
        self.statement = Some(self.outline.statements.len() - 1);

        let mut probes = self.show(Kind::Before, self.finder().values_in(node), form);
        probes.push(self.dialect.mark(self.site(Kind::Mark, "", true)));
        let (opening, closing) = match self.dialect {
            _ if is_declaration(node) => ("", ""),
            Dialect::Python => ("", ""),
            _ => ("{", "}"),
        };
        let separator = self.separator(node);
        // Java refuses a statement after an endless loop, but not a `finally`.
        let guard = if self.needs_finally(node, form) { "try {" } else { "" };
        self.insert(
            node.start_byte(),
            format!("{opening}{}{separator}{guard}", probes.join(&separator)),
        );
        if node.kind() == "return_statement"
            && let Some(value) = node.named_child(0)
        {
            self.show_result(value);
        }
        Some((node.end_byte(), closing.into()))
    }

    fn close_statement(&mut self, node: Node<'_>, form: Form) {
        let values = if form == Form::Jump { Vec::new() } else { self.finder().values_in(node) };
        let separator = self.separator(node);
        let probes: String =
            self.show(Kind::After, values, form).iter().map(|it| separator.clone() + it).collect();
        let insertion = match self.dialect {
            _ if self.needs_finally(node, form) => format!("}} finally {{{probes}}}"),
            // With no semicolon, a statement takes in the comment after it.
            Dialect::JavaScript => format!("\n;{probes}"),
            _ => probes,
        };
        self.insert(node.end_byte(), insertion);
    }

    fn needs_finally(&self, node: Node<'_>, form: Form) -> bool {
        self.dialect == Dialect::Java && form != Form::Jump && !is_declaration(node)
    }

    fn declare(&mut self, node: Node<'_>) {
        let mut variables = self.scope.declared(node, self.source);
        // Java refuses to read a variable that may not be set.
        for declarator in children(node).into_iter().filter(|it| it.kind() == "variable_declarator")
        {
            let name = declarator.named_child(0).map_or("", |name| text(name, self.source));
            if self.dialect != Dialect::Java || field(declarator, &["value"]).is_some() {
                continue;
            } else if text(node, self.source).contains("[]")
                && variables.iter().any(|it| it.name == name && !it.is_scalar)
            {
                self.insert(declarator.end_byte(), " = null".into());
            } else {
                variables.retain(|variable| variable.name != name);
            }
        }
        self.scope.variables.extend(variables);
    }

    /// Gives what must be inserted once the function is closed.
    fn open_function(&mut self, node: Node<'_>) -> Option<(usize, String)> {
        let index = self.functions_seen;
        (self.function, self.statement, self.functions_seen) = (Some(index), None, index + 1);
        let body = field(node, &["body"])?;
        let values = self.values_at_entry(node, body);
        let mut probes = self.show(Kind::Before, values, Form::Loop);
        let mut frame = (String::new(), "");
        if self.outline.reachable(&self.outline.functions[index].calls).contains(&index) {
            frame = self.dialect.frame(self.site(Kind::Frame, "", false));
        }

        let (opening, closing) = frame;
        if self.dialect == Dialect::Python {
            if !opening.is_empty() {
                self.insert(node.start_byte(), opening + &self.separator(node));
            }
            let first = children(body).into_iter().next()?;
            probes.push(String::new());
            self.insert(first.start_byte(), probes.join(&self.separator(first)));
            None
        } else if is_block(body) {
            self.insert(body.start_byte() + 1, opening + &probes.concat());
            Some((body.end_byte() - 1, closing.into()))
        } else {
            let site = self.site(Kind::After, "", false);
            self.insert(
                body.start_byte(),
                format!("{{{opening}{} return _j.give({site}, ", probes.concat()),
            );
            Some((body.end_byte(), format!("); {closing}}}")))
        }
    }

    /// The globals, the parameters, and whatever else the body names that exists already.
    fn values_at_entry(&mut self, function: Node<'_>, body: Node<'_>) -> Vec<Value> {
        let head = children(function).into_iter().filter(|&child| child != body);
        let head: Vec<Node<'_>> = head.flat_map(descendants).collect();
        let outer_variables = self.scope.variables.len();
        for &node in &head {
            self.scope.enter(node, self.source);
        }
        let members = self.scope.variables.len() - outer_variables;
        for &node in head.iter().filter(|node| node.kind().contains("parameter")) {
            self.scope.variables.extend(self.scope.declared(node, self.source));
        }

        let finder = self.finder();
        let mut own = finder.values_in(body);
        for parameter in &self.scope.variables[outer_variables + members..] {
            own.extend(finder.whole(parameter));
        }
        // A search may leave a global board to the functions that it calls.
        let mut values = Vec::new();
        let calls = self.function.map(|index| &self.outline.functions[index].calls);
        let is_member = function.parent().is_some_and(|it| it.kind() == "field_declaration_list");
        let is_static = is_member && text(function, self.source).starts_with("static");
        if !is_static && calls.is_some_and(|calls| !self.outline.reachable(calls).is_empty()) {
            let visible = self.scope.variables.iter().filter_map(|it| self.scope.find(&it.name));
            values.extend(visible.filter(|it| it.is_global).flat_map(|it| finder.whole(it)));
            values.extend(self.globals.iter().cloned());
        }
        values.retain(|global| own.iter().all(|value| value.code != global.code));
        let mut shown = HashSet::new();
        values.into_iter().chain(own).filter(|value| shown.insert(value.code.clone())).collect()
    }

    fn find_globals(&mut self, tree: Node<'_>) {
        let nodes = descendants(tree);
        let indexed: HashSet<&str> = nodes
            .iter()
            .filter(|&&it| is_subscript(it))
            .map(|&it| text(root(it), self.source))
            .collect();
        for statement in children(tree) {
            if self.form(statement) != Some(Form::Simple) {
                continue;
            }
            let values = self.finder().values_in(statement);
            self.globals.extend(values.into_iter().filter(|it| indexed.contains(it.code.as_str())));
        }
    }

    /// A dynamic language can build a whole board in a `return`.
    fn show_result(&mut self, value: Node<'_>) {
        if self.dialect.is_dynamic() && !is_name(value) && value.kind() != "comment" {
            let site = self.site(Kind::After, "", false);
            self.insert(value.start_byte(), format!(" _j.give({site}, ("));
            self.insert(value.end_byte(), "))".into());
        }
    }

    fn show(&mut self, kind: Kind, values: Vec<Value>, form: Form) -> Vec<String> {
        let probe = |value: Value| {
            let site = self.site(kind, &value.code, form != Form::Loop && !value.is_whole);
            self.dialect.see(site, &value.code, value.has_rows)
        };
        values.into_iter().map(probe).collect()
    }

    fn site(&mut self, kind: Kind, value: &str, is_fine: bool) -> usize {
        let (statement, function) = (self.statement, self.function);
        self.outline.sites.push(Site { kind, statement, function, value: value.into(), is_fine });
        self.outline.sites.len() - 1
    }

    fn finder(&self) -> Finder<'_> {
        let Self { dialect, source, scope, never_grids, .. } = self;
        Finder { dialect: *dialect, source, scope, never_grids }
    }

    fn insert(&mut self, at: usize, insertion: String) {
        self.insertions.push((at, insertion));
    }

    /// What parts two statements at the level of this one.
    fn separator(&self, node: Node<'_>) -> String {
        let start = node.start_byte();
        let indent = &self.source[start - node.start_position().column..start];
        match self.dialect {
            Dialect::Python if indent.trim().is_empty() => format!("\n{indent}"),
            Dialect::Python => "; ".into(),
            _ => " ".into(),
        }
    }
}
