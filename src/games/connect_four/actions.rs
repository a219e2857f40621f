//! Everything that a player can do in a game of Connect Four.

use super::details::{Details, Names, Opponent};
use super::engine::Level;
use super::game::{ConnectFour, Setup};
use super::rules::{Column, Player, Size};
use crate::kit::game::to_letters;
use crate::kit::playthrough::{Change, Circumstances, Playable, Playthrough};
use crate::kit::text::fingerprint;
use strum::{EnumIter, EnumString, IntoStaticStr};

/// An opponent that can be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpponentChoice {
    Here,
    Computer(Level),
    Link,
}

/// Who begins a game against the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Starter {
    You,
    Computer,
    #[default]
    Turns,
}

/// The settings that shape a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub starter: Starter,
    pub names: Names,
}

/// How a new game differs from the last. By default only in that the other colour starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NewGame {
    pub opponent: Option<OpponentChoice>,
    pub size: Option<Size>,
    pub first: Option<Player>,
}

/// Something that happens in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Drop(Column),
    /// `turn` is the turn that the computer was asked about, which may since have passed.
    ComputerDrops {
        column: Column,
        turn: u64,
    },
    Undo,
    Redo,
    /// A hint or the columns' values were shown.
    UseHelp,
    /// The link with these moves was sent.
    Sent(Vec<Column>),
    /// Does nothing to a finished game.
    Choose(OpponentChoice, Preferences),
    NewGame(NewGame, Preferences),
}

impl Opponent {
    /// What one would choose to play this opponent again.
    pub fn choice(&self) -> OpponentChoice {
        match self {
            Self::Here { .. } | Self::Live { .. } => OpponentChoice::Here,
            Self::Computer { level, .. } => OpponentChoice::Computer(*level),
            Self::Link { .. } => OpponentChoice::Link,
        }
    }
}

impl Playable for ConnectFour {
    type Action = Action;

    fn apply(game: &mut Playthrough<Self>, action: Action, _: Circumstances) -> Change<Self> {
        let change = match action {
            Action::Drop(column) if game.is_players_turn() => {
                game.drop_disc(column).map(|()| Change::Played)
            }
            Action::ComputerDrops { column, turn } if turn == game.turn() => game.answer(column),
            Action::Undo => game.undo_target().map(|cursor| {
                game.history.seek(cursor);
                game.details.helped = true;
                Change::Edited
            }),
            Action::Redo => game.redo_target().map(|cursor| {
                game.history.seek(cursor);
                Change::Edited
            }),
            Action::UseHelp if !game.is_over() && !game.details.helped => {
                game.details.helped = true;
                Some(Change::Edited)
            }
            Action::Sent(moves) => game.note_sent(moves),
            Action::Choose(choice, preferences) if !game.is_over() => {
                Some(game.choose(choice, preferences))
            }
            Action::NewGame(new, preferences) => Some(game.next(new, preferences)),
            Action::Drop(_)
            | Action::ComputerDrops { .. }
            | Action::UseHelp
            | Action::Choose(..) => None,
        };
        change.unwrap_or(Change::Nothing)
    }
}

impl Playthrough<ConnectFour> {
    /// Whether someone at this device makes the move after this many.
    fn is_own_turn_after(&self, moves: usize) -> bool {
        self.details.opponent.own_side().is_none_or(|side| side == self.setup.mover_after(moves))
    }

    pub fn is_players_turn(&self) -> bool {
        !self.is_over() && self.is_own_turn_after(self.history.cursor())
    }

    /// The computer's level, if it is to move.
    pub fn computer_to_move(&self) -> Option<Level> {
        let Opponent::Computer { level, .. } = self.details.opponent else { return None };
        (!self.is_over() && !self.is_players_turn()).then_some(level)
    }

    /// Names this turn of this game, alike in every tab.
    pub fn turn(&self) -> u64 {
        fingerprint(format!("{}{}", to_letters(self.history.played()), self.id).as_bytes())
    }

    /// Undo goes back to one of the player's turns, and never takes back a friend's move.
    pub fn undo_target(&self) -> Option<usize> {
        let cursor = self.history.cursor();
        let earliest = match self.details.opponent {
            Opponent::Live { .. } => return None,
            Opponent::Link { .. } => cursor.saturating_sub(1),
            Opponent::Here { .. } | Opponent::Computer { .. } => 0,
        };
        (earliest..cursor).rev().find(|&moves| self.is_own_turn_after(moves))
    }

    pub fn redo_target(&self) -> Option<usize> {
        let (cursor, end) = (self.history.cursor(), self.history.moves().len());
        if matches!(self.details.opponent, Opponent::Link { .. }) {
            return (cursor < end && self.is_own_turn_after(cursor)).then_some(cursor + 1);
        }
        (cursor + 1..=end).find(|&moves| moves == end || self.is_own_turn_after(moves))
    }

    fn has_moved(&self, player: Player) -> bool {
        self.history.moves().len() > usize::from(self.setup.first != player)
    }

    /// Help begins with the first disc after the computer has joined, so a slip of the finger on
    /// the choice of opponent costs nothing.
    fn drop_disc(&mut self, column: Column) -> Option<()> {
        self.history.play(column).ok()?;
        self.details.helped |= self.details.just_joined;
        Some(())
    }

    fn answer(&mut self, column: Column) -> Option<Change<ConnectFour>> {
        self.computer_to_move()?;
        self.drop_disc(column)?;
        if let Opponent::Computer { level, lowest, .. } = &mut self.details.opponent {
            *lowest = (*level).min(*lowest);
        }
        self.details.just_joined = false;
        Some(Change::Edited)
    }

    fn note_sent(&mut self, moves: Vec<Column>) -> Option<Change<ConnectFour>> {
        let is_news = self.details.sent.as_ref() != Some(&moves);
        let is_open = !self.is_over();
        let change = match &mut self.details.opponent {
            Opponent::Link { side, shared, .. } if is_news => {
                // Whoever opens a link moves next, so the link to an empty board is an invitation.
                let is_invitation = self.history.moves().is_empty() && shared.is_none();
                if is_invitation {
                    *side = self.setup.first.other();
                }
                // A link that is passed on, on one's own turn, is no move in the game.
                (*side != self.setup.mover_after(moves.len())).then_some(())?;
                shared.get_or_insert(self.id);
                if is_invitation { Change::Played } else { Change::Edited }
            }
            Opponent::Here { .. } if is_news && is_open && !moves.is_empty() => Change::Edited,
            _ => return None,
        };
        self.details.sent = Some(moves);
        Some(change)
    }

    /// Whether a friend elsewhere may be about to reply.
    fn awaits_friend(&self) -> bool {
        matches!(self.details.opponent, Opponent::Link { shared: Some(_), .. })
            || self.details.sent.as_deref() == Some(self.history.played())
    }

    fn choose(&mut self, choice: OpponentChoice, preferences: Preferences) -> Change<ConnectFour> {
        let own_side = self.details.opponent.own_side();
        let is_untouched = !self.has_moved(own_side.unwrap_or(self.setup.first));
        let (to_move, cursor) = (self.position().to_move(), self.history.cursor());
        let opponent = match (&self.details.opponent, choice) {
            (Opponent::Link { .. }, OpponentChoice::Link) => return Change::Nothing,
            (Opponent::Here { .. }, OpponentChoice::Here) => {
                Opponent::Here { names: preferences.names }
            }
            (&Opponent::Computer { side, lowest, .. }, OpponentChoice::Computer(level))
                if !is_untouched =>
            {
                let has_moved = self.has_moved(side.other()) && !self.details.just_joined;
                let lowest = if has_moved { lowest } else { level };
                Opponent::Computer { side, level, lowest }
            }
            (before, _) if self.begins_afresh(before, choice, is_untouched) => {
                let first = Some(self.setup.first).filter(|_| !self.awaits_friend());
                let new = NewGame { opponent: Some(choice), size: None, first };
                return self.next(new, preferences);
            }
            (_, OpponentChoice::Here) => Opponent::Here { names: preferences.names },
            // The computer takes the side that has just moved, so that the player goes on.
            (_, OpponentChoice::Computer(level)) => {
                self.details.just_joined = true;
                Opponent::computer(to_move, level)
            }
            (_, OpponentChoice::Link) => {
                let side = own_side.unwrap_or(self.setup.mover_after(cursor.saturating_sub(1)));
                Opponent::Link { side, shared: None, series: None }
            }
        };
        if opponent == self.details.opponent {
            return Change::Nothing;
        }
        self.details.just_joined &= matches!(opponent, Opponent::Computer { .. });
        (self.details.opponent, self.details.earlier_tally) = (opponent, Default::default());
        Change::Edited
    }

    /// A game that a friend has a part in stays theirs, and a board that the player has not
    /// touched has nothing to go on with.
    fn begins_afresh(&self, before: &Opponent, choice: OpponentChoice, is_untouched: bool) -> bool {
        match before {
            Opponent::Here { .. } if choice == OpponentChoice::Link => is_untouched,
            Opponent::Computer { .. } => is_untouched,
            _ => self.history.moves().is_empty() || self.awaits_friend(),
        }
    }

    fn next(&self, new: NewGame, preferences: Preferences) -> Change<ConnectFour> {
        let before = &self.details.opponent;
        // Leaving a friend's game half way is no wish to start another with them.
        let is_left = matches!(before, Opponent::Link { .. })
            && !self.is_over()
            && (self.awaits_friend() || !self.history.moves().is_empty());
        let again = if is_left { OpponentChoice::Here } else { before.choice() };
        let in_turn = new.first.unwrap_or(self.setup.first.other());
        let (opponent, first) = match (new.opponent.unwrap_or(again), before) {
            (OpponentChoice::Here, _) => (Opponent::Here { names: preferences.names }, in_turn),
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
            (OpponentChoice::Link, &Opponent::Link { side, shared, series }) if !is_left => {
                let series = series.or(shared.filter(|_| self.is_over()));
                (Opponent::Link { side, shared: None, series }, side)
            }
            (OpponentChoice::Link, _) => {
                (Opponent::Link { side: Player::Red, shared: None, series: None }, Player::Red)
            }
        };
        let size = new.size.unwrap_or(self.setup.size);
        Change::Next(Setup { size, first }, Details::against(opponent))
    }
}
