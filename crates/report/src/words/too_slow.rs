//! What is known of a program that passed the time limit.

use judge2048_casefile::visible;
use judge2048_engine::Moves;
use judge2048_judge::{
    Failure, Finding, Overtime, Verdict,
    commands::{SubjectReport, Trial},
};

use crate::{
    block::{Block, Reason},
    layout::time,
    say,
};

/// A larger board would fill the screen, and nobody can tell from it why a program is slow.
const SIDE_WORTH_SHOWING: usize = 8;

pub(crate) fn blocks(subject: &SubjectReport, found: &Finding) -> Vec<Block> {
    let mut blocks: Vec<Block> = facts(subject, found).into_iter().map(Block::Paragraph).collect();
    if let Some(cuts) = cuts(found) {
        blocks.extend([Block::Gap, Block::Reason(cuts)]);
    }
    blocks
}

/// Whether the answers so far were right, and how far over the limit it is.
pub(crate) fn facts(subject: &SubjectReport, found: &Finding) -> Vec<String> {
    let mut sentences = Vec::new();
    if found.failure != Failure::Time {
        return sentences;
    }
    let failed = subject.cases.iter().position(|report| report.attempt.failure.is_some());
    let count = match (subject.trial, failed) {
        (Trial::Program { .. }, Some(index)) => index,
        (Trial::Program { .. }, None) => {
            subject.cases.len() + subject.seeded_boards.saturating_sub(1)
        }
        _ => subject.score().0,
    };
    let is_wrong_later =
        subject.failures().any(|(_, it)| it.failure.verdict() != Verdict::TimeLimit);
    if count > 0 && !is_wrong_later {
        sentences.push(say!("too-slow.right-so-far", count));
    }
    match found.overtime {
        Some(Overtime::Finished { time: took, limit, is_right }) => {
            let times = format!("{:.1}", took.div_duration_f64(limit));
            sentences.push(say!("too-slow.finished", took = time(took), times, is_right));
        }
        Some(Overtime::Unfinished { times }) => sentences.push(say!("too-slow.unfinished", times)),
        _ => {}
    }
    sentences
}

/// The case's note, if it is to take the place of the board.
pub(super) fn in_place_of_board(subject: &SubjectReport, found: &Finding) -> Option<Vec<Block>> {
    let (case, side) = (&subject.failures().next()?.0.case, found.board.side());
    if found.failure != Failure::Time || side <= SIDE_WORTH_SHOWING || case.board != found.board {
        return None;
    }
    let note = visible(case.note.as_deref()?.trim());
    Some(vec![
        Block::Paragraph(say!("too-slow.case", side, count = found.board.tiles().count(), note)),
        Block::Paragraph(say!("too-slow.get-board")),
    ])
}

pub(crate) fn cuts(found: &Finding) -> Option<Reason> {
    (found.failure == Failure::Time && found.moves > Moves::EASY).then(|| Reason {
        headline: say!("too-slow.cuts"),
        paragraphs: vec![
            ("1.".into(), say!("too-slow.no-change")),
            ("2.".into(), say!("too-slow.no-hope")),
        ],
    })
}
