//! Reading a case file, and adding to its end.

use std::path::Path;

use judge2048_casefile::{
    Appended, Case, CaseSet, Error, ErrorKind, Expected, Input, NewCase, TomlSlip, append,
};
use judge2048_engine::{Board, BoardError, Direction, Moves};
use judge2048_text::Encoding;

const PAIR: &str = "[[case]]\nname = 'pair'\nboard = [[2, 2], [0, 0]]\nanswer = 4\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Case>, Vec<Error>> {
    let mut set = CaseSet::default();
    set.add_input(&Input::from_bytes("t.toml", bytes.as_ref()), "local/");
    set.finish()
}

/// The line and the kind of each error.
fn errors(text: &str) -> Vec<(Option<usize>, ErrorKind)> {
    let errors = read(text).expect_err(text).into_iter();
    errors.map(|error| (error.line.map(|(number, _)| number), *error.kind)).collect()
}

fn board(text: &str) -> Board {
    text.parse().expect("a valid board")
}

fn new_case(name: Option<&str>, board_text: &str, tile: u64) -> NewCase {
    let case = NewCase::new(board(board_text), Expected::Answer { moves: Moves::EASY, tile });
    NewCase { name: name.map(String::from), ..case }
}

fn append_to(old: impl Into<Vec<u8>>, cases: &[NewCase]) -> Result<Appended, Vec<Error>> {
    append(Path::new("t.toml"), Some(old.into()), cases)
}

#[test]
fn both_kinds_of_case_are_read_with_their_places() {
    let play = "[[case]]\nname = 'left'\nnote = 'why'\nboard = '2'\nplay = 'L'\nafter = '2'";
    let cases = read(format!("version = 1\n\n{PAIR}{play}")).unwrap();

    assert_eq!((cases[0].id.as_str(), cases[0].line), ("local/t/pair", 3));
    assert_eq!(cases[0].board, board("2\n2 2\n0 0"));
    assert_eq!(cases[0].answer(), Some((Moves::EASY, 4)));

    assert_eq!((cases[1].note.as_deref(), cases[1].line), (Some("why"), 7));
    let expected = Expected::Play { sequence: vec![Direction::Left], after: board("1\n2") };
    assert_eq!(cases[1].expected, expected);
}

#[test]
fn an_error_names_its_line() {
    let name = || String::from("pair");
    let half_a_play = ErrorKind::HalfAPlay { name: name(), has: "play", lacks: "after" };
    let bad_tile = ErrorKind::Board(BoardError::NotAPowerOfTwo(6));
    for (right, wrong, line, kind) in [
        ("answer", "anwser", 4, ErrorKind::UnknownKey("anwser".into())),
        ("name = 'pair'", "", 1, ErrorKind::MissingKey("name".into())),
        ("pair", "", 2, ErrorKind::EmptyName),
        ("answer = 4", "", 2, ErrorKind::ExpectsNothing(name())),
        ("answer = 4", "play = 'L'", 2, half_a_play),
        ("= 4", "= 4\nplay = 'L'", 2, ErrorKind::MixedKeys(name())),
        ("= 4", "= -4", 4, ErrorKind::NegativeAnswer),
        ("answer = 4", "play = 'L'\nafter = '4'", 5, ErrorKind::SidesDiffer { after: 1, board: 2 }),
        ("[0, 0]", "\n[0, 6]", 4, bad_tile.clone()),
        ("[[2, 2], [0, 0]]", "'''\n2 2\n0 6\n'''", 5, bad_tile.clone()),
        ("[[2, 2], [0, 0]]", r#""2 2\n0 6""#, 3, bad_tile),
    ] {
        assert_eq!(errors(&PAIR.replace(right, wrong)), [(Some(line), kind)]);
    }
}

#[test]
fn the_slip_behind_a_toml_error_is_named() {
    for (right, wrong, expected) in [
        ("[[case]]", "", TomlSlip::NoHeader),
        ("[[case]]", "[case]", TomlSlip::SingleBrackets),
        ("= 4", "= '4'", TomlSlip::QuotedNumber),
        ("'pair'", r#""C:\Users""#, TomlSlip::Backslash),
        ("answer = 4", "answer", TomlSlip::LoneKey),
        ("'pair'", "7", TomlSlip::WrongType),
        ("[[case]]", "[[case]", TomlSlip::Other),
    ] {
        let (_, kind) = errors(&PAIR.replace(right, wrong)).remove(0);
        assert!(matches!(kind, ErrorKind::Toml { slip, .. } if slip == expected), "{kind:?}");
    }
}

#[test]
fn every_bad_case_is_reported_up_to_a_limit() {
    let repeated =
        ErrorKind::RepeatedId { id: "local/t/pair".into(), file: "t.toml".into(), line: 5 };
    assert_eq!(
        errors(&[&PAIR.replace("= 4", "= -4"), PAIR, PAIR].concat()),
        [(Some(4), ErrorKind::NegativeAnswer), (Some(10), repeated)]
    );
    assert_eq!(errors(&"[[case]]\n".repeat(5000))[1000..], [(None, ErrorKind::ManyErrors(1000))]);
}

#[test]
fn a_file_in_another_format_gets_one_error() {
    assert_eq!(
        errors("version = 2\n[[case]]\nnew = 1"),
        [(Some(1), ErrorKind::Version("2".into()))]
    );
    assert_eq!(errors("2\n2 2\n0 0"), [(None, ErrorKind::BareBoard)]);
}

#[test]
fn a_new_file_has_its_version_and_boards_in_columns() {
    let appended =
        append(Path::new("t.toml"), None, &[new_case(None, "2\n16 2\n0 2", 16)]).unwrap();
    assert_eq!(
        String::from_utf8(appended.bytes).unwrap(),
        "version = 1\n\n[[case]]\nname = \"2x2-16\"\nboard = \"\"\"\n16 2\n 0 2\n\"\"\"\nanswer = 16\n"
    );
}

#[test]
fn a_case_is_stored_once_and_under_a_free_name() {
    let cases = [
        new_case(Some("again"), "2\n2 2\n0 0", 4),
        new_case(Some("Pair"), "1\n2", 2),
        new_case(Some("pair"), "1\n4", 4),
        new_case(None, "1\n4", 4),
    ];
    let Appended { bytes, stored } = append_to(PAIR, &cases).unwrap();
    let stored: Vec<_> = stored.iter().map(|case| (case.name.as_str(), case.is_new)).collect();
    assert_eq!(stored, [("pair", false), ("Pair-2", true), ("pair-3", true), ("pair-3", false)]);
    assert_eq!(read(bytes).unwrap().len(), 3);
}

#[test]
fn an_addition_keeps_the_encoding_and_the_line_ends() {
    for (encoding, start) in [
        (Encoding::Utf8, "# 답"),
        (Encoding::Utf16Le, "# 답"),
        (Encoding::Utf16Be, "\u{feff}"),
        (Encoding::Utf32Be, "\u{feff}"),
        (Encoding::Cp949, "# 답"),
        (Encoding::Windows1252, "# naïve"),
    ] {
        let old = encoding.encode(&format!("{start}\r\nversion = 1"));
        let bytes = append_to(old.clone(), &[new_case(Some("답é"), "1\n2", 2)]).unwrap().bytes;
        assert!(bytes.starts_with(&old));
        assert!(bytes.ends_with(&encoding.encode("\r\nanswer = 2\r\n")));
        assert_eq!(read(bytes).unwrap()[0].name, "답é");
    }
}

#[test]
fn nothing_is_added_to_a_file_that_is_bad_or_would_become_so() {
    for (old, kind) in [
        ("case = [{ name = 'a', board = '4', answer = 4 }]", ErrorKind::TargetClosed),
        ("version = 2", ErrorKind::Version("2".into())),
    ] {
        let errors = append_to(old, &[new_case(None, "1\n2", 2)]).unwrap_err();
        assert_eq!(*errors[0].kind, kind);
    }
}
