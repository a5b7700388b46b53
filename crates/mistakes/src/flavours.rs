//! The flavours of each mistake. The first of each list is the typical one.

use judge2048_engine::Direction;

use crate::{
    parts::{Choice, Directions, Moment, Mover, Parts, Restore, Score},
    slides::{self, SlideLane},
    state::State,
};

const RIGHT: Parts = Parts::RIGHT;

/// Each of `parts`, once for each of `options`.
fn vary<T: Copy>(
    parts: Vec<Parts>,
    options: &[T],
    change: impl Fn(Parts, T) -> Parts,
) -> Vec<Parts> {
    let mut varied = Vec::new();
    for parts in parts {
        varied.extend(options.iter().map(|&option| change(parts, option)));
    }
    varied
}

/// All four directions, then each one alone, then the other sets.
fn in_any_directions(parts: Vec<Parts>) -> Vec<Parts> {
    let mut sets: Vec<u8> = (1..=15).collect();
    sets.sort_by_key(|set| set.count_ones() % 4);
    vary(parts, &sets, |parts, set| Parts { faulty: Directions(set), ..parts })
}

fn in_any_order(parts: Vec<Parts>) -> Vec<Parts> {
    let sequences =
        (0..256).map(|code: usize| [6, 4, 2, 0].map(|shift| Direction::ALL[code >> shift & 3]));
    let orders: Vec<_> =
        sequences.filter(|order| Direction::ALL.iter().all(|d| order.contains(d))).collect();
    vary(parts, &orders, |parts, order| Parts { order, ..parts })
}

pub(crate) fn sliding(slides: &[SlideLane]) -> Vec<Parts> {
    in_any_directions(vary(vec![RIGHT], slides, |parts, slide| Parts {
        mover: Mover::Wrong(slide),
        ..parts
    }))
}

/// Tiles can vanish here, so it matters which boards are scored.
pub(crate) fn clear_after_place() -> Vec<Parts> {
    vary(
        sliding(slides::CLEAR_AFTER_PLACE),
        &[Score::EveryBoard, Score::LastBoards],
        |parts, score| Parts { score, ..parts },
    )
}

pub(crate) fn stale_flags() -> Vec<Parts> {
    let slides: [SlideLane; 2] = [slides::right, slides::right_with_both_flags];
    let copied = in_any_directions(vary(vec![RIGHT], &slides, |parts, slide| Parts {
        mover: Mover::StaleFlags(slide),
        ..parts
    }));
    let shared =
        copied.iter().map(|&parts| Parts { restore: Restore::NotFlags, ..parts }).collect();
    [copied, in_any_order(shared)].concat()
}

pub(crate) fn depths(depth: fn(usize) -> usize) -> Vec<Parts> {
    vec![Parts { depth: Some(depth), ..RIGHT }]
}

/// A shallow copy is shared only by the moves that write into its rows, so directions can differ.
pub(crate) fn no_restore() -> Vec<Parts> {
    let mut all =
        in_any_order(in_any_directions(vec![Parts { restore: Restore::NotAfterFaulty, ..RIGHT }]));
    // Nothing reads the board after the last direction, so that one alone is no mistake.
    all.retain(|parts| parts.faulty != Directions::only(parts.order[3]));
    all
}

/// A backup that is taken even in the deepest call restores nothing. That is `no_restore`.
pub(crate) fn shared_backup() -> Vec<Parts> {
    let moments = [Moment::LoopStart, Moment::EachMove];
    in_any_order(vary(vec![RIGHT], &moments, |parts, moment| Parts {
        restore: Restore::FromBackup(moment),
        ..parts
    }))
}

pub(crate) fn missing_direction() -> Vec<Parts> {
    let mut all = in_any_directions(choosing(Choice::NotFaulty));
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
    in_any_order(vary(vec![RIGHT], &ratings, |parts, rate| Parts {
        choice: Choice::Greedy(rate),
        ..parts
    }))
}

pub(crate) fn seen_without_depth() -> Vec<Parts> {
    let records = [(true, true), (true, false), (false, true), (false, false)];
    in_any_order(vary(vec![RIGHT], &records, |parts, (records_start, records_last)| Parts {
        choice: Choice::Unseen { records_start, records_last },
        ..parts
    }))
}

pub(crate) fn scoring(scores: &[Score]) -> Vec<Parts> {
    vary(vec![RIGHT], scores, |parts, score| Parts { score, ..parts })
}

pub(crate) fn stuck_unscored() -> Vec<Parts> {
    vec![Parts { choice: Choice::Changing, score: Score::LastBoards, ..RIGHT }]
}
