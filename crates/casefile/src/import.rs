//! Gathers boards from files and folders: notes, an editor's tests, and inputs with their outputs.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use serde::Deserialize;

use crate::{
    Fault, Found, Input, Problem,
    format::is_bare_board,
    input::files_where,
    input::{has_extension, is_hidden},
    pairs, read_board, read_notes,
};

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
        let mut all = boards_in(input);
        if all.is_empty() {
            all.extend(read_board(input).err().map(Self::Faulty));
        }
        all
    }
}

impl From<Result<Found, Fault>> for Imported {
    fn from(result: Result<Found, Fault>) -> Self {
        result.map_or_else(Self::Faulty, Self::Board)
    }
}

/// Everything in these files and folders, in order. The error is for a named path that cannot be read.
pub fn import(paths: &[PathBuf]) -> Result<Vec<Imported>, Fault> {
    // The editor extension cph hides its tests.
    let is_wanted = |path: &Path| {
        !is_hidden(path)
            || path.file_name().is_some_and(|name| name == ".cph")
            || has_extension(path, "prob")
    };
    let mut files = Vec::new();
    for path in paths {
        match path.is_dir() {
            true => files.extend(files_where(path, &is_wanted)?.into_iter().map(|it| (it, false))),
            false => files.push((path.clone(), true)),
        }
    }
    let given: HashSet<&PathBuf> = files.iter().map(|(file, _)| file).collect();
    let outputs_of = |file: &Path| {
        // Beside a lone `input.txt`, `output.txt` may well be what a wrong program wrote.
        let is_meant =
            |it: &PathBuf| given.contains(it) || has_extension(file, "in") && it.is_file();
        pairs::output_names(file).into_iter().filter(is_meant).collect::<Vec<_>>()
    };
    let outputs: HashSet<PathBuf> = files.iter().flat_map(|(file, _)| outputs_of(file)).collect();

    let mut all = Vec::new();
    for (file, named) in files.iter().filter(|(file, _)| !outputs.contains(file)).cloned() {
        if has_extension(&file, "toml") && !Input::open(&file).is_ok_and(|it| is_bare_board(&it)) {
            let fault = Fault::new(&file, Problem::CaseFileAlready);
            all.push(if named { Imported::Faulty(fault) } else { Imported::Nothing(file) });
            continue;
        }
        let outputs = outputs_of(&file);
        match Input::open(&file) {
            Err(fault) if named => return Err(fault),
            Err(fault) => all.push(Imported::Faulty(fault)),
            Ok(input) if has_extension(&file, "in") || !outputs.is_empty() => {
                let outputs = outputs.iter().map(|file| Input::open(file));
                all.extend(with_answers(&input, &pairs::name(&file), outputs));
            }
            Ok(input) if named => all.extend(Imported::from_input(&input)),
            Ok(binary) if binary.text.contains('\0') => all.push(Imported::Nothing(file)),
            Ok(input) => match boards_in(&input) {
                found if found.is_empty() => all.push(Imported::Nothing(file)),
                found => all.extend(found),
            },
        }
    }
    Ok(all)
}

/// A problem as cph and Competitive Companion save it.
#[derive(Deserialize)]
struct SavedProblem {
    tests: Vec<SavedTest>,
}

#[derive(Deserialize)]
struct SavedTest {
    input: String,
    #[serde(default)]
    output: String,
}

fn boards_in(input: &Input) -> Vec<Imported> {
    let Ok(SavedProblem { tests }) = serde_json::from_str(&input.text) else {
        return read_notes(input).into_iter().map(Imported::from).collect();
    };
    let mut all = Vec::new();
    for (number, test) in (1..).zip(tests) {
        let name = format!("{}#{number}", input.name.display());
        let [board, output] =
            [test.input, test.output].map(|it| Input::from_bytes(&name, it.as_bytes()));
        all.extend(with_answers(&board, &format!("test-{number}"), [Ok(output)]));
    }
    all
}

/// The boards of an input, each with its number from each output. A blank output states nothing.
fn with_answers(
    input: &Input,
    name: &str,
    outputs: impl IntoIterator<Item = Result<Input, Fault>>,
) -> Vec<Imported> {
    let mut all = Imported::from_input(input);
    let answers = outputs.into_iter().map(|output| answers_in(&output?, all.len()));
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
            found.name = Some(name.into());
            let mut stated: Vec<u64> =
                answers.iter().filter_map(|it| it.get(index).copied()).collect();
            // Where letter case does not count, one file has several names.
            stated.dedup();
            if !stated.is_empty() {
                found.stated = stated;
            }
        }
    }
    all
}

fn answers_in(output: &Input, boards: usize) -> Result<Vec<u64>, Fault> {
    let numbers: Option<Vec<u64>> =
        output.text.split_whitespace().take(boards + 1).map(|word| word.parse().ok()).collect();
    let numbers = numbers.filter(|numbers| numbers.is_empty() || numbers.len() == boards);
    numbers.ok_or_else(|| Fault::new(&output.name, Problem::AnswerFile))
}
