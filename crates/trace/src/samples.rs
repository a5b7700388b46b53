//! The boards that the experiments use.

use judge2048_boards::board_of;
use judge2048_engine::Board;

/// The side on which moves are found and told apart. A tile in the middle has room each way.
pub(crate) const SIDE: usize = 5;

/// As exponents. Each direction both slides and merges on it, for several moves. It holds the lines
/// that go wrong most: three and four equal tiles, a gap, a merge beside its result, and tiles past
/// 127, where Java's `Integer` and a `char` give way.
const BUSY: [[u8; SIDE]; SIDE] =
    [[1, 0, 1, 2, 0], [2, 1, 1, 1, 1], [0, 1, 7, 0, 7], [2, 1, 0, 2, 1], [3, 2, 7, 2, 2]];

/// The side is at most [`SIDE`].
pub(crate) fn busy(side: usize) -> Board {
    board_of(side, |row, column| BUSY[row][column])
}

/// Each direction changes it, none merges, and at [`SIDE`] its 8 orientations differ. Its tiles are
/// below 32, so the probe can add a multiple of that to tag it.
pub(crate) fn quiet(side: usize) -> Board {
    let tiles = [(0, 0), (1, 1), (1, 3), (3, 1)];
    let index = |cell| tiles.iter().position(|&tile| tile == cell);
    board_of(side, |row, column| index((row, column)).map_or(0, |index| index as u8 + 1))
}

/// One tile in the middle.
pub(crate) fn lone(side: usize) -> Board {
    board_of(side, |row, column| u8::from(row == side / 2 && column == side / 2))
}

/// It takes three moves to make a larger tile than it has.
pub(crate) fn stairs() -> Board {
    board_of(4, |row, column| if row == 0 { column.max(1) as u8 } else { 0 })
}

/// Like [`busy`], but its tiles add up to 64, so a search that stops at the ceiling goes on until
/// every one of them has merged.
pub(crate) fn lasting() -> Board {
    board_of(SIDE, |row, column| match BUSY[row][column] {
        7 if row == 2 => 2,
        7 => 1,
        exponent => exponent,
    })
}
