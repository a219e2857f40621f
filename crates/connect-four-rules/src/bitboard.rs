//! A position as two bit sets.
//!
//! Bit `column * (rows + 1) + row` is a cell. The spare row keeps lines from wrapping round.
//! Everything is inlined, so that the solver's shifts become constants on the standard size.

use crate::{Cell, Column, Player, Position, Size};

/// A set of cells, one bit each. A move is the set of the one cell that it fills.
pub type Cells = u64;

/// The value of a position for the side to move: 0 for a draw, and for a win one more than the
/// discs that the winner has left afterwards. A loss is negative.
pub type Score = i32;

/// Yields each cell of a set as a set of its own, lowest bit first.
#[inline(always)]
pub fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let cell = cells & cells.wrapping_neg();
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}

/// A board's size, and the bit masks that depend only on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub columns: u32,
    pub rows: u32,
    /// The bottom row.
    pub bottom: Cells,
    /// Every cell of the board, without the spare row.
    pub all: Cells,
    /// The top row and every second one below it: rows 2, 4 and 6 of the standard board.
    pub even_rows: Cells,
}

impl Shape {
    pub const STANDARD: Self = Self::new(Size::STANDARD);

    pub const fn new(size: Size) -> Self {
        let (columns, rows) = (size.columns() as u32, size.rows() as u32);
        let (mut bottom, mut column) = (0, 0);
        while column < columns {
            bottom |= 1 << (column * (rows + 1));
            column += 1;
        }
        let (all, even_rows) = (bottom * ((1 << rows) - 1), bottom * (0b1010_1010 >> (8 - rows)));
        Self { columns, rows, bottom, all, even_rows }
    }

    /// The bit distance between neighbours along a column, a row and the two diagonals.
    #[inline(always)]
    pub fn directions(self) -> [u32; 4] {
        [1, self.rows + 1, self.rows, self.rows + 2]
    }

    /// The cells of a column.
    #[inline(always)]
    pub fn column(self, column: Column) -> Cells {
        ((1 << self.rows) - 1) << (u32::from(column.0) * (self.rows + 1))
    }

    /// The column and row of the lowest bit of `cells`.
    #[inline(always)]
    pub fn locate(self, cells: Cells) -> Cell {
        let (bit, stride) = (cells.trailing_zeros(), self.rows + 1);
        Cell { column: Column((bit / stride) as u8), row: (bit % stride) as u8 }
    }

    /// The set that holds only `cell`.
    pub fn bit(self, cell: Cell) -> Cells {
        1 << (u32::from(cell.column.0) * (self.rows + 1) + u32::from(cell.row))
    }

    /// The index of `cell`, counting row by row from the top left.
    pub fn reading_index(self, cell: Cell) -> u8 {
        (self.rows as u8 - 1 - cell.row) * self.columns as u8 + cell.column.0
    }

    /// How many lines of four that lie wholly within the set `room` pass through `cell`.
    pub fn fours_through(self, cell: Cells, room: Cells) -> u8 {
        let along = |step: u32| {
            let pairs = room & (room >> step);
            let near = cell | (cell >> step);
            (pairs & (pairs >> (2 * step)) & (near | (near >> (2 * step)))).count_ones() as u8
        };
        self.directions().map(along).iter().sum()
    }

    #[inline(always)]
    pub fn has_four(self, cells: Cells) -> bool {
        let mut starts = 0;
        for step in self.directions() {
            let pairs = cells & (cells >> step);
            starts |= pairs & (pairs >> (2 * step));
        }
        starts != 0
    }

    /// The members of `cells` that lie in a four made only of `cells`.
    #[inline(always)]
    pub fn in_fours(self, cells: Cells) -> Cells {
        let mut found = 0;
        for step in self.directions() {
            let pairs = cells & (cells >> step);
            let starts = pairs & (pairs >> (2 * step));
            let halves = starts | (starts << step);
            found |= halves | (halves << (2 * step));
        }
        found
    }

    /// The cells, free or not, on which one more disc would give `discs` a four.
    #[inline(always)]
    pub fn completions(self, discs: Cells) -> Cells {
        let mut found = (discs << 1) & (discs << 2) & (discs << 3);
        let [_, slanted @ ..] = self.directions();
        for step in slanted {
            let (before, after) = (discs << step, discs >> step);
            found |= before & (discs << (2 * step)) & (after | (discs << (3 * step)));
            found |= after & (discs >> (2 * step)) & (before | (discs >> (3 * step)));
        }
        found
    }

    /// The `free` cells on which one more disc would give `discs` three of an open four.
    #[inline(always)]
    pub fn three_makers(self, discs: Cells, free: Cells) -> Cells {
        let (mut found, room) = (0, discs | free);
        for step in self.directions() {
            let pairs = room & (room >> step);
            let (both, either) = (discs & (discs >> step), discs | (discs >> step));
            let two = both | (both >> (2 * step)) | (either & (either >> (2 * step)));
            let starts = pairs & (pairs >> (2 * step)) & two;
            let halves = starts | (starts << step);
            found |= halves | (halves << (2 * step));
        }
        found & free
    }

    /// In each column, the cells below the lowest member of `cells`; all of them if it has none.
    #[inline(always)]
    pub fn below(self, cells: Cells) -> Cells {
        let capped = cells | (self.bottom << self.rows);
        (capped - self.bottom) & !capped
    }

    /// Reflects `cells` left to right, spare row included.
    #[inline(always)]
    pub fn mirror(self, cells: Cells) -> Cells {
        let stride = self.rows + 1;
        (0..self.columns).fold(0, |mirrored, column| {
            (mirrored << stride) | ((cells >> (column * stride)) & ((1 << stride) - 1))
        })
    }
}

/// A position as bit sets, seen by the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub shape: Shape,
    /// The discs of the side to move.
    pub mine: Cells,
    /// The discs of both sides.
    pub filled: Cells,
}

impl Board {
    pub fn empty(size: Size) -> Self {
        Self { shape: Shape::new(size), mine: 0, filled: 0 }
    }

    /// The opponent's discs.
    #[inline(always)]
    pub fn theirs(self) -> Cells {
        self.mine ^ self.filled
    }

    #[inline(always)]
    pub fn free(self) -> Cells {
        self.shape.all ^ self.filled
    }

    /// How many discs have been played.
    #[inline(always)]
    pub fn discs(self) -> u32 {
        self.filled.count_ones()
    }

    /// How many cells are free.
    #[inline(always)]
    pub fn free_count(self) -> i32 {
        self.free().count_ones() as i32
    }

    /// The lowest free cell of each column.
    #[inline(always)]
    pub fn playable(self) -> Cells {
        (self.filled + self.shape.bottom) & self.shape.all
    }

    /// The cell that a drop into `column` fills, or the empty set if the column is full.
    pub fn landing(self, column: Column) -> Cells {
        self.playable() & self.shape.column(column)
    }

    /// The board after a move on `cell`, seen by the other side.
    #[inline(always)]
    pub fn play(self, cell: Cells) -> Self {
        Self { shape: self.shape, mine: self.theirs(), filled: self.filled | cell }
    }

    /// The board after `moves`, which must be legal.
    pub fn after(self, moves: &[Column]) -> Self {
        moves.iter().fold(self, |board, &column| board.play(board.landing(column)))
    }

    pub fn column_of(self, cell: Cells) -> Column {
        self.shape.locate(cell).column
    }

    pub fn is_over(self) -> bool {
        self.free() == 0 || self.shape.has_four(self.theirs())
    }

    /// The free cells that would give the side to move a four.
    #[inline(always)]
    pub fn my_threats(self) -> Cells {
        self.shape.completions(self.mine) & self.free()
    }

    /// The free cells that would give the opponent a four.
    #[inline(always)]
    pub fn their_threats(self) -> Cells {
        self.shape.completions(self.theirs()) & self.free()
    }

    /// The moves that make a four at once.
    #[inline(always)]
    pub fn winning_moves(self) -> Cells {
        self.my_threats() & self.playable()
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub fn safe_moves(self, their_threats: Cells) -> Cells {
        let forced = self.playable() & their_threats;
        let moves = match forced {
            0 => self.playable(),
            _ if forced & (forced - 1) == 0 => forced,
            _ => 0,
        };
        moves & !(their_threats >> 1)
    }

    /// A rough sort key for the move on `cell`: higher for more `threats` afterwards, and then for
    /// being nearer the centre.
    #[inline(always)]
    pub fn move_priority(self, cell: Cells, threats: Cells) -> i32 {
        let column = i32::from(self.shape.locate(cell).column.0);
        16 * threats.count_ones() as i32 - (2 * column + 1 - self.shape.columns as i32).abs()
    }

    /// The score if the side to move wins with its next disc.
    pub fn win_now(self) -> Score {
        (self.free_count() + 1) / 2
    }

    /// The lowest score of a win that takes the side to move at most `moves` of its own discs.
    pub fn score_of_win_in(self, moves: u8) -> Score {
        (self.win_now() + 1 - Score::from(moves)).max(1)
    }

    /// How many more discs the winner plays, given a score that is not a draw.
    pub fn moves_to_win(self, score: Score) -> u8 {
        let soonest = if score > 0 { self.win_now() } else { self.free_count() / 2 };
        (soonest - score.abs() + 1) as u8
    }

    /// A key that identifies this position, and is shared only with its mirror image.
    #[inline(always)]
    pub fn key(self) -> u64 {
        let key = self.mine + self.filled;
        key.min(self.shape.mirror(key))
    }
}

impl From<&Position> for Board {
    fn from(position: &Position) -> Self {
        let empty = Self::empty(position.size());
        let discs = |player: Player| {
            each(empty.shape.all)
                .filter(|&cell| position.disc(empty.shape.locate(cell)) == Some(player))
                .sum::<Cells>()
        };
        let mine = discs(position.to_move());
        Self { mine, filled: mine | discs(position.to_move().other()), ..empty }
    }
}
