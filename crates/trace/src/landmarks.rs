//! Finds the parts of a search in its source: where it chooses moves, stops, copies and scores.
//!
//! This only chooses the lines for a fault that is proven. It reads the source, so it may miss.

use std::collections::HashSet;

use judge2048_syntax::{Form, Number, Outline, Statement, node::words};

use crate::{
    cores::{Cores, is_scope},
    evidence::{Role, Suspects},
    steps::Code,
};

const COPIERS: [&str; 5] = ["copy", "cpy", "clone", "slice", "[:]"];
const COMPARISONS: [&str; 4] = ["max", "sort", "<", ">"];

/// The code of a search. Statements and functions are indices into the outline.
pub(crate) struct SearchCode<'a> {
    outline: &'a Outline,
    statements: &'a [Statement],
    cores: &'a Cores,
    /// The functions that hold the search. `None` is the top level.
    functions: HashSet<Option<usize>>,
}

impl<'a> SearchCode<'a> {
    pub(crate) fn new(outline: &'a Outline, cores: &'a Cores) -> Self {
        let mut functions = cores.search.clone();
        // One recursion may list all sequences before the first is played.
        for (index, statement) in outline.statements.iter().enumerate() {
            if let Some(function) = statement.function
                && statement.calls.contains(&outline.functions[function].name)
                && !cores.contain(index, outline)
            {
                functions.insert(Some(function));
            }
        }
        Self { outline, statements: &outline.statements, cores, functions }
    }

    /// `ran` are the statements that led up to a wrong branch, the last one first.
    pub(crate) fn branch_starts(&self, ran: &[usize]) -> Suspects {
        let mut starts = self.own(Role::StartsBranch, |index, statement| {
            let is_plain = matches!(statement.form, Form::Simple | Form::Jump);
            (is_plain && self.is_on_path(index)) || self.cores.statements.contains(&index)
        });
        // Of several moves in a row, the one that was seen to start wrongly.
        starts.sort_by_key(|(start, _)| {
            ran.iter().position(|index| index == start).unwrap_or(usize::MAX)
        });
        let is_copy = |index, statement: &Statement| {
            matches!(statement.form, Form::Simple | Form::Jump)
                && !self.cores.contain(index, self.outline)
                && (mentions(&statement.head, &COPIERS) || copies_a_cell(statement))
        };
        let mut copies = self.own(Role::Copies, is_copy);
        if copies.is_empty() {
            copies = self.all(Role::Copies, |index, statement| {
                statement.function.is_some() && is_copy(index, statement)
            });
        }
        // Putting the board back comes after taking the copy.
        copies.reverse();
        if starts.first().is_some_and(|(start, _)| self.cores.statements.contains(start)) {
            // A move that is written out has no line of its own to start at.
            return [first(&copies), first(&starts), &copies, &self.choices()].concat();
        }
        let helper = copies.first().map(|&(copy, _)| self.in_helpers(copy, Role::Copies));
        let helper = helper.unwrap_or_default();
        [first(&starts), first(&copies), first(&helper), &copies, &starts, &self.choices()].concat()
    }

    pub(crate) fn choices(&self) -> Suspects {
        let goes_on = |index, statement| self.is_on_path(index) || self.recurses(statement);
        let mut loops = self.own(Role::ChoosesMoves, |index, _| {
            is_scope(Code::Statement(index), self.outline)
                && goes_on(index, &self.statements[index])
        });
        // The loop over the directions is the innermost.
        loops.reverse();
        loops.sort_by_key(|&(index, _)| !self.recurses(&self.statements[index]));
        let calls = self.own(Role::ChoosesMoves, |index, statement| {
            matches!(statement.form, Form::Simple | Form::Jump)
                && goes_on(index, &self.statements[index])
        });
        [loops, calls].concat()
    }

    /// The conditions that may skip a move or leave a call early, other than for its depth.
    pub(crate) fn cuts(&self) -> Suspects {
        let depth_tests = self.depth_tests();
        let is_cut = |index: &usize| Some(index) != depth_tests.first();
        let mut cuts = Vec::from_iter(self.conditions().into_iter().filter(is_cut));
        // A condition that only picks the code for a direction skips nothing.
        cuts.retain(|&index| {
            self.jumps(index) || self.recurses(&self.statements[index]) || !self.is_on_path(index)
        });
        let cuts = cuts.into_iter().map(|index| (index, Role::SkipsMoves));
        cuts.chain(self.choices()).collect()
    }

    /// The conditions that may end the search at its last move, the likeliest first.
    pub(crate) fn depth_tests(&self) -> Vec<usize> {
        let limits = Vec::from_iter(self.outline.numbers.iter().filter(|number| number.value > 3));
        let mut tests = self.conditions();
        tests.retain(|&index| {
            !self.statements[index].head.split([':', '{']).next().unwrap_or_default().contains('[')
        });
        tests.sort_by_key(|&index| !limits.iter().any(|number| self.is_used_by(number, index)));
        tests.truncate(1);
        tests
    }

    /// The statements that start the search.
    pub(crate) fn first_calls(&self) -> Vec<usize> {
        let calls = self.all(Role::LimitsDepth, |index, statement| {
            statement.form == Form::Simple && !self.contains(index) && self.recurses(statement)
        });
        calls.into_iter().map(|(index, _)| index).collect()
    }

    /// The numbers that may make a search go this deep, the likeliest first.
    pub(crate) fn possible_limits(&self, depth: usize) -> Vec<&'a Number> {
        let mut numbers = Vec::from_iter(self.outline.numbers.iter().filter(|number| {
            let is_in_search = number.statement.is_none_or(|index| {
                let statement = &self.statements[index];
                let is_outer = statement
                    .function
                    .is_none_or(|own| self.cores.path.contains(&Code::Function(own)));
                (is_outer || self.contains(index) || self.recurses(statement))
                    && !self.cores.contain(index, self.outline)
            });
            number.value.abs_diff(depth as u64) <= 1 && is_in_search
        }));
        let tests = self.depth_tests();
        numbers.sort_by_key(|number| {
            let is_tested = tests.iter().any(|&test| self.is_used_by(number, test));
            let is_size = number.statement.is_none() && number.name.is_none();
            (!is_tested, is_size, number.value != depth as u64, number.name.is_none())
        });
        numbers
    }

    /// The statements outside the moves that read this variable or macro in their first line.
    pub(crate) fn users_of(&self, name: &str) -> Vec<usize> {
        let mut users = Vec::from_iter((0..self.statements.len()).filter(|&index| {
            let statement = &self.statements[index];
            has_word(&statement.head, name)
                && !statement.assigns.contains(name)
                && !self.cores.contain(index, self.outline)
        }));
        users.sort_by_key(|&index| !matches!(self.statements[index].form, Form::If | Form::Loop));
        users
    }

    fn is_used_by(&self, number: &Number, statement: usize) -> bool {
        let head = &self.statements[statement].head;
        number.statement == Some(statement)
            || number.name.as_ref().is_some_and(|name| has_word(head, name))
    }

    /// The conditions of the search that decide whether it goes on.
    fn conditions(&self) -> Vec<usize> {
        let conditions = self.own(Role::SkipsMoves, |index, statement| {
            let is_in_board_loop = statement.parent.is_some_and(|parent| {
                let around = &self.statements[parent];
                around.form == Form::Loop && !self.is_on_path(parent) && !self.recurses(around)
            });
            statement.form == Form::If
                && !is_in_board_loop
                && !self.cores.contain(index, self.outline)
        });
        conditions.into_iter().map(|(index, _)| index).collect()
    }

    /// The lines that give the printed variable its value, those that find a board's largest tile, and
    /// the line that prints it.
    pub(crate) fn scoring(&self, has_unscored_boards: bool) -> Suspects {
        let prints = self.all(Role::Prints, |_, statement| statement.may_print);
        // Debug prints mostly stand in loops, and before the answer.
        let outermost = prints.into_iter().max_by_key(|&(index, _)| {
            (self.statements[index].parent.is_none(), !self.contains(index))
        });
        let Some((print, _)) = outermost else { return Vec::new() };

        let printing = [(print, Role::Prints)];
        let keeping = self.keeping(&self.statements[print]);
        let mut finding = Vec::new();
        for &(index, _) in &keeping {
            finding.extend(self.in_helpers(index, Role::FindsLargest));
        }
        finding.retain(|&(index, _)| mentions(&self.statements[index].head, &COMPARISONS));

        // A line that keeps the larger of two numbers, or all of them, is seldom wrong.
        let keeps_larger = keeping.first().is_some_and(|&(index, _)| {
            let around = self.statements[index].parent.map(|parent| &self.statements[parent]);
            let compares = around.is_some_and(|around| {
                around.form == Form::If
                    && mentions(&around.head, &["<", ">"])
                    && !around.names.is_disjoint(&self.statements[index].assigns)
            });
            compares || mentions(&self.statements[index].head, &["max", "append"])
        });
        // With a list of results, the line that prints also chooses.
        if self.statements[print].head.contains('[') && !self.recurses(&self.statements[print]) {
            [&printing, first(&keeping), first(&finding), &keeping].concat()
        } else if has_unscored_boards || !keeps_larger {
            [first(&keeping), &printing, first(&finding), &keeping].concat()
        } else {
            [first(&finding), first(&keeping), &printing, &keeping].concat()
        }
    }

    /// The line that gives the answer its first value, if only a move ever changes it.
    pub(crate) fn first_value_of_answer(&self) -> Option<usize> {
        let scoring = self.scoring(true).into_iter().filter(|&(_, role)| role == Role::KeepsAnswer);
        let in_move = scoring
            .map(|(index, _)| index)
            .find(|&index| self.cores.contain(index, self.outline))?;
        let is_answer = |name: &String| self.statements[in_move].assigns.contains(name);
        Some(
            self.outline
                .numbers
                .iter()
                .find(|number| number.name.as_ref().is_some_and(is_answer))?
                .line,
        )
    }

    /// The statements that set what `print` prints, or what the search returns.
    fn keeping(&self, print: &Statement) -> Suspects {
        let returns = self.all(Role::KeepsAnswer, |index, statement| {
            let is_called = |own: usize| print.calls.contains(&self.outline.functions[own].name);
            let is_for_print = statement.function.is_some_and(|own| {
                is_called(own) && self.cores.path.contains(&Code::Function(own))
            });
            (self.contains(index) || is_for_print)
                && statement.head.starts_with("return")
                && !statement.names.is_empty()
        });
        let mut names = print.names.clone();
        for &(index, _) in &returns {
            names.extend(self.statements[index].names.clone());
        }
        let mut keeping = self.all(Role::KeepsAnswer, |index, statement| {
            let appends = statement.calls.contains("append")
                && !statement.names.is_disjoint(&names)
                && self.contains(index);
            statement.form == Form::Simple && (!statement.assigns.is_disjoint(&names) || appends)
        });
        // A first value is seldom the fault.
        keeping.sort_by_key(|&(index, _)| {
            (!self.contains(index), self.statements[index].parent.is_none())
        });
        [keeping, returns].concat()
    }

    /// The statements that pass a test, each with this role.
    fn all(&self, role: Role, test: impl Fn(usize, &Statement) -> bool) -> Suspects {
        let mut found = Vec::new();
        for (index, statement) in self.statements.iter().enumerate() {
            if test(index, statement) {
                found.push((index, role));
            }
        }
        found
    }

    /// The same, in the search's own functions.
    fn own(&self, role: Role, test: impl Fn(usize, &Statement) -> bool) -> Suspects {
        self.all(role, |index, statement| self.contains(index) && test(index, statement))
    }

    fn function_names(&self) -> impl Iterator<Item = &String> {
        self.functions.iter().flatten().map(|&function| &self.outline.functions[function].name)
    }

    /// The functions that a statement leads to, other than through the search.
    fn helpers(&self, index: usize) -> HashSet<usize> {
        let mut calls = self.statements[index].calls.clone();
        for name in self.function_names() {
            calls.remove(name);
        }
        self.outline.reachable(&calls)
    }

    /// The statements that do the work in the helpers of a statement, those inside a loop first.
    fn in_helpers(&self, index: usize, role: Role) -> Suspects {
        let helpers = self.helpers(index);
        if helpers.iter().any(|&helper| self.cores.path.contains(&Code::Function(helper))) {
            return Vec::new();
        }
        let mut found = self.all(role, |_, statement| {
            let is_helper = statement.function.is_some_and(|function| helpers.contains(&function));
            is_helper && statement.form != Form::Loop
        });
        found.sort_by_key(|&(index, _)| self.statements[index].parent.is_none());
        found
    }

    /// Whether a statement stands in one of the search's own functions.
    fn contains(&self, index: usize) -> bool {
        self.functions.contains(&self.statements[index].function)
    }

    fn is_on_path(&self, index: usize) -> bool {
        self.cores.path.contains(&Code::Statement(index))
    }

    fn recurses(&self, statement: &Statement) -> bool {
        self.function_names().any(|name| statement.calls.contains(name))
    }

    fn jumps(&self, index: usize) -> bool {
        self.statements.iter().any(|part| part.parent == Some(index) && part.form == Form::Jump)
    }
}

/// Only the likeliest, if there is any.
fn first(suspects: &[(usize, Role)]) -> &[(usize, Role)] {
    suspects.get(..1).unwrap_or_default()
}

/// Whether the code holds one of these words, in either letter case.
fn mentions(code: &str, words: &[&str]) -> bool {
    let code = code.to_lowercase();
    words.iter().any(|word| code.contains(word))
}

fn has_word(code: &str, word: &str) -> bool {
    words(code).any(|part| part == word)
}

/// Such as `b[i][j] = a[i][j]`, or the same for a row.
fn copies_a_cell(statement: &Statement) -> bool {
    let Some((to, from)) = statement.head.split_once('=') else { return false };
    to.trim_end().ends_with(']')
        && from.contains('[')
        && !from.contains("new ")
        && !mentions(&statement.head, &COMPARISONS)
}
