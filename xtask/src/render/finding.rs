//! A finding in words. The terminal and the web page say the same things.

use judge2048_judge::{Diagnosis, Finding, Match, Parting, Shrinking};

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
        Diagnosis::Habit(habit) => reason(&one_line(&format!("Hint: {habit}")), vec![("Fix:", habit.fix().into())]),
        Diagnosis::Unstable(results) => reason(
            "The program is unstable: it answers the same board differently",
            vec![
                ("Seen:", format!("{}.", listed(results.iter().map(|result| if result.is_empty() { "no output".into() } else { one_line(result) })))),
                ("Cause:", "Usually a variable or array that is read before it is set, an index outside an array, random numbers, or the order of a hash set.".into()),
                ("Fix:", "Give every variable a first value. In C or C++, build with `-Wall -fsanitize=address,undefined` and run this board.".into()),
            ],
        ),
        Diagnosis::Clues(clues) if !clues.is_empty() => {
            reason("No known mistake fits, but this can be seen", clues.iter().map(|clue| ("-", clue.to_string())).collect())
        }
        _ => None,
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
