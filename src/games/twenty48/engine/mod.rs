//! What the worker runs: it takes each request to the expert, the hint or the review.

#[cfg(test)]
mod golden;
mod input;
mod protocol;
#[cfg(test)]
mod tests;

pub use super::review::game::Step;
pub use protocol::{DataFile, Effort, ExpertAdvice, Reply, Request};

use super::expert::search::{Horizon, Search};
use super::expert::weights::Weights;
use super::expert::{Expert, plain};
use super::fallible::tables::Tables;
use super::hint::{Adviser, Valuer};
use super::review::game::Replayed;
use super::review::judge::needs_expert;
use super::review::report::Finding;
use super::review::{self, explain};
use super::rules::{Board, Size};
use super::tactics::shape::Swipe;
use crate::kit::engine::{self, Clock, Refusal};
use input::read_board;

/// 2048's engine, with whichever of its files are loaded.
#[derive(Default)]
pub struct Engine {
    tables: Option<Tables>,
    adviser: Adviser,
}

impl Engine {
    fn advise(&mut self, board: &Board, effort: Effort) -> ExpertAdvice {
        let expert = self.adviser.expert.as_mut().filter(|_| board.size() == Size::STANDARD);
        let reach = if effort == Effort::Quick { Horizon::QUICK } else { Horizon::Adaptive };
        let moves = match expert {
            Some(expert) => expert.rate(board, reach).iter().map(|rated| rated.direction).collect(),
            None => plain::rate(board).iter().map(|&(direction, _)| direction).collect(),
        };
        ExpertAdvice { moves }
    }
}

fn replay(start: &[u8], steps: &[Step]) -> Result<Replayed, Refusal> {
    Replayed::new(read_board(start)?, steps).ok_or(Refusal::IllegalGame)
}

impl engine::Engine for Engine {
    const NAME: &'static str = "2048";
    const VERSION: u32 = protocol::VERSION;

    type Request = Request;
    type Reply = Reply;
    type DataFile = DataFile;

    fn needs(request: &Request) -> &'static [DataFile] {
        match request {
            Request::Advise { board, .. } if board.len() == Size::STANDARD.cells() => {
                &[DataFile::Weights]
            }
            Request::Hint { board } => match read_board(board).map(|board| Valuer::of(&board)) {
                Ok(Valuer::Guide) => &[DataFile::Coach],
                Ok(Valuer::Expert) => &[DataFile::Weights],
                Ok(Valuer::Plain) | Err(_) => &[],
            },
            Request::Review { start, steps } | Request::Habits { start, steps } => {
                let play = |board, step: &Step| step.play(&board).map(|turn| turn.after());
                match read_board(start).ok().and_then(|start| steps.iter().try_fold(start, play)) {
                    Some(end) if needs_expert(&end) => &[DataFile::Coach, DataFile::Weights],
                    _ => &[DataFile::Coach],
                }
            }
            Request::Advise { .. } | Request::Refute { .. } => &[],
        }
    }

    fn load(&mut self, file: DataFile, data: &[u8]) -> Result<(), Refusal> {
        match file {
            DataFile::Coach => {
                let tables = Tables::decode(data).ok_or(Refusal::DamagedData)?;
                self.adviser.guide = Some(Search::new(tables.guide.clone()));
                self.tables = Some(tables);
            }
            DataFile::Weights => {
                // Two networks at once would not fit the worker's memory.
                self.adviser.expert = None;
                let weights = Weights::decode(data).map_err(|_| Refusal::DamagedData)?;
                self.adviser.expert = Some(Expert::new(weights));
            }
        }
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
            }
            Request::Hint { board } => {
                let board = read_board(&board)?;
                let refusal =
                    if board.is_stuck() { Refusal::GameOver } else { Refusal::MissingData };
                send(Reply::Hint(self.adviser.hint(&board).ok_or(refusal)?));
            }
            Request::Review { start, steps } => {
                let game = replay(&start, &steps)?;
                let tables = self.tables.as_ref().ok_or(Refusal::MissingData)?;
                let report = &mut |finding| send(Reply::Finding(finding));
                review::review(tables, &mut self.adviser, &game, report)
                    .ok_or(Refusal::MissingData)?;
            }
            Request::Habits { start, steps } => {
                let game = replay(&start, &steps)?;
                let tables = self.tables.as_ref().ok_or(Refusal::MissingData)?;
                let counts = review::count_habits(tables, &mut self.adviser, &game);
                send(Reply::Habits(counts.ok_or(Refusal::MissingData)?));
            }
            Request::Refute { board, tried, better } => {
                let board = read_board(&board)?;
                let swipe = |direction| Swipe::new(&board, direction).ok_or(Refusal::IllegalGame);
                let refutation = explain::error(&swipe(tried)?, &swipe(better)?, None);
                send(Reply::Finding(Finding::Refutation(refutation)));
            }
        }
        Ok(())
    }
}
