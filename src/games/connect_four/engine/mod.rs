//! The Connect Four engine: an exact solver, and the opponents, hints and analysis built on it.

mod analysis;
pub mod board;
pub mod book;
pub mod budget;
#[cfg(test)]
mod golden;
pub mod hint;
pub mod levels;
pub mod lookahead;
pub mod ordering;
mod pairing;
mod protocol;
pub mod puzzles;
pub mod search;
pub mod solver;
pub mod table;
#[cfg(test)]
pub mod tests;

pub use protocol::{ColumnValue, DataFile, Level, Reply, Request, Task, Verdict};

use super::review::review;
use super::rules::{Position, Size};
use crate::kit::engine::{Clock, Refusal};
use board::Board;
use book::Book;
use budget::Budget;
use solver::Solver;

/// Enough for a search of several seconds, and quick for a new worker to set up.
pub const TABLE_MEGABYTES: usize = 32;

pub struct Engine {
    solver: Solver,
}

impl Default for Engine {
    fn default() -> Self {
        Self { solver: Solver::new(TABLE_MEGABYTES) }
    }
}

impl crate::kit::engine::Engine for Engine {
    const NAME: &'static str = "connect-four";
    const VERSION: u32 = protocol::VERSION;

    type Request = Request;
    type Reply = Reply;
    type DataFile = DataFile;

    fn needs(request: &Request) -> &'static [DataFile] {
        let is_casual = matches!(
            request.task,
            Task::Move { level: Level::Rookie | Level::Beginner | Level::Casual, .. }
        );
        if request.size == Size::STANDARD && !is_casual { &[DataFile::Book] } else { &[] }
    }

    fn load(&mut self, DataFile::Book: DataFile, data: &[u8]) -> Result<(), Refusal> {
        self.solver.book = Book::decode(data).ok_or(Refusal::DamagedData)?;
        Ok(())
    }

    fn answer(
        &mut self,
        request: Request,
        clock: Clock,
        send: &mut dyn FnMut(Reply),
    ) -> Result<(), Refusal> {
        let start = Position::new(request.size, request.first);
        let position = start.replay(&request.moves).map_err(|_| Refusal::IllegalGame)?;
        let (solver, board) = (&mut self.solver, Board::from(&position));
        match (request.task, position.outcome()) {
            (Task::Review, _) => {
                review(solver, start, &request.moves, clock, &mut |found| {
                    send(Reply::Finding(found))
                });
            }
            (Task::Analyse, Some(_)) => {}
            (_, Some(_)) => return Err(Refusal::GameOver),
            (Task::Analyse, None) => {
                analysis::analyse(solver, board, clock, &mut |value| send(Reply::Value(value)));
            }
            (Task::Move { level, seed }, None) => {
                let choice = levels::choose(solver, board, level, seed, clock);
                let column = board.shape.locate(choice.cell).column;
                send(Reply::Move { column, proven: choice.proven });
            }
            (Task::Hint, None) => {
                let (column, words) = hint::hint(solver, &position, clock);
                send(Reply::Hint { column, words });
            }
            (Task::Solve, None) => {
                let (&last, earlier) = request.moves.split_last().ok_or(Refusal::Unsupported)?;
                let before = Board::from(&start.replay(earlier).map_err(|_| Refusal::IllegalGame)?);
                let reply =
                    solver.score(board, Budget::UNLIMITED).map_err(|_| Refusal::Unsupported)?;
                send(Reply::Value(analysis::column_value(before, before.landing(last), -reply)));
            }
        }
        Ok(())
    }
}
