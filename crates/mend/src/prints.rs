//! Takes debug prints out.

use judge2048_host::Edit;
use judge2048_syntax::{
    Dialect, Form, Node,
    node::{form, is_operation},
};

use crate::{
    change::{Change, Genre, are_apart},
    code::Code,
    layout::replaced,
    tree::{arguments, is_statement, is_text, scope_of, siblings},
};

impl Code {
    /// For the lines that print too much. The last of them may print the answer too.
    pub fn without_prints(&self, lines: &[usize]) -> Vec<Vec<Change>> {
        let is_prompt = |&call: &Node<'_>| {
            self.callee(call) == Some("input")
                && lines.contains(&call.line())
                && !arguments(call).is_empty()
        };
        let prompts =
            Vec::from_iter(self.nodes().filter(is_prompt).map(|call| replaced(call, "input()")));
        let mut prints = self.prints();
        let extra =
            Vec::from_iter(prints.iter().copied().filter(|print| lines.contains(&print.line())));
        // The line breaks between the rows of a board go with them, though alone they do no harm.
        prints.retain(|&print| {
            extra.contains(&print) || extra.iter().any(|&other| self.is_spacer_for(print, other))
        });

        let mut candidates = vec![[self.removals(prints.clone()), prompts.clone()].concat()];
        if let Some(bare) = prints.pop().and_then(|last| self.bare_print(last)) {
            candidates.push([self.removals(prints), prompts, vec![bare]].concat());
        }
        candidates.retain(|edits| !edits.is_empty() && are_apart(edits));
        let change = |edit| Change::plain(Genre::Prints, edit);
        candidates.into_iter().map(|edits| edits.into_iter().map(change).collect()).collect()
    }

    fn is_spacer_for(&self, print: Node<'_>, extra: Node<'_>) -> bool {
        let scope = scope_of(print);
        let is_in_helper = self.function_name(scope).is_some_and(|name| name != "main");
        let has_value = self
            .names(print.descendants())
            .iter()
            .any(|name| !["cout", "endl", "System", "console"].contains(name));
        is_in_helper && scope == scope_of(extra) && !has_value
    }

    /// A loop or an `if` that is left with nothing to do goes too. Of such a function, the calls go.
    fn removals<'t>(&'t self, mut gone: Vec<Node<'t>>) -> Vec<Edit> {
        while let Some(idle) =
            self.nodes().find(|&node| !gone.contains(&node) && self.is_idle(node, &gone))
        {
            gone.push(idle);
        }
        let mut edits = Vec::new();
        for &node in &gone {
            let scope = scope_of(node);
            let is_in_idle_function = self.function_name(scope).is_some_and(|name| name != "main")
                && is_emptied(scope, &gone);
            if is_in_idle_function || node.ancestors().any(|around| gone.contains(&around)) {
                continue;
            }
            // A block of Python must keep one statement.
            let row = siblings(node);
            let is_last_of_all =
                row.last() == Some(&node) && row.iter().all(|other| gone.contains(other));
            edits.push(if self.is_python() && is_last_of_all {
                replaced(node, "pass")
            } else {
                self.removal(node)
            });
        }
        edits
    }

    fn is_idle(&self, node: Node<'_>, gone: &[Node<'_>]) -> bool {
        match form(node) {
            Some(Form::Loop | Form::If) => is_emptied(node, gone),
            Some(Form::Simple) => {
                let callee = node.first_child().and_then(|call| self.callee(call));
                callee
                    .and_then(|name| self.function_named(name))
                    .is_some_and(|function| is_emptied(function, gone))
            }
            Some(Form::Jump) | None => false,
        }
    }

    /// The same statement, printing only its last value.
    fn bare_print(&self, print: Node<'_>) -> Option<Edit> {
        let values =
            Vec::from_iter(print.descendants().filter(|&node| self.is_printed_value(node)));
        let is_whole =
            |value: &&Node<'_>| !value.ancestors().any(|around| values.contains(&around));
        let value = self.text(*values.iter().rfind(is_whole)?);
        let text = match (self.dialect, self.text(print).split_once("cout")) {
            (Dialect::Python, _) => format!("print({value})"),
            (Dialect::JavaScript, _) => format!("console.log({value});"),
            (Dialect::Java, _) => format!("System.out.println({value});"),
            (Dialect::C | Dialect::Cpp, Some((namespace, _))) => {
                format!("{namespace}cout << {value} << '\\n';")
            }
            (Dialect::C | Dialect::Cpp, None) => format!("printf(\"%d\\n\", {value});"),
        };
        Some(replaced(print, text))
    }

    fn is_printed_value(&self, node: Node<'_>) -> bool {
        let Some(parent) = node.parent() else { return false };
        let is_in_text = ["interpolation", "template_substitution"].contains(&parent.kind());
        let is_part = is_operation(parent) || parent.has_role(&["arguments"]) || is_in_text;
        let is_stream = ["endl", "cout"].iter().any(|name| self.text(node).ends_with(name));
        is_part && !is_stream && !is_operation(node) && !node.descendants().any(is_text)
    }
}

/// Whether it has statements of its own, and all of them are gone.
fn is_emptied(node: Node<'_>, gone: &[Node<'_>]) -> bool {
    let is_own = |&part: &Node<'_>| {
        is_statement(part)
            && part.ancestors().find(|&around| is_statement(around) || around == node) == Some(node)
    };
    let own = Vec::from_iter(node.descendants().filter(is_own));
    !own.is_empty() && own.iter().all(|part| gone.contains(part))
}
