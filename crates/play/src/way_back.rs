//! The button that leads back to another game, or to this one's result.

use crate::command::Command;
use crate::item::Item;
use fourfold_saves::session::{Ownership, Session};
use fourfold_saves::storable::{SideGame, Storable};
use fourfold_text::t;

/// What the play page's "back" button returns to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WayBack {
    /// The player's own game, while the current one came from a link.
    OwnGame,
    /// The current game as it ended, before Undo.
    Result,
    /// The game that "New game" has just replaced.
    Replaced,
    Daily,
    OtherGame,
}

impl WayBack {
    pub fn of<G: Storable>(session: &Session<G>) -> Option<Self> {
        if session.can_restore_result() {
            return Some(Self::Result);
        }
        let is_daily = matches!(G::side_game(&session.game().details), Some(SideGame::Daily));
        Some(match (session.ownership(), G::side_game(&session.way_back()?.details)) {
            (Ownership::Visiting, _) => Self::OwnGame,
            (Ownership::Untouched, _) => Self::Replaced,
            (Ownership::Kept, Some(SideGame::Daily)) if !is_daily => Self::Daily,
            (Ownership::Kept, _) => Self::OtherGame,
        })
    }

    /// Whether it lasts while the game goes on. Redo then takes its turn on the screen.
    pub fn is_lasting(self) -> bool {
        matches!(self, Self::Daily | Self::OtherGame)
    }

    pub fn button(self) -> Item {
        let label = match self {
            Self::OwnGame => t!(way_back_own),
            Self::Result => t!(way_back_result),
            Self::Replaced => t!(way_back_replaced),
            Self::Daily => t!(way_back_daily),
            Self::OtherGame => t!(way_back_other),
        };
        Item::plain(label, Command::GoBack)
    }
}
