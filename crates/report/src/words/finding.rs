//! The smallest failing board, and the reason.

use judge2048_casefile::clipped;
use judge2048_engine::Direction;
use judge2048_judge::{
    Clue, Diagnosis, EXPLAIN_FOR, Failure, Finding, Habit, Match, Parting, Shrinking, Stage,
    Verdict,
};

use judge2048_mistakes::Mistake;

use super::{direction, evidence, failure, listed, sequence, stage};
use crate::{
    block::{Block, Reason, Replay},
    catalogue::fact,
    one_line, say,
};

/// How much to say. A terminal has 24 lines, and what was seen matters more than what was inferred.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Length {
    /// A wrong move has been shown already.
    Shortest,
    Short,
    Full,
}

pub(crate) fn explain(found: &Finding, length: Length) -> Vec<Block> {
    let mut blocks = Vec::new();
    blocks.extend(clutter(found).map(Block::Paragraph));
    blocks.extend(evidence::exhibits(&found.inspection, length == Length::Short));
    let has_evidence = !found.inspection.evidence.is_empty();
    if length == Length::Shortest || length == Length::Short && has_evidence {
        blocks.extend(name_and_input(found));
        blocks.extend(failure::stderr(&found.miss()).into_iter().flat_map(|it| [Block::Gap, it]));
    } else {
        blocks.extend(from_the_answers(found));
    }
    for sentence in caveats(found) {
        blocks.extend([Block::Gap, Block::Paragraph(sentence)]);
    }
    blocks
}

pub(crate) fn clutter(found: &Finding) -> Option<String> {
    match &found.answer_in_clutter {
        Some(number) => Some(say!("finding.clutter", number = clipped(number, 24))),
        None => found.is_cluttered.then(|| say!("finding.clutter-and-crash")),
    }
}

fn name_and_input(found: &Finding) -> Vec<Block> {
    let mut blocks = Vec::new();
    if let Some(mut reason) = reason(found) {
        let fix = say!("reason.fix");
        reason.paragraphs.retain(|(label, _)| *label == fix);
        // Clues have no fix, and add nothing to what was shown.
        if !reason.paragraphs.is_empty() {
            blocks.extend([Block::Reason(reason), Block::Gap]);
        }
    }
    let answer = match found.solution.as_slice() {
        [] => found.expected.to_string(),
        moves => say!("finding.answer-by", tile = found.expected, moves = sequence(moves)),
    };
    let title = match (&found.answer_in_clutter, &found.failure) {
        (Some(yours), _) | (_, Failure::Answer(yours)) if !yours.is_empty() => {
            say!("finding.input", answer, yours = one_line(&clipped(yours, 24)))
        }
        _ => say!("finding.crashing-input", answer),
    };
    blocks.push(Block::TightInput(title, found.board.clone()));
    blocks
}

fn from_the_answers(found: &Finding) -> Vec<Block> {
    let (side, count) = (found.board.side(), found.board.tiles().count());
    let title = match found.shrinking {
        Shrinking::Done => say!("finding.smallest", side, count),
        Shrinking::CutShort => say!("finding.unshrunk", side, count),
        Shrinking::NotTried => say!("finding.as-found", side, count),
    };
    let mut blocks = vec![Block::Input(title, found.board.clone()), Block::Gap];
    blocks.extend(failure::outcome(&found.miss()));

    let parting = match &found.diagnosis {
        Diagnosis::Mistake(named) => named.parting.as_ref(),
        _ => None,
    };
    // A crash, a limit or a habit is not explained by the moves.
    let is_habit = matches!(found.diagnosis, Diagnosis::Habit(_));
    let had_no_time = found.out_of_time.contains(&Stage::Survey);
    if found.failure.verdict() == Verdict::WrongAnswer && !is_habit && !had_no_time {
        blocks.extend([Block::Gap, way(found, parting)]);
    }
    if let Some(reason) = reason(found) {
        blocks.extend([Block::Gap, Block::Reason(reason)]);
    }
    if let Some(parting) = parting {
        blocks.extend(where_it_parts(found, parting));
    }
    blocks
}

fn way(found: &Finding, parting: Option<&Parting>) -> Block {
    let (tile, moves) = (found.expected, &found.solution);
    if moves.is_empty() {
        return Block::Paragraph(say!("finding.no-move-needed", tile));
    }
    let title = say!("finding.way", tile, moves = sequence(moves));
    replay(title, found, moves, moves.len(), parting.filter(|parting| parting.sequence == *moves))
}

fn replay(
    title: String,
    found: &Finding,
    moves: &[Direction],
    essential: usize,
    parting: Option<&Parting>,
) -> Block {
    let parting = parting.map(|parting| (parting.clone(), what_parts(parting)));
    let (start, moves) = (found.board.clone(), moves.into());
    Block::Replay(Replay { title, start, moves, essential, parting })
}

fn where_it_parts(found: &Finding, parting: &Parting) -> Vec<Block> {
    let mut blocks = vec![Block::Gap];
    let (moves, step) = (&parting.sequence, parting.step);
    if *moves != found.solution {
        let title = say!("finding.way-of-mistake", moves = sequence(moves));
        blocks.extend([replay(title, found, moves, step, Some(parting)), Block::Gap]);
    }
    // A move that one side does not make leaves its board as it was.
    let before = parting.by_rules[..step].last().unwrap_or(&found.board);
    let [by_rules, by_mistake] = [&parting.by_rules, &parting.by_mistake]
        .map(|boards| boards.get(step).unwrap_or(before).clone());
    blocks.push(Block::Paragraph(what_parts(parting)));
    blocks.push(Block::Boards(vec![
        (say!("caption.rules"), by_rules),
        (say!("caption.mistake"), by_mistake),
    ]));
    blocks
}

/// What happens at the move where a mistake leaves the rules.
fn what_parts(parting: &Parting) -> String {
    let (number, direction) = (parting.step + 1, direction(parting.sequence[parting.step]));
    match (parting.by_rules.get(parting.step), parting.by_mistake.get(parting.step)) {
        (_, None) => say!("finding.never-follows", number, direction),
        (None, _) => say!("finding.past-the-limit", number, direction),
        _ => say!("finding.wrong-after", number, direction),
    }
}

pub(crate) fn reason(found: &Finding) -> Option<Reason> {
    match &found.diagnosis {
        Diagnosis::Mistake(named) => Some(mistake(named)),
        Diagnosis::Habit(its) => Some(habit(its)),
        Diagnosis::Unstable(_) => Some(unstable(&found.varying)),
        Diagnosis::Clues(clues) if !clues.is_empty() => {
            let headline = match found.no_mistake_fits {
                true => say!("reason.none-fits"),
                false => say!("reason.none-named"),
            };
            let paragraphs = clues.iter().map(|its| ("-".into(), clue(its))).collect();
            Some(Reason { headline, paragraphs })
        }
        _ => None,
    }
}

fn mistake(Match { mistake, directions, boards, wrong, .. }: &Match) -> Reason {
    let id = mistake.id;
    let mut headline = say!("reason.mistake", id);
    let mut paragraphs = vec![(
        say!("reason.what"),
        effect(mistake, directions.first().copied().unwrap_or(Direction::Left)),
    )];
    if !directions.is_empty() {
        let directions = listed(directions.iter().copied().map(direction));
        headline = say!("reason.mistake-in", id, directions);
        paragraphs.push((say!("reason.where"), say!("reason.only-in", directions)));
    }
    paragraphs.extend([
        (say!("reason.cause"), say!(format!("mistake-{id}.cause"))),
        (say!("reason.fix"), say!(format!("mistake-{id}.fix"))),
        (say!("reason.basis"), say!("reason.same-answers", boards, wrong)),
    ]);
    Reason { headline, paragraphs }
}

/// What a mistake does, with an example in this direction if it has one.
pub(super) fn effect(mistake: &'static Mistake, way: Direction) -> String {
    let effect = say!(format!("mistake-{}", mistake.id));
    let Some(lines) = mistake.example(way) else { return effect };
    let [line, right, wrong] =
        lines.map(|it| it.iter().map(u64::to_string).collect::<Vec<_>>().join(" "));
    let is_column = matches!(way, Direction::Up | Direction::Down);
    say!("reason.example", effect, is_column, line, direction = direction(way), wrong, right)
}

fn habit(habit: &Habit) -> Reason {
    let (habit, fix) = match habit {
        Habit::LocalFile(Some((line, text))) => (
            say!("reason.local-file-line", line, text = one_line(text)),
            say!("reason.local-file-line-fix"),
        ),
        _ => (fact("habit", habit, &[]), fact("habit-fix", habit, &[])),
    };
    Reason { headline: say!("reason.hint", habit), paragraphs: vec![(say!("reason.fix"), fix)] }
}

fn unstable(results: &[Option<String>]) -> Reason {
    let result = |result: &Option<String>| match result.as_deref() {
        None => say!("reason.a-crash"),
        Some("") => say!("reason.no-output"),
        Some(output) => one_line(output),
    };
    let paragraphs = vec![
        (
            say!("reason.seen"),
            say!("summary.sentence", summary = listed(results.iter().map(result))),
        ),
        (say!("reason.cause"), say!("reason.unstable-cause")),
        (say!("reason.fix"), say!("reason.unstable-fix")),
    ];
    Reason { headline: say!("reason.unstable"), paragraphs }
}

fn clue(clue: &Clue) -> String {
    match *clue {
        Clue::Needs(needed) => say!("clue.Needs", direction = direction(needed)),
        _ => fact("clue", clue, &[]),
    }
}

/// What could not be done or was not finished, and so is not known.
pub(crate) fn caveats(found: &Finding) -> Vec<String> {
    let names = |stages: &[Stage]| listed(stages.iter().copied().map(stage));
    let mut sentences = Vec::new();
    sentences.extend(found.inspection.blindness.map(|why| fact("blindness", &why, &[])));
    sentences.extend(found.small_stack.map(|megabytes| say!("unfinished.small-stack", megabytes)));
    if !found.out_of_budget.is_empty() {
        sentences.push(say!("unfinished.budget", stages = names(&found.out_of_budget)));
    }
    if !found.out_of_time.is_empty() {
        let seconds = EXPLAIN_FOR.as_secs();
        sentences.push(say!("unfinished.time", stages = names(&found.out_of_time), seconds));
    }
    sentences
}
