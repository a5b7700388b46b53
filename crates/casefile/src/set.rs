use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
};

use crate::{Case, Fault, Input, Problem, files_in, format, input::has_extension};

const MOST_FAULTS_IN_A_FILE: usize = 1000;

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
        let (file, faults_before) = (format::CaseFile::new(input, id_prefix), self.faults.len());
        for case in file.cases() {
            let Err(fault) = case.and_then(|(case, name_line)| {
                self.add_case(case).map_err(|problem| file.fault(name_line, problem))
            }) else {
                continue;
            };
            if self.faults.len() - faults_before == MOST_FAULTS_IN_A_FILE {
                let problem = Problem::ManyFaults(MOST_FAULTS_IN_A_FILE);
                return self.faults.push(Fault::new(&input.name, problem));
            }
            // In a later format, the rest may be right.
            let ends_reading = matches!(*fault.problem, Problem::Version(_) | Problem::BareBoard);
            self.faults.push(fault);
            if ends_reading {
                return;
            }
        }
    }

    fn add_case(&mut self, case: Case) -> Result<(), Problem> {
        if let Some(&index) = self.index_of_id.get(&case.id) {
            let Case { file, line, .. } = &self.cases[index];
            return Err(Problem::RepeatedId {
                id: case.id,
                file: file.display().to_string(),
                line: *line,
            });
        }
        self.index_of_id.insert(case.id.clone(), self.cases.len());
        self.cases.push(case);
        Ok(())
    }

    /// The cases in the order that they were added, or every fault if there is one.
    pub fn finish(self) -> Result<Vec<Case>, Vec<Fault>> {
        if self.faults.is_empty() { Ok(self.cases) } else { Err(self.faults) }
    }
}
