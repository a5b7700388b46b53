//! Chooses the one change that would gain most for a search that is too slow.

use std::time::Duration;

use judge2048_engine::{Board, Moves};
use judge2048_trace::{Cut, Pace, moves_needed};

/// A cut that leaves more moves than this is not weighed.
const MOST_MOVES: usize = 400_000;
/// A step is worth advising if the search gets this many times as fast.
const LEAST_GAIN: f64 = 1.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextStep {
    /// With this cut besides the program's own, a plain search makes this many moves on the board.
    Cut(Cut, usize),
    /// Copy the board row by row, in place of the function with this name.
    CopyRows(&'static str),
    /// It makes more moves than there are, which are this many.
    FewerMoves(usize),
    /// Nothing else helps. If its count is whole, a move may take this long.
    CheaperMove(Option<Duration>),
}

pub(crate) fn choose(pace: &Pace, board: &Board, limit: Moves, time_limit: Duration) -> NextStep {
    let mut steps = Vec::new();
    if limit > Moves::EASY {
        steps.extend(best_cut(pace, board, limit));
    } else if pace.lap.moves > limit.get() << (2 * limit.get()) {
        // Playing each sequence from the start takes no more than that.
        return NextStep::FewerMoves((1..=limit.get()).map(|depth| 1 << (2 * depth)).sum());
    }
    steps.extend(
        pace.slow_copy.map(|(name, share)| (NextStep::CopyRows(name), 1.0 / (1.0 - share))),
    );
    steps.retain(|&(_, gain)| gain >= LEAST_GAIN);
    let best = steps.into_iter().max_by(|(_, one), (_, other)| one.total_cmp(other));
    let allowed = pace.lap.is_whole.then(|| time_limit.div_f64(pace.lap.moves as f64));
    best.map_or(NextStep::CheaperMove(allowed), |(step, _)| step)
}

/// With its gain. The ceiling comes last: it does nothing for a board that falls short of it.
fn best_cut(pace: &Pace, board: &Board, limit: Moves) -> Option<(NextStep, f64)> {
    let best_of = |candidates: &[Cut]| {
        let mut best = None;
        for &cut in candidates.iter().filter(|cut| !pace.cuts.contains(cut)) {
            let most = best.map_or(MOST_MOVES, |(_, moves): (Cut, usize)| moves.saturating_sub(1));
            let cuts = pace.cuts.iter().copied().chain([cut]).collect();
            best = moves_needed(board, limit, &cuts, most).map(|moves| (cut, moves)).or(best);
        }
        let (cut, after) = best?;
        // No cheaper copy gains as much as this.
        let enough = (20 * after.max(1)).min(2 * MOST_MOVES);
        let before = moves_needed(board, limit, &pace.cuts, enough).unwrap_or(enough);
        let gain = before as f64 / after.max(1) as f64;
        (gain >= LEAST_GAIN).then_some((NextStep::Cut(cut, after), gain))
    };
    best_of(&[Cut::Seen, Cut::Bound, Cut::Unchanged]).or_else(|| best_of(&[Cut::Ceiling]))
}

#[cfg(test)]
mod tests {
    use judge2048_boards::board_of;
    use judge2048_trace::Lap;

    use super::*;

    fn step(cuts: &[Cut], copying: f64, moves: usize, limit: Moves) -> NextStep {
        let pace = Pace {
            lap: Lap { moves, time: Duration::from_secs(9), is_whole: true },
            cuts: cuts.iter().copied().collect(),
            slow_copy: Some(("deepcopy", copying)),
            is_recursive: true,
        };
        choose(&pace, &board_of(8, |_, _| 10), limit, Duration::from_secs(5))
    }

    #[test]
    fn the_step_is_the_one_that_gains_most_of_those_that_are_not_there() {
        use Cut::{Bound, Ceiling, Seen, Unchanged};

        let hard = |cuts, copying| step(cuts, copying, 1000, Moves::HARD);
        assert_eq!(hard(&[Unchanged, Bound], 0.7), NextStep::Cut(Seen, 296));
        assert_eq!(hard(&[Unchanged, Bound, Seen], 0.7), NextStep::Cut(Ceiling, 36));
        let all = [Unchanged, Bound, Seen, Ceiling];
        assert_eq!(hard(&all, 0.7), NextStep::CopyRows("deepcopy"));
        assert_eq!(hard(&all, 0.1), NextStep::CheaperMove(Some(Duration::from_millis(5))));
    }

    #[test]
    fn five_moves_need_no_cut() {
        assert_eq!(step(&[], 0.7, 5120, Moves::EASY), NextStep::CopyRows("deepcopy"));
        assert_eq!(step(&[], 0.7, 5460, Moves::EASY), NextStep::FewerMoves(1364));
    }
}
