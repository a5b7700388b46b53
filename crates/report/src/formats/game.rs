//! The moves of `play`, for a terminal.

use judge2048_engine::Board;
use judge2048_judge::commands::Game;

use super::draw::{Palette, side_by_side, strip};
use crate::{
    layout::{indented, wrapped},
    say,
    words::{direction, letters, listed},
};

pub fn whole(game: &Game) -> String {
    if game.players.is_empty() {
        return strip(&game.start, &game.moves);
    }
    let steps: Vec<String> = (0..=game.moves.len()).map(|made| step(game, made)).collect();
    steps.join("\n") + &lawful(game)
}

/// The boards after the last move.
pub fn last(game: &Game) -> String {
    step(game, game.moves.len())
}

/// What closes a game that was played with the keys.
pub fn farewell(game: &Game) -> String {
    match game.moves.is_empty() {
        true => String::new(),
        false => {
            format!("{}\n{}\n", lawful(game), say!("play.again", moves = letters(&game.moves)))
        }
    }
}

fn step(game: &Game, made: usize) -> String {
    let right = game.start.after_all(&game.moves[..made]);
    let mut boards: Vec<(String, &Board)> = vec![(say!("caption.rules"), &right)];
    let mut panics = String::new();
    let Some(&last) = game.moves[..made].last() else {
        return side_by_side(&Palette::COLOUR.marked(&[(say!("replay.start"), &right)], &right));
    };
    for (name, own) in &game.players {
        match own.get(made - 1) {
            Some(board) => boards.push((name.clone(), board)),
            None => panics += &wrapped("", &say!("play.panic", name, number = own.len() + 1)),
        }
    }
    let title = say!("replay.move", number = made, direction = direction(last));
    if game.players.is_empty() {
        return side_by_side(&Palette::COLOUR.marked(&[(title, &right)], &right));
    }
    let drawn = side_by_side(&Palette::COLOUR.marked(&boards, &right));
    format!("{title}\n{}", indented(&(drawn + &panics)))
}

/// Names the solvers that never left the rules, as many a mistake is in the search.
fn lawful(game: &Game) -> String {
    let by_rules: Vec<Board> =
        (1..=game.moves.len()).map(|made| game.start.after_all(&game.moves[..made])).collect();
    let players = game.players.iter().filter(|(_, boards)| *boards == by_rules);
    match listed(players.map(|(name, _)| name.clone())) {
        names if names.is_empty() => names,
        names => format!("\n{}", wrapped("", &say!("play.lawful", names))),
    }
}
