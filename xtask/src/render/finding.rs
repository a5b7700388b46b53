//! A finding in words. The terminal and the web page say the same things.

use judge2048_judge::{Clue, Diagnosis, Finding, Habit, Match, Parting, Shrinking};

use super::{counted, listed, one_line};

pub(super) fn board_title(finding: &Finding) -> String {
    let (side, tiles) = (finding.board.side(), counted(finding.board.tiles().count(), "tile"));
    match finding.shrinking {
        Shrinking::Done => format!("The smallest failing board found ({side}x{side}, {tiles})"),
        Shrinking::CutShort => format!(
            "A failing board ({side}x{side}, {tiles}); the time for shrinking ran out, so a smaller one may exist"
        ),
        Shrinking::NotTried => format!("The failing board ({side}x{side}, {tiles})"),
    }
}

/// A headline, and paragraphs with their labels.
pub(super) struct Reason {
    pub(super) headline: String,
    pub(super) paragraphs: Vec<(&'static str, String)>,
}

pub(super) fn reason(finding: &Finding) -> Option<Reason> {
    let reason =
        |headline: &str, paragraphs| Some(Reason { headline: headline.into(), paragraphs });
    match &finding.diagnosis {
        Diagnosis::Mistake(found) => Some(mistake(found)),
        Diagnosis::Habit(found) => reason(&format!("Hint: {}", habit(found).0), vec![("Fix:", habit(found).1.into())]),
        Diagnosis::Unstable(results) => reason(
            "The program is unstable: it answers the same board differently",
            vec![
                ("Seen:", format!("{}.", listed(results.iter().map(|result| if result.is_empty() { "no output".into() } else { one_line(result) })))),
                ("Cause:", "Usually a variable or array that is read before it is set, an index outside an array, random numbers, or the order of a hash set.".into()),
                ("Fix:", "Give every variable a first value. In C or C++, build with `-Wall -fsanitize=address,undefined` and run this board.".into()),
            ],
        ),
        Diagnosis::Clues(clues) if clues.is_empty() => None,
        Diagnosis::Clues(clues) => reason("No known mistake fits, but this can be seen", clues.iter().map(|&found| ("-", clue(found))).collect()),
    }
}

fn mistake(Match { mistake, directions, boards, wrong, .. }: &Match) -> Reason {
    let mut headline = format!("The mistake: {}", mistake.id);
    let mut paragraphs = vec![("What:", mistake.effect.into())];
    if !directions.is_empty() {
        headline += &format!(" ({})", listed(directions));
        paragraphs.push((
            "Where:",
            format!("In this program, only in the code for {}.", listed(directions)),
        ));
    }
    let evidence = format!(
        "The program and this mistake give the same answer on all {boards} boards tried. {wrong} of those answers are wrong."
    );
    paragraphs.extend([
        ("Cause:", mistake.cause.into()),
        ("Fix:", mistake.fix.into()),
        ("Basis:", evidence),
    ]);
    Reason { headline, paragraphs }
}

/// What happens at the move where a mistake leaves the rules.
pub(super) fn parting(parting: &Parting) -> String {
    let (number, direction) = (parting.step + 1, parting.sequence[parting.step]);
    match (parting.by_rules.get(parting.step), parting.by_mistake.get(parting.step)) {
        (_, None) => {
            format!("With this mistake, the search never follows move {number} ({direction}).")
        }
        (None, _) => format!(
            "With this mistake, the search makes move {number} ({direction}), which is past the limit."
        ),
        _ => format!("With this mistake, the board is wrong after move {number} ({direction})."),
    }
}

fn habit(habit: &Habit) -> (String, &'static str) {
    const STREAMS: &str = "The site has no such file. Read standard input and write standard output, or in C and C++ put the line inside `#ifndef ONLINE_JUDGE`.";
    match habit {
        Habit::LocalFile(Some((line, text))) => {
            (format!("line {line} opens a local file: {}", one_line(text)), STREAMS)
        }
        Habit::LocalFile(None) => ("the program opens a local file".into(), STREAMS),
        Habit::NoOutput => (
            "the program prints nothing".into(),
            "Print the answer to standard output, and flush it if you use a buffered writer.",
        ),
        Habit::ExtraOutput => (
            "the right answer is there, but with other output around it".into(),
            "Remove debug prints and prompts, or send them to standard error. Print the one number only.",
        ),
        Habit::NumberFormat => (
            "the value is right, but not its form".into(),
            "Print a plain whole number, such as 16 and not 16.0.",
        ),
    }
}

fn clue(clue: Clue) -> String {
    match clue {
        Clue::TooHigh => "Every wrong answer is too high. Look for a merge that the rules forbid, a tile that is copied, or an extra move.".into(),
        Clue::TooLow => "Every wrong answer is too low. Look for a merge that is missed, a tile that is lost, or a sequence that is never tried.".into(),
        Clue::HighAndLow => "Some answers are too high and some too low. Look for a move that puts tiles in the wrong cells.".into(),
        Clue::FromSide(side) => format!("Only boards with a side of {side} or more failed. Check the sizes of arrays and the bounds of loops."),
        Clue::FromValue(value) => format!("Only boards with an answer of {value} or more failed, and this one passes with its tiles halved. Check number types and fixed limits."),
        Clue::Orientations(count) => format!("A failing board fails in only {count} of its 8 orientations (turned and mirrored), so the directions or the edges are not treated alike."),
        Clue::Needs(direction) => format!("Every board with a low answer needs the move {direction}. Check the code for {direction}."),
    }
}
