//! Replays a game for review, checking each move and new tile against the rules.

use crate::tactics::shape::{Swipe, top};
use crate::{Board, Direction, NewTile, Size};
use serde::{Deserialize, Serialize};

/// A move, then the new tile's cell and exponent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step(pub Direction, pub u8, pub u8);

/// One move and the tile that followed it.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub swipe: Swipe,
    pub tile: NewTile,
}

/// A 4×4 game that the rules allow.
pub struct Replayed {
    pub turns: Vec<Turn>,
    pub end: Board,
}

impl Step {
    /// Plays this step on `before`. `None` for a move that moves no tile, or a new tile that the
    /// rules cannot give.
    pub fn play(self, before: &Board) -> Option<Turn> {
        let Self(direction, cell, exponent) = self;
        let (swipe, tile) =
            (Swipe::new(before, direction)?, NewTile { cell: cell.into(), exponent });
        let is_possible =
            matches!(exponent, 1 | 2) && swipe.slid.exponents().get(tile.cell) == Some(&0);
        is_possible.then_some(Turn { swipe, tile })
    }
}

impl Turn {
    /// The board after the move and its new tile.
    pub fn after(&self) -> Board {
        self.swipe.slid.with_tile(self.tile)
    }

    /// The exponent of the next big tile, as it was before the move.
    pub fn goal(&self) -> u8 {
        top(&self.swipe.before) + 1
    }
}

impl Replayed {
    /// Plays `steps` from `start`. `None` if a step is illegal, or the board is not 4×4.
    pub fn new(start: Board, steps: &[Step]) -> Option<Self> {
        let mut game = Self { turns: Vec::with_capacity(steps.len()), end: start };
        for step in steps {
            let turn = step.play(&game.end)?;
            game.end = turn.after();
            game.turns.push(turn);
        }
        (start.size() == Size::STANDARD).then_some(game)
    }

    /// How many moves had been played when the last board's biggest tile first appeared.
    pub fn moves_to_top_tile(&self) -> usize {
        self.turns.iter().take_while(|turn| turn.goal() <= top(&self.end)).count()
    }

    pub fn start(&self) -> Board {
        self.turns.first().map_or(self.end, |turn| turn.swipe.before)
    }
}
