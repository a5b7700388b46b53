//! How a subject of `judge` or `stress` did.

use judge2048_casefile::visible;
use judge2048_judge::{
    Blame, Miss,
    commands::{CaseReport, Conclusion, SubjectReport, Trial},
};
use judge2048_runner::Warning;

use super::{failure, finding, place};
use crate::{
    block::Block,
    catalogue::fact,
    layout::{megabytes, time},
    one_line, quoted, say,
};

pub(crate) fn warning(warning: &Warning) -> String {
    fact("warning", warning, &[])
}

/// Why it is not accepted, as far as that is not told case by case.
pub(crate) fn conclusion(subject: &SubjectReport) -> Vec<Block> {
    match &subject.conclusion {
        Conclusion::DoesNotCompile(said) => vec![failure::first_lines(&failure::complaint(said))],
        Conclusion::Explained(found) if subject.trial == Trial::Solver => finding::explain(found),
        Conclusion::Explained(found) => {
            let mut blocks = finding::explain(found);
            blocks.extend([Block::Gap, again(subject, subject.failures().next().map(|it| it.0))]);
            blocks
        }
        _ => Vec::new(),
    }
}

pub(crate) fn on_case(report: &CaseReport) -> String {
    say!("failure.on-case", place = place(&report.case))
}

pub(crate) fn failed_case(subject: &SubjectReport, report: &CaseReport, miss: &Miss) -> Vec<Block> {
    let mut blocks = Vec::new();
    if let Some(note) = &report.case.note {
        blocks.push(Block::Line(say!("failure.note", note = visible(note.trim()))));
    }
    blocks.extend(failure::describe(miss));
    match report.blame {
        Blame::Case => blocks.push(Block::Line(say!("failure.case-at-fault"))),
        Blame::ProbablyCase(tile) => {
            blocks.push(Block::Paragraph(say!("failure.case-in-doubt", tile)))
        }
        _ => {}
    }
    blocks.push(again(subject, Some(report)));
    blocks
}

fn again(subject: &SubjectReport, on: Option<&CaseReport>) -> Block {
    let mut command = subject.command.clone();
    if let Some(report) = on {
        command += &format!(" --filter {}", quoted(&report.case.id));
    }
    Block::Line(say!("failure.again", command = one_line(&command)))
}

/// How far it got, what it used, and the name of its mistake.
pub(crate) fn measures(subject: &SubjectReport) -> Vec<String> {
    let (passed, total) = subject.score();
    let mut measures = match subject.trial {
        Trial::Stress { seed, .. } => {
            vec![say!("result.tried", count = total), say!("result.seed", seed)]
        }
        _ if (1..total).contains(&subject.cases.len()) => {
            vec![say!("result.stopped", passed, total)]
        }
        _ => vec![say!("result.passed", passed, total)],
    };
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
