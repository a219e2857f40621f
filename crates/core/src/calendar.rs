//! Calendar dates, for daily games and drills.

use serde::{Deserialize, Serialize};
use std::fmt;
use time::{Date, Month};

/// The Julian day number of 1 January 1970.
const EPOCH: i32 = 2_440_588;

const HOUR_MS: u64 = 3_600_000;
pub const DAY_MS: u64 = 24 * HOUR_MS;

/// Days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    /// Converts to a calendar date. Any day after the year 9999 becomes the last day of that year.
    pub fn date(self) -> Date {
        Date::from_julian_day(EPOCH.saturating_add_unsigned(self.0)).unwrap_or(Date::MAX)
    }

    /// Whether it is this date anywhere on Earth, from UTC+14 to UTC−12, at `now`.
    pub fn is_today_somewhere(self, now: u64) -> bool {
        let midnight = u64::from(self.0) * DAY_MS;
        (midnight.saturating_sub(14 * HOUR_MS)..midnight + DAY_MS + 12 * HOUR_MS).contains(&now)
    }

    /// The date as the player's language writes it.
    pub fn words(self) -> String {
        fourfold_text::date(self.0).unwrap_or_else(|| self.to_string())
    }

    /// Converts from a calendar date. `None` before 1970.
    pub fn of(date: Date) -> Option<Self> {
        u32::try_from(date.to_julian_day() - EPOCH).ok().map(Self)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.date().to_calendar_date();
        write!(f, "{year}-{:02}-{day:02}", u8::from(month))
    }
}

impl std::str::FromStr for Day {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            Self::of(Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?)
        };
        read().ok_or(())
    }
}

/// Counts the consecutive days up to today that `is_played` holds for. A streak is not broken until
/// today has passed, and includes the coming days that have begun further east.
pub fn streak(is_played: impl Fn(Day) -> bool, today: Day) -> usize {
    let is_played = |day: &u32| is_played(Day(*day));
    let before = (0..today.0).rev().take_while(is_played).count();
    let run_from = |first: u32| (first..today.0.saturating_add(3)).take_while(is_played).count();
    (before + run_from(today.0)).max(run_from(today.0.saturating_add(1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_read_and_write() {
        for (text, day) in [("1970-01-01", 0), ("2000-02-29", 11016), ("2026-12-25", 20812)] {
            assert_eq!(text.parse(), Ok(Day(day)));
            assert_eq!(Day(day).to_string(), text);
        }
        for text in ["2100-02-29", "2026-13-01", "2026-01-00", "1969-12-31", "25/12/2026", ""] {
            assert_eq!(text.parse::<Day>(), Err(()), "{text}");
        }
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let days = [Day(5), Day(7), Day(8), Day(9)];
        let streak_on = |today| streak(|day| days.contains(&day), Day(today));
        assert_eq!([8, 9, 10, 11].map(streak_on), [3, 3, 3, 0]);
    }

    #[test]
    fn a_day_that_has_begun_further_east_starts_a_streak() {
        assert_eq!(streak(|day| day == Day(6), Day(5)), 1);
    }

    #[test]
    fn a_date_lasts_fifty_hours_on_earth() {
        let hours = (0..24 * 20).filter(|hour| Day(10).is_today_somewhere(hour * HOUR_MS));
        assert!(hours.eq(226..276));
    }
}
