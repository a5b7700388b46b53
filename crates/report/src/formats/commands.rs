//! The results of `solve` and `add`: a text for standard output, and notices for standard error.

use judge2048_casefile::{Expected, Found, Stored};
use judge2048_judge::{Added, BoardCheck, Solution};

use super::notice::{Label, Notice};
use crate::{catalogue::Words, describe::errors, draw::Pen, layout::one_line, phrases::place, say};

/// What the solver of this name found.
pub fn solution(words: &Words, solution: &Solution, name: &str) -> (String, Option<Notice>) {
    let incomplete = |text| (String::new(), Some(Notice(Label::Incomplete, text)));
    match solution {
        Solution::Answer(tile) => (format!("{tile}\n"), None),
        Solution::Explained(tile, board, way) => {
            let title = match way.len() {
                0 => say!(words, "solve.no-move"),
                count => say!(words, "solve.way", count, moves = words.sequence(way)),
            };
            (format!("{tile}\n\n{title}\n\n{}", Pen::plain(words).strip(board, way)), None)
        }
        Solution::NoWay(tile) => {
            let warning = Notice(Label::Warning, say!(words, "solve.no-way", name, tile));
            (format!("{tile}\n"), Some(warning))
        }
        Solution::Stopped { best, bound } => incomplete(say!(words, "solve.stopped", best, bound)),
        Solution::StoppedExplaining(tile) => {
            incomplete(say!(words, "solve.stopped-explaining", tile))
        }
    }
}

/// A line for each board that was stored, and a notice for all else.
pub fn added(words: &Words, added: &Added) -> (String, Vec<Notice>) {
    let mut notices = Vec::new();
    for file in &added.files_without_board {
        notices.push(Notice(Label::Note, say!(words, "add.no-board-in", file = file.display())));
    }
    for error in &added.errors {
        notices.push(Notice(Label::Skipped, errors::in_file(words, error)));
    }
    if added.boards.is_empty() {
        notices.push(Notice(Label::Error, say!(words, "add.no-board")));
        return (String::new(), notices);
    }

    let mut text = String::new();
    let mut stored = added.stored.iter();
    for (found, check) in &added.boards {
        let place = format!("{}:{}", found.file.display(), found.line);
        let stated = words.listed(found.stated.iter().map(u64::to_string));
        match check {
            BoardCheck::Sound(expected) => {
                let Some(stored) = stored.next() else { break };
                let action = action(added, stored);
                let answer = answer(words, found, expected, &stated);
                text +=
                    &one_line(&say!(words, "add.board", action, place, name = stored.name, answer));
                text += "\n";
                if !found.board.fits_problem() && matches!(expected, Expected::Answer { .. }) {
                    notices.push(Notice(Label::Warning, say!(words, "add.outside", place)));
                }
            }
            BoardCheck::Misstated { moves, tile, others } => {
                let mut reason = say!(words, "add.misstated", place, stated, count = moves, tile);
                for (stated, count) in others {
                    reason += &say!(words, "add.other-moves", stated, count);
                }
                notices.push(Notice(Label::Skipped, reason));
            }
            BoardCheck::TimedOut => {
                notices.push(Notice(Label::Skipped, say!(words, "add.timed-out", place)))
            }
        }
    }
    for (case, right) in &added.contradicted {
        let summary = match (case.answer(), right) {
            (Some((_, expected)), Expected::Answer { tile, .. }) => {
                say!(words, "faulty.answer", expected, right = tile)
            }
            _ => say!(words, "faulty.board"),
        };
        notices.push(Notice(
            Label::Warning,
            say!(words, "add.contradicted", place = place(case), summary),
        ));
    }
    let count = added.stored.iter().filter(|stored| stored.is_new).count();
    let old = added.stored.len() - count;
    let file = one_line(&added.target.to_string_lossy());
    let skipped = added.skipped();
    text += &say!(words, "add.total", dry_run = added.dry_run, count, file, old, skipped);
    (text + "\n", notices)
}

fn action(added: &Added, stored: &Stored) -> &'static str {
    if stored.is_new {
        if added.dry_run { "dry" } else { "new" }
    } else if added.has_labels {
        "labelled"
    } else {
        "old"
    }
}

fn answer(words: &Words, found: &Found, expected: &Expected, stated: &str) -> String {
    let Expected::Answer { tile, .. } = expected else { return String::new() };
    if found.stated.is_empty() {
        say!(words, "add.answer", tile)
    } else if found.stated.iter().all(|stated| stated == tile) {
        say!(words, "add.answer-as-stated", tile)
    } else {
        say!(words, "add.answer-among", tile, stated)
    }
}
