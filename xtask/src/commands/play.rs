//! `play`: the board after each move.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use console::{Key, Term};
use judge2048_engine::Direction;
use judge2048_judge::Game;
use judge2048_report::game;

use crate::{
    arguments::{self, Sequence},
    mixups,
    solvers::{self, Named},
    status::Status,
    terminal,
    words::{WORDS, say},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    file: Option<PathBuf>,
    #[arg(long, value_name = "MOVES", value_parser = arguments::sequence)]
    play: Option<Sequence>,
    #[arg(long = "solver", value_name = "NAME", value_parser = solvers::by_name)]
    solvers: Vec<Named>,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    ensure!(args.play.is_some() || io::stdout().is_terminal(), say!("play.no-moves"));
    let board = mixups::read_board(args.file.as_deref())?;
    let play = |moves: &[Direction]| {
        let mut game = Game::new(board.clone(), moves.into());
        for named in &args.solvers {
            game.add_player(&named.name, &*named.solver);
        }
        game
    };
    if let Some(moves) = &args.play {
        terminal::print(&game::whole(&WORDS, &play(moves)))?;
        return Ok(Status::Success);
    }

    let mut moves = Vec::new();
    terminal::print(&format!("{}\n{}", say!("play.keys"), game::last(&WORDS, &play(&moves))))?;
    loop {
        match Term::stdout().read_key_raw()? {
            Key::ArrowLeft => moves.push(Direction::Left),
            Key::ArrowRight => moves.push(Direction::Right),
            Key::ArrowUp => moves.push(Direction::Up),
            Key::ArrowDown => moves.push(Direction::Down),
            Key::Backspace => drop(moves.pop()),
            // With a Hangul keyboard layout, the Q key gives ㅂ.
            Key::Char('q' | 'Q' | 'ㅂ' | '\x04') | Key::Escape | Key::CtrlC => break,
            _ => continue,
        }
        terminal::print(&format!("\n{}", game::last(&WORDS, &play(&moves))))?;
    }
    terminal::print(&game::farewell(&WORDS, &play(&moves)))?;
    Ok(Status::Success)
}
