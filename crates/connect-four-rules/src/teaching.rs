//! Which errors a person could have seen, and so can learn from.

use crate::Column;
use crate::bitboard::{Board, Shape, each};
use crate::findings::{Cause, Contrast, Moment, Reason};
use crate::highlights::Slip;

/// A defence is of use only if it makes the winner need this many more moves.
pub const WORTHWHILE_DELAY: u8 = 3;

/// The kind of an error that was made on a board of this shape, if a person can look out for it.
pub fn slip(error: &Moment, shape: Shape) -> Option<Slip> {
    // In half columns.
    let off_centre = |column: &Column| (2 * u32::from(column.0) + 1).abs_diff(shape.columns);
    match error.explanation.reason.cause {
        Cause::Opening(_) => {
            let (played, better) = (off_centre(&error.played), off_centre(error.better.first()?));
            // A column beside the middle one is not wide.
            (played > 2 && better < played).then_some(Slip::Wide)
        }
        cause if !cause.is_visible() => None,
        Cause::MissedFour { .. } => Some(Slip::MissedFour),
        Cause::MissedBlock { .. } => Some(Slip::MissedBlock),
        Cause::Allowed(_) => Some(Slip::AllowedTrap),
        Cause::MissedWin(_) => Some(Slip::MissedTrap),
        _ => Some(Slip::Under),
    }
}

/// Whether an opening move was far from the middle, in a cell of fewer fours than the better one.
pub fn is_too_wide(error: &Moment, shape: Shape) -> bool {
    matches!(error.explanation.reason.cause, Cause::Opening(Some(Contrast::OwnFours { .. })))
        && slip(error, shape) == Some(Slip::Wide)
}

impl Cause {
    /// Whether a short tactic shows the error.
    pub fn is_visible(self) -> bool {
        match self {
            Self::MissedFour { .. } | Self::PlayedUnder { .. } | Self::SpentThreat { .. } => true,
            Self::MissedBlock { in_vain, .. } => !in_vain,
            Self::Allowed(plan) | Self::MissedWin(plan) => plan.is_visible(),
            Self::Opening(_) | Self::Answered { .. } | Self::Unexplained => false,
        }
    }
}

impl Reason {
    /// Whether the move changed the result with no short tactic to show it.
    pub fn is_deep(self) -> bool {
        self.stakes.forfeit().is_some() && !self.cause.is_visible()
    }

    /// Whether a drill on this error, made on `board`, has a choice that a person can work out and
    /// that is of use.
    pub fn teaches(self, board: Board) -> bool {
        let is_of_use = match self.cause {
            Cause::MissedBlock { .. } | Cause::PlayedUnder { .. } => {
                holds_out(board, WORTHWHILE_DELAY)
            }
            _ => true,
        };
        self.cause.is_visible() && board.playable().count_ones() > 1 && is_of_use
    }
}

/// Whether the side to move can keep the other from making four in its next `moves` moves.
fn holds_out(board: Board, moves: u8) -> bool {
    let survives = |next: Board| {
        moves == 1 || each(next.playable()).all(|cell| holds_out(next.play(cell), moves - 1))
    };
    board.free() == 0
        || board.winning_moves() != 0
        || each(board.safe_moves(board.their_threats())).any(|cell| survives(board.play(cell)))
}
