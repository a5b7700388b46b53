//! Writes the moves anew. There are few ways to call a move, so each that fits is a candidate.
//!
//! `boards` guesses what a move reads and writes, `directions` where it goes, and `template` has the
//! new text.

mod boards;
mod directions;
mod template;

use judge2048_engine::Direction;
use judge2048_host::Edit;
use judge2048_syntax::{
    Dialect, Form, Node,
    node::{form, is_declaration, owner},
};

use self::template::{Slide, Way};
use crate::{
    change::{Change, Genre, are_apart, edits_of},
    code::Code,
    regions::Region,
    tree::{
        arguments, assignment, body, cell, declarators, head, is_text, is_variable, neighbours,
        parameters, scope_of,
    },
};

impl Code {
    /// Each candidate has one change for each move that it writes anew. The smallest come first.
    /// `wrong_moves` are proven: a line that runs in each, and its direction.
    pub fn rewrites(&self, wrong_moves: &[(usize, Direction)]) -> Vec<Vec<Change>> {
        let functions = self.merges().into_iter().map(scope_of);
        let mut candidates =
            Vec::from_iter(functions.filter_map(|function| self.of_line(function)).flatten());
        for regions in self.levels() {
            let mut choices = vec![self.proven_ways(&regions, wrong_moves)];
            choices.extend(self.guessed_ways(&regions));
            if let Some(all) = self.around_all(&regions) {
                choices.extend(self.chosen_ways(all).into_iter().map(|way| vec![(all, way)]));
            }
            candidates.extend(choices.iter().flat_map(|moves| self.of_boards(moves)));
        }
        let mut distinct = Vec::new();
        for candidate in candidates {
            if !distinct.contains(&candidate) && are_apart(&edits_of(&candidate)) {
                distinct.push(candidate);
            }
        }
        distinct
    }

    /// `None` unless the function merges one line, which it is given.
    fn of_line(&self, function: Node<'_>) -> Option<Vec<Vec<Change>>> {
        if function.descendants().any(|node| cell(node).is_some()) {
            return None;
        }
        let mut statements = body(function);
        statements.retain(|&node| {
            node.kind() != "global_statement" && !node.first_child().is_some_and(is_text)
        });
        let region = Region { first: *statements.first()?, last: *statements.last()? };
        let given = self.names(parameters(function).into_iter().flat_map(Node::descendants));
        let line = given.into_iter().find(|&name| !self.is_number(name) && name != "self")?;

        let side = self.side(function).map(String::from);
        let length = match self.dialect {
            Dialect::Python => format!("len({line})"),
            Dialect::Java | Dialect::JavaScript => format!("{line}.length"),
            Dialect::Cpp if self.text(function).contains("vector") => format!("{line}.size()"),
            Dialect::C | Dialect::Cpp => side.clone()?,
        };
        let is_returned = self.returns(function);
        // It may be given only the tiles, and give a whole line back.
        let mut sizes = vec![length.clone()];
        if is_returned {
            sizes.extend(side);
        }
        let way = Way::Line { length, is_returned };
        let slide = |size| Slide { size, ..self.slide(region, line, line, way.clone()) };
        Some(sizes.into_iter().map(|size| vec![self.change(region, &slide(size))]).collect())
    }

    /// One candidate for each guess at the boards.
    fn of_boards(&self, moves: &[(Region<'_>, Way)]) -> Vec<Vec<Change>> {
        let boards = Vec::from_iter(moves.iter().map(|&(region, _)| self.boards(region)));
        let mut candidates = Vec::new();
        for choice in 0..boards.iter().map(Vec::len).min().unwrap_or(0) {
            let mut changes = Vec::new();
            for ((region, way), boards) in moves.iter().zip(&boards) {
                let (from, to) = boards[choice];
                let slide = self.slide(*region, from, to, way.clone());
                changes.push(self.change(self.with_its_variables(*region, &slide), &slide));
            }
            candidates.push(changes);
        }
        candidates
    }

    fn slide<'a>(&'a self, region: Region<'_>, from: &'a str, to: &'a str, way: Way) -> Slide<'a> {
        let size = self.side(region.first).unwrap_or_default();
        let source = self.tight(0..self.source.len());
        let count = |pattern: String| source.matches(&pattern).count();
        let from_one = count(format!("<={size};")) + count(format!("(1,{size}+1)"))
            > count(format!("<{size};")) + count(format!("range({size})"));
        let old = &self.source[region.bytes()];
        let is_row = |target: Node<'_>| owner(target).is_some_and(|board| self.text(board) == to);
        let gets_rows = from != to
            && !self.dialect.is_native()
            && region.nodes().filter_map(assignment).any(|(target, _)| is_row(target));
        let is_appended = gets_rows
            || ["append", "push", "push_back"]
                .iter()
                .any(|call| old.contains(&format!("{to}.{call}(")));

        let scope = scope_of(region.first);
        let is_beside = |&node: &Node<'_>| {
            !region.holds(node) && (scope != self.top() || scope_of(node) == scope)
        };
        let taken = self.names(scope.descendants().filter(is_beside));
        Slide {
            from,
            to,
            size: size.into(),
            from_one,
            is_appended,
            way,
            answer: self.answer_in(region),
            taken,
        }
    }

    /// The variable that the move keeps the largest tile in, if it does.
    fn answer_in(&self, region: Region<'_>) -> Option<&str> {
        let keeps_larger = |&(target, value): &(Node<'_>, Node<'_>)| {
            let name = self.text(target);
            if self.callee(value) == Some("max") {
                return arguments(value).iter().any(|&argument| self.text(argument) == name);
            }
            let compares = |node| {
                let Some((left, sign, right)) = self.operation(node) else { return false };
                let sides = [self.text(left), self.text(right)];
                sign.starts_with(['<', '>'])
                    && sides.contains(&name)
                    && sides.contains(&self.text(value))
            };
            let test = value.ancestors().find(|&around| form(around) == Some(Form::If));
            test.is_some_and(|test| body(test).len() == 1 && head(test).any(compares))
        };
        let (answer, _) =
            self.with_helpers(region).into_iter().filter_map(assignment).find(keeps_larger)?;
        Some(self.text(answer))
    }

    /// It takes in the statements before it that set variables which only the old move used.
    fn with_its_variables<'t>(&self, mut region: Region<'t>, slide: &Slide<'_>) -> Region<'t> {
        let scope = scope_of(region.first);
        while let (Some(before), _) = neighbours(region.first) {
            let wider = Region { first: before, ..region };
            let elsewhere = self.names(scope.descendants().filter(|&node| !wider.holds(node)));
            let locals = self.locals_set_by(before);
            if locals.is_empty()
                || locals.iter().any(|name| elsewhere.contains(name) || slide.uses(name))
            {
                break;
            }
            region = wider;
        }
        region
    }

    fn locals_set_by<'t>(&self, statement: Node<'t>) -> Vec<&str> {
        if is_declaration(statement) {
            let name =
                |declarator: Node<'t>| declarator.descendants().find(|&node| is_variable(node));
            self.names(declarators(statement).filter_map(name))
        } else if self.is_python()
            && form(statement) == Some(Form::Simple)
            && scope_of(statement) != self.top()
        {
            self.names(statement.descendants().filter_map(assignment).map(|(target, _)| target))
        } else {
            Vec::new()
        }
    }

    fn change(&self, region: Region<'_>, slide: &Slide<'_>) -> Change {
        let text = slide.text(self.dialect).replace('\t', self.indentation_step(region.first));
        let edit = Edit { range: region.bytes(), replacement: self.indented(&text, region.first) };
        Change::plain(Genre::Rewrite, edit)
    }
}
