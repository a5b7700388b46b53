use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
};

use crate::{Case, Fault, Input, Problem, files_in, format, input::has_extension};

/// Gathers the cases of many files, or else every fault in them.
#[derive(Debug, Default)]
pub struct CaseSet {
    cases: Vec<Case>,
    faults: Vec<Fault>,
    index_of_id: HashMap<String, usize>,
    files_read: HashSet<PathBuf>,
}

impl CaseSet {
    /// Adds a case file, or each `.toml` file in a folder. Their ids start with `id_prefix`.
    pub fn add_path(&mut self, path: &Path, id_prefix: &str) {
        if !path.is_dir() {
            return self.add_file(path, id_prefix);
        }
        match files_in(path) {
            Ok(files) => {
                for file in files {
                    if has_extension(&file, "toml") && !file.ends_with("Cargo.toml") {
                        self.add_file(&file, id_prefix);
                    }
                }
            }
            Err(fault) => self.faults.push(fault),
        }
    }

    fn add_file(&mut self, path: &Path, id_prefix: &str) {
        // A file may be named twice: by itself, and through its folder.
        if self.files_read.insert(path.canonicalize().unwrap_or_else(|_| path.into())) {
            match Input::open(path) {
                Ok(input) => self.add_input(&input, id_prefix),
                Err(fault) => self.faults.push(fault),
            }
        }
    }

    /// Adds the cases in a text. Their ids start with `id_prefix`.
    pub fn add_input(&mut self, input: &Input, id_prefix: &str) {
        let file = format::CaseFile::new(input);
        for case in file.cases(id_prefix) {
            match case {
                Ok((case, name_line)) => {
                    if let Some(&index) = self.index_of_id.get(&case.id) {
                        let first = &self.cases[index];
                        let (path, line) = (first.file.display().to_string(), first.line);
                        let problem = Problem::RepeatedId { id: case.id, file: path, line };
                        self.faults.push(file.fault(name_line, problem));
                    } else {
                        self.index_of_id.insert(case.id.clone(), self.cases.len());
                        self.cases.push(case);
                    }
                }
                Err(fault) => self.faults.push(fault),
            }
        }
    }

    /// The cases in the order that they were added, or every fault if there is one.
    pub fn finish(self) -> Result<Vec<Case>, Vec<Fault>> {
        if self.faults.is_empty() { Ok(self.cases) } else { Err(self.faults) }
    }
}
