//! The kinds of record that belong to no one game.

use crate::drills::Drill;
use crate::lessons::Solved;
use crate::recent_errors::RecentErrors;
use crate::record::{RecordKind, StoredSetting};
use crate::seats::SavedSeat;

pub const RECORD_KINDS: &[RecordKind] = &[
    RecordKind::of::<StoredSetting>(),
    RecordKind::of::<Drill>(),
    RecordKind::of::<RecentErrors>(),
    RecordKind::of::<Solved>(),
    RecordKind::of::<SavedSeat>(),
];
