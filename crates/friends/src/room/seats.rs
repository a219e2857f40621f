//! A match of turns: who has which seat, the round that they are in, and its score.

use super::{Contest, Room};
use crate::envelope::MemberId;
use crate::log::{Log, Part};
use crate::turns::{Outcome, Turns};
use fourfold_core::ending::{GameResult, Tally};
use fourfold_play::live::{BySeat, Format, Round, Seat};

/// A player whose friend has not answered for this long can claim the win.
pub const CLAIM_AFTER_MS: u64 = 7 * 24 * 60 * 60 * 1000;

impl Outcome {
    pub fn result_for(self, seat: Seat) -> GameResult {
        match self.winner {
            None => GameResult::Drawn,
            Some(winner) if winner == seat => GameResult::Won,
            Some(_) => GameResult::Lost,
        }
    }
}

impl Room {
    /// The member in a seat. The host's choice of guest stands. Until there is one, the seat goes to
    /// whoever has joined and moved, and then to the lowest id.
    pub fn holder(&self, seat: Seat) -> Option<MemberId> {
        let host = self.invitation.host();
        if seat == Seat::Host {
            return Some(host);
        }
        let host_log = self.log(host);
        let may_sit = |id: MemberId| {
            id != host
                && host_log.is_none_or(|log| !log.freed.contains(&id))
                && self.log(id).is_none_or(|log| !log.has_left || log.has_played())
        };
        host_log.and_then(|log| log.seating.1).filter(|&id| may_sit(id)).or_else(|| {
            let joined = self.logs().filter(|&(id, _)| may_sit(id));
            joined.min_by_key(|(id, log)| (!log.has_played(), *id)).map(|(id, _)| id)
        })
    }

    /// Whether the host is known to have chosen a guest.
    pub fn is_guest_chosen(&self) -> bool {
        let chosen = self.log(self.invitation.host()).and_then(|log| log.seating.1);
        chosen.is_some() && chosen == self.holder(Seat::Guest)
    }

    pub fn seat_of(&self, member: MemberId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.holder(seat) == Some(member))
    }

    /// This device's seat in a match of turns.
    pub fn my_seat(&self) -> Option<Seat> {
        self.seat_of(self.me()?).filter(|_| matches!(self.format, Format::Turns { .. }))
    }

    pub fn log_in(&self, seat: Seat) -> Option<&Log> {
        self.log(self.holder(seat)?)
    }

    /// Whether this device is the host's, and its guest has yet to make a first move.
    pub fn may_free_seat(&self) -> bool {
        self.my_seat() == Some(Seat::Host)
            && self.is_player()
            && self.invitation.has_keys()
            && !self.is_over()
            && self.holder(Seat::Guest).is_some()
            && self.log_in(Seat::Guest).is_none_or(|log| !log.has_played())
    }

    /// Whether the friend has left this player waiting long enough for the win to be claimed.
    pub fn may_claim_win(&self, now: u64) -> bool {
        let last_heard = self.players().filter_map(|(id, _)| self.heard_at(id)).max();
        self.is_player()
            && !self.is_over()
            && !self.is_unsent()
            && self.turns().is_some_and(|it| it.moves.len() > 1 && Some(it.mover) != self.my_seat())
            && last_heard.is_some_and(|heard| now.saturating_sub(heard) >= CLAIM_AFTER_MS)
    }

    /// Whether the logs at hand are known to be only a part of the match.
    pub fn is_incomplete(&self) -> bool {
        let lacks_part = |seat| {
            self.holder(seat).is_some()
                && self.log_in(seat).is_none_or(|log| log.part(self.round.number).is_none())
        };
        self.turns().is_some_and(|it| it.is_incomplete || Seat::BOTH.into_iter().any(lacks_part))
    }

    pub(super) fn current_turns(&self) -> (Round, Contest) {
        let rounds = Seat::BOTH.into_iter().filter_map(|seat| self.log_in(seat));
        let round = self.round_numbered(rounds.map(Log::last_round).min().unwrap_or(0));
        let draft = self.memory.notes.draft.as_ref().filter(|draft| draft.0 == round.number);
        (round, Contest::Turns(self.turns_in(round, draft.map(|draft| &draft.1))))
    }

    /// A round's game, with this player's move that can still be undone if one is given.
    pub(super) fn turns_in(&self, round: Round, draft: Option<&String>) -> Turns {
        let parts = BySeat::from_fn(|seat| {
            let known = self.log_in(seat).and_then(|log| log.part(round.number));
            let mut part = known.cloned().unwrap_or_else(Part::default);
            part.lines.extend(draft.filter(|_| self.my_seat() == Some(seat)).cloned());
            part
        });
        let first = if let Format::Turns { first } = self.format { first } else { Seat::Host };
        let replay = |moves: &str| (self.game.replay)(&self.invitation.terms, round, moves);
        Turns::of(first.after(round.number as usize), BySeat::from_fn(|seat| &parts[seat]), &replay)
    }

    /// The results of the rounds before `end`, for this player or else the host.
    pub(super) fn match_tally(&self, end: u32) -> Tally {
        let for_host =
            |seat, tally: Tally| if seat == Seat::Host { tally } else { tally.reversed() };
        let earlier =
            |seat| self.log_in(seat).map(|log| (log.earlier.0, for_host(seat, log.earlier.1)));
        let (start, before) = Seat::BOTH.into_iter().filter_map(earlier).max().unwrap_or_default();
        // Only the last two rounds can still be in the logs.
        let outcomes = (start.max(end.saturating_sub(2))..end)
            .filter_map(|number| self.turns_in(self.round_numbered(number), None).outcome);
        let tally = outcomes.fold(before, |tally, it| tally.with(it.result_for(Seat::Host)));
        for_host(self.my_seat().unwrap_or(Seat::Host), tally)
    }
}
