//! Gives each move its direction. The answer does not depend on which move has which, but a reader does.

use std::collections::{BTreeSet, HashSet};

use judge2048_engine::Direction::{self, Down, Left, Right, Up};

use super::template::Way;
use crate::{
    code::Code,
    regions::Region,
    tree::{cell, head, scope_of},
};

const NAMES: [(Direction, &[&str]); 4] = [
    (Left, &["left", "west", "왼", "좌"]),
    (Right, &["right", "east", "오른", "우"]),
    (Up, &["up", "north", "top", "위", "상"]),
    (Down, &["down", "south", "bottom", "아래", "하"]),
];
/// A name is looked for in this many lines before a move.
const LINES_OF_A_HEADING: usize = 3;
/// A move toward the end of its lines has more of these than its opposite. `n` is the side.
const SIGNS_OF_THE_END: [&str; 9] =
    ["=n-1", "=n-2", "(n-1,", "(n-2,", "[n-", "reverse", "[::-1]", "insert(0", "unshift"];

impl Code {
    /// Only the moves that were seen to be wrong, if each has a region of its own.
    pub(super) fn proven_ways<'t>(
        &self,
        regions: &[Region<'t>],
        wrong_moves: &[(usize, Direction)],
    ) -> Vec<(Region<'t>, Way)> {
        let mut moves = Vec::new();
        for &region in regions {
            let lines = region.first.line()
                ..=region.first.line() + self.source[region.bytes()].matches('\n').count();
            let inside = wrong_moves.iter().filter(|(line, _)| lines.contains(line));
            let directions: HashSet<Direction> = inside.map(|&(_, direction)| direction).collect();
            if let [direction] = Vec::from_iter(directions)[..] {
                moves.push((region, Way::Fixed(direction)));
            }
        }
        moves
    }

    /// Each guess has all the regions: by their names, by their indices, and in plain order.
    pub(super) fn guessed_ways<'t>(&self, regions: &[Region<'t>]) -> Vec<Vec<(Region<'t>, Way)>> {
        let by_names: Option<Vec<Direction>> =
            regions.iter().map(|&region| self.named_direction(region)).collect();
        let mut guesses = Vec::from_iter(by_names);
        guesses.push(self.directions_by_indices(regions));
        if regions.len() == Direction::ALL.len() {
            guesses.push(Direction::ALL.into());
        }
        let with_regions = |guess: Vec<Direction>| {
            regions.iter().copied().zip(guess.into_iter().map(Way::Fixed)).collect()
        };
        guesses.into_iter().map(with_regions).collect()
    }

    /// For a region with all four moves: each variable that may hold the direction, counted from 0 or 1.
    pub(super) fn chosen_ways(&self, region: Region<'_>) -> Vec<Way> {
        let used = self.names(region.nodes());
        let text = self.tight(region.bytes());
        let mut ways = Vec::new();
        // The nearest come first.
        for name in self.visible(region.first) {
            let is_tested_for = |number| {
                text.contains(&format!("{name}=={number}"))
                    || text.contains(&format!("case{number}"))
            };
            let may_choose = self.rank(name) == 0
                && (self.is_number(name) || self.dialect.is_dynamic())
                && self.side(region.first) != Some(name);
            if may_choose && used.contains(&name) {
                let first = usize::from(is_tested_for(1) && is_tested_for(2) && !is_tested_for(0));
                ways.extend([first, 1 - first].map(|first| Way::Chosen { by: name.into(), first }));
            }
        }
        ways
    }

    /// The name may be that of its function, of a `case`, or in a comment.
    fn named_direction(&self, region: Region<'_>) -> Option<Direction> {
        let before = self.source[..region.bytes().start].lines().rev().take(LINES_OF_A_HEADING);
        for heading in self.function_name(scope_of(region.first)).into_iter().chain(before) {
            let heading = heading.to_lowercase();
            if let Some(&(direction, _)) =
                NAMES.iter().find(|(_, words)| words.iter().any(|word| heading.contains(word)))
            {
                return Some(direction);
            }
        }
        None
    }

    fn directions_by_indices(&self, regions: &[Region<'_>]) -> Vec<Direction> {
        let mut directions = Vec::new();
        for (index, &region) in regions.iter().enumerate() {
            let is_vertical = self.goes_along_columns(region);
            let is_opposite = |&other: &usize| {
                other != index && self.goes_along_columns(regions[other]) == is_vertical
            };
            let signs = |index: usize| (self.signs_of_the_end(regions[index]), index);
            let is_toward_end = match Vec::from_iter((0..regions.len()).filter(is_opposite))[..] {
                [opposite] => signs(index) > signs(opposite),
                _ => self.signs_of_the_end(region) > 0,
            };
            directions.push(
                [[Left, Right], [Up, Down]][usize::from(is_vertical)][usize::from(is_toward_end)],
            );
        }
        directions
    }

    /// Along a line, one index of a cell stays and the other varies.
    fn goes_along_columns(&self, region: Region<'_>) -> bool {
        let cells = Vec::from_iter(region.nodes().filter_map(cell));
        let rows = BTreeSet::from_iter(cells.iter().map(|&[_, row, _]| self.text(row)));
        let columns = BTreeSet::from_iter(cells.iter().map(|&[_, _, column]| self.text(column)));
        if rows.len() != columns.len() {
            return rows.len() > columns.len();
        }
        let outer_counter = self.names(head(region.first)).first().copied();
        cells.first().is_some_and(|&[_, _, column]| Some(self.text(column)) == outer_counter)
    }

    fn signs_of_the_end(&self, region: Region<'_>) -> usize {
        let side = self.side(region.first).unwrap_or("n");
        let code = self.tight(region.bytes()).replace("<=", "<").replace(side, "n");
        SIGNS_OF_THE_END.iter().map(|sign| code.matches(sign).count()).sum()
    }
}
