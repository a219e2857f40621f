//! One device's view of a room: the log of each member, and the game that they make.
//!
//! The game is a function of the logs, so all who hold the same logs agree on it.

mod actions;
mod delivery;
mod racing;
mod records;
mod seats;

pub use actions::{Action, Newcomer};

use crate::envelope::{MemberId, RoomKey};
use crate::game::AnyGame;
use crate::link::{Invitation, RoomLink};
use crate::log::{Log, MAX_MEMBERS};
use crate::race::Race;
use crate::turns::Turns;
use fourfold_core::ending::Tally;
use fourfold_play::live::{Format, PositionFacts, Round};
use serde::{Deserialize, Serialize};

/// The board or boards of a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contest {
    Turns(Turns),
    Race(Race),
}

/// What only this device knows of a room. Times are by its own clock.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    /// The member who plays on this device.
    pub me: Option<MemberId>,
    /// The round in which this racer's clock began, and when.
    pub start: Option<(u32, u64)>,
    /// A round and a line that ends in a move that can still be undone, since no link has had it.
    draft: Option<(u32, String)>,
    /// The [`Log::progress`] of this player's log that the broker or a link has taken.
    delivered: u64,
    /// The fingerprint of the last log of this player's that the broker has.
    published: u64,
    /// Whether the invitation has been sent or copied.
    is_shared: bool,
    /// When each member's log last made progress.
    heard: Vec<(MemberId, u64)>,
    saved: Vec<records::SavedRound>,
    first_game: Option<records::FirstGame>,
}

impl Notes {
    /// These notes, after another tab has saved `stale` ones over them, and perhaps its games too.
    pub fn after(self, stale: Self) -> Self {
        Self { saved: stale.saved, ..self }
    }
}

/// What a device keeps of a room between visits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    /// In order of their ids.
    pub logs: Vec<(MemberId, Log)>,
    pub notes: Notes,
}

/// A match or a race, as a player or a visitor knows it.
#[derive(Clone, Debug)]
pub struct Room {
    game: AnyGame,
    invitation: Invitation,
    format: Format,
    key: RoomKey,
    memory: Memory,
    round: Round,
    contest: Contest,
    /// Each racer's lines as they were last replayed, so that a move replays only one.
    replayed: Vec<(Round, String, PositionFacts)>,
    /// Whether this player's moves can travel only by link.
    pub is_by_link: bool,
}

impl Room {
    /// A room of which nothing has been heard. `None` if the terms are not valid for the game.
    pub fn new(game: AnyGame, invitation: Invitation) -> Option<Self> {
        let mut room = Self {
            format: (game.format)(&invitation.terms)?,
            key: RoomKey::new(game.slug, &invitation.secret),
            game,
            invitation,
            memory: Memory::default(),
            round: Round::default(),
            contest: Contest::Race(Race::new(Default::default(), Vec::new(), false)),
            replayed: Vec::new(),
            is_by_link: false,
        };
        room.refresh();
        Some(room)
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// The invitation to this room, on the host's terms once they are known.
    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn key(&self) -> &RoomKey {
        &self.key
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    pub fn round(&self) -> Round {
        self.round
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    pub fn turns(&self) -> Option<&Turns> {
        if let Contest::Turns(turns) = &self.contest { Some(turns) } else { None }
    }

    pub fn race(&self) -> Option<&Race> {
        if let Contest::Race(race) = &self.contest { Some(race) } else { None }
    }

    pub fn me(&self) -> Option<MemberId> {
        self.memory.notes.me
    }

    pub fn log(&self, member: MemberId) -> Option<&Log> {
        self.logs().find(|(id, _)| *id == member).map(|(_, log)| log)
    }

    pub fn my_log(&self) -> Option<&Log> {
        self.log(self.me()?)
    }

    pub fn logs(&self) -> impl Iterator<Item = (MemberId, &Log)> {
        self.memory.logs.iter().map(|(id, log)| (*id, log))
    }

    /// Those who have a seat or, in a race, a part in this round or a later one.
    pub fn players(&self) -> impl Iterator<Item = (MemberId, &Log)> {
        self.logs().filter(|&(id, log)| match self.format {
            Format::Turns { .. } => self.seat_of(id).is_some(),
            Format::Race(_) => log.last_round() >= self.round.number,
        })
    }

    /// The players other than this device's.
    pub fn others(&self) -> impl Iterator<Item = (MemberId, &Log)> {
        self.players().filter(|(id, _)| Some(*id) != self.me())
    }

    /// Whether this device plays, and does not only look.
    pub fn is_player(&self) -> bool {
        self.players().any(|(id, log)| Some(id) == self.me() && !log.has_left)
    }

    pub fn is_over(&self) -> bool {
        match &self.contest {
            Contest::Turns(turns) => turns.outcome.is_some(),
            Contest::Race(race) => race.is_over,
        }
    }

    /// Whether someone has joined the player, and has not left since.
    pub fn has_company(&self) -> bool {
        self.others().any(|(_, log)| !log.has_left)
    }

    pub fn offers_rematch(&self, log: &Log) -> bool {
        self.is_over() && !log.has_left && log.last_round() > self.round.number
    }

    /// The match's score for this player or, for a visitor, the host. It counts a round that has ended.
    pub fn tally(&self) -> Tally {
        match self.format {
            Format::Turns { .. } => self.match_tally(self.round.number + 1),
            Format::Race(_) => self.race_tally(self.round.number + 1),
        }
    }

    /// Takes in a member's log. False if it is past the limits, which changes nothing.
    pub fn receive(&mut self, member: MemberId, log: Log, now: u64) -> bool {
        let is_taken = self.merge(member, log, Some(now));
        self.refresh();
        self.follow_up(now);
        is_taken
    }

    /// Takes in the logs that a link carries, on trust. False if one of them is past the limits.
    pub fn receive_link(&mut self, link: &RoomLink, now: u64) -> bool {
        let (mut is_whole, mut is_reply) = (true, false);
        for (member, log) in &link.logs {
            let known = self.log(*member).map_or(0, Log::progress);
            is_reply |= Some(*member) != self.me() && log.progress() > known;
            is_whole &= self.merge(*member, log.clone(), Some(now));
        }
        // A reply shows how much of this player's log its sender had.
        let own = link.logs.iter().find(|(member, _)| is_reply && Some(*member) == self.me());
        own.into_iter().for_each(|(_, log)| self.note_delivered(log.progress()));
        self.refresh();
        self.follow_up(now);
        is_whole
    }

    /// Takes in what an earlier visit or another tab has saved. False if it is past the limits.
    pub fn restore(&mut self, saved: Memory) -> bool {
        self.memory.notes = saved.notes;
        let is_whole = saved.logs.into_iter().all(|(member, log)| self.merge(member, log, None));
        self.refresh();
        is_whole
    }

    fn merge(&mut self, member: MemberId, log: Log, now: Option<u64>) -> bool {
        let has_terms = log.terms.is_empty() || (self.game.format)(&log.terms).is_some();
        if !has_terms || !log.is_well_formed() {
            return false;
        }
        let is_needed = self.seat_of(member).is_some() || Some(member) == self.me();
        let Memory { logs, notes } = &mut self.memory;
        let index = logs.partition_point(|(id, _)| *id < member);
        if logs.get(index).is_none_or(|(id, _)| *id != member) {
            if logs.len() >= MAX_MEMBERS && !is_needed {
                return true;
            }
            logs.insert(index, (member, Log::default()));
        }
        let (known, before) =
            (&mut logs[index].1, notes.heard.iter().position(|it| it.0 == member));
        let progress = known.progress();
        known.merge(log);
        match (now.filter(|_| known.progress() != progress), before) {
            (Some(now), Some(index)) => notes.heard[index].1 = now,
            (Some(now), None) => notes.heard.push((member, now)),
            (None, _) => {}
        }
        true
    }

    /// When a member's log last made progress.
    pub fn heard_at(&self, member: MemberId) -> Option<u64> {
        self.memory.notes.heard.iter().find(|heard| heard.0 == member).map(|heard| heard.1)
    }

    fn round_numbered(&self, number: u32) -> Round {
        Round { number, seed: self.key.seed(number) }
    }

    /// Works out the round and its game from the logs.
    fn refresh(&mut self) {
        let terms = self.log(self.invitation.host()).map(|log| log.terms.clone());
        if let Some(terms) = terms.filter(|terms| *terms != self.invitation.terms)
            && let Some(format) = (self.game.format)(&terms)
        {
            (self.invitation.terms, self.format) = (terms, format);
            self.replayed.clear();
        }
        (self.round, self.contest) = match self.format {
            Format::Turns { .. } => self.current_turns(),
            Format::Race(goal) => self.current_race(goal),
        };
    }
}
