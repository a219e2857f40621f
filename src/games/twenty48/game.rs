//! 2048 as the shared history, saves and links see it.

use super::rules::{Board, Direction, Position, Size};
use super::{daily, grid, notation};
use crate::kit::calendar::Day;
use crate::kit::game::{Draft, Field, Game, InputError, Snapshot, from_letters, to_letters};
use crate::kit::link::{Params, flag, write_params};
use crate::kit::text::grouped;

/// Up to this many moves, a link spells them out.
const PLAIN_MOVES: usize = 24;
/// Playing on is never blocked, and counts as "Keep going" after this many moves.
const WIN_SHOWN_FOR_MOVES: u32 = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Twenty48;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub size: Size,
    pub seed: u64,
    /// A typed position to start from, in place of two new tiles, and the score that it had.
    pub board: Option<Board>,
    pub score: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub assisted: bool,
    /// The win needs no more announcing.
    pub kept_going: bool,
    pub daily: Option<Day>,
    /// A challenger's score.
    pub to_beat: Option<u64>,
}

impl Setup {
    pub fn seeded(size: Size, seed: u64) -> Self {
        Self { size, seed, ..Self::default() }
    }

    fn read_with(params: &Params, fallback_seed: u64) -> Result<Self, InputError> {
        let side: Option<u8> = params.read("size", "3, 4, 5 or 6").or_else(|error| {
            let square = Size::ALL
                .into_iter()
                .find(|size| params.get("size") == Ok(Some(&size_name(*size, 'x'))));
            square.map(|size| Some(size.into())).ok_or(error)
        })?;
        let size = side.map(Size::try_from).transpose().map_err(InputError::because)?;
        let board = params.get("board")?.map(grid::read_board).transpose()?;
        if size.zip(board).is_some_and(|(size, board)| size != board.size()) {
            return Err(InputError::because("The link’s size does not match its board"));
        }
        let score = params.read("score", "a whole number")?.filter(|_| board.is_some());
        Ok(Self {
            size: board.map(|board| board.size()).or(size).unwrap_or_default(),
            seed: params
                .read("seed", "a whole number from 0 to 18446744073709551615")?
                .unwrap_or(fallback_seed),
            board,
            score: grid::check_score(score.unwrap_or(0))?,
        })
    }
}

pub fn size_name(size: Size, times: char) -> String {
    format!("{0}{times}{0}", size.side())
}

impl Notes {
    pub fn announces_win(&self, position: &Position) -> bool {
        !self.kept_going
            && position.moves_since_goal.is_some_and(|moves| moves < WIN_SHOWN_FOR_MOVES)
    }
}

impl Field for Setup {
    fn write(&self) -> String {
        let cells = |board: Board| {
            board.values().map(|value| value.to_string()).collect::<Vec<_>>().join(",")
        };
        write_params(&[
            ("board", self.board.map(cells)),
            ("score", (self.score > 0).then(|| self.score.to_string())),
            ("seed", Some(self.seed.to_string())),
            (
                "size",
                (self.board.is_none() && self.size != Size::STANDARD)
                    .then(|| self.size.side().to_string()),
            ),
        ])
    }

    fn read(params: &Params) -> Result<Self, InputError> {
        params.get("seed")?.ok_or_else(|| InputError::because("It has no seed"))?;
        Self::read_with(params, 0)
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
            daily: params.read("daily", "a date such as 2027-01-31")?,
            to_beat: params.read("beat", "a score")?,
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

    fn first_game(seed: u64) -> Draft<Self> {
        Draft::new(Setup::seeded(Size::STANDARD, seed), Notes::default())
    }

    fn start(setup: &Setup) -> Position {
        match setup.board {
            Some(board) => Position::from_board(board, setup.score, setup.seed),
            None => Position::new(setup.size, setup.seed),
        }
    }

    fn play(position: &Position, direction: Direction) -> Result<Position, String> {
        position.play(direction).ok_or_else(|| match position.board.is_stuck() {
            true => "comes after the game has ended".to_owned(),
            false => format!("is {direction}, which changes nothing"),
        })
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
        if !["seed", "board", "size", "daily", "moves", "packed"]
            .iter()
            .any(|name| params.has(name))
        {
            return Ok(None);
        }
        let Notes { daily, to_beat, .. } = Notes::read(params)?;
        let setup = Setup::read_with(params, daily.map_or(seed, daily::seed))?;
        if daily.is_some_and(|day| setup != daily::setup(day)) {
            return Err(InputError::because("A daily game has its own seed and board"));
        }
        let moves = match (params.get("moves")?, params.get("packed")?) {
            (Some(_), Some(_)) => {
                return Err(InputError::because("The link gives its moves twice"));
            }
            (_, Some(packed)) => notation::unpack(packed)?,
            (plain, None) => notation::read_moves(plain.unwrap_or(""))?,
        };
        if !moves.is_empty() && !["seed", "board", "daily"].iter().any(|name| params.has(name)) {
            return Err(InputError::because("The link has moves, but no seed to play them on"));
        }
        let notes = Notes {
            assisted: setup.board.is_some() || !moves.is_empty(),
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
        Some(best_score_name(setup.size, notes.assisted))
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
