//! The outlines and the instrumented copies of a few lines in each language.

use insta::assert_snapshot;
use judge2048_host::{BuildMode, edited};
use judge2048_syntax::{Dialect, Form, Unread, instrument, outline};

const PYTHON: &str = "\
from __future__ import annotations
def search(board, depth):
    if depth == 5: return max(board[0])
    board[0][depth] *= 2
    return search(board, depth + 1)
";

/// The copy without the probe's own text, and then its sites.
fn copy(dialect: Dialect, source: &str) -> String {
    let instrumented = instrument(dialect, source, &|| false).expect("the source is small");
    let mut copy = edited(source, &instrumented.build.edits);
    for probe in [
        include_str!("../probes/probe.h"),
        include_str!("../probes/probe.js"),
        include_str!("../probes/JudgeProbe.java"),
    ] {
        copy = copy.replace(probe, "(the probe)\n");
    }
    for (index, site) in instrumented.sites.iter().enumerate() {
        let statement = site.statement.map(|index| &instrumented.outline.statements[index]);
        let place = statement.map_or("entry".into(), |found| format!("line {}", found.line));
        let grain = if site.is_fine { "fine" } else { "coarse" };
        copy += format!("\n{index}: {place}, {grain}, {:?} {}", site.kind, site.value).trim_end();
    }
    copy
}

#[test]
fn python() {
    assert_snapshot!(copy(Dialect::Python, PYTHON));
}

#[test]
fn c() {
    let source = "\
typedef struct { int cells[20][20], side; } Game;
int flat[400];
void search(Game *game, int depth) {
    flat[depth] = game->cells[0][0];
    if (depth) search(game, depth - 1);
}
";
    assert_snapshot!(copy(Dialect::C, source));
}

#[test]
fn cpp() {
    let source = "\
struct Game { int cells[20][20]; void clear(); };
void Game::clear() {
    vector<int> row(20);
    rep(i, n) { cells[0][0] = 0; }
}
";
    assert_snapshot!(copy(Dialect::Cpp, source));
}

#[test]
fn java() {
    let source = "\
class Main {
    static void search(int[][] board) {
        int[][] next;
        while (true)
            search(board);
    }
}
";
    assert_snapshot!(copy(Dialect::Java, source));
}

#[test]
fn compact_java() {
    let source = "\
int[][] board;
static int twice(int tile) { return add(tile, tile); }
static int add(int one, int other) { return one + other; }
void main() { twice(later[0][0]); }
int[][] later = new int[4][4];
";
    assert_snapshot!(copy(Dialect::Java, source));
}

#[test]
fn javascript() {
    let source = "\
#!/usr/bin/env node
const turn = (board) => turn(board)
let grid = read() // no semicolon
grid[0][0] = 2
";
    assert_snapshot!(copy(Dialect::JavaScript, source));
}

#[test]
fn a_probe_that_is_not_in_the_copy_lies_beside_it() {
    for (dialect, mode, names) in [
        (Dialect::Cpp, BuildMode::Unoptimised, &["probe.c", "probe.h"][..]),
        (Dialect::Python, BuildMode::Plain, &["judge2048_probe.py"]),
        (Dialect::Java, BuildMode::Plain, &[]),
    ] {
        let build = instrument(dialect, "", &|| false).unwrap().build;
        assert_eq!(build.mode, mode);
        assert_eq!(Vec::from_iter(build.side_files.iter().map(|file| file.name)), names);
    }
}

#[test]
fn an_outline_has_lines_and_byte_ranges() {
    let outline = outline(Dialect::Python, PYTHON, &|| false).unwrap();
    let mut statements = Vec::new();
    for statement in &outline.statements {
        let code = &PYTHON[statement.bytes.clone()];
        statements.push((statement.line, statement.form, statement.parent, code));
    }
    let expected = [
        (3, Form::If, None, "if depth == 5: return max(board[0])"),
        (3, Form::Jump, Some(0), "return max(board[0])"),
        (4, Form::Simple, None, "board[0][depth] *= 2"),
        (5, Form::Jump, None, "return search(board, depth + 1)"),
    ];
    assert_eq!(statements, expected);

    let function = outline.function_at(4).unwrap();
    assert_eq!(function.name, "search");
    assert_eq!(function.lines, 2..=5);
    assert_eq!(function.bytes, PYTHON.find("def").unwrap()..PYTHON.trim_end().len());
}

#[test]
fn a_huge_or_deeply_nested_source_is_refused_with_its_reason() {
    let refusal = |source: &str| instrument(Dialect::Python, source, &|| false).err();
    let nested = |depth| format!("a = {}1{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(refusal(&nested(100)), None);
    assert_eq!(refusal(&nested(5000)), Some(Unread::TooDeep));
    assert_eq!(refusal(&format!("a = 1{}", " + 1".repeat(5000))), Some(Unread::TooDeep));
    assert_eq!(refusal(&"a = 1\n".repeat(3000)), None);
    // These pass the limits on bytes, on nodes and on sites.
    assert_eq!(refusal(&format!("#{}", "a".repeat(1 << 20))), Some(Unread::TooLarge));
    assert_eq!(refusal(&"1\n".repeat(30_000)), Some(Unread::TooLarge));
    assert_eq!(refusal(&"a = b\n".repeat(5000)), Some(Unread::TooLarge));
}

#[test]
fn reading_a_source_can_be_stopped() {
    assert_eq!(instrument(Dialect::Python, PYTHON, &|| true).err(), Some(Unread::Stopped));
    let long = "a = 1\n".repeat(3000);
    assert_eq!(outline(Dialect::Python, &long, &|| true).err(), Some(Unread::Stopped));
}
