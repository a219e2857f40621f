//! The order in which the book's positions are solved.
//!
//! Solving a position once saves that same time whenever it comes up, so the likeliest positions
//! repay the work best. Two kinds of game decide what is likely: those in which both sides play
//! anything, and those in which one side is the Perfect level, which go twice as deep for the same
//! odds.

use fourfold_connect_four_rules::Size;
use fourfold_connect_four_rules::bitboard::{Board, Cells, Shape, each};
use std::collections::BTreeMap;

/// Positions in which both sides play anything are listed up to this many discs.
const ANY_PLAY_DISCS: u32 = 8;
/// Games against Perfect are followed up to this many discs.
const PERFECT_DISCS: u32 = 14;
/// How often a person picks each column. Even the edges get nearly their share.
const COLUMN_ODDS: [f64; 7] = [0.11, 0.13, 0.16, 0.20, 0.16, 0.13, 0.11];

/// A position to solve, with how likely a game is to reach it.
#[derive(Clone, Copy)]
pub struct PendingPosition {
    pub board: Board,
    pub odds: f64,
    /// Whether it is Perfect's turn in a game against Perfect, so that its move is followed up.
    pub perfect_to_move: bool,
}

/// The positions to solve, likeliest first. The key is the odds, whose bits sort as the numbers do,
/// and then the position.
pub struct SolveQueue(BTreeMap<(u64, u64, bool), PendingPosition>);

impl SolveQueue {
    pub fn new() -> Self {
        let start = PendingPosition {
            board: Board::empty(Size::STANDARD),
            odds: 1.0,
            perfect_to_move: true,
        };
        let mut queue = Self(BTreeMap::new());
        queue.add(start);
        replies(start).for_each(|reply| queue.add(reply));

        let mut layer = vec![PendingPosition { perfect_to_move: false, ..start }];
        for _ in 0..ANY_PLAY_DISCS {
            let mut merged = BTreeMap::new();
            for reply in layer.into_iter().flat_map(replies) {
                merged
                    .entry(reply.board.key())
                    .or_insert(PendingPosition { odds: 0.0, ..reply })
                    .odds += reply.odds;
            }
            layer = merged.into_values().collect();
            layer.iter().for_each(|&pending| queue.add(pending));
        }
        queue
    }

    /// Removes and returns the likeliest position.
    pub fn pop(&mut self) -> Option<PendingPosition> {
        self.0.pop_last().map(|(_, pending)| pending)
    }

    /// Adds the positions that Perfect meets after it has played `cell`.
    pub fn follow(&mut self, pending: PendingPosition, cell: Cells) {
        let board = pending.board.play(cell);
        if board.discs() < PERFECT_DISCS && !Shape::STANDARD.has_four(board.theirs()) {
            replies(PendingPosition { board, ..pending }).for_each(|reply| self.add(reply));
        }
    }

    fn add(&mut self, pending: PendingPosition) {
        self.0.insert(
            (pending.odds.to_bits(), pending.board.key(), pending.perfect_to_move),
            pending,
        );
    }
}

/// The positions one move on, leaving out those in which a side can win at once.
fn replies(pending: PendingPosition) -> impl Iterator<Item = PendingPosition> {
    let board = pending.board;
    let moves =
        if board.winning_moves() == 0 { board.safe_moves(board.their_threats()) } else { 0 };
    let habit = |cell: Cells| COLUMN_ODDS[usize::from(Shape::STANDARD.locate(cell).column.0)];
    let total: f64 = each(moves).map(habit).sum();
    each(moves).map(move |cell| PendingPosition {
        board: board.play(cell),
        odds: pending.odds * habit(cell) / total,
        ..pending
    })
}
