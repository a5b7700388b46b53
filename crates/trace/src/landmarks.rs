//! Finds the parts of a search in its source: where it chooses moves, stops, copies and scores.

use std::{collections::HashSet, ops::RangeInclusive};

use judge2048_syntax::{Form, Outline, Site, Statement};

use crate::{
    evidence::{Role, Suspects},
    resting::SiteRoles,
};

const PRINTERS: [&str; 7] = ["print", "println", "printf", "cout", "log", "write", "puts"];
const COPIERS: [&str; 5] = ["copy", "cpy", "clone", "slice", "[:]"];
const QUEUERS: [&str; 5] = ["push", "push_back", "append", "add", "offer"];
const JUMPS: [&str; 3] = ["return", "continue", "break"];
const COMPARISONS: [&str; 4] = ["max", "sort", "<", ">"];
const COUNTERS: [&str; 7] = ["depth", "cnt", "count", "level", "step", "left", "remain"];
/// The numbers that a depth is compared with: 5 or 10 moves, give or take one.
const DEPTH_LIMITS: RangeInclusive<u64> = 4..=11;
/// A number up to this may count the directions, and not the moves.
const DIRECTIONS: u64 = 4;

/// The code of a search. Statements and functions are indices into the outline.
pub(crate) struct SearchCode<'a> {
    outline: &'a Outline,
    statements: &'a [Statement],
    /// The functions that hold the search. `None` is the top level.
    functions: HashSet<Option<usize>>,
    /// The statements and the functions in which a move ends.
    end_statements: Vec<usize>,
    end_functions: HashSet<usize>,
}

impl<'a> SearchCode<'a> {
    pub(crate) fn new(outline: &'a Outline, sites: &[Site], roles: &SiteRoles) -> Self {
        let mut search = Self {
            outline,
            statements: &outline.statements,
            functions: roles.frames.iter().map(|&site| sites[site].function).collect(),
            end_statements: roles.ends.iter().filter_map(|&site| sites[site].statement).collect(),
            end_functions: roles.ends.iter().filter_map(|&site| sites[site].function).collect(),
        };
        if search.functions.is_empty() {
            // Without recursion, it is where the most loops lie around a move.
            let loops = (0..outline.statements.len()).filter(|&index| search.is_search_loop(index));
            let owners: Vec<_> = loops.map(|index| outline.statements[index].function).collect();
            let loops_in = |owner: &&_| owners.iter().filter(|other| other == owner).count();
            search.functions.extend(owners.iter().max_by_key(loops_in));
        }
        search
    }

    /// Whether a statement stands in one of the search's own functions.
    pub(crate) fn contains(&self, index: usize) -> bool {
        self.functions.contains(&self.statements[index].function)
    }

    /// Whether the code of a move stands there too.
    pub(crate) fn is_inline(&self) -> bool {
        self.end_statements.iter().any(|&end| {
            self.contains(end)
                && (self.statements[end].form == Form::Loop || self.helpers(end).is_empty())
        })
    }

    /// `ran` are the statements that led up to a wrong branch, the last one first.
    pub(crate) fn branch_starts(&self, ran: &[usize]) -> Suspects {
        let mut starts = self.own(Role::StartsBranch, |index, statement| {
            statement.form != Form::If && !self.is_search_loop(index) && self.leads_to_move(index)
        });
        let mut copies = self.own(Role::Copies, |index, statement| {
            matches!(statement.form, Form::Simple | Form::Jump)
                && !self.is_in_move(index)
                && (mentions(&statement.head, &COPIERS) || copies_a_cell(statement))
        });
        // Putting the board back comes after taking the copy.
        copies.reverse();
        if self.is_inline() {
            // A move that is written out has no line of its own to start at.
            return [first(&copies), first(&starts), &copies, &self.choices()].concat();
        }
        // Of several moves in a row, the one that was seen to start wrongly.
        starts.sort_by_key(|(start, _)| {
            ran.iter().position(|index| index == start).unwrap_or(usize::MAX)
        });
        let helper = copies.first().map(|&(copy, _)| self.in_helpers(copy, Role::Copies));
        let helper = helper.unwrap_or_default();
        [first(&starts), first(&copies), first(&helper), &copies, &starts, &self.choices()].concat()
    }

    pub(crate) fn choices(&self) -> Suspects {
        let mut loops = self.own(Role::ChoosesMoves, |index, _| self.is_search_loop(index));
        // The loop over the directions is the innermost.
        loops.reverse();
        let calls = self.own(Role::ChoosesMoves, |index, statement| {
            matches!(statement.form, Form::Simple | Form::Jump)
                && (self.leads_to_move(index) || self.recurses(statement))
        });
        [loops, calls].concat()
    }

    /// The conditions that skip a move, or leave a call early, other than for its depth.
    pub(crate) fn cuts(&self) -> Suspects {
        let cuts = self.own(Role::SkipsMoves, |index, statement| {
            let queues = QUEUERS.iter().any(|&name| statement.calls.contains(name));
            statement.form == Form::If
                && !self.is_in_move(index)
                && !limits_depth(statement)
                && (self.jumps(index) || self.recurses(statement) || queues)
        });
        [cuts, self.choices()].concat()
    }

    pub(crate) fn depth_limits(&self) -> Suspects {
        let tests = self.own(Role::LimitsDepth, |index, statement| {
            statement.form == Form::If && !self.is_in_move(index) && limits_depth(statement)
        });
        let callers = self.all(Role::LimitsDepth, |index, statement| {
            statement.form != Form::Loop
                && !self.contains(index)
                && self.recurses(statement)
                && numbers(statement).any(|number| number > 0)
        });
        let others = self.own(Role::LimitsDepth, |index, statement| {
            let has_count = numbers(statement).any(|number| number > DIRECTIONS)
                || statement.head.contains("repeat");
            statement.form != Form::If && !self.is_in_move(index) && has_count
        });
        // A search that counts down gets its limit from its caller.
        let mut tested = tests.iter().flat_map(|&(test, _)| numbers(&self.statements[test]));
        if tested.all(|number| number <= 1) {
            [callers, others, tests, self.choices()].concat()
        } else {
            [tests, callers, others, self.choices()].concat()
        }
    }

    /// The lines that give the printed variable its value, and the line that prints it. If the number
    /// printed is the largest tile of no board, the code that finds that tile comes first.
    pub(crate) fn scoring(&self, prints_a_largest_tile: bool) -> Suspects {
        let prints = self.all(Role::Prints, |_, statement| prints(statement));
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

        // With a list of results, the line that prints also chooses.
        if self.statements[print].head.contains('[') {
            [&printing, first(&keeping), first(&finding), &keeping].concat()
        } else if prints_a_largest_tile {
            [first(&keeping), &printing, first(&finding), &keeping].concat()
        } else {
            [first(&finding), first(&keeping), &printing, &keeping].concat()
        }
    }

    /// The statements that set what `print` prints, or what the search returns.
    fn keeping(&self, print: &Statement) -> Suspects {
        let returns = self.own(Role::KeepsAnswer, |_, statement| {
            statement.head.starts_with("return") && !statement.names.is_empty()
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
        if !helpers.is_disjoint(&self.end_functions) {
            return Vec::new();
        }
        let mut found = self.all(role, |_, statement| {
            let is_helper = statement.function.is_some_and(|function| helpers.contains(&function));
            is_helper && statement.form != Form::Loop
        });
        found.sort_by_key(|&(index, _)| self.statements[index].parent.is_none());
        found
    }

    fn is_in_move(&self, index: usize) -> bool {
        self.end_statements.iter().any(|&end| self.outline.is_within(index, end))
    }

    fn is_search_loop(&self, index: usize) -> bool {
        let statement = &self.statements[index];
        statement.form == Form::Loop
            && !self.is_in_move(index)
            && (self.leads_to_move(index) || self.recurses(statement))
    }

    fn leads_to_move(&self, index: usize) -> bool {
        let called = self.outline.reachable(&self.statements[index].calls);
        let holds_one = self.end_statements.iter().any(|&end| self.outline.is_within(end, index));
        holds_one || !called.is_disjoint(&self.end_functions)
    }

    fn recurses(&self, statement: &Statement) -> bool {
        self.function_names().any(|name| statement.calls.contains(name))
    }

    fn jumps(&self, index: usize) -> bool {
        let on_its_line = JUMPS.iter().any(|word| self.statements[index].head.contains(word));
        let mut parts = self.statements.iter().filter(|part| part.parent == Some(index));
        on_its_line || parts.any(|part| part.form == Form::Jump)
    }
}

/// Only the likeliest, if there is any.
pub(crate) fn first(suspects: &[(usize, Role)]) -> &[(usize, Role)] {
    suspects.get(..1).unwrap_or_default()
}

/// Whether the code holds one of these words, in either letter case.
fn mentions(code: &str, words: &[&str]) -> bool {
    let code = code.to_lowercase();
    words.iter().any(|word| code.contains(word))
}

fn prints(statement: &Statement) -> bool {
    let uses = |name: &str| statement.names.contains(name) || statement.calls.contains(name);
    statement.form == Form::Simple && PRINTERS.into_iter().any(uses)
}

/// Such as `b[i][j] = a[i][j]`, or the same for a row.
fn copies_a_cell(statement: &Statement) -> bool {
    let Some((to, from)) = statement.head.split_once('=') else { return false };
    to.trim_end().ends_with(']')
        && from.contains('[')
        && !from.contains("new ")
        && !mentions(&statement.head, &COMPARISONS)
}

fn numbers(statement: &Statement) -> impl Iterator<Item = u64> {
    let words = statement.head.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter_map(|word| word.parse().ok())
}

/// Whether a condition compares one thing with a number of moves, or with the 0 of a countdown.
fn limits_depth(condition: &Statement) -> bool {
    let test = condition.head.split([':', '{']).next().unwrap_or_default();
    let is_plain = !["[", "&&", " and ", "<<", "*"].iter().any(|sign| test.contains(sign));
    let has_limit = numbers(condition).any(|number| DEPTH_LIMITS.contains(&number));
    has_limit || (is_plain && mentions(test, &COUNTERS))
}
