//! The player's Glicko-2 rating. It is recomputed from their first tries, so that the tries from
//! two devices can be merged.

use super::progress::{FirstTry, SolvedPuzzle, Success};
use fourfold_connect_four_rules::idea::Idea;
use fourfold_saves::store::Store;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use std::cmp::Reverse;

const NEWCOMER: Glicko2Rating =
    Glicko2Rating { rating: 1000.0, deviation: 160.0, volatility: 0.06 };
/// The rating deviation of every puzzle, whose rating is only an estimate.
const PUZZLE_DEVIATION: f64 = 150.0;
/// While the player's deviation is above this, the rating is provisional.
const SETTLED_DEVIATION: f64 = 110.0;
/// An idea needs this many tries before it can be called the player's weakest.
const MIN_TRIES_PER_IDEA: usize = 3;

/// The ideas that puzzles are tagged with.
pub const IDEAS: [Idea; 5] =
    [Idea::DoubleThreat, Idea::Under, Idea::Stacked, Idea::Forcing, Idea::Parity];

/// How the player has fared with one idea.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct IdeaResults {
    pub idea: Idea,
    pub tried: usize,
    pub unaided: usize,
}

/// The player's progress with puzzles.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleStats {
    pub rating: u16,
    pub is_provisional: bool,
    /// The rating after each first try, oldest first.
    pub history: Vec<u16>,
    pub solved: usize,
    pub ideas: [IdeaResults; IDEAS.len()],
    /// The idea with the lowest share of unaided solves, if it has been tried often enough and not
    /// always solved unaided.
    pub weakest: Option<Idea>,
}

impl PuzzleStats {
    pub fn read(store: &mut Store) -> Self {
        let mut tries = store.read_all::<FirstTry>();
        tries.sort_by(|(name, one), (other_name, other)| {
            (one.at, name).cmp(&(other.at, other_name))
        });
        let (mut player, mut history) = (NEWCOMER, Vec::new());
        for (_, first_try) in &tries {
            player = rated(player, first_try);
            history.push(player.rating.round() as u16);
        }
        let ideas = IDEAS.map(|idea| {
            let tries = tries.iter().filter(|(_, first_try)| first_try.idea() == Some(idea));
            let unaided =
                tries.clone().filter(|(_, first_try)| first_try.success == Success::Unaided);
            IdeaResults { idea, tried: tries.count(), unaided: unaided.count() }
        });
        // An idea with too few tries to be named still keeps a better one from being named.
        let missed = ideas.iter().filter(|one| one.unaided < one.tried);
        let weakest = missed.min_by_key(|one| (1000 * one.unaided / one.tried, Reverse(one.tried)));
        Self {
            rating: player.rating.round() as u16,
            is_provisional: player.deviation > SETTLED_DEVIATION,
            history,
            solved: store.read_all::<SolvedPuzzle>().len(),
            ideas,
            weakest: weakest.filter(|one| one.tried >= MIN_TRIES_PER_IDEA).map(|one| one.idea),
        }
    }

    /// What the latest first try did to the rating.
    pub fn last_change(&self) -> i32 {
        let before = self.history.iter().rev().nth(1).copied().unwrap_or(NEWCOMER.rating as u16);
        i32::from(self.rating) - i32::from(before)
    }
}

/// The player's rating after one more first try.
fn rated(player: Glicko2Rating, first_try: &FirstTry) -> Glicko2Rating {
    let puzzle =
        Glicko2Rating { rating: first_try.rating.into(), deviation: PUZZLE_DEVIATION, ..NEWCOMER };
    let outcome = match first_try.success {
        Success::Unaided => Outcomes::WIN,
        Success::Hinted => Outcomes::DRAW,
        Success::Failed => Outcomes::LOSS,
    };
    glicko2(&player, &puzzle, &outcome, &Glicko2Config::new()).0
}
