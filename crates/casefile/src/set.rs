//! The cases of many files together.

use std::collections::HashMap;

use crate::{
    case::Case,
    error::{Error, ErrorKind, LineError},
    format::read::{CaseFile, Entry},
    input::Input,
};

const MOST_ERRORS_IN_A_FILE: usize = 1000;

/// Gathers the cases of many files, or else every error in them.
#[derive(Debug, Default)]
pub struct CaseSet {
    cases: Vec<Case>,
    errors: Vec<Error>,
    index_of_id: HashMap<String, usize>,
}

impl CaseSet {
    /// Adds the cases in a text. Their ids start with `id_prefix`.
    pub fn add_input(&mut self, input: &Input, id_prefix: &str) {
        let file = CaseFile::new(input, id_prefix);
        let errors_before = self.errors.len();
        for entry in file.entries() {
            let Err(error) = entry.and_then(|entry| self.add_entry(entry)) else {
                continue;
            };
            if self.errors.len() - errors_before == MOST_ERRORS_IN_A_FILE {
                let kind = ErrorKind::ManyErrors(MOST_ERRORS_IN_A_FILE);
                self.add_error(Error::new(&input.name, kind));
                return;
            }
            // The rest may be right for what the file really is.
            let is_other_format =
                matches!(error.kind, ErrorKind::Version(_) | ErrorKind::BareBoard);
            self.add_error(file.locate(error));
            if is_other_format {
                return;
            }
        }
    }

    /// Adds an error that was met on the way to a text, such as a file that does not open.
    pub fn add_error(&mut self, error: Error) {
        self.errors.push(error);
    }

    /// The cases in the order that they were added, or every error if there is one.
    pub fn finish(self) -> Result<Vec<Case>, Vec<Error>> {
        if self.errors.is_empty() { Ok(self.cases) } else { Err(self.errors) }
    }

    fn add_entry(&mut self, Entry { case, name_line }: Entry) -> Result<(), LineError> {
        if let Some(&index) = self.index_of_id.get(&case.id) {
            let first = &self.cases[index];
            let file = first.file.display().to_string();
            let kind = ErrorKind::RepeatedId { id: case.id, file, line: first.line };
            return Err(LineError::new(name_line, kind));
        }
        self.index_of_id.insert(case.id.clone(), self.cases.len());
        self.cases.push(case);
        Ok(())
    }
}
