//! The people who have played a game's tiles: those whom a link names, and those heard of before.

use crate::errors::LinkError;
use crate::setup::Setup;
use fourfold_core::input_error::{Expected, InputError};
use fourfold_core::link::Params;
use fourfold_core::standings::{self, Entry, Table};
use fourfold_saves::record;
use fourfold_saves::tables::SavedTable;
use fourfold_saves::transaction::Transaction;

/// The scores that a link carries. `beat` is one with no name.
pub fn in_link(params: &Params) -> Result<Table, InputError> {
    let read = |text| Table::from_text(text).ok_or(LinkError::ScoresDamaged);
    let mut table = params.get(standings::PAIR)?.map(read).transpose()?.unwrap_or_default();
    params
        .read("beat", Expected::WholeNumber)?
        .into_iter()
        .for_each(|it| table.add(Entry::unnamed(it)));
    Ok(table)
}

pub fn saved(transaction: &mut Transaction, setup: &Setup) -> Table {
    transaction.read::<SavedTable>(&setup.to_pairs()).unwrap_or_default().0
}

/// Adds to the table that is saved for these tiles.
pub fn remember(transaction: &mut Transaction, setup: &Setup, table: Table) {
    record::merge(transaction, &setup.to_pairs(), SavedTable(table));
}
