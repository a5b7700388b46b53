//! What a folder of submissions holds. Nobody who handed something in may disappear.

use std::{
    collections::{BTreeSet, HashMap},
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use judge2048_casefile::files_where;
use judge2048_report::say;
use judge2048_runner::{Builder, Trouble};

use crate::{feedback, terminal};

const MOST_NAMES_LISTED: usize = 5;
const MOST_BYTES_COMPARED: u64 = 1 << 20;
/// Tools make these, and fill them with programs that nobody handed in.
const MADE_BY_TOOLS: [&str; 7] =
    ["node_modules", "target", "__pycache__", "__MACOSX", "venv", "site-packages", "CMakeFiles"];
/// With no program in them, these are no student's.
const FOR_OTHER_THINGS: [&str; 7] = ["cases", "data", "docs", "images", "samples", "test", "tests"];
/// The endings of what people hand in that cannot be judged as it is.
const WRAPPINGS: &str = "7z cs doc docx egg gz hwp hwpx ipynb pdf php rar rb rtf swift tar ts zip";

#[derive(Default)]
pub(crate) struct Submissions {
    pub(crate) programs: Vec<PathBuf>,
    /// Folders and files that seem to be somebody's, with no program to judge.
    pub(crate) empty_handed: Vec<(PathBuf, Trouble)>,
}

impl Submissions {
    /// Each file, and what each folder holds.
    pub(crate) fn at(paths: &[PathBuf], builder: &Builder) -> Result<Self> {
        let mut found = Self::default();
        for path in paths {
            match path.is_dir() {
                true => found.add_folder(path, builder)?,
                false => found.programs.push(path.clone()),
            }
        }
        Ok(found)
    }

    fn add_folder(&mut self, class: &Path, builder: &Builder) -> Result<()> {
        let (programs, mut others): (Vec<_>, Vec<_>) =
            files_where(class, &is_wanted)?.into_iter().partition(|file| builder.recognises(file));
        let has_program = |folder: &Path| programs.iter().any(|file| file.starts_with(folder));
        let before = self.empty_handed.len();

        let children = fs::read_dir(class)?.flatten().map(|entry| entry.path());
        for student in children.filter(|it| it.is_dir() && is_wanted(it)).collect::<BTreeSet<_>>() {
            if feedback::is_in(&student) && !has_program(&student) {
                others.retain(|file| !file.starts_with(&student));
            } else if !has_program(&student)
                && !FOR_OTHER_THINGS.iter().any(|it| student.ends_with(it))
            {
                let files: Vec<_> = others.extract_if(.., |it| it.starts_with(&student)).collect();
                let names = listed(files.iter().filter_map(|it| it.strip_prefix(&student).ok()));
                self.empty_handed.push((student, Trouble::NoProgram(names)));
            }
        }
        let is_handed_in = |file: &mut PathBuf| match file.parent() {
            Some(folder) if folder == class => is_code(file, builder) || is_wrapped(file),
            folder => is_code(file, builder) && !folder.is_some_and(has_program),
        };
        for file in others.extract_if(.., is_handed_in) {
            let name = file.file_name().unwrap_or_default().display().to_string();
            self.empty_handed.push((file, Trouble::NoProgram(name)));
        }

        let has_any = !programs.is_empty() || self.empty_handed.len() > before;
        ensure!(has_any, say!("usage.no-program", folder = class.display()));
        if !others.is_empty() {
            let names = listed(others.iter().map(PathBuf::as_path));
            terminal::omit(say!("usage.not-programs", names));
        }
        self.programs.extend(programs);
        Ok(())
    }

    /// Takes out each source that is identical to an earlier one, and gives it with that one.
    pub(crate) fn take_copies(&mut self, builder: &Builder) -> Vec<(PathBuf, PathBuf)> {
        let (mut first_with, mut copies) = (HashMap::new(), Vec::new());
        self.programs.retain(|file| {
            let Some(bytes) = contents(file).filter(|_| builder.is_source(file)) else {
                return true;
            };
            let key = (file.extension().map(|it| it.to_ascii_lowercase()), bytes);
            let first = first_with.entry(key).or_insert_with(|| file.clone());
            if first != file {
                copies.push((file.clone(), first.clone()));
            }
            first == file
        });
        copies
    }
}

fn is_wanted(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_made = MADE_BY_TOOLS.contains(&&*name) || name.starts_with("cmake-build-");
    !(name.starts_with('.') || path.is_dir() && is_made)
}

/// `main.cpp.txt`, or a text file that reads like a program.
fn is_code(file: &Path, builder: &Builder) -> bool {
    let ending = file.extension().unwrap_or_default().to_ascii_lowercase();
    let reads_like_code = || {
        let text = String::from_utf8_lossy(&contents(file).unwrap_or_default()).into_owned();
        ["#include", "main(", "print(", "console.log("].iter().any(|sign| text.contains(sign))
    };
    (ending.is_empty() || ending == "txt")
        && (builder.is_source(&file.with_extension("")) || reads_like_code())
}

fn is_wrapped(file: &Path) -> bool {
    WRAPPINGS
        .split(' ')
        .any(|ending| file.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending)))
}

/// `None` for a file that is too large to be a solution, or is no plain file.
fn contents(file: &Path) -> Option<Vec<u8>> {
    let (mut bytes, file) = (Vec::new(), File::open(Some(file).filter(|it| it.is_file())?).ok()?);
    let size = file.take(MOST_BYTES_COMPARED).read_to_end(&mut bytes).ok()?;
    (size < MOST_BYTES_COMPARED as usize).then_some(bytes)
}

fn listed<'a>(files: impl Iterator<Item = &'a Path>) -> String {
    let mut names: Vec<String> = files.map(|file| file.display().to_string()).collect();
    if names.len() > MOST_NAMES_LISTED {
        let more = say!("list-more", count = names.len() - MOST_NAMES_LISTED);
        names.splice(MOST_NAMES_LISTED.., [more]);
    }
    names.join(", ")
}
