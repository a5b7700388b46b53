//! Gathers boards from files and folders: notes, and `.in` files with their `.out` or `.ans`.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use crate::{Fault, Found, Input, Problem, files_in, input::has_extension, read_board, read_notes};

const ANSWER_EXTENSIONS: [&str; 4] = ["out", "ans", "OUT", "ANS"];

/// One thing that an import came across.
#[derive(Debug)]
pub enum Imported {
    /// A board.
    Board(Found),
    /// Something that looks like a board but is not one, or a file that cannot be read.
    Faulty(Fault),
    /// A file in a folder that holds no board.
    Nothing(PathBuf),
}

impl Imported {
    /// What a text holds. A text with no board is a fault.
    pub fn from_input(input: &Input) -> Vec<Self> {
        let mut all = read_notes(input);
        if all.is_empty() {
            all.extend(read_board(input).err().map(Err));
        }
        all.into_iter().map(Self::from).collect()
    }
}

impl From<Result<Found, Fault>> for Imported {
    fn from(result: Result<Found, Fault>) -> Self {
        result.map_or_else(Self::Faulty, Self::Board)
    }
}

/// Everything in these files and folders, in order. The error is for a named path that cannot be read.
pub fn import(paths: &[PathBuf]) -> Result<Vec<Imported>, Fault> {
    let mut files = Vec::new();
    for path in paths {
        match path.is_dir() {
            true => files.extend(files_in(path)?.into_iter().map(|file| (file, false))),
            false => files.push((path.clone(), true)),
        }
    }
    let answer_files: HashSet<PathBuf> =
        files.iter().flat_map(|(file, _)| answer_files_of(file)).collect();

    let mut all = Vec::new();
    for (file, named) in files.into_iter().filter(|(file, _)| !answer_files.contains(file)) {
        if has_extension(&file, "toml") {
            let fault = Fault::new(&file, Problem::CaseFileAlready);
            all.push(if named { Imported::Faulty(fault) } else { Imported::Nothing(file) });
            continue;
        }
        match Input::open(&file) {
            Err(fault) if named => return Err(fault),
            Err(fault) => all.push(Imported::Faulty(fault)),
            Ok(input) if has_extension(&file, "in") => all.extend(pair(&input)),
            Ok(input) if named => all.extend(Imported::from_input(&input)),
            Ok(binary) if binary.text.contains('\0') => all.push(Imported::Nothing(file)),
            Ok(input) => match read_notes(&input) {
                found if found.is_empty() => all.push(Imported::Nothing(file)),
                found => all.extend(found.into_iter().map(Imported::from)),
            },
        }
    }
    Ok(all)
}

fn answer_files_of(file: &Path) -> impl Iterator<Item = PathBuf> {
    let candidates = ANSWER_EXTENSIONS.iter().filter(|_| has_extension(file, "in"));
    candidates.map(|extension| file.with_extension(extension)).filter(|path| path.is_file())
}

/// The boards of an `.in` file, named after it, with the answers from the files beside it.
fn pair(input: &Input) -> Vec<Imported> {
    let mut all = Imported::from_input(input);
    let answers = answer_files_of(&input.name).map(|file| answers_in(&file, all.len()));
    let answers: Vec<Vec<u64>> = match answers.collect() {
        Ok(answers) => answers,
        Err(fault) if all.iter().all(|item| matches!(item, Imported::Board(_))) => {
            return vec![Imported::Faulty(fault)];
        }
        // The board's own fault explains more.
        Err(_) => Vec::new(),
    };
    for (index, item) in all.iter_mut().enumerate() {
        if let Imported::Board(found) = item {
            found.name = input.name.file_stem().map(|stem| stem.to_string_lossy().into());
            if !answers.is_empty() {
                found.stated = answers.iter().map(|file| file[index]).collect();
            }
        }
    }
    all
}

fn answers_in(file: &Path, boards: usize) -> Result<Vec<u64>, Fault> {
    let input = Input::open(file)?;
    let numbers: Option<Vec<u64>> =
        input.text.split_whitespace().take(boards + 1).map(|word| word.parse().ok()).collect();
    let numbers = numbers.filter(|numbers| numbers.len() == boards);
    numbers.ok_or_else(|| Fault::new(file, Problem::AnswerFile))
}
