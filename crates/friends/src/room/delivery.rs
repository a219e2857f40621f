//! What this device has yet to send or to hear, and the links that carry it.

use super::Room;
use crate::link::RoomLink;
use crate::log::Log;
use crate::turns::TakeBack;
use fourfold_common::engine::encode;
use fourfold_core::user_text::fingerprint;
use fourfold_saves::seats::WaitingFor;

impl Room {
    /// A link into the room. In a match of turns it holds the whole game, and in a race who invites.
    pub fn link(&self) -> RoomLink {
        let logs = match self.turns() {
            Some(_) => {
                let is_carried = |id| self.seat_of(id).is_some() || Some(id) == self.me();
                self.memory.logs.iter().filter(|(id, _)| is_carried(*id)).cloned().collect()
            }
            None => Vec::from_iter(self.log(self.invitation.host()).map(|log| {
                let parts = vec![Default::default()];
                let (name, terms) = (log.name.clone(), log.terms.clone());
                (
                    self.invitation.host(),
                    Log { name, terms, parts, player: log.player, ..Log::default() },
                )
            })),
        };
        RoomLink { logs, ..self.invitation.clone().into() }
    }

    /// Notes that a link with this player's log has been sent, when that had this much progress.
    pub fn note_delivered(&mut self, progress: u64) {
        let notes = &mut self.memory.notes;
        (notes.delivered, notes.is_shared) = (notes.delivered.max(progress), true);
    }

    /// Notes that the broker has this log of the player's.
    pub fn note_published(&mut self, log: &Log) {
        let is_latest = self.my_log() == Some(log);
        let notes = &mut self.memory.notes;
        notes.delivered = notes.delivered.max(log.progress());
        if is_latest {
            notes.published = fingerprint(&encode(log));
        }
    }

    /// Whether the player has done something that the others need, and it has not left this device.
    pub fn is_unsent(&self) -> bool {
        let has_place = self.players().any(|(id, _)| Some(id) == self.me());
        let is_ahead =
            self.my_log().is_some_and(|log| log.progress() > self.memory.notes.delivered);
        (is_ahead && (has_place || self.has_left())) || self.may_undo()
    }

    /// Whether the game cannot go on until that is sent.
    pub fn must_send(&self) -> bool {
        self.is_unsent() && (!self.may_move() || self.take_back(self.my_seat()) == TakeBack::Asked)
    }

    pub fn has_left(&self) -> bool {
        self.my_log().is_some_and(|log| log.has_left)
    }

    /// Whether this is the host's room, and nobody else is known to have been told of it.
    pub fn is_unshared(&self) -> bool {
        self.me() == Some(self.invitation.host())
            && !self.memory.notes.is_shared
            && self.logs().count() == 1
    }

    /// Whether the round has ended, and this player has not seen how.
    pub fn awaits_look_at_end(&self) -> bool {
        let part = self.my_log().and_then(|log| log.part(self.round.number));
        self.is_over() && self.is_player() && part.is_some_and(|part| !part.has_seen_end)
    }

    /// What the room is waiting for, as the home page shows it.
    pub fn awaits(&self) -> WaitingFor {
        let is_deserted = !self.has_company() && self.others().next().is_some();
        let has_offered = self.my_log().is_some_and(|log| self.offers_rematch(log));
        let is_asked = self.take_back(self.my_seat().map(|it| it.other())) == TakeBack::Asked;
        match self.is_over() {
            _ if self.is_unshared() => WaitingFor::Nothing,
            // By link, someone who has left owes the friend only a resignation.
            false if self.has_left() && self.is_by_link => WaitingFor::Nothing,
            _ if self.must_send() => WaitingFor::Delivery,
            _ if !self.is_player() => WaitingFor::Nothing,
            true if self.awaits_look_at_end() => WaitingFor::Result,
            _ if is_deserted && (self.is_over() || self.turns().is_some()) => WaitingFor::Nothing,
            true if has_offered => WaitingFor::TheirMove,
            true if self.others().any(|(_, log)| self.offers_rematch(log)) => WaitingFor::Answer,
            true => WaitingFor::Rematch,
            false if is_asked => WaitingFor::Answer,
            false if self.may_move() && self.race().is_some() => WaitingFor::MyRun,
            false if !self.has_company() && self.me() == Some(self.invitation.host()) => {
                WaitingFor::Guest
            }
            false if self.may_move() => WaitingFor::MyMove,
            false => WaitingFor::TheirMove,
        }
    }

    /// Whether there is something to send or to await, so that any page of the site should connect.
    pub fn needs_broker(&self) -> bool {
        let Some(log) = self.my_log() else { return false };
        // A broker may forget a result, so it is sent again until the others say that they have it.
        let lacks_result = |log: &Log| {
            !log.has_left && log.part(self.round.number).is_some_and(|part| !part.has_seen_end)
        };
        fingerprint(&encode(log)) != self.memory.notes.published
            || (self.is_unshared() && !log.has_left)
            || matches!(
                self.awaits(),
                WaitingFor::Guest | WaitingFor::TheirMove | WaitingFor::MyRun
            )
            || self.take_back(self.my_seat()) == TakeBack::Asked
            || (self.is_over() && self.others().any(|(_, log)| lacks_result(log)))
    }
}
