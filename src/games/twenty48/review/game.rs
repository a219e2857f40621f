//! The game under review, replayed with checks.

use crate::games::twenty48::engine::Step;
use crate::games::twenty48::rules::{Board, Direction, NewTile, Size};

/// One move and the tile that followed it.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub before: Board,
    pub direction: Direction,
    pub slid: Board,
    pub tile: NewTile,
}

pub struct Game {
    pub turns: Vec<Turn>,
    pub end: Board,
}

pub fn replay(start: Board, steps: &[Step]) -> Result<Game, String> {
    if start.size() != Size::STANDARD {
        return Err("Only 4×4 games can be reviewed.".into());
    }
    let mut game = Game { turns: Vec::with_capacity(steps.len()), end: start };
    for (number, &Step(direction, cell, exponent)) in (1..).zip(steps) {
        let before = game.end;
        let slide =
            before.slide(direction).ok_or_else(|| format!("Move {number} moves no tile."))?;
        let tile = NewTile { cell: cell.into(), exponent };
        if !matches!(exponent, 1 | 2) || slide.board.exponents().get(tile.cell) != Some(&0) {
            return Err(format!("Move {number} is followed by a tile that the rules cannot give."));
        }
        game.turns.push(Turn { before, direction, slid: slide.board, tile });
        game.end = slide.board.with_tile(tile);
    }
    Ok(game)
}
