//! The engine: a learned network and expectimax on 4×4 boards, and a plain search on the others.

pub mod bitboard;
pub mod forecast;
#[cfg(test)]
mod golden;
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

pub use protocol::{Advice, DataFile, Effort, Prospect, Reply, Request, Step};

use super::review;
use super::rules::{Board, Direction, Size};
use crate::kit::engine::{self, Clock, Refusal};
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
    const NAME: &'static str = "2048";
    const VERSION: u32 = protocol::VERSION;

    type Request = Request;
    type Reply = Reply;
    type DataFile = DataFile;

    fn needs(request: &Request) -> &'static [DataFile] {
        let (Request::Advise { board, .. } | Request::Review { start: board, .. }) = request;
        if board.len() == Size::STANDARD.cells() { &[DataFile::Weights] } else { &[] }
    }

    fn load(&mut self, DataFile::Weights: DataFile, data: &[u8]) -> Result<(), Refusal> {
        // Two networks at once would not fit the worker's memory.
        self.player = None;
        self.player = Some(Player::new(Weights::decode(data).map_err(|_| Refusal::DamagedData)?));
        Ok(())
    }

    fn answer(
        &mut self,
        request: Request,
        _: Clock,
        send: &mut dyn FnMut(Reply),
    ) -> Result<(), Refusal> {
        match request {
            Request::Advise { board, effort } => {
                send(Reply::Advice(self.advise(&read_board(&board)?, effort)));
                Ok(())
            }
            Request::Review { start, steps } => {
                let game = review::replay(read_board(&start)?, &steps)
                    .map_err(|_| Refusal::IllegalGame)?;
                let player = self.player.as_mut().ok_or(Refusal::MissingData)?;
                review::judge(player, &game, &mut |finding| send(Reply::Finding(finding)));
                Ok(())
            }
        }
    }
}
