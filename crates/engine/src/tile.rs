use std::num::NonZeroU8;

/// A power of two, from 2 up. A cell of a board is an `Option<Tile>`, and takes one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(NonZeroU8);

impl Tile {
    const MAX_EXPONENT: u8 = 63;

    /// The tile with this value, if the value is a power of two from 2 up.
    ///
    /// ```
    /// # use judge2048_engine::*;
    /// assert_eq!(Tile::new(8).map(Tile::exponent), Some(3));
    /// assert_eq!(Tile::new(6), None);
    /// ```
    pub fn new(value: u64) -> Option<Self> {
        value.is_power_of_two().then(|| Self::from_exponent(value.ilog2() as u8))?
    }

    /// The tile 2<sup>`exponent`</sup>, if the exponent is from 1 to 63.
    ///
    /// ```
    /// # use judge2048_engine::*;
    /// assert_eq!(Tile::from_exponent(3).map(Tile::value), Some(8));
    /// ```
    #[inline]
    pub fn from_exponent(exponent: u8) -> Option<Self> {
        NonZeroU8::new(exponent).filter(|_| exponent <= Self::MAX_EXPONENT).map(Self)
    }

    /// The number written on the tile.
    #[inline]
    pub fn value(self) -> u64 {
        1 << self.exponent()
    }

    /// 1 for the tile 2, 2 for the tile 4, and so on.
    #[inline]
    pub fn exponent(self) -> u8 {
        self.0.get()
    }

    /// What two such tiles merge into.
    ///
    /// It stops at 2<sup>63</sup>. No game gets there: the fullest board sums to 2<sup>40</sup>.
    ///
    /// ```
    /// # use judge2048_engine::*;
    /// assert_eq!(Tile::new(8).map(Tile::doubled), Tile::new(16));
    /// ```
    #[inline]
    #[must_use]
    pub fn doubled(self) -> Self {
        Self::from_exponent(self.exponent() + 1).unwrap_or(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_powers_of_two_from_two_are_tiles() {
        let tiles: Vec<u64> = (0..20).filter_map(Tile::new).map(Tile::value).collect();
        assert_eq!(tiles, [2, 4, 8, 16]);
        assert_eq!(Tile::from_exponent(64), None);
    }
}
