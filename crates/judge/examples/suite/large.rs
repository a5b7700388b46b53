//! The boards that are built for their size or their values, and are not shrunk.

use fastrand::Rng;
use judge2048_engine::{Board, Direction, Exhaustive, Limits, Moves, Rule, Search, Tile};
use judge2048_mistakes::{Flavour, Mistake};
use rayon::prelude::*;

use crate::{
    Pick,
    search::{Picker, always_needs, answer, board_of},
};

fn exponent(board: &Board, at: (usize, usize)) -> u8 {
    board[at].map_or(0, Tile::exponent)
}

/// Whether the answer falls without the tiles in these cells.
fn decides(board: &Board, moves: Moves, cells: impl Fn(usize, usize) -> bool) -> bool {
    let without = board.rebuilt(|row, column| board[(row, column)].filter(|_| !cells(row, column)));
    answer(&without, moves) < answer(board, moves)
}

pub(crate) fn edges_decide(board: &Board, moves: Moves) -> bool {
    [0, board.side() - 1].into_iter().all(|edge| {
        decides(board, moves, |row, _| row == edge)
            && decides(board, moves, |_, column| column == edge)
    })
}

/// Empty rows and columns change no answer, so the base is pulled apart to the edges.
pub(crate) fn pulled_apart(base: &Board, side: usize, rng: &mut Rng) -> Board {
    let mut lines = || {
        let mut lines =
            [vec![0, side - 1], rng.choose_multiple(1..side - 1, base.side() - 2)].concat();
        lines.sort_unstable();
        lines
    };
    let (rows, columns) = (lines(), lines());
    board_of(side, |row, column| match (rows.binary_search(&row), columns.binary_search(&column)) {
        (Ok(row), Ok(column)) => exponent(base, (row, column)),
        _ => 0,
    })
}

fn needs_every_direction(board: &Board) -> bool {
    Direction::ALL
        .iter()
        .all(|direction| always_needs(board, &|start, _| start.contains(direction)))
}

pub(crate) fn values(picker: &Picker) -> Result<Vec<Pick>, String> {
    let mut picks = Vec::new();
    for goal in 2..=15u8 {
        let board = if goal >= 14 {
            // Nothing but the largest tile, doubled by every move.
            board_of(1 << (goal - 12), |row, _| if row < 4 { 10 } else { 0 })
        } else {
            let gain = goal.saturating_sub(10).max(if goal < 5 { 1 } else { 2 });
            let suits = |board: &Board| {
                let tile = answer(board, Moves::EASY);
                tile == board.largest_tile() << gain
                    && tile <= 1 << goal
                    && board.tiles().count() >= usize::from(goal.min(8))
            };
            let small = picker.smallest(&suits).ok_or(format!("no board gives 2^{goal}"))?;
            let raise = goal - answer(&small, Moves::EASY).ilog2() as u8;
            let raised = small.rebuilt(|row, column| {
                Tile::from_exponent(small[(row, column)]?.exponent() + raise)
            });
            raised.orientations()[usize::from(goal) % 8].clone()
        };
        picks.push(Pick {
            name: format!("makes-{}", 1 << goal),
            note: format!("The tile {} must be made by merging.", 1 << goal),
            board,
        });
    }
    Ok(picks)
}

pub(crate) fn sizes(picker: &Picker) -> Result<Vec<Pick>, String> {
    let suits = |board: &&Board| {
        board.side() <= 4 && edges_decide(board, Moves::EASY) && needs_every_direction(board)
    };
    let mut bases = picker.pool.iter().filter(suits);

    let (mut picks, mut rng) = (Vec::new(), Rng::with_seed(20));
    for side in (4..=20).chain([20; 3]) {
        let base = bases.next().ok_or("too few boards need every direction")?;
        let board = pulled_apart(base, side, &mut rng);
        let note = format!(
            "A side of {side}. Every direction is needed, and so is a tile in each outermost row and column."
        );
        picks.push(Pick { name: format!("side-{side}"), note, board });
    }

    let long_line =
        (0..1_000_000u32).into_par_iter().by_exponential_blocks().find_map_first(|seed| {
            let mut rng = Rng::with_seed(seed.into());
            let board = board_of(20, |row, column| {
                if row == 0 || row == 19 {
                    rng.u8(1..=4) + if column > 14 { 3 } else { 0 }
                } else {
                    0
                }
            });
            let suits = decides(&board, Moves::EASY, |row, column| (row, column) == (19, 19))
                && always_needs(&board, &|start, _| start == [Direction::Left]);
            suits.then_some(board)
        });
    for board in long_line.ok_or("no board has a decisive long line")?.orientations() {
        let first = Direction::ALL
            .into_iter()
            .find(|&first| always_needs(&board, &|start, _| start == [first]))
            .ok_or("no move is forced")?;
        let note = format!(
            "The first move must be {first}, and the tile at the far end of a full outermost line decides."
        );
        picks.push(Pick { name: format!("long-line-{first}"), note, board });
    }
    Ok(picks)
}

/// For each side, the random board that catches the most single-direction mistakes.
pub(crate) fn crowded() -> Vec<Pick> {
    let first_of_each = |mistake: &'static Mistake| mistake.flavours().into_iter().take(5);
    let flavours: Vec<Flavour> = Mistake::all()
        .iter()
        .flat_map(first_of_each)
        .filter(|flavour| flavour.directions().len() == 1)
        .collect();
    let small = [3, 4, 4, 5, 5, 6].into_iter().cycle().take(66);
    let sides: Vec<usize> = small.chain([7, 7, 7, 8, 8, 9, 10, 12, 16, 19, 20, 20]).collect();
    let pick = |(index, side): (usize, usize)| {
        let candidates = (0..1_000_000).filter_map(|draw| {
            let mut rng = Rng::with_seed((index as u64) << 32 | draw);
            let (values, emptiness) = (rng.u8(3..=10), rng.u8(..3));
            let board =
                board_of(side, |_, _| if rng.u8(..8) < emptiness { 0 } else { rng.u8(1..=values) });
            let forced = |&first: &Direction| always_needs(&board, &|start, _| start == [first]);
            Direction::ALL.iter().any(forced).then_some(board)
        });
        let caught = |board: &Board| {
            let right = answer(board, Moves::EASY);
            flavours
                .iter()
                .filter(|flavour| flavour.search(board, &Limits::new(Moves::EASY)).tile != right)
                .count()
        };
        let board = candidates.take(600 / side / side + 6).max_by_key(caught)?;
        Some(Pick {
            name: format!("side-{side}"),
            note:
                "Many tiles and few winning sequences, so most faults in a move change the answer."
                    .into(),
            board,
        })
    };
    sides.into_par_iter().enumerate().filter_map(pick).collect()
}

/// Full boards of the largest size. All million sequences take seconds; the usual cuts leave a few percent.
pub(crate) fn slow_without_cuts() -> Vec<Pick> {
    let kinds = [("all-values", 1..=10), ("small-values", 1..=3), ("large-values", 7..=10)];
    let pick = |(name, values): (&str, std::ops::RangeInclusive<u8>)| {
        let mut rng = Rng::with_seed(12094);
        let boards = (0..12).map(|_| board_of(20, |_, _| rng.u8(values.clone())));
        let board = boards.min_by_key(|board| {
            Exhaustive(Rule).search(board, &Limits::new(Moves::HARD)).moves_made.abs_diff(40_000)
        })?;
        Some(Pick {
            name: format!("large-{name}"),
            note: "A search that tries all million sequences is too slow for this board.".into(),
            board,
        })
    };
    kinds.into_iter().filter_map(pick).collect()
}
