//! Connect Four on the page.

mod board;
mod controller;
mod dock;
mod live;
mod names;
mod options;
mod page;
pub mod pages;
mod players;
mod puzzle;
mod records;
mod scoreboard;
mod study;

use crate::ui::board::GameView;
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four::words;
use fourfold_connect_four_rules::Position;
use fourfold_core::history::ShownPosition;

impl GameView for ConnectFour {
    fn shape(position: &Position) -> (u8, u8) {
        (position.size().columns(), position.size().rows())
    }

    fn announcement(shown: &ShownPosition<Self>) -> String {
        words::announcement(shown)
    }
}
