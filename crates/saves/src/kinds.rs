//! The kinds of record that belong to no one game.

use crate::baseline::Baseline;
use crate::descriptor::GameDescriptor;
use crate::drills::Drill;
use crate::lessons::Solved;
use crate::practice::Round;
use crate::recent_errors::RecentErrors;
use crate::record::RecordKind;
use crate::released::migration::Migrated;
use crate::seats::SavedSeat;
use crate::tables::SavedTable;

const RECORD_KINDS: &[RecordKind] = &[
    RecordKind::of::<Baseline>(),
    RecordKind::of::<Drill>(),
    RecordKind::of::<Migrated>(),
    RecordKind::of::<RecentErrors>(),
    RecordKind::of::<Round>(),
    RecordKind::of::<Solved>(),
    RecordKind::of::<SavedSeat>(),
    RecordKind::of::<SavedTable>(),
];

/// The kind and the name of the record that an export's key refers to.
pub fn kind_of<'a>(games: &[GameDescriptor], key: &'a str) -> Option<(RecordKind, &'a str)> {
    let (prefix, name) = key.split_once(':')?;
    let own = games.iter().flat_map(|game| game.record_kinds);
    Some((*RECORD_KINDS.iter().chain(own).find(|kind| kind.kind == prefix)?, name))
}
