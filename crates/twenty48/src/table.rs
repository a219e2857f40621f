//! The people who have played a game's tiles: those whom a link names, and those heard of before.

use crate::errors::LinkError;
use crate::setup::Setup;
use fourfold_core::input_error::{Expected, InputError};
use fourfold_core::link::Params;
use fourfold_core::standings::{self, Entry, Table};
use fourfold_saves::record;
use fourfold_saves::tables::SavedTable;
use fourfold_saves::transaction::Transaction;

/// The scores that a link carries. In one with no table, `beat` is a score with no name.
pub fn in_link(params: &Params) -> Result<Table, InputError> {
    match params.get(standings::PAIR)? {
        Some(text) => Ok(Table::from_text(text).ok_or(LinkError::ScoresDamaged)?),
        None => Ok(params
            .read("beat", Expected::WholeNumber)?
            .filter(|&score| score > 0)
            .map(Entry::unnamed)
            .into_iter()
            .collect()),
    }
}

/// The stored text of the table for these tiles, which takes no code for tables to fetch.
pub fn stored_text(transaction: &mut Transaction, setup: &Setup) -> Option<String> {
    Some(transaction.get(&record::row_key::<SavedTable>(&setup.to_pairs()))?.value.clone())
}

pub fn saved(transaction: &mut Transaction, setup: &Setup) -> Table {
    transaction.read::<SavedTable>(&setup.to_pairs()).unwrap_or_default().0
}

/// Adds to the table that is saved for these tiles.
pub fn remember(transaction: &mut Transaction, setup: &Setup, table: Table) {
    record::merge(transaction, &setup.to_pairs(), SavedTable(table));
}
