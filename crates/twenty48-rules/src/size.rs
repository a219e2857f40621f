//! How many columns and rows a board has, and what follows from that.

use std::fmt;
use std::ops::RangeInclusive;

/// The columns and rows of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    columns: u8,
    rows: u8,
}

impl Size {
    /// How many cells a side may have.
    pub const SIDES: RangeInclusive<usize> = 2..=6;
    pub const STANDARD: Self = Self { columns: 4, rows: 4 };
    /// The sizes that the pages offer, the smallest first. A link may have any other.
    pub const OFFERED: [Self; 6] = [
        Self { columns: 4, rows: 2 },
        Self { columns: 3, rows: 3 },
        Self { columns: 4, rows: 3 },
        Self::STANDARD,
        Self { columns: 5, rows: 5 },
        Self { columns: 6, rows: 6 },
    ];

    pub fn new(columns: usize, rows: usize) -> Option<Self> {
        (Self::SIDES.contains(&columns) && Self::SIDES.contains(&rows))
            .then_some(Self { columns: columns as u8, rows: rows as u8 })
    }

    /// The square size with this many cells.
    pub fn square_of(cells: usize) -> Option<Self> {
        let side = Self::SIDES.into_iter().find(|side| side * side == cells)?;
        Self::new(side, side)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::SIDES.flat_map(|columns| Self::SIDES.filter_map(move |rows| Self::new(columns, rows)))
    }

    /// Reads `4x3` or `4×3` as columns and then rows, and `5` as a square.
    pub fn parse(text: &str) -> Option<Self> {
        let (columns, rows) = match *text.as_bytes() {
            [side] => (side, side),
            [columns, ref times @ .., rows]
                if [&b"x"[..], b"X", "×".as_bytes()].contains(&times) =>
            {
                (columns, rows)
            }
            _ => return None,
        };
        Self::new(columns.wrapping_sub(b'0').into(), rows.wrapping_sub(b'0').into())
    }

    pub fn columns(self) -> usize {
        usize::from(self.columns)
    }

    pub fn rows(self) -> usize {
        usize::from(self.rows)
    }

    /// The columns and the rows.
    pub fn shape(self) -> (u8, u8) {
        (self.columns, self.rows)
    }

    pub fn cells(self) -> usize {
        self.columns() * self.rows()
    }

    pub fn is_square(self) -> bool {
        self.columns == self.rows
    }

    /// The largest tile that play can make: a full board's chain, which ends in a new 4.
    pub fn largest_tile(self) -> u64 {
        2 << self.cells()
    }

    /// The tile that wins. On a small board it is two merges short of the largest, as 256 is on 3×3.
    pub fn goal(self) -> u64 {
        (self.largest_tile() / 4).min(2048)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
    }
}

/// The form that links and the figures' names have, which [`Size::parse`] reads.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.is_square() {
            true => write!(f, "{}", self.columns()),
            false => write!(f, "{}x{}", self.columns(), self.rows()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_size_reads_back_and_no_other_is_read() {
        assert_eq!(Size::all().count(), 25);
        assert!(Size::all().all(|size| Size::parse(&size.to_string()) == Some(size)));
        assert_eq!(["4X3", "4×3"].map(Size::parse), [Size::new(4, 3); 2]);
        assert_eq!(Size::parse("5x5").map(|size| size.to_string()).as_deref(), Some("5"));
        for text in ["", "1", "7", "4x", "43", "4÷3", "x4", "4x1", "7x4", "4x3x2", "260x4", "-4"] {
            assert_eq!(Size::parse(text), None, "{text}");
        }
    }

    #[test]
    fn a_small_board_has_a_smaller_goal() {
        assert_eq!(Size::OFFERED.map(Size::goal), [128, 256, 2048, 2048, 2048, 2048]);
        assert_eq!(Size::parse("2").map(Size::goal), Some(8));
    }
}
