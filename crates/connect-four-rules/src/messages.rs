//! What the page asks of the engine, and what it hears back.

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
    Move {
        level: Level,
        seed: u32,
    },
    Hint,
    Analyse,
    Review,
    /// The exact value of the last move for its player, however long that takes. It is the same work
    /// as `lab solve` does, so benchmarks time it.
    Solve,
    /// Why this move, which an exercise does not accept, fails.
    Refute(Column),
    /// How an exercise goes on after the last move.
    Defend,
}

/// One part of an answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// `proven` says that the choice rests on an exact solution.
    Move {
        column: Column,
        proven: bool,
    },
    Hint(Hint),
    /// One for each legal column, each as soon as it is known.
    Value(ColumnValue),
    Finding(Finding),
}

/// A column to play, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub column: Column,
    pub deed: Option<Deed>,
    /// `None` unless the column is proven best.
    pub verdict: Option<Verdict>,
}

/// What a move does that can be seen on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    MakesFour,
    Blocks,
    BlocksOneOfTwo { other: Column },
    TwoThreats,
    Threatens { block: Column },
    LaterThreat,
}

/// What playing one column leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ColumnValue {
    pub column: Column,
    pub verdict: Verdict,
}

/// For the side to move, if it plays that column. A count is of the winner's own moves, including
/// this one if the mover wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Win(u8),
    Draw,
    Loss(u8),
    /// -1 for worse, 0 for even and 1 for better. Never proven.
    Estimate(i8),
}
