//! What a game's judge tells the review, and how a game puts that into words.

pub mod coach;
pub mod findings;
pub mod report;

use serde::{Deserialize, Serialize};

/// A cell that is pointed out on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    /// Row by row from the top left.
    pub cell: u8,
    pub kind: MarkKind,
}

/// Why a cell is pointed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MarkKind {
    /// What the player could have had.
    Chance,
    /// What now goes against the player.
    Danger,
    /// A piece that takes part in either.
    Involved,
}
