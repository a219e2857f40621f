//! The Connect Four engine: an exact solver, and the opponents, hints and analysis built on it.

mod analysis;
pub mod board;
pub mod book;
pub mod budget;
#[cfg(test)]
mod golden;
pub mod hint;
pub mod judge;
pub mod levels;
pub mod lines;
pub mod lookahead;
pub mod ordering;
mod pairing;
pub mod plan;
mod protocol;
pub mod search;
pub mod solver;
pub mod table;
#[cfg(test)]
pub mod tests;

pub use protocol::{ColumnValue, DataFile, Deed, Hint, Level, Reply, Request, Task, Verdict};

use super::rules::{Position, Size};
use crate::kit::engine::{Clock, Refusal};
use board::Board;
use book::Book;
use budget::Budget;
use judge::Finding;
use solver::Solver;

/// Enough for a search of several seconds, and quick for a new worker to set up.
pub const TABLE_MEGABYTES: usize = 32;

/// From this many discs on, an exercise is quicker to solve than the book is to fetch.
const BOOKLESS_DISCS: usize = 10;

/// Answers the page's requests.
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
        let uses_book = match request.task {
            Task::Move { level, .. } => level > Level::Casual,
            Task::Refute(_) | Task::Defend => request.moves.len() < BOOKLESS_DISCS,
            _ => true,
        };
        if request.size == Size::STANDARD && uses_book { &[DataFile::Book] } else { &[] }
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
                judge::review(solver, start, &request.moves, clock, &mut |found| {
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
            (Task::Hint, None) => send(Reply::Hint(hint::hint(solver, board, clock))),
            (Task::Refute(column), None) => {
                let after = position.play(column).map_err(|_| Refusal::IllegalGame)?;
                if after.outcome().is_some() {
                    return Err(Refusal::GameOver);
                }
                let patience = levels::patience(board, clock);
                let refutation = judge::refute(solver, board, board.landing(column), patience);
                send(Reply::Finding(Finding::Refutation(refutation)));
            }
            (Task::Defend, None) => {
                let defence = judge::defend(solver, board, levels::patience(board, clock));
                send(Reply::Finding(Finding::Defence(defence.map_err(|_| Refusal::Unsupported)?)));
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
