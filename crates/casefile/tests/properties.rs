//! Seeded properties of reading and writing.

use std::{path::Path, slice};

use judge2048_casefile::{CaseSet, Expected, Input, NewCase, append, read_board, read_notes};
use judge2048_engine::{Board, Direction, Moves};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn boards() -> impl Strategy<Value = Board> {
    let cell = || (0..=30u32).prop_map(|power| (1u64 << power) & !1);
    let rows = prop_oneof![1..=4usize, 1..=32usize]
        .prop_flat_map(move |side| vec(vec(cell(), side), side));
    rows.prop_map(|rows| Board::from_rows(&rows).expect("the rows are valid"))
}

fn new_cases() -> impl Strategy<Value = NewCase> {
    let text = || vec(any::<char>(), 1..12).prop_map(String::from_iter);
    (boards(), text(), text(), 0..=64usize, vec(select(&Direction::ALL[..]), 0..3)).prop_map(
        |(board, name, note, moves, sequence)| {
            let expected = if sequence.is_empty() {
                Expected::Answer {
                    moves: Moves::new(moves).expect("within the limit"),
                    tile: 1 << 40,
                }
            } else {
                Expected::Play { after: board.after_all(&sequence), sequence }
            };
            NewCase {
                name: Some(name),
                note_ko: Some(note.repeat(2)),
                note: Some(note),
                board,
                expected,
            }
        },
    )
}

fn read_in_every_way(bytes: &[u8]) {
    let input = Input::from_bytes("in.toml", bytes);
    let _ = (read_board(&input), read_notes(&input));
    CaseSet::default().add_input(&input, "");
}

const PIECES: &[&str] = &[
    "\n",
    "\n",
    "\n",
    " ",
    " ",
    "0",
    "1",
    "2",
    "2",
    "3",
    "4",
    "16",
    "-",
    ".",
    ",",
    ";",
    "[",
    "]",
    "{",
    ")",
    "(",
    "#",
    "//",
    "/*",
    "*/",
    "=",
    "=>",
    "답",
    "x",
    "\"",
    "\u{2028}",
    "18446744073709551616",
];

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn a_stored_case_reads_back_the_same_in_any_file(
        case in new_cases(),
        old in select(vec![&b""[..], b"# crlf\r\n", b"# \xb4\xe4", b"\xff\xfe#\0\n\0", b"\xef\xbb\xbf"]),
    ) {
        let file = Path::new("t.toml");
        let appended = append(file, Some(old.into()), slice::from_ref(&case));
        let bytes = appended.expect("the file is valid").bytes;
        prop_assert!(bytes.starts_with(old));

        let mut set = CaseSet::default();
        set.add_input(&Input::from_bytes(file, &bytes), "");
        let read = set.finish().expect("the file is valid").remove(0);
        prop_assert_eq!((Some(read.name), read.note, read.note_ko), (case.name, case.note, case.note_ko));
        prop_assert_eq!((read.board, read.expected), (case.board, case.expected));
    }

    #[test]
    fn printed_boards_read_back_alone_and_together(boards in vec(boards(), 1..5)) {
        let input = |text: &str| Input::from_bytes("in", text.as_bytes());
        prop_assert_eq!(&read_board(&input(&boards[0].to_string()))?, &boards[0]);

        let mut text = String::new();
        for board in &boards {
            text += &format!("{board}=> {}\n", board.largest_tile());
        }
        let notes = read_notes(&input(&text));
        prop_assert_eq!(notes.len(), boards.len());
        for (found, board) in notes.into_iter().zip(boards) {
            let found = found?;
            prop_assert_eq!((found.stated, found.board), (vec![board.largest_tile()], board));
        }
    }
}

proptest! {
    #![proptest_config(config(10_000))]

    #[test]
    fn no_input_panics(bytes in vec(any::<u8>(), 0..40), pieces in vec(select(PIECES), 0..30)) {
        read_in_every_way(&bytes);
        read_in_every_way(pieces.concat().as_bytes());
        let case = format!("[[case]]\nname = 'a'\nanswer = 2\nboard = '''{}'''", pieces.concat());
        read_in_every_way(case.as_bytes());
    }
}
