//! `play`: the board after each move.

mod own_moves;

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use anyhow::{Result, bail, ensure};
use console::{Key, Term};
use judge2048_engine::Direction;
use judge2048_judge::Game;
use judge2048_report::{game, quoted_path};

use crate::{
    arguments::{self, Sequence},
    mixups::{self, Content},
    output::Output,
    programs,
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
    #[arg(long, conflicts_with = "solvers")]
    program: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    options: programs::Options,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    if let Some(file) = &args.file
        && mixups::content_of(file) == Some(Content::Program)
    {
        bail!(say!("mixup.program-to-play", file = quoted_path(file)));
    }
    ensure!(!args.options.names_any(&[]), say!("play.one-program"));
    let has_keys = io::stdout().is_terminal() && args.format == Format::Text;
    ensure!(args.play.is_some() || has_keys, say!("play.no-moves"));
    if let Some(program) = &args.program {
        return own_moves::run(args, program);
    }
    ensure!(args.format == Format::Text && !args.output.is_given(), say!("play.needs-program"));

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
    with_keys(&game::last(&WORDS, &play(&moves)), |pressed| {
        match pressed {
            Some(direction) => moves.push(direction),
            None => drop(moves.pop()),
        }
        Ok(game::last(&WORDS, &play(&moves)))
    })?;
    terminal::print(&game::farewell(&WORDS, &play(&moves)))?;
    Ok(Status::Success)
}

/// Until the user ends it, shows what `on_key` gives for each move. `None` takes one back.
fn with_keys(
    start: &str,
    mut on_key: impl FnMut(Option<Direction>) -> Result<String>,
) -> Result<()> {
    terminal::print(&format!("{}\n{start}", say!("play.keys")))?;
    loop {
        let pressed = match Term::stdout().read_key_raw()? {
            Key::ArrowLeft => Some(Direction::Left),
            Key::ArrowRight => Some(Direction::Right),
            Key::ArrowUp => Some(Direction::Up),
            Key::ArrowDown => Some(Direction::Down),
            Key::Backspace => None,
            // With a Hangul keyboard layout, the Q key gives ㅂ.
            Key::Char('q' | 'Q' | 'ㅂ' | '\x04') | Key::Escape | Key::CtrlC => return Ok(()),
            _ => continue,
        };
        terminal::print(&format!("\n{}", on_key(pressed)?))?;
    }
}
