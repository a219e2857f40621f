//! Calendar dates, for daily games and drills.

use serde::{Deserialize, Serialize};
use std::fmt;

/// Days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

fn month_lengths(year: u32) -> [u32; 12] {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    [31, 28 + u32::from(leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

/// Each month from 1970 to 9999 as its year, its number and its length.
fn months() -> impl Iterator<Item = (u32, u32, u32)> {
    (1970..=9999).flat_map(|year| {
        (1..).zip(month_lengths(year)).map(move |(month, days)| (year, month, days))
    })
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut left = self.0;
        for (year, month, days) in months() {
            if left < days {
                return write!(f, "{year}-{month:02}-{:02}", left + 1);
            }
            left -= days;
        }
        f.write_str("9999-12-31")
    }
}

impl std::str::FromStr for Day {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let parts: Option<Vec<u32>> = text.split('-').map(|part| part.parse().ok()).collect();
        let Some(&[year, month, day]) = parts.as_deref() else { return Err(()) };
        let mut before = 0;
        for (this_year, this_month, days) in months() {
            if (this_year, this_month) == (year, month) && (1..=days).contains(&day) {
                return Ok(Self(before + day - 1));
            }
            before += days;
        }
        Err(())
    }
}

/// Days in a row up to today. A streak is not broken until today has passed.
pub fn streak(days: &[Day], today: Day) -> usize {
    let last = if days.contains(&today) { today.0 } else { today.0.saturating_sub(1) };
    (0..=last).rev().take_while(|&day| days.contains(&Day(day))).count()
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
        assert_eq!([9, 10, 11].map(|today| streak(&days, Day(today))), [3, 3, 0]);
    }
}
