//! The rules of 2048 on a board of any size.

use crate::Size;
use fourfold_common::Move;
use fourfold_common::random::Random;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;

const MAX_CELLS: usize = 36;
/// The exponent of the largest tile that play can reach on any size. If a board starts no higher,
/// its sums stay far below 2⁶⁴.
const MAX_STARTING_EXPONENT: u32 = 37;

/// The way that a move slides the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    Left,
    Up,
    Right,
    Down,
}

impl Direction {
    /// Every direction, in the order of their numbers, which links store.
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["Left", "Up", "Right", "Down"][*self as usize])
    }
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalSlide {
    ChangesNothing(Direction),
    GameOver,
}

/// Why numbers are not a board. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardError {
    /// A side is not from 2 to 6.
    Size,
    /// This many cells do not fill the board, or make no square where no size is given.
    CellCount(usize),
    /// The value is not a power of two from 2 up.
    NotATile { row: usize, column: usize, value: u64 },
    /// The tile is larger than play can reach.
    TooLarge { row: usize, column: usize, value: u64 },
    /// The board has no tile.
    Empty,
}

/// The cell `depth` steps from the wall that `direction` pushes towards, along `lane`.
fn cell_in_lane(size: Size, direction: Direction, lane: usize, depth: usize) -> usize {
    let (columns, rows) = (size.columns(), size.rows());
    match direction {
        Direction::Left => lane * columns + depth,
        Direction::Right => lane * columns + (columns - 1 - depth),
        Direction::Up => depth * columns + lane,
        Direction::Down => (rows - 1 - depth) * columns + lane,
    }
}

/// The number on a tile of this exponent, or 0 for an empty cell.
pub fn tile_value(exponent: u8) -> u64 {
    if exponent == 0 { 0 } else { 1 << exponent }
}

/// A grid of tiles. Cells are numbered row by row from the top left. Each holds an exponent, 0 when
/// empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    exponents: [u8; MAX_CELLS],
}

/// Where one tile goes in a slide. A tile that stays has `from == to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileMovement {
    pub from: usize,
    pub to: usize,
    /// Whether it lands on an equal tile, which is the one reported just before it.
    pub merges: bool,
}

/// A board after a move and before its new tile, with the points that the merges made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub board: Board,
    pub points: u64,
}

/// A tile that is put on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewTile {
    pub cell: usize,
    pub exponent: u8,
}

/// New tiles that are fixed in advance, in order. A random tile from the seed replaces any whose
/// cell is taken, and random tiles follow the last.
pub type GivenTiles = Arc<[NewTile]>;

impl Board {
    pub fn empty(size: Size) -> Self {
        Self { size, exponents: [0; MAX_CELLS] }
    }

    /// As [`Self::new`], for a square board.
    pub fn from_values(values: &[u64]) -> Result<Self, BoardError> {
        Self::new(Size::square_of(values.len()).ok_or(BoardError::CellCount(values.len()))?, values)
    }

    /// As [`Self::new`], for a board with this many columns.
    pub fn with_columns(columns: usize, values: &[u64]) -> Result<Self, BoardError> {
        let size = Size::new(columns, values.len() / columns.max(1));
        Self::new(size.ok_or(BoardError::Size)?, values)
    }

    /// Builds a board from the numbers on its tiles, 0 for an empty cell, and checks that they are
    /// valid.
    pub fn new(size: Size, values: &[u64]) -> Result<Self, BoardError> {
        if values.len() != size.cells() {
            return Err(BoardError::CellCount(values.len()));
        }
        let mut board = Self::empty(size);
        for (cell, &value) in values.iter().enumerate().filter(|(_, value)| **value != 0) {
            let (row, column) = (cell / size.columns() + 1, cell % size.columns() + 1);
            if value == 1 || !value.is_power_of_two() {
                return Err(BoardError::NotATile { row, column, value });
            }
            if value.ilog2() > MAX_STARTING_EXPONENT {
                return Err(BoardError::TooLarge { row, column, value });
            }
            board.exponents[cell] = value.ilog2() as u8;
        }
        if board.highest_tile() == 0 { Err(BoardError::Empty) } else { Ok(board) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn exponents(&self) -> &[u8] {
        &self.exponents[..self.size.cells()]
    }

    /// The number on each cell's tile, 0 for an empty cell.
    pub fn values(&self) -> impl Iterator<Item = u64> {
        self.exponents().iter().map(|&exponent| tile_value(exponent))
    }

    pub fn highest_tile(&self) -> u64 {
        self.values().max().unwrap_or(0)
    }

    pub(crate) fn has_goal(&self) -> bool {
        self.highest_tile() >= self.size.goal()
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.size.cells()).filter(|&cell| self.exponents[cell] == 0)
    }

    pub fn tiles(&self) -> impl Iterator<Item = NewTile> {
        let cells = self.exponents().iter().enumerate();
        cells.map(|(cell, &exponent)| NewTile { cell, exponent }).filter(|tile| tile.exponent > 0)
    }

    /// Whether `tile` is a 2 or a 4 on an empty cell.
    pub fn has_room_for(&self, tile: NewTile) -> bool {
        matches!(tile.exponent, 1 | 2) && self.exponents().get(tile.cell) == Some(&0)
    }

    pub fn with_tile(mut self, tile: NewTile) -> Self {
        self.exponents[tile.cell] = tile.exponent;
        self
    }

    /// Slides the tiles, without adding a new one. `None` when nothing would move.
    pub fn slide(&self, direction: Direction) -> Option<Slide> {
        self.slide_reporting(direction, |_| {})
    }

    /// As `slide`, but says why a move is illegal.
    pub fn try_slide(&self, direction: Direction) -> Result<Slide, IllegalSlide> {
        self.slide(direction).ok_or_else(|| match self.is_stuck() {
            true => IllegalSlide::GameOver,
            false => IllegalSlide::ChangesNothing(direction),
        })
    }

    /// As `slide`, and calls `report` with each tile's movement.
    pub fn slide_reporting(
        &self,
        direction: Direction,
        mut report: impl FnMut(TileMovement),
    ) -> Option<Slide> {
        let mut board = Self::empty(self.size);
        let mut points = 0;
        let (lanes, length) = match direction {
            Direction::Left | Direction::Right => (self.size.rows(), self.size.columns()),
            Direction::Up | Direction::Down => (self.size.columns(), self.size.rows()),
        };
        for lane in 0..lanes {
            let mut filled = 0;
            let mut can_absorb = 0;
            for depth in 0..length {
                let from = cell_in_lane(self.size, direction, lane, depth);
                let exponent = self.exponents[from];
                if exponent == 0 {
                    continue;
                }
                let merges = exponent == can_absorb;
                if merges {
                    can_absorb = 0;
                    points += tile_value(exponent + 1);
                } else {
                    can_absorb = exponent;
                    filled += 1;
                }
                let to = cell_in_lane(self.size, direction, lane, filled - 1);
                board.exponents[to] = exponent + u8::from(merges);
                report(TileMovement { from, to, merges });
            }
        }
        (board != *self).then_some(Slide { board, points })
    }

    /// Whether no move is legal, so that the game is over.
    pub fn is_stuck(&self) -> bool {
        Direction::ALL.into_iter().all(|direction| self.slide(direction).is_none())
    }

    /// Picks a random new tile, or `None` on a full board. It draws the cell and then the value,
    /// and saved games depend on this order.
    pub fn draw_tile(&self, random: &mut Random) -> Option<NewTile> {
        let choice = random.below(self.empty_cells().count() as u32);
        let cell = self.empty_cells().nth(choice as usize)?;
        Some(NewTile { cell, exponent: if random.below(10) == 0 { 2 } else { 1 } })
    }
}

impl Move for Direction {
    fn letter(self) -> char {
        ['L', 'U', 'R', 'D'][self as usize]
    }

    fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter)
    }
}
