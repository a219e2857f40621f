//! The player's results in the daily games, which outlive the games themselves.

use crate::details::DailyTry;
use crate::game::Twenty48;
use fourfold_core::calendar::{self, Day};
use fourfold_saves::entry::Entry;

/// How the player did on one day's tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayResult {
    pub day: Day,
    pub score: u64,
    pub is_over: bool,
    pub is_assisted: bool,
    /// It was played on that very day, and so counts for the streak.
    pub on_the_day: bool,
}

/// The daily results among `entries`, in no set order. After an import, a day may have one from
/// each device.
pub fn results(entries: &[Entry]) -> Vec<DayResult> {
    let result = |entry: &Entry| {
        let (_, details) = entry.describe::<Twenty48>()?;
        Some(DayResult {
            day: details.daily_result_day()?,
            score: entry.snapshot.score,
            is_over: entry.snapshot.over,
            is_assisted: details.assisted,
            on_the_day: details.daily?.attempt == DailyTry::OnTheDay,
        })
    };
    entries.iter().filter(|entry| entry.details.contains("daily")).filter_map(result).collect()
}

/// The current run of days whose daily game was played on the day.
pub fn streak(results: &[DayResult], today: Day) -> usize {
    let days = results.iter().filter(|result| result.on_the_day).map(|result| result.day);
    calendar::streak(&days.collect::<Vec<_>>(), today)
}
