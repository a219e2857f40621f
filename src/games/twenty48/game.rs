//! 2048 as the shared history, saves and links see it.

use super::errors::LinkError;
use super::rules::{Direction, IllegalSlide, Position, Size};
use super::setup::Setup;
use super::{daily, notation};
use crate::kit::calendar::Day;
use crate::kit::game::{Draft, Field, Game, Snapshot, from_letters, to_letters};
use crate::kit::input_error::{InputError, Wanted};
use crate::kit::link::{Params, flag, write_params};
use crate::kit::text::grouped;

/// Up to this many moves, a link spells them out.
const PLAIN_MOVES: usize = 24;
/// Playing on is never blocked, and counts as "Keep going" after this many moves.
const WIN_SHOWN_FOR_MOVES: u32 = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Twenty48;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub assisted: bool,
    /// The win needs no more announcing.
    pub kept_going: bool,
    pub daily: Option<Day>,
    /// A challenger's score.
    pub to_beat: Option<u64>,
}

impl Notes {
    pub fn announces_win(&self, position: &Position) -> bool {
        !self.kept_going
            && position.moves_since_goal.is_some_and(|moves| moves < WIN_SHOWN_FOR_MOVES)
    }
}

impl Field for Setup {
    fn write(&self) -> String {
        self.to_pairs()
    }

    fn read(params: &Params) -> Result<Self, InputError> {
        params.get("seed")?.ok_or(InputError::Missing { name: "seed" })?;
        Self::from_params(params, 0)
    }
}

impl Field for Notes {
    fn write(&self) -> String {
        write_params(&[
            ("assisted", flag(self.assisted)),
            ("kept-going", flag(self.kept_going)),
            ("daily", self.daily.map(|day| day.to_string())),
            ("beat", self.to_beat.map(|score| score.to_string())),
        ])
    }

    fn read(params: &Params) -> Result<Self, InputError> {
        Ok(Self {
            assisted: params.has("assisted"),
            kept_going: params.has("kept-going"),
            daily: params.read("daily", Wanted::Date)?,
            to_beat: params.read("beat", Wanted::WholeNumber)?,
        })
    }
}

impl Game for Twenty48 {
    const SLUG: &str = "2048";
    const NAME: &str = "2048";

    type Setup = Setup;
    type Notes = Notes;
    type Position = Position;
    type Move = Direction;
    type IllegalMove = IllegalSlide;

    fn first_game(seed: u64) -> Draft<Self> {
        Draft::new(Setup::seeded(Size::STANDARD, seed), Notes::default())
    }

    fn start(setup: &Setup) -> Position {
        setup.start()
    }

    fn play(position: &Position, direction: Direction) -> Result<Position, IllegalSlide> {
        position.try_play(direction)
    }

    fn snapshot(notes: &Notes, position: &Position) -> Snapshot {
        let over = position.board.is_stuck();
        let tags = [(", unfinished", !over), (", daily", notes.daily.is_some())];
        let tags: String = tags.iter().filter(|tag| tag.1).map(|tag| tag.0).collect();
        Snapshot {
            columns: position.board.size().into(),
            cells: position.board.exponents().to_vec(),
            over,
            won: position.has_goal(),
            score: position.score,
            words: format!("{} points{tags}", grouped(position.score)),
        }
    }

    fn read_link(params: &Params, seed: u64) -> Result<Option<Draft<Self>>, InputError> {
        if !["seed", "board", "size", "daily", "moves", "packed", "tiles"]
            .iter()
            .any(|name| params.has(name))
        {
            return Ok(None);
        }
        let Notes { daily, to_beat, .. } = Notes::read(params)?;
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
        if !moves.is_empty()
            && !["seed", "board", "daily", "tiles"].iter().any(|name| params.has(name))
        {
            return Err(LinkError::MovesWithoutSeed.into());
        }
        let notes = Notes {
            assisted: setup.board.is_some() || !setup.given.is_empty() || !moves.is_empty(),
            kept_going: Self::start(&setup).has_goal() && !params.has("won"),
            daily,
            to_beat,
        };
        Ok(Some(Draft { setup, notes, moves }))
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

    fn best_score_name(setup: &Setup, notes: &Notes) -> Option<String> {
        setup.given.is_empty().then(|| best_score_name(setup.size, notes.assisted))
    }

    fn pack(letters: &str) -> String {
        let moves = from_letters(letters).unwrap_or_default();
        if moves.is_empty() { String::new() } else { notation::pack(&moves) }
    }

    fn unpack(packed: &str) -> Option<String> {
        if packed.is_empty() {
            Some(String::new())
        } else {
            Some(to_letters(&notation::unpack(packed).ok()?))
        }
    }
}

pub fn best_score_name(size: Size, assisted: bool) -> String {
    format!("2048:{}{}", size.side(), if assisted { ":assisted" } else { "" })
}
