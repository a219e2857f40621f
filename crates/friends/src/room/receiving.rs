//! Validating and storing a received log. Only its signature is trusted.

use super::{Room, SavedRoom};
use crate::player_log::{BySeat, PlayerLog};
use fourfold_core::live::Seat;

/// How many claims to the guest's seat are kept until the host picks one.
const MAX_CLAIMS: usize = 16;

/// Why a log was rejected. The room is then unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// It is late or repeated, which is harmless.
    Stale,
    SeatTaken,
    Malformed,
    /// It changes or withdraws something in its sender's earlier log.
    Rewrites,
    /// It breaks the game's rules, or moves out of turn.
    Illegal,
}

impl Room {
    /// Validates a member's log, and stores it.
    pub fn receive_log(&mut self, sender: &str, side: PlayerLog) -> Result<(), Rejection> {
        let mut next = self.with_log(sender, side)?;
        // A player knows all of their own log, so an honest friend is never ahead of it. A watcher
        // may just have received one log before the other.
        if let Some(friend) = next.my_seat().map(Seat::other)
            && next.seat_of(sender) == Some(friend)
            && !next.is_in_step(friend)
        {
            return Err(Rejection::Illegal);
        }
        next.apply_consequences();
        *self = next;
        Ok(())
    }

    /// Merges in what an earlier visit or another tab has saved. `None` if that is no legal match.
    pub fn restore(&mut self, memory: SavedRoom) -> Option<()> {
        let mut next = self.clone();
        for member in memory.members {
            match next.with_log(&member.id, member.side) {
                Ok(room) => next = room,
                Err(Rejection::Stale | Rejection::SeatTaken | Rejection::Rewrites) => {}
                Err(Rejection::Malformed | Rejection::Illegal) => return None,
            }
        }
        if next.started_at().is_none() {
            next.memory.start = memory.start;
        }
        // Whoever saved this state saved its finished rounds first.
        next.finished.clone_from(&self.finished);
        next.apply_consequences();
        *self = next;
        Some(())
    }

    fn with_log(&self, sender: &str, side: PlayerLog) -> Result<Self, Rejection> {
        let (host, is_host) = (self.logs().host, sender == self.invitation.secret);
        let fits_seat = match is_host {
            true => side.terms.is_some() == side.guest.is_some(),
            false => side.terms.is_some() && side.guest.is_none(),
        };
        if !fits_seat || !side.is_well_formed() || side.guest.as_deref() == Some(sender) {
            return Err(Rejection::Malformed);
        }
        let has_place = match &host.guest {
            Some(guest) => guest == sender,
            None => self.memory.members.len() < MAX_CLAIMS,
        };
        match self.log_of(sender) {
            Some(known) if side.revision <= known.revision => return Err(Rejection::Stale),
            Some(known) if !side.extends(known) => return Err(Rejection::Rewrites),
            None if !is_host && !has_place => return Err(Rejection::SeatTaken),
            _ => {}
        }
        // A claim is replayed even while another has the seat, as the host may yet pick it.
        if !is_host && host.guest.is_none() {
            self.replay(0, BySeat { host, guest: &side }).ok_or(Rejection::Illegal)?;
        }
        let mut next = self.clone();
        next.put(sender, side).ok_or(Rejection::Illegal)?;
        let BySeat { host, guest } = next.logs();
        let terms_differ =
            host.terms.is_some() && guest.terms.is_some() && host.terms != guest.terms;
        if terms_differ { Err(Rejection::Illegal) } else { Ok(next) }
    }

    /// Whether the friend has done only what this player's own log allows so far.
    fn is_in_step(&self, friend: Seat) -> bool {
        let logs = self.logs();
        let (theirs, counted) = (logs[friend], logs[friend.other()].wins.rounds());
        let round = self.round_state.round.number;
        let has_ended = |round| self.replay(round, logs).is_some_and(|it| it.ending.is_some());
        let is_ahead = self.round_state.turns().is_some_and(|turns| turns.is_ahead[friend]);
        !is_ahead
            && theirs.first_round <= counted
            && theirs.last_round() <= round + 1
            && (counted..theirs.last_round()).all(has_ended)
    }
}
