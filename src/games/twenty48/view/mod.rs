//! 2048 on the page.

mod board;
mod coach;
mod daily;
mod options;
mod page;
pub mod pages;

use super::engine::{Engine, Reply, Request, Step};
use super::game::Twenty48;
use super::rules::{Direction, Position, Size};
use super::setup::Setup;
use super::words;
use crate::kit::game::Game;
use crate::kit::history::{History, Shown};
use crate::kit::review::Finding;
use crate::ui::board::{BoardInput, ChartKey, GameView};
use leptos::prelude::*;

impl GameView for Twenty48 {
    type Engine = Engine;

    const CHART: ChartKey = ChartKey {
        caption: r#"Top: how safe the game was, down to no move left. Below: <span class="key cost">what your moves cost</span> and <span class="key luck">your luck</span>, added up. Dots are errors. All are estimates, in the points that the engine would go on to score."#,
        has_luck: true,
    };

    fn board(input: BoardInput<Self>) -> AnyView {
        board::board(input, ".board", Signal::stored(false), Callback::new(drop))
    }

    fn shape(position: &Position) -> (u8, u8) {
        let side = position.board.size().into();
        (side, side)
    }

    fn announcement(shown: &Shown<Self>) -> String {
        words::announcement(shown)
    }

    fn objection(before: &Position, direction: Direction) -> Option<String> {
        words::objection(before, direction)
    }

    fn move_name(_: &Position, direction: Direction) -> String {
        direction.to_string()
    }

    fn task(_: &Position) -> String {
        "Find the best direction".into()
    }

    /// The judge is given the tiles that came, never the seed.
    fn review_request(setup: &Setup, history: &History<Self>) -> Result<Request, &'static str> {
        if setup.size != Size::STANDARD {
            return Err(
                "Moves are judged on the 4×4 board only. You can still step through this game.",
            );
        }
        let mut position = Self::start(setup);
        let start = position.board.exponents().to_vec();
        let step = |&direction: &Direction| {
            position = position.play(direction)?;
            position.newest.map(|tile| Step(direction, tile.cell as u8, tile.exponent))
        };
        Ok(Request::Review { start, steps: history.moves().iter().map_while(step).collect() })
    }

    fn unforeseen(position: Position) -> Position {
        position.with_other_tiles()
    }

    fn finding(reply: Reply) -> Option<Finding<Direction>> {
        match reply {
            Reply::Finding(finding) => Some(finding),
            Reply::Advice(_) => None,
        }
    }
}
