//! Connect Four on the page.

mod board;
mod options;
mod page;
pub mod pages;
mod puzzle;

use super::controller::request;
use super::engine::{Engine, Reply, Request, Task};
use super::game::{ConnectFour, Setup, read_player};
use super::rules::{Column, Position};
use super::words;
use crate::kit::history::{History, Shown};
use crate::kit::link::Params;
use crate::kit::review::Finding;
use crate::ui::board::{BoardInput, ChartKey, GameView};
use leptos::prelude::*;

impl GameView for ConnectFour {
    type Engine = Engine;

    const CHART: ChartKey = ChartKey {
        caption: "Above the line Red can force a win; below it, Yellow. Dots are errors.",
        has_luck: false,
    };

    fn board(input: BoardInput<Self>) -> AnyView {
        board::board(input, Signal::stored(Vec::new()))
    }

    fn shape(position: &Position) -> (u8, u8) {
        (position.size().columns(), position.size().rows())
    }

    fn announcement(shown: &Shown<Self>) -> String {
        words::announcement(shown)
    }

    fn objection(before: &Position, column: Column) -> Option<String> {
        words::objection(before, column)
    }

    fn move_name(before: &Position, column: Column) -> String {
        format!("{}, column {column}", before.to_move())
    }

    fn task(position: &Position) -> String {
        format!("Find a better column for {}", position.to_move())
    }

    fn review_request(setup: &Setup, history: &History<Self>) -> Result<Request, &'static str> {
        Ok(request(*setup, history.moves(), Task::Review))
    }

    fn finding(_: Reply) -> Option<Finding<Column>> {
        None
    }

    fn is_own_move(params: &Params, before: &Position) -> bool {
        read_player(params, "me").ok().flatten().is_none_or(|me| me == before.to_move())
    }
}
