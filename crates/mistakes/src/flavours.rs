//! The flavours of each mistake. The first of each list is the typical one.

use judge2048_engine::Direction;

use crate::{
    parts::{Choice, Directions, Moment, Mover, Parts, Restore, Score},
    slides::{self, SlideLane},
    state::State,
};

const RIGHT: Parts = Parts::RIGHT;

/// Each of `bases`, once for each of `options`.
fn vary<T: Copy>(bases: &[Parts], options: &[T], change: impl Fn(Parts, T) -> Parts) -> Vec<Parts> {
    let mut varied = Vec::new();
    for &base in bases {
        for &option in options {
            varied.push(change(base, option));
        }
    }
    varied
}

/// All four directions, then each one alone, then the other sets.
fn in_any_directions(bases: &[Parts]) -> Vec<Parts> {
    let mut sets: Vec<u8> = (1..=15).collect();
    sets.sort_by_key(|set| set.count_ones() % 4);
    vary(bases, &sets, |parts, set| Parts { faulty: Directions(set), ..parts })
}

fn in_any_order(bases: &[Parts]) -> Vec<Parts> {
    vary(bases, &permutations(Direction::ALL), |parts, order| Parts { order, ..parts })
}

/// The 24 orders of four different items. The given order is the first.
pub fn permutations<T: Copy + PartialEq>(items: [T; 4]) -> Vec<[T; 4]> {
    let mut orders = Vec::new();
    for number in 0..256 {
        let digits_in_base_4 = [number / 64, number / 16 % 4, number / 4 % 4, number % 4];
        let order = digits_in_base_4.map(|digit| items[digit]);
        if items.iter().all(|item| order.contains(item)) {
            orders.push(order);
        }
    }
    orders
}

pub(crate) fn sliding(slides: &[SlideLane]) -> Vec<Parts> {
    let movers =
        vary(&[RIGHT], slides, |parts, slide| Parts { mover: Mover::Wrong(slide), ..parts });
    in_any_directions(&movers)
}

/// Tiles can vanish here, so it matters which boards are scored.
pub(crate) fn clear_after_place() -> Vec<Parts> {
    let scores = [Score::EveryBoard, Score::LastBoards];
    vary(&sliding(slides::CLEAR_AFTER_PLACE), &scores, |parts, score| Parts { score, ..parts })
}

/// Each branch has its own copy of the flags, or all branches share them.
pub(crate) fn stale_flags() -> Vec<Parts> {
    let movers =
        [Mover::StaleFlags(slides::right), Mover::StaleFlags(slides::right_with_both_flags)];
    let copied =
        in_any_directions(&vary(&[RIGHT], &movers, |parts, mover| Parts { mover, ..parts }));
    let shared = vary(&copied, &[Restore::NotFlags], |parts, restore| Parts { restore, ..parts });
    [copied, in_any_order(&shared)].concat()
}

pub(crate) fn depths(depth: fn(usize) -> usize) -> Vec<Parts> {
    vec![Parts { depth: Some(depth), ..RIGHT }]
}

/// A shallow copy is shared only by the moves that write into its rows, so directions can differ.
pub(crate) fn no_restore() -> Vec<Parts> {
    let base = Parts { restore: Restore::NotAfterFaulty, ..RIGHT };
    let mut all = in_any_order(&in_any_directions(&[base]));
    // Nothing reads the board after the last direction, so that one alone is no mistake.
    all.retain(|parts| parts.faulty != Directions::only(parts.order[3]));
    all
}

/// A backup that is taken even in the deepest call restores nothing. That is `no_restore`.
pub(crate) fn shared_backup() -> Vec<Parts> {
    let restores = [Moment::LoopStart, Moment::EachMove].map(Restore::FromBackup);
    in_any_order(&restores.map(|restore| Parts { restore, ..RIGHT }))
}

pub(crate) fn missing_direction() -> Vec<Parts> {
    let mut all = in_any_directions(&choosing(Choice::NotFaulty));
    all.retain(|parts| parts.faulty != Directions::ALL);
    all
}

pub(crate) fn choosing(choice: Choice) -> Vec<Parts> {
    vec![Parts { choice, ..RIGHT }]
}

pub(crate) fn greedy() -> Vec<Parts> {
    let ratings: [fn(&State, &State) -> u64; 6] = [
        |_, after| after.largest_tile(),
        |before, after| after.made_since(before).count() as u64,
        |before, after| after.made_since(before).sum(),
        // The same three, passing over a move that changes nothing.
        |before, after| after.largest_tile() + u64::from(after != before),
        |before, after| after.made_since(before).count() as u64 + u64::from(after != before),
        |before, after| after.made_since(before).sum::<u64>() + u64::from(after != before),
    ];
    in_any_order(&ratings.map(|rate| Parts { choice: Choice::Greedy(rate), ..RIGHT }))
}

pub(crate) fn seen_without_depth() -> Vec<Parts> {
    let choices = [
        Choice::Unseen { records_start: true, records_last: true },
        Choice::Unseen { records_start: true, records_last: false },
        Choice::Unseen { records_start: false, records_last: true },
        Choice::Unseen { records_start: false, records_last: false },
    ];
    in_any_order(&choices.map(|choice| Parts { choice, ..RIGHT }))
}

pub(crate) fn scoring(scores: &[Score]) -> Vec<Parts> {
    vary(&[RIGHT], scores, |parts, score| Parts { score, ..parts })
}

pub(crate) fn stuck_unscored() -> Vec<Parts> {
    vec![Parts { choice: Choice::Changing, score: Score::LastBoards, ..RIGHT }]
}
