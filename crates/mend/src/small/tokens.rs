//! One sign, number or type in the place of another.

use judge2048_host::Edit;
use judge2048_syntax::{
    Dialect, Node,
    node::{field, is_call, is_operation, parent_kind},
};

use super::{Kind, Proposer, only_if};
use crate::{
    change::Genre,
    layout::replaced,
    tree::{arguments, assignment, index_of, is_variable, scope_of, statement_at},
};

pub(super) const KINDS: &[Kind] = &[
    sign,
    cleared,
    step,
    number,
    size,
    truth,
    without_term,
    off_by_one,
    narrow_type,
    void_main,
    boxes,
];

/// Each sign, with those that it is most often written for first.
#[rustfmt::skip]
const SIGNS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">", ">="]), ("<=", &["<", ">="]), (">", &[">=", "<", "=="]), (">=", &[">", "<=", "=="]),
    ("==", &["!=", ">", ">=", "<="]), ("!=", &["==", ">"]), ("===", &["!==", ">", "<="]), ("!==", &["==="]),
    ("+", &["-"]), ("-", &["+"]), ("+=", &["-=", "=", "*="]), ("-=", &["+="]), ("*=", &["+="]),
    ("*", &["+"]), ("**", &["*"]), ("/", &["%"]), ("//", &["%"]), ("%", &["/"]), ("<<", &[">>"]),
    (">>", &["<<"]), ("&&", &["||"]), ("||", &["&&"]), ("and", &["or"]), ("or", &["and"]),
];
const COMPARISONS: [&str; 8] = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];
const NARROW_TYPES: [&str; 8] = [
    "short",
    "short int",
    "char",
    "unsigned char",
    "byte",
    "Uint8Array",
    "Int8Array",
    "Int16Array",
];
/// What reads a narrow number, and what reads an `int`.
const READERS: [(&str, &str); 4] = [
    ("%hd", "%d"),
    ("%hhd", "%d"),
    ("nextShort", "nextInt"),
    ("Short.parseShort", "Integer.parseInt"),
];
const LONGEST_SIDE: i64 = 20;
/// A larger constant is a size, and no limit of the depth.
const DEEPEST: i64 = 11;

fn sign(at: &mut Proposer<'_>) -> Option<()> {
    at.code.operation(at.node)?;
    only_if(!["cin", "cout", "cerr"].iter().any(|stream| at.text().contains(stream)))?;
    let is_test = at.node.ancestors().any(|around| around.has_role(&["condition"]));
    let counts_up = |each: Node<'_>| {
        field(each, &["update", "increment"])
            .is_some_and(|update| at.code.text(update).contains('+'))
    };
    let is_bound_of_loop =
        at.node.has_role(&["condition"]) && at.node.parent().is_some_and(counts_up);
    let is_statement = parent_kind(at.node) == "expression_statement";
    for [left, right] in Vec::from_iter(at.node.children()).array_windows() {
        let between = &at.code.source[left.bytes().end..right.bytes().start];
        let sign = between.trim();
        let others: &[&str] = match sign {
            // A loop that never runs is one to remove.
            "<" if is_bound_of_loop => &["<="],
            "<=" if is_bound_of_loop => &["<"],
            "=" if is_test => &["=="],
            "=" if at.merges.contains(&statement_at(at.node)) => &["+=", "*="],
            "==" if is_statement => &["="],
            "%" if at.code.is_python() => &["//"],
            _ => SIGNS.iter().find(|(known, _)| *known == sign).map_or(&[], |(_, others)| others),
        };
        let start = right.bytes().start - between.trim_start().len();
        for (rarity, &other) in others.iter().enumerate() {
            let edit = Edit { range: start..start + sign.len(), replacement: other.into() };
            // `n + 1` for `n - 1` can work where `n` was meant.
            let is_term_of_side = ["+", "-"].contains(&sign) && at.code.text(*left) == at.side;
            at.propose(Genre::Sign, 1 + rarity + usize::from(is_term_of_side), [Some(edit)]);
        }
    }
    Some(())
}

/// A variable that should be cleared gets some other value.
fn cleared(at: &mut Proposer<'_>) -> Option<()> {
    let (target, _, _) = at.code.operation(at.node)?;
    let name = at.code.text(target);
    only_if(parent_kind(at.node) == "expression_statement" && at.code.is_number(name))?;
    at.replace(Genre::Number, 2, at.node, format!("{name} = 0"));
    Some(())
}

fn step(at: &mut Proposer<'_>) -> Option<()> {
    only_if(at.node.kind() == "update_expression")?;
    let operand = at.code.text(at.node.first_child()?);
    let goes_up = at.text().contains("++");
    let [sign, other] = if goes_up { ["++", "--"] } else { ["--", "++"] };
    at.replace(Genre::Sign, 2, at.node, at.text().replace(sign, other));
    if !parent_kind(at.node).ends_with("statement") {
        at.replace(Genre::Sign, 1, at.node, format!("{sign}{operand}"));
        at.replace(Genre::Sign, 1, at.node, format!("{operand}{sign}"));
        at.replace(Genre::Sign, 1, at.node, operand);
        at.replace(Genre::Sign, 2, at.node, at.sum(operand, if goes_up { '+' } else { '-' }, "1"));
    }
    Some(())
}

/// A whole number that is written out.
struct Literal {
    value: i64,
    /// With its minus sign, and without the comment that a macro's value may have.
    bytes: std::ops::Range<usize>,
    is_array_size: bool,
    /// It is the value of a variable or a macro.
    is_named: bool,
}

impl Proposer<'_> {
    fn literal(&self) -> Option<Literal> {
        only_if(self.node.first_child().is_none())?;
        let digits = self.text().split([' ', '\t', '\r', '/']).next()?;
        let parent = self.node.parent()?;
        let start = self.node.bytes().start;
        let mut literal = Literal {
            value: digits.parse::<i32>().ok()?.into(),
            bytes: start..start + digits.len(),
            is_array_size: ["array_declarator", "dimensions_expr"].contains(&parent.kind()),
            is_named: self.node.kind() == "preproc_arg" || assignment(parent).is_some(),
        };
        if self.code.text(parent) == format!("-{digits}") {
            literal.value = -literal.value;
            literal.bytes = parent.bytes();
        }
        Some(literal)
    }

    fn renumber(&mut self, genre: Genre, rarity: usize, literal: &Literal, other: i64) {
        if other != literal.value {
            self.propose(
                genre,
                rarity,
                [Some(Edit { range: literal.bytes.clone(), replacement: other.to_string() })],
            );
        }
    }
}

fn number(at: &mut Proposer<'_>) -> Option<()> {
    let literal = at.literal().filter(|literal| !literal.is_array_size)?;
    let value = literal.value;
    let parent = at.node.parent()?;
    let moves = at.moves as i64;
    let is_depth = |other: i64| value > 2 && (other == moves || other == 4);
    // Each with whether it applies, and its rarity.
    let others = [
        (true, usize::from(!is_depth(value + 1)), value + 1),
        (true, usize::from(!is_depth(value - 1)), value - 1),
        ((3..=DEEPEST).contains(&value), 1, moves),
        (value == 2, 2, 4),
        (value == moves, 3, 2 * moves),
        (value >= 64, 2, 1 << (2 * moves).min(40)),
        (value.abs() == 1, 3, -value),
        (value > 1 && literal.is_named, 3, 0),
    ];
    let is_term = matches!(at.code.operation(parent), Some((_, "+" | "-" | "+=" | "-=", _)));
    let is_factor = matches!(at.code.operation(parent), Some((_, "*" | "*=", _)));
    for (applies, rarity, other) in others {
        // Other kinds drop a term, or turn its sign. An odd factor would only keep a tile from matching.
        if applies && (!is_term || other > 0) && (!is_factor || other % 2 == 0) {
            at.renumber(Genre::Number, rarity, &literal, other);
        }
    }

    only_if(!at.side.is_empty())?;
    let is_start = literal.is_named || parent.kind().contains("argument");
    if (0..=1).contains(&value) && is_start && scope_of(parent) != at.code.top() {
        at.replace(Genre::Order, 3, at.node, at.sum(at.side, '-', &(value + 1).to_string()));
    } else if value == 4 {
        at.replace(Genre::Variable, 3, at.node, at.side);
    }
    Some(())
}

fn size(at: &mut Proposer<'_>) -> Option<()> {
    let literal = at
        .literal()
        .filter(|literal| literal.is_array_size || (literal.is_named && literal.value > DEEPEST))?;
    for other in [literal.value + 1, LONGEST_SIDE, LONGEST_SIDE + 1, 4 * literal.value] {
        if other > literal.value {
            at.renumber(Genre::Size, 1, &literal, other);
        }
    }
    Some(())
}

fn truth(at: &mut Proposer<'_>) -> Option<()> {
    let pair = [["true", "false"], ["True", "False"]]
        .into_iter()
        .find(|pair| pair.contains(&at.text()))?;
    at.replace(Genre::Number, 2, at.node, pair[usize::from(pair[0] == at.text())]);
    Some(())
}

fn without_term(at: &mut Proposer<'_>) -> Option<()> {
    let (left, "+" | "-", right) = at.code.operation(at.node)? else { return None };
    let is_one = at.code.text(right) == "1";
    at.replace(Genre::Number, if is_one { 1 } else { 3 }, at.node, at.code.text(left));
    if at.code.text(left) == at.side {
        at.replace(Genre::Order, 3, at.node, if is_one { "0" } else { "1" });
    }
    Some(())
}

/// An index, a bound or an argument gets a term.
fn off_by_one(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    let node = at.node;
    let parent = node.parent()?;
    let call = parent.parent().filter(|&call| arguments(call).contains(&node));
    let is_in_range = call.is_some_and(|call| code.callee(call) == Some("range"));
    if is_in_range && parent.children().count() == 1 {
        at.replace(Genre::Number, 3, node, format!("1, {}", at.text()));
    }

    let is_side = at.text() == at.side;
    only_if(
        is_side
            || (is_variable(node) && code.is_number(at.text()))
            || matches!(code.callee(node), Some("len" | "size")),
    )?;
    let is_index = node.ancestors().take(2).any(|around| index_of(around) == Some(node));
    let is_compared = code
        .operation(parent)
        .is_some_and(|(_, sign, right)| COMPARISONS.contains(&sign) && right == node);
    let is_bound =
        is_in_range || is_compared || assignment(parent).is_some_and(|(_, value)| value == node);
    only_if(is_index || is_bound || call.is_some_and(|call| code.is_own_call(call)))?;
    // One past the side belongs only in a program that counts from 1. Elsewhere it works by chance.
    let counts_from_one = || {
        let source = code.tight(0..code.source.len());
        source.contains(&format!("{}+1", at.side)) || source.contains(&format!("<={}", at.side))
    };
    let signs = if is_side && !counts_from_one() { "-" } else { "-+" };
    for sign in signs.chars() {
        at.replace(
            Genre::Number,
            if is_bound && is_side { 1 } else { 2 },
            node,
            at.sum(at.text(), sign, "1"),
        );
    }
    if is_index && !at.side.is_empty() {
        at.replace(Genre::Order, 3, node, at.sum(&at.sum(at.side, '-', "1"), '-', at.text()));
    }
    Some(())
}

/// `short` cannot hold 32768. One use changes, or all together with what reads them.
fn narrow_type(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    let narrow = NARROW_TYPES.into_iter().find(|&name| name == at.text())?;
    let wide = if narrow.ends_with("Array") { "Int32Array" } else { "int" };
    at.replace(Genre::Type, 1, at.node, wide);

    let is_use = |&node: &Node<'_>| {
        code.text(node) == narrow
            && node.parent().is_some_and(|parent| parent.bytes() != node.bytes())
    };
    let uses = Vec::from_iter(code.nodes().filter(is_use));
    only_if(uses.first() == Some(&at.node))?;
    let mut edits = Vec::from_iter(uses.iter().map(|&each| replaced(each, wide)));
    for (old, new) in READERS {
        for (start, _) in code.source.match_indices(old) {
            edits.push(Edit { range: start..start + old.len(), replacement: new.into() });
        }
    }
    at.propose(Genre::Type, 1, edits.into_iter().map(Some));
    Some(())
}

/// In C, a `main` that returns nothing leaves its exit code to chance.
fn void_main(at: &mut Proposer<'_>) -> Option<()> {
    only_if(at.code.dialect.is_native() && at.text() == "void" && at.node.has_role(&["type"]))?;
    only_if(at.code.function_name(at.node.parent()?)? == "main")?;
    at.replace(Genre::VoidMain, 0, at.node, "int");
    Some(())
}

/// Large numbers that are equal need not be the same object.
fn boxes(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    let (left, sign, right) = code.operation(at.node)?;
    let one = code.text(left);
    let other = code.text(right);
    let may_be_box = is_call(left)
        || (code.source.contains("Integer[") && !is_operation(left) && !code.is_number(one));
    let may_be_boxes = code.dialect == Dialect::Java && may_be_box && other.parse::<i64>().is_err();
    let text = match sign {
        "is" => format!("{one} == {other}"),
        "is not" => format!("{one} != {other}"),
        "==" if may_be_boxes => format!("{one}.equals({other})"),
        "!=" if may_be_boxes => format!("!{one}.equals({other})"),
        _ => return None,
    };
    at.replace(Genre::Equality, 0, at.node, text);
    Some(())
}
