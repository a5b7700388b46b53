//! Decides which files and folders in one folder are somebody's.

use std::path::{Path, PathBuf};

use judge2048_host::Error;
use judge2048_text::decode_path;

use crate::{
    files::{
        IsSource, is_by_product, is_program, is_unsupported, looks_like_code, may_hold_a_program,
    },
    names::personal_words,
    tree::{Folder, Tree},
};

/// With no program in them, these folders are no student's.
const FOR_OTHER_THINGS: &str =
    "bin build cases data Debug docs images lib out Release samples test tests x64";

/// What a folder holds, sorted out.
pub(crate) struct Class {
    pub(crate) programs: Vec<PathBuf>,
    /// Folders and files that seem to be somebody's, each with why there is nothing to judge.
    pub(crate) empty_handed: Vec<(PathBuf, Error)>,
    /// What is nobody's submission.
    pub(crate) others: Vec<PathBuf>,
}

impl Class {
    /// A folder that `is_alone` on the command line is a whole class. One of many, as after
    /// `judge class/*`, may be one person's.
    pub(crate) fn read(
        root: &Path,
        is_alone: bool,
        is_source: IsSource<'_>,
    ) -> Result<Self, Error> {
        let tree = Tree::read(root)?;
        let (programs, mut others): (Vec<_>, Vec<_>) =
            tree.files.into_iter().partition(|file| is_program(file, is_source));
        let rules = Rules { root, is_alone, programs: &programs, is_source };

        let mut empty_handed_folders: Vec<Folder> = Vec::new();
        for folder in tree.folders {
            let is_in = |outer: &Folder| folder.path.parent() == Some(&outer.path);
            let is_bare = !others.iter().any(|file| file.starts_with(&folder.path));
            if is_bare && empty_handed_folders.iter().any(is_in) {
                // In a group where nobody has a program, this may be a person.
                others.push(folder.path);
            } else if rules.is_empty_handed_folder(&folder.path) {
                empty_handed_folders.push(folder);
            } else if folder.error.is_some() {
                others.push(folder.path);
            }
        }

        let mut empty_handed = Vec::new();
        for Folder { path, error } in empty_handed_folders {
            let mut names = Vec::new();
            for file in others.extract_if(.., |file| file.starts_with(&path)) {
                names.push(decode_path(file.strip_prefix(&path).unwrap_or(&file)));
            }
            empty_handed.push((path, error.unwrap_or(Error::NoProgram(names))));
        }
        for file in others.extract_if(.., |file| rules.is_empty_handed_file(file)) {
            let name = decode_path(file.file_name().unwrap_or_default().as_ref());
            empty_handed.push((file, Error::NoProgram(vec![name])));
        }
        Ok(Self { programs, empty_handed, others })
    }
}

/// The rules on what is somebody's, though it is no program.
struct Rules<'a> {
    root: &'a Path,
    is_alone: bool,
    programs: &'a [PathBuf],
    is_source: IsSource<'a>,
}

impl Rules<'_> {
    fn is_empty_handed_folder(&self, folder: &Path) -> bool {
        let is_for_other_things = FOR_OTHER_THINGS.split(' ').any(|name| folder.ends_with(name));
        !is_for_other_things && !self.has_program(folder) && !self.is_in_personal_folder(folder)
    }

    fn is_empty_handed_file(&self, file: &Path) -> bool {
        if self.is_in_personal_folder(file) {
            let is_beside_program = file.parent().is_some_and(|folder| self.has_program(folder));
            return !is_beside_program && looks_like_code(file, self.is_source);
        }
        let is_handed_in = is_unsupported(file)
            || looks_like_code(file, self.is_source)
            || (is_by_product(file) && self.names_somebody_new(file));
        is_handed_in && !self.is_backup(file)
    }

    /// As `lee.png` does beside `kim.py`, but not `kim.png` or `input1.txt`.
    fn names_somebody_new(&self, file: &Path) -> bool {
        let words = personal_words(file);
        let mut beside = self.programs.iter().filter(|program| program.parent() == file.parent());
        let is_new = |program: &PathBuf| personal_words(program).is_disjoint(&words);
        !words.is_empty() && beside.clone().next().is_some() && beside.all(is_new)
    }

    /// A class may be sorted into groups, but what lies inside one person's folder is no new person.
    fn is_in_personal_folder(&self, path: &Path) -> bool {
        for (child, folder) in path.ancestors().zip(path.ancestors().skip(1)) {
            if folder == self.root {
                return !self.is_alone && self.owns(folder, child);
            }
            if self.owns(folder, child) {
                return true;
            }
        }
        false
    }

    /// Whether a folder is one person's, and its `child` is that person's too. In doubt it is not,
    /// since a needless row does less harm than a missing student.
    fn owns(&self, folder: &Path, child: &Path) -> bool {
        let mut inside = self.programs.iter().filter_map(|file| file.strip_prefix(folder).ok());
        let Some(program) = inside.next() else { return true };
        if inside.next().is_some() {
            return false;
        } else if program.iter().count() > 1 {
            return program.starts_with("src");
        }
        // `kim/main.py` is named by its folder, so a report beside it is kim's under any name.
        let of_folder = personal_words(folder);
        let of_program = personal_words(program);
        (of_program.is_subset(&of_folder) && !may_hold_a_program(child))
            || personal_words(child).is_subset(&(&of_folder | &of_program))
    }

    fn has_program(&self, folder: &Path) -> bool {
        self.programs.iter().any(|program| program.starts_with(folder))
    }

    /// As `lee.py~` is of `lee.py`.
    fn is_backup(&self, file: &Path) -> bool {
        let name = file.as_os_str().as_encoded_bytes();
        self.programs.iter().any(|program| name.starts_with(program.as_os_str().as_encoded_bytes()))
    }
}
