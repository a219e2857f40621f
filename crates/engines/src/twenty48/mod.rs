//! The 2048 engine, which passes each request to the expert, the hint, the review or the
//! viewer's chances.

pub mod expert;
pub mod fallible;
pub mod hint;
mod next_tile;
pub mod review;
pub mod solver;

use fourfold_twenty48_rules::hint::needs_expert;
use fourfold_twenty48_rules::messages::{
    DataFile, Effort, ExpertAdvice, Messages, Reply, Request, read_board, read_shaped_board,
};
use fourfold_twenty48_rules::replay::{Replayed, Step};

use expert::search::{Search, SearchDepth};
use expert::weights::Weights;
use expert::{Expert, plain};
use fallible::tables::CoachTables;
use fourfold_common::engine::{self, Clock, EngineError};
use fourfold_twenty48_rules::findings::{Finding, Strength};
use fourfold_twenty48_rules::next_tile::NextTile;
use fourfold_twenty48_rules::tactics::shape::{Swipe, top};
use fourfold_twenty48_rules::{Board, Size};
use hint::Adviser;
use review::judge::Judge;
use review::{explain, fit};

/// 2048's engine, with whichever of its files are loaded.
#[derive(Default)]
pub struct Engine {
    tables: Option<CoachTables>,
    pub adviser: Adviser,
    /// The last game whose boards were asked about, since each of its boards comes with it again.
    fitted: Option<FittedGame>,
}

/// A game's start and its steps.
type Game = (Vec<u8>, Vec<Step>);

struct FittedGame {
    game: Game,
    /// The exponent of its biggest tile.
    top: u8,
    strength: Strength,
}

impl Engine {
    fn advise(&mut self, board: &Board, effort: Effort) -> ExpertAdvice {
        let expert = self.adviser.expert.as_mut().filter(|_| board.size() == Size::STANDARD);
        let search_depth = match effort {
            Effort::Quick => SearchDepth::QUICK,
            Effort::Brisk => SearchDepth::BRISK,
            Effort::Strongest => SearchDepth::STRONGEST,
        };
        let moves = match expert {
            Some(expert) => {
                expert.rate(board, search_depth).iter().map(|rated| rated.direction).collect()
            }
            None => plain::rate(board).iter().map(|&(direction, _)| direction).collect(),
        };
        ExpertAdvice { moves }
    }

    /// The strength that a review would judge the game by. A board that has got further than the
    /// game is judged by its own top tile, if that says more.
    fn strength_for(&mut self, board: &Board, game: Game) -> Result<Strength, EngineError> {
        let fitted = match self.fitted.take().filter(|fitted| fitted.game == game) {
            Some(fitted) => fitted,
            None => {
                let replayed = replay(&game.0, &game.1)?;
                let loaded = self.tables.as_ref().zip(self.adviser.guide.as_mut());
                let (tables, search) = loaded.ok_or(EngineError::MissingData)?;
                let strength = fit::strength(&tables.guide, search, &replayed);
                FittedGame { game, top: top(&replayed.end), strength }
            }
        };
        let FittedGame { top: games_top, strength, .. } = *self.fitted.insert(fitted);
        Ok(if top(board) > games_top { strength.max(fit::named_for(board)) } else { strength })
    }

    fn next_tile(&mut self, board: &Board, game: Option<Game>) -> Result<NextTile, EngineError> {
        if board.size() != Size::STANDARD {
            return Err(EngineError::Unsupported);
        }
        if board.is_stuck() {
            return Err(EngineError::GameOver);
        }
        let game = game.filter(|_| !needs_expert(board));
        let strength = game.map(|game| self.strength_for(board, game)).transpose()?;
        let judge = match (strength, &self.tables) {
            (Some(strength), Some(tables)) => Judge::Fallible(strength, tables.model(strength)),
            _ => Judge::Expert,
        };
        next_tile::chances(&judge, &mut self.adviser, board).ok_or(EngineError::MissingData)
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
            Request::NextTile { board, game } => {
                send(Reply::NextTile(self.next_tile(&read_board(&board)?, game)?));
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
