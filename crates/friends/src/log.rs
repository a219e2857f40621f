//! What one member has done in a room.
//!
//! A log only grows, and [`Log::merge`] gives the same result in any order and any number of times.
//! So it does not matter how logs travel, or how many tabs and browsers write one.

use crate::envelope::MemberId;
use crate::race::Run;
use fourfold_core::ending::Tally;
use fourfold_core::user_text::plain_name;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// The most entries in a line.
pub const MAX_ENTRIES: usize = 6000;
/// The most take-backs that a player may ask for in a round.
pub const MAX_REQUESTS: usize = 30;
/// The most members that a room remembers.
pub const MAX_MEMBERS: usize = 32;
/// A log holds the current round, and the one before it or a rematch on offer.
const MAX_PARTS: usize = 2;
const MAX_LINES: usize = 4;
/// The most entries in all of a part's lines. This keeps a log within the size of a message.
const MAX_PART_ENTRIES: usize = 10_000;
const MAX_ROUNDS: u32 = 1_000_000;

/// What a player can say about taking a move back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Signal {
    Ask,
    Accept,
    Decline,
}

/// One of the few things that a player can say to the others.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Reaction {
    Nice,
    Oops,
    Wow,
    Thanks,
}

/// One member's part in one round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    pub round: u32,
    /// The game up to this member's last entry, the longest first. There is more than one only if
    /// two of their tabs or browsers have played differently.
    pub lines: Vec<String>,
    /// Each signal holds only while the game has that many entries, so any move makes it lapse.
    pub signals: Vec<(usize, Signal)>,
    pub resigned: bool,
    /// Whether they have claimed the win from a friend who stopped playing.
    pub claimed: bool,
    pub has_seen_end: bool,
    /// In a race, their own clock at their last move.
    pub ms: u64,
    /// In a race, whether their time has run out.
    pub stopped: bool,
    /// A race's final runs, once it is over.
    pub results: Vec<Run>,
}

impl Part {
    pub fn of_round(round: u32) -> Self {
        Self { round, ..Self::default() }
    }

    pub fn said(&self, step: usize, signal: Signal) -> bool {
        self.signals.contains(&(step, signal))
    }

    /// How many take-backs this player has asked for.
    pub fn requests(&self) -> usize {
        self.signals.iter().filter(|(_, signal)| *signal == Signal::Ask).count()
    }

    pub fn merge(&mut self, other: Self) {
        self.resigned |= other.resigned;
        self.claimed |= other.claimed;
        self.has_seen_end |= other.has_seen_end;
        self.stopped |= other.stopped;
        self.ms = self.ms.max(other.ms);
        unite(&mut self.signals, other.signals, 3 * MAX_REQUESTS);
        self.results = crate::race::merge_results(self.results.drain(..).chain(other.results));

        let mut lines: Vec<_> = self.lines.drain(..).chain(other.lines).collect();
        lines.sort_by_cached_key(|line| Reverse((line.len(), line.clone())));
        let mut entries = 0;
        for line in lines.into_iter().filter(|line| !line.is_empty()) {
            if !self.lines.iter().any(|longer| longer.starts_with(&line)) {
                entries += line.len();
                self.lines.extend((entries <= MAX_PART_ENTRIES).then_some(line));
            }
        }
        self.lines.truncate(MAX_LINES);
    }
}

/// Adds to a sorted set, and keeps its first `most` items.
fn unite<T: Ord>(set: &mut Vec<T>, more: Vec<T>, most: usize) {
    set.extend(more);
    set.sort();
    set.dedup();
    set.truncate(most);
}

/// Everything that one member has done. Where a field pairs a count with a value, the count rises
/// with each change, and the higher pair stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    pub name: (u32, String),
    /// In a race, their id in the standings that are shared afterwards.
    pub player: u32,
    /// The host's terms.
    pub terms: String,
    /// Whom the host has seated.
    pub seating: (u32, Option<MemberId>),
    /// Those whose seat the host has freed.
    pub freed: Vec<MemberId>,
    pub has_left: bool,
    pub reaction: Option<(u32, Reaction)>,
    /// The first round that is still told in `parts`, and this member's results before it.
    pub earlier: (u32, Tally),
    /// In order. Adding one offers a rematch.
    pub parts: Vec<Part>,
}

impl Log {
    pub fn part(&self, round: u32) -> Option<&Part> {
        self.parts.iter().find(|part| part.round == round)
    }

    pub fn last_round(&self) -> u32 {
        self.parts.last().map_or(0, |part| part.round)
    }

    pub fn has_played(&self) -> bool {
        self.last_round() > 0 || self.parts.iter().any(|it| it.resigned || !it.lines.is_empty())
    }

    /// A number that rises with each thing that the others need to hear of for the game to go on.
    pub fn progress(&self) -> u64 {
        let of_part = |part: &Part| {
            let flags = [part.resigned, part.claimed, part.stopped];
            part.lines.iter().map(String::len).sum::<usize>()
                + part.signals.len()
                + flags.into_iter().filter(|&flag| flag).count()
        };
        let in_round = self.parts.last().map_or(0, of_part) + usize::from(self.has_left);
        (u64::from(self.last_round()) << 32) + in_round as u64
    }

    /// Whether merging the other log into this one would add nothing.
    pub fn holds(&self, other: &Self) -> bool {
        let mut merged = self.clone();
        merged.merge(other.clone());
        merged == *self
    }

    /// Checks the limits that merging does not apply by itself.
    pub fn is_well_formed(&self) -> bool {
        let is_line = |line: &String| line.is_ascii() && line.len() <= MAX_ENTRIES;
        let is_sound = |part: &Part| {
            part.round <= MAX_ROUNDS
                && part.lines.iter().all(is_line)
                && part.results.iter().all(|run| run.name == plain_name(&run.name))
        };
        self.name.1 == plain_name(&self.name.1)
            && self.parts.iter().any(|part| part.round >= self.earlier.0)
            && self.parts.iter().all(is_sound)
    }

    pub fn merge(&mut self, other: Self) {
        fn keep_higher<T: Ord>(ours: &mut T, theirs: T) {
            if theirs > *ours {
                *ours = theirs;
            }
        }
        keep_higher(&mut self.name, other.name);
        keep_higher(&mut self.player, other.player);
        keep_higher(&mut self.terms, other.terms);
        keep_higher(&mut self.seating, other.seating);
        keep_higher(&mut self.has_left, other.has_left);
        keep_higher(&mut self.reaction, other.reaction);
        keep_higher(&mut self.earlier, other.earlier);
        unite(&mut self.freed, other.freed, MAX_MEMBERS);
        for part in other.parts {
            let index = self.parts.partition_point(|ours| ours.round < part.round);
            if self.part(part.round).is_none() {
                self.parts.insert(index, Part::of_round(part.round));
            }
            self.parts[index].merge(part);
        }
        self.parts.retain(|part| part.round >= self.earlier.0);
        self.parts.drain(..self.parts.len().saturating_sub(MAX_PARTS));
    }
}
