//! What there is to do today, for the home page and the calendar.

use crate::list::GAMES;
use fourfold_connect_four::friend;
use fourfold_connect_four::puzzles::progress::SolvedDaily;
use fourfold_core::calendar::Day;
use fourfold_core::id::GameId;
use fourfold_saves::drills;
use fourfold_saves::practice::Round;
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

/// How far today's practice has come. It has no tasks until it has been opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Practice {
    pub done: usize,
    pub tasks: usize,
}

impl Practice {
    /// `None` for a player who has no drill due and has never practised.
    fn read(transaction: &mut Transaction, today: Day) -> Option<Self> {
        match transaction.read::<Round>(Round::NAME) {
            Some(round) if round.is_of(today) => {
                Some(Self { done: round.done_count(), tasks: round.tasks.len() })
            }
            Some(_) => Some(Self::default()),
            None => {
                let has_drills =
                    GAMES.iter().any(|it| drills::count_due(transaction, it.slug, today) > 0);
                has_drills.then(Self::default)
            }
        }
    }
}

/// Everything in the Today panel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Today {
    pub dailies: Dailies,
    pub streak: usize,
    pub practice: Option<Practice>,
    pub waiting: Vec<WaitingGame>,
}

impl Today {
    pub fn read(transaction: &mut Transaction, today: Day) -> Self {
        let waiting = friend::begun_by_plain_links(transaction).into_iter().filter_map(|game| {
            // Once a match has taken it up, its seat is listed.
            let friend = game.details.opponent.friend().filter(|friend| friend.link.is_none())?;
            let is_unsent = !friend::is_own_turn(&game);
            let is_waiting = !is_unsent || friend.is_pending;
            is_waiting.then_some(WaitingGame { id: game.id, moves: game.cursor, is_unsent })
        });
        Self {
            practice: Practice::read(transaction, today),
            waiting: waiting.collect(),
            dailies: Dailies::read(transaction, today),
            streak: PlayedDays::read(transaction).streak(today),
        }
    }
}
