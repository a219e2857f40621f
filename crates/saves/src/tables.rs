//! The standings on one set of tiles, as far as this device has heard of them.

use crate::record::Record;
use fourfold_core::standings::Table;

/// Stored under the pairs of the setup that the people in it have played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedTable(pub Table);

impl Record for SavedTable {
    const KIND: &str = "table";

    // The text has nothing that JSON would escape.
    fn to_json(&self) -> String {
        ["\"", &self.0.to_text(), "\""].concat()
    }

    fn from_json(_: u32, json: &str) -> Option<Self> {
        Table::from_text(json.trim_matches('"')).map(Self)
    }

    fn merge(mut self, other: Self) -> Self {
        self.0.merge(&other.0);
        self
    }
}
