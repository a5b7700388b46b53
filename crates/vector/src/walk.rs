//! One thread's depth-first walk toward one goal tile.
//!
//! # The mass bound
//!
//! A tile doubles at most once in a move. With `r` moves left, only tiles of at least `goal / 2^r`,
//! the *floor*, can become part of the goal, and they must sum to at least the goal. What they have
//! beyond that is *spare*. Each move doubles the floor, so the floor tiles that it does not merge
//! are lost. A move that loses more than is spare need not be made.

use std::{
    mem,
    ops::ControlFlow::{self, Break, Continue},
    sync::{
        OnceLock,
        atomic::{AtomicU32, AtomicU64, Ordering::Relaxed},
    },
};

use fearless_simd::Simd;
use judge2048_engine::Direction;

use crate::{census::Census, grid::Grid, table::Table};

/// Threads share out the boards at this depth. Above it, every thread makes the same moves.
const SHARING_DEPTH: u8 = 4;
/// With fewer moves left, searching a board again is cheaper than looking it up.
const TABLE_FROM_MOVES_LEFT: u8 = 4;
const MOVES_BETWEEN_REPORTS: u64 = 2048;

/// Can `root` reach the tile 2^`goal` in `moves` moves? All threads share this.
pub(crate) struct Question<'a> {
    pub(crate) root: &'a Grid,
    pub(crate) moves: u8,
    pub(crate) goal: u8,
    pub(crate) spare: u64,
    pub(crate) table: &'a Table,
    /// The number of the next board at `SHARING_DEPTH` that no thread has taken.
    pub(crate) tickets: AtomicU32,
    pub(crate) moves_made: AtomicU64,
    /// Still unset when all walks are over: the goal cannot be reached.
    pub(crate) end: OnceLock<End>,
}

pub(crate) enum End {
    Reached(Vec<Direction>),
    Stopped,
}

/// How a grid was turned before it slid up. Grids are never turned back: the largest tile is the
/// same in every orientation.
#[derive(Clone, Copy, Default)]
struct Turn {
    transposed: bool,
    flipped: bool,
}

pub(crate) struct Walk<'a, S> {
    simd: S,
    question: &'a Question<'a>,
    report: &'a mut dyn FnMut() -> ControlFlow<()>,
    path: [Turn; 64],
    /// The boards passed at `SHARING_DEPTH`, and the next one that is this thread's.
    passed: u32,
    ticket: u32,
    unreported_moves: u64,
}

impl<'a, S: Simd> Walk<'a, S> {
    pub(crate) fn run(
        simd: S,
        question: &'a Question<'a>,
        report: &'a mut dyn FnMut() -> ControlFlow<()>,
    ) {
        let ticket = question.tickets.fetch_add(1, Relaxed);
        let path = [Turn::default(); 64];
        let mut walk =
            Self { simd, question, report, path, passed: 0, ticket, unreported_moves: 0 };
        let mut stack = vec![[Grid::EMPTY; 2]; question.moves.into()];
        if let Break(end) = walk.visit(question.root, 0, question.spare, &mut stack) {
            question.end.get_or_init(|| end);
        }
        question.moves_made.fetch_add(walk.unreported_moves, Relaxed);
    }

    /// `stack` has two grids of working space for each move that is left.
    fn visit(
        &mut self,
        grid: &Grid,
        depth: u8,
        spare: u64,
        stack: &mut [[Grid; 2]],
    ) -> ControlFlow<End> {
        self.simd.vectorize(
            #[inline(always)]
            || self.expand(grid, depth, spare, stack),
        )
    }

    #[inline(always)]
    fn expand(
        &mut self,
        grid: &Grid,
        depth: u8,
        spare: u64,
        stack: &mut [[Grid; 2]],
    ) -> ControlFlow<End> {
        let (simd, &Question { moves, goal, table, .. }) = (self.simd, self.question);
        // With no move left the floor is the goal itself, and the mass bound still holds.
        let Some(([turned, child], stack)) = stack.split_first_mut() else {
            return self.reached(depth);
        };

        let moves_left = moves - depth;
        let floor = goal.saturating_sub(moves_left);
        let census = Census::take(simd, grid, floor);
        let spare_after = |pairs| spare.checked_sub(census.unmerged(pairs) << floor);
        let vertical = spare_after(census.vertical_pairs);
        let mut horizontal = spare_after(census.horizontal_pairs);
        if vertical.is_none() && horizontal.is_none() {
            return Continue(());
        }

        if moves_left >= TABLE_FROM_MOVES_LEFT {
            // Checked here, or the table would cut a winning board off when it repeats.
            if grid.top(simd) >= goal {
                return self.reached(depth);
            }
            // Whoever took this board up first will search all of it, or end the question.
            if depth >= SHARING_DEPTH && !table.claim(grid, goal, moves_left) {
                return Continue(());
            }
        }

        if horizontal.is_some() {
            grid.transpose(simd, turned);
            horizontal = spare_after(Census::take(simd, turned, floor).vertical_pairs);
        }
        // A change of axis tends to merge more, so it goes first.
        for (transposed, from, spare) in [(true, &*turned, horizontal), (false, grid, vertical)] {
            let Some(spare) = spare else { continue };
            for flipped in [false, true] {
                if depth + 1 == SHARING_DEPTH && !self.take_next_board() {
                    continue;
                }
                from.slide_up(simd, flipped, child);
                self.count_move()?;
                self.path[usize::from(depth)] = Turn { transposed, flipped };
                self.visit(child, depth + 1, spare, stack)?;
            }
        }
        Continue(())
    }

    fn take_next_board(&mut self) -> bool {
        if self.ticket < self.passed {
            self.ticket = self.question.tickets.fetch_add(1, Relaxed);
        }
        self.passed += 1;
        self.ticket + 1 == self.passed
    }

    #[inline(always)]
    fn count_move(&mut self) -> ControlFlow<End> {
        self.unreported_moves += 1;
        if self.unreported_moves == MOVES_BETWEEN_REPORTS {
            self.question.moves_made.fetch_add(mem::take(&mut self.unreported_moves), Relaxed);
            if self.question.end.get().is_some() || (self.report)().is_break() {
                return Break(End::Stopped);
            }
        }
        Continue(())
    }

    /// Translates the turns into directions, by following the walls that they bring to the top.
    #[cold]
    fn reached(&self, depth: u8) -> ControlFlow<End> {
        let mut top_and_bottom = [Direction::Up, Direction::Down];
        let mut left_and_right = [Direction::Left, Direction::Right];
        let sequence = self.path[..depth.into()].iter().map(|turn| {
            if turn.transposed {
                mem::swap(&mut top_and_bottom, &mut left_and_right);
            }
            if turn.flipped {
                top_and_bottom.reverse();
            }
            top_and_bottom[0]
        });
        Break(End::Reached(sequence.collect()))
    }
}
