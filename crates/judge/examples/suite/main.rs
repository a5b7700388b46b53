//! Writes the generated case files again, the same each time. With stems, it writes only those:
//!
//! `cargo run --release --example suite -- cases [STEM]...`
#![allow(clippy::print_stdout, reason = "it tells what it has written")]

mod cover;
mod faults;
mod goals;
mod large;
mod limits;
mod search;

use std::{
    cell::LazyCell,
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
};

use judge2048_casefile::{CaseSet, Expected, NewCase, store};
use judge2048_engine::{Board, Moves};
use judge2048_judge::{Unwatched, cases_for_programs, confirmed_answer};

use crate::{
    cover::{Cover, Shape},
    search::Picker,
};

/// A board with its name, and a note on what it is for.
struct Pick {
    name: String,
    note: String,
    board: Board,
}

/// The generated files, in the order that they are written.
const STEMS: [&str; 11] = [
    "mistakes",
    "sequences",
    "values",
    "sizes",
    "crowded",
    "ten-moves",
    "paths",
    "wide",
    "ten-paths",
    "ten-wide",
    "ten-limits",
];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args().nth(1).ok_or("give the folder to write into")?;
    let stems: Vec<String> = env::args().skip(2).collect();
    if let Some(stem) = stems.iter().find(|stem| !STEMS.contains(&stem.as_str())) {
        return Err(format!("{stem} is not one of {}", STEMS.join(", ")).into());
    }
    let files = Files { folder: folder.into(), stems };
    write_by_goals(&files)?;
    write_by_faults(&files)
}

fn write_by_goals(files: &Files) -> Result<(), Box<dyn Error>> {
    let easy = LazyCell::new(|| Picker::new(Moves::EASY, 40_000, 6));
    // The sequences use the boards of the mistakes again, so the two are found together.
    if files.wants("mistakes") || files.wants("sequences") {
        let mut picker = easy.clone();
        let mistakes = picker.meet(goals::mistakes(Moves::EASY))?;
        let topic = "Small boards that catch every flavour of every known mistake.";
        files.write("mistakes", topic, Moves::EASY, || Ok(mistakes))?;
        let topic = "Boards that leave little choice of moves.";
        files.write("sequences", topic, Moves::EASY, || picker.meet(goals::sequences()))?;
    }
    files
        .write("values", "Every tile value as an answer.", Moves::EASY, || large::values(&easy))?;
    let topic = "Every side, the outermost lines, and the far ends of long lines.";
    files.write("sizes", topic, Moves::EASY, || large::sizes(&easy))?;
    let topic =
        "Full boards on which many kinds of mistake show, for the mistakes that nobody listed.";
    files.write("crowded", topic, Moves::EASY, || Ok(large::crowded()))?;
    files.write(
        "ten-moves",
        "Cases for problem 12094, which allows ten moves.",
        Moves::HARD,
        || {
            let mut picks =
                Picker::new(Moves::HARD, 12_000, 4).meet(goals::mistakes(Moves::HARD))?;
            picks.extend(large::slow_without_cuts());
            Ok(picks)
        },
    )
}

/// Each of these files adds only what the files before it lack.
fn write_by_faults(files: &Files) -> Result<(), Box<dyn Error>> {
    let cover = |stem: &str, moves: Moves, steps: usize| {
        files.boards_before(stem, moves).map(|boards| Cover { moves, boards, steps })
    };

    let topic = "Boards that need a direction twice, or the moves after one that changes nothing.";
    files.write("paths", topic, Moves::EASY, || {
        let mut cover = cover("paths", Moves::EASY, 8_000)?;
        let repeats = faults::repeats(Moves::EASY);
        let mut left = cover.uncaught(Shape::Small, &repeats);
        let mut picks = cover.pick("repeat", &cover::needs_three_alike(), &mut left);
        picks.extend(cover.catch("repeat", Shape::Small, &repeats)?);
        picks.extend(cover.catch("turn", Shape::Small, &faults::turns(Moves::EASY))?);
        Ok(picks)
    })?;
    let topic = "Each rule of a move on the longest side, near the wall and far from it.";
    files.write("wide", topic, Moves::EASY, || {
        let mut cover = cover("wide", Moves::EASY, 1_200)?;
        let mut picks = cover.catch("full-rows", Shape::FullRows, &faults::far_slides())?;
        cover.steps = 600;
        picks.extend(cover.catch("corner", Shape::Corner, &faults::near_slides())?);
        picks.extend(cover.catch("corner", Shape::Corner, &faults::slides())?);
        picks.extend(cover.catch("corner", Shape::Corner, &faults::single_directions())?);
        Ok(picks)
    })?;

    let topic = "Small boards that leave little choice in ten moves.";
    files.write("ten-paths", topic, Moves::HARD, || {
        let mut cover = cover("ten-paths", Moves::HARD, 2_000)?;
        let mut picks = cover.catch("pair", Shape::Small, &faults::pairs(&[1]))?;
        picks.extend(cover.catch("repeat", Shape::Small, &faults::repeats(Moves::HARD))?);
        picks.extend(cover.catch("turn", Shape::Small, &faults::turns(Moves::HARD))?);
        cover.steps = 250;
        picks.extend(cover.catch("slide", Shape::Small, &faults::single_directions())?);
        Ok(picks)
    })?;
    files.write(
        "ten-wide",
        "Each rule of a move on the longest side, in ten moves.",
        Moves::HARD,
        || cover("ten-wide", Moves::HARD, 200)?.catch("corner", Shape::Corner, &faults::slides()),
    )?;
    files.write(
        "ten-limits",
        "Stuck boards, every side and every value, in ten moves.",
        Moves::HARD,
        || {
            let mut picks = limits::stuck();
            let mut boards = files.boards_before("ten-limits", Moves::HARD)?;
            boards.extend(picks.iter().map(|pick| pick.board.clone()));
            picks.extend(limits::values(&boards));
            boards.extend(picks.iter().map(|pick| pick.board.clone()));
            picks.extend(limits::sides(&boards)?);
            Ok(picks)
        },
    )
}

/// The case files of a folder, and which of them to write.
struct Files {
    folder: PathBuf,
    /// Empty for all.
    stems: Vec<String>,
}

impl Files {
    fn wants(&self, stem: &str) -> bool {
        self.stems.is_empty() || self.stems.iter().any(|wanted| wanted == stem)
    }

    fn path(&self, stem: &str) -> PathBuf {
        self.folder.join(stem).with_extension("toml")
    }

    fn write(
        &self,
        stem: &str,
        topic: &str,
        moves: Moves,
        picks: impl FnOnce() -> Result<Vec<Pick>, String>,
    ) -> Result<(), Box<dyn Error>> {
        if self.wants(stem) { write(&self.path(stem), topic, moves, picks()?) } else { Ok(()) }
    }

    /// The boards of the generated files that come before this one.
    fn boards_before(&self, stem: &str, moves: Moves) -> Result<Vec<Board>, String> {
        let mut set = CaseSet::default();
        for earlier in STEMS.iter().take_while(|&&earlier| earlier != stem) {
            set.add_path(&self.path(earlier), "");
        }
        let cases = set.finish().map_err(|faults| faults[0].to_string())?;
        Ok(cases_for_programs(&cases, moves).iter().map(|case| case.board.clone()).collect())
    }
}

fn write(path: &Path, topic: &str, moves: Moves, picks: Vec<Pick>) -> Result<(), Box<dyn Error>> {
    let mut cases = Vec::new();
    for Pick { name, note, board } in picks {
        let tile = confirmed_answer(&board, moves, &Unwatched)?;
        let mut case = NewCase::new(board, Expected::Answer { moves, tile });
        (case.name, case.note) = (Some(name), Some(note));
        cases.push(case);
    }
    // The files that are written by hand have some of the smallest boards already.
    let mut by_hand = CaseSet::default();
    for name in ["basics.toml", "extremes.toml"] {
        by_hand.add_path(&path.with_file_name(name), "");
    }
    for old in by_hand.finish().map_err(|mut faults| faults.remove(0))? {
        cases.retain(|new| (&new.board, &new.expected) != (&old.board, &old.expected));
    }

    println!("{}: {} cases", path.display(), cases.len());
    fs::write(
        path,
        format!(
            "# {topic}\n# Generated by `cargo run --release --example suite -- cases`; \
             add your own cases to another file.\nversion = 1\n"
        ),
    )?;
    store(path, &cases).map_err(|mut faults| faults.remove(0))?;
    Ok(())
}
