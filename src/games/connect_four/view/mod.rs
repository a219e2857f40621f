//! Connect Four on the page.

mod board;
mod dock;
mod live;
mod options;
mod page;
pub mod pages;
mod puzzle;
mod records;
mod scoreboard;
mod study;

use super::game::ConnectFour;
use super::rules::Position;
use super::words;
use crate::kit::history::Shown;
use crate::ui::board::GameView;

impl GameView for ConnectFour {
    fn shape(position: &Position) -> (u8, u8) {
        (position.size().columns(), position.size().rows())
    }

    fn announcement(shown: &Shown<Self>) -> String {
        words::announcement(shown)
    }
}
