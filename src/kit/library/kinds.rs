//! The kinds of record that belong to no one game.

use super::record::{RecordKind, StoredSetting};

pub const RECORD_KINDS: &[RecordKind] = &[RecordKind::of::<StoredSetting>()];
