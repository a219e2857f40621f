//! The requests that the page sends to the Connect Four engine, and the engine's replies.

use crate::findings::Finding;
use crate::{Column, Player, Size};
use fourfold_common::engine::Protocol;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

/// From this many discs on, an exercise is quicker to solve than the book is to fetch.
const BOOKLESS_DISCS: usize = 10;

/// The protocol of Connect Four's engine.
pub struct Messages;

impl Protocol for Messages {
    const NAME: &'static str = "connect-four";

    type Request = Request;
    type Reply = Reply;
    type DataFile = DataFile;

    fn needs(request: &Request) -> &'static [DataFile] {
        let uses_book = match request.task {
            Task::Move { level, .. } => level > Level::Casual,
            Task::Refute(_) | Task::Defend => request.moves.len() < BOOKLESS_DISCS,
            _ => true,
        };
        if request.size == Size::STANDARD && uses_book { &[DataFile::Book] } else { &[] }
    }
}

/// A file that the engine reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
pub enum DataFile {
    #[strum(serialize = "connect-four.book")]
    Book,
}

/// How well the computer plays, weakest first. Links and saves write it in lower case.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    Rookie,
    Beginner,
    Casual,
    Club,
    Expert,
    Perfect,
}

impl Level {
    pub const ALL: [Level; 6] =
        [Self::Rookie, Self::Beginner, Self::Casual, Self::Club, Self::Expert, Self::Perfect];
}

/// A game so far, and what to work out about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub size: Size,
    pub first: Player,
    pub moves: Vec<Column>,
    pub task: Task,
}

/// What the engine can work out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Choose the computer's move.
    Move { level: Level, seed: u32 },
    /// Suggest a move for the player.
    Hint,
    /// Value every legal column.
    Analyse,
    /// Find and explain the errors of the whole game.
    Review,
    /// Find the exact value of the last move for its player, however long that takes. It is the
    /// same work as `lab solve` does, so benchmarks time it.
    Solve,
    /// Explain why this move, which an exercise does not accept, fails.
    Refute(Column),
    /// Choose the opponent's reply in an exercise, and list the right moves after it.
    Defend,
}

/// One part of an answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The computer's move. `proven` says that the choice rests on an exact solution.
    Move {
        column: Column,
        proven: bool,
    },
    Hint(Hint),
    /// One column of an analysis. Each legal column is sent as soon as its value is known.
    Value(ColumnValue),
    Finding(Finding),
}

/// The protocol of the play page. It knows only the first kinds of [`Reply`], so that its download
/// needs no code to read a review.
pub struct PlayMessages;

impl Protocol for PlayMessages {
    const NAME: &'static str = Messages::NAME;

    type Request = Request;
    type Reply = PlayReply;
    type DataFile = DataFile;

    fn needs(request: &Request) -> &'static [DataFile] {
        Messages::needs(request)
    }
}

/// The first variants of [`Reply`], which are encoded alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PlayReply {
    Move { column: Column, proven: bool },
    Hint(Hint),
    Value(ColumnValue),
}

/// A column to play, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub column: Column,
    /// The move's visible effect, if it has one.
    pub deed: Option<MoveEffect>,
    /// What the column leads to. `None` unless it is proven best.
    pub verdict: Option<Verdict>,
}

/// What a move does that can be seen on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveEffect {
    MakesFour,
    /// It blocks the opponent's four.
    Blocks,
    /// It blocks one four, but the opponent has another in the column `other`.
    BlocksOneOfTwo {
        other: Column,
    },
    /// It makes two threats, which cannot both be blocked.
    TwoThreats,
    /// It threatens a four, which the opponent must stop in the column `block`.
    Threatens {
        block: Column,
    },
    /// It makes a threat on a cell that cannot be played yet.
    LaterThreat,
}

/// What playing one column leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ColumnValue {
    pub column: Column,
    pub verdict: Verdict,
}

/// The result for the side to move if it plays a given column. A count is of the winner's own
/// moves, including this one if the mover wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Win(u8),
    Draw,
    Loss(u8),
    /// -1 for worse, 0 for even and 1 for better. Never proven.
    Estimate(i8),
}
