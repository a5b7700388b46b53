//! What is known of a program that passed the time limit.

use judge2048_diagnose::{NextStep, Overtime};
use judge2048_judge::SubjectReport;
use judge2048_text::visible;
use judge2048_trace::{Cut, Pace};

use super::snippets;
use crate::{
    block::{Block, Point, Reason},
    catalogue::Words,
    layout::{grouped, time},
    say,
};

/// A larger board would fill the screen, and nobody can tell from it why a program is slow.
const SIDE_WORTH_SHOWING: usize = 8;
/// A smaller share of the time may be no more than noise.
const SHARE_WORTH_TELLING: f64 = 0.2;

pub(crate) fn blocks(words: &Words, subject: &SubjectReport) -> Vec<Block> {
    let facts = facts(words, subject).join(" ");
    let mut blocks = Vec::from_iter((!facts.is_empty()).then_some(Block::Paragraph(facts)));
    if let Some(advice) = advice(words, subject) {
        blocks.extend([Block::Gap, Block::Reason(advice)]);
    }
    blocks.extend(code(subject).map(|code| Block::Code(String::new(), code)));
    blocks
}

/// Whether the answers so far were right, how far over the limit it is, and what was measured.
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
    if let Some((pace, _)) = pace(subject) {
        sentences.extend(measures(words, pace, slowness.needs_cuts));
    }
    sentences
}

fn pace(subject: &SubjectReport) -> Option<&(Pace, NextStep)> {
    subject.finding()?.pace.as_ref()
}

fn measures(
    words: &Words,
    Pace { lap, cuts, slow_copy, .. }: &Pace,
    needs_cuts: bool,
) -> Vec<String> {
    let (made, each) = (grouped(lap.moves), time(lap.time_per_move()));
    let mut sentences = vec![say!(words, "too-slow.lap", made, each, is_whole = lap.is_whole)];
    if let Some((name, share)) = slow_copy.filter(|&(_, share)| share >= SHARE_WORTH_TELLING) {
        sentences.push(say!(
            words,
            "too-slow.copying",
            name,
            percent = format!("{:.0}", 100.0 * share)
        ));
    }
    if needs_cuts {
        let names = words.listed(cuts.iter().map(|cut| words.fact("cut", cut)));
        sentences.push(say!(words, "too-slow.cuts", count = cuts.len(), names));
    }
    sentences
}

/// The case's note, if it is to take the place of the board.
pub(super) fn in_place_of_board(words: &Words, subject: &SubjectReport) -> Option<Vec<Block>> {
    let case = &subject.failed_cases().next()?.case;
    let board = &subject.finding()?.attempt.board;
    let side = board.side();
    let is_worth_showing = side <= SIDE_WORTH_SHOWING && pace(subject).is_none();
    if subject.slowness().is_none() || is_worth_showing || case.board != *board {
        return None;
    }
    let note = visible(words.note(case)?);
    let count = board.tiles().count();
    Some(vec![Block::Paragraph(say!(words, "too-slow.case", side, count, note))])
}

/// The name of a step's message, and of its lines of code.
fn name(step: NextStep) -> &'static str {
    match step {
        NextStep::Cut(Cut::Unchanged, _) => "unchanged",
        NextStep::Cut(Cut::Bound, _) => "bound",
        NextStep::Cut(Cut::Seen, _) => "seen",
        NextStep::Cut(Cut::Ceiling, _) => "ceiling",
        NextStep::CopyRows(_) => "copy-rows",
        NextStep::FewerMoves(_) => "fewer-moves",
        NextStep::CheaperMove(_) => "cheaper-move",
    }
}

pub(crate) fn headline(words: &Words, step: NextStep) -> String {
    say!(words, "too-slow.next", step = say!(words, format!("step-{}", name(step))))
}

pub(crate) fn advice(words: &Words, subject: &SubjectReport) -> Option<Reason> {
    let Some((pace, step)) = pace(subject) else {
        return subject.slowness()?.needs_cuts.then(|| checklist(words));
    };
    let message = |part: &str| format!("step-{}.{part}", name(*step));
    let mut why = match *step {
        NextStep::Cut(_, moves) | NextStep::FewerMoves(moves) => {
            say!(words, message("why"), moves = grouped(moves))
        }
        NextStep::CopyRows(name) => say!(words, message("why"), name),
        NextStep::CheaperMove(_) => say!(words, message("why")),
    };
    if let NextStep::CheaperMove(Some(allowed)) = *step {
        why = say!(words, "too-slow.allowed", why, allowed = time(allowed));
    }
    let mut how = say!(words, message("how"));
    let is_python = subject.source.as_ref().is_some_and(|source| source.language == "python");
    if is_python && matches!(step, NextStep::Cut(Cut::Seen | Cut::Bound | Cut::Ceiling, _)) {
        how = say!(words, "too-slow.below-global", how);
    }
    if matches!(step, NextStep::Cut(..)) && !pace.is_recursive {
        how = say!(words, "too-slow.no-recursion", how);
    }
    let mut points = vec![Point::new(say!(words, "too-slow.why"), why)];
    let sound = words.find(&message("sound"), &[]);
    points.extend(sound.map(|sound| Point::new(say!(words, "too-slow.sound"), sound)));
    points.push(Point::new(say!(words, "too-slow.how"), how));
    Some(Reason { headline: headline(words, *step), points })
}

/// For a search that could not be watched.
fn checklist(words: &Words) -> Reason {
    let point = |cut| {
        let [step, sound] = ["", ".sound"].map(|part| say!(words, format!("step-{cut}{part}")));
        Point::new("-".into(), format!("{step} {sound}"))
    };
    let points = ["seen", "bound", "unchanged"].map(point).into();
    Reason { headline: say!(words, "too-slow.unwatched"), points }
}

/// The next step, in the program's language.
pub(crate) fn code(subject: &SubjectReport) -> Option<String> {
    snippets::of(name(pace(subject)?.1), &subject.source.as_ref()?.language)
}
