//! Changes to this device's own log: the player's actions, and what follows automatically.

use super::{Room, Start};
use crate::player_log::{PlayerLog, RoundPart, TakeBackRemark, TakeBackSignal, plain_name};
use crate::turns::{TakeBack, UNDO_BOTH, UNDO_THEIRS};
use fourfold_core::live::Seat;

/// What a player can do in a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A move, by its letter.
    Move(char),
    /// Starts this player's clock in a race, as their first move would.
    Start,
    AskTakeBack,
    AcceptTakeBack,
    DeclineTakeBack,
    Resign,
    Rematch,
    Rename(String),
    /// Changes what the invitation offers. A friend who was sent the old link plays on its terms.
    Offer {
        terms: String,
    },
}

impl Room {
    /// Claims the guest's seat if it is free or, for the host, confirms its present holder.
    pub fn take_seat(&mut self) {
        let (guest, terms) = (self.holder(Seat::Guest).cloned(), self.round_state.terms.clone());
        match (self.my_seat(), guest) {
            (Some(Seat::Host), guest) => self.revise(|log| {
                log.terms = guest.is_some().then_some(terms);
                log.guest = guest;
            }),
            (None, None) => self.revise(|log| log.terms = Some(terms)),
            _ => None,
        };
    }

    /// Applies a player's action. `None` if it is not allowed now.
    pub fn act(&mut self, action: Action, now: u64) -> Option<()> {
        self.check_deadline(now);
        let round_state = &self.round_state;
        match action {
            Action::Rename(name) => {
                self.my_name = plain_name(&name);
                let name = self.my_name.clone();
                self.my_log()?;
                self.revise(|log| log.name = name)
            }
            Action::Offer { terms } => {
                (self.rules.format)(&terms).filter(|_| self.holder(Seat::Guest).is_none())?;
                self.invitation.terms = terms;
                self.round_state = self.replay(0, self.logs())?;
                Some(())
            }
            Action::Rematch => {
                let seat = self.my_seat()?;
                round_state.ending.filter(|_| !self.wants_rematch(seat))?;
                self.revise(|log| log.plays.push(RoundPart::default()))?;
                self.apply_consequences();
                Some(())
            }
            Action::Resign => self.add(|play| play.resigned = true),
            Action::Start => {
                round_state.race().filter(|_| self.may_move())?;
                self.memory.start = Some(self.start(now));
                Some(())
            }
            Action::Move(letter) => self.play(letter, now),
            Action::AskTakeBack => {
                let seat = self.my_seat()?;
                round_state.turns().filter(|turns| turns.take_back[seat] == TakeBack::Possible)?;
                self.say(TakeBackSignal::Ask)
            }
            Action::AcceptTakeBack => self.answer(TakeBackSignal::Accept),
            Action::DeclineTakeBack => self.answer(TakeBackSignal::Decline),
        }
    }

    pub fn may_move(&self) -> bool {
        self.holder(Seat::Guest).is_some()
            && self.my_seat().is_some_and(|seat| self.round_state.may_move(seat))
    }

    /// The first moment at which this player is out of time.
    pub fn deadline(&self) -> Option<u64> {
        let race = self.round_state.race().filter(|_| self.may_move())?;
        let limit = race.time_limit(self.my_seat()?)?;
        Some(self.started_at()?.saturating_add(limit).saturating_add(1))
    }

    /// Stops this player's run if their time is up.
    pub fn check_deadline(&mut self, now: u64) {
        if self.deadline().is_some_and(|deadline| now >= deadline) {
            self.add(|play| play.stopped = true);
        }
    }

    /// Does what follows from the friend's log: counts past rounds, and takes back agreed moves.
    pub(super) fn apply_consequences(&mut self) -> Option<()> {
        let seat = self.my_seat()?;
        let logs = self.logs();
        let mut wins = self.my_log()?.wins;
        for round in wins.rounds()..self.round_state.round.number {
            wins = wins.with(self.replay(round, logs)?.ending?.winner);
        }
        let counted_by_both = wins.rounds().min(logs[seat.other()].wins.rounds());
        self.revise(|log| {
            let spent = counted_by_both.saturating_sub(log.first_round);
            log.plays.drain(..spent as usize);
            log.first_round += spent;
            log.wins = wins;
        })?;
        let turns = self.round_state.turns().filter(|_| self.may_move())?;
        (turns.take_back[seat] == TakeBack::Accepted).then_some(())?;
        self.add(|play| play.entries.push(UNDO_BOTH))
    }

    fn start(&self, now: u64) -> Start {
        Start { round: self.round_state.round.number, at: self.started_at().unwrap_or(now) }
    }

    fn play(&mut self, letter: char, now: u64) -> Option<()> {
        (self.may_move() && letter.is_ascii_alphanumeric()).then_some(())?;
        let start = self.round_state.race().map(|_| self.start(now));
        let elapsed = start.map_or(0, |start| now.saturating_sub(start.at));
        self.add(|play| {
            play.entries.push(letter);
            play.ms = play.ms.max(elapsed);
        })?;
        self.memory.start = start;
        Some(())
    }

    fn answer(&mut self, word: TakeBackSignal) -> Option<()> {
        let friend = self.my_seat()?.other();
        self.round_state.turns().filter(|turns| turns.take_back[friend] == TakeBack::Asked)?;
        if word == TakeBackSignal::Accept && self.may_move() {
            self.add(|play| play.entries.push(UNDO_THEIRS))
        } else {
            self.say(word)
        }
    }

    /// Records a take-back signal at the current step.
    fn say(&mut self, word: TakeBackSignal) -> Option<()> {
        let step = self.round_state.turns()?.step;
        self.add(|play| play.remarks.push(TakeBackRemark { step, word }))
    }

    /// Adds to this player's part in a round that is going on.
    fn add(&mut self, change: impl FnOnce(&mut RoundPart)) -> Option<()> {
        self.my_seat()
            .and(self.holder(Seat::Guest))
            .filter(|_| self.round_state.ending.is_none())?;
        // A host who plays has thereby seated the guest.
        self.take_seat();
        let round = self.round_state.round.number;
        self.revise(|log| log.play_mut(round).map_or((), change))
    }

    /// Changes this device's log, unless that would break the rules.
    fn revise(&mut self, change: impl FnOnce(&mut PlayerLog)) -> Option<()> {
        let first = || PlayerLog { name: self.my_name.clone(), ..PlayerLog::default() };
        let mut log = self.my_log().cloned().unwrap_or_else(first);
        change(&mut log);
        self.adopt(log)
    }

    fn adopt(&mut self, mut log: PlayerLog) -> Option<()> {
        if self.my_log() != Some(&log) {
            log.revision = log.revision.saturating_add(1);
            let mut next = self.clone();
            next.put(&self.me, log)?;
            *self = next;
        }
        Some(())
    }
}
