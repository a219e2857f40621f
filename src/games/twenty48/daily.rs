//! The daily game: the same tiles for everyone on a calendar date.

use super::rules::Size;
use super::setup::Setup;
use crate::kit::calendar::Day;
use crate::kit::text::fingerprint;

pub fn seed(day: Day) -> u64 {
    fingerprint(format!("fourfold-daily-{day}").as_bytes())
}

pub fn setup(day: Day) -> Setup {
    Setup::seeded(Size::STANDARD, seed(day))
}
