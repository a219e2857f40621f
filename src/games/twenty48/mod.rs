//! 2048 on the page.

mod board;
mod cheers;
mod controller;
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

use crate::ui::board::GameView;
use fourfold_core::history::ShownPosition;
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::words;
use fourfold_twenty48_rules::Position;

impl GameView for Twenty48 {
    fn shape(position: &Position) -> (u8, u8) {
        let side = position.board.size().into();
        (side, side)
    }

    fn announcement(shown: &ShownPosition<Self>) -> String {
        words::announcement(shown)
    }
}
