//! `play --program`: the user's own moves.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use judge2048_attempt::{Error, Stage, Subject};
use judge2048_host as host;
use judge2048_judge::OwnGame;
use judge2048_report::own_game;
use judge2048_trace::Mover;

use super::{Args, Format, with_keys};
use crate::{
    mixups::{self, Content},
    programs::Use,
    progress::StatusLine,
    status::Status,
    stop, terminal,
    words::{WORDS, say},
};

pub(super) fn run(args: &Args, path: &Path) -> Result<Status> {
    // Better now than after the user has pasted a board.
    ensure!(path.is_file(), say!("play.no-file", file = path.display()));
    if let Some(hint) = mixups::hint(path, Some(Content::Program)) {
        bail!(hint);
    }
    let paths = [path.to_owned()];
    args.output.check(&[&paths, args.file.as_slice()].concat())?;
    let start = mixups::read_board(args.file.as_deref())?;
    stop::on_interrupt()?;

    let usage = Use { command: "play", options: "", is_warm: true };
    let [entrant] = &args.options.entrants_at(&paths, &usage)?[..] else {
        bail!(say!("play.one-program"))
    };
    let program = match &entrant.subject {
        Ok(Subject::Program(program)) => program,
        Ok(Subject::Solver(_)) => unreachable!("a file is no solver"),
        Err(error) => {
            mixups::tell_not_run(&entrant.name, error);
            let is_its_fault = matches!(error, host::Error::Compile(_));
            return Ok(if is_its_fault { Status::Failure } else { Status::Error });
        }
    };

    let status = StatusLine::new();
    status.spin(WORDS.fact("stage", &Stage::Inspect));
    let mut game =
        OwnGame { source: program.source().cloned(), start: start.clone(), steps: Vec::new() };
    Mover::of(&**program, &start, &stop::is_requested, |mover| {
        drop(status);
        play(args, &mut game, mover)
    })
    .map_err(Error::from)??;
    args.output.page(|date| Ok(own_game::page(&WORDS, &game, &entrant.name, date)?))?;
    Ok(Status::Success)
}

fn play(args: &Args, game: &mut OwnGame, mover: &Mover<'_>) -> Result<()> {
    if let Some(moves) = &args.play {
        for &direction in moves {
            game.push(direction, mover).map_err(Error::from)?;
        }
    } else {
        with_keys(&own_game::last(&WORDS, game), |pressed| {
            match pressed {
                Some(direction) => game.push(direction, mover).map_err(Error::from)?,
                None => drop(game.steps.pop()),
            }
            Ok(own_game::last(&WORDS, game))
        })?;
        terminal::print(&own_game::farewell(&WORDS, game))?;
        if !args.output.has_file() {
            return Ok(());
        }
    }
    args.output.report(&match args.format {
        Format::Text => own_game::whole(&WORDS, game),
        Format::Json => own_game::json(&WORDS, game),
    })
}
