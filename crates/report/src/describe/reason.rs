//! The reason for a failure, as far as the answers tell it.

use judge2048_diagnose::{Clue, Diagnosis, IoMistake, Match};
use judge2048_engine::Direction;
use judge2048_mistakes::Mistake;

use crate::{
    block::{Point, Reason},
    catalogue::Words,
    layout::one_line,
    say,
};

pub(crate) fn of(words: &Words, diagnosis: &Diagnosis) -> Option<Reason> {
    match diagnosis {
        Diagnosis::Mistake(named) => Some(named_mistake(words, named)),
        Diagnosis::Io(mistake) => Some(io_mistake(words, mistake)),
        Diagnosis::Unstable(results) => Some(unstable(words, results)),
        Diagnosis::Clues { clues, no_mistake_fits } => Some(Reason {
            headline: if *no_mistake_fits {
                say!(words, "reason.none-fits")
            } else {
                say!(words, "reason.none-named")
            },
            points: clues.iter().map(|seen| Point::new("-".into(), clue(words, seen))).collect(),
        }),
        Diagnosis::Unknown => None,
    }
}

/// What a mistake does, with an example in this direction if it has one, its cause and its fix.
pub(crate) fn about_mistake(
    words: &Words,
    mistake: &'static Mistake,
    direction: Direction,
) -> Vec<Point> {
    let id = mistake.id;
    let mut effect = say!(words, format!("mistake-{id}"));
    if let Some(lines) = mistake.example(direction) {
        let [line, right, wrong] =
            lines.map(|line| line.iter().map(u64::to_string).collect::<Vec<_>>().join(" "));
        let is_column = matches!(direction, Direction::Up | Direction::Down);
        let direction = words.direction(direction);
        effect = say!(words, "reason.example", effect, is_column, line, direction, wrong, right);
    }
    vec![
        Point::new(say!(words, "reason.what"), effect),
        Point::new(say!(words, "reason.cause"), say!(words, format!("mistake-{id}.cause"))),
        fix(words, say!(words, format!("mistake-{id}.fix"))),
    ]
}

fn fix(words: &Words, text: String) -> Point {
    Point { label: say!(words, "reason.fix"), text, is_fix: true }
}

fn named_mistake(
    words: &Words,
    Match { mistake, directions, boards, wrong, .. }: &Match,
) -> Reason {
    let id = mistake.id;
    let mut headline = say!(words, "reason.mistake", id);
    let mut points = about_mistake(words, mistake, *directions.first().unwrap_or(&Direction::Left));
    if !directions.is_empty() {
        let directions =
            words.listed(directions.iter().map(|&direction| words.direction(direction)));
        headline = say!(words, "reason.mistake-in", id, directions);
        let only_in = say!(words, "reason.only-in", directions);
        points.insert(1, Point::new(say!(words, "reason.where"), only_in));
    }
    let basis = say!(words, "reason.same-answers", boards, wrong);
    points.push(Point::new(say!(words, "reason.basis"), basis));
    Reason { headline, points }
}

pub(super) fn io_mistake(words: &Words, mistake: &IoMistake) -> Reason {
    let (mistake, advice) = if let IoMistake::LocalFile(Some((line, text))) = mistake {
        let mistake = say!(words, "reason.local-file-line", line, text = one_line(text));
        (mistake, say!(words, "reason.local-file-line-fix"))
    } else {
        (words.fact("io-mistake", mistake), words.fact("io-fix", mistake))
    };
    Reason { headline: say!(words, "reason.hint", mistake), points: vec![fix(words, advice)] }
}

fn unstable(words: &Words, results: &[Option<String>]) -> Reason {
    let result = |result: &Option<String>| match result.as_deref() {
        None => say!(words, "reason.a-crash"),
        Some("") => say!(words, "reason.no-output"),
        Some(output) => one_line(output),
    };
    let seen = say!(words, "summary.sentence", summary = words.listed(results.iter().map(result)));
    let points = vec![
        Point::new(say!(words, "reason.seen"), seen),
        Point::new(say!(words, "reason.cause"), say!(words, "reason.unstable-cause")),
        fix(words, say!(words, "reason.unstable-fix")),
    ];
    Reason { headline: say!(words, "reason.unstable"), points }
}

fn clue(words: &Words, clue: &Clue) -> String {
    if let Clue::Needs(direction) = *clue {
        return say!(words, "clue.Needs", direction = words.direction(direction));
    }
    words.fact("clue", clue)
}
