//! Chooses the tasks of a round.

use super::ROUND_LENGTH;
use super::course::{Course, Experience, Part};
use crate::drills::Unusable;
use fourfold_core::calendar::Day;
use fourfold_saves::drills::{self, Drill};
use fourfold_saves::practice::{Task, TaskKind};
use fourfold_saves::store::Store;

/// Tasks for up to a round of these drills, leaving out those that teach nothing.
pub fn drill_tasks(courses: &[Course], drills: Vec<Drill>, store: &mut Store) -> Vec<Task> {
    let task = |drill: Drill| {
        let course = courses.iter().find(|course| course.slug == drill.game)?;
        match (course.drill)(&drill) {
            Ok(_) => return Some(Task::new(course.slug, TaskKind::Drill, &drill.name(), 0)),
            Err(Unusable::Damaged) => drills::mark_damaged(store, &drill),
            Err(Unusable::TeachesNothing) => {}
        }
        None
    };
    drills.into_iter().filter_map(task).take(ROUND_LENGTH).collect()
}

/// The player's due drills, filled up in turn from the games that they play, or from all if they
/// have played none.
pub fn todays_tasks(
    courses: &[Course],
    experience: &[Experience],
    puzzle_file: &[u8],
    store: &mut Store,
    today: Day,
) -> Vec<Task> {
    let mut tasks = drill_tasks(courses, drills::due(store, today), store);
    let plays = |it: &Experience| it.games > 0 || it.is_past_lessons;
    let plays_any = experience.iter().any(plays);
    let mut sources = Vec::new();
    for &experience in experience.iter().filter(|it| plays(it) || !plays_any) {
        let course = &courses[experience.course];
        sources.push(exercises(course, experience, store, today).into_iter());
        if let Some(puzzles) = course.puzzles {
            let task = |number| Task::new(course.slug, TaskKind::Puzzle, "", number);
            let numbers = (puzzles.near_rating)(puzzle_file, store);
            sources.push(numbers.into_iter().map(task).collect::<Vec<_>>().into_iter());
        }
    }
    for _ in 0..ROUND_LENGTH {
        tasks.extend(sources.iter_mut().filter_map(Iterator::next));
    }
    tasks.truncate(ROUND_LENGTH);
    tasks
}

/// The lessons' exercises at the player's level: the unsolved from their next lesson on, and then
/// the solved, which take turns by the day.
fn exercises(course: &Course, experience: Experience, store: &mut Store, today: Day) -> Vec<Task> {
    if experience.is_past_lessons {
        return Vec::new();
    }
    let progress = course.progress(store);
    let next = course.next_lesson(&progress, experience, store).map(|next| next.0);
    let others = (experience.first_lesson..progress.len()).filter(|&index| Some(index) != next);
    let (mut unsolved, mut solved) = (Vec::new(), Vec::new());
    for index in next.into_iter().chain(others) {
        for (number, part) in (1..).zip((course.parts)(index)) {
            let task = Task::new(course.slug, TaskKind::Lesson, progress[index].id, number.into());
            match part {
                Part::Exercise(_) if progress[index].solved.has(number) => solved.push(task),
                Part::Exercise(_) => unsolved.push(task),
                Part::Workout(_) => {}
            }
        }
    }
    let turn = (today.0 as usize * ROUND_LENGTH).checked_rem(solved.len());
    solved.rotate_left(turn.unwrap_or(0));
    [unsolved, solved].concat()
}
