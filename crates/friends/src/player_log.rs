//! The log that one player publishes: everything that they have done in a room, and nothing else.
//! The protocol calls it their "side".

use fourfold_core::live::Seat;
use std::ops::Index;

pub const MAX_NAME_CHARACTERS: usize = 24;
/// The most entries in a round. With [`MAX_PLAYS`] and [`MAX_REQUESTS`], this keeps a log within
/// the size of a message.
pub const MAX_ENTRIES: usize = 6000;
/// The most take-backs that a player may ask for in a round.
pub const MAX_REQUESTS: usize = 30;
/// The most rounds in a log: the current one, one that the friend has yet to count, and a rematch
/// on offer.
const MAX_PLAYS: usize = 3;
const MAX_ROUNDS: u32 = 1_000_000;

/// Names a device in one room: a hash of its public key, in hexadecimal.
pub type MemberId = String;

/// A value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BySeat<T> {
    pub host: T,
    pub guest: T,
}

impl<T> BySeat<T> {
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        Self { host: value(Seat::Host), guest: value(Seat::Guest) }
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::Host => &self.host,
            Seat::Guest => &self.guest,
        }
    }
}

/// How many rounds each seat has won.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, miniserde::Serialize, miniserde::Deserialize,
)]
pub struct Wins {
    pub host: u32,
    pub guest: u32,
    pub draws: u32,
}

impl Wins {
    /// The count for this winner. `None` gives the draws.
    pub fn of(self, winner: Option<Seat>) -> u32 {
        match winner {
            Some(Seat::Host) => self.host,
            Some(Seat::Guest) => self.guest,
            None => self.draws,
        }
    }

    /// The tally with one more round. `None` is a draw.
    pub fn with(mut self, winner: Option<Seat>) -> Self {
        let count = match winner {
            Some(Seat::Host) => &mut self.host,
            Some(Seat::Guest) => &mut self.guest,
            None => &mut self.draws,
        };
        *count = count.saturating_add(1);
        self
    }

    pub fn rounds(self) -> u32 {
        self.host.saturating_add(self.guest).saturating_add(self.draws)
    }
}

/// What a player can say about taking a move back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, miniserde::Serialize, miniserde::Deserialize)]
pub enum TakeBackSignal {
    Ask,
    Accept,
    Decline,
}

/// A take-back signal that holds only while the game is at `step`, so any move makes it lapse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, miniserde::Serialize, miniserde::Deserialize)]
pub struct TakeBackRemark {
    pub step: usize,
    pub word: TakeBackSignal,
}

/// One player's part in one round. It only ever grows.
#[derive(Clone, Debug, Default, PartialEq, Eq, miniserde::Serialize, miniserde::Deserialize)]
pub struct RoundPart {
    /// A letter for each of this player's own moves, and a sign for each take-back.
    pub entries: String,
    /// This player's take-back requests and answers.
    pub remarks: Vec<TakeBackRemark>,
    pub resigned: bool,
    /// In a race, the player's own clock at their last move.
    pub ms: u64,
    /// In a race, whether their time has run out.
    pub stopped: bool,
}

impl RoundPart {
    /// Whether this player gave this signal at this step.
    pub fn said(&self, step: usize, word: TakeBackSignal) -> bool {
        self.remarks.contains(&TakeBackRemark { step, word })
    }

    /// How many take-backs this player has asked for.
    pub fn requests(&self) -> usize {
        self.remarks.iter().filter(|remark| remark.word == TakeBackSignal::Ask).count()
    }

    fn is_within_limits(&self) -> bool {
        self.entries.len() <= MAX_ENTRIES
            && self.requests() <= MAX_REQUESTS
            && self.remarks.len() <= 2 * MAX_REQUESTS
    }

    fn extends(&self, earlier: &Self) -> bool {
        let may_move = !earlier.resigned && !earlier.stopped;
        self.entries.starts_with(&earlier.entries)
            && (may_move || self.entries == earlier.entries)
            && self.remarks.starts_with(&earlier.remarks)
            && self.resigned >= earlier.resigned
            && self.stopped >= earlier.stopped
            && self.ms >= earlier.ms
    }
}

/// Everything that one player has done in a match.
#[derive(Clone, Debug, PartialEq, Eq, miniserde::Serialize, miniserde::Deserialize)]
pub struct PlayerLog {
    /// Rises with each change.
    pub revision: u64,
    pub name: String,
    /// The terms that the guest accepted, which the host repeats on seating them.
    pub terms: Option<String>,
    /// Whom the host has seated.
    pub guest: Option<MemberId>,
    /// The results of the rounds before the current one.
    pub wins: Wins,
    /// The round of the first of `plays`. A round is left out once both players have counted it.
    pub first_round: u32,
    /// This player's part in each round. Adding one offers a rematch, which begins when both have.
    pub plays: Vec<RoundPart>,
}

impl Default for PlayerLog {
    fn default() -> Self {
        Self {
            revision: 0,
            name: String::new(),
            terms: None,
            guest: None,
            wins: Wins::default(),
            first_round: 0,
            plays: vec![RoundPart::default()],
        }
    }
}

impl PlayerLog {
    pub fn last_round(&self) -> u32 {
        self.first_round + self.plays.len() as u32 - 1
    }

    /// This player's part in a round, if the log holds it.
    pub fn play(&self, round: u32) -> Option<&RoundPart> {
        self.plays.get(round.checked_sub(self.first_round)? as usize)
    }

    pub fn play_mut(&mut self, round: u32) -> Option<&mut RoundPart> {
        self.plays.get_mut(round.checked_sub(self.first_round)? as usize)
    }

    /// Checks the log's limits and consistency. Call this first on any log that came from outside.
    pub fn is_well_formed(&self) -> bool {
        let counted = self.wins.rounds();
        (1..=MAX_PLAYS).contains(&self.plays.len())
            && self.first_round <= MAX_ROUNDS
            && (self.first_round..=self.last_round()).contains(&counted)
            && counted + 1 >= self.last_round()
            && self.plays.iter().all(RoundPart::is_within_limits)
            && self.name == plain_name(&self.name)
    }

    /// Whether this log only adds to `earlier`, and withdraws nothing.
    pub fn extends(&self, earlier: &Self) -> bool {
        let keeps = |round: u32| match (self.play(round), earlier.play(round)) {
            (Some(now), Some(then)) if round < earlier.last_round() => now == then,
            (Some(now), Some(then)) => now.extends(then),
            _ => round < self.first_round,
        };
        let winners = [Some(Seat::Host), Some(Seat::Guest), None];
        (earlier.terms.is_none() || self.terms == earlier.terms)
            && (earlier.guest.is_none() || self.guest == earlier.guest)
            && self.first_round >= earlier.first_round
            && winners.into_iter().all(|winner| self.wins.of(winner) >= earlier.wins.of(winner))
            && (earlier.first_round..=earlier.last_round()).all(keeps)
    }
}

/// Cleans a typed name: bounds its length, and drops characters that could reorder the text round
/// it.
pub fn plain_name(typed: &str) -> String {
    let is_shown = |character: &char| {
        !character.is_control()
            && !matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let name: String = typed.trim().chars().filter(is_shown).take(MAX_NAME_CHARACTERS).collect();
    name.trim().to_owned()
}
