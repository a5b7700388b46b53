//! Names the right command for a file that was given to the wrong one.

use std::{
    cell::LazyCell,
    collections::HashSet,
    fs::File,
    io::{self, Seek},
    path::{Path, PathBuf},
};

use judge2048_casefile::{Case, Imported};
use judge2048_casefolder::{files_in, read_input};
use judge2048_engine::Board;
use judge2048_judge::Verdicts;
use judge2048_report::{Label, errors, quoted_path};
use judge2048_runner::Languages;

use crate::{
    terminal,
    words::{WORDS, say},
};

/// A larger file is not worth reading for a hint.
const MOST_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Content {
    Program,
    Cases,
    Board,
}

/// What the file holds and which commands take that, unless it is what was `wanted`.
pub(crate) fn hint(path: &Path, wanted: Option<Content>) -> Option<String> {
    let content = content_of(path).filter(|&content| Some(content) != wanted)?;
    let file = quoted_path(path);
    Some(match content {
        Content::Program => say!("mixup.program", file),
        Content::Cases => say!("mixup.case-file", file),
        Content::Board => say!("mixup.board", file),
    })
}

pub(crate) fn content_of(path: &Path) -> Option<Content> {
    if !path.is_file() {
        None
    } else if Languages::built_in().of_file(path).is_some() {
        Some(Content::Program)
    } else if ending(path) == "toml" {
        Some(Content::Cases)
    } else if boards_in(&File::open(path).ok()?).is_empty() {
        None
    } else {
        Some(Content::Board)
    }
}

pub(crate) fn tell_not_run(name: &str, error: &judge2048_host::Error) {
    terminal::note(Label::Error, format!("{name}: {}", errors::of_host(&WORDS, error)));
    if let Some(hint) = hint(Path::new(name), Some(Content::Program)) {
        terminal::note(Label::Help, hint);
    }
}

/// Reads the board in a file, or on standard input.
pub(crate) fn read_board(path: Option<&Path>) -> anyhow::Result<Board> {
    let path = path.unwrap_or(Path::new("-"));
    let is_typed =
        |text: &str| text.contains(' ') && text.chars().all(|c| c == ' ' || c.is_ascii_digit());
    anyhow::ensure!(
        path.exists() || !path.to_str().is_some_and(is_typed),
        say!("mixup.typed-board", board = path.display())
    );
    judge2048_casefile::read_board(&terminal::read_input(path)?).map_err(|error| {
        hint(path, Some(Content::Board)).map_or_else(|| error.into(), anyhow::Error::msg)
    })
}

/// Boards that lie in a folder of cases, and are in none of its case files.
pub(crate) fn note_loose_boards(folder: &Path, cases: &[Case]) {
    let known = LazyCell::new(|| cases.iter().map(|case| &case.board).collect::<HashSet<_>>());
    let mut files: Vec<PathBuf> = files_in(folder).unwrap_or_default();
    files.retain(|file| ["", "txt", "in", "csv"].contains(&ending(file).as_str()));
    files.retain(|file| {
        File::open(file).iter().flat_map(boards_in).any(|board| !known.contains(&board))
    });
    match &files[..] {
        [] => {}
        [file] => terminal::omit(say!("mixup.loose-board", file = quoted_path(file))),
        _ => {
            let folder = quoted_path(folder);
            terminal::omit(say!("mixup.loose-boards", count = files.len(), folder));
        }
    }
}

/// Only a file is looked at, and it is wound back: a script may still want to read it.
pub(crate) fn note_redirected_board(program: Option<&Path>) -> io::Result<()> {
    #[cfg(unix)]
    let input = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let input = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    let mut input = File::from(input?);
    let place = input.stream_position()?;
    let has_board = !boards_in(&input).is_empty();
    input.seek(io::SeekFrom::Start(place))?;
    if has_board {
        let message = match program.map(quoted_path) {
            Some(program) => say!("mixup.redirected-for-program", program),
            None => say!("mixup.redirected"),
        };
        terminal::note(Label::Note, message);
    }
    Ok(())
}

fn boards_in(file: &File) -> Vec<Board> {
    let mut boards = Vec::new();
    let is_small = file.metadata().is_ok_and(|file| file.is_file() && file.len() <= MOST_BYTES);
    if is_small && let Ok(input) = read_input("", file) {
        for item in Imported::from_input(&input) {
            if let Imported::Board(found) = item {
                boards.push(found.board);
            }
        }
    }
    boards
}

fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Tells of the cases and the programs that could not be used.
pub(crate) fn tell_bad_input(verdicts: &Verdicts) {
    for faulty in &verdicts.faulty_cases {
        terminal::note(Label::Error, errors::of_case(&WORDS, faulty));
    }
    for not_judged in &verdicts.not_judged {
        tell_not_run(&not_judged.name, &not_judged.error);
    }
}
