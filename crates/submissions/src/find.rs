//! From the paths on a command line to a list of named submissions.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use judge2048_host::Error;
use judge2048_text::decode_path;

use crate::{
    class::Class,
    files::{IsSource, contents},
};

#[derive(Debug)]
pub struct Submissions {
    /// The empty-handed, and then the programs and their copies, in the order of the paths.
    pub all: Vec<Submission>,
    /// The paths of the files that are nobody's submission: one list for each folder that has any.
    pub left_out: Vec<Vec<String>>,
}

#[derive(Clone, Debug)]
pub struct Submission {
    pub path: PathBuf,
    /// The path as text. Results are found by name, so no two paths share one.
    pub name: String,
    pub content: Content,
}

impl Submission {
    /// Whether there is something to judge.
    pub fn is_program(&self) -> bool {
        !matches!(self.content, Content::EmptyHanded(_))
    }
}

#[derive(Clone, Debug)]
pub enum Content {
    /// A source or an executable. A file that was named by itself always counts as one.
    Program,
    /// A source that is identical to the earlier one with this name.
    CopyOf(String),
    /// Nothing to judge, for this reason.
    EmptyHanded(Error),
}

/// The only path that was given is this folder, and nothing in it is anybody's.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub struct NoProgramIn(pub PathBuf);

/// Each file, and what each folder holds.
pub fn find(paths: &[PathBuf], is_source: IsSource<'_>) -> Result<Submissions, NoProgramIn> {
    let is_alone = paths.len() == 1;
    let mut programs = Vec::new();
    let mut empty_handed = Vec::new();
    let mut left_out = Vec::new();
    for path in paths {
        if !path.is_dir() {
            programs.push(path.clone());
            continue;
        }
        let class = match Class::read(path, is_alone, is_source) {
            Ok(class) => class,
            Err(error) => {
                empty_handed.push((path.clone(), error));
                continue;
            }
        };
        let others: Vec<String> = class.others.iter().map(|file| decode_path(file)).collect();
        if class.programs.is_empty() && class.empty_handed.is_empty() {
            if is_alone {
                return Err(NoProgramIn(path.clone()));
            }
            empty_handed.push((path.clone(), Error::NoProgram(others)));
        } else if !others.is_empty() {
            left_out.push(others);
        }
        programs.extend(class.programs);
        empty_handed.extend(class.empty_handed);
    }
    Ok(Submissions { all: list(programs, empty_handed, is_source), left_out })
}

/// Names each submission, and finds the copies.
fn list(
    programs: Vec<PathBuf>,
    empty_handed: Vec<(PathBuf, Error)>,
    is_source: IsSource<'_>,
) -> Vec<Submission> {
    let mut all = Vec::new();
    let mut names = Names::default();
    for (path, error) in empty_handed {
        let name = names.of(&path);
        all.push(Submission { path, name, content: Content::EmptyHanded(error) });
    }
    let mut first_with = HashMap::new();
    for path in programs {
        let name = names.of(&path);
        let mut content = Content::Program;
        if is_source(&path)
            && let Some(bytes) = contents(&path)
        {
            // The same text may be two programs, in two languages.
            let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
            let first = first_with.entry((extension, bytes)).or_insert_with(|| name.clone());
            if *first != name {
                content = Content::CopyOf(first.clone());
            }
        }
        all.push(Submission { path, name, content });
    }
    all
}

/// Paths in two encodings can read the same, so the second gets ` (2)`, and so on.
#[derive(Default)]
struct Names {
    given: HashMap<PathBuf, String>,
    uses: HashMap<String, usize>,
}

impl Names {
    fn of(&mut self, path: &Path) -> String {
        if let Some(name) = self.given.get(path) {
            return name.clone();
        }
        let mut name = decode_path(path);
        let uses = self.uses.entry(name.clone()).or_default();
        *uses += 1;
        if *uses > 1 {
            name += &format!(" ({uses})");
        }
        self.given.insert(path.into(), name.clone());
        name
    }
}
