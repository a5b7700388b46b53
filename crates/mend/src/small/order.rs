//! A line that is read from the wrong end, or from the wrong first index.

use judge2048_syntax::{
    Dialect, Node,
    node::{field, is_operation},
};

use super::{Kind, Proposer, only_if};
use crate::{
    change::Genre,
    layout::replaced,
    tree::{arguments, assignment, body, head, is_variable, statement_at},
};

pub(super) const KINDS: &[Kind] =
    &[reversed_list, reversed_range, reversed_loop, shifted_loops, mirror];

fn reversed_list(at: &mut Proposer<'_>) -> Option<()> {
    only_if(at.code.is_python())?;
    let is_read = is_variable(at.node)
        && !at.node.has_role(&["left", "value", "object", "name"])
        && statement_at(at.node) != at.node;
    if at.node.kind() == "subscript" {
        at.replace(Genre::Order, 2, at.node, at.text().strip_suffix("[::-1]")?);
    } else if is_read && !at.code.is_number(at.text()) {
        at.replace(Genre::Order, 3, at.node, format!("{}[::-1]", at.text()));
    }
    Some(())
}

impl Proposer<'_> {
    fn has_side(&self, node: Node<'_>) -> bool {
        node.descendants().any(|part| self.code.text(part) == self.side)
    }
}

fn reversed_range(at: &mut Proposer<'_>) -> Option<()> {
    only_if(at.code.callee(at.node) == Some("range") && at.has_side(at.node))?;
    let side = at.side;
    let [last, last_but_one] = ["1", "2"].map(|count| at.sum(side, '-', count));
    let down =
        [format!("{last}, -1, -1"), format!("{last_but_one}, -1, -1"), format!("{last}, 0, -1")];
    let up = [side.into(), format!("1, {side}"), last];
    for bounds in if arguments(at.node).len() == 3 { up } else { down } {
        at.replace(Genre::Order, 3, at.node, format!("range({bounds})"));
    }
    Some(())
}

/// The parts of `for (counter = first; test; update)`.
struct Counting<'t> {
    counter: Node<'t>,
    first: Node<'t>,
    test: Node<'t>,
    update: Node<'t>,
}

fn counting(node: Node<'_>) -> Option<Counting<'_>> {
    only_if(node.kind() == "for_statement")?;
    let (counter, first) = head(node).find_map(assignment)?;
    let test = field(node, &["condition"])?.descendants().find(|&part| is_operation(part))?;
    Some(Counting { counter, first, test, update: field(node, &["update", "increment"])? })
}

fn reversed_loop(at: &mut Proposer<'_>) -> Option<()> {
    let Counting { counter, first, test, update } = counting(at.node)?;
    only_if(at.has_side(first) || at.has_side(test))?;
    let counter = at.code.text(counter);
    let [last, last_but_one] = ["1", "2"].map(|count| at.sum(at.side, '-', count));
    let (step, bounds) = if at.code.text(update).contains('-') {
        ("++", [("0", "<", at.side), ("1", "<", at.side), ("0", "<", &*last)])
    } else {
        ("--", [(&*last, ">=", "0"), (&last_but_one, ">=", "0"), (&last, ">", "0")])
    };
    for (start, sign, end) in bounds {
        let edits = [
            replaced(first, start),
            replaced(test, format!("{counter} {sign} {end}")),
            replaced(update, format!("{counter}{step}")),
        ];
        at.propose(Genre::Order, 3, edits.map(Some));
    }
    Some(())
}

/// A loop and the one inside it count from 0 where the rest counts from 1, or the other way round.
fn shifted_loops(at: &mut Proposer<'_>) -> Option<()> {
    let code = at.code;
    let mut edits = Vec::new();
    let nest = std::iter::successors(Some(at.node), |&each| body(each).first().copied());
    for Counting { counter, first, test, .. } in nest.map_while(counting) {
        let (_, sign, end) = code.operation(test)?;
        let (start, sign) = match (code.text(first), sign) {
            ("0", "<") => ("1", "<="),
            ("1", "<=") => ("0", "<"),
            _ => return None,
        };
        edits.extend([
            replaced(first, start),
            replaced(test, format!("{} {sign} {}", code.text(counter), code.text(end))),
        ]);
        at.propose(Genre::Number, 2, edits.iter().cloned().map(Some));
    }
    Some(())
}

/// A function for one direction serves the opposite one if its line is reversed before and after.
fn mirror(at: &mut Proposer<'_>) -> Option<()> {
    only_if(at.code.is_own_call(at.node))?;
    let &[line] = &arguments(at.node)[..] else { return None };
    let name = at.code.text(field(at.node, &["function"])?);
    let line = at.code.text(line);
    let texts = match at.code.dialect {
        Dialect::Python => [format!("{name}({line}[::-1])[::-1]"), format!("{}[::-1]", at.text())],
        Dialect::JavaScript => {
            [format!("{name}([...{line}].reverse()).reverse()"), format!("{}.reverse()", at.text())]
        }
        Dialect::C | Dialect::Cpp | Dialect::Java => return None,
    };
    for text in texts {
        at.replace(Genre::Order, 1, at.node, text);
    }
    Some(())
}
