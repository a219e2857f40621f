//! The daily game: the same tiles for everyone on a calendar date.

use crate::setup::Setup;
use fourfold_core::calendar::{DAY_MS, Day};
use fourfold_core::user_text::fingerprint;
use fourfold_twenty48_rules::Size;

pub fn seed(day: Day) -> u64 {
    fingerprint(format!("fourfold-daily-{day}").as_bytes())
}

pub fn setup(day: Day) -> Setup {
    Setup::seeded(Size::STANDARD, seed(day))
}

/// The day within about a year before `now` whose tiles these are. A link may give only their seed.
pub fn recent_day_of(tiles: &Setup, now: u64) -> Option<Day> {
    let tomorrow = (now / DAY_MS) as u32 + 1;
    (tomorrow.saturating_sub(366)..=tomorrow).map(Day).find(|&day| setup(day) == *tiles)
}
