//! The two boards. Each draws a plain [`Board`], and reports the moves that are tried on it.

mod discs;
mod field;
mod pieces;
mod tiles;

use crate::ui::reactive::Watched;
use fourfold_play::Playable;
use fourfold_play::board::{Board, BoardKind, MoveButton};
use leptos::prelude::*;
use std::rc::Rc;

/// What a page gives its board.
pub struct BoardProps {
    pub board: Rc<Watched<Board>>,
    /// Whether the arrow keys play, or are left for stepping through a game.
    pub takes_arrows: Rc<dyn Fn() -> bool>,
    /// The selector within which a swipe plays, on a board that takes swipes.
    pub swipe_area: &'static str,
    /// Hears each move that is tried while the board is enabled, even one that the rules refuse.
    pub on_move: Rc<dyn Fn(&MoveButton)>,
}

pub type DrawBoard = fn(BoardProps) -> AnyView;

/// A game's board. The choice is made as it is compiled, so a game's page holds only its own.
pub fn of<G: Playable>() -> DrawBoard {
    const {
        match G::BOARD {
            BoardKind::Discs => discs::board as DrawBoard,
            BoardKind::Tiles => tiles::board,
        }
    }
}
