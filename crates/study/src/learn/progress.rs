//! How far the player has got with each lesson, and which to take next.

use fourfold_saves::lessons::Solved;
use fourfold_saves::store::Store;

/// A lesson that is further than this below the player's level is not suggested for their errors.
const LOOK_BACK: usize = 3;

/// How far the player has got with one lesson. Its parts are numbered from 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub id: &'static str,
    /// The number of parts.
    pub length: u8,
    pub solved: Solved,
}

impl Progress {
    pub fn read(store: &mut Store, id: &'static str, length: u8) -> Self {
        Self { id, length, solved: store.read(id).unwrap_or_default() }
    }

    pub fn solved_count(&self) -> usize {
        (1..=self.length).filter(|&number| self.solved.has(number)).count()
    }

    pub fn first_unsolved(&self) -> Option<u8> {
        (1..=self.length).find(|&number| !self.solved.has(number))
    }

    pub fn is_finished(&self) -> bool {
        self.first_unsolved().is_none()
    }

    /// The part that follows this one. After the last come any that were passed over.
    pub fn after(&self, number: u8) -> Option<u8> {
        if number < self.length { Some(number + 1) } else { self.first_unsolved() }
    }
}

/// Why a lesson is suggested.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SuggestionReason {
    /// It addresses this many of the player's recent errors.
    Errors(usize),
    /// The player has begun it.
    Begun,
    /// It is the first unfinished lesson from their level on.
    Next,
    /// It is at the level of their games, and no lesson has been started.
    Level,
    /// It is the very first, and no lesson has been started.
    First,
}

/// The index in the course of the lesson to take, and why. `level` is the index of the first that
/// is not below the player's level. `None` when all from there on are finished, and the player's
/// games call for no other.
pub fn suggest(
    course: &[Progress],
    level: usize,
    weak_ideas: &[(String, usize)],
) -> Option<(usize, SuggestionReason)> {
    let place_of = |id: &str| course.iter().position(|lesson| lesson.id == id);
    // Whoever is past the first lesson has no use for it, which teaches the rules.
    let lowest = level.saturating_sub(LOOK_BACK).max(level.min(1));
    let mut needed = weak_ideas
        .iter()
        .filter_map(|(id, errors)| Some((place_of(id)?, SuggestionReason::Errors(*errors))))
        .filter(|&(place, _)| place >= lowest);
    let mut unfinished = (lowest..course.len()).filter(|&place| !course[place].is_finished());
    let begun = unfinished.clone().find(|&place| course[place].solved_count() > 0);
    let in_order = match course.iter().all(|lesson| lesson.solved_count() == 0) {
        true if level == 0 => SuggestionReason::First,
        true => SuggestionReason::Level,
        false => SuggestionReason::Next,
    };
    needed
        .find(|&(place, _)| !course[place].is_finished())
        .or(begun.map(|place| (place, SuggestionReason::Begun)))
        .or(unfinished.find(|&place| place >= level).map(|place| (place, in_order)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lesson(id: &'static str, solved: &[u8]) -> Progress {
        Progress {
            id,
            length: 3,
            solved: solved.iter().fold(Solved::default(), |all, &one| all.with(one)),
        }
    }

    #[test]
    fn errors_come_first_then_a_lesson_begun_then_the_order_of_the_course() {
        let course = |a, b, c| [lesson("a", a), lesson("b", b), lesson("c", c)];
        let errors = [("gone".to_owned(), 9), ("a".to_owned(), 5), ("c".to_owned(), 2)];
        let (none, some, all): (&[u8], &[u8], &[u8]) = (&[], &[2], &[1, 2, 3]);
        assert_eq!(suggest(&course(none, none, none), 0, &[]), Some((0, SuggestionReason::First)));
        assert_eq!(suggest(&course(all, none, none), 0, &[]), Some((1, SuggestionReason::Next)));
        assert_eq!(suggest(&course(none, none, some), 0, &[]), Some((2, SuggestionReason::Begun)));
        assert_eq!(
            suggest(&course(none, some, none), 0, &errors),
            Some((0, SuggestionReason::Errors(5)))
        );
        assert_eq!(
            suggest(&course(all, some, none), 0, &errors),
            Some((2, SuggestionReason::Errors(2)))
        );
        assert_eq!(suggest(&course(all, all, all), 0, &errors), None);
        assert_eq!(suggest(&course(all, all, all), 0, &[]), None);
    }

    #[test]
    fn a_player_with_games_begins_at_their_level_and_never_with_the_rules() {
        let course = [lesson("a", &[]), lesson("b", &[]), lesson("c", &[])];
        let errors = |id: &str| [(id.to_owned(), 4)];
        assert_eq!(suggest(&course, 2, &errors("a")), Some((2, SuggestionReason::Level)));
        assert_eq!(suggest(&course, 2, &errors("b")), Some((1, SuggestionReason::Errors(4))));
    }

    #[test]
    fn a_lesson_comes_back_to_the_parts_that_were_passed_over() {
        assert_eq!(lesson("a", &[1, 2, 3]).after(1), Some(2));
        assert_eq!(lesson("a", &[1, 3]).after(3), Some(2));
        assert_eq!(lesson("a", &[1, 2, 3]).after(3), None);
    }

    #[test]
    fn parts_that_a_lesson_does_not_have_count_for_nothing() {
        let progress = lesson("a", &[0, 1, 4, 200]);
        assert_eq!((progress.solved_count(), progress.is_finished()), (1, false));
    }
}
