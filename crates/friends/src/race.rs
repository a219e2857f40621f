//! A race on the same tiles. Each player is timed by their own clock, so a slow network costs
//! neither of them anything, and the two clocks need not agree.

use crate::player_log::{BySeat, MAX_ENTRIES, RoundPart};
use fourfold_core::live::{Goal, PositionFacts, Seat};
use std::cmp::Ordering;

/// The length of a race for the higher score.
pub const SCORE_RACE_MS: u64 = 180_000;

/// Why a player makes no more moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    ReachedTile,
    OutOfMoves,
    OutOfTime,
}

/// One player's board in a race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub moves: String,
    pub score: u64,
    /// The player's clock at their last move.
    pub ms: u64,
    pub halt: Option<Halt>,
}

impl Run {
    fn of(
        goal: Goal,
        play: &RoundPart,
        replay: &dyn Fn(&str) -> Option<PositionFacts>,
    ) -> Option<Self> {
        let progress = replay(&play.entries)?;
        let reaches = |progress: PositionFacts| matches!(goal, Goal::Tile(tile) if progress.highest_tile >= tile);
        let halt = if reaches(progress) {
            let before_last = play.entries.get(..play.entries.len().checked_sub(1)?)?;
            replay(before_last).filter(|&before| !reaches(before))?;
            Some(Halt::ReachedTile)
        } else if progress.is_over || play.entries.len() >= MAX_ENTRIES {
            Some(Halt::OutOfMoves)
        } else {
            play.stopped.then_some(Halt::OutOfTime)
        };
        let is_late = goal == Goal::Score && play.ms > SCORE_RACE_MS;
        (!is_late).then(|| Self {
            moves: play.entries.clone(),
            score: progress.score,
            ms: play.ms,
            halt,
        })
    }

    /// How long the goal's tile took.
    pub fn time_to_tile(&self) -> Option<u64> {
        (self.halt == Some(Halt::ReachedTile)).then_some(self.ms)
    }
}

/// Both boards of a race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    pub goal: Goal,
    pub runs: BySeat<Run>,
}

impl Race {
    /// Replays both players' runs. `None` if either breaks the rules, which `replay` applies.
    pub fn of(
        goal: Goal,
        plays: BySeat<&RoundPart>,
        replay: &dyn Fn(&str) -> Option<PositionFacts>,
    ) -> Option<Self> {
        let (host, guest) = (Run::of(goal, plays.host, replay), Run::of(goal, plays.guest, replay));
        Some(Self { goal, runs: BySeat { host: host?, guest: guest? } })
    }

    /// The time on a player's own clock after which they cannot move.
    pub fn time_limit(&self, seat: Seat) -> Option<u64> {
        match self.goal {
            Goal::Score => Some(SCORE_RACE_MS),
            Goal::Tile(_) => self.runs[seat.other()].time_to_tile(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.runs.host.halt.is_some() && self.runs.guest.halt.is_some()
    }

    /// Who is ahead: the quicker to the tile, or failing that the one with the higher score.
    pub fn leader(&self) -> Option<Seat> {
        let BySeat { host, guest } = &self.runs;
        let order = match (host.time_to_tile(), guest.time_to_tile()) {
            (Some(host), Some(guest)) => guest.cmp(&host),
            (None, None) => host.score.cmp(&guest.score),
            (host, guest) => host.is_some().cmp(&guest.is_some()),
        };
        match order {
            Ordering::Greater => Some(Seat::Host),
            Ordering::Less => Some(Seat::Guest),
            Ordering::Equal => None,
        }
    }
}
