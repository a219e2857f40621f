//! Changes to this device's own log: the player's actions, and what follows by itself.

use super::{Contest, Room};
use crate::envelope::MemberId;
use crate::log::{Log, Part, Reaction, Signal};
use crate::race::{MOST_RACERS, Race};
use crate::turns::{TakeBack, UNDO_BOTH, UNDO_THEIRS};
use fourfold_core::user_text::plain_name;
use fourfold_play::live::{Format, Seat};

/// Someone who is about to take a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Newcomer {
    pub member: MemberId,
    pub name: String,
    /// Their id in standings.
    pub player: u32,
}

/// What a player can do in a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Takes a free seat. The host does so too, to open the room.
    Join(Newcomer),
    /// Plays on in this browser as someone who has joined already.
    PlayAs(MemberId),
    /// A move, by its letter.
    Move(char),
    /// Takes back a move that no link has carried.
    Undo,
    /// Starts this racer's clock, as their first move would.
    Start,
    AskTakeBack,
    AcceptTakeBack,
    DeclineTakeBack,
    Resign,
    /// Ends the round without those who are not playing on.
    Claim,
    /// Notes that the player has seen how the round ended.
    SeeEnd,
    Rematch,
    Rename(String),
    React(Reaction),
    FreeSeat,
    /// Gives up the seat, and resigns if the player has moved in a game under way.
    Leave,
}

impl Room {
    /// Whether a visitor could take a seat, as far as is known here.
    pub fn has_free_seat(&self) -> bool {
        match self.format {
            Format::Turns { .. } => {
                self.holder(Seat::Guest).is_none()
                    && self.log_in(Seat::Host).is_none_or(|log| !log.has_left)
            }
            Format::Race(_) => {
                self.racers_in(self.open_round()) < MOST_RACERS
                    && (self.logs().next().is_none() || self.logs().any(|(_, log)| !log.has_left))
            }
        }
    }

    pub fn may_move(&self) -> bool {
        self.is_player()
            && !self.is_over()
            && match &self.contest {
                // The host may make a first move for the invitation to carry.
                Contest::Turns(turns) => {
                    Some(turns.mover) == self.my_seat()
                        && self.others().all(|(_, log)| !log.has_left)
                }
                Contest::Race(race) => {
                    race.runs.len() > 1 && self.my_run().is_some_and(|run| run.halt.is_none())
                }
            }
    }

    pub fn may_resign(&self) -> bool {
        let is_racing = self.race().is_none() || self.may_move();
        self.is_player() && self.has_company() && !self.is_over() && is_racing
    }

    pub fn may_undo(&self) -> bool {
        self.memory.notes.draft.as_ref().is_some_and(|(round, line)| {
            *round == self.round.number && self.turns().is_some_and(|turns| turns.line == *line)
        })
    }

    /// Whether giving up the seat would resign a game.
    pub fn has_game_at_stake(&self) -> bool {
        let part = self.my_log().and_then(|log| log.part(self.round.number));
        self.may_resign() && part.is_some_and(|part| !part.lines.is_empty())
    }

    /// The state of this seat's request to take a move back, while a player here could act on it.
    pub fn take_back(&self, seat: Option<Seat>) -> TakeBack {
        match (self.turns(), seat) {
            (Some(turns), Some(seat)) if self.may_resign() => turns.take_back[seat],
            _ => TakeBack::Impossible,
        }
    }

    /// Applies a player's action. `None` if it is not allowed now.
    pub fn act(&mut self, action: Action, now: u64) -> Option<()> {
        self.follow_up(now);
        let may_act = match action {
            Action::PlayAs(_) => true,
            Action::Join(_) => !self.is_player(),
            _ => self.is_player(),
        };
        may_act.then(|| self.apply(action, now))??;
        self.follow_up(now);
        Some(())
    }

    fn apply(&mut self, action: Action, now: u64) -> Option<()> {
        let friend = self.my_seat().map(Seat::other);
        match action {
            Action::Join(newcomer) => self.join(newcomer, now)?,
            Action::PlayAs(member) => {
                let progress = self.log(member).filter(|log| !log.has_left)?.progress();
                (self.memory.notes.me, self.memory.notes.delivered) = (Some(member), progress);
                self.memory.notes.is_shared = true;
                self.refresh();
            }
            Action::Move(letter) if self.may_move() && letter.is_ascii_alphanumeric() => {
                self.play(letter, now)?
            }
            Action::Undo if self.may_undo() => {
                self.memory.notes.draft = None;
                self.refresh();
            }
            Action::Start if self.may_move() => self.start_clock(now).map(drop)?,
            Action::AskTakeBack if self.take_back(self.my_seat()) == TakeBack::Possible => {
                self.signal(Signal::Ask, now)?
            }
            Action::AcceptTakeBack if self.take_back(friend) == TakeBack::Asked => {
                match self.may_move() {
                    true => self.enter(UNDO_THEIRS, now)?,
                    false => self.signal(Signal::Accept, now)?,
                }
            }
            Action::DeclineTakeBack if self.take_back(friend) == TakeBack::Asked => {
                self.signal(Signal::Decline, now)?
            }
            Action::Resign if self.may_resign() => self.add(now, |part| part.resigned = true),
            Action::Claim if self.may_claim_win(now) => self.add(now, |part| part.claimed = true),
            Action::Claim if self.awaits_racers() => self.close_race(now),
            Action::SeeEnd if self.is_over() => self.add(now, |part| part.has_seen_end = true),
            Action::Rematch if self.is_over() && !self.offers_rematch(self.my_log()?) => {
                self.offer_rematch(now)?
            }
            Action::Rename(name) => {
                let name = Some(plain_name(&name))
                    .filter(|name| *name != self.my_log().map_or("", |it| &it.name.1))?;
                self.change(now, |log| log.name = (log.name.0.saturating_add(1), name));
            }
            Action::React(reaction) => self.change(now, |log| {
                let count = log.reaction.map_or(0, |(count, _)| count.saturating_add(1));
                log.reaction = Some((count, reaction));
            }),
            Action::FreeSeat if self.may_free_seat() => {
                // Otherwise the seat would pass to someone else who once tried for it.
                let joined = self.logs().map(|(id, _)| id).chain(self.holder(Seat::Guest));
                let freed = joined.filter(|&id| Some(id) != self.me()).collect();
                self.change(now, |log| log.freed = freed);
            }
            Action::Leave => {
                self.memory.notes.draft = None;
                if self.has_game_at_stake() {
                    self.add(now, |part| part.resigned = true);
                }
                self.change(now, |log| log.has_left = true);
            }
            _ => return None,
        }
        Some(())
    }

    /// Does what follows from the logs and the time.
    pub fn follow_up(&mut self, now: u64) {
        if !self.is_player() {
            return;
        }
        if self.is_over() && self.memory.notes.draft.take().is_some() {
            self.refresh();
        }
        let guest = self.holder(Seat::Guest);
        if self.my_seat() == Some(Seat::Host)
            && self.my_log().is_some_and(|it| it.seating.1 != guest)
        {
            self.change(now, |log| log.seating = (log.seating.0.saturating_add(1), guest));
        }
        if self.take_back(self.my_seat()) == TakeBack::Accepted && self.may_move() {
            self.enter(UNDO_BOTH, now);
        }
        if self.deadline().is_some_and(|deadline| now >= deadline) {
            self.add(now, |part| part.stopped = true);
        }
        let known = self.my_log().and_then(|log| log.part(self.round.number));
        let is_unrecorded = |race: &Race| {
            known.is_some_and(|part| !race.runs.iter().all(|run| part.results.contains(run)))
        };
        let has_ended = |race: &Race| race.is_over || race.is_decided();
        if self.race().is_some_and(|race| has_ended(race) && is_unrecorded(race)) {
            self.close_race(now);
        }
    }

    fn join(&mut self, Newcomer { member, name, player }: Newcomer, now: u64) -> Option<()> {
        let is_host = member == self.invitation.host();
        (self.log(member).is_none() && (is_host || self.has_free_seat())).then_some(())?;
        let is_race = self.race().is_some();
        let log = Log {
            name: (0, plain_name(&name)),
            player: if is_race { player } else { 0 },
            terms: if is_host { self.invitation.terms.clone() } else { String::new() },
            parts: vec![Part::of_round(if is_race { self.open_round() } else { 0 })],
            ..Log::default()
        };
        self.memory.notes = super::Notes { me: Some(member), ..Default::default() };
        self.merge(member, log, Some(now));
        self.refresh();
        Some(())
    }

    fn play(&mut self, letter: char, now: u64) -> Option<()> {
        let played = match &self.contest {
            Contest::Turns(turns) => &turns.moves,
            Contest::Race(_) => self.moves_of(self.round, self.my_run()?),
        };
        let moves = format!("{played}{letter}");
        let facts = (self.game.replay)(&self.invitation.terms, self.round, &moves);
        (facts.moves == moves.len()).then_some(())?;
        match self.turns() {
            Some(turns) if self.is_by_link && self.has_company() && !facts.is_over => {
                self.memory.notes.draft =
                    Some((self.round.number, format!("{}{letter}", turns.line)));
                self.refresh();
            }
            Some(_) => self.enter(letter, now)?,
            None => {
                let ms = now.saturating_sub(self.start_clock(now)?);
                self.replayed.push((self.round, moves.clone(), facts));
                self.add(now, |part| (part.lines, part.ms) = (vec![moves], ms));
            }
        }
        Some(())
    }

    /// Starts this racer's clock unless it is running, and gives the time at which it began.
    fn start_clock(&mut self, now: u64) -> Option<u64> {
        let start = self.started_at().unwrap_or(now.saturating_sub(self.my_run()?.ms));
        self.memory.notes.start = Some((self.round.number, start));
        Some(start)
    }

    fn enter(&mut self, entry: char, now: u64) -> Option<()> {
        let line = format!("{}{entry}", self.turns()?.line);
        self.add(now, |part| part.lines.push(line));
        Some(())
    }

    fn signal(&mut self, signal: Signal, now: u64) -> Option<()> {
        self.commit_draft(now);
        let step = self.turns()?.line.len();
        self.add(now, |part| part.signals.push((step, signal)));
        Some(())
    }

    fn close_race(&mut self, now: u64) {
        let results = self.final_runs();
        self.add(now, |part| part.results = results);
    }

    fn offer_rematch(&mut self, now: u64) -> Option<()> {
        let number = self.round.number;
        let (next, tally) = match self.format {
            Format::Turns { .. } => (number + 1, self.match_tally(number)),
            Format::Race(_) => (self.open_round().max(number + 1), self.race_tally(number)),
        };
        (self.race().is_none() || self.racers_in(next) < MOST_RACERS).then_some(())?;
        self.change(now, |log| {
            log.earlier = (number, tally);
            log.parts.push(Part::of_round(next));
        });
        Some(())
    }

    /// Makes a move that could be undone part of the log.
    pub fn commit_draft(&mut self, now: u64) {
        let is_current = self.may_undo();
        if let Some((_, line)) = self.memory.notes.draft.take().filter(|_| is_current) {
            self.add(now, |part| part.lines.push(line));
        }
    }

    /// Adds to this player's part in the current round.
    fn add(&mut self, now: u64, fill: impl FnOnce(&mut Part)) {
        let mut part = Part::of_round(self.round.number);
        fill(&mut part);
        self.change(now, |log| log.parts.push(part));
    }

    /// Changes a copy of this player's log, and merges it in. So nothing is ever withdrawn.
    fn change(&mut self, now: u64, change: impl FnOnce(&mut Log)) {
        if let Some((me, mut log)) = self.me().zip(self.my_log().cloned()) {
            change(&mut log);
            self.merge(me, log, Some(now));
            self.refresh();
        }
    }
}
