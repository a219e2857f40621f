//! 2048 between two devices: a race on the same tiles.

use crate::game::Twenty48;
use crate::setup::Setup;
use fourfold_core::input_error::{Expected, InputError};
use fourfold_core::link::Params;
use fourfold_core::live::{Format, Goal, LiveGame, PositionFacts, Round};
use fourfold_twenty48_rules::{Position, Size};

const GOALS: &[&str] = &["score", "64", "128", "256", "512", "1024", "2048"];

/// The settings of a live race: the board size, and what wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub size: Size,
    pub goal: Goal,
}

/// The goals that an invitation offers: points, the board's winning tile, or a tile up to three
/// merges below it.
pub fn goals(size: Size) -> impl Iterator<Item = Goal> {
    let tiles = size.goal() / 8..=size.goal();
    let is_offered = move |goal: &Goal| !matches!(goal, Goal::Tile(tile) if !tiles.contains(tile));
    GOALS.iter().copied().map(goal_named).filter(is_offered)
}

fn goal_named(name: &str) -> Goal {
    name.parse().map_or(Goal::Score, Goal::Tile)
}

impl LiveGame for Twenty48 {
    type Terms = Terms;

    fn read_terms(params: &Params) -> Result<Terms, InputError> {
        let name = params.get("goal")?.unwrap_or(GOALS[0]);
        if !GOALS.contains(&name) {
            return Err(InputError::bad_value("goal", Expected::OneOf(GOALS), name));
        }
        Ok(Terms { size: Setup::from_params(params, 0)?.size, goal: goal_named(name) })
    }

    fn write_terms(Terms { size, goal }: Terms) -> String {
        match goal {
            Goal::Score => format!("size={}&goal=score", size.side()),
            Goal::Tile(tile) => format!("size={}&goal={tile}", size.side()),
        }
    }

    fn format(terms: Terms) -> Format {
        Format::Race(terms.goal)
    }

    fn setup(terms: Terms, round: Round) -> Setup {
        Setup::seeded(terms.size, round.seed)
    }

    fn progress(position: &Position) -> PositionFacts {
        let (board, score) = (position.board, position.score);
        let highest_tile = board.highest_tile();
        PositionFacts { is_over: board.is_stuck(), is_won: false, score, highest_tile }
    }
}
