//! What a folder of submissions holds. Nobody who handed something in may disappear.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use judge2048_report::say;
use judge2048_runner::{Action, Builder, Trouble};

use crate::{feedback, terminal};

const MOST_NAMES_LISTED: usize = 5;
const MOST_BYTES_COMPARED: u64 = 1 << 20;
/// Tools make these, and fill them with programs that nobody handed in.
const MADE_BY_TOOLS: &str =
    "node_modules target __pycache__ __MACOSX venv site-packages CMakeFiles";
/// With no program in them, these are no student's.
const FOR_OTHER_THINGS: &str =
    "bin build cases data Debug docs images lib out Release samples test tests x64";
/// The endings of what people hand in that cannot be judged as it is.
const WRAPPINGS: &str =
    "7z alz cs doc docx egg gz hwp hwpx ipynb pdf php rar rb rtf swift tar tgz ts zip";
/// The endings of files that may hold code, and yet are no submission.
const QUOTING_CODE: &str = "csv h hpp html json md toml xml";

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
                true => found.add_class(path, builder, paths.len() == 1)?,
                false => found.programs.push(path.clone()),
            }
        }
        Ok(found)
    }

    fn add_class(&mut self, class: &Path, builder: &Builder, is_alone: bool) -> Result<()> {
        let mut tree = Tree::default();
        if let Err(cause) = tree.add(class) {
            self.empty_handed.push((class.into(), Trouble::Io(Action::ReadFolder, cause)));
            return Ok(());
        }
        let (programs, mut others): (Vec<_>, Vec<_>) =
            tree.files.into_iter().partition(|file| builder.recognises(file));
        let has_program = |folder: &Path| programs.iter().any(|file| file.starts_with(folder));
        // A class may be sorted into groups. What lies inside one person's folder is no new person,
        // and after `judge class/*` each folder may be one person's.
        let is_below =
            |folder: &&Path| folder.starts_with(class) && !(is_alone && *folder == class);
        let stands_alone = |path: &Path| {
            let mut above = path.ancestors().skip(1).take_while(is_below);
            !above.any(|folder| is_one_persons(folder, &programs))
        };
        let before = self.empty_handed.len();

        for (folder, trouble) in tree.folders {
            if !stands_alone(&folder) || has_program(&folder) || is_named(&folder, FOR_OTHER_THINGS)
            {
                others.extend(trouble.map(|_| folder));
                continue;
            }
            let files: Vec<_> = others.extract_if(.., |it| it.starts_with(&folder)).collect();
            let names = listed(files.iter().filter_map(|it| it.strip_prefix(&folder).ok()));
            self.empty_handed.push((folder, trouble.unwrap_or(Trouble::NoProgram(names))));
        }
        let is_handed_in = |file: &mut PathBuf| match stands_alone(file) {
            true if is_backup(file, &programs) => false,
            true => is_code(file, builder) || ends_in(file, WRAPPINGS),
            false => is_code(file, builder) && !file.parent().is_some_and(has_program),
        };
        for file in others.extract_if(.., is_handed_in) {
            let name = listed(file.file_name().map(Path::new).into_iter());
            self.empty_handed.push((file, Trouble::NoProgram(name)));
        }

        let names = listed(others.iter().map(PathBuf::as_path));
        if programs.is_empty() && self.empty_handed.len() == before {
            ensure!(!is_alone, say!("usage.no-program", folder = class.display()));
            self.empty_handed.push((class.into(), Trouble::NoProgram(names)));
        } else if !others.is_empty() {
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

    /// A name for each path. Results are found by name, so no two paths share one.
    pub(crate) fn names(&self) -> HashMap<PathBuf, String> {
        let (mut names, mut uses) = (HashMap::new(), HashMap::<String, usize>::new());
        for path in self.programs.iter().chain(self.empty_handed.iter().map(|(path, _)| path)) {
            names.entry(path.clone()).or_insert_with(|| {
                let name = readable(path);
                match *uses.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1) {
                    1 => name,
                    count => format!("{name} ({count})"),
                }
            });
        }
        names
    }
}

/// All that lies below a folder, in order of name.
#[derive(Default)]
struct Tree {
    files: Vec<PathBuf>,
    /// Each with the reason, if it was not entered.
    folders: Vec<(PathBuf, Option<Trouble>)>,
}

impl Tree {
    fn add(&mut self, folder: &Path) -> io::Result<()> {
        let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
        let mut paths: Vec<PathBuf> = entries.collect::<io::Result<_>>()?;
        paths.sort();
        for path in paths.into_iter().filter(|path| is_wanted(path)) {
            // A link could lead in a circle, or out of the class. A broken one is reported as a file.
            if path.is_dir() && path.is_symlink() {
                self.folders.push((path, Some(Trouble::LinkedFolder)));
            } else if path.is_dir() {
                let trouble = self.add(&path).err().map(|it| Trouble::Io(Action::ReadFolder, it));
                self.folders.push((path, trouble));
            } else if path.is_file() || !path.exists() {
                self.files.push(path);
            }
        }
        Ok(())
    }
}

fn is_wanted(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_made = || {
        is_named(path, MADE_BY_TOOLS) || name.starts_with("cmake-build-") || feedback::fills(path)
    };
    !(name.starts_with('.') || path.is_dir() && is_made())
}

/// It holds no program, or only one, which lies in it or in its `src`.
fn is_one_persons(folder: &Path, programs: &[PathBuf]) -> bool {
    let mut inside = programs.iter().filter_map(|file| file.strip_prefix(folder).ok());
    match (inside.next(), inside.next()) {
        (Some(only), None) => only.iter().count() == 1 || only.starts_with("src"),
        (first, _) => first.is_none(),
    }
}

/// As `lee.py~` is of `lee.py`.
fn is_backup(file: &Path, programs: &[PathBuf]) -> bool {
    let name = file.as_os_str().as_encoded_bytes();
    programs.iter().any(|program| name.starts_with(program.as_os_str().as_encoded_bytes()))
}

/// `main.cpp.txt`, or any text that reads like a program.
fn is_code(file: &Path, builder: &Builder) -> bool {
    let reads_like_code = || {
        let text = String::from_utf8_lossy(&contents(file).unwrap_or_default()).into_owned();
        let signs = ["#include", "main(", "print(", "console.log("];
        !text.contains('\0') && signs.iter().any(|sign| text.contains(sign))
    };
    !ends_in(file, QUOTING_CODE)
        && (builder.is_source(&file.with_extension("")) || reads_like_code())
}

fn is_named(folder: &Path, names: &str) -> bool {
    names.split(' ').any(|name| folder.ends_with(name))
}

fn ends_in(file: &Path, endings: &str) -> bool {
    let ending = file.extension().unwrap_or_default();
    endings.split(' ').any(|it| ending.eq_ignore_ascii_case(it))
}

/// `None` for a file that is too large to be a solution, or is no plain file.
fn contents(file: &Path) -> Option<Vec<u8>> {
    let (mut bytes, file) = (Vec::new(), File::open(Some(file).filter(|it| it.is_file())?).ok()?);
    let size = file.take(MOST_BYTES_COMPARED).read_to_end(&mut bytes).ok()?;
    (size < MOST_BYTES_COMPARED as usize).then_some(bytes)
}

/// An archive from Korean Windows can unpack with names in CP949.
fn readable(path: &Path) -> String {
    let parts = path.as_os_str().as_encoded_bytes().split(|&byte| byte == b'/');
    parts.map(judge2048_casefile::decoded).collect::<Vec<_>>().join("/")
}

fn listed<'a>(files: impl Iterator<Item = &'a Path>) -> String {
    let mut names: Vec<String> = files.map(readable).collect();
    if names.len() > MOST_NAMES_LISTED {
        let more = say!("list-more", count = names.len() - MOST_NAMES_LISTED);
        names.splice(MOST_NAMES_LISTED.., [more]);
    }
    names.join(", ")
}
