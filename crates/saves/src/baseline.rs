//! The facts behind a figure that are not games.

use crate::figures::Count;
use crate::record::Record;
use miniserde::{Deserialize, Serialize, json};

/// A count that no game accounts for: the start of a match, or an opening balance from a release
/// that kept totals without their games. It is stored under the figure's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Baseline {
    pub value: u64,
    /// Whether the figure is a maximum, not a sum.
    pub is_best: bool,
}

impl Baseline {
    pub fn of(count: &Count) -> Self {
        Self { value: count.value, is_best: count.holder.is_some() }
    }
}

impl Record for Baseline {
    const KIND: &str = "baseline";

    fn to_json(&self) -> String {
        json::to_string(self)
    }

    fn from_json(_: u32, json: &str) -> Option<Self> {
        json::from_str(json).ok()
    }

    fn merge(self, imported: Self) -> Self {
        if imported.value > self.value { imported } else { self }
    }

    fn is_valid(&self, name: &str) -> bool {
        name.contains('/') && self.value <= crate::row::MAX_NUMBER
    }

    fn counts(&self, name: &str) -> Vec<Count> {
        let count = if self.is_best { Count::highest } else { Count::sum };
        vec![count(name.to_owned(), self.value)]
    }
}
