//! A race on the same tiles. Each racer is timed by their own clock, so a slow network costs nobody
//! anything, and the clocks need not agree.
//!
//! Whoever sees a race end writes its results into their log, and the others copy them. So it ends
//! the same way for a racer who comes back later, and for one who never does.

use crate::envelope::MemberId;
use crate::log::{Log, MAX_ENTRIES, MAX_MEMBERS, Part};
use fourfold_core::ending::GameResult;
use fourfold_core::standings::Entry;
use fourfold_play::live::{Goal, PositionFacts};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// The length of a race for the higher score.
pub const SCORE_RACE_MS: u64 = 180_000;
pub const MOST_RACERS: usize = 8;

/// Why a racer makes no more moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Halt {
    /// The race ended without them.
    CutShort,
    OutOfTime,
    OutOfMoves,
    ReachedTile,
    Resigned,
}

/// How far one racer has come. Of two accounts of a run, the greater is the later.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Run {
    pub member: MemberId,
    pub moves: usize,
    pub halt: Option<Halt>,
    pub score: u64,
    /// The racer's clock at their last move.
    pub ms: u64,
    pub name: String,
    pub player: u32,
}

impl Run {
    /// `facts` are those of the member's furthest line.
    pub fn of(member: MemberId, log: &Log, part: &Part, goal: Goal, facts: PositionFacts) -> Self {
        let halt = match goal {
            _ if part.resigned => Some(Halt::Resigned),
            Goal::Tile(tile) if facts.highest_tile >= tile => Some(Halt::ReachedTile),
            _ if facts.is_over || facts.moves >= MAX_ENTRIES => Some(Halt::OutOfMoves),
            _ => part.stopped.then_some(Halt::OutOfTime),
        };
        let (name, player) = (log.name.1.clone(), log.player);
        Self { member, moves: facts.moves, halt, score: facts.score, ms: part.ms, name, player }
    }

    /// How long the goal's tile took.
    pub fn time_to_tile(&self) -> Option<u64> {
        (self.halt == Some(Halt::ReachedTile)).then_some(self.ms)
    }

    /// Higher is better: the quicker to the tile, or failing that the higher score.
    fn merit(&self) -> Option<(Option<Reverse<u64>>, u64)> {
        let time = self.time_to_tile();
        let score = if time.is_some() { 0 } else { self.score };
        (self.halt != Some(Halt::Resigned)).then_some((time.map(Reverse), score))
    }

    pub fn entry(&self) -> Entry {
        Entry {
            player: self.player,
            name: self.name.clone(),
            score: self.score,
            is_finished: self.halt.is_some(),
            is_assisted: false,
            time: self.time_to_tile(),
        }
    }
}

/// The latest account of each member's run.
pub fn merge_results(runs: impl Iterator<Item = Run>) -> Vec<Run> {
    let mut runs: Vec<_> = runs.collect();
    runs.sort_by(|one, other| other.cmp(one));
    runs.dedup_by_key(|run| run.member);
    runs.truncate(MAX_MEMBERS);
    runs
}

/// One round of a race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    pub goal: Goal,
    /// The best first.
    pub runs: Vec<Run>,
    pub is_over: bool,
}

impl Race {
    pub fn new(goal: Goal, mut runs: Vec<Run>, is_over: bool) -> Self {
        runs.sort_by_key(|run| (Reverse((run.merit(), run.score)), run.member));
        Self { goal, runs, is_over }
    }

    pub fn run_of(&self, member: Option<MemberId>) -> Option<&Run> {
        self.runs.iter().find(|run| Some(run.member) == member)
    }

    /// The time on a racer's own clock after which they cannot move.
    pub fn time_limit(&self) -> Option<u64> {
        match self.goal {
            Goal::Score => Some(SCORE_RACE_MS),
            Goal::Tile(_) => self.runs.iter().filter_map(Run::time_to_tile).min(),
        }
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(|run| run.halt.is_none())
    }

    /// Whether nothing that is left to play could change the result.
    pub fn is_decided(&self) -> bool {
        let contenders = self.runs.iter().filter(|run| run.halt != Some(Halt::Resigned)).count();
        self.runs.len() > 1 && (contenders < 2 || self.unfinished().next().is_none())
    }

    /// The one racer who is ahead of all the others, if there is one.
    pub fn leader(&self) -> Option<&Run> {
        self.runs.first().filter(|first| self.result_of(first) == GameResult::Won)
    }

    /// A run's place, from 1. Equal runs share one.
    pub fn place_of(&self, run: &Run) -> usize {
        1 + self.runs.iter().filter(|other| other.merit() > run.merit()).count()
    }

    pub fn result_of(&self, run: &Run) -> GameResult {
        match self.runs.iter().filter(|other| other.merit() >= run.merit()).count() {
            1 => GameResult::Won,
            _ if self.place_of(run) == 1 => GameResult::Drawn,
            _ => GameResult::Lost,
        }
    }
}
