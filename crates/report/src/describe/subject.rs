//! How a subject of `judge` or `stress` did.

use judge2048_host::Warning;
use judge2048_judge::{CaseReport, Conclusion, MainFault, SubjectReport, Trial, Verdicts};
use judge2048_text::{clipped, visible};

use super::{
    evidence, failure,
    finding::{self, Length},
    reason, too_slow,
};
use crate::{
    block::Block,
    catalogue::Words,
    layout::{first_lines, megabytes, one_line, quoted, time},
    phrases::place,
    say,
};

const MOST_BYTES_OF_A_FAULT: usize = 240;

/// All that another judge might refuse, or fail, although this one did not.
pub(crate) fn warnings(words: &Words, subject: &SubjectReport) -> Vec<String> {
    let Some(source) = &subject.source else { return Vec::new() };
    let mut warnings: Vec<String> =
        source.warnings.iter().map(|warning| words.fact("warning", warning)).collect();
    if let (Conclusion::Risky(_), [first, ..]) = (&subject.conclusion, subject.evidence()) {
        warnings.push(evidence::risk(words, first, source));
    }
    warnings
}

/// What is wrong with it, as far as that is not told case by case.
pub(crate) fn conclusion(words: &Words, subject: &SubjectReport, length: Length) -> Vec<Block> {
    let mut blocks = Vec::new();
    match &subject.conclusion {
        Conclusion::NoFinding => {}
        Conclusion::DoesNotCompile { error, lacks_import } => {
            blocks.push(Block::Code(String::new(), first_lines(&failure::of_tool(words, error))));
            if *lacks_import {
                blocks.extend([Block::Gap, Block::Paragraph(say!(words, "io-fix.MissingImport"))]);
            }
        }
        Conclusion::Risky(_) => {
            if let (Some(source), [first, ..]) = (&subject.source, subject.evidence()) {
                blocks.push(Block::Evidence(evidence::exhibit(words, first, &[], source)));
                blocks.push(Block::Paragraph(say!(words, "evidence.accepted")));
            }
        }
        Conclusion::Explained(found) => {
            blocks = finding::explain(words, found, subject.source.as_ref(), length);
            if length != Length::Full
                && let Some(note) = too_slow::in_place_of_board(words, subject)
                && let Some(board) =
                    blocks.iter().position(|block| matches!(block, Block::Input(..)))
            {
                blocks.splice(board..=board, note);
            }
            blocks.extend(too_slow::blocks(words, subject));
            for warning in subject.source.iter().flat_map(|source| &source.warnings) {
                // A compiler's error often points at the fault, even if another build went through.
                if let Warning::OtherFlags { .. } = warning {
                    let warning = one_line(&words.fact("warning", warning));
                    blocks.extend([
                        Block::Gap,
                        Block::Paragraph(say!(words, "page.warning", warning)),
                    ]);
                }
            }
            let has_command = !matches!(subject.trial, Trial::Solver | Trial::OneBoard);
            if has_command && !is_brief(subject, length) {
                let again = again(words, subject, subject.failed_cases().next());
                blocks.extend(again.into_iter().flat_map(|again| [Block::Gap, again]));
            }
        }
    }
    blocks
}

/// The one thing to say of what is wrong with it, and its line if that is known.
pub(crate) fn main_fault(
    words: &Words,
    subject: &SubjectReport,
) -> Option<(String, Option<usize>)> {
    let (fault, line) = subject.main_fault()?;
    let sentence = match fault {
        MainFault::Evidence(kind) => {
            evidence::headline_for_all(words, kind, &subject.evidence()[1..])
        }
        MainFault::Quote(text) => text,
        MainFault::Compiler(error) => failure::of_tool(words, error),
        MainFault::Mistake(mistake) => say!(words, format!("mistake-{}", mistake.id)),
        MainFault::Io(mistake) => reason::io_mistake(words, mistake).headline,
        MainFault::Unstable => say!(words, "reason.unstable"),
        MainFault::Slow(step) => too_slow::headline(words, step),
        MainFault::Lead(kind) => words.fact("lead", kind),
        MainFault::Failure(failed) => failure::summary(words, failed),
    };
    Some((in_short(&sentence), line))
}

/// On one line, and cut to fit a table.
pub(crate) fn in_short(text: &str) -> String {
    clipped(&Vec::from_iter(text.split_whitespace()).join(" "), MOST_BYTES_OF_A_FAULT)
}

/// Whether the evidence says it all. The way to run `stress` again is needed, as it holds the seed.
pub(crate) fn is_brief(subject: &SubjectReport, length: Length) -> bool {
    let has_evidence = !subject.evidence().is_empty();
    let is_stress = matches!(subject.trial, Trial::Stress { .. });
    length == Length::Shortest || length == Length::Short && has_evidence && !is_stress
}

pub(crate) fn on_case(words: &Words, report: &CaseReport) -> String {
    say!(words, "failure.on-case", place = place(&report.case))
}

pub(crate) fn failed_case(
    words: &Words,
    subject: &SubjectReport,
    report: &CaseReport,
) -> Vec<Block> {
    let mut blocks = Vec::new();
    if let Some(note) = words.note(&report.case) {
        blocks.push(Block::Paragraph(say!(words, "failure.note", note = visible(note))));
    }
    blocks.extend(failure::describe(words, &report.attempt));
    blocks.extend(again(words, subject, Some(report)));
    blocks
}

/// `None` where there is no command line.
fn again(words: &Words, subject: &SubjectReport, on: Option<&CaseReport>) -> Option<Block> {
    if subject.command.is_empty() {
        return None;
    }
    let mut command = subject.command.clone();
    if let Some(report) = on {
        // After a space, an id that starts with a dash would pass for an option.
        let joint = if report.case.id.starts_with('-') { '=' } else { ' ' };
        command += &format!(" --filter{joint}{}", quoted(&report.case.id));
    }
    Some(Block::Line(say!(words, "failure.again", command = one_line(&command))))
}

/// How far it got, what it used, the name of its mistake, and the file that it is identical to.
pub(crate) fn measures(words: &Words, verdicts: &Verdicts, subject: &SubjectReport) -> Vec<String> {
    let (passed, total) = subject.score();
    let mut measures = if let Trial::Stress { seed, .. } = subject.trial {
        vec![say!(words, "result.tried", count = total), say!(words, "result.seed", seed)]
    } else if (1..total).contains(&subject.cases.len()) {
        vec![say!(words, "result.stopped", passed, total)]
    } else {
        vec![say!(words, "result.passed", passed, total)]
    };
    if subject.seeded_boards > 0 {
        let count = subject.seeded_boards;
        let failed = subject.finding().is_some();
        measures[0] = say!(words, "result.then-seeded", cases = measures[0], count, failed);
    }
    if subject.trial == Trial::Solver {
        measures.push(time(subject.total_time()));
    } else if let Some(peak) = subject.peak_time() {
        let mut used = vec![time(peak)];
        used.extend(subject.peak_memory().map(|bytes| megabytes(bytes) + " MB"));
        measures.push(say!(words, "result.peak", used = used.join(", ")));
    }
    measures.extend(subject.mistake().map(|named| named.mistake.id.into()));
    if let Some(original) = verdicts.original_of(&subject.name) {
        measures.push(say!(words, "result.same-as", name = one_line(original)));
    }
    measures
}
