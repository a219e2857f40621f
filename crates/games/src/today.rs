//! What there is to do today, for the home page and the calendar.

use crate::list::GAMES;
use fourfold_connect_four::by_link::{self, LinkPrompt};
use fourfold_connect_four::puzzles::progress::SolvedDaily;
use fourfold_core::calendar::Day;
use fourfold_saves::entry::Entry;
use fourfold_saves::store::Store;
use fourfold_saves::{drills, lookup};
use fourfold_twenty48::days::{self, DayResult};

/// The player's results in one date's daily 2048 and daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dailies {
    pub day: Day,
    /// The best result in the daily 2048.
    pub tiles: Option<DayResult>,
    pub is_puzzle_solved: bool,
}

impl Dailies {
    pub fn of(day: Day, results: &[DayResult], store: &mut Store) -> Self {
        let tiles = results.iter().filter(|result| result.day == day);
        Self {
            day,
            tiles: tiles.max_by_key(|result| (result.is_over, result.score)).copied(),
            is_puzzle_solved: SolvedDaily::of(store, day).is_some(),
        }
    }
}

/// A game by link that is waiting for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WaitingGame {
    pub entry: Entry,
    /// Whether the player has moved, but has not sent the move to the friend.
    pub is_unsent: bool,
    /// The fragment of the link that opens the game.
    pub fragment: String,
}

/// Everything in the Today panel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Today {
    pub dailies: Dailies,
    pub streak: usize,
    /// The slug of each game that has drills due, and how many.
    pub drills: Vec<(&'static str, usize)>,
    pub waiting: Vec<WaitingGame>,
}

impl Today {
    pub fn read(store: &mut Store, today: Day) -> Self {
        let entries = lookup::entries(store);
        let results = days::results(&entries);
        let due = GAMES.iter().map(|game| (game.slug, drills::due(store, game.slug, today).len()));
        Self {
            drills: due.filter(|&(_, count)| count > 0).collect(),
            dailies: Dailies::of(today, &results, store),
            streak: days::streak(&results, today),
            waiting: entries.into_iter().filter_map(waiting).collect(),
        }
    }
}

fn waiting(entry: Entry) -> Option<WaitingGame> {
    let is_unsent = match by_link::stored_prompt(&entry)? {
        LinkPrompt::YourMove => false,
        LinkPrompt::SendMove | LinkPrompt::SendLastMove => true,
        LinkPrompt::AwaitReply | LinkPrompt::Finished => return None,
    };
    Some(WaitingGame { fragment: by_link::stored_link(&entry)?, entry, is_unsent })
}
