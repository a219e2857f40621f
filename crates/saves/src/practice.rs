//! A round of practice: what it asks, and how far the player has come.

use crate::record::Record;
use fourfold_core::calendar::Day;
use miniserde::{Deserialize, Serialize, json};

/// The tasks of one round, which stay the same all day.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// Days since 1970.
    pub day: u32,
    pub tasks: Vec<Task>,
}

/// One thing to solve.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    /// The game's slug.
    pub game: String,
    pub kind: TaskKind,
    /// A drill's name or a lesson's id.
    pub name: String,
    /// The number of a puzzle, or of a lesson's part.
    pub number: usize,
    /// Whether the first try was right with no help, once that is decided.
    pub was_unaided: Option<bool>,
    pub is_done: bool,
}

/// Where a task comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TaskKind {
    Drill,
    Puzzle,
    Lesson,
}

impl Task {
    pub fn new(game: &str, kind: TaskKind, name: &str, number: usize) -> Self {
        let (game, name) = (game.to_owned(), name.to_owned());
        Self { game, kind, name, number, was_unaided: None, is_done: false }
    }
}

impl Round {
    /// The name of the day's round. A round of one game's drills has that game's slug.
    pub const NAME: &str = "today";

    pub fn is_of(&self, day: Day) -> bool {
        self.day == day.0
    }

    pub fn done_count(&self) -> usize {
        self.tasks.iter().filter(|task| task.is_done).count()
    }
}

impl Record for Round {
    const KIND: &str = "practice";
    const IS_EXPORTED: bool = false;

    fn to_json(&self) -> String {
        json::to_string(self)
    }

    fn from_json(_: u32, text: &str) -> Option<Self> {
        json::from_str(text).ok()
    }

    fn merge(self, _: Self) -> Self {
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::{decode, encode};

    #[test]
    fn a_round_is_read_as_it_was_stored() {
        let stored = r#"{"version":1,"value":{"day":20818,"tasks":[{"game":"2048","kind":"Lesson","name":"chain","number":2,"was_unaided":false,"is_done":true}]}}"#;
        let round: Round = decode(Round::NAME, stored).unwrap();
        assert_eq!((round.done_count(), encode(&round)), (1, stored.to_owned()));
    }
}
