//! Everything that a player can do in a game of 2048.

use super::details::{Daily, DailyTry, Details, FIRST_BIG_TILE, WIN_SHOWN_FOR_MOVES};
use super::game::Twenty48;
use super::rules::{Board, Direction, Size};
use super::setup::Setup;
use crate::kit::id::GameId;
use crate::kit::playthrough::{Change, Circumstances, Playable, Playthrough};

/// Something that happens in a game. `elapsed` is the milliseconds of play since the last one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Slide {
        direction: Direction,
        elapsed: u64,
    },
    /// The engine's move for the board of that game. It does nothing to any other.
    EngineSlides {
        direction: Direction,
        game: GameId,
        board: Board,
        elapsed: u64,
    },
    /// Time has passed without a move.
    Wait {
        elapsed: u64,
    },
    Undo,
    Redo,
    /// A hint was shown.
    UseHint,
    KeepGoing,
    /// Of the same size, unless another is given.
    NewGame(Option<Size>),
    SameTilesAgain,
}

impl Playable for Twenty48 {
    type Action = Action;

    fn apply(game: &mut Playthrough<Self>, action: Action, at: Circumstances) -> Change<Self> {
        let is_open = game.details.race.is_none();
        match action {
            Action::Slide { direction, elapsed }
                if is_open && game.slide(direction, elapsed, at) =>
            {
                Change::Played
            }
            Action::EngineSlides { direction, game: id, board, elapsed }
                if is_open
                    && (id, board) == (game.id, game.position().board)
                    && game.slide(direction, elapsed, at) =>
            {
                game.details.assist();
                Change::Autoplayed
            }
            Action::Wait { elapsed } if elapsed > 0 && game.is_clock_running() => {
                game.add_time(elapsed);
                Change::Edited
            }
            Action::Undo if game.can_undo() => {
                game.details.kept_going |= game.position().has_goal();
                game.seek(game.history.cursor() - 1)
            }
            Action::Redo if game.can_redo() => game.seek(game.history.cursor() + 1),
            Action::UseHint if !game.is_over() && !game.details.assisted => {
                game.details.assist();
                Change::Edited
            }
            Action::KeepGoing if !game.is_over() && game.details.announces_win(game.position()) => {
                game.details.kept_going = true;
                Change::Played
            }
            Action::NewGame(size) => {
                let setup = Setup::seeded(size.unwrap_or(game.setup.size), at.seed());
                Change::Next(setup, Details::default())
            }
            Action::SameTilesAgain => Change::Next(game.setup.clone(), game.second_try()),
            _ => Change::Nothing,
        }
    }
}

impl Playthrough<Twenty48> {
    pub fn can_undo(&self) -> bool {
        self.history.cursor() > 0 && self.details.race.is_none()
    }

    pub fn can_redo(&self) -> bool {
        self.history.cursor() < self.history.moves().len() && self.details.race.is_none()
    }

    /// The clock runs from the first move to the last.
    pub fn is_clock_running(&self) -> bool {
        self.details.time.is_some() && !self.is_over()
    }

    /// The exponent of the highest tile on the board.
    pub fn top_tile(&self) -> u8 {
        self.position().board.exponents().iter().copied().max().unwrap_or(0)
    }

    fn add_time(&mut self, elapsed: u64) {
        self.details.time = self.details.time.map(|time| time.saturating_add(elapsed));
    }

    /// False if the move changes nothing.
    fn slide(&mut self, direction: Direction, elapsed: u64, at: Circumstances) -> bool {
        let is_first = self.history.moves().is_empty();
        if self.history.play(direction).is_err() {
            return false;
        }
        self.add_time(elapsed);
        if is_first {
            self.details.time = Some(0);
        }
        let big_tiles = usize::from((self.top_tile() + 1).saturating_sub(FIRST_BIG_TILE));
        let since_goal = self.position().moves_since_goal;
        let details = &mut self.details;
        if let (Some(time), None) = (details.time, self.setup.board) {
            let times = &mut details.tile_times.0;
            times.resize(times.len().max(big_tiles), time);
        }
        details.kept_going |= since_goal.is_some_and(|moves| moves >= WIN_SHOWN_FOR_MOVES);
        if details.daily == Some(Daily { day: at.today, attempt: DailyTry::OtherDay }) {
            details.daily = Some(Daily { day: at.today, attempt: DailyTry::OnTheDay });
        }
        true
    }

    fn seek(&mut self, cursor: usize) -> Change<Twenty48> {
        self.history.seek(cursor);
        self.details.assist();
        Change::Edited
    }

    fn second_try(&self) -> Details {
        Details {
            assisted: true,
            kept_going: self.history.position_at(0).has_goal(),
            daily: self.details.daily.map(|daily| Daily { attempt: DailyTry::Extra, ..daily }),
            to_beat: self.details.to_beat,
            ..Details::default()
        }
    }
}
