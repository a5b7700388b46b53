//! The small steps that slides, right and wrong, are made of.

/// One row or column, with the wall before cell 0.
pub(crate) struct Lane<'a> {
    /// Exponents; 0 is an empty cell.
    pub(crate) cells: &'a mut [u8],
    /// The cells where a merge has happened.
    pub(crate) flags: &'a mut [bool],
}

impl Lane<'_> {
    pub(crate) fn len(&self) -> usize {
        self.cells.len()
    }

    /// Moves the tile at `from` through empty cells toward the wall. Returns where it stops.
    pub(crate) fn walk(&mut self, from: usize) -> usize {
        self.walk_until(from, 0)
    }

    /// Like `walk`, but no further than the cell `limit`.
    pub(crate) fn walk_until(&mut self, from: usize, limit: usize) -> usize {
        let mut at = from;
        while self.cells[from] != 0 && at > limit && self.cells[at - 1] == 0 {
            at -= 1;
        }
        self.cells.swap(from, at);
        at
    }

    /// Merges the tile at `from` into the one at `into`, if they are equal.
    pub(crate) fn merge_into(&mut self, from: usize, into: usize) -> bool {
        let equal = self.cells[from] != 0 && self.cells[from] == self.cells[into];
        if equal {
            self.cells[from] = 0;
            self.cells[into] += 1;
            self.flags[into] = true;
        }
        equal
    }

    /// Merges the tile at `at` into its neighbour toward the wall, whatever the flags say.
    pub(crate) fn merge(&mut self, at: usize) -> bool {
        at > 0 && self.merge_into(at, at - 1)
    }

    /// Like `merge`, unless the neighbour has a flag.
    pub(crate) fn merge_once(&mut self, at: usize) -> bool {
        at > 0 && !self.flags[at - 1] && self.merge(at)
    }

    /// Like `merge`, unless either cell has a flag.
    pub(crate) fn merge_unflagged(&mut self, at: usize) -> bool {
        !self.flags[at] && self.merge_once(at)
    }

    pub(crate) fn close_gaps(&mut self) {
        for from in 0..self.len() {
            self.walk(from);
        }
    }

    /// Tries a merge at each of these cells, in this order.
    pub(crate) fn merge_each(&mut self, cells: impl Iterator<Item = usize>) {
        for at in cells {
            self.merge(at);
        }
    }

    /// Walks the tile of each of these cells, and calls `arrive` with the cell where it stops.
    pub(crate) fn walk_each(
        &mut self,
        cells: impl Iterator<Item = usize>,
        arrive: impl Fn(&mut Self, usize) -> bool,
    ) {
        for from in cells {
            let at = self.walk(from);
            arrive(self, at);
        }
    }
}
