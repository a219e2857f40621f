//! What a game's judge, the engine that reviews it, sends to the page. Each game supplies its own
//! types for reasons, evaluations and summaries.

use serde::{Deserialize, Serialize};

/// One result of a review. Each is sent as soon as it is known, in any order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding<Move, Reason, Evaluation, Summary> {
    /// The evaluations after `first` moves, after `first + 1`, and so on. 0 is the start.
    Evaluations { first: usize, evaluations: Vec<Evaluation> },
    /// A notable move. It replaces any earlier moment with the same number.
    Moment(Moment<Move, Reason>),
    /// The summary of the whole game. It replaces any earlier one.
    Summary(Summary),
    /// The share of the review that is done, from 0 to 1.
    Progress(f32),
    /// Why an exercise's wrong answer fails.
    Refutation(Explanation<Move, Reason>),
    /// How an exercise goes on after a right answer.
    Defence(Defence<Move>),
}

/// A move that the review comments on: an error, or a move well played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment<Move, Reason> {
    /// The move's number, counted from 1.
    pub number: usize,
    pub grade: Grade,
    pub played: Move,
    /// Every move that "Try again" accepts, the best first. Empty for a good move.
    pub better: Vec<Move>,
    pub explanation: Explanation<Move, Reason>,
    /// Whether a person could work the answer out, so that it is worth asking again.
    pub makes_drill: bool,
}

/// How good a move was.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// Why a move is good or bad, and how to show that on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation<Move, Reason> {
    pub reason: Reason,
    /// Cells that show the reason, on the board before the move.
    pub marks: Vec<Mark>,
    /// The play that refutes the move, or that it passed up. A refutation's starts with the move.
    pub line: Option<Line<Move>>,
}

/// A sequence of moves that shows where a move leads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line<Move> {
    /// The steps from the board before the move: the move itself or a better one, then the rest.
    pub steps: Vec<Step<Move>>,
    /// The number of steps after which the outcome is obvious.
    pub plain_after: usize,
    /// Cells that show the outcome, on the board after `plain_after` steps.
    pub marks: Vec<Mark>,
}

impl<Move: PartialEq> Line<Move> {
    pub fn starts_with(&self, by: Move) -> bool {
        self.steps.first().is_some_and(|step| step.by == by)
    }
}

/// A move, with the random event that follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step<Move> {
    /// The move that is played.
    pub by: Move,
    /// The piece that chance adds. With `None`, the game's rules decide, as they do in play.
    pub arrival: Option<Arrival>,
}

impl<Move> From<Move> for Step<Move> {
    fn from(by: Move) -> Self {
        Self { by, arrival: None }
    }
}

/// A piece that chance adds to the board, such as a new tile in 2048.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrival {
    /// The cell's index, row by row from the top left.
    pub cell: u8,
    /// The piece as a snapshot of the game writes it: for a tile, its exponent.
    pub piece: u8,
}

/// The opponent's best reply to a right answer, and what must be found next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Defence<Move> {
    pub reply: Move,
    /// Every move that is right after the reply, the best first. Empty if none is left to find.
    pub accepted: Vec<Move>,
    /// The cells that matter after the reply, for a hint.
    pub marks: Vec<Mark>,
}

/// A highlighted cell on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    /// The cell's index, row by row from the top left.
    pub cell: u8,
    pub kind: MarkKind,
}

/// Why a cell is highlighted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MarkKind {
    /// An opportunity that the player had.
    Chance,
    /// A threat to the player.
    Danger,
    /// A piece that takes part in the opportunity or the threat.
    Involved,
    /// A free cell that a plan gives to Red, or to Yellow.
    RedGets,
    YellowGets,
}
