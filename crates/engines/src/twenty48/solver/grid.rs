//! A 4×4 board with a byte for each cell. Unlike a `Bitboard`, it keeps the true size of any tile.

use fourfold_twenty48_rules::Direction::{self, Down, Left, Right, Up};
use fourfold_twenty48_rules::tile_value;

/// One row or column. Its lowest byte is the cell at the wall that it slides towards.
pub type Lane = u32;

/// Sixteen exponents, row by row from the top left. 0 is an empty cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Grid(pub [u8; 16]);

impl Grid {
    /// Changes each of the lanes that slide in this direction.
    #[inline(always)]
    pub fn map_lanes(self, direction: Direction, mut change: impl FnMut(Lane) -> Lane) -> Self {
        let is_upright = matches!(direction, Up | Down);
        let mut grid = if is_upright { self.transposed() } else { self };
        for row in grid.0.as_chunks_mut().0 {
            *row = match direction {
                Left | Up => change(Lane::from_le_bytes(*row)).to_le_bytes(),
                Right | Down => change(Lane::from_be_bytes(*row)).to_be_bytes(),
            };
        }
        if is_upright { grid.transposed() } else { grid }
    }

    #[inline(always)]
    fn transposed(self) -> Self {
        Self(std::array::from_fn(|cell| self.0[cell % 4 * 4 + cell / 4]))
    }

    /// The board after each of `Direction::ALL`, where that move is legal.
    pub fn slides(self) -> [Option<Self>; 4] {
        let slides = [
            self.map_lanes(Left, slide),
            self.map_lanes(Up, slide),
            self.map_lanes(Right, slide),
            self.map_lanes(Down, slide),
        ];
        slides.map(|slid| (slid != self).then_some(slid))
    }

    pub fn top(self) -> u8 {
        self.0.into_iter().fold(0, u8::max)
    }

    pub fn sum(self) -> u64 {
        self.0.into_iter().map(tile_value).sum()
    }

    pub fn empty_cells(self) -> impl Iterator<Item = usize> {
        (0..16).filter(move |&cell| self.0[cell] == 0)
    }

    pub fn with_tile(mut self, cell: usize, exponent: u8) -> Self {
        self.0[cell] = exponent;
        self
    }

    /// How far the tiles are from lying in order. Steps between large neighbours count most.
    pub fn roughness(self) -> u32 {
        let squares = self.0.map(|tile| u32::from(tile).pow(2));
        let step = |cell: usize, next: usize| squares[cell].abs_diff(squares[next]);
        (0..12).map(|at| step(at, at + 4) + step(at + at / 3, at + at / 3 + 1)).sum()
    }
}

/// The bits of a lane's first `cells` cells.
pub fn first_cells(cells: u32) -> Lane {
    ((1u64 << (8 * cells)) - 1) as Lane
}

#[inline(always)]
pub fn slide(mut lane: Lane) -> Lane {
    let at = |lane: Lane, depth: u32| (lane >> (8 * depth)) as u8;
    let without = |lane: Lane, depth| lane & first_cells(depth) | lane >> 8 & !first_cells(depth);
    for depth in (0..3).rev() {
        if at(lane, depth) == 0 {
            lane = without(lane, depth);
        }
    }
    for depth in 0..3 {
        if (at(lane, depth) != 0) & (at(lane, depth) == at(lane, depth + 1)) {
            lane = without(lane, depth) + (1 << (8 * depth));
        }
    }
    lane
}
