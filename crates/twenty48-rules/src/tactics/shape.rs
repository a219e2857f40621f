//! The features of a board that players speak of: the corner, its edge, pairs, the chain.

use crate::{Board, Direction, Size};

/// The exponent of 16. From this tile on, a player has a corner to keep.
const CORNER_FROM: u8 = 4;
/// The exponent of 32, the smallest tile that counts as big. Smaller tiles come and go too fast to
/// be worth a player's attention.
pub const BIG: u8 = 5;

/// A legal move, with the boards before and after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swipe {
    pub before: Board,
    pub direction: Direction,
    /// The board after the slide, before its new tile.
    pub slid: Board,
}

/// Two tiles of one size that a swipe joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair {
    pub exponent: u8,
    pub cells: [usize; 2],
}

impl Swipe {
    /// The move in `direction`, or `None` when nothing would move.
    pub fn new(before: &Board, direction: Direction) -> Option<Self> {
        Some(Self { before: *before, direction, slid: before.slide(direction)?.board })
    }

    /// Every legal move on a board.
    pub fn all(before: &Board) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().filter_map(|direction| Self::new(before, direction))
    }

    /// Where the tile in `cell` goes.
    pub fn destination(&self, cell: usize) -> usize {
        let mut destination = cell;
        self.before.slide_reporting(self.direction, |travel| {
            if travel.from == cell {
                destination = travel.to;
            }
        });
        destination
    }

    /// The cells whose tiles end up in `cells`.
    pub fn origins(&self, cells: &[usize]) -> Vec<usize> {
        tiles(&self.before).filter(|&cell| cells.contains(&self.destination(cell))).collect()
    }

    /// The largest pair that this move joins.
    pub fn largest_merge(&self) -> Option<Pair> {
        largest_merge(&self.before, self.direction)
    }

    /// Whether the biggest tile was in a corner, and no longer is in that one.
    pub fn leaves_corner(&self) -> bool {
        HomeCorner::of(&self.before).is_some_and(|home| !home.is_held(&self.slid))
    }
}

/// The corner that holds the biggest tile, and the edge along which the player builds from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HomeCorner {
    /// The corner's cell.
    pub corner: usize,
    pub exponent: u8,
    /// The wall that the edge lies against: `Down` for the bottom row.
    pub edge: Direction,
    /// The direction along the edge towards the corner.
    pub inward: Direction,
}

impl HomeCorner {
    /// Finds the player's corner. `None` unless the biggest tile is a 16 or more, and in a corner.
    /// Of two edges, or of two corners with the same tile, the one whose edge holds more is the
    /// player's.
    pub fn of(board: &Board) -> Option<Self> {
        use Direction::{Down, Left, Right, Up};
        let (columns, cells, exponent) = (board.size().columns(), board.size().cells(), top(board));
        let corners = [
            (0, Up, Left),
            (columns - 1, Up, Right),
            (cells - columns, Down, Left),
            (cells - 1, Down, Right),
        ];
        let held = corners.into_iter().filter(|&(corner, ..)| at(board, corner) == exponent);
        let homes = held.flat_map(|(corner, row, column)| {
            [(column, row), (row, column)].map(|(edge, inward)| Self {
                corner,
                exponent,
                edge,
                inward,
            })
        });
        let load = |home: &Self| home.cells(board).map(|cell| 1u64 << at(board, cell)).sum::<u64>();
        homes.max_by_key(load).filter(|_| exponent >= CORNER_FROM)
    }

    /// Whether the corner holds a tile at least as large on `board`.
    pub fn is_held(&self, board: &Board) -> bool {
        at(board, self.corner) >= self.exponent
    }

    /// The swipe that lifts tiles off the edge.
    pub fn forbidden(&self) -> Direction {
        self.edge.opposite()
    }

    /// The cells of the edge, from the corner outwards.
    pub fn cells(&self, board: &Board) -> impl Iterator<Item = usize> + use<> {
        lane(board, self.corner, self.inward.opposite())
    }

    /// Whether the edge is full and holds no pair, so that no swipe along it moves it.
    pub fn is_locked(&self, board: &Board) -> bool {
        let edge: Vec<u8> = self.cells(board).map(|cell| at(board, cell)).collect();
        !edge.contains(&0) && edge.windows(2).all(|pair| pair[0] != pair[1])
    }

    /// The cells of small tiles on the edge, each with that of a big tile that it keeps from the
    /// edge or the corner.
    pub fn blockers(&self, board: &Board) -> Vec<[usize; 2]> {
        let outwards = [self.inward.opposite(), self.forbidden()];
        let fronts = |cell| outwards.map(|way| Some([cell, beside(board, cell, way)?]));
        let is_blocked = |&[small, big]: &[usize; 2]| {
            let (small, big) = (at(board, small), at(board, big));
            (1..BIG).contains(&small) && big >= BIG.max(small + 2)
        };
        self.cells(board).flat_map(fronts).flatten().filter(is_blocked).collect()
    }

    /// How many big tiles run from the corner, each beside the last and no larger than it.
    pub fn chain_length(&self, board: &Board) -> usize {
        let mut chain = vec![self.corner];
        while let Some(&last) = chain.last() {
            let fits = |cell: &usize| {
                !chain.contains(cell) && (BIG..=at(board, last)).contains(&at(board, *cell))
            };
            match neighbours(board, last).filter(fits).max_by_key(|&cell| at(board, cell)) {
                Some(next) => chain.push(next),
                None => break,
            }
        }
        chain.len()
    }
}

/// The exponent in a cell.
pub fn at(board: &Board, cell: usize) -> u8 {
    board.exponents()[cell]
}

/// The exponent of the biggest tile.
pub fn top(board: &Board) -> u8 {
    board.exponents().iter().copied().fold(0, u8::max)
}

/// The cells that are not empty.
pub fn tiles(board: &Board) -> impl Iterator<Item = usize> {
    (0..board.size().cells()).filter(|&cell| at(board, cell) != 0)
}

/// The cells that hold a tile of this exponent.
pub fn cells_of(board: &Board, exponent: u8) -> impl Iterator<Item = usize> {
    tiles(board).filter(move |&cell| at(board, cell) == exponent)
}

pub fn is_corner(board: &Board, cell: usize) -> bool {
    neighbours(board, cell).count() == 2
}

fn step(size: Size, cell: usize, way: Direction) -> Option<usize> {
    let columns = size.columns();
    match way {
        Direction::Left => (!cell.is_multiple_of(columns)).then(|| cell - 1),
        Direction::Right => (cell % columns < columns - 1).then(|| cell + 1),
        Direction::Up => cell.checked_sub(columns),
        Direction::Down => (cell + columns < size.cells()).then(|| cell + columns),
    }
}

fn beside(board: &Board, cell: usize, way: Direction) -> Option<usize> {
    step(board.size(), cell, way)
}

/// The cells from `from` to the wall in the direction `way`, including `from`.
pub fn lane(board: &Board, from: usize, way: Direction) -> impl Iterator<Item = usize> + use<> {
    let size = board.size();
    std::iter::successors(Some(from), move |&cell| step(size, cell, way))
}

/// The distance between two cells, in steps along rows and columns.
pub fn distance(board: &Board, from: usize, to: usize) -> usize {
    let columns = board.size().columns();
    (from / columns).abs_diff(to / columns) + (from % columns).abs_diff(to % columns)
}

pub fn neighbours(board: &Board, cell: usize) -> impl Iterator<Item = usize> {
    Direction::ALL.into_iter().filter_map(move |way| beside(board, cell, way))
}

/// The cells of small tiles whose every neighbour is at least four times as large.
pub fn buried(board: &Board) -> impl Iterator<Item = usize> {
    tiles(board).filter(|&cell| {
        let small = at(board, cell);
        small < BIG && neighbours(board, cell).all(|other| at(board, other) >= small + 2)
    })
}

/// The links of a chain: neighbouring cells of which the first holds twice the second. They merge
/// in turn once the second doubles.
pub fn links(board: &Board) -> impl Iterator<Item = [usize; 2]> {
    let pairs = tiles(board).flat_map(|cell| neighbours(board, cell).map(move |next| [cell, next]));
    pairs
        .filter(|&[large, small]| at(board, small) != 0 && at(board, large) == at(board, small) + 1)
}

/// The largest pair that some swipe would join.
pub fn lined_up(board: &Board) -> Option<Pair> {
    largest_merge(board, Direction::Left).max(largest_merge(board, Direction::Up))
}

fn largest_merge(board: &Board, direction: Direction) -> Option<Pair> {
    let (mut largest, mut previous) = (None, 0);
    board.slide_reporting(direction, |travel| {
        if travel.merges {
            let pair = Pair { exponent: at(board, travel.from), cells: [previous, travel.from] };
            largest = largest.max(Some(pair));
        }
        previous = travel.from;
    });
    largest
}
