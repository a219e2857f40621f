//! Errors from reviewed games, which come back at growing intervals until they are solved.

use super::store::Store;
use crate::kit::calendar::Day;
use crate::kit::text::fingerprint;
use serde::{Deserialize, Serialize};

/// Days until a drill returns after each right answer in a row. One more solves it.
const INTERVALS: [u32; 3] = [1, 3, 7];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    pub game: String,
    /// A link's fragment for the position before the error.
    pub position: String,
    /// The letters of the moves that are accepted, the best first.
    pub better: String,
    pub reason: String,
    /// Right answers in a row.
    pub streak: u8,
    pub due: Day,
    /// Every answer ever, which tells the later of two copies.
    pub answers: u32,
}

impl Drill {
    /// The same error in another game is the same drill.
    pub fn key(&self) -> String {
        format!("drill:{:016x}", fingerprint(format!("{}#{}", self.game, self.position).as_bytes()))
    }

    pub fn is_solved(&self) -> bool {
        usize::from(self.streak) > INTERVALS.len()
    }

    pub fn is_due(&self, today: Day) -> bool {
        !self.is_solved() && self.due <= today
    }

    pub fn answered(&self, right: bool, today: Day) -> Self {
        let wait =
            if right { INTERVALS.get(usize::from(self.streak)).copied().unwrap_or(0) } else { 1 };
        Self {
            streak: if right { self.streak.saturating_add(1) } else { 0 },
            due: Day(today.0 + wait),
            answers: self.answers.saturating_add(1),
            ..self.clone()
        }
    }
}

/// Leaves a drill that is already there at its place in the schedule.
pub fn add(store: &mut Store, drill: &Drill) {
    if store.text(&drill.key()).is_none() {
        store.put(&drill.key(), drill);
    }
}

pub fn all(store: &mut Store) -> Vec<Drill> {
    let names = store.names("drill:");
    let read = |name: &String| {
        let key = format!("drill:{name}");
        let drill: Drill = store.get(&key)?;
        if drill.key() != key || drill.better.is_empty() {
            store.mark_damaged(&key);
        }
        (!store.is_unreadable(&key)).then_some(drill)
    };
    names.iter().filter_map(read).collect()
}

/// The drill of this game that has waited longest.
pub fn next_due(store: &mut Store, game: &str, today: Day) -> Option<Drill> {
    let due = all(store).into_iter().filter(|drill| drill.game == game && drill.is_due(today));
    due.min_by_key(|drill| (drill.due, drill.position.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drill() -> Drill {
        let text = |text: &str| text.to_owned();
        let (game, position) = (text("connect-four"), text("moves=11223"));
        Drill {
            game,
            position,
            better: text("4"),
            reason: text(""),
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
        let mut store = Store::new(Box::new(Vec::new()));
        let answered = drill().answered(true, Day(100));
        add(&mut store, &answered);
        add(&mut store, &drill());
        assert_eq!(all(&mut store), [answered]);
    }
}
