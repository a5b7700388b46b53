//! Boards and notes as people type and save them.

use judge2048_casefile::{Error, ErrorKind, Input, read_board, read_notes};
use judge2048_engine::{Board, BoardError};

fn read(bytes: impl AsRef<[u8]>) -> Result<Board, Error> {
    read_board(&Input::from_bytes("in.txt", bytes.as_ref()))
}

const CLEAN: &str = "3\n4 0 16\n0 2 2\n8 8 1024\n";

const SPELLINGS: &[&str] = &[
    "4 0 16\n0 2 2\n8 8 1024",
    "3\r4 0 16\r0 2 2\r8 8 1024\r",
    "3\r\r\n4 0 16\r\r\n0 2 2\r\r\n8 8 1024\r\r\n\x1a",
    "3\u{2028}4 0 16\u{2028}0 2 2\u{85}8 8 1024",
    "\u{feff}\n 3 \n\n\t4\t0\t16\t\n\n  0   2   2\n\n8\u{a0}8\u{3000}1024\0\0",
    "\u{200e}3\n4 \u{200b}0 16\u{feff}\n0\u{3164}2 2\n8 8 10\u{ad}24",
    "３\n４ ０ １６\n0，2，2\n8 8 1024",
    "3 4 0 16 0 2 2 8 8 1024",
    "3\n4 0 16 0 2 2 8 8 1024",
    "4 0 16 0 2 2 8 8 1024",
    "3,,,\n4,0,16,\n0,2,2,\n8,8,1024,\n,,,\n",
    "sep=;\n;3;;\n;4;0;16\n;0;2;2\n;8;8;1024",
    "\"3\",\"\",\"\"\n\"4\",\"0\",\"16\"\n\"0\",\"2\",\"2\"\n\"8\",\"8\",\"1024\"",
    "3.0\n4.0 0.0 16.00\n0 2 2\n8 8 1024",
    "| a | b | c |\n|---|:-:|---|\n| 4 | 0 | 16 |\n| 0 | 2 | 2 |\n| 8 | 8 | 1024 |",
    "[[4,0,16],[0,2,2],[8,8,1024]]",
    "3\n[4, 0, 16]\n[0, 2, 2]\n[8, 8, 1024]",
    "int a[3][3] = {\n  {4, 0, 16}, // top\n  {0, 2, 2},\n  {8, 8, 1024},\n};",
    "int[][] b = new int[][]{{4,0,16},\n{0,2,2},{8,8,1024}};",
    "let b = vec![vec![4, 0, 16], vec![0, 2, 2], vec![8, 8, 1024]];",
    "array([[   4,    0,   16],\n       [   0,    2,    2],\n       [   8,    8, 1024]])",
    "board = ((4, 0, 16), (0, 2, 2), (8, 8, 1024))",
    "[\n [\n  4,\n  0,\n  16\n ],\n [\n  0,\n  2,\n  2\n ],\n [\n  8,\n  8,\n  1024\n ]\n]",
    "[4 0 16; 0 2 2; 8 8 1024]",
    "3 / 4 0 16 / 0 2 2 / 8 8 1024",
    "입력 : 3 4 0 16 0 2 2 8 8 1024",
    "N = 3\n1행: 4 0 16\n2행: 0 2 2\n3행: 8 8 1024",
    "3x3\n3\n4\t\t0\t16\n0\t2\t2\n8\t8\t1024",
    "- 3\n- 4 0 16\n- 0 2 2\n- 8 8 1024",
    "# 1\n2048 (Easy) 반례 2\n```text\n3\n4 0 16\n0 2 2\n8 8 1024\n```\n답: 1024",
    "Test case 1\n4 0 16\n0 2 2\n8 8 1024\nExpected output\n1024",
    "const lines = ['3', '4 0 16', '0 2 2', '8 8 1024'];",
    r#"sys.stdin = io.StringIO("3\n4 0 16\n0 2 2\n8 8 1024\n")"#,
    "String in = \"3\\r\\n\" +\n\"4 0 16\\r\\n\" +\n\"0 2 2\\r\\n\" +\n\"8 8 1024\";",
    "1\n3\n4 0 16\n0 2 2\n8 8 1024",
    "> 3\n> 4 0 16\n> 0 2 2\n> 8 8 1024",
    "# 3\n# 4 0 16\n# 0 2 2\n# 8 8 1024",
    "/* 3\n * 4 0 16\n * 0 2 2\n * 8 8 1024 */",
];

#[test]
fn every_spelling_gives_the_clean_board_in_both_readers() {
    let clean: Board = CLEAN.parse().unwrap();
    for text in SPELLINGS {
        assert_eq!(read(text), Ok(clean.clone()), "{text:?}");
        let found = read_notes(&Input::from_bytes("in.txt", text.as_bytes()));
        let boards: Vec<_> =
            found.into_iter().map(|found| found.map(|found| found.board)).collect();
        assert_eq!(boards, [Ok(clean.clone())], "{text:?}");
    }
    assert_eq!(read("x = [[8]]"), Ok(Board::from_rows(&[[8]]).unwrap()));
}

#[test]
fn every_encoding_gives_the_clean_board() {
    let marked = format!("\u{feff}{CLEAN}");
    for bytes in [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        CLEAN.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        CLEAN.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.chars().map(u32::from).flat_map(u32::to_le_bytes).collect(),
        // CP949 with a title and a wide space, and Windows-1252 with a no-break space.
        b"\xbf\xb9\xc1\xa6\r\n3\r\n4\xa1\xa10 16\r\n0 2 2\r\n8 8 1024".to_vec(),
        b"3\n4\xa00 16\n0 2 2\n8 8 1024".to_vec(),
    ] {
        assert_eq!(read(&bytes).unwrap().to_string(), CLEAN);
    }
}

#[test]
fn what_is_wrong_or_ambiguous_is_refused_with_its_line() {
    use BoardError::{ExtraRow, MissingRows, NoBoard, NotANumber, RowLength, Side, TooSmall};
    use ErrorKind::{EmptyCell, SecondBoard, SizeOrTile};

    let bad = ErrorKind::Board;
    let not_a_number = |word: &str| bad(NotANumber(word.into()));
    for (text, line, kind) in [
        ("title only", 1, bad(NoBoard)),
        ("\n\n2\n\n2 2\n\n4", 7, bad(RowLength { cells: 1, side: 2 })),
        ("2\n2 2\n4 4 4", 3, bad(RowLength { cells: 3, side: 2 })),
        ("3\n2 2 2\n2 2 2\n```", 3, bad(MissingRows { rows: 2, side: 3 })),
        ("2\n2 2\n4 4\n8 8", 4, bad(ExtraRow)),
        ("2 2\n4 4\n\n8 8", 4, bad(ExtraRow)),
        ("2\n2 2\n4 4\n8 x", 4, bad(ExtraRow)),
        ("1\n2\n4", 3, bad(ExtraRow)),
        ("2\n2 2\n4 4\n\n1\n2", 5, SecondBoard),
        ("[[2,2],[2,2]]\n[[4,4],[4,4]]", 2, SecondBoard),
        ("2\n2 l6\n4 4", 2, not_a_number("l6")),
        ("2 O 2\n4 4 4\n2 2 2", 1, not_a_number("O")),
        ("[[2,2,2],[2,x,2],[2,2,2]]", 1, not_a_number("x")),
        ("about 2 2 2\n4 4 4\n2 2 2", 1, not_a_number("about")),
        ("2E+00 2 2\n2E+00 4 4\n2E+00 2 2", 1, not_a_number("2E+00")),
        ("8\t\t2\n\t\t\n4\t8\t", 3, EmptyCell),
        ("2\n2 .\n. .", 2, not_a_number(".")),
        ("2 2 O\n4 4\n4 4", 1, not_a_number("O")),
        ("N = 3\n2 2\n0 4", 2, bad(RowLength { cells: 2, side: 3 })),
        ("3x3\n2 2\n0 4", 2, bad(RowLength { cells: 2, side: 3 })),
        ("1\nO", 2, not_a_number("O")),
        ("2\n2 2.5\n4 4", 2, not_a_number("2.5")),
        ("2\n2 2.000\n4 4", 2, not_a_number("2.000")),
        ("2\n2 \u{2212}2\n4 4", 2, bad(TooSmall("-2".into()))),
        ("2,,2\n2,2,2\n2,2,2", 1, EmptyCell),
        (",2,4\n4,2,\n,,", 2, EmptyCell),
        ("2\n1,024 2\n4 4", 2, bad(RowLength { cells: 3, side: 2 })),
        ("2 2 4 4", 1, SizeOrTile(2)),
        ("8", 1, SizeOrTile(8)),
        ("99999999999999999999999\n2", 1, bad(Side("9".repeat(23)))),
        ("0", 1, bad(Side("0".into()))),
    ] {
        let error = read(text).expect_err(text);
        let line_text = text.lines().nth(line - 1).unwrap().trim_end();
        assert_eq!(error.file.to_str(), Some("in.txt"));
        assert_eq!((error.line, *error.kind), (Some((line, line_text.into())), kind), "{text:?}");
    }
}

/// For each board its line, its side and its stated answers. A bad one has line and side 0.
fn notes(text: &str) -> Vec<(usize, usize, Vec<u64>)> {
    let found = read_notes(&Input::from_bytes("in.txt", text.as_bytes()));
    found
        .into_iter()
        .map(|found| {
            found.map_or((0, 0, vec![]), |found| (found.line, found.board.side(), found.stated))
        })
        .collect()
}

#[test]
fn answers_are_found_under_every_label() {
    for label in [
        "=> 8",
        "->8",
        "답 : 8",
        "정답:8 (왼쪽, 위)",
        "답은 8입니다",
        "ans-8",
        "Answer = 8",
        "output\n8",
        "**Answer:** 8",
        "the answer is 8.",
        "8",
        "\n8",
        "// 8",
        "기댓값: 8",
        "8 (정답)",
        "8입니다",
        "8이 나와야 합니다",
        "예제 출력 4 복사\n8",
        "오답: 4\n정답: 8",
    ] {
        assert_eq!(
            notes(&format!("2\n2 2\n2 2\n{label}\n\n1\n4")).remove(0),
            (1, 2, vec![8]),
            "{label}"
        );
    }
    assert_eq!(notes("1\n2048\nanswer: 2,048"), [(1, 1, vec![2048])]);
    assert_eq!(notes("2 2\n2 2 => 8"), [(1, 2, vec![8])]);
    assert_eq!(notes("1\n4\noutput: 0, answer: 4"), [(1, 1, vec![0, 4])]);
}

#[test]
fn a_test_in_code_brings_its_answer() {
    for text in [
        "check(\"\"\"\n2\n2 2\n2 2\n\"\"\",\n\"\"\"\n8\n\"\"\");",
        "check(\"\"\"\n2\n2 2\n2 2\n\"\"\", 8);",
        "\ncheck(\"2\\n2 2\\n2 2\\n\", \"8\\n\");",
        "\nrun(['2', '2 2', '2 2']) // answer 8",
        "\nT = \"2\\n2 2\\n2 2\"  # 8",
        "\nassert solve([[2, 2], [2, 2]]) == 8",
        "\nflat = [2, 2, 2, 2, 2] # 답 8",
    ] {
        assert_eq!(notes(text), [(2, 2, vec![8])], "{text}");
    }
    assert_eq!(notes("4 0 0 4 => 8\nso 4 4 0 0 gives\n4 4 0 0 -> 8 0 0 0"), [(1, 2, vec![8])]);
}

#[test]
fn an_answer_is_not_the_size_of_the_first_row_below_it() {
    let large = "0 0 0 4\n".repeat(4);
    assert_eq!(notes(&format!("1\n2\n2\n\n{large}")), [(1, 1, vec![2]), (5, 4, vec![])]);
}

#[test]
fn other_numbers_are_no_answers() {
    for text in ["출력은 5번 이동 후의 값", "댓글 3\n좋아요\n1", "오답: 4"] {
        assert_eq!(notes(&format!("1\n8\n{text}")), [(1, 1, vec![])], "{text}");
    }
    let site = "입력 1\n2\n2 0\n0 0\n출력 1\n2\n\n입력 2\n2\n0 2\n0 0\n출력 2\n4";
    assert_eq!(notes(site), [(2, 2, vec![2]), (9, 2, vec![4])]);
    assert_eq!(notes("답: 8\n1\n8\n\n답: 4\n1\n4"), [(2, 1, vec![8]), (6, 1, vec![4])]);
}

#[test]
fn a_bare_answer_is_told_from_the_next_size() {
    assert_eq!(
        notes("1\n2\n2\n2\n2 2\n0 0\n4\n\n2 0\n0 0\n2\n1\n8"),
        [(1, 1, vec![2]), (4, 2, vec![4]), (9, 2, vec![2]), (12, 1, vec![])]
    );
    assert_eq!(notes("1\n2\n2 2\n2 2"), [(2, 2, vec![])]);
    assert_eq!(notes("2 2 2 0 0 -> 4\n2 4 4 0 0 -> 8"), [(1, 2, vec![4]), (2, 2, vec![8])]);
}

#[test]
fn code_holds_no_board_and_no_answer() {
    let python = "dx = [0, 0, 1, -1]\ndy = [1, -1, 0, 0]\nsteps = [(0, 1), (1, 0)]\nf(2, 2)\ng(4, 4)\n\
        \"\"\"\n1\n8\n\"\"\"\nans = 0\n# 2\n# 2 2\n# 0 0\n# 답\n# 4\nanswer = 2\n";
    assert_eq!(notes(python), [(7, 1, vec![]), (11, 2, vec![4])]);
    assert_eq!(
        notes("int a[20][20], d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\n/* 1\n4 */\nint ans = 0;"),
        [(2, 1, vec![])]
    );
}

#[test]
fn what_looks_like_a_board_is_never_dropped_in_silence() {
    for text in [
        "3\n2 2 2\n2 2 2",
        "2 2 2\n2 2 2",
        "2 O\n2 2",
        "2\n2 2\n2 2\n2 2",
        "[[2, 3], [2, 2]]",
        "[[2, 2, 2], [2, 2]]",
        "2\n1 1\n1 1",
        "3\n2 . .\n. . 2\n. . .",
        "1\n3",
    ] {
        assert_eq!(
            notes(&format!("first\n{text}\nsecond\n1\n4")).remove(0),
            (0, 0, vec![]),
            "{text:?}"
        );
    }
}
