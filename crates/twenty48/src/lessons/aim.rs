//! What an exercise asks for, by the rules alone.
//!
//! The course keeps its biggest tile at the bottom left, and builds along the bottom row.

use fourfold_twenty48_rules::tactics::shape::{Swipe, at, lined_up, tiles, top};
use fourfold_twenty48_rules::{Board, NewTile, tile_value};

/// The index of the bottom left cell.
pub const CORNER: usize = 12;
pub const BOTTOM_ROW: [usize; 4] = [12, 13, 14, 15];

/// What the player has to bring about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// Make a tile of this value, which the board lacks.
    Make(u64),
    /// Get the biggest tile into the corner.
    Corner,
    /// Fill the bottom row so that it has no pair to merge.
    Lock,
    /// Merge the tile in `cell` up to the value `to`, wherever it slides.
    Grow { cell: usize, to: u64 },
    /// Get two tiles of this value ready to merge.
    LineUp(u64),
    /// Leave the bottom row as it is.
    HoldRow,
    /// Take the least risk that the new tile ends the game.
    Survive,
}

impl Aim {
    /// The same aim on the board after `swipe`.
    pub(super) fn after(self, swipe: &Swipe) -> Self {
        match self {
            Self::Grow { cell, to } => Self::Grow { cell: swipe.destination(cell), to },
            _ => self,
        }
    }

    /// If `swipe` meets the aim, the cells that show so on the board after it.
    pub(super) fn met_by(self, swipe: &Swipe) -> Option<Vec<usize>> {
        let board = &swipe.slid;
        let value = |cell| tile_value(at(board, cell));
        match self.after(swipe) {
            Self::Make(made) => {
                tiles(board).find(|&cell| value(cell) == made).map(|cell| vec![cell])
            }
            Self::Corner => (at(board, CORNER) == top(board)).then(|| vec![CORNER]),
            Self::Lock => is_row_locked(board).then(|| BOTTOM_ROW.into()),
            Self::Grow { cell, to } => (value(cell) == to).then(|| vec![cell]),
            Self::LineUp(each) => lined_up(board)
                .filter(|pair| tile_value(pair.exponent) == each)
                .map(|pair| pair.cells.into()),
            Self::HoldRow => {
                (bottom_row(board) == bottom_row(&swipe.before)).then(|| BOTTOM_ROW.into())
            }
            Self::Survive => Swipe::all(&swipe.before)
                .all(|other| risk_of_end(swipe) <= risk_of_end(&other))
                .then(Vec::new),
        }
    }

    /// The cell that the task's text refers to as marked.
    pub(super) fn pointed_cell(self) -> Option<usize> {
        match self {
            Self::Corner => Some(CORNER),
            Self::Grow { cell, .. } => Some(cell),
            _ => None,
        }
    }
}

/// Whether the move takes the biggest tile out of the course's corner.
pub(super) fn gives_up_corner(swipe: &Swipe) -> bool {
    at(&swipe.before, CORNER) == top(&swipe.before) && swipe.leaves_corner()
}

pub(super) fn is_row_locked(board: &Board) -> bool {
    let row = bottom_row(board);
    !row.contains(&0) && row.windows(2).all(|pair| pair[0] != pair[1])
}

fn bottom_row(board: &Board) -> [u8; 4] {
    BOTTOM_ROW.map(|cell| at(board, cell))
}

/// The chance in a hundred that the new tile ends the game. Only one that fills the board can.
fn risk_of_end(swipe: &Swipe) -> u8 {
    let mut empty = swipe.slid.empty_cells();
    let (Some(cell), None) = (empty.next(), empty.next()) else { return 0 };
    let ends =
        |exponent| Swipe::all(&swipe.slid.with_tile(NewTile { cell, exponent })).next().is_none();
    90 * u8::from(ends(1)) + 10 * u8::from(ends(2))
}
