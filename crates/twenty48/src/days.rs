//! The player's daily games: the one that a date leads to, and the days that were played.

use crate::daily;
use crate::details::{Daily, DailyTry};
use crate::game::Twenty48;
use crate::same_tiles;
use fourfold_core::calendar::{self, Day};
use fourfold_saves::figures::{Count, Figures};
use fourfold_saves::saved_game::SavedGame;
use fourfold_saves::transaction::Transaction;

/// The sheet with a figure for each day whose daily was played. Any day's is at least `LATE`.
pub const SHEET: &str = "days";
/// What a game that is a day's result adds to that figure, by when it was played.
const LATE: u64 = 1;
const ON_THE_DAY: u64 = 1 << 20;

/// The player's game of one day's tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyGame {
    pub score: u64,
    pub is_over: bool,
    pub is_assisted: bool,
}

impl DailyGame {
    /// The game that the link to this day opens, if the player has one.
    pub fn read(transaction: &mut Transaction, day: Day) -> Option<Self> {
        let games = same_tiles::games(transaction, &daily::setup(day));
        let game = own_game(&games, day)?;
        let (score, is_over) = (game.snapshot.score, game.snapshot.over);
        Some(Self { score, is_over, is_assisted: game.details.assisted })
    }
}

/// Of these games, the one to open for a day. The day's result comes before a second try. After an
/// import there may be one from each device, and then the further one does.
pub fn own_game(games: &[SavedGame<Twenty48>], day: Day) -> Option<&SavedGame<Twenty48>> {
    let is_of_day = |game: &&SavedGame<Twenty48>| {
        game.is_listed() && game.details.daily.is_some_and(|daily| daily.day == day)
    };
    games.iter().filter(is_of_day).max_by_key(|game| {
        let is_result = game.details.daily_result_day().is_some();
        (is_result.then_some((game.snapshot.over, game.snapshot.score)), game.state.last_played)
    })
}

/// What a game adds to the days that were played, even once it is deleted or erased.
pub fn count(game: &SavedGame<Twenty48>) -> Option<Count> {
    count_of(game.details.daily?)
}

fn count_of(daily: Daily) -> Option<Count> {
    let value = match daily.attempt {
        DailyTry::OnTheDay => ON_THE_DAY,
        DailyTry::OtherDay => LATE,
        DailyTry::Extra => return None,
    };
    Some(Count::sum(figure(daily.day), value))
}

fn figure(day: Day) -> String {
    format!("{SHEET}/{}", day.0)
}

/// The days whose daily game has been played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayedDays(Figures);

impl PlayedDays {
    pub fn read(transaction: &mut Transaction) -> Self {
        Self(transaction.figures(SHEET))
    }

    /// The days of this daily and the other games, whose figures include this sheet.
    pub fn with(daily: Daily, other_games: &Figures) -> Self {
        let mut figures = other_games.clone();
        count_of(daily).iter().for_each(|count| figures.add("", count));
        Self(figures)
    }

    pub fn has(&self, day: Day) -> bool {
        self.0.sum(&figure(day)) >= LATE
    }

    /// Whether it was played while it was that date somewhere, and so counts for the streak.
    pub fn has_on_the_day(&self, day: Day) -> bool {
        self.0.sum(&figure(day)) >= ON_THE_DAY
    }

    pub fn streak(&self, today: Day) -> usize {
        calendar::streak(|day| self.has_on_the_day(day), today)
    }
}
