//! The Connect Four engine: an exact solver, and the opponents, hints and analysis built on it.

mod analysis;
pub mod board;
pub mod book;
pub mod budget;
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

pub use protocol::{ColumnValue, Level, Reply, Request, Task, Verdict};

use super::review::review;
use super::rules::{IllegalMove, Position};
use crate::kit::engine::Clock;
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
    type Request = Request;
    type Reply = Reply;

    fn load(&mut self, data: &[u8]) -> Result<(), String> {
        self.solver.book = Book::decode(data).ok_or("The opening book is damaged.")?;
        Ok(())
    }

    fn answer(
        &mut self,
        request: Request,
        clock: Clock,
        send: &mut dyn FnMut(Reply),
    ) -> Result<(), String> {
        let sentence = |fault: IllegalMove| format!("{fault}.");
        let start = Position::new(request.size, request.first);
        let position = start.replay(&request.moves).map_err(sentence)?;
        let (solver, board) = (&mut self.solver, Board::from(&position));
        match (request.task, position.outcome()) {
            (Task::Review, _) => {
                review(solver, start, &request.moves, clock, &mut |found| {
                    send(Reply::Finding(found))
                });
            }
            (Task::Analyse, Some(_)) => {}
            (_, Some(_)) => return Err("The game is over.".into()),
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
                let (&last, earlier) =
                    request.moves.split_last().ok_or("No move has been played.")?;
                let before = Board::from(&start.replay(earlier).map_err(sentence)?);
                let reply =
                    solver.score(board, Budget::UNLIMITED).map_err(|error| error.to_string())?;
                send(Reply::Value(analysis::column_value(before, before.landing(last), -reply)));
            }
        }
        Ok(())
    }
}
