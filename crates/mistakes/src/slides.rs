//! Ways to slide one lane. Only the first is right.

use judge2048_engine::Board;

use crate::lane::Lane;

pub(crate) type SlideLane = fn(&mut Lane<'_>);

pub(crate) fn right(lane: &mut Lane<'_>) {
    lane.walk_each(0..lane.len(), Lane::merge_once);
}

/// Right with clean flags. It differs from `right` in how old flags hurt it.
pub(crate) fn right_with_both_flags(lane: &mut Lane<'_>) {
    lane.walk_each(0..lane.len(), Lane::merge_unflagged);
}

pub(crate) const MERGE_TWICE: &[SlideLane] = &[|lane| lane.walk_each(0..lane.len(), Lane::merge)];

pub(crate) const MERGE_BACKWARD: &[SlideLane] = &[
    |lane| cascade(lane, Lane::merge_once, Lane::merge_once, 1),
    |lane| cascade(lane, Lane::merge_once, Lane::merge_once, usize::MAX),
    |lane| cascade(lane, Lane::merge_once, Lane::merge, 1),
    |lane| cascade(lane, Lane::merge_once, Lane::merge, usize::MAX),
    walk_on_after_merging,
    // The rest have merge-twice as well.
    |lane| cascade(lane, Lane::merge, Lane::merge, 1),
    |lane| cascade(lane, Lane::merge, Lane::merge, usize::MAX),
    |lane| until_still(lane, right),
    |lane| until_still(lane, one_step),
];

/// After a `first` merge, the new tile merges `again` toward the wall, up to `times` times.
fn cascade<'a>(
    lane: &mut Lane<'a>,
    first: fn(&mut Lane<'a>, usize) -> bool,
    again: fn(&mut Lane<'a>, usize) -> bool,
    times: usize,
) {
    for from in 0..lane.len() {
        let stop = lane.walk(from);
        if !first(lane, stop) {
            continue;
        }
        for at in (0..stop).rev().take(times) {
            if !again(lane, at) {
                break;
            }
            lane.flags[at] = false;
        }
    }
}

/// Unlike in a `cascade`, the flags stay behind.
fn walk_on_after_merging(lane: &mut Lane<'_>) {
    for from in 0..lane.len() {
        let mut at = lane.walk(from);
        while lane.merge_once(at) {
            at -= 1;
        }
    }
}

fn until_still(lane: &mut Lane<'_>, pass: SlideLane) {
    for _ in 0..lane.len() {
        lane.flags.fill(false);
        pass(lane);
    }
}

pub(crate) const NO_GAP_MERGE: &[SlideLane] = &[|lane| {
    lane.merge_each(0..lane.len());
    lane.close_gaps();
}];

pub(crate) const GAP_STAYS: &[SlideLane] = &[|lane| {
    lane.close_gaps();
    lane.merge_each(0..lane.len());
}];

pub(crate) const WRONG_PAIR: &[SlideLane] = &[|lane| {
    lane.close_gaps();
    for at in (0..lane.len()).rev() {
        lane.merge_unflagged(at);
    }
    lane.close_gaps();
}];

pub(crate) const WRONG_END: &[SlideLane] = &[
    |lane| lane.walk_each((0..lane.len()).rev(), Lane::merge_once),
    |lane| lane.walk_each((0..lane.len()).rev(), Lane::merge_unflagged),
    |lane| lane.walk_each((0..lane.len()).rev(), Lane::merge),
    // The flag travels with its tile.
    |lane| {
        for from in (0..lane.len()).rev() {
            let at = lane.walk(from);
            lane.flags.swap(from, at);
            lane.merge_unflagged(at);
        }
    },
];

pub(crate) const ONE_STEP: &[SlideLane] = &[one_step];

fn one_step(lane: &mut Lane<'_>) {
    for from in 1..lane.len() {
        if !lane.merge(from) {
            lane.walk_until(from, from - 1);
        }
    }
}

pub(crate) const STOP_SHORT: &[SlideLane] = &[
    |lane| {
        for from in 1..lane.len() {
            let at = lane.walk_until(from, 1);
            lane.merge_once(at);
        }
    },
    // The edge cell is never looked at, not even for a merge.
    |lane| right(&mut Lane { cells: &mut lane.cells[1..], flags: &mut lane.flags[1..] }),
];

pub(crate) const JUMP_OVER: &[SlideLane] = &[
    |lane| take_partner_ahead(lane, 2),
    |lane| take_partner_ahead(lane, usize::MAX),
    |lane| join_partner_behind(lane, 2),
    |lane| join_partner_behind(lane, usize::MAX),
];

/// Each tile takes the first equal one among the next `reach` tiles.
fn take_partner_ahead(lane: &mut Lane<'_>, reach: usize) {
    lane.close_gaps();
    for into in 0..lane.len() {
        for from in (into + 1..lane.len()).take(reach) {
            if lane.merge_into(from, into) {
                lane.close_gaps();
                break;
            }
        }
    }
}

/// Each tile joins the nearest equal, unmerged one among the `reach` tiles before it.
fn join_partner_behind(lane: &mut Lane<'_>, reach: usize) {
    for from in 0..lane.len() {
        let at = lane.walk(from);
        for into in (0..at).rev().take(reach) {
            if !lane.flags[into] && lane.merge_into(at, into) {
                break;
            }
        }
    }
}

pub(crate) const PAIR_SKIPPED: &[SlideLane] = &[|lane| {
    lane.close_gaps();
    lane.merge_each((1..lane.len()).step_by(2));
    lane.close_gaps();
}];

pub(crate) const ONE_MERGE_PER_LINE: &[SlideLane] = &[|lane| {
    lane.close_gaps();
    for at in 0..lane.len() {
        if lane.merge(at) {
            break;
        }
    }
    lane.close_gaps();
}];

pub(crate) const CLEAR_AFTER_PLACE: &[SlideLane] =
    &[place_then_clear, |lane| walk_then_clear(lane, 1), |lane| walk_then_clear(lane, 0)];

fn place_then_clear(lane: &mut Lane<'_>) {
    let mut cursor = 0;
    for from in 1..lane.len() {
        let tile = lane.cells[from];
        if tile == 0 {
            continue;
        }
        if lane.cells[cursor] == 0 {
            lane.cells[cursor] = tile;
        } else if lane.cells[cursor] == tile {
            lane.cells[cursor] += 1;
            cursor += 1;
        } else {
            cursor += 1;
            lane.cells[cursor] = tile;
        }
        lane.cells[from] = 0;
    }
}

fn walk_then_clear(lane: &mut Lane<'_>, first: usize) {
    for from in first..lane.len() {
        let at = lane.walk(from);
        lane.merge_once(at);
        lane.cells[from] = 0;
    }
}

/// Java shares one object for each `Integer` up to 127, so `==` works up to the tile 64.
pub(crate) const BOXED_EQUALITY: &[SlideLane] =
    &[|lane| lane.walk_each(0..lane.len(), |lane, at| lane.cells[at] < 7 && lane.merge_once(at))];

/// How many cells at each end of a lane are a [`Zone`].
const ZONE_LENGTH: usize = 4;

/// One end of a lane.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Zone {
    NearTheWall,
    FarFromTheWall,
}

/// Slides like `wrong` if that first goes wrong in the zone, and rightly if not.
pub(crate) fn wrong_within(lane: &mut Lane<'_>, wrong: SlideLane, zone: Zone) {
    let length = lane.len();
    let mut cells = [0; Board::MAX_SIDE];
    let mut flags = [false; Board::MAX_SIDE];
    let mut copy = Lane { cells: &mut cells[..length], flags: &mut flags[..length] };
    copy.cells.copy_from_slice(lane.cells);
    wrong(&mut copy);
    right(lane);

    let Some(first_wrong) = (0..length).find(|&at| lane.cells[at] != copy.cells[at]) else {
        return;
    };
    let is_in_zone = match zone {
        Zone::NearTheWall => first_wrong < ZONE_LENGTH,
        Zone::FarFromTheWall => first_wrong + ZONE_LENGTH >= length,
    };
    if is_in_zone {
        lane.cells.copy_from_slice(copy.cells);
    }
}
