//! The state machine that groups lines into boards.

use super::{
    draft::Draft,
    line::{Kind, Line},
};

pub(super) enum Item<'a> {
    Board(Draft<'a>),
    /// A line outside any board.
    Line(&'a Line),
}

enum State<'a> {
    Start,
    /// The next line decides whether this one starts a board.
    Holding(&'a Line),
    /// A 1 and a number: a board of one cell, or the count of the tests and a size.
    AfterOne(&'a Line, &'a Line),
    InRows(Draft<'a>),
}

pub(super) fn group(lines: &[Line]) -> Vec<Item<'_>> {
    let mut items = Vec::new();
    let mut state = State::Start;
    for line in lines {
        state = match (state, line.kind) {
            (State::InRows(mut draft), _) if draft.takes(line) => {
                draft.rows.push(line);
                State::InRows(draft)
            }
            (State::Holding(one) | State::AfterOne(_, one), Kind::Number) if one.words == "1" => {
                State::AfterOne(one, line)
            }
            (State::AfterOne(_, size), Kind::Row) if size.is_size_of(line) => {
                State::InRows(Draft::new(Some(size), vec![line]))
            }
            (State::Holding(size), _) if size.may_be_size_of(line) => {
                State::InRows(Draft::new(Some(size), vec![line]))
            }
            (State::Holding(typo), Kind::Row) if typo.may_be_row_above(line) => {
                State::InRows(Draft::new(None, vec![typo, line]))
            }
            (ended, kind) => {
                finish(ended, &mut items);
                if kind == Kind::Row {
                    State::InRows(Draft::new(None, vec![line]))
                } else {
                    State::Holding(line)
                }
            }
        };
    }
    finish(state, &mut items);
    items
}

/// Turns the lines that a state holds into items.
fn finish<'a>(state: State<'a>, items: &mut Vec<Item<'a>>) {
    match state {
        State::Start => {}
        State::Holding(cell) if cell.bracketed && cell.kind == Kind::Number => {
            items.push(Item::Board(Draft::new(None, vec![cell])));
        }
        State::Holding(line) => items.push(Item::Line(line)),
        State::AfterOne(size, tile) => items.push(Item::Board(Draft::new(Some(size), vec![tile]))),
        State::InRows(mut draft) => {
            if draft.may_have_title() && draft.rows.len() != draft.width() {
                items.push(Item::Line(draft.rows.remove(0)));
            }
            if draft.is_list_of_inputs() {
                for row in draft.rows {
                    items.push(Item::Board(Draft::new(None, vec![row])));
                }
            } else {
                items.push(Item::Board(draft));
            }
        }
    }
}

impl<'a> Item<'a> {
    pub(super) fn first(&self) -> &'a Line {
        match self {
            Self::Board(draft) => draft.first(),
            Self::Line(line) => line,
        }
    }

    /// Whether it is a line of this kind, outside any board.
    pub(super) fn is(&self, kind: Kind) -> bool {
        matches!(self, Self::Line(line) if line.kind == kind)
    }

    pub(super) fn has_row(&self) -> bool {
        matches!(self, Self::Board(draft) if draft.rows.iter().any(|row| row.kind == Kind::Row))
    }

    /// Whether it is a board or a lone number.
    pub(super) fn has_numbers(&self) -> bool {
        matches!(self, Self::Board(_)) || self.is(Kind::Number)
    }
}
