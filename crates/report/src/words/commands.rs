//! What the commands tell on standard error, and the results of those that have one format only.

use judge2048_casefile::{Expected, Found, Stored};
use judge2048_judge::commands::{Added, Addition, Fate, Solution};
use judge2048_runner::{Program, Trouble};

use super::{errors, listed, sequence, subject};
use crate::{Notice, formats::draw::strip, one_line, say};

pub fn warnings(name: &str, program: &Program) -> Vec<Notice> {
    let warnings = program.typed_warnings().iter();
    warnings.map(|it| Notice::new("warning", format!("{name}: {}", subject::warning(it)))).collect()
}

pub fn not_run(name: &str, trouble: &Trouble) -> Notice {
    Notice::new("error", format!("{name}: {}", errors::trouble(trouble)))
}

pub fn solution(solution: &Solution, solver: &str) -> (String, Option<Notice>) {
    let incomplete = |text| (String::new(), Some(Notice::new("incomplete", text)));
    match solution {
        Solution::Answer(tile) => (format!("{tile}\n"), None),
        Solution::Explained { tile, board, way } => {
            let title = match way.len() {
                0 => say!("solve.no-move"),
                count => say!("solve.way", count, moves = sequence(way)),
            };
            (format!("{tile}\n\n{title}\n\n{}", strip(board, way)), None)
        }
        Solution::NoWay { tile } => {
            let warning = Notice::new("warning", say!("solve.no-way", name = solver, tile));
            (format!("{tile}\n"), Some(warning))
        }
        Solution::Stopped { best, bound } => incomplete(say!("solve.stopped", best, bound)),
        Solution::StoppedExplaining { tile } => incomplete(say!("solve.stopped-explaining", tile)),
        _ => incomplete(say!("judge.stopped")),
    }
}

pub fn added(added: &Added) -> (String, Vec<Notice>) {
    let request = &added.request;
    let mut notices = Vec::new();
    for file in &added.files_without_board {
        notices.push(Notice::new("note", say!("add.no-board-in", file = file.display())));
    }
    notices.extend(added.faults.iter().map(|fault| Notice::new("skipped", errors::fault(fault))));
    if added.boards.is_empty() {
        notices.push(Notice::new("error", say!("add.no-board")));
        return (String::new(), notices);
    }

    let (mut text, mut count, mut old) = (String::new(), 0, 0);
    for (found, fate) in &added.boards {
        let place = format!("{}:{}", found.file.display(), found.line);
        match fate {
            Fate::Sound(expected, Some(stored)) => {
                text += &stored_line(request, found, &place, expected, stored);
                (count, old) = if stored.is_new { (count + 1, old) } else { (count, old + 1) };
                if !found.board.fits_problem() && request.play.is_none() {
                    notices.push(Notice::new("warning", say!("add.outside", place)));
                }
            }
            Fate::Misstated { tile, others } => {
                let stated = listed(found.stated.iter().map(u64::to_string));
                let mut reason = say!("add.misstated", place, stated, count = request.moves, tile);
                reason.extend(
                    others.iter().map(|(stated, count)| say!("add.other-moves", stated, count)),
                );
                notices.push(Notice::new("skipped", reason));
            }
            _ => notices.push(Notice::new("skipped", say!("add.timed-out", place))),
        }
    }
    let (file, dry_run) = (one_line(&request.target.to_string_lossy()), request.dry_run);
    (
        text + &say!("add.total", dry_run, count, file, old, skipped = added.skipped()) + "\n",
        notices,
    )
}

fn stored_line(
    request: &Addition,
    found: &Found,
    place: &str,
    expected: &Expected,
    stored: &Stored,
) -> String {
    let action = match stored.is_new {
        true if request.dry_run => "dry",
        true => "new",
        false if request.name.is_some() || request.note.is_some() => "labelled",
        false => "old",
    };
    let answer = match expected {
        Expected::Answer { tile, .. } if found.stated.is_empty() => say!("add.answer", tile),
        Expected::Answer { tile, .. } if found.stated.iter().any(|stated| stated != tile) => {
            say!("add.answer-among", tile, stated = listed(found.stated.iter().map(u64::to_string)))
        }
        Expected::Answer { tile, .. } => say!("add.answer-as-stated", tile),
        Expected::Play { .. } => String::new(),
    };
    one_line(&say!("add.board", action, place, name = stored.name, answer)) + "\n"
}
