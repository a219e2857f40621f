//! Everything that a player can do in a game of 2048.

use crate::details::{Daily, DailyTry, Details, FIRST_BIG_TILE, Reached, WIN_SHOWN_FOR_MOVES};
use crate::game::Twenty48;
use crate::setup::Setup;
use crate::sprint::{self, Sprint};
use fourfold_core::game::Draft;
use fourfold_core::id::GameId;
use fourfold_core::playthrough::{Change, Environment, Playthrough};
use fourfold_twenty48_rules::{Board, Direction, Size};

/// An input that may change a game. `elapsed` is the milliseconds of play since the last action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Slide {
        direction: Direction,
        elapsed: u64,
    },
    /// An autoplay move. It is ignored unless `game` and `board` are still the current ones.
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
    /// Dismisses the announcement of a win, to play on.
    KeepGoing,
    /// Starts a new game, of the same size unless another is given.
    NewGame(Option<Size>),
    /// Starts a sprint on this size to the tile with this exponent.
    Sprint(Size, u8),
    /// Ends a sprint that is among the past games, so that it does not wait there to be continued.
    GiveUpSprint,
    /// Undoes that.
    ResumeSprint,
    /// Restarts with the same setup, as an assisted game.
    SameTilesAgain,
}

/// Applies an action to the game. One that is not possible now changes nothing.
pub(crate) fn apply(
    game: &mut Playthrough<Twenty48>,
    action: Action,
    at: Environment,
) -> Change<Twenty48> {
    let is_open = !game.details.has_ended();
    match action {
        Action::Slide { direction, elapsed } if is_open && slide(game, direction, elapsed, at) => {
            Change::Played
        }
        Action::EngineSlides { direction, game: id, board, elapsed }
            if is_open
                && (id, board) == (game.id, game.position().board)
                && board.slide(direction).is_some() =>
        {
            assist(game);
            if !slide(game, direction, elapsed, at) {
                return Change::Nothing;
            }
            Change::Autoplayed
        }
        Action::Wait { elapsed } if elapsed > 0 && is_clock_running(game) => {
            add_time(game, elapsed);
            Change::Edited
        }
        Action::Undo if can_undo(game) => {
            game.details.kept_going |= game.position().has_goal();
            seek(game, game.history.cursor() - 1)
        }
        Action::Redo if can_redo(game) => seek(game, game.history.cursor() + 1),
        Action::UseHint if !game.is_over() && !game.details.assisted => {
            assist(game);
            Change::Edited
        }
        Action::KeepGoing if !game.is_over() && game.details.announces_win(game.position()) => {
            game.details.kept_going = true;
            Change::Played
        }
        Action::NewGame(size) => {
            let setup = Setup::seeded(size.unwrap_or(game.setup.size), at.seed());
            Change::Next(Draft::empty(setup, Details::default()))
        }
        Action::Sprint(size, tile) => {
            let (setup, details) = (Setup::seeded(size, at.seed()), Sprint::details(tile));
            if !sprint::is_before_first_split(&game.details) {
                return Change::Next(Draft::empty(setup, details));
            }
            // The new run takes the old one's save, so that restarts do not pile up.
            *game = Playthrough { id: game.id, ..Playthrough::begin(setup, details, at) };
            Change::Edited
        }
        Action::GiveUpSprint
            if !game.is_over() && !sprint::is_before_first_split(&game.details) =>
        {
            set_given_up(game, true).map_or(Change::Nothing, |()| Change::Edited)
        }
        Action::ResumeSprint if sprint::is_given_up(&game.details) => {
            set_given_up(game, false).map_or(Change::Nothing, |()| Change::Played)
        }
        Action::SameTilesAgain => Change::Next(Draft::empty(game.setup.clone(), second_try(game))),
        _ => Change::Nothing,
    }
}

pub fn can_undo(game: &Playthrough<Twenty48>) -> bool {
    game.history.cursor() > 0 && game.details.race.is_none() && game.details.sprint.is_none()
}

pub fn can_redo(game: &Playthrough<Twenty48>) -> bool {
    game.history.cursor() < game.history.moves().len() && game.details.race.is_none()
}

/// Whether play is being timed, which it is from the first move until the game is over.
pub fn is_clock_running(game: &Playthrough<Twenty48>) -> bool {
    game.details.time.is_some() && !game.is_over()
}

/// The exponent of the highest tile on the board.
pub fn top_tile(game: &Playthrough<Twenty48>) -> u8 {
    Reached::at(game.position()).tile
}

/// `None` if the game is no sprint.
fn set_given_up(game: &mut Playthrough<Twenty48>, is_given_up: bool) -> Option<()> {
    game.details.sprint.as_mut().map(|sprint| sprint.is_given_up = is_given_up)
}

fn add_time(game: &mut Playthrough<Twenty48>, elapsed: u64) {
    game.details.time = game.details.time.map(|time| time.saturating_add(elapsed));
}

/// Plays a move and updates the times and daily status. False if the move changes nothing.
fn slide(
    game: &mut Playthrough<Twenty48>,
    direction: Direction,
    elapsed: u64,
    at: Environment,
) -> bool {
    let is_first = game.history.moves().is_empty();
    if game.history.play(direction).is_err() {
        return false;
    }
    add_time(game, elapsed);
    if is_first {
        game.details.time = Some(0);
    }
    if let Some(sprint) = &mut game.details.sprint {
        // No page sees the time for which it was closed, but the calendar does.
        let began = *sprint.began.get_or_insert(at.now);
        game.details.time = game.details.time.max(Some(at.now.saturating_sub(began)));
    }
    let big_tiles = usize::from((top_tile(game) + 1).saturating_sub(FIRST_BIG_TILE));
    let since_goal = game.position().moves_since_goal;
    let details = &mut game.details;
    if let (Some(time), None) = (details.time, game.setup.board) {
        let times = &mut details.tile_times;
        times.resize(times.len().max(big_tiles), time);
    }
    details.kept_going |= since_goal.is_some_and(|moves| moves >= WIN_SHOWN_FOR_MOVES);
    if let Some(Daily { day, attempt: attempt @ DailyTry::OtherDay }) = &mut details.daily
        && day.is_today_somewhere(at.now)
    {
        *attempt = DailyTry::OnTheDay;
    }
    true
}

/// Marks the game as assisted, so that it is compared with the assisted bests from now on.
fn assist(game: &mut Playthrough<Twenty48>) {
    if !game.details.assisted {
        game.details.assisted = true;
        game.details.unassisted = Some(Reached::at(game.position()));
    }
}

fn seek(game: &mut Playthrough<Twenty48>, cursor: usize) -> Change<Twenty48> {
    if game.details.assisted {
        let furthest =
            game.details.undone_from.unwrap_or_default().max(Reached::at(game.position()));
        game.details.undone_from = Some(furthest);
    }
    assist(game);
    game.history.seek(cursor);
    Change::Edited
}

/// The details for replaying this game's tiles, which is assisted because they are known.
fn second_try(game: &Playthrough<Twenty48>) -> Details {
    Details {
        assisted: true,
        kept_going: game.history.position_at(0).has_goal(),
        daily: game.details.daily.map(|daily| Daily { attempt: DailyTry::Extra, ..daily }),
        to_beat: game.details.to_beat,
        ..Details::default()
    }
}
