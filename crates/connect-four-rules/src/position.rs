//! The rules of Connect Four on any allowed size.

use fourfold_common::Move;
use serde::{Deserialize, Serialize};
use std::fmt;

/// One of the two sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    #[default]
    Red,
    Yellow,
}

impl Player {
    pub fn other(self) -> Self {
        match self {
            Self::Red => Self::Yellow,
            Self::Yellow => Self::Red,
        }
    }

    /// The name in lower case, as links and cells write it.
    pub fn colour(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Yellow => "yellow",
        }
    }
}

impl std::str::FromStr for Player {
    type Err = ();

    fn from_str(colour: &str) -> Result<Self, ()> {
        [Self::Red, Self::Yellow].into_iter().find(|player| player.colour() == colour).ok_or(())
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Red => "Red",
            Self::Yellow => "Yellow",
        })
    }
}

/// A column's index from 0 at the left. It is displayed from 1, as players count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Column(pub u8);

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", u16::from(self.0) + 1)
    }
}

/// A cell of the board. Row 0 is the bottom one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub column: Column,
    pub row: u8,
}

/// A board's numbers of columns and rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    columns: u8,
    rows: u8,
}

/// Why a text or two numbers are not a size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SizeError {
    Unreadable,
    OutOfRange,
}

impl Size {
    pub const STANDARD: Self = Self { columns: 7, rows: 6 };
    /// The sizes that the site's menus list. `new` allows others too.
    pub const OFFERED: [Self; 5] = [
        Self { columns: 5, rows: 4 },
        Self { columns: 6, rows: 5 },
        Self::STANDARD,
        Self { columns: 8, rows: 7 },
        Self { columns: 9, rows: 6 },
    ];

    /// Checks a size. The engine keeps a board and a spare row in 64 bits, which rules out 9×7.
    pub fn new(columns: u8, rows: u8) -> Result<Self, SizeError> {
        let fits =
            (4..=9).contains(&columns) && (4..=7).contains(&rows) && columns * (rows + 1) <= 64;
        fits.then_some(Self { columns, rows }).ok_or(SizeError::OutOfRange)
    }

    pub const fn columns(self) -> u8 {
        self.columns
    }

    pub const fn rows(self) -> u8 {
        self.rows
    }

    pub const fn cells(self) -> u8 {
        self.columns * self.rows
    }

    pub fn each_column(self) -> impl Iterator<Item = Column> + Clone {
        (0..self.columns).map(Column)
    }

    fn cell_at(self, column: i8, row: i8) -> Option<Cell> {
        let inside =
            (0..self.columns as i8).contains(&column) && (0..self.rows as i8).contains(&row);
        inside.then_some(Cell { column: Column(column as u8), row: row as u8 })
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

impl std::str::FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (columns, rows) = text.split_once(['x', 'X', '×', '*']).ok_or(SizeError::Unreadable)?;
        let number = |part: &str| match part.trim().parse::<u64>() {
            Ok(number) => u8::try_from(number).map_err(|_| SizeError::OutOfRange),
            Err(_) => Err(SizeError::Unreadable),
        };
        Self::new(number(columns)?, number(rows)?)
    }
}

impl TryFrom<String> for Size {
    /// The rejected text. The worker reads sizes too, and has no message catalogue to word an error
    /// with.
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse().map_err(|_| text)
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        size.to_string()
    }
}

/// How a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Win(Player),
    Draw,
}

/// Why a disc cannot be dropped. `OffBoard` holds how many columns there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalDrop {
    Full(Column),
    OffBoard(Column, u8),
    GameOver,
}

/// The first move of a list that cannot be played. `number` counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    pub number: usize,
    pub fault: IllegalDrop,
}

/// A position that legal drops have reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    size: Size,
    discs: [[Option<Player>; 7]; 9],
    count: u8,
    to_move: Player,
    last: Option<Cell>,
    outcome: Option<Outcome>,
}

impl Position {
    pub fn new(size: Size, first: Player) -> Self {
        Self { size, discs: [[None; 7]; 9], count: 0, to_move: first, last: None, outcome: None }
    }

    /// The position after playing `moves` from this one.
    pub fn replay(self, moves: &[Column]) -> Result<Self, IllegalMove> {
        moves.iter().enumerate().try_fold(self, |position, (index, &column)| {
            position.play(column).map_err(|fault| IllegalMove { number: index + 1, fault })
        })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn to_move(self) -> Player {
        self.to_move
    }

    pub fn disc_count(&self) -> u8 {
        self.count
    }

    /// The cell that the last move filled.
    pub fn last_cell(&self) -> Option<Cell> {
        self.last
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whose disc is in `cell`. `None` if it is empty or off the board.
    pub fn disc(&self, cell: Cell) -> Option<Player> {
        *self.discs.get(usize::from(cell.column.0))?.get(usize::from(cell.row))?
    }

    /// Where a disc dropped into `column` would come to rest.
    pub fn landing(&self, column: Column) -> Result<Cell, IllegalDrop> {
        if self.outcome.is_some() {
            return Err(IllegalDrop::GameOver);
        }
        if column.0 >= self.size.columns {
            return Err(IllegalDrop::OffBoard(column, self.size.columns));
        }
        (0..self.size.rows)
            .map(|row| Cell { column, row })
            .find(|&cell| self.disc(cell).is_none())
            .ok_or(IllegalDrop::Full(column))
    }

    pub fn legal_columns(&self) -> impl Iterator<Item = Column> {
        self.size.each_column().filter(|&column| self.landing(column).is_ok())
    }

    pub fn play(&self, column: Column) -> Result<Self, IllegalDrop> {
        let cell = self.landing(column)?;
        let mut next = *self;
        next.discs[usize::from(column.0)][usize::from(cell.row)] = Some(self.to_move);
        next.count += 1;
        next.last = Some(cell);
        next.to_move = self.to_move.other();
        next.outcome = if !self.lines_through(cell, self.to_move).is_empty() {
            Some(Outcome::Win(self.to_move))
        } else {
            (next.count == self.size.cells()).then_some(Outcome::Draw)
        };
        Ok(next)
    }

    /// Every run of four or more that the last disc completed, each from end to end.
    pub fn winning_lines(&self) -> Vec<Vec<Cell>> {
        match (self.outcome, self.last) {
            (Some(Outcome::Win(winner)), Some(cell)) => self.lines_through(cell, winner),
            _ => Vec::new(),
        }
    }

    /// The cells where the other player would make four next. There are none to block if the player
    /// to move can make four first.
    pub fn threats(&self) -> Vec<Cell> {
        let fours_for = |player| {
            let cells = self.legal_columns().filter_map(|column| self.landing(column).ok());
            cells.filter(move |&cell| !self.lines_through(cell, player).is_empty())
        };
        match fours_for(self.to_move).next() {
            Some(_) => Vec::new(),
            None => fours_for(self.to_move.other()).collect(),
        }
    }

    /// The runs of four or more that `player` has, or would have, with a disc on `cell`.
    pub fn lines_through(&self, cell: Cell, player: Player) -> Vec<Vec<Cell>> {
        let line = |(across, up): (i8, i8)| {
            let at = |steps: i8| {
                self.size.cell_at(cell.column.0 as i8 + across * steps, cell.row as i8 + up * steps)
            };
            let owned = |steps: i8| at(steps).is_some_and(|cell| self.disc(cell) == Some(player));
            let before = (1..).take_while(|&steps| owned(-steps)).count() as i8;
            let after = (1..).take_while(|&steps| owned(steps)).count() as i8;
            (before + after >= 3).then(|| (-before..=after).filter_map(at).collect())
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().filter_map(line).collect()
    }
}

impl Move for Column {
    fn letter(self) -> char {
        char::from(b'1'.saturating_add(self.0))
    }

    fn from_letter(letter: char) -> Option<Self> {
        Some(Self(letter.to_digit(10)?.checked_sub(1)? as u8))
    }
}
