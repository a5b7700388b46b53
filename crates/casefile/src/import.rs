//! Finds the boards in notes, in an editor's tests, and in an input with its outputs.

use std::path::PathBuf;

use serde::Deserialize;

use crate::{
    error::{Error, ErrorKind},
    input::Input,
    typed::{
        notes::{Found, read_notes},
        single::read_board,
    },
};

#[derive(Debug)]
pub enum Imported {
    Board(Found),
    /// Something that looks like a board but is not one, or a file that cannot be read.
    Error(Error),
    /// A file in a folder that holds no board.
    Nothing(PathBuf),
}

/// A problem as the editor extensions cph and Competitive Companion save it.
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

impl Imported {
    /// What a text holds, which may be nothing.
    pub fn search(input: &Input) -> Vec<Self> {
        let mut all = Vec::new();
        if let Ok(SavedProblem { tests }) = serde_json::from_str(&input.text) {
            for (number, test) in (1..).zip(tests) {
                let file = format!("{}#{number}", input.name.display());
                let board = Input::from_bytes(&file, test.input.as_bytes());
                let output = Input::from_bytes(&file, test.output.as_bytes());
                all.extend(Self::with_outputs(&board, &format!("test-{number}"), [Ok(output)]));
            }
        } else {
            for result in read_notes(input) {
                all.push(result.map_or_else(Self::Error, Self::Board));
            }
        }
        all
    }

    /// What a text holds. A text with no board is an error.
    pub fn from_input(input: &Input) -> Vec<Self> {
        let mut all = Self::search(input);
        if all.is_empty()
            && let Err(error) = read_board(input)
        {
            all.push(Self::Error(error));
        }
        all
    }

    /// The same, and each board gets this name and its answer from each output.
    pub fn with_outputs(
        input: &Input,
        name: &str,
        outputs: impl IntoIterator<Item = Result<Input, Error>>,
    ) -> Vec<Self> {
        let mut all = Self::from_input(input);
        let has_only_boards = all.iter().all(|item| matches!(item, Self::Board(_)));
        let answers = outputs.into_iter().map(|output| answers_in(&output?, all.len()));
        let answers: Vec<Vec<u64>> = match answers.collect() {
            Ok(answers) => answers,
            Err(error) if has_only_boards => return vec![Self::Error(error)],
            // The board's own error explains more.
            Err(_) => Vec::new(),
        };
        for (index, item) in all.iter_mut().enumerate() {
            let Self::Board(found) = item else { continue };
            found.name = Some(name.into());
            let mut stated: Vec<u64> =
                answers.iter().filter_map(|output| output.get(index)).copied().collect();
            // Where letter case does not count, one output is found under several names.
            stated.dedup();
            if !stated.is_empty() {
                found.stated = stated;
            }
        }
        all
    }
}

/// One answer for each board, or none if the output is blank.
fn answers_in(output: &Input, boards: usize) -> Result<Vec<u64>, Error> {
    let words = output.text.split_whitespace().take(boards + 1);
    match words.map(str::parse).collect::<Result<Vec<u64>, _>>() {
        Ok(answers) if answers.is_empty() || answers.len() == boards => Ok(answers),
        _ => Err(Error::new(&output.name, ErrorKind::AnswerFile)),
    }
}
