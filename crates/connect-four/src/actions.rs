//! Everything that a player can do in a game of Connect Four.

use crate::details::{Details, Names, Opponent};
use crate::game::{ConnectFour, Setup};
use fourfold_connect_four_rules::messages::Level;
use fourfold_connect_four_rules::{Column, Player, Size};
use fourfold_core::game::{Draft, to_letters};
use fourfold_core::playthrough::{Change, Playthrough};
use fourfold_core::user_text::fingerprint;
use strum::{EnumIter, EnumString, IntoStaticStr};

/// An opponent that can be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpponentChoice {
    /// Two people at this device.
    SameDevice,
    Computer(Level),
}

/// Who begins a game against the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Starter {
    You,
    Computer,
    /// The player and the computer begin alternate games.
    #[default]
    Turns,
}

/// The player's settings that apply when a game begins or its opponent changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub starter: Starter,
    pub names: Names,
}

/// How a new game differs from the previous one. By default only the starting colour changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NewGame {
    pub opponent: Option<OpponentChoice>,
    pub size: Option<Size>,
    pub first: Option<Player>,
}

/// An input that may change a game, from the player or the computer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Drop(Column),
    /// The computer's move. It is ignored unless `turn` is still the game's `turn_id`.
    ComputerDrops {
        column: Column,
        turn: u64,
    },
    Undo,
    Redo,
    /// A hint or the columns' values were shown.
    UseHelp,
    /// Corrects the names of the two people at this device.
    Rename(Names),
    /// Starts a new game if this is another opponent. Ignored in a finished game.
    Choose(OpponentChoice, Preferences),
    NewGame(NewGame, Preferences),
}

impl Opponent {
    /// The choice that starts another game against this opponent.
    pub fn choice(&self) -> OpponentChoice {
        match self {
            Self::SameDevice { .. } | Self::Friend(_) => OpponentChoice::SameDevice,
            Self::Computer { level, .. } => OpponentChoice::Computer(*level),
        }
    }
}

/// Applies an action to the game. One that is not possible now changes nothing.
pub(crate) fn apply(game: &mut Playthrough<ConnectFour>, action: Action) -> Change<ConnectFour> {
    let change = match action {
        Action::Drop(column) if is_players_turn(game) => game.history.play(column).ok().map(|()| {
            if let Opponent::Friend(friend) = &mut game.details.opponent {
                friend.is_pending = true;
            }
            Change::Played
        }),
        Action::ComputerDrops { column, turn } if turn == turn_id(game) => computer_to_move(game)
            .and_then(|_| game.history.play(column).ok())
            .map(|()| Change::Edited),
        Action::Undo => undo_target(game).map(|cursor| {
            game.history.seek(cursor);
            game.details.helped[game.setup.mover_after(cursor) as usize] = true;
            Change::Edited
        }),
        Action::Redo => redo_target(game).map(|cursor| {
            game.history.seek(cursor);
            Change::Edited
        }),
        Action::UseHelp if !game.is_over() => use_help(game),
        Action::Rename(new) => match &mut game.details.opponent {
            Opponent::SameDevice { names } if *names != new => {
                *names = new;
                Some(Change::Edited)
            }
            _ => None,
        },
        Action::Choose(choice, preferences) if !game.is_over() => {
            Some(choose_opponent(game, choice, preferences))
        }
        Action::NewGame(new, preferences) => Some(next_game(game, new, preferences)),
        Action::Drop(_) | Action::ComputerDrops { .. } | Action::UseHelp | Action::Choose(..) => {
            None
        }
    };
    change.unwrap_or(Change::Nothing)
}

/// Whether someone at this device is to move once `moves` moves have been played.
fn is_own_turn_after(game: &Playthrough<ConnectFour>, moves: usize) -> bool {
    game.details.opponent.own_side().is_none_or(|side| side == game.setup.mover_after(moves))
}

pub fn is_players_turn(game: &Playthrough<ConnectFour>) -> bool {
    !game.is_over() && is_own_turn_after(game, game.history.cursor())
}

/// The computer's level, if it is to move.
pub fn computer_to_move(game: &Playthrough<ConnectFour>) -> Option<Level> {
    let Opponent::Computer { level, .. } = game.details.opponent else { return None };
    (!game.is_over() && !is_players_turn(game)).then_some(level)
}

/// Identifies the current turn of this game. Every tab computes the same id.
pub fn turn_id(game: &Playthrough<ConnectFour>) -> u64 {
    fingerprint(format!("{}{}", to_letters(game.history.played()), game.id).as_bytes())
}

/// The history cursor that Undo goes to: the player's previous turn. With a friend elsewhere, only
/// the match can take a move back.
pub fn undo_target(game: &Playthrough<ConnectFour>) -> Option<usize> {
    let cursor = game.history.cursor();
    let earliest = match game.details.opponent {
        Opponent::Friend(_) => return None,
        Opponent::Computer { joined, .. } => joined,
        Opponent::SameDevice { .. } => 0,
    };
    (earliest..cursor).rev().find(|&moves| is_own_turn_after(game, moves))
}

/// The history cursor that Redo goes to: the player's next turn, or the end of the moves.
pub fn redo_target(game: &Playthrough<ConnectFour>) -> Option<usize> {
    let (cursor, end) = (game.history.cursor(), game.history.moves().len());
    (cursor + 1..=end).find(|&moves| moves == end || is_own_turn_after(game, moves))
}

/// Marks as helped whoever is asking: the player, or of two people here the one to move.
fn use_help(game: &mut Playthrough<ConnectFour>) -> Option<Change<ConnectFour>> {
    let asker = game.details.opponent.own_side().unwrap_or(game.position().to_move());
    let was_helped = std::mem::replace(&mut game.details.helped[asker as usize], true);
    (!was_helped).then_some(Change::Edited)
}

/// Whether the player has made a move in this game, even one that is now undone.
pub fn has_player_moved(game: &Playthrough<ConnectFour>) -> bool {
    let first =
        if let Opponent::Computer { joined, .. } = game.details.opponent { joined } else { 0 };
    (first..game.history.moves().len()).any(|moves| is_own_turn_after(game, moves))
}

fn choose_opponent(
    game: &Playthrough<ConnectFour>,
    choice: OpponentChoice,
    preferences: Preferences,
) -> Change<ConnectFour> {
    let before = &game.details.opponent;
    let has_begun = has_player_moved(game);
    if before.choice() == choice && has_begun && before.friend().is_none() {
        return Change::Nothing;
    }
    // The computer takes the side that has just moved, so that the player goes on.
    let (side, joined) = (game.position().to_move(), game.history.cursor());
    let is_open_position = joined > 0;
    let playing_on = match (before, choice) {
        (&Opponent::Computer { side, joined, .. }, OpponentChoice::Computer(level)) => {
            (joined > 0 && !has_begun).then_some(Opponent::Computer { side, level, joined })
        }
        (_, OpponentChoice::Computer(level)) if is_open_position => {
            Some(Opponent::Computer { side, level, joined })
        }
        (Opponent::Friend(_), OpponentChoice::SameDevice) if is_open_position => {
            Some(Opponent::SameDevice { names: preferences.names.clone() })
        }
        _ => None,
    };
    if let Some(opponent) = playing_on {
        let (details, moves) = (Details::playing_on(opponent), game.history.played().to_vec());
        return Change::Next(Draft { setup: game.setup, details, moves });
    }
    let first = Some(game.setup.first);
    next_game(game, NewGame { opponent: Some(choice), first, ..NewGame::default() }, preferences)
}

fn next_game(
    game: &Playthrough<ConnectFour>,
    new: NewGame,
    preferences: Preferences,
) -> Change<ConnectFour> {
    let before = &game.details.opponent;
    let is_same_opponent = new.opponent.is_none();
    let in_turn = new.first.unwrap_or(game.setup.first.other());
    let (opponent, first) = match (new.opponent.unwrap_or(before.choice()), before) {
        (OpponentChoice::SameDevice, Opponent::SameDevice { names })
            if is_same_opponent && *names != Names::default() =>
        {
            (before.clone(), in_turn)
        }
        (OpponentChoice::SameDevice, _) => {
            (Opponent::SameDevice { names: preferences.names }, in_turn)
        }
        (OpponentChoice::Computer(level), _) => {
            let (side, in_turn) = match *before {
                Opponent::Computer { side, .. } => (side, in_turn),
                _ => (Player::Red, Player::Red),
            };
            let first = match preferences.starter {
                Starter::You => side,
                Starter::Computer => side.other(),
                Starter::Turns => in_turn,
            };
            (Opponent::computer(side, level), first)
        }
    };
    let size = new.size.unwrap_or(game.setup.size);
    Change::Next(Draft::empty(Setup { size, first }, Details::against(opponent)))
}
