//! 2048 between devices: a race on the same tiles.

use crate::actions::Action;
use crate::details::Details;
use crate::game::Twenty48;
use crate::setup::{Setup, size_name};
use fourfold_core::ending::LiveEnding;
use fourfold_core::input_error::{Expected, InputError};
use fourfold_core::link::Params;
use fourfold_core::playthrough::Playthrough;
use fourfold_play::live::{
    Format, Goal, LiveGame, PlayedRound, PositionFacts, Round, Seat, TermsChoice,
};
use fourfold_text::t;
use fourfold_twenty48_rules::{Direction, Size};

const GOALS: &[&str] = &["score", "64", "128", "256", "512", "1024", "2048"];

/// The settings of a live race: the board size, and what wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub size: Size,
    pub goal: Goal,
}

/// The goals that an invitation offers: points, the board's winning tile, or a tile up to three
/// merges below it.
fn goals(size: Size) -> impl Iterator<Item = Goal> {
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
            Goal::Score => format!("size={size}&goal=score"),
            Goal::Tile(tile) => format!("size={size}&goal={tile}"),
        }
    }

    fn choices(terms: Terms) -> Vec<TermsChoice> {
        let size = |size| {
            let goal = goals(size).find(|&goal| goal == terms.goal).unwrap_or_default();
            (size_name(size), Self::write_terms(Terms { size, goal }))
        };
        let goal = |goal| {
            let label =
                if let Goal::Tile(tile) = goal { tile.to_string() } else { t!(live_three_minutes) };
            (label, Self::write_terms(Terms { goal, ..terms }))
        };
        vec![
            TermsChoice { label: t!(size), options: Size::OFFERED.map(size).into() },
            TermsChoice { label: t!(live_goal), options: goals(terms.size).map(goal).collect() },
        ]
    }

    fn describe(terms: Terms, _: Seat) -> String {
        let size = size_name(terms.size);
        match terms.goal {
            Goal::Score => t!(live_terms_points, size = size),
            Goal::Tile(tile) => t!(live_terms_tile, size = size, tile = tile.to_string()),
        }
    }

    fn format(terms: Terms) -> Format {
        Format::Race(terms.goal)
    }

    fn setup(terms: Terms, round: Round) -> Setup {
        Setup::seeded(terms.size, round.seed)
    }

    fn action(direction: Direction) -> Action {
        Action::Slide { direction, elapsed: 0 }
    }

    fn facts(game: &Playthrough<Self>) -> PositionFacts {
        let position = game.position();
        PositionFacts {
            moves: game.history.cursor(),
            is_over: position.board.is_stuck(),
            is_won: false,
            score: position.score,
            highest_tile: position.board.highest_tile(),
        }
    }

    fn details(played: &PlayedRound) -> Details {
        let ending = |result| LiveEnding { friend: played.friend.clone(), result, resigned: false };
        let (race, time) = (played.result.map(ending), played.time);
        Details { race, time, kept_going: true, ..Details::default() }
    }
}
