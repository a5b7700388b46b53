//! How a subject of `judge` or `stress` did.

use judge2048_casefile::visible;
use judge2048_judge::{
    Blame, Miss,
    commands::{CaseReport, Conclusion, SubjectReport, Trial, Verdicts},
};
use judge2048_runner::Warning;

use super::{
    evidence, failure,
    finding::{self, Length},
    place, too_slow,
};
use crate::{
    block::Block,
    catalogue::fact,
    layout::{megabytes, time},
    one_line, quoted, say,
};

pub(crate) fn warning(warning: &Warning) -> String {
    fact("warning", warning, &[])
}

/// All that another judge might refuse, or fail, although this one did not.
pub(crate) fn warnings(subject: &SubjectReport) -> Vec<String> {
    let mut warnings: Vec<String> = subject.warnings.iter().map(warning).collect();
    if let Conclusion::Risky(inspection) = &subject.conclusion {
        warnings.extend(evidence::risk(inspection));
    }
    warnings
}

/// What is wrong with it, as far as that is not told case by case.
pub(crate) fn conclusion(subject: &SubjectReport, length: Length) -> Vec<Block> {
    match &subject.conclusion {
        Conclusion::DoesNotCompile(said) => {
            let message = failure::complaint(said);
            let mut blocks = vec![failure::first_lines(&message)];
            if judge2048_runner::tells_of_missing_import(&message) {
                blocks.extend([Block::Gap, Block::Paragraph(say!("habit-fix.MissingImport"))]);
            }
            blocks
        }
        Conclusion::Risky(inspection) => {
            let warning = Block::Paragraph(say!("evidence.accepted"));
            vec![evidence::exhibits(inspection, true).swap_remove(0), warning]
        }
        Conclusion::Explained(found) => {
            let mut blocks = finding::explain(found, length);
            if let Some(note) =
                too_slow::in_place_of_board(subject, found).filter(|_| length != Length::Full)
            {
                blocks.splice(..1, note);
            }
            blocks.extend(too_slow::blocks(subject, found));
            let has_command = !matches!(subject.trial, Trial::Solver | Trial::OneBoard);
            if has_command && !is_brief(subject, length) {
                blocks
                    .extend([Block::Gap, again(subject, subject.failures().next().map(|it| it.0))]);
            }
            blocks
        }
        _ => Vec::new(),
    }
}

/// Whether the evidence says it all. The way to run `stress` again is needed, as it holds the seed.
pub(crate) fn is_brief(subject: &SubjectReport, length: Length) -> bool {
    let has_evidence = subject.inspection().is_some_and(|it| !it.evidence.is_empty());
    let is_stress = matches!(subject.trial, Trial::Stress { .. });
    length == Length::Shortest || length == Length::Short && has_evidence && !is_stress
}

/// A sentence if the case, and not the subject, is at fault.
pub(crate) fn blame(report: &CaseReport) -> Option<String> {
    match report.blame {
        Blame::Case => Some(say!("failure.case-at-fault")),
        Blame::ProbablyCase(tile) => Some(say!("failure.case-in-doubt", tile)),
        _ => None,
    }
}

pub(crate) fn faulty_case(report: &CaseReport) -> String {
    say!(
        "result.faulty-case",
        is_certain = report.blame == Blame::Case,
        place = place(&report.case)
    )
}

pub(crate) fn on_case(report: &CaseReport) -> String {
    say!("failure.on-case", place = place(&report.case))
}

pub(crate) fn failed_case(subject: &SubjectReport, report: &CaseReport, miss: &Miss) -> Vec<Block> {
    let mut blocks = Vec::new();
    if let Some(note) = &report.case.note {
        blocks.push(Block::Paragraph(say!("failure.note", note = visible(note.trim()))));
    }
    blocks.extend(failure::describe(miss));
    blocks.extend(blame(report).map(Block::Paragraph));
    blocks.push(again(subject, Some(report)));
    blocks
}

fn again(subject: &SubjectReport, on: Option<&CaseReport>) -> Block {
    let mut command = subject.command.clone();
    if let Some(report) = on {
        // After a space, an id that starts with a dash would pass for an option.
        let joint = if report.case.id.starts_with('-') { '=' } else { ' ' };
        command += &format!(" --filter{joint}{}", quoted(&report.case.id));
    }
    Block::Line(say!("failure.again", command = one_line(&command)))
}

/// Empty unless the file is identical to another.
pub(crate) fn same_as(verdicts: &Verdicts, subject: &SubjectReport) -> Vec<String> {
    Vec::from_iter(
        verdicts.original_of(&subject.name).map(|it| say!("result.same-as", name = one_line(it))),
    )
}

/// How far it got, what it used, and the name of its mistake.
pub(crate) fn measures(subject: &SubjectReport) -> Vec<String> {
    let (passed, total) = subject.own_score();
    let mut measures = match subject.trial {
        Trial::Stress { seed, .. } => {
            vec![say!("result.tried", count = total), say!("result.seed", seed)]
        }
        _ if (1..total).contains(&subject.cases.len()) => {
            vec![say!("result.stopped", passed, total)]
        }
        _ => vec![say!("result.passed", passed, total)],
    };
    if subject.seeded_boards > 0 {
        let (count, failed) = (subject.seeded_boards, subject.finding().is_some());
        measures[0] = say!("result.then-seeded", cases = measures[0], count, failed);
    }
    if subject.trial == Trial::Solver {
        measures.push(time(subject.total_time()));
    } else if let Some(peak) = subject.peak_time() {
        let mut used = vec![time(peak)];
        used.extend(subject.peak_memory().map(megabytes));
        measures.push(say!("result.peak", used = used.join(", ")));
    }
    measures.extend(subject.mistake().map(|found| found.mistake.id.into()));
    measures
}
