//! Classifies a forced win from its line of moves.
//!
//! Against the longest defence, every win ends with the loser unable to stop a four. That can
//! happen in only three ways, so every such line has a `Trap`.

use crate::bitboard::{Board, Cells, each};
use crate::idea::Idea;
use crate::{Cell, Column};
use serde::{Deserialize, Serialize};

/// Why the side to move cannot stop a four. Each cell is a winning cell of the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trap {
    /// Two winning cells that can both be played now.
    Double(Cell, Cell),
    /// A winning cell that can be played now, with another directly above it.
    Stacked { lower: Cell },
    /// Nothing needs blocking, but every move goes under a winning cell. `on_own_row` says that
    /// `cell` is on the rows that the winner is left with as the board fills: the odd ones if the
    /// winner moved first.
    NoSafeMove { cell: Cell, on_own_row: bool },
}

/// How the winner gets to the trap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Approach {
    /// A single disc sets the trap.
    AtOnce,
    /// A run of threats that must each be blocked leads to it.
    Forcing,
    /// The loser has choices, and only the longest defence is known to end in this trap.
    BestLine,
}

/// A forced win of two moves or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The winner's first move.
    pub first: Column,
    /// How many moves the winner makes, from `first` to the four.
    pub moves: u8,
    pub approach: Approach,
    pub trap: Trap,
}

impl Trap {
    /// The trap in which the side to move is caught, if any. `played` is the move that it makes.
    fn around(board: Board, played: Cells) -> Option<Self> {
        let (shape, threats) = (board.shape, board.their_threats());
        if board.winning_moves() != 0 || board.safe_moves(threats) != 0 {
            return None;
        }
        let mut urgent = each(threats & board.playable()).map(|cell| shape.locate(cell));
        Some(match (urgent.next(), urgent.next()) {
            (Some(left), Some(right)) => Self::Double(left, right),
            (Some(lower), None) => Self::Stacked { lower },
            (None, _) => {
                let cell = shape.locate(played << 1);
                let (is_odd, started) = (cell.row.is_multiple_of(2), board.discs() % 2 == 1);
                Self::NoSafeMove {
                    cell,
                    on_own_row: shape.rows.is_multiple_of(2) && is_odd == started,
                }
            }
        })
    }

    /// The winning cells that make up the trap.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::Double(left, right) => vec![left, right],
            Self::Stacked { lower } => vec![lower, Cell { row: lower.row + 1, ..lower }],
            Self::NoSafeMove { cell, .. } => vec![cell],
        }
    }

    /// The idea that the trap illustrates.
    pub fn idea(self) -> Idea {
        match self {
            Self::Double(..) => Idea::DoubleThreat,
            Self::Stacked { .. } => Idea::Stacked,
            Self::NoSafeMove { on_own_row: true, .. } => Idea::Parity,
            Self::NoSafeMove { on_own_row: false, .. } => Idea::Under,
        }
    }
}

impl Plan {
    /// Classifies the win in `line`, which starts with the winner's move and ends with its four.
    /// `None` if the loser could have stopped that four.
    pub fn read(board: Board, line: &[Column]) -> Option<Self> {
        let (&first, rest) = line.split_first()?;
        let (turns, &[last_try, _]) = rest.split_last_chunk()?;
        let (mut board, mut is_forcing) = (board.after(&[first]), true);
        for turn in turns.chunks(2) {
            is_forcing &= board.landing(turn[0]) & board.their_threats() != 0;
            board = board.after(turn);
        }
        let approach = match (turns, is_forcing) {
            ([], _) => Approach::AtOnce,
            (_, true) => Approach::Forcing,
            (_, false) => Approach::BestLine,
        };
        let trap = Trap::around(board, board.landing(last_try))?;
        Some(Self { first, moves: line.len().div_ceil(2) as u8, approach, trap })
    }

    pub fn idea(self) -> Idea {
        if self.approach == Approach::Forcing { Idea::Forcing } else { self.trap.idea() }
    }

    /// Whether the win is short enough for a person to see from the board.
    pub fn is_visible(self) -> bool {
        self.moves <= if self.approach == Approach::Forcing { 5 } else { 3 }
    }
}
