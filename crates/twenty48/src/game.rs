//! 2048 as the shared history, saves and links see it.

use crate::actions::{self, Action};
use crate::details::{Daily, DailyTry, Details};
use crate::error_words::BadSlide;
use crate::errors::LinkError;
use crate::setup::Setup;
use crate::sprint::Sprint;
use crate::{daily, notation};
use fourfold_core::game::{AsParams, Draft, Game, Snapshot, to_letters};
use fourfold_core::input_error::{Expected, InputError};
use fourfold_core::link::Params;
use fourfold_core::playthrough::{Change, Environment, Playthrough};
use fourfold_twenty48_rules::{Direction, Position, Size};

/// A link writes up to this many moves as letters, and packs any more.
const PLAIN_MOVES: usize = 24;

/// The marker type for 2048, which implements the traits that both games share.
#[derive(Clone, Debug, PartialEq)]
pub struct Twenty48;

impl AsParams for Setup {
    fn write(&self) -> String {
        self.to_pairs()
    }

    fn read(params: &Params) -> Result<Self, InputError> {
        params.get("seed")?.ok_or(InputError::Missing { name: "seed" })?;
        Self::from_params(params, 0)
    }
}

impl Game for Twenty48 {
    const SLUG: &str = "2048";

    type Setup = Setup;
    type Details = Details;
    type Position = Position;
    type Move = Direction;
    type IllegalMove = BadSlide;
    type Action = Action;

    fn first_setup(seed: u64) -> Setup {
        Setup::seeded(Size::STANDARD, seed)
    }

    fn start(setup: &Setup) -> Position {
        setup.start()
    }

    fn play(position: &Position, direction: Direction) -> Result<Position, BadSlide> {
        position.try_play(direction).map_err(BadSlide)
    }

    fn apply(game: &mut Playthrough<Self>, action: Action, at: Environment) -> Change<Self> {
        actions::apply(game, action, at)
    }

    fn is_final(position: &Position) -> bool {
        position.board.is_stuck()
    }

    fn snapshot(position: &Position) -> Snapshot {
        Snapshot {
            columns: position.board.size().shape().0,
            cells: position.board.exponents().to_vec(),
            over: Self::is_final(position),
            won: position.has_goal(),
            score: position.score,
        }
    }

    fn has_ended(details: &Details) -> bool {
        details.has_ended()
    }

    fn read_link(params: &Params, seed: u64) -> Result<Option<Draft<Self>>, InputError> {
        let has_any = |names: &[&str]| names.iter().any(|name| params.has(name));
        let has_tiles = has_any(&["seed", "board", "daily", "tiles"]);
        if !has_tiles && !has_any(&["size", "moves", "packed", "sprint"]) {
            return Ok(None);
        }
        let daily = params.read("daily", Expected::Date)?;
        let setup = Setup::from_params(params, daily.map_or(seed, daily::seed))?;
        if daily.is_some_and(|day| setup != daily::setup(day)) {
            return Err(LinkError::DailyHasOwnTiles.into());
        }
        let moves = match (params.get("moves")?, params.get("packed")?) {
            (Some(_), Some(_)) => {
                return Err(LinkError::MovesTwice.into());
            }
            (_, Some(packed)) => notation::unpack(packed)?,
            (plain, None) => notation::read_moves(plain.unwrap_or(""))?,
        };
        if !moves.is_empty() && !has_tiles {
            return Err(LinkError::MovesWithoutSeed.into());
        }
        if let Some(tile) = params.read("sprint", Expected::WholeNumber)? {
            if has_tiles {
                return Err(LinkError::SprintHasOwnTiles.into());
            }
            let details = Sprint::details(Sprint::exponent_of(tile, setup.size)?);
            return Ok(Some(Draft::empty(setup, details)));
        }
        let attempt = if moves.is_empty() { DailyTry::OtherDay } else { DailyTry::Extra };
        let details = Details {
            assisted: setup.board.is_some() || !setup.given.is_empty() || !moves.is_empty(),
            kept_going: Self::start(&setup).has_goal() && !params.has("won"),
            daily: daily.map(|day| Daily { day, attempt }),
            to_beat: params.read("beat", Expected::WholeNumber)?,
            ..Details::default()
        };
        Ok(Some(Draft { setup, details, moves }))
    }

    fn write_link(setup: &Setup, moves: &[Direction]) -> String {
        match moves.len() {
            0 => setup.write(),
            1..=PLAIN_MOVES => format!("{}&moves={}", setup.write(), to_letters(moves)),
            _ => format!("{}&packed={}", setup.write(), notation::pack(moves)),
        }
    }

    fn position_link(_: &Setup, _: &[Direction], position: &Position) -> String {
        Setup { board: Some(position.board), ..Setup::seeded(position.board.size(), 0) }.write()
    }
}
