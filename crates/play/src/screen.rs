//! All that the play page shows, as one plain value.

use crate::board::Board;
use crate::command::{Command, SheetName};
use crate::icon::Icon;
use crate::item::{Item, Look};
use fourfold_text::t;

/// The play page at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Screen {
    /// What a screen reader is told of the last move, or of a hint.
    pub announcement: String,
    pub status: Status,
    pub score: Score,
    pub board: Board,
    /// Under the board, where other people have played the same tiles.
    pub standings: Vec<Item>,
    /// Shown above the dock's items once the game is over or won.
    pub ending: Option<Ending>,
    /// Under the board: the opponent, help, a hint or autoplay; or the ending's buttons.
    pub dock: Vec<Item>,
    pub toolbar: Vec<Item>,
    pub sheet: Option<Sheet>,
    /// Whether a key that means nothing is wanted too, as when it would stop autoplay.
    pub heeds_any_key: bool,
    /// Whether R gives [`Command::NewGame`].
    pub has_restart_key: bool,
}

/// The line above the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    /// The kind of the disc beside it.
    pub disc: Option<u8>,
    pub headline: String,
    /// What the player is playing for. A screen reader does not repeat it with each move.
    pub aim: String,
    /// For a screen reader alone: what the ending or the colours show everyone else.
    pub verdict: String,
    pub is_won: bool,
}

/// The figures beside the status.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Score {
    #[default]
    None,
    Points {
        points: u64,
        /// What the last move added.
        gain: u64,
        best: u64,
        /// Empty where there is no best to show.
        best_caption: String,
    },
    /// In the place of the points, in a game against the clock.
    Times { caption: String, time: String, best: String },
    Match {
        /// This device's player comes first.
        players: [MatchPlayer; 2],
        /// Empty until there has been a draw.
        draws: String,
    },
}

/// One of the two players in a match.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchPlayer {
    /// The CSS class of their colour.
    pub colour: &'static str,
    pub name: String,
    pub wins: u32,
}

/// How a game came out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ending {
    pub heading: String,
    pub detail: String,
    /// One figure that gives the result meaning: its value, and the words under it.
    pub figure: Option<(String, String)>,
    /// The markup of the opponent's face, or nothing.
    pub face: String,
    pub is_triumph: bool,
}

/// A sheet that lies over the page.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub title: String,
    pub items: Vec<Item>,
}

impl SheetName {
    pub fn title(self) -> String {
        match self {
            Self::Options => t!(options),
            Self::Rules => t!(how_to_play),
        }
    }
}

/// Which of the toolbar's buttons can be used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tools {
    pub can_undo: bool,
    pub can_redo: bool,
    /// `None` where there are no hints, and false while the player waits for their turn.
    pub can_hint: Option<bool>,
}

fn tool(label: String, icon: Icon, command: Command) -> Item {
    Item::button(label, Some(icon), Look::Plain, command)
}

/// The button that opens the game's review or, where the engine cannot judge it, its replay.
pub fn study_button(can_review: bool) -> Item {
    match can_review {
        true => tool(t!(review), Icon::Review, Command::Review),
        false => tool(t!(replay), Icon::Replay, Command::Replay),
    }
}

pub fn share_button() -> Item {
    tool(t!(share), Icon::Share, Command::Share)
}

impl Tools {
    /// The toolbar's five places while a game goes on.
    pub fn toolbar(self) -> Vec<Item> {
        let hint = self.can_hint.map_or(Item::Gap, |can_hint| {
            tool(t!(hint), Icon::Hint, Command::Hint).with(|shown| shown.is_disabled = !can_hint)
        });
        let redo =
            if self.can_redo { tool(t!(redo), Icon::Redo, Command::Redo) } else { Item::Gap };
        self.around(redo, hint)
    }

    /// The toolbar with other buttons in the places of Redo and Hint, as an ending has.
    pub fn around(self, third: Item, fourth: Item) -> Vec<Item> {
        vec![
            tool(t!(new_game), Icon::NewGame, Command::NewGame),
            if self.can_undo { tool(t!(undo), Icon::Undo, Command::Undo) } else { Item::Gap },
            third,
            fourth,
            tool(t!(options), Icon::Options, Command::OpenSheet(SheetName::Options)),
        ]
    }
}

/// Milliseconds as 4:07, or 1:04:07.
pub fn duration(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_duration_gains_its_hours_only_when_it_has_some() {
        let written = [0, 59_999, 247_000, 3_847_000].map(duration);
        assert_eq!(written, ["0:00", "0:59", "4:07", "1:04:07"]);
    }
}
