use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::Result;
use clap::builder::NonEmptyStringValueParser;
use judge2048_casefile::{Imported, import};
use judge2048_engine::Moves;
use judge2048_judge::commands::{self, Addition, Status};

use crate::{
    arguments,
    mixups::{self, Content},
    selection::{not_written, own_cases},
    terminal::{self, StatusLine},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    to: Option<PathBuf>,
    #[arg(long, value_parser = NonEmptyStringValueParser::new())]
    name: Option<String>,
    #[arg(long, value_name = "TEXT")]
    note: Option<String>,
    #[arg(long, value_name = "K", default_value = "5", value_parser = arguments::moves)]
    moves: Moves,
    #[arg(long, value_name = "MOVES", value_parser = arguments::sequence)]
    #[arg(conflicts_with = "moves")]
    play: Option<arguments::Sequence>,
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = arguments::seconds)]
    timeout: Duration,
    #[arg(long)]
    dry_run: bool,
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let (dashes, files): (Vec<_>, Vec<_>) = args.paths.into_iter().partition(|path| path == "-");
    let mut imported = import(&files)?;
    if files.is_empty() || !dashes.is_empty() {
        imported.extend(Imported::from_input(&terminal::read_input(Path::new("-"))?));
    }
    let has_board = imported.iter().any(|item| matches!(item, Imported::Board(_)));
    if let (false, [file]) = (has_board, &files[..]) {
        let hint = mixups::hint(file, Some(Content::Board));
        hint.into_iter().for_each(|hint| terminal::note("note", hint));
    }
    let target = args.to.unwrap_or_else(|| own_cases().join("added.toml"));
    let mut request = Addition::new(target, args.moves, args.timeout);
    (request.name, request.note) = (args.name, args.note);
    (request.play, request.dry_run) = (args.play, args.dry_run);

    terminal::catch_interrupts()?;
    let added = commands::add(imported, request, &StatusLine::new());
    let added = added.map_err(|error| not_written(error, "add.not-stored"))?;
    let (text, notices) = judge2048_report::commands::added(&added);
    notices.iter().for_each(terminal::tell);
    terminal::print(&text)?;
    Ok(added.status())
}
