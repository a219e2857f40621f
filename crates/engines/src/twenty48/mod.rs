//! The 2048 engine, which passes each request to the expert, the hint or the review.

pub mod expert;
pub mod fallible;
pub mod hint;
pub mod review;

use fourfold_twenty48_rules::messages::{
    DataFile, Effort, ExpertAdvice, Messages, Reply, Request, read_board, read_shaped_board,
};
use fourfold_twenty48_rules::replay::{Replayed, Step};

use expert::search::{Search, SearchDepth};
use expert::weights::Weights;
use expert::{Expert, plain};
use fallible::tables::CoachTables;
use fourfold_common::engine::{self, Clock, EngineError};
use fourfold_twenty48_rules::findings::Finding;
use fourfold_twenty48_rules::tactics::shape::Swipe;
use fourfold_twenty48_rules::{Board, Size};
use hint::Adviser;
use review::explain;

/// 2048's engine, with whichever of its files are loaded.
#[derive(Default)]
pub struct Engine {
    tables: Option<CoachTables>,
    pub adviser: Adviser,
}

impl Engine {
    fn advise(&mut self, board: &Board, effort: Effort) -> ExpertAdvice {
        let expert = self.adviser.expert.as_mut().filter(|_| board.size() == Size::STANDARD);
        let search_depth =
            if effort == Effort::Quick { SearchDepth::QUICK } else { SearchDepth::Adaptive };
        let moves = match expert {
            Some(expert) => {
                expert.rate(board, search_depth).iter().map(|rated| rated.direction).collect()
            }
            None => plain::rate(board).iter().map(|&(direction, _)| direction).collect(),
        };
        ExpertAdvice { moves }
    }
}

fn replay(start: &[u8], steps: &[Step]) -> Result<Replayed, EngineError> {
    Replayed::new(read_board(start)?, steps).ok_or(EngineError::IllegalGame)
}

impl engine::Engine<Messages> for Engine {
    fn load(&mut self, file: DataFile, data: &[u8]) -> Result<(), EngineError> {
        match file {
            DataFile::Coach => {
                let tables = CoachTables::decode(data).ok_or(EngineError::DamagedData)?;
                self.adviser.guide = Some(Search::new(tables.guide.clone()));
                self.tables = Some(tables);
            }
            DataFile::Weights => {
                // Two networks at once would not fit the worker's memory.
                self.adviser.expert = None;
                let weights = Weights::decode(data).map_err(|_| EngineError::DamagedData)?;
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
    ) -> Result<(), EngineError> {
        match request {
            Request::Advise { columns, board, effort } => {
                send(Reply::Advice(self.advise(&read_shaped_board(columns, &board)?, effort)));
            }
            Request::Hint { columns, board } => {
                let board = read_shaped_board(columns, &board)?;
                let refusal =
                    if board.is_stuck() { EngineError::GameOver } else { EngineError::MissingData };
                send(Reply::Hint(self.adviser.hint(&board).ok_or(refusal)?));
            }
            Request::Review { start, steps } => {
                let game = replay(&start, &steps)?;
                let tables = self.tables.as_ref().ok_or(EngineError::MissingData)?;
                let report = &mut |finding| send(Reply::Finding(finding));
                review::review(tables, &mut self.adviser, &game, report)
                    .ok_or(EngineError::MissingData)?;
            }
            Request::Habits { start, steps } => {
                let game = replay(&start, &steps)?;
                let tables = self.tables.as_ref().ok_or(EngineError::MissingData)?;
                let counts = review::count_habits(tables, &mut self.adviser, &game);
                send(Reply::Habits(counts.ok_or(EngineError::MissingData)?));
            }
            Request::Refute { board, tried, better } => {
                let board = read_board(&board)?;
                let swipe =
                    |direction| Swipe::new(&board, direction).ok_or(EngineError::IllegalGame);
                let refutation = explain::refutation(&swipe(tried)?, &swipe(better)?);
                send(Reply::Finding(Finding::Refutation(refutation)));
            }
        }
        Ok(())
    }
}
