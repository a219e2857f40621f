//! A game's lessons, and which of them to take next.

use crate::exercise::Exercise;
use crate::game::StudyGame;
use fourfold_saves::lessons::Solved;
use fourfold_saves::store::Store;

/// One of the things that a lesson asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum LessonPart<G: StudyGame> {
    Exercise(Box<Exercise<G>>),
    Workout(G::Workout),
}

impl<G: StudyGame> From<Exercise<G>> for LessonPart<G> {
    fn from(exercise: Exercise<G>) -> Self {
        Self::Exercise(Box::new(exercise))
    }
}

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
    /// It is the first unfinished lesson in the course.
    Next,
    /// The course has not been started.
    First,
}

/// The index in the course of the lesson to take, and why. An unfinished one comes before any that
/// is finished. `None` when all are finished, and the player's games show no errors.
pub fn suggest(
    course: &[Progress],
    weak_ideas: &[(String, usize)],
) -> Option<(usize, SuggestionReason)> {
    let place_of = |id: &str| course.iter().position(|lesson| lesson.id == id);
    let needed = weak_ideas
        .iter()
        .filter_map(|(id, errors)| Some((place_of(id)?, SuggestionReason::Errors(*errors))));
    let unfinished = (0..course.len()).filter(|&place| !course[place].is_finished());
    let begun = unfinished.clone().find(|&place| course[place].solved_count() > 0);
    let is_new = course.iter().all(|lesson| lesson.solved_count() == 0);
    let in_order = if is_new { SuggestionReason::First } else { SuggestionReason::Next };
    let first_needed = needed.clone().find(|&(place, _)| !course[place].is_finished());
    first_needed
        .or(begun.map(|place| (place, SuggestionReason::Begun)))
        .or(unfinished.min().map(|place| (place, in_order)))
        .or(needed.clone().next())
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
        assert_eq!(suggest(&course(none, none, none), &[]), Some((0, SuggestionReason::First)));
        assert_eq!(suggest(&course(all, none, none), &[]), Some((1, SuggestionReason::Next)));
        assert_eq!(suggest(&course(none, none, some), &[]), Some((2, SuggestionReason::Begun)));
        assert_eq!(
            suggest(&course(none, some, none), &errors),
            Some((0, SuggestionReason::Errors(5)))
        );
        assert_eq!(
            suggest(&course(all, some, none), &errors),
            Some((2, SuggestionReason::Errors(2)))
        );
        assert_eq!(
            suggest(&course(all, all, all), &errors),
            Some((0, SuggestionReason::Errors(5)))
        );
        assert_eq!(suggest(&course(all, all, all), &[]), None);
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
