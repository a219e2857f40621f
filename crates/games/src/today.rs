//! What there is to do today, for the home page and the calendar.

use crate::list::GAMES;
use fourfold_connect_four::friend;
use fourfold_connect_four::puzzles::progress::SolvedDaily;
use fourfold_core::calendar::Day;
use fourfold_core::id::GameId;
use fourfold_saves::drills;
use fourfold_saves::transaction::Transaction;
use fourfold_twenty48::days::{DailyGame, PlayedDays};

/// What one date's daily 2048 and daily puzzle lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dailies {
    pub day: Day,
    pub tiles: Option<DailyGame>,
    pub is_puzzle_solved: bool,
}

impl Dailies {
    pub fn read(transaction: &mut Transaction, day: Day) -> Self {
        let is_puzzle_solved = transaction.read::<SolvedDaily>(&day.to_string()).is_some();
        Self { day, tiles: DailyGame::read(transaction, day), is_puzzle_solved }
    }
}

/// A game by link from an earlier release, which is waiting for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaitingGame {
    pub id: GameId,
    pub moves: usize,
    /// Whether the player has moved, but has not sent the move to the friend.
    pub is_unsent: bool,
}

/// Everything in the Today panel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Today {
    pub dailies: Dailies,
    pub streak: usize,
    /// The slug of each game that has drills due, and how many.
    pub drills: Vec<(&'static str, u64)>,
    pub waiting: Vec<WaitingGame>,
}

impl Today {
    pub fn read(transaction: &mut Transaction, today: Day) -> Self {
        let due =
            GAMES.iter().map(|game| (game.slug, drills::count_due(transaction, game.slug, today)));
        let drills = due.filter(|&(_, count)| count > 0).collect();
        let waiting = friend::begun_by_plain_links(transaction).into_iter().filter_map(|game| {
            // Once a match has taken it up, its seat is listed.
            let friend = game.details.opponent.friend().filter(|friend| friend.link.is_none())?;
            let is_unsent = !friend::is_own_turn(&game);
            let is_waiting = !is_unsent || friend.is_pending;
            is_waiting.then_some(WaitingGame { id: game.id, moves: game.cursor, is_unsent })
        });
        Self {
            drills,
            waiting: waiting.collect(),
            dailies: Dailies::read(transaction, today),
            streak: PlayedDays::read(transaction).streak(today),
        }
    }
}
