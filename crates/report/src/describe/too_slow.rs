//! What is known of a program that passed the time limit.

use judge2048_diagnose::Overtime;
use judge2048_judge::SubjectReport;
use judge2048_text::visible;

use crate::{
    block::{Block, Point, Reason},
    catalogue::Words,
    layout::time,
    say,
};

/// A larger board would fill the screen, and nobody can tell from it why a program is slow.
const SIDE_WORTH_SHOWING: usize = 8;

pub(crate) fn blocks(words: &Words, subject: &SubjectReport) -> Vec<Block> {
    let mut blocks: Vec<Block> = facts(words, subject).into_iter().map(Block::Paragraph).collect();
    if let Some(cuts) = cuts(words, subject) {
        blocks.extend([Block::Gap, Block::Reason(cuts)]);
    }
    blocks
}

/// Whether the answers so far were right, and how far over the limit it is.
pub(crate) fn facts(words: &Words, subject: &SubjectReport) -> Vec<String> {
    let mut sentences = Vec::new();
    let Some(slowness) = subject.slowness() else { return sentences };
    if slowness.right_before > 0 {
        sentences.push(say!(words, "too-slow.right-so-far", count = slowness.right_before));
    }
    match slowness.overtime {
        Some(Overtime::Finished { time: took, limit, is_right }) => {
            let times = format!("{:.1}", took.div_duration_f64(limit));
            sentences.push(say!(words, "too-slow.finished", took = time(took), times, is_right));
        }
        Some(Overtime::Unfinished(times)) => {
            sentences.push(say!(words, "too-slow.unfinished", times))
        }
        None => {}
    }
    sentences
}

/// The case's note, if it is to take the place of the board.
pub(super) fn in_place_of_board(words: &Words, subject: &SubjectReport) -> Option<Vec<Block>> {
    let case = &subject.failed_cases().next()?.case;
    let board = &subject.finding()?.attempt.board;
    let side = board.side();
    if subject.slowness().is_none() || side <= SIDE_WORTH_SHOWING || case.board != *board {
        return None;
    }
    let note = visible(case.note.as_deref()?.trim());
    Some(vec![
        Block::Paragraph(say!(words, "too-slow.case", side, count = board.tiles().count(), note)),
        Block::Paragraph(say!(words, "too-slow.get-board")),
    ])
}

pub(crate) fn cuts(words: &Words, subject: &SubjectReport) -> Option<Reason> {
    subject.slowness()?.needs_cuts.then(|| Reason {
        headline: say!(words, "too-slow.cuts"),
        points: vec![
            Point::new("1.".into(), say!(words, "too-slow.no-change")),
            Point::new("2.".into(), say!(words, "too-slow.no-hope")),
        ],
    })
}
