//! A program's own moves: for a terminal, for a script, and as a page.

use askama::Template;
use judge2048_judge::{OwnGame, OwnStep};
use judge2048_trace::Unseen;
use serde_json::json;

use super::{
    drawing::{Drawing, Frame},
    json::VERSION,
};
use crate::{
    catalogue::Words,
    describe::evidence::lines_of,
    draw::{Pen, side_by_side},
    layout::{indented, one_line, ranges, signed, wrapped},
    phrases::letters,
    say,
};

#[derive(Template)]
#[template(path = "game.html")]
struct Page<'a> {
    words: &'a Words,
    date: &'a str,
    name: String,
    title: String,
    frames: Vec<Frame>,
}

pub fn whole(words: &Words, game: &OwnGame) -> String {
    let steps = Vec::from_iter((0..=game.steps.len()).map(|made| step(words, game, made)));
    format!("{}\n{}", steps.join("\n"), wrapped("", &outcome(words, game)))
}

pub fn last(words: &Words, game: &OwnGame) -> String {
    step(words, game, game.steps.len())
}

/// What closes a game that was played with the keys.
pub fn farewell(words: &Words, game: &OwnGame) -> String {
    if game.steps.is_empty() {
        return String::new();
    }
    let again = say!(words, "play.again", moves = letters(&game.moves()));
    format!("\n{}{again}\n", wrapped("", &outcome(words, game)))
}

pub fn json(words: &Words, game: &OwnGame) -> String {
    let step = |step: &OwnStep| {
        json!({
            "direction": step.direction.letter(),
            "expected": step.expected().to_rows(),
            "actual": step.actual(),
            "lines": Vec::from_iter(step.made.iter().flat_map(|made| &made.lines)),
            "message": remark(words, step),
        })
    };
    let steps = Vec::from_iter(game.steps.iter().map(step));
    format!("{:#}\n", json!({"version": VERSION, "steps": steps}))
}

pub fn page(words: &Words, game: &OwnGame, name: &str, date: &str) -> askama::Result<String> {
    let source = lines_of(game.source.as_ref().map_or("", |source| &source.text));
    let moves = game.moves();
    let boards = vec![Drawing::of(String::new(), &game.start)];
    let mut frames = vec![Frame { boards, ..Frame::new(words, &moves, 0) }];
    for (index, step) in game.steps.iter().enumerate() {
        let mut frame = Frame::new(words, &moves, index + 1);
        let expected = signed(&step.expected());
        frame.boards.push(Drawing::of(say!(words, "caption.before"), &step.before));
        frame.boards.push(Drawing::new(say!(words, "caption.rules"), &expected, &expected));
        if let Ok(made) = &step.made {
            frame.boards.push(Drawing::new(say!(words, "caption.yours"), &made.rows, &expected));
            let with_code = |&line: &usize| Some((line, source.get(line - 1)?.clone()));
            frame.lines = made.lines.iter().filter_map(with_code).collect();
        }
        frame.is_wrong = step.is_wrong();
        frame.remark = remark(words, step);
        frames.push(frame);
    }
    Page { words, date, name: one_line(name), title: outcome(words, game), frames }.render()
}

fn step(words: &Words, game: &OwnGame, made: usize) -> String {
    let pen = Pen::coloured(words);
    let Some(step) = game.steps[..made].last() else {
        return side_by_side(
            &pen.marked(&[(say!(words, "replay.start"), &game.start)], &game.start),
        );
    };
    let expected = signed(&step.expected());
    let mut boards = vec![(say!(words, "caption.rules"), expected.clone())];
    boards.extend(step.actual().map(|rows| (say!(words, "caption.yours"), rows.clone())));
    let mut body = side_by_side(&pen.marked_rows(&boards, &expected));
    if let Ok(made) = &step.made {
        let lines = ranges(made.lines.iter().copied());
        body += &wrapped("", &say!(words, "play.lines", lines));
    }

    let title =
        say!(words, "replay.move", number = made, direction = words.direction(step.direction));
    let heading = wrapped("", &format!("{title}: {}", remark(words, step)));
    let heading = if step.is_wrong() { pen.bad(heading.trim_end()) + "\n" } else { heading };
    heading + &indented(&body)
}

fn remark(words: &Words, step: &OwnStep) -> String {
    match &step.made {
        Err(Unseen::AllMoves(reason)) => {
            say!(words, "play.unseen", reason = words.fact("blind", reason))
        }
        Err(reason) => say!(words, "play.unseen", reason = words.fact("unseen", reason)),
        Ok(_) if step.own_board().is_none() => say!(words, "play.no-board"),
        Ok(_) if step.is_wrong() => say!(words, "play.wrong"),
        Ok(_) => say!(words, "play.right"),
    }
}

fn outcome(words: &Words, game: &OwnGame) -> String {
    let numbers = |test: fn(&OwnStep) -> bool| {
        let steps = (1..).zip(&game.steps).filter(|(_, step)| test(step));
        Vec::from_iter(steps.map(|(number, _): (usize, _)| number))
    };
    let mut sentences = Vec::new();
    for (id, numbers) in [
        ("play.all-wrong", numbers(OwnStep::is_wrong)),
        ("play.all-unseen", numbers(|step| step.made.is_err())),
    ] {
        if !numbers.is_empty() {
            sentences.push(say!(words, id, count = numbers.len(), numbers = ranges(numbers)));
        }
    }
    if sentences.is_empty() { say!(words, "play.all-right") } else { sentences.join(" ") }
}
