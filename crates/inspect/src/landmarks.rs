//! Finds the parts of a search in its source: where it chooses moves, stops, copies and scores.

use std::collections::HashSet;

use crate::{
    Role,
    outline::{Form, Outline, Statement},
    resting::Roles,
};

/// Statements by index, the likeliest first.
pub(crate) type Found = Vec<(usize, Role)>;

const PRINTERS: [&str; 7] = ["print", "println", "printf", "cout", "log", "write", "puts"];
const COPIERS: [&str; 5] = ["copy", "cpy", "clone", "slice", "[:]"];
const QUEUERS: [&str; 5] = ["push", "push_back", "append", "add", "offer"];
const JUMPS: [&str; 3] = ["return", "continue", "break"];

pub(crate) struct Search<'a> {
    outline: &'a Outline,
    /// The functions that hold the search. `None` is the top level.
    functions: HashSet<Option<usize>>,
    /// The statements and the functions in which a move ends.
    end_statements: Vec<usize>,
    end_functions: HashSet<usize>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(outline: &'a Outline, roles: &Roles) -> Self {
        let ends = || roles.ends.iter().map(|&site| &outline.sites[site]);
        let mut search = Self {
            outline,
            functions: roles.frames.iter().map(|&site| outline.sites[site].function).collect(),
            end_statements: ends().filter_map(|site| site.statement).collect(),
            end_functions: ends().filter_map(|site| site.function).collect(),
        };
        if search.functions.is_empty() {
            // Without recursion, it is where the most loops lie around a move.
            let loops = search.all(Role::ChoosesMoves, |at, _| search.is_search_loop(at));
            let owners: Vec<_> =
                loops.iter().map(|&(at, _)| outline.statements[at].function).collect();
            let most =
                owners.iter().max_by_key(|&owner| owners.iter().filter(|&it| it == owner).count());
            search.functions.extend(most);
        }
        search
    }

    pub(crate) fn is_part(&self, statement: usize) -> bool {
        self.functions.contains(&self.outline.statements[statement].function)
    }

    /// Whether the code of a move stands in the search's own function.
    pub(crate) fn is_inline(&self) -> bool {
        let is_code = |at: usize| {
            self.outline.statements[at].form == Form::Loop || self.helpers(at).is_empty()
        };
        self.end_statements.iter().any(|&at| self.is_part(at) && is_code(at))
    }

    /// `ran` are the statements that led up to a wrong branch, the last one first.
    pub(crate) fn branch_starts(&self, ran: &[usize]) -> Found {
        let mut starts = self.own(Role::StartsBranch, |at, it| {
            it.form != Form::If && !self.is_search_loop(at) && self.leads_to_move(at)
        });
        let mut copies = self.own(Role::Copies, |at, it| {
            let is_copy = COPIERS.iter().any(|word| it.head.to_lowercase().contains(word));
            matches!(it.form, Form::Simple | Form::Jump)
                && !self.is_in_move(at)
                && (is_copy || copies_a_cell(it))
        });
        // Putting the board back comes after taking the copy.
        copies.reverse();
        if self.is_inline() {
            // A move that is written out has no line of its own to start at.
            return [first(&copies), first(&starts), copies, self.choices()].concat();
        }
        // Of several moves in a row, the one that was seen to start wrongly.
        starts.sort_by_key(|&(at, _)| ran.iter().position(|&it| it == at).unwrap_or(usize::MAX));
        let helper =
            copies.first().map(|&(at, _)| self.in_helpers(at, Role::Copies)).unwrap_or_default();
        [first(&starts), first(&copies), first(&helper), copies, starts, self.choices()].concat()
    }

    pub(crate) fn choices(&self) -> Found {
        let mut loops = self.own(Role::ChoosesMoves, |at, _| self.is_search_loop(at));
        // The loop over the directions is the innermost.
        loops.reverse();
        let calls = self.own(Role::ChoosesMoves, |at, it| {
            matches!(it.form, Form::Simple | Form::Jump)
                && (self.leads_to_move(at) || self.recurses(it))
        });
        [loops, calls].concat()
    }

    /// The conditions that skip a move, or leave a call early, other than for its depth.
    pub(crate) fn cuts(&self) -> Found {
        let cuts = self.own(Role::SkipsMoves, |at, it| {
            let goes_on = self.recurses(it) || QUEUERS.iter().any(|&name| it.calls.contains(name));
            it.form == Form::If
                && !self.is_in_move(at)
                && !limits_depth(it)
                && (self.jumps(at) || goes_on)
        });
        [cuts, self.choices()].concat()
    }

    pub(crate) fn depth_limits(&self) -> Found {
        let tests = self.own(Role::LimitsDepth, |at, it| {
            it.form == Form::If && !self.is_in_move(at) && limits_depth(it)
        });
        let callers = self.all(Role::LimitsDepth, |at, it| {
            it.form != Form::Loop
                && !self.is_part(at)
                && self.recurses(it)
                && numbers(it).any(|number| number > 0)
        });
        let others = self.own(Role::LimitsDepth, |at, it| {
            let has_count = numbers(it).any(|number| number > 4) || it.head.contains("repeat");
            it.form != Form::If && !self.is_in_move(at) && has_count
        });
        // A search that counts down gets its limit from its caller.
        let counts_down = tests
            .iter()
            .all(|&(at, _)| numbers(&self.outline.statements[at]).all(|number| number <= 1));
        match counts_down {
            true => [callers, others, tests, self.choices()].concat(),
            false => [tests, callers, others, self.choices()].concat(),
        }
    }

    /// The lines that give the printed variable its value, and the line that prints it. If the number
    /// printed is the largest tile of no board, the code that finds that tile comes first.
    pub(crate) fn scoring(&self, is_a_largest_tile: bool) -> Found {
        let prints = |it: &Statement| {
            PRINTERS.iter().any(|&name| it.names.contains(name) || it.calls.contains(name))
        };
        let printing = self.all(Role::Prints, |_, it| it.form == Form::Simple && prints(it));
        // Debug prints mostly stand in loops, and before the answer.
        let is_outside =
            |at: usize| (self.outline.statements[at].parent.is_none(), !self.is_part(at));
        let Some(print) = printing.into_iter().max_by_key(|&(at, _)| is_outside(at)) else {
            return Vec::new();
        };

        let returns = self
            .own(Role::KeepsAnswer, |_, it| it.head.starts_with("return") && !it.names.is_empty());
        let mut names = self.outline.statements[print.0].names.clone();
        names.extend(returns.iter().flat_map(|&(at, _)| self.outline.statements[at].names.clone()));
        let mut keeping = self.all(Role::KeepsAnswer, |at, it| {
            let appends =
                it.calls.contains("append") && !it.names.is_disjoint(&names) && self.is_part(at);
            it.form == Form::Simple && (!it.assigns.is_disjoint(&names) || appends)
        });
        // A first value is seldom the fault.
        keeping.sort_by_key(|&(at, _)| {
            (!self.is_part(at), self.outline.statements[at].parent.is_none())
        });
        keeping.extend(returns);

        let finding = keeping
            .iter()
            .flat_map(|&(at, _)| self.in_helpers(at, Role::FindsLargest))
            .filter(|&(at, _)| compares(&self.outline.statements[at]))
            .take(1)
            .collect();
        // With a list of results, the line that prints also chooses.
        let chooses = self.outline.statements[print.0].head.contains('[');
        match is_a_largest_tile {
            _ if chooses => [vec![print], first(&keeping), finding, keeping].concat(),
            true => [first(&keeping), vec![print], finding, keeping].concat(),
            false => [finding, first(&keeping), vec![print], keeping].concat(),
        }
    }

    fn all(&self, role: Role, test: impl Fn(usize, &Statement) -> bool) -> Found {
        let statements = self.outline.statements.iter().enumerate();
        statements.filter(|&(at, it)| test(at, it)).map(|(at, _)| (at, role)).collect()
    }

    fn own(&self, role: Role, test: impl Fn(usize, &Statement) -> bool) -> Found {
        self.all(role, |at, it| self.is_part(at) && test(at, it))
    }

    /// The functions that a statement leads to, other than through the search.
    fn helpers(&self, statement: usize) -> HashSet<usize> {
        let mut calls = self.outline.statements[statement].calls.clone();
        calls.retain(|name| {
            self.functions.iter().flatten().all(|&it| self.outline.functions[it].name != *name)
        });
        self.outline.reachable(&calls)
    }

    /// The statements that do the work in the helpers of a statement, those inside a loop first.
    fn in_helpers(&self, statement: usize, role: Role) -> Found {
        let helpers = self.helpers(statement);
        let is_helper = |function: usize| {
            helpers.contains(&function) && helpers.is_disjoint(&self.end_functions)
        };
        let mut found =
            self.all(role, |_, it| it.form != Form::Loop && it.function.is_some_and(is_helper));
        found.sort_by_key(|&(at, _)| self.outline.statements[at].parent.is_none());
        found
    }

    fn is_in_move(&self, statement: usize) -> bool {
        self.end_statements.iter().any(|&end| self.outline.is_within(statement, end))
    }

    fn is_search_loop(&self, statement: usize) -> bool {
        let it = &self.outline.statements[statement];
        it.form == Form::Loop
            && !self.is_in_move(statement)
            && (self.leads_to_move(statement) || self.recurses(it))
    }

    fn leads_to_move(&self, statement: usize) -> bool {
        let called = self.outline.reachable(&self.outline.statements[statement].calls);
        let holds_one =
            self.end_statements.iter().any(|&end| self.outline.is_within(end, statement));
        holds_one || !called.is_disjoint(&self.end_functions)
    }

    fn recurses(&self, statement: &Statement) -> bool {
        self.functions
            .iter()
            .flatten()
            .any(|&it| statement.calls.contains(&self.outline.functions[it].name))
    }

    fn jumps(&self, statement: usize) -> bool {
        let statements = &self.outline.statements;
        let on_its_line = JUMPS.iter().any(|word| statements[statement].head.contains(word));
        on_its_line
            || statements.iter().any(|it| it.form == Form::Jump && it.parent == Some(statement))
    }
}

pub(crate) fn first(found: &Found) -> Found {
    found.iter().copied().take(1).collect()
}

/// Such as `b[i][j] = a[i][j]`, or the same for a row.
fn copies_a_cell(statement: &Statement) -> bool {
    let Some((to, from)) = statement.head.split_once('=') else { return false };
    to.trim_end().ends_with(']')
        && from.contains('[')
        && !from.contains("new ")
        && !compares(statement)
}

fn compares(statement: &Statement) -> bool {
    ["max", "sort", "<", ">"].iter().any(|sign| statement.head.to_lowercase().contains(sign))
}

fn numbers(statement: &Statement) -> impl Iterator<Item = u64> {
    statement
        .head
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter_map(|word| word.parse().ok())
}

/// Whether a condition compares one thing with a number of moves, or with the 0 of a countdown.
fn limits_depth(condition: &Statement) -> bool {
    let test = condition.head.split([':', '{']).next().unwrap_or_default();
    let is_plain = !["[", "&&", " and ", "<<", "*"].iter().any(|sign| test.contains(sign));
    let words = ["depth", "cnt", "count", "level", "step", "left", "remain"];
    let is_counter = words.iter().any(|word| test.to_lowercase().contains(word));
    numbers(condition).any(|number| (4..=11).contains(&number)) || is_plain && is_counter
}
