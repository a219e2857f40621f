//! Finds the visible effect of a move, which a hint gives as its reason.

use crate::bitboard::{Board, Cells, each};
use crate::messages::MoveEffect;

/// The visible effect of playing `cell`, if it has one worth naming.
pub fn move_effect(board: Board, cell: Cells) -> Option<MoveEffect> {
    let after = board.play(cell);
    let threats = after.their_threats();
    let urgent = threats & after.playable();
    let column = |cells: Cells| each(cells).next().map(|cell| board.column_of(cell));
    if cell & board.winning_moves() != 0 {
        Some(MoveEffect::MakesFour)
    } else if cell & board.their_threats() != 0 {
        let other = column(board.their_threats() & board.playable() & !cell);
        Some(other.map_or(MoveEffect::Blocks, |other| MoveEffect::BlocksOneOfTwo { other }))
    } else if after.winning_moves() != 0 {
        None
    } else if urgent.count_ones() > 1 || urgent << 1 & threats != 0 {
        Some(MoveEffect::TwoThreats)
    } else if let Some(block) = column(urgent) {
        Some(MoveEffect::Threatens { block })
    } else {
        (threats & !board.my_threats() != 0).then_some(MoveEffect::LaterThreat)
    }
}
