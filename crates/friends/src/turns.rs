//! A game of turns, put together from both players' lines.
//!
//! An entry counts only if it is legal, and is in a line of the player whose turn it was. Of the
//! lines that are left, the longest is the game, so a move that has been answered always stands.

use crate::log::{MAX_REQUESTS, Part, Signal};
use fourfold_play::live::{BySeat, PositionFacts, Seat};

/// The entry by which the mover lets the other player take back the last move.
pub const UNDO_THEIRS: char = '-';
/// The entry by which the mover takes back their own last move, and the reply to it.
pub const UNDO_BOTH: char = '=';

/// Plays moves from the start, for as long as they are legal.
pub type Replay<'a> = &'a dyn Fn(&str) -> PositionFacts;

/// The state of a player's request to take back their last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TakeBack {
    Impossible,
    Possible,
    Asked,
    Accepted,
    Declined,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Board,
    Resignation,
    Claim,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub winner: Option<Seat>,
    pub cause: Cause,
}

/// One round of a game of turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turns {
    /// Both players' entries in order, take-backs included.
    pub line: String,
    /// The moves that are on the board.
    pub moves: String,
    pub mover: Seat,
    pub take_back: BySeat<TakeBack>,
    pub outcome: Option<Outcome>,
    /// Whether one player's line shows that the other's log is further on than the one at hand.
    pub is_incomplete: bool,
}

/// The moves after one more entry. `None` if there are too few to take back.
pub fn moves_after(moves: &str, entry: char) -> Option<String> {
    let without = |count| Some(moves.get(..moves.len().checked_sub(count)?)?.to_owned());
    match entry {
        UNDO_THEIRS => without(1),
        UNDO_BOTH => without(2),
        letter => Some(format!("{moves}{letter}")),
    }
}

/// As much of a line as counts, and where it leads.
#[derive(Default)]
struct Walk<'a> {
    line: &'a str,
    moves: String,
    facts: PositionFacts,
}

impl<'a> Walk<'a> {
    fn along(line: &'a str, first: Seat, parts: BySeat<&Part>, replay: Replay) -> Self {
        let mut walk = Self::default();
        for (step, entry) in line.char_indices() {
            let (mover, further) = (first.after(walk.moves.len()), &line[..=step]);
            let is_agreed = match entry {
                UNDO_THEIRS => parts[mover.other()].said(step, Signal::Ask),
                UNDO_BOTH => parts[mover.other()].said(step, Signal::Accept),
                _ => true,
            };
            let is_movers = parts[mover].lines.iter().any(|own| own.starts_with(further));
            let counts = is_agreed && is_movers && !walk.facts.is_over;
            let Some(moves) = moves_after(&walk.moves, entry).filter(|_| counts) else { break };
            let facts = replay(&moves);
            if facts.moves < moves.len() {
                break;
            }
            walk = Self { line: further, moves, facts };
        }
        walk
    }
}

impl Turns {
    pub fn of(first: Seat, parts: BySeat<&Part>, replay: Replay) -> Self {
        let lines = || parts.host.lines.iter().chain(&parts.guest.lines);
        let Walk { line, moves, facts } = lines()
            .map(|line| Walk::along(line, first, parts, replay))
            .max_by_key(|walk| (walk.line.len(), walk.facts.is_over, walk.line))
            .unwrap_or_default();
        let mover = first.after(moves.len());
        let on_board = facts
            .is_over
            .then(|| Outcome { winner: facts.is_won.then(|| mover.other()), cause: Cause::Board });
        // A move that crosses a resignation changes nothing. One that ends the game outranks a claim.
        let outcome = lost_by(BySeat::from_fn(|seat| parts[seat].resigned), Cause::Resignation)
            .or(on_board)
            .or(lost_by(BySeat::from_fn(|seat| parts[seat.other()].claimed), Cause::Claim));
        let take_back = BySeat::from_fn(|seat| {
            let (own, other, step) = (parts[seat], parts[seat.other()], line.len());
            let has_moved = moves.len() > usize::from(seat == mover);
            match own.said(step, Signal::Ask) {
                _ if !has_moved || outcome.is_some() => TakeBack::Impossible,
                true if other.said(step, Signal::Accept) => TakeBack::Accepted,
                true if other.said(step, Signal::Decline) => TakeBack::Declined,
                true => TakeBack::Asked,
                false if own.requests() < MAX_REQUESTS => TakeBack::Possible,
                false => TakeBack::Impossible,
            }
        });
        let goes_on = |other: &String| other.len() > line.len() && other.starts_with(line);
        let is_incomplete = outcome.is_none() && parts[mover.other()].lines.iter().any(goes_on);
        Self { line: line.to_owned(), moves, mover, take_back, outcome, is_incomplete }
    }
}

/// The outcome if either seat has lost in this way. If both have, it is a draw.
fn lost_by(has_lost: BySeat<bool>, cause: Cause) -> Option<Outcome> {
    let winner = Seat::BOTH.into_iter().find(|&seat| !has_lost[seat]);
    (has_lost.host || has_lost.guest).then_some(Outcome { winner, cause })
}
