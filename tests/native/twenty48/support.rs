//! What the tests of the engine, the hint, the review and the lessons share.

use fourfold_common::engine::{Engine as _, EngineError};
use fourfold_common::findings::Grade;
use fourfold_engines::twenty48::Engine;
use fourfold_engines::twenty48::expert::Expert;
use fourfold_engines::twenty48::expert::search::{Search, SearchDepth};
use fourfold_engines::twenty48::expert::weights::Weights;
use fourfold_engines::twenty48::fallible::tables::CoachTables;
use fourfold_engines::twenty48::hint::Adviser;
use fourfold_engines::twenty48::review::review;
use fourfold_twenty48_rules::findings::{Evaluation, Finding, Moment, Summary};
use fourfold_twenty48_rules::messages::{DataFile, Reply, Request};
use fourfold_twenty48_rules::replay::{Replayed, Step};
use fourfold_twenty48_rules::{Board, Direction};
use std::sync::LazyLock;

pub static WEIGHTS: &[u8] = include_bytes!("../../../public/engines/2048.weights");
pub static COACH: &[u8] = include_bytes!("../../../public/engines/2048.coach");
pub static TABLES: LazyLock<CoachTables> = LazyLock::new(|| CoachTables::decode(COACH).unwrap());

pub fn expert() -> Expert {
    Expert::new(Weights::decode(WEIGHTS).unwrap())
}

/// Hints for every board below 8192.
pub fn adviser() -> Adviser {
    Adviser { guide: Some(Search::new(TABLES.guide.clone())), expert: None }
}

/// With the large weights only.
pub fn loaded_engine() -> Engine {
    let mut engine = Engine::default();
    engine.load(DataFile::Weights, WEIGHTS).unwrap();
    engine
}

pub fn ask(engine: &mut Engine, request: Request) -> Result<Vec<Reply>, EngineError> {
    let mut replies = Vec::new();
    engine.answer(request, &|| 0.0, &mut |reply| replies.push(reply)).map(|()| replies)
}

pub fn board(values: &[u64]) -> Board {
    Board::from_values(values).unwrap()
}

pub fn quick_move(expert: &mut Expert, board: &Board) -> Option<Direction> {
    expert.rate(board, SearchDepth::QUICK).first().map(|best| best.direction)
}

/// One move from this board, with a 2 in the first empty cell.
pub fn one_move(before: Board, direction: Direction) -> Replayed {
    let cell = before.slide(direction).unwrap().board.empty_cells().next().unwrap();
    Replayed::new(before, &[Step(direction, cell as u8, 1)]).unwrap()
}

/// All that a review sent.
pub struct Review {
    pub evaluations: Vec<Evaluation>,
    pub moments: Vec<Moment>,
    pub summary: Summary,
}

impl Review {
    pub fn of(adviser: &mut Adviser, game: &Replayed) -> Self {
        let (mut evaluations, mut moments, mut summary) = (Vec::new(), Vec::new(), None);
        let mut progress = 0.0;
        let mut hear = |finding| match finding {
            Finding::Evaluations { first, evaluations: more } => {
                assert_eq!(first, evaluations.len());
                evaluations.extend(more);
            }
            Finding::Moment(moment) => moments.push(moment),
            Finding::Summary(last) => summary = Some(last),
            Finding::Progress(share) => assert!(std::mem::replace(&mut progress, share) <= share),
            other => panic!("a review sent {other:?}"),
        };
        review(&TABLES, adviser, game, &mut hear).unwrap();
        assert_eq!((progress, evaluations.len()), (1.0, game.turns.len() + 1));
        Self { evaluations, moments, summary: summary.unwrap() }
    }

    pub fn errors(&self) -> impl Iterator<Item = &Moment> {
        self.moments.iter().filter(|moment| moment.grade != Grade::Good)
    }
}
