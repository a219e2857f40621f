//! What a game's judge tells the review. The judge supplies every word.

pub mod coach;
pub mod findings;
pub mod report;

use serde::{Deserialize, Serialize};

/// One piece of a review, sent as soon as it is known and in any order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding<Move> {
    /// How the game stood after `first` moves, after `first + 1`, and so on. 0 is the start.
    Standings {
        first: usize,
        standings: Vec<Standing>,
    },
    Fault(Fault<Move>),
    /// A later summary replaces an earlier one.
    Summary(Summary),
    /// The share of the work that is done, from 0 to 1.
    Progress(f32),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// The height of the chart's main line.
    pub outlook: f32,
    /// What the move that led here gave away, in a game of chance.
    pub cost: f32,
    /// What chance then gave or took.
    pub luck: f32,
    /// The same in a sentence: "Yellow can force a win in 5 moves."
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    Inaccuracy,
    Mistake,
    Blunder,
}

/// A move that was an error.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault<Move> {
    /// Counted from 1.
    pub number: usize,
    pub grade: Grade,
    /// Every move that a retry accepts, the best first.
    pub better: Vec<Move>,
    /// What was better, and why.
    pub reason: String,
    /// Cells that show the reason, on the board after the move.
    pub marks: Vec<Mark>,
    /// The forced play that follows the move, where there is one.
    pub line: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    /// Row by row from the top left.
    pub cell: u8,
    pub kind: MarkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MarkKind {
    /// What the player could have had.
    Chance,
    /// What now goes against the player.
    Danger,
    /// A piece that takes part in either.
    Involved,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// The number of the move that decided the game.
    pub turning_point: Option<usize>,
    /// Names that move as "move 17", what was better and why; or says that nothing went wrong.
    pub words: String,
    /// Labelled figures for the whole game, such as ("Accuracy", "87%").
    pub figures: Vec<(String, String)>,
}
