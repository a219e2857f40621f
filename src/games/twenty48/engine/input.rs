//! Checks the boards that arrive in requests.

use crate::games::twenty48::rules::{Board, NewTile, Size};
use crate::kit::engine::Refusal;

/// Above anything that play can reach, and low enough that sums of tiles fit in 64 bits.
const MAX_EXPONENT: u8 = 50;

pub fn read_board(exponents: &[u8]) -> Result<Board, Refusal> {
    let size = Size::ALL.into_iter().find(|size| size.cells() == exponents.len());
    let size = size.ok_or(Refusal::IllegalGame)?;
    if exponents.iter().any(|&exponent| exponent > MAX_EXPONENT) {
        return Err(Refusal::IllegalGame);
    }
    let tiles = exponents.iter().enumerate().map(|(cell, &exponent)| NewTile { cell, exponent });
    Ok(tiles.fold(Board::empty(size), Board::with_tile))
}
