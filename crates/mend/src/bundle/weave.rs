//! Puts the variants of many candidates beside the statements that they change, in C, C++ and Java.

use std::{cmp::Reverse, ops::Range};

use judge2048_host::{Edit, edited};
use judge2048_syntax::{
    Dialect, Node,
    node::{field, form, is_block, is_declaration, parent_kind},
};

use crate::{code::Code, tree::outwards};

/// A warm JVM cannot be given a variable, so the number is the first byte of the input.
const JAVA_CHOICE: &str = "
final class JudgeChoice {
    static final int NUMBER = read();
    static int read() { try { return System.in.read(); } catch (java.io.IOException error) { return 0; } }
}
";

/// Text to put into the source.
struct Piece {
    offset: usize,
    /// At one offset, what closes comes first.
    opens: bool,
    text: String,
    candidate: Option<usize>,
}

impl Piece {
    fn opening(offset: usize, text: &str) -> Self {
        Self { offset, opens: true, text: text.into(), candidate: None }
    }

    fn closing(offset: usize, text: &str) -> Self {
        Self { opens: false, ..Self::opening(offset, text) }
    }
}

/// The source with `{ if (choice == 1) { variant } else … statement }` for each statement that
/// changes, and the lines of each variant with the index of its candidate.
pub(super) fn woven(code: &Code, candidates: &[Vec<Edit>]) -> (String, Vec<(Range<usize>, usize)>) {
    let is_java = code.dialect == Dialect::Java;
    let choice = if is_java { "JudgeChoice.NUMBER" } else { "judge_choice" };
    let mut variants = Vec::new();
    for (candidate, edits) in candidates.iter().enumerate() {
        variants.extend(
            variants_of(code, edits).into_iter().map(|(bytes, text)| (bytes, candidate, text)),
        );
    }
    // An outer statement opens before an inner one.
    variants.sort_by_key(|(bytes, ..)| (bytes.start, Reverse(bytes.end)));

    let mut pieces = Vec::new();
    let main = code.function_named("main").and_then(|main| field(main, &["body"]));
    if is_java && let Some(main) = main {
        // The choice is read before the input is, and an exception would end a warm process.
        pieces.push(Piece::opening(
            main.bytes().start,
            &format!("{{ try {{ if ({choice} < 0) return;"),
        ));
        pieces.extend(first_values(code));
    }
    for same in variants.chunk_by(|(one, ..), (other, ..)| one == other) {
        let Range { start, end } = same[0].0;
        pieces.push(Piece::opening(start, "{"));
        for (_, candidate, text) in same {
            let branch = format!("\nif ({choice} == {candidate}) {{ {text}\n}} else");
            pieces.push(Piece { candidate: Some(*candidate), ..Piece::opening(start, &branch) });
        }
        pieces.extend([Piece::opening(start, "\n"), Piece::closing(end, "}")]);
    }
    if is_java && let Some(main) = main {
        pieces.push(Piece::closing(
            main.bytes().end,
            "} catch (Throwable judgeError) { System.out.println(\"failed\"); } }",
        ));
    }
    pieces.sort_by_key(|piece| (piece.offset, piece.opens));

    let mut text = String::from(if is_java { "" } else { "extern int judge_choice;\n" });
    let mut lines = Vec::new();
    let mut copied = 0;
    for piece in pieces {
        text += &code.source[copied..piece.offset];
        copied = piece.offset;
        if let Some(candidate) = piece.candidate {
            let first = text.matches('\n').count() + 2;
            lines.push((first..first + piece.text.matches('\n').count(), candidate));
        }
        text += &piece.text;
    }
    (text + &code.source[copied..] + if is_java { JAVA_CHOICE } else { "" }, lines)
}

/// If one variant leaves a variable unset, `javac` refuses all, and does not say which it was.
fn first_values(code: &Code) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for declarator in code
        .nodes()
        .filter(|node| node.kind() == "variable_declarator" && node.children().count() == 1)
    {
        let Some(declaration) = declarator
            .parent()
            .filter(|&parent| is_declaration(parent) && !code.text(parent).starts_with("final"))
        else {
            continue;
        };
        match field(declaration, &["type"]).map(|kind| code.text(kind)) {
            Some("int" | "long") => pieces.push(Piece::closing(declarator.bytes().end, " = 0")),
            Some("boolean") => pieces.push(Piece::closing(declarator.bytes().end, " = false")),
            _ => {}
        }
    }
    pieces
}

/// The smallest statement or block that holds an edit, and can be one branch of an `if`.
pub(super) fn unit<'a>(code: &'a Code, edit: &Edit) -> Option<Node<'a>> {
    let holds = |node: &Node<'_>| {
        let bytes = node.bytes();
        if edit.range.is_empty() {
            bytes.start < edit.range.start && edit.range.end < bytes.end
        } else {
            bytes.start <= edit.range.start && edit.range.end <= bytes.end
        }
    };
    let is_unit = |&node: &Node<'_>| {
        if edit.range.start == node.bytes().start && edit.replacement.starts_with("else") {
            return false;
        }
        let is_switch = node.kind().starts_with("switch_") && field(node, &["body"]).is_some();
        let is_plain_block = is_block(node) && !parent_kind(node).starts_with("switch");
        is_switch || is_plain_block || (form(node).is_some() && !is_declaration(node))
    };
    outwards(code.nodes().filter(holds).last()?).find(is_unit)
}

/// Each outermost unit that the edits touch, with its new text.
fn variants_of(code: &Code, edits: &[Edit]) -> Vec<(Range<usize>, String)> {
    let mut units =
        Vec::from_iter(edits.iter().filter_map(|edit| unit(code, edit)).map(Node::bytes));
    units.sort_by_key(|bytes| (bytes.start, Reverse(bytes.end)));
    units.dedup_by(|inner, outer| inner.start < outer.end);
    let mut variants = Vec::new();
    for bytes in units {
        let own = edits
            .iter()
            .filter(|edit| bytes.start <= edit.range.start && edit.range.end <= bytes.end);
        let from_start = |edit: &Edit| Edit {
            range: edit.range.start - bytes.start..edit.range.end - bytes.start,
            ..edit.clone()
        };
        let text = edited(&code.source[bytes.clone()], &Vec::from_iter(own.map(from_start)));
        variants.push((bytes, text));
    }
    variants
}
