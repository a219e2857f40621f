//! The engine: a learned network and expectimax on 4×4 boards, and a plain search on the others.

pub mod bitboard;
pub mod forecast;
mod input;
pub mod network;
mod plain;
pub mod player;
mod protocol;
pub mod search;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod weights;

pub use protocol::{Advice, Effort, Prospect, Reply, Request, Step};

use super::review;
use super::rules::{Board, Direction, Size};
use crate::kit::engine::{self, Clock};
use input::read_board;
use player::{Player, risk};
use search::Reach;
use weights::Weights;

#[derive(Default)]
pub struct Engine {
    player: Option<Player>,
}

impl Engine {
    fn advise(&mut self, board: &Board, effort: Effort) -> Advice {
        let player = self.player.as_mut().filter(|_| board.size() == Size::STANDARD);

        let values: Vec<(Direction, f32)> = match player {
            Some(player) => {
                let reach = if effort == Effort::Quick { Reach::QUICK } else { Reach::Adaptive };
                let stake = player.forecast.stake(board);
                let moves = player.rate(board, reach).into_iter();
                moves.map(|rated| (rated.direction, stake * (1.0 - rated.danger))).collect()
            }
            None => plain::rate(board),
        };
        let prospects = values.into_iter().filter_map(|(direction, value)| {
            Some(Prospect { direction, value, risk: risk(&board.slide(direction)?.board) })
        });
        Advice { prospects: prospects.collect() }
    }
}

impl engine::Engine for Engine {
    type Request = Request;
    type Reply = Reply;

    fn load(&mut self, data: &[u8]) -> Result<(), String> {
        // Two networks at once would not fit the worker's memory.
        self.player = None;
        self.player = Some(Player::new(Weights::decode(data).map_err(|error| error.to_string())?));
        Ok(())
    }

    fn answer(
        &mut self,
        request: Request,
        _: Clock,
        send: &mut dyn FnMut(Reply),
    ) -> Result<(), String> {
        match request {
            Request::Advise { board, effort } => {
                send(Reply::Advice(self.advise(&read_board(&board)?, effort)));
                Ok(())
            }
            Request::Review { start, steps } => {
                let game = review::replay(read_board(&start)?, &steps)?;
                let player = self.player.as_mut().ok_or("A review needs the 2048 weights.")?;
                review::judge(player, &game, &mut |finding| send(Reply::Finding(finding)));
                Ok(())
            }
        }
    }
}
