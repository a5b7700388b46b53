//! Who counts as a student, on temporary folders.
#![cfg(unix)]

use std::{
    fs::{self, Permissions},
    os::unix::fs::{PermissionsExt, symlink},
    path::{Path, PathBuf},
};

use judge2048_submissions::{Content, FEEDBACK_MARK, NoProgramIn, Submissions, find};
use tempfile::TempDir;

const CODE: &str = "int main() {}";

struct Folder(TempDir);

impl Folder {
    /// Each file holds its own name, so none is a copy.
    fn with(files: &[&str]) -> Self {
        let folder = Self(tempfile::tempdir().expect("a temporary folder"));
        for file in files {
            folder.write(file, file);
        }
        folder
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: impl AsRef<Path>, text: &str) {
        let file = self.path(name);
        fs::create_dir_all(file.parent().expect("a folder")).expect("a new folder");
        fs::write(file, text).expect("a new file");
    }

    fn find(&self, names: &[&str]) -> Result<Submissions, NoProgramIn> {
        let paths: Vec<PathBuf> = names.iter().map(|name| self.path(name)).collect();
        find(&paths, &|file| file.extension().is_some_and(|end| end == "py" || end == "cpp"))
    }

    /// A line for each submission, and then for what was left out.
    fn summary(&self, names: &[&str]) -> Vec<String> {
        let found = self.find(names).expect("something was handed in");
        let mut lines = Vec::new();
        for submission in found.all {
            let name = submission.name;
            lines.push(match submission.content {
                Content::Program => name,
                Content::CopyOf(original) => format!("{name} = {original}"),
                Content::EmptyHanded(error) => format!("{name}: {error}").replace('"', ""),
            });
        }
        for files in found.left_out {
            lines.push(format!("left out: {}", files.join(" ")));
        }
        let root = format!("{}/", self.0.path().display());
        lines.iter().map(|line| line.replace(&root, "")).collect()
    }
}

#[test]
fn everybody_is_found_and_nothing_that_a_tool_made() {
    let folder = Folder::with(&[
        "c/chae.py",
        "c/han.zip",
        "c/kim/mine.py",
        "c/kim/node_modules/x/index.py",
        "c/lee/main.cpp.txt",
        "c/README.md",
        "c/tests/1.in",
        "c/target/build.py",
        "c/cmake-build-debug/probe.cpp",
        "c/.git/hook.py",
    ]);
    assert_eq!(
        folder.summary(&["c"]),
        [
            "c/lee: NoProgram([main.cpp.txt])",
            "c/han.zip: NoProgram([han.zip])",
            "c/chae.py",
            "c/kim/mine.py",
            "left out: c/README.md c/tests/1.in",
        ]
    );
}

#[test]
fn nobody_disappears_from_a_group_and_nobody_is_made_up() {
    let folder = Folder::with(&[
        "c/a/kim/a.py",
        "c/a/kim/report.pdf",
        "c/a/kim/notes/1.txt",
        "c/a/lee.alz",
        "c/a/oh.py",
        "c/a/ruby/a.rb",
        "c/b/seo/src/app/a.py",
        "c/b/seo/x/y",
    ]);
    for name in ["c/a/han.ccp", "c/a/oh.py.bak", "c/a/README.md", "c/b/2024.hong"] {
        folder.write(name, CODE);
    }
    fs::create_dir(folder.path("c/b/empty")).unwrap();
    symlink("../a/kim", folder.path("c/b/link")).unwrap();
    assert_eq!(
        folder.summary(&["c"]),
        [
            "c/a/ruby: NoProgram([a.rb])",
            "c/b/empty: NoProgram([])",
            "c/b/link: LinkedFolder",
            "c/a/han.ccp: NoProgram([han.ccp])",
            "c/a/lee.alz: NoProgram([lee.alz])",
            "c/b/2024.hong: NoProgram([2024.hong])",
            "c/a/kim/a.py",
            "c/a/oh.py",
            "c/b/seo/src/app/a.py",
            "left out: c/a/README.md c/a/kim/notes/1.txt c/a/kim/report.pdf c/a/oh.py.bak c/b/seo/x/y",
        ]
    );
    assert_eq!(
        folder.summary(&["c/b/empty", "c/b/link"]),
        [
            "c/b/empty: NoProgram([])",
            "c/b/link/a.py",
            "left out: c/b/link/notes/1.txt c/b/link/report.pdf",
        ]
    );
}

#[test]
fn a_group_with_one_program_is_not_that_persons_folder() {
    let folder = Folder::with(&[
        "c/group/kim.py",
        "c/group/kim 보고서.hwp",
        "c/group/lee.zip",
        "c/group/park/notes.txt",
        "c/ids/20240001.py",
        "c/ids/20240002.pdf",
        "c/oh/boj12100_oh.py",
        "c/oh/why it works.pdf",
    ]);
    assert_eq!(
        folder.summary(&["c"]),
        [
            "c/group/park: NoProgram([notes.txt])",
            "c/group/lee.zip: NoProgram([lee.zip])",
            "c/ids/20240002.pdf: NoProgram([20240002.pdf])",
            "c/group/kim.py",
            "c/ids/20240001.py",
            "c/oh/boj12100_oh.py",
            "left out: c/group/kim 보고서.hwp c/oh/why it works.pdf",
        ]
    );
    assert_eq!(folder.summary(&["c/group", "c/oh"])[..2], folder.summary(&["c"])[..2]);
}

#[test]
fn a_plain_name_or_a_namesake_hides_nobody() {
    let folder = Folder::with(&[
        "c/chae.py",
        "c/chae.exe",
        "c/han.png",
        "c/input1.txt",
        "c/nobody/choi.zip",
        "c/one/12100.py",
        "c/one/lee.zip",
        "c/one/park/notes.txt",
        "c/two/kim.py",
        "c/two/kim2.zip",
        "c/two/kim_hw1.zip",
    ]);
    fs::create_dir(folder.path("c/nobody/oh")).unwrap();
    assert_eq!(
        folder.summary(&["c"]),
        [
            "c/nobody: NoProgram([choi.zip, oh])",
            "c/one/park: NoProgram([notes.txt])",
            "c/han.png: NoProgram([han.png])",
            "c/one/lee.zip: NoProgram([lee.zip])",
            "c/two/kim2.zip: NoProgram([kim2.zip])",
            "c/chae.py",
            "c/one/12100.py",
            "c/two/kim.py",
            "left out: c/chae.exe c/input1.txt c/two/kim_hw1.zip",
        ]
    );
}

#[test]
fn a_lone_folder_with_nobody_in_it_is_an_error() {
    let folder = Folder::with(&["boards/1.txt"]);
    assert_eq!(folder.find(&["boards"]).unwrap_err().0, folder.path("boards"));
    assert_eq!(folder.summary(&["boards/1.txt"]), ["boards/1.txt"]);
}

#[test]
fn an_executable_needs_both_the_mark_and_the_start_of_one() {
    let folder = Folder::with(&[]);
    for (name, text, mode) in [
        ("c/both", "#!/bin/sh", 0o755),
        ("c/mark", "notes", 0o755),
        ("c/start", "#!/bin/sh", 0o644),
    ] {
        folder.write(name, text);
        fs::set_permissions(folder.path(name), Permissions::from_mode(mode)).unwrap();
    }
    assert_eq!(folder.summary(&["c"]), ["c/both", "left out: c/mark c/start"]);
}

#[test]
fn a_copy_has_the_same_bytes_and_the_same_language() {
    let folder = Folder::with(&[]);
    for name in ["c/a.py", "c/b.cpp", "c/c.py"] {
        folder.write(name, CODE);
    }
    assert_eq!(
        folder.summary(&["c", "c/a.py"]),
        ["c/a.py", "c/b.cpp", "c/c.py = c/a.py", "c/a.py"]
    );
}

#[test]
fn feedback_is_nobody_s_but_hides_nobody() {
    let folder = Folder::with(&["c/sent/pages/index.html", "c/ruby/a.rb", "c/web/index.html"]);
    folder.write(Path::new("c/sent/pages").join(FEEDBACK_MARK), "");
    folder.write(Path::new("c/ruby").join(FEEDBACK_MARK), "");
    assert_eq!(
        folder.summary(&["c"]),
        ["c/ruby: NoProgram([a.rb])", "c/web: NoProgram([index.html])"]
    );
}

#[test]
#[cfg(target_os = "linux")]
fn names_in_cp949_are_read_and_never_mixed_up() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    let folder = Folder::with(&["c/강서준/a.zip"]);
    folder.write(OsStr::from_bytes(b"c/\xb0\xad\xbc\xad\xc1\xd8/b.zip"), "");
    assert_eq!(
        folder.summary(&["c"]),
        ["c/강서준: NoProgram([b.zip])", "c/강서준 (2): NoProgram([a.zip])"]
    );
}
