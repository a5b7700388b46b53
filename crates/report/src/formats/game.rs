//! The moves of `play`, for a terminal.

use judge2048_judge::{Game, Player};

use crate::{
    catalogue::Words,
    draw::{Pen, side_by_side},
    layout::{indented, wrapped},
    phrases::letters,
    say,
};

pub fn whole(words: &Words, game: &Game) -> String {
    if game.players.is_empty() {
        return Pen::coloured(words).strip(&game.start, &game.moves);
    }
    let steps: Vec<String> = (0..=game.moves.len()).map(|made| step(words, game, made)).collect();
    steps.join("\n") + &lawful(words, game)
}

pub fn last(words: &Words, game: &Game) -> String {
    step(words, game, game.moves.len())
}

/// What closes a game that was played with the keys.
pub fn farewell(words: &Words, game: &Game) -> String {
    if game.moves.is_empty() {
        return String::new();
    }
    format!(
        "{}\n{}\n",
        lawful(words, game),
        say!(words, "play.again", moves = letters(&game.moves))
    )
}

fn step(words: &Words, game: &Game, made: usize) -> String {
    let pen = Pen::coloured(words);
    let right = game.start.after_all(&game.moves[..made]);
    let title = match game.moves[..made].last() {
        Some(&last) => say!(words, "replay.move", number = made, direction = words.direction(last)),
        None => say!(words, "replay.start"),
    };
    if made == 0 || game.players.is_empty() {
        return side_by_side(&pen.marked(&[(title, &right)], &right));
    }

    let mut captioned = vec![(say!(words, "caption.rules"), &right)];
    let mut panics = String::new();
    for Player { name, boards, .. } in &game.players {
        match boards.get(made - 1) {
            Some(board) => captioned.push((name.clone(), board)),
            None => {
                panics += &wrapped("", &say!(words, "play.panic", name, number = boards.len() + 1))
            }
        }
    }
    let drawn = side_by_side(&pen.marked(&captioned, &right));
    format!("{title}\n{}", indented(&(drawn + &panics)))
}

fn lawful(words: &Words, game: &Game) -> String {
    let players = game.players.iter().filter(|player| player.is_lawful);
    let names = words.listed(players.map(|player| player.name.clone()));
    if names.is_empty() {
        return names;
    }
    format!("\n{}", wrapped("", &say!(words, "play.lawful", names)))
}
