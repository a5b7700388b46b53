//! `add`: boards from any text become cases.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::Result;
use clap::builder::NonEmptyStringValueParser;
use judge2048_casefile::{Case, CaseSet, Found, Imported, NewCase};
use judge2048_casefolder::{add_paths, files_in, import, preview, store};
use judge2048_engine::Moves;
use judge2048_judge::{Added, BoardCheck, CaseKind, check_boards, contradicted};
use judge2048_report::{Label, commands};

use crate::{
    arguments,
    checkout::own_cases,
    mixups::{self, Content},
    progress,
    status::Status,
    stop, terminal,
    words::WORDS,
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

pub(crate) fn run(args: &Args) -> Result<Status> {
    let mut added = Added {
        target: args.to.clone().unwrap_or_else(|| own_cases().join("added.toml")),
        dry_run: args.dry_run,
        has_labels: args.name.is_some() || args.note.is_some(),
        ..Added::default()
    };
    let mut boards = Vec::new();
    for item in read(&args.paths)? {
        match item {
            Imported::Board(found) => boards.push(found),
            Imported::Error(error) => added.errors.push(error),
            Imported::Nothing(file) => added.files_without_board.push(file),
        }
    }

    stop::on_interrupt()?;
    let kind = args.play.clone().map_or(CaseKind::Answer(args.moves), CaseKind::Play);
    let checks = progress::follow(|monitor| check_boards(&boards, &kind, args.timeout, monitor))?;
    added.boards = boards.into_iter().zip(checks).collect();

    let cases: Vec<NewCase> =
        added.boards.iter().filter_map(|(found, check)| new_case(args, found, check)).collect();
    let write = if args.dry_run || cases.is_empty() { preview } else { store };
    added.stored = write(&added.target, &cases)
        .map_err(|errors| terminal::tell_errors(&errors, "add.not-stored"))?;
    added.contradicted = contradicted(neighbours(&added.target), &cases);

    let (text, notices) = commands::added(&WORDS, &added);
    notices.iter().for_each(terminal::tell);
    terminal::print(&text)?;
    Ok(if added.boards.is_empty() {
        Status::Error
    } else {
        Status::success_if(added.skipped() == 0)
    })
}

/// The cases that are judged together with those of the target. `judge` tells of any file that is bad.
fn neighbours(target: &Path) -> Vec<Case> {
    let folder = own_cases();
    let files = if target.starts_with(&folder) {
        files_in(&folder).unwrap_or_default()
    } else {
        vec![target.into()]
    };
    let mut cases = Vec::new();
    for file in files.iter().filter(|file| file.extension().is_some_and(|ending| ending == "toml"))
    {
        let mut set = CaseSet::default();
        add_paths(&mut set, &[file], "");
        cases.extend(set.finish().unwrap_or_default());
    }
    cases
}

fn read(paths: &[PathBuf]) -> Result<Vec<Imported>> {
    let files: Vec<PathBuf> = paths.iter().filter(|&path| path != "-").cloned().collect();
    let mut imported = import(&files)?;
    if files.is_empty() || files.len() < paths.len() {
        imported.extend(Imported::from_input(&terminal::read_input(Path::new("-"))?));
    }
    if let [file] = &files[..]
        && !imported.iter().any(|item| matches!(item, Imported::Board(_)))
        && let Some(hint) = mixups::hint(file, Some(Content::Board))
    {
        terminal::note(Label::Note, hint);
    }
    Ok(imported)
}

fn new_case(args: &Args, found: &Found, check: &BoardCheck) -> Option<NewCase> {
    let BoardCheck::Sound(expected) = check else { return None };
    Some(NewCase {
        name: args.name.clone().or_else(|| found.name.clone()),
        note: args.note.clone(),
        note_ko: None,
        board: found.board.clone(),
        expected: expected.clone(),
    })
}
