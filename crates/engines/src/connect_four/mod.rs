//! The Connect Four engine: an exact solver, and the opponents, hints and analysis built on it.

mod analysis;
pub mod book;
pub mod budget;
pub mod hint;
pub mod judge;
pub mod levels;
pub mod lines;
pub mod lookahead;
pub mod ordering;
pub mod pairing;
pub mod search;
pub mod solver;
pub mod table;

use book::Book;
use budget::Budget;
use fourfold_common::engine::{Clock, EngineError};
use fourfold_connect_four_rules::Position;
use fourfold_connect_four_rules::bitboard::Board;
use fourfold_connect_four_rules::findings::Finding;
use fourfold_connect_four_rules::messages::{DataFile, Messages, Reply, Request, Task};
use solver::Solver;

/// The transposition table's size: enough for a search of several seconds, and quick for a new
/// worker to set up.
pub const TABLE_MEGABYTES: usize = 32;

/// Answers the page's requests.
pub struct Engine {
    solver: Solver,
}

impl Default for Engine {
    fn default() -> Self {
        Self { solver: Solver::new(TABLE_MEGABYTES) }
    }
}

impl fourfold_common::engine::Engine<Messages> for Engine {
    fn load(&mut self, DataFile::Book: DataFile, data: &[u8]) -> Result<(), EngineError> {
        self.solver.book = Book::decode(data).ok_or(EngineError::DamagedData)?;
        Ok(())
    }

    fn answer(
        &mut self,
        request: Request,
        clock: Clock,
        send: &mut dyn FnMut(Reply),
    ) -> Result<(), EngineError> {
        let start = Position::new(request.size, request.first);
        let position = start.replay(&request.moves).map_err(|_| EngineError::IllegalGame)?;
        let (solver, board) = (&mut self.solver, Board::from(&position));
        match (request.task, position.outcome()) {
            (Task::Review, _) => {
                judge::review(solver, start, &request.moves, clock, &mut |found| {
                    send(Reply::Finding(found))
                });
            }
            (Task::Analyse, Some(_)) => {}
            (_, Some(_)) => return Err(EngineError::GameOver),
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
                let after = position.play(column).map_err(|_| EngineError::IllegalGame)?;
                if after.outcome().is_some() {
                    return Err(EngineError::GameOver);
                }
                let solve_budget = levels::solve_budget(board, clock);
                let refutation = judge::refute(solver, board, board.landing(column), solve_budget);
                send(Reply::Finding(Finding::Refutation(refutation)));
            }
            (Task::Defend, None) => {
                let defence = judge::defend(solver, board, levels::solve_budget(board, clock));
                send(Reply::Finding(Finding::Defence(
                    defence.map_err(|_| EngineError::Unsupported)?,
                )));
            }
            (Task::Solve, None) => {
                let (&last, earlier) =
                    request.moves.split_last().ok_or(EngineError::Unsupported)?;
                let before =
                    Board::from(&start.replay(earlier).map_err(|_| EngineError::IllegalGame)?);
                let reply =
                    solver.score(board, Budget::UNLIMITED).map_err(|_| EngineError::Unsupported)?;
                send(Reply::Value(analysis::column_value(before, before.landing(last), -reply)));
            }
        }
        Ok(())
    }
}
