//! A game of turns, put together from each player's own entries.
//!
//! Only the player whose turn it is can add to the game, so the entries have one order whatever
//! order they arrive in. A take-back is such an entry too, and needs the other player's signal.

use crate::player_log::{BySeat, MAX_REQUESTS, RoundPart, TakeBackSignal};
use fourfold_core::live::{PositionFacts, Seat};

/// The entry by which the mover lets the other player take back the last move.
pub const UNDO_THEIRS: char = '-';
/// The entry by which the mover takes back their own last move, and the reply to it.
pub const UNDO_BOTH: char = '=';

/// The state of a player's request to take back their last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TakeBack {
    Impossible,
    Possible,
    Asked,
    Accepted,
    Declined,
}

/// A turn-based game, merged from both players' parts in a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turns {
    /// Both players' moves in order, less those that were taken back.
    pub moves: String,
    pub progress: PositionFacts,
    /// The seat whose turn it is.
    pub mover: Seat,
    /// How many entries have been used.
    pub step: usize,
    pub take_back: BySeat<TakeBack>,
    /// Whether each seat has entries that wait for an entry or a signal that the other's log lacks.
    pub is_ahead: BySeat<bool>,
}

impl Turns {
    /// Interleaves both players' entries. `None` if they break the rules, which `replay` applies.
    pub fn merge(
        first: Seat,
        plays: BySeat<&RoundPart>,
        replay: &dyn Fn(&str) -> Option<PositionFacts>,
    ) -> Option<Self> {
        let mut unused = Seat::BOTH.map(|seat| plays[seat].entries.chars().peekable());
        let (mut moves, mut step) = (String::new(), 0);
        let mover = loop {
            let mover = first.after(moves.len());
            let entries = &mut unused[mover as usize];
            let other_said = |word| plays[mover.other()].said(step, word);
            let undone = match entries.peek() {
                Some(&UNDO_THEIRS) if other_said(TakeBackSignal::Ask) => 1,
                Some(&UNDO_BOTH) if other_said(TakeBackSignal::Accept) => 2,
                None | Some(&(UNDO_THEIRS | UNDO_BOTH)) => break mover,
                Some(letter) if letter.is_ascii() => 0,
                Some(_) => return None,
            };
            let entry = entries.next()?;
            if undone == 0 {
                moves.push(entry);
            } else {
                replay(&moves).filter(|progress| !progress.is_over)?;
                moves.truncate(moves.len().checked_sub(undone)?);
            }
            step += 1;
        };
        let take_back = BySeat::from_fn(|seat| {
            let (own, other) = (plays[seat], plays[seat.other()]);
            let has_moved = moves.len() > usize::from(seat == mover);
            match own.said(step, TakeBackSignal::Ask) {
                _ if !has_moved => TakeBack::Impossible,
                true if other.said(step, TakeBackSignal::Accept) => TakeBack::Accepted,
                true if other.said(step, TakeBackSignal::Decline) => TakeBack::Declined,
                true => TakeBack::Asked,
                false if own.requests() < MAX_REQUESTS => TakeBack::Possible,
                false => TakeBack::Impossible,
            }
        });
        let is_ahead = BySeat::from_fn(|seat| unused[seat as usize].peek().is_some());
        Some(Self { progress: replay(&moves)?, moves, mover, step, take_back, is_ahead })
    }
}
