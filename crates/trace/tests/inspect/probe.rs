//! A probe in Rust. A fake program tells it what the calls in an instrumented copy would.

use std::fmt::Write;

use judge2048_engine::Board;
use judge2048_syntax::{Instrumented, SiteKind};

/// The variables that hold boards, by name.
pub(crate) type Variables<'a> = &'a [(&'a str, &'a Board)];

pub(crate) struct Probe<'a> {
    instrumented: &'a Instrumented,
    modes: Vec<u8>,
    lines_left: Vec<usize>,
    window: [usize; 2],
    ticks: usize,
    pub(crate) trace: String,
}

impl<'a> Probe<'a> {
    /// With no settings, every site is off.
    pub(crate) fn new(instrumented: &'a Instrumented, settings: Option<&str>) -> Self {
        let words: Vec<&str> = settings.unwrap_or("0 0 0 0 0 0 0").split(' ').collect();
        let number = |index: usize| words[index].parse().expect("the settings are numbers");
        let mut lines_left = vec![0; instrumented.sites.len() + 1];
        for (site, mode) in words[0].bytes().enumerate() {
            lines_left[site] = if mode == b'0' { 0 } else { number(3) };
        }
        let window = [number(5), number(6)];
        let modes = words[0].into();
        Self { instrumented, modes, lines_left, window, ticks: 0, trace: String::new() }
    }

    /// A function is entered. Gives whether its end must be told, as for a recursive one.
    pub(crate) fn enter(&mut self, name: &str, variables: Variables<'_>) -> bool {
        let Instrumented { sites, outline, .. } = self.instrumented;
        let function = outline.functions.iter().position(|function| function.name == name);
        let mut entry = Vec::from_iter(0..sites.len());
        entry.retain(|&site| sites[site].function == function && sites[site].statement.is_none());
        let is_framed = self.reach(&entry, SiteKind::Frame, &[]);
        self.reach(&entry, SiteKind::Before, variables);
        is_framed
    }

    pub(crate) fn leave(&mut self, is_framed: bool) {
        if is_framed {
            self.trace += "<\n";
        }
    }

    /// The statement on a line starts.
    pub(crate) fn before(&mut self, line: usize, variables: Variables<'_>) {
        let sites = self.sites_on(line);
        self.reach(&sites, SiteKind::Before, variables);
        self.reach(&sites, SiteKind::Mark, &[]);
    }

    /// It is over.
    pub(crate) fn after(&mut self, line: usize, variables: Variables<'_>) {
        self.reach(&self.sites_on(line), SiteKind::After, variables);
    }

    fn sites_on(&self, line: usize) -> Vec<usize> {
        let Instrumented { sites, outline, .. } = self.instrumented;
        let statement = outline.statements.iter().position(|statement| statement.line == line);
        assert!(statement.is_some(), "line {line} has no statement");
        (0..sites.len()).filter(|&site| sites[site].statement == statement).collect()
    }

    /// Gives whether any of the sites of this kind wrote a line.
    fn reach(&mut self, sites: &[usize], kind: SiteKind, variables: Variables<'_>) -> bool {
        let length = self.trace.len();
        for &index in sites {
            let site = &self.instrumented.sites[index];
            if site.kind != kind || self.lines_left[index] == 0 {
                continue;
            }
            if matches!(kind, SiteKind::Mark | SiteKind::Frame) {
                self.write(index, &[]);
            } else if let Some((_, board)) = variables.iter().find(|(name, _)| *name == site.value)
            {
                let is_always_on = self.modes[index] == b'1';
                if is_always_on || (self.window[0]..=self.window[1]).contains(&self.ticks) {
                    self.ticks += usize::from(is_always_on);
                    self.write(index, &board.to_rows().concat());
                }
            }
        }
        self.trace.len() > length
    }

    fn write(&mut self, site: usize, cells: &[u64]) {
        self.lines_left[site] -= 1;
        self.trace += &site.to_string();
        for cell in cells {
            write!(self.trace, " {cell}").expect("a string takes any text");
        }
        self.trace.push('\n');
    }
}
