//! Which parts of the lessons the player has solved.

use crate::record::Record;
use crate::store::Store;
use miniserde::json;

/// The numbers of one lesson's parts that were solved with no move given away, in rising order. It
/// is stored under the lesson's id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solved(Vec<u8>);

impl Solved {
    pub fn has(&self, number: u8) -> bool {
        self.0.contains(&number)
    }

    pub fn with(mut self, number: u8) -> Self {
        if let Err(index) = self.0.binary_search(&number) {
            self.0.insert(index, number);
        }
        self
    }
}

impl Record for Solved {
    const KIND: &str = "lesson";

    fn to_json(&self) -> String {
        json::to_string(&self.0)
    }

    fn from_json(_: u32, text: &str) -> Option<Self> {
        Some(Self::default().merge(Self(json::from_str(text).ok()?)))
    }

    fn merge(self, imported: Self) -> Self {
        imported.0.into_iter().fold(self, Self::with)
    }
}

pub fn add_solved(store: &mut Store, lesson: &str, number: u8) {
    let solved = store.read::<Solved>(lesson).unwrap_or_default().with(number);
    store.write(lesson, &solved);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::{decode, encode};

    #[test]
    fn an_import_adds_what_the_other_device_solved_and_takes_nothing_away() {
        let read = |text| decode::<Solved>("chain", text).unwrap();
        let ours = read(r#"{"version":1,"value":[3,1]}"#);
        let merged = ours.merge(read(r#"{"version":1,"value":[2,3]}"#));
        assert_eq!(encode(&merged), r#"{"version":1,"value":[1,2,3]}"#);
        assert_eq!(merged.clone().merge(merged.clone()), merged);
    }
}
