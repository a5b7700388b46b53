//! Names the right command for a file that was given to the wrong one.

use std::{
    collections::HashSet,
    fs::File,
    io::{self, Seek},
    path::{Path, PathBuf},
};

use judge2048_casefile::{Case, Found, Imported, Input, files_in};
use judge2048_engine::Board;
use judge2048_report::{commands::not_run, quoted_path, say};
use judge2048_runner::{Languages, Trouble};

use crate::terminal;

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
    let (content, message) = match path.is_file() {
        false => return None,
        _ if Languages::open(None).ok()?.of_file(path).is_some() => {
            (Content::Program, "mixup.program")
        }
        _ if ending(path) == "toml" => (Content::Cases, "mixup.case-file"),
        _ if boards_in(&File::open(path).ok()?).is_empty() => return None,
        _ => (Content::Board, "mixup.board"),
    };
    (Some(content) != wanted).then(|| say!(message, file = quoted_path(path)))
}

pub(crate) fn tell_not_run(name: &str, trouble: &Trouble) {
    terminal::tell(&not_run(name, trouble));
    if let Some(hint) = hint(Path::new(name), Some(Content::Program)) {
        terminal::note("help", hint);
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
    judge2048_casefile::read_board(&terminal::read_input(path)?).map_err(|fault| {
        hint(path, Some(Content::Board)).map_or_else(|| fault.into(), anyhow::Error::msg)
    })
}

/// Boards that lie in a folder of cases, and are in none of its case files.
pub(crate) fn note_loose_boards(folder: &Path, cases: &[Case]) {
    let mut files: Vec<PathBuf> = files_in(folder).unwrap_or_default();
    files.retain(|file| ["", "txt", "in", "csv"].contains(&ending(file).as_str()));
    let mut known = None;
    files.retain(|file| {
        File::open(file).iter().flat_map(boards_in).any(|found| {
            let boards = || cases.iter().map(|case| &case.board).collect::<HashSet<_>>();
            !known.get_or_insert_with(boards).contains(&found.board)
        })
    });
    match &files[..] {
        [] => {}
        [file] => terminal::omit(say!("mixup.loose-board", file = quoted_path(file))),
        _ => terminal::omit(say!(
            "mixup.loose-boards",
            count = files.len(),
            folder = quoted_path(folder)
        )),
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
    match program.map(quoted_path) {
        _ if !has_board => {}
        Some(program) => terminal::note("note", say!("mixup.redirected-for-program", program)),
        None => terminal::note("note", say!("mixup.redirected")),
    }
    Ok(())
}

fn boards_in(file: &File) -> Vec<Found> {
    let is_small = file.metadata().is_ok_and(|it| it.is_file() && it.len() <= MOST_BYTES);
    let input = is_small.then(|| Input::read("", file).ok()).flatten();
    let items = input.iter().flat_map(Imported::from_input);
    items
        .filter_map(|it| if let Imported::Board(found) = it { Some(found) } else { None })
        .collect()
}

fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
