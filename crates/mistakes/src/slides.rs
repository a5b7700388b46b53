//! Ways to slide one line. Only the first is right.

use crate::line::Line;

pub(crate) type SlideLine = fn(&mut Line<'_>);

pub(crate) fn right(line: &mut Line<'_>) {
    line.walk_each(0..line.len(), Line::merge_once);
}

/// Right with clean flags. It differs from `right` in how old flags hurt it.
pub(crate) fn right_with_both_flags(line: &mut Line<'_>) {
    line.walk_each(0..line.len(), Line::merge_unflagged);
}

pub(crate) const MERGE_TWICE: &[SlideLine] = &[|line| line.walk_each(0..line.len(), Line::merge)];

pub(crate) const MERGE_BACKWARD: &[SlideLine] = &[
    |line| cascade(line, Line::merge_once, Line::merge_once, 1),
    |line| cascade(line, Line::merge_once, Line::merge_once, usize::MAX),
    |line| cascade(line, Line::merge_once, Line::merge, 1),
    |line| cascade(line, Line::merge_once, Line::merge, usize::MAX),
    // The tile walks on after a merge, and its flag stays behind.
    |line| line.walk_each(0..line.len(), |line, at| (0..=at).rev().all(|at| line.merge_once(at))),
    // The rest have merge-twice as well.
    |line| cascade(line, Line::merge, Line::merge, 1),
    |line| cascade(line, Line::merge, Line::merge, usize::MAX),
    |line| until_still(line, right),
    |line| until_still(line, one_step),
];

/// After a `first` merge, the new tile merges `again` toward the wall, up to `times` times.
fn cascade<'a>(
    line: &mut Line<'a>,
    first: fn(&mut Line<'a>, usize) -> bool,
    again: fn(&mut Line<'a>, usize) -> bool,
    times: usize,
) {
    line.walk_each(0..line.len(), |line, at| {
        first(line, at)
            && (0..at).rev().take(times).all(|at| {
                let merged = again(line, at);
                line.flags[at] &= !merged;
                merged
            })
    });
}

fn until_still(line: &mut Line<'_>, pass: SlideLine) {
    for _ in 0..line.len() {
        line.flags.fill(false);
        pass(line);
    }
}

pub(crate) const NO_GAP_MERGE: &[SlideLine] = &[|line| {
    line.merge_each(0..line.len());
    line.close_gaps();
}];

pub(crate) const GAP_STAYS: &[SlideLine] = &[|line| {
    line.close_gaps();
    line.merge_each(0..line.len());
}];

pub(crate) const WRONG_PAIR: &[SlideLine] = &[|line| {
    line.close_gaps();
    for at in (0..line.len()).rev() {
        line.merge_unflagged(at);
    }
    line.close_gaps();
}];

pub(crate) const WRONG_END: &[SlideLine] = &[
    |line| line.walk_each((0..line.len()).rev(), Line::merge_once),
    |line| line.walk_each((0..line.len()).rev(), Line::merge_unflagged),
    |line| line.walk_each((0..line.len()).rev(), Line::merge),
    // The flag travels with its tile.
    |line| {
        for from in (0..line.len()).rev() {
            let at = line.walk(from);
            line.flags.swap(from, at);
            line.merge_unflagged(at);
        }
    },
];

pub(crate) const ONE_STEP: &[SlideLine] = &[one_step];

fn one_step(line: &mut Line<'_>) {
    for from in 1..line.len() {
        if !line.merge(from) {
            line.walk_until(from, from - 1);
        }
    }
}

pub(crate) const STOP_SHORT: &[SlideLine] = &[
    |line| {
        for from in 1..line.len() {
            let at = line.walk_until(from, 1);
            line.merge_once(at);
        }
    },
    // The edge cell is never looked at, not even for a merge.
    |line| right(&mut Line { cells: &mut line.cells[1..], flags: &mut line.flags[1..] }),
];

pub(crate) const JUMP_OVER: &[SlideLine] = &[
    |line| take_partner_ahead(line, 2),
    |line| take_partner_ahead(line, usize::MAX),
    |line| join_partner_behind(line, 2),
    |line| join_partner_behind(line, usize::MAX),
];

/// Each tile takes the first equal one among the next `reach` tiles.
fn take_partner_ahead(line: &mut Line<'_>, reach: usize) {
    line.close_gaps();
    for into in 0..line.len() {
        if (into + 1..line.len()).take(reach).any(|from| line.merge_into(from, into)) {
            line.close_gaps();
        }
    }
}

/// Each tile joins the nearest equal, unmerged one among the `reach` tiles before it.
fn join_partner_behind(line: &mut Line<'_>, reach: usize) {
    line.walk_each(0..line.len(), |line, at| {
        (0..at).rev().take(reach).any(|into| !line.flags[into] && line.merge_into(at, into))
    });
}

pub(crate) const PAIR_SKIPPED: &[SlideLine] = &[|line| {
    line.close_gaps();
    line.merge_each((1..line.len()).step_by(2));
    line.close_gaps();
}];

pub(crate) const ONE_MERGE_PER_LINE: &[SlideLine] = &[|line| {
    line.close_gaps();
    if (0..line.len()).any(|at| line.merge(at)) {
        line.close_gaps();
    }
}];

pub(crate) const CLEAR_AFTER_PLACE: &[SlideLine] =
    &[place_then_clear, |line| walk_then_clear(line, 1), |line| walk_then_clear(line, 0)];

fn place_then_clear(line: &mut Line<'_>) {
    let mut cursor = 0;
    for from in 1..line.len() {
        match (line.cells[cursor], line.cells[from]) {
            (_, 0) => {}
            (0, tile) => line.cells[cursor] = tile,
            (waiting, tile) if waiting == tile => {
                line.cells[cursor] += 1;
                cursor += 1;
            }
            (_, tile) => {
                cursor += 1;
                line.cells[cursor] = tile;
            }
        }
        line.cells[from] = 0;
    }
}

fn walk_then_clear(line: &mut Line<'_>, first: usize) {
    for from in first..line.len() {
        let at = line.walk(from);
        line.merge_once(at);
        line.cells[from] = 0;
    }
}

/// Java shares one object for each `Integer` up to 127, so `==` works up to the tile 64.
pub(crate) const BOXED_EQUALITY: &[SlideLine] =
    &[|line| line.walk_each(0..line.len(), |line, at| line.cells[at] < 7 && line.merge_once(at))];
