//! Loading, storing, importing and exporting, in temporary folders.

use std::{fs, path::Path};

use judge2048_casefile::{Case, CaseSet, Error, ErrorKind, Expected, Imported, NewCase};
use judge2048_casefolder::{Existing, add_paths, export, files_in, import, preview, store};
use judge2048_engine::{Board, Moves};
use tempfile::TempDir;

const PAIR: &str = "[[case]]\nname = 'pair'\nboard = [[2, 2], [0, 0]]\nanswer = 4\n";

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().expect("a temporary folder");
    for (name, text) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().expect("a folder")).expect("a new folder");
        fs::write(file, text).expect("a new file");
    }
    folder
}

fn load(paths: &[&Path]) -> Result<Vec<Case>, Vec<Error>> {
    let mut set = CaseSet::default();
    add_paths(&mut set, paths, "");
    set.finish()
}

#[test]
fn a_folder_gives_each_case_file_once_and_in_order() {
    let folder = folder_with(&[
        ("c.toml", PAIR),
        ("b/deep.TOML", PAIR),
        ("a.toml", PAIR),
        (".hidden/d.toml", PAIR),
        ("Cargo.toml", "[package]"),
        ("notes.txt", ""),
    ]);
    let cases = load(&[&folder.path().join("c.toml"), folder.path()]).unwrap();
    assert_eq!(
        Vec::from_iter(cases.iter().map(|case| &case.id)),
        ["c/pair", "a/pair", "deep/pair"]
    );
}

#[test]
#[cfg(unix)]
fn a_link_to_a_folder_is_passed_over_and_a_broken_one_is_reported() {
    let folder = folder_with(&[]);
    let broken = folder.path().join("broken.toml");
    std::os::unix::fs::symlink(".", folder.path().join("circle")).unwrap();
    std::os::unix::fs::symlink("nowhere", &broken).unwrap();
    assert_eq!(load(&[folder.path()]), Err(vec![Error::new(&broken, ErrorKind::NoSuchFile)]));
}

#[test]
fn a_preview_tells_what_storing_does_and_writes_nothing() {
    let folder = folder_with(&[]);
    let file = folder.path().join("new/mine.toml");
    let board = Board::from_rows(&[[2]]).unwrap();
    let cases = [NewCase::new(board, Expected::Answer { moves: Moves::EASY, tile: 2 })];

    let previewed = preview(&file, &cases).unwrap();
    assert!(!file.exists());
    assert_eq!(store(&file, &cases).unwrap(), previewed);
    assert_eq!(load(&[&file]).unwrap()[0].id, "mine/1x1-2");

    let errors = store(&folder.path().join("Cargo.toml"), &cases).unwrap_err();
    assert_eq!(*errors[0].kind, ErrorKind::TargetName);
}

#[test]
fn an_import_pairs_inputs_with_their_outputs() {
    let folder = folder_with(&[
        (".cph/.a.prob", r#"{"tests": [{"input": "1\n2", "output": "2"}]}"#),
        ("a.in", "1\n4"),
        ("a.out", "4"),
        ("b/input.txt", "1\n8"),
        ("b/output.txt", "8"),
        ("c.in", "1\n2"),
        ("c.out", "two"),
        ("d.toml", PAIR),
    ]);
    let mut summary = Vec::new();
    for item in import(&[folder.path().into()]).unwrap() {
        summary.push(match item {
            Imported::Board(found) => format!("{} {:?}", found.name.unwrap(), found.stated),
            Imported::Error(error) => format!("{:?}", error.kind),
            Imported::Nothing(_) => "nothing".into(),
        });
    }
    assert_eq!(summary, ["test-1 [2]", "a [4]", "b [8]", "AnswerFile", "nothing"]);
}

#[test]
fn an_export_replaces_other_content_only_when_told_to() {
    let folder = folder_with(&[("t.toml", &PAIR.replace("pair", "../x")), ("out/t-__-x.out", "8")]);
    let cases = load(&[folder.path()]).unwrap();
    let out = folder.path().join("out");
    let answer = out.join("t-__-x.out");

    let refused = export(&out, &[&cases[0]], Existing::Refuse);
    assert_eq!(refused, Err(vec![Error::new(&answer, ErrorKind::Exists)]));
    assert_eq!(files_in(&out).unwrap().len(), 1);

    export(&out, &[&cases[0]], Existing::Replace).unwrap();
    assert_eq!(fs::read_to_string(answer).unwrap(), "4\n");
    assert_eq!(fs::read_to_string(out.join("t-__-x.in")).unwrap(), "2\n2 2\n0 0\n");
    assert_eq!(export(&out, &[&cases[0]], Existing::Refuse), Ok(()));
}
