//! A class at a glance: the counts by verdict, the faults by kind, and a row for each student.

use std::{cmp::Reverse, collections::BTreeMap};

use judge2048_attempt::Verdict;
use judge2048_diagnose::IoMistake;
use judge2048_judge::{MainFault, SubjectReport, Trial, Verdicts};
use judge2048_text::clipped;
use judge2048_trace::{EvidenceKind, Rows};
use serde::{Deserialize, Serialize};

use super::{finding::MOST_BYTES_OF_AN_ANSWER, roster, subject};
use crate::{
    catalogue::Words,
    layout::{one_line, signed},
    say,
};

/// A larger board does not fit on one line of text.
const SIDE_ON_ONE_LINE: usize = 6;

/// The places of some of an entry's cells.
pub(crate) const VERDICT: usize = 1;
const PASSED: usize = 2;
pub(crate) const FAULT: usize = 5;
pub(crate) const LINE: usize = 6;

/// What the summary knows of one submission. A folder of feedback stores it between runs.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Entry {
    /// Its row of the table. The first cell is its name.
    pub cells: Vec<String>,
    /// The id of the message for its kind of fault.
    kind: Option<String>,
    example: Option<Example>,
    warnings: Vec<String>,
    /// Since the last run, if there was one.
    change: Option<String>,
}

/// A board that a submission fails on.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Example {
    pub(crate) rows: Rows,
    answer: u64,
    output: Option<String>,
}

/// The students who have one kind of fault.
pub(crate) struct Group<'a> {
    pub(crate) title: String,
    /// Indices into the entries.
    pub(crate) members: Vec<usize>,
    /// The smallest of their boards, with its caption.
    pub(crate) example: Option<(String, &'a Example)>,
}

/// Solvers are compared case by case, and one program needs no summary.
pub(crate) fn is_class(verdicts: &Verdicts) -> bool {
    let programs = verdicts.subjects.iter().filter(|subject| subject.trial != Trial::Solver);
    programs.count() + verdicts.not_judged.len() > 1
}

/// Each with the name of its submission, in order of name.
pub fn entries(words: &Words, verdicts: &Verdicts) -> Vec<(String, Entry)> {
    let subjects =
        BTreeMap::from_iter(verdicts.subjects.iter().map(|subject| (&subject.name, subject)));
    let mut entries = Vec::new();
    for row in roster::submissions(words, verdicts) {
        let name = row.name.clone();
        let mut entry = Entry::from_cells(roster::cells(words, row));
        if let Some(subject) = subjects.get(&name) {
            entry.kind = kind(subject);
            entry.example = example(subject);
            let warnings = subject::warnings(words, subject);
            entry.warnings =
                warnings.iter().map(|warning| subject::in_short(&one_line(warning))).collect();
        } else {
            entry.kind = Some("kind.not-judged".into());
        }
        entries.push((name, entry));
    }
    entries
}

impl Entry {
    pub fn from_cells(cells: Vec<String>) -> Self {
        Self { cells, ..Self::default() }
    }

    /// Notes what differs from the `old` entry of this submission. With none, it is new in the class.
    pub fn compare(&mut self, words: &Words, old: Option<&Self>) {
        let Some(old) = old else { return self.change = Some(say!(words, "class.new")) };
        let mut sentences = Vec::new();
        if old.total().zip(self.total()).is_some_and(|(old, new)| old != new) {
            sentences.push(say!(words, "class.other-cases"));
        }
        for (index, id) in [(VERDICT, "watch.verdict"), (PASSED, "class.passed")] {
            let (old, new) = (old.cell(index), self.cell(index));
            if old != new && !old.is_empty() && !new.is_empty() {
                sentences.push(say!(words, id, old, new));
            }
        }
        if old.kind.is_some() && self.kind.is_some() && old.kind != self.kind {
            sentences.push(say!(words, "watch.fault", old = old.cell(FAULT)));
        }
        let change =
            if sentences.is_empty() { say!(words, "class.same") } else { sentences.join(" ") };
        self.change = Some(change);
    }

    pub(crate) fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    fn total(&self) -> Option<&str> {
        Some(self.cell(PASSED).split_once('/')?.1)
    }

    pub(crate) fn is_accepted(&self) -> bool {
        self.cell(VERDICT) == Verdict::Accepted.to_string()
    }

    /// Its warnings, and then what has changed.
    pub(crate) fn notes(&self, words: &Words) -> Vec<String> {
        let warnings = self.warnings.iter().map(|warning| say!(words, "page.warning", warning));
        warnings
            .chain(self.change.iter().map(|change| say!(words, "class.since", change)))
            .collect()
    }
}

impl Example {
    /// As `try` and `play` read it. `None` if it is too large for that.
    pub(crate) fn on_one_line(&self) -> Option<String> {
        let row = |row: &Vec<i64>| Vec::from_iter(row.iter().map(i64::to_string)).join(" ");
        let rows = Vec::from_iter(self.rows.iter().map(row));
        (rows.len() <= SIDE_ON_ONE_LINE).then(|| format!("{}  {}", rows.len(), rows.join("  ")))
    }
}

/// How many submissions have each verdict: AC, and then the most common.
pub(crate) fn counts(words: &Words, entries: &[&Entry]) -> String {
    let mut counts: BTreeMap<(bool, &str), usize> = BTreeMap::new();
    for entry in entries {
        *counts.entry((!entry.is_accepted(), entry.cell(VERDICT))).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&((has_failed, _), count)| (has_failed, Reverse(count)));
    let each =
        counts.iter().map(|((_, verdict), count)| say!(words, "class.count", verdict, count));
    say!(words, "class.counts", count = entries.len(), counts = Vec::from_iter(each).join(", "))
}

/// The most common kind comes first.
pub(crate) fn groups<'a>(words: &Words, entries: &[&'a Entry]) -> Vec<Group<'a>> {
    let mut by_kind: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (index, entry) in entries.iter().enumerate().filter(|(_, entry)| !entry.is_accepted()) {
        let title = entry.kind.as_ref().and_then(|id| words.find(id, &[]));
        by_kind
            .entry(title.unwrap_or_else(|| say!(words, "kind.earlier")))
            .or_default()
            .push(index);
    }
    let mut groups = Vec::new();
    for (kind, members) in by_kind {
        let examples = members
            .iter()
            .filter_map(|&index| Some((entries[index], entries[index].example.as_ref()?)));
        let example =
            examples.min_by_key(|(_, example)| example.rows.len()).map(|(entry, example)| {
                let (name, side, answer) = (entry.cell(0), example.rows.len(), example.answer);
                let caption = match &example.output {
                    Some(output) => say!(words, "class.example", side, answer, name, output),
                    None => say!(
                        words,
                        "class.failing-example",
                        side,
                        name,
                        verdict = entry.cell(VERDICT)
                    ),
                };
                (caption, example)
            });
        groups.push(Group {
            title: say!(words, "class.group", kind, count = members.len()),
            members,
            example,
        });
    }
    groups.sort_by_key(|group| Reverse(group.members.len()));
    groups
}

/// A named mistake tells a teacher most, since it has a known remedy.
fn kind(subject: &SubjectReport) -> Option<String> {
    if let Some(named) = subject.mistake() {
        return Some(format!("mistake-{}", named.mistake.id));
    }
    let name = match subject.main_fault()?.0 {
        MainFault::Evidence(seen) => match seen {
            EvidenceKind::WrongMove { .. } | EvidenceKind::NoLegalMove { .. } => "move",
            EvidenceKind::WrongStart { .. } => "start",
            EvidenceKind::NeverTried { .. } => "never-tried",
            EvidenceKind::TooFar { .. } => "too-far",
            EvidenceKind::WrongResult { .. } => "result",
            EvidenceKind::InputIgnored { .. } => "input",
            EvidenceKind::ExtraOutput => "output",
            EvidenceKind::BadAccess { .. } => "bad-access",
            EvidenceKind::Crash { .. } => "RE",
        },
        MainFault::Io(mistake) => match mistake {
            IoMistake::LocalFile(_) | IoMistake::MissingImport => "other-file",
            IoMistake::ExitCode => "exit-code",
            IoMistake::NoOutput
            | IoMistake::ExtraOutput
            | IoMistake::NumberFormat
            | IoMistake::NotOneNumber => "output",
        },
        MainFault::Unstable => "unstable",
        MainFault::Quote(_)
        | MainFault::Compiler(_)
        | MainFault::Mistake(_)
        | MainFault::Slow(_)
        | MainFault::Lead(_)
        | MainFault::Failure(_) => &subject.verdict().to_string(),
    };
    Some(format!("kind.{name}"))
}

fn example(subject: &SubjectReport) -> Option<Example> {
    let failed = &subject.finding()?.attempt;
    let output = failed.wrong_output().filter(|output| !output.is_empty());
    Some(Example {
        rows: signed(&failed.board),
        answer: failed.right_answer(),
        output: output.map(|output| one_line(&clipped(output, MOST_BYTES_OF_AN_ANSWER))),
    })
}
