//! The smallest failing board, and the way to its answer.

use judge2048_attempt::Stage;
use judge2048_diagnose::{Clutter, Divergence, EXPLAIN_FOR, Finding, Shrinking};
use judge2048_engine::Direction;
use judge2048_host::Source;
use judge2048_text::clipped;
use judge2048_trace::{EvidenceKind, Untraced};

use super::{evidence, failure, reason};
use crate::{
    block::{Block, Replay},
    catalogue::Words,
    layout::one_line,
    say,
};

/// An answer that is quoted in a sentence is cut to this length.
pub(crate) const MOST_BYTES_OF_AN_ANSWER: usize = 24;

/// How much to say. A terminal has 24 lines, and what was seen matters more than what was inferred.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Length {
    /// A wrong move has been shown already.
    Shortest,
    Short,
    Full,
}

pub(crate) fn explain(
    words: &Words,
    found: &Finding,
    source: Option<&Source>,
    length: Length,
) -> Vec<Block> {
    let mut blocks = Vec::from_iter(clutter(words, found).map(Block::Paragraph));
    let evidence = &found.inspection.evidence;
    let count = if length == Length::Short { evidence.len().min(1) } else { evidence.len() };
    let (shown, not_shown) = evidence.split_at(count);
    if let Some(source) = source {
        for piece in shown {
            blocks.push(Block::Evidence(evidence::exhibit(words, piece, not_shown, source)));
            blocks.push(Block::Gap);
        }
        if let Some(lead) = &found.lead {
            blocks.extend([Block::Evidence(evidence::lead(words, lead, source)), Block::Gap]);
        }
    }
    if let Some(sentence) = sound(words, found) {
        blocks.push(Block::Paragraph(sentence));
    }

    if length == Length::Shortest || length == Length::Short && !evidence.is_empty() {
        blocks.extend(fix_and_input(words, found));
    } else {
        blocks.extend(from_the_answers(words, found));
    }
    for sentence in caveats(words, found) {
        blocks.extend([Block::Gap, Block::Paragraph(sentence)]);
    }
    blocks
}

pub(crate) fn clutter(words: &Words, found: &Finding) -> Option<String> {
    let clutter = found.clutter.as_ref()?;
    let mut evidence = found.inspection.evidence.iter();
    let prints = evidence.find(|piece| piece.kind == EvidenceKind::ExtraOutput);
    let advice = prints.map_or(say!(words, "finding.remove-prints"), |prints| {
        let lines = words.listed(prints.pointers.iter().map(|pointer| pointer.line.to_string()));
        say!(words, "finding.remove-prints-at", count = prints.pointers.len(), lines)
    });
    Some(match clutter {
        Clutter::HidesAnswer(number) => {
            say!(
                words,
                "finding.clutter",
                advice,
                number = clipped(number, MOST_BYTES_OF_AN_ANSWER)
            )
        }
        Clutter::HidesCrash => say!(words, "finding.clutter-and-crash", advice),
    })
}

/// What the learner need not look at.
pub(crate) fn sound(words: &Words, found: &Finding) -> Option<String> {
    found.inspection.sound.map(|sound| words.fact("sound", &sound))
}

fn fix_and_input(words: &Words, found: &Finding) -> Vec<Block> {
    let mut blocks = Vec::new();
    if let Some(mut reason) = reason::of(words, &found.diagnosis) {
        reason.points.retain(|point| point.is_fix);
        // Clues have no fix, and add nothing to what was shown.
        if !reason.points.is_empty() {
            blocks.extend([Block::Reason(reason), Block::Gap]);
        }
    }
    let tile = found.attempt.right_answer();
    let answer = match found.solution.as_slice() {
        [] => tile.to_string(),
        moves => say!(words, "finding.answer-by", tile, moves = words.sequence(moves)),
    };
    let yours = match &found.clutter {
        Some(Clutter::HidesAnswer(number)) => number,
        Some(Clutter::HidesCrash) | None => found.attempt.wrong_output().unwrap_or_default(),
    };
    let title = if yours.is_empty() {
        say!(words, "finding.crashing-input", answer)
    } else {
        let yours = one_line(&clipped(yours, MOST_BYTES_OF_AN_ANSWER));
        say!(words, "finding.input", answer, yours)
    };
    blocks.push(Block::TightInput(title, found.attempt.board.clone()));
    if let Some(stderr) = failure::stderr(words, &found.attempt) {
        blocks.extend([Block::Gap, stderr]);
    }
    blocks
}

fn from_the_answers(words: &Words, found: &Finding) -> Vec<Block> {
    let board = &found.attempt.board;
    let side = board.side();
    let count = board.tiles().count();
    let title = match found.shrinking {
        Shrinking::Done => say!(words, "finding.smallest", side, count),
        Shrinking::CutShort => say!(words, "finding.unshrunk", side, count),
        Shrinking::NotTried => say!(words, "finding.as-found", side, count),
    };
    let mut blocks = vec![Block::Input(title, board.clone()), Block::Gap];
    blocks.extend(failure::outcome(words, &found.attempt));

    let divergence = found.mistake().and_then(|named| named.divergence.as_ref());
    if found.is_about_moves() {
        blocks.extend([Block::Gap, way(words, found, divergence)]);
    }
    if let Some(reason) = reason::of(words, &found.diagnosis) {
        blocks.extend([Block::Gap, Block::Reason(reason)]);
    }
    if let Some(divergence) = divergence {
        blocks.extend(where_it_diverges(words, found, divergence));
    }
    blocks
}

fn way(words: &Words, found: &Finding, divergence: Option<&Divergence>) -> Block {
    let tile = found.attempt.right_answer();
    let moves = &found.solution;
    if moves.is_empty() {
        return Block::Paragraph(say!(words, "finding.no-move-needed", tile));
    }
    let title = say!(words, "finding.way", tile, moves = words.sequence(moves));
    let on_this_way = divergence.filter(|divergence| divergence.sequence == *moves);
    Block::Replay(replay(words, title, found, moves, on_this_way))
}

fn replay(
    words: &Words,
    title: String,
    found: &Finding,
    moves: &[Direction],
    divergence: Option<&Divergence>,
) -> Replay {
    Replay {
        title,
        start: found.attempt.board.clone(),
        moves: moves.into(),
        essential: moves.len(),
        divergence: divergence
            .map(|divergence| (divergence.clone(), what_diverges(words, divergence))),
    }
}

fn where_it_diverges(words: &Words, found: &Finding, divergence: &Divergence) -> Vec<Block> {
    let Divergence { sequence, by_rules, by_mistake, step } = divergence;
    let mut blocks = vec![Block::Gap];
    if *sequence != found.solution {
        let title = say!(words, "finding.way-of-mistake", moves = words.sequence(sequence));
        let replay = replay(words, title, found, sequence, Some(divergence));
        blocks.extend([Block::Replay(Replay { essential: *step, ..replay }), Block::Gap]);
    }
    // A move that one side does not make leaves its board as it was.
    let before = by_rules[..*step].last().unwrap_or(&found.attempt.board);
    blocks.push(Block::Paragraph(what_diverges(words, divergence)));
    blocks.push(Block::Boards(vec![
        (say!(words, "caption.rules"), by_rules.get(*step).unwrap_or(before).clone()),
        (say!(words, "caption.mistake"), by_mistake.get(*step).unwrap_or(before).clone()),
    ]));
    blocks
}

/// What happens at the move where a mistake leaves the rules.
fn what_diverges(words: &Words, divergence: &Divergence) -> String {
    let number = divergence.step + 1;
    let direction = words.direction(divergence.sequence[divergence.step]);
    if divergence.by_mistake.len() < number {
        say!(words, "finding.never-follows", number, direction)
    } else if divergence.by_rules.len() < number {
        say!(words, "finding.past-the-limit", number, direction)
    } else {
        say!(words, "finding.wrong-after", number, direction)
    }
}

/// What the program was refused, and what is not known because it was not done or not finished.
pub(crate) fn caveats(words: &Words, found: &Finding) -> Vec<String> {
    let names =
        |stages: &[Stage]| words.listed(stages.iter().map(|stage| words.fact("stage", stage)));
    let mut sentences = Vec::new();
    if let Some(refusal) = &found.attempt.refusal {
        sentences.push(words.fact("refused", refusal));
    }
    if let Some(why) = &found.inspection.untraced {
        sentences.push(untraced(words, *why));
    }
    if let Some(megabytes) = found.small_stack {
        sentences.push(say!(words, "unfinished.small-stack", megabytes));
    }
    if !found.out_of_budget.is_empty() {
        sentences.push(say!(words, "unfinished.budget", stages = names(&found.out_of_budget)));
    }
    if !found.unsupported.is_empty() {
        sentences.push(say!(words, "unsupported.stages", stages = names(&found.unsupported)));
    }
    if !found.out_of_time.is_empty() {
        let seconds = EXPLAIN_FOR.as_secs();
        sentences.push(say!(words, "unfinished.time", stages = names(&found.out_of_time), seconds));
    }
    sentences
}

fn untraced(words: &Words, why: Untraced) -> String {
    let reason = words.fact("blind", &why);
    if matches!(why, Untraced::Unproven | Untraced::TooLong) {
        return reason;
    }
    say!(words, "finding.answers-only", reason)
}
