//! Remembers the board that a file has failed, so that the next run can try it first.
//!
//! No report depends on it, so a memory that cannot be read or written is no error.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use judge2048_attempt::Verdict;
use judge2048_engine::{Board, Moves};
use judge2048_judge::SubjectReport;

use crate::settings::cache_folder;

pub(crate) fn recall(file: &Path, moves: Moves) -> Option<Board> {
    fs::read_to_string(place(file, moves)?).ok()?.parse().ok().filter(Board::fits_problem)
}

pub(crate) fn remember(file: &Path, moves: Moves, subject: &SubjectReport) {
    // To try a board that was too slow would only double the wait.
    let found = subject.finding().filter(|found| found.attempt.verdict() != Verdict::TimeLimit);
    if let (Some(found), Some(place)) = (found, place(file, moves)) {
        let _ = fs::create_dir_all(place.with_file_name(""));
        let _ = fs::write(place, found.attempt.board.to_string());
    }
}

fn place(file: &Path, moves: Moves) -> Option<PathBuf> {
    let mut key = DefaultHasher::new();
    (file.canonicalize().ok()?, moves.get()).hash(&mut key);
    Some(cache_folder().ok()?.join(format!("{:016x}.failed", key.finish())))
}
