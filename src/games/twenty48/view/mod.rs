//! 2048 on the page.

mod board;
mod cheers;
mod daily;
mod dock;
mod habits;
mod hint;
mod live;
mod options;
mod page;
pub mod pages;
mod progress;
mod records;
mod result;
pub mod study;

use super::game::Twenty48;
use super::rules::Position;
use super::words;
use crate::kit::history::Shown;
use crate::ui::board::GameView;

impl GameView for Twenty48 {
    fn shape(position: &Position) -> (u8, u8) {
        let side = position.board.size().into();
        (side, side)
    }

    fn announcement(shown: &Shown<Self>) -> String {
        words::announcement(shown)
    }
}
