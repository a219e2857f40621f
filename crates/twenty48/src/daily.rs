//! The daily game: the same tiles for everyone on a calendar date.

use crate::setup::Setup;
use fourfold_core::calendar::Day;
use fourfold_core::user_text::fingerprint;
use fourfold_twenty48_rules::Size;

pub fn seed(day: Day) -> u64 {
    fingerprint(format!("fourfold-daily-{day}").as_bytes())
}

pub fn setup(day: Day) -> Setup {
    Setup::seeded(Size::STANDARD, seed(day))
}
