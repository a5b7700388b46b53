//! A case that expects something wrong.

use judge2048_attempt::FaultyCase;

use super::failure;
use crate::{block::Block, catalogue::Words, phrases::place, say};

pub(crate) fn heading(words: &Words, faulty: &FaultyCase) -> String {
    say!(words, "faulty.heading", is_certain = faulty.is_certain, place = place(&faulty.case))
}

/// What it expects, and what is right.
pub(crate) fn summary(words: &Words, faulty: &FaultyCase) -> String {
    let Some(right) = faulty.attempt.wrong_output() else { return say!(words, "faulty.board") };
    let id = if faulty.is_certain { "faulty.answer" } else { "faulty.doubt" };
    say!(words, id, expected = faulty.attempt.right_answer(), right)
}

pub(crate) fn details(words: &Words, faulty: &FaultyCase) -> Vec<Block> {
    let mut blocks = failure::describe(words, &faulty.attempt);
    // Here it is the expected value that is wrong.
    for block in &mut blocks {
        if let Block::Answers(stated, right) = block {
            *block = Block::Code(say!(words, "faulty.diff"), format!("- {stated}\n+ {right}"));
        }
    }
    let is_certain = faulty.is_certain;
    let summary = summary(words, faulty);
    blocks.push(Block::Paragraph(say!(words, "faulty.advice", is_certain, summary)));
    blocks
}
