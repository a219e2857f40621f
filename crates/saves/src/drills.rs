//! Errors from reviewed games, which come back at growing intervals until they are solved.

use crate::figures::Count;
use crate::record::{Record, row_key};
use crate::store::{Store, Unreadable};
use crate::transaction::Transaction;
use fourfold_core::calendar::Day;
use fourfold_core::user_text::fingerprint;
use std::cmp::Reverse;

/// Days until a drill returns after each right answer in a row. One more solves it.
const INTERVALS: [u32; 3] = [1, 3, 7];
/// The sheet that counts each game's unsolved drills by the day on which they are due.
const SHEET: &str = "drills";

/// A position in which the player went wrong, and when it is next due.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    /// The game's slug.
    pub game: String,
    /// A link's fragment for the position before the error.
    pub position: String,
    /// The letters of the moves that are accepted, the best first.
    pub better: String,
    /// The English sentence that version 1 kept in place of `error`. Empty in newer drills.
    pub reason: String,
    /// The judge's reason and the cells that show it, as JSON that only the game can read.
    pub error: Option<String>,
    /// Right answers in a row.
    pub streak: u8,
    pub due: Day,
    /// How many times it was ever answered, which tells which of two copies is newer.
    pub answers: u32,
}

/// A drill as it is stored.
#[derive(miniserde::Serialize, miniserde::Deserialize)]
struct StoredDrill {
    game: String,
    position: String,
    better: String,
    reason: String,
    error: Option<String>,
    streak: u8,
    due: u32,
    answers: u32,
}

impl Record for Drill {
    const KIND: &str = "drill";
    const VERSION: u32 = 2;

    fn to_json(&self) -> String {
        let Self { game, position, better, reason, error, streak, due: Day(due), answers } =
            self.clone();
        let stored = StoredDrill { game, position, better, reason, error, streak, due, answers };
        miniserde::json::to_string(&stored)
    }

    fn from_json(_: u32, json: &str) -> Option<Self> {
        let StoredDrill { game, position, better, reason, error, streak, due, answers } =
            miniserde::json::from_str(json).ok()?;
        Some(Self { game, position, better, reason, error, streak, due: Day(due), answers })
    }

    fn merge(self, imported: Self) -> Self {
        if imported.answers > self.answers { imported } else { self }
    }

    fn is_valid(&self, name: &str) -> bool {
        self.name() == name && !self.better.is_empty()
    }

    fn position(&self) -> Option<(&str, &str)> {
        Some((&self.game, &self.position))
    }

    fn counts(&self, _: &str) -> Vec<Count> {
        let due = || Count::sum(format!("{SHEET}/{}:{}", self.game, self.due.0), 1);
        (!self.is_solved()).then(due).into_iter().collect()
    }
}

impl Drill {
    /// The record's name, a hash of the position, so the same error in another game is the same
    /// drill.
    pub fn name(&self) -> String {
        format!("{:016x}", fingerprint(format!("{}#{}", self.game, self.position).as_bytes()))
    }

    pub fn is_solved(&self) -> bool {
        usize::from(self.streak) > INTERVALS.len()
    }

    pub fn is_due(&self, today: Day) -> bool {
        !self.is_solved() && self.due <= today
    }

    /// The drill rescheduled after an answer.
    pub fn answered(&self, right: bool, today: Day) -> Self {
        let wait =
            if right { INTERVALS.get(usize::from(self.streak)).copied().unwrap_or(0) } else { 1 };
        Self {
            streak: if right { self.streak.saturating_add(1) } else { 0 },
            due: Day(today.0.saturating_add(wait)),
            answers: self.answers.saturating_add(1),
            ..self.clone()
        }
    }
}

/// Stores a drill and returns it. One that is already there takes the newer judgement, but keeps
/// its schedule.
pub fn add(store: &mut Store, drill: Drill) -> Drill {
    let drill = match store.read::<Drill>(&drill.name()) {
        Some(Drill { streak, due, answers, .. }) => Drill { streak, due, answers, ..drill },
        None => drill,
    };
    store.write(&drill.name(), &drill);
    drill
}

/// Reports as damaged a drill whose position cannot be played. Its stored text is left as it is.
pub fn mark_damaged(store: &mut Store, drill: &Drill) {
    store.protect(&row_key::<Drill>(&drill.name()), Unreadable::Damaged);
}

pub fn all(store: &mut Store) -> Vec<Drill> {
    store.read_all().into_iter().map(|(_, drill)| drill).collect()
}

/// The drills that are due. The latest come first, so that a pile of old ones holds up nothing.
pub fn due(store: &mut Store, today: Day) -> Vec<Drill> {
    let mut drills = all(store);
    drills.retain(|drill| drill.is_due(today));
    drills.sort_by_key(|drill| Reverse(drill.due));
    drills
}

/// How many drills of this game are due. It reads none of them.
pub fn count_due(transaction: &mut Transaction, game: &str, today: Day) -> u64 {
    let (figures, prefix) = (transaction.figures(SHEET), format!("{SHEET}/{game}:"));
    let due =
        figures.under(&prefix).filter(|(day, _)| day.parse().is_ok_and(|day| Day(day) <= today));
    due.map(|(_, drills)| drills).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::{decode, encode};

    fn drill() -> Drill {
        let text = |text: &str| text.to_owned();
        let (game, position) = (text("connect-four"), text("moves=11223"));
        Drill {
            game,
            position,
            better: text("4"),
            reason: text(""),
            error: Some(text(r#"{"marks":[]}"#)),
            streak: 0,
            due: Day(100),
            answers: 0,
        }
    }

    #[test]
    fn intervals_grow_until_the_drill_is_solved() {
        let mut drill = drill();
        let mut days = Vec::new();
        while !drill.is_solved() {
            days.push(drill.due.0);
            drill = drill.answered(true, drill.due);
        }
        assert_eq!(days, [100, 101, 104, 111]);
        assert!(!drill.is_due(Day(9999)));
    }

    #[test]
    fn a_wrong_answer_starts_again_tomorrow() {
        let missed =
            drill().answered(true, Day(100)).answered(true, Day(101)).answered(false, Day(104));
        assert_eq!((missed.streak, missed.due), (0, Day(105)));
    }

    #[test]
    fn a_second_review_does_not_reset_a_drill() {
        let mut store = Store::in_memory(Default::default());
        let answered = drill().answered(true, Day(100));
        add(&mut store, answered.clone());
        add(&mut store, drill());
        assert_eq!(all(&mut store), [answered]);
    }

    #[test]
    fn each_version_of_a_drill_is_read_whole() {
        let first = r#"{"version":1,"value":{"game":"connect-four","position":"moves=11223","better":"4","reason":"Block.","streak":0,"due":100,"answers":0}}"#;
        let second = r#"{"version":2,"value":{"game":"connect-four","position":"moves=11223","better":"4","reason":"","error":"{\"marks\":[]}","streak":0,"due":100,"answers":0}}"#;
        let released = Drill { reason: "Block.".into(), error: None, ..drill() };
        assert_eq!(decode(&drill().name(), first), Ok(released));
        assert_eq!(decode(&drill().name(), second), Ok(drill()));
        assert_eq!(encode(&drill()), second);
    }

    #[test]
    fn a_drill_with_no_answer_is_damaged() {
        let text = encode(&Drill { better: String::new(), ..drill() });
        assert_eq!(decode::<Drill>(&drill().name(), &text), Err(Unreadable::Damaged));
    }
}
