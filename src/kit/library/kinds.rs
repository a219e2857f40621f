//! The kinds of record that belong to no one game.

use super::drills::Drill;
use super::lessons::Solved;
use super::record::{RecordKind, StoredSetting};
use super::slips::Slips;
use crate::kit::live::saved::SavedSeat;

pub const RECORD_KINDS: &[RecordKind] = &[
    RecordKind::of::<StoredSetting>(),
    RecordKind::of::<Drill>(),
    RecordKind::of::<Slips>(),
    RecordKind::of::<Solved>(),
    RecordKind::of::<SavedSeat>(),
];
