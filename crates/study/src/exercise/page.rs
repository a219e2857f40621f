//! An exercise on the board. Lessons, puzzles, drills and the viewer add a heading and a way on.

use super::{AnyExercise, Attempt, Hint, Performance, Phase};
use crate::any::Highlights;
use crate::learn::lesson_link;
use crate::page::{Context, Event, Needs, Outcome, Page};
use crate::screen::{Kind, Screen, Status, link};
use fourfold_common::findings::Grade;
use fourfold_core::route::{GamePage, Route};
use fourfold_play::command::Command;
use fourfold_play::icon::Icon;
use fourfold_play::item::{Item, Look};
use fourfold_text::{sentences, t};

/// Long enough to see a move land before the next is made.
pub const PAUSE_MS: u64 = 650;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Hint,
    ShowAnswer,
    TakeBack,
    /// Begins again, after the answer has been shown.
    TryAlone,
}

/// The attempts at one exercise.
pub struct ExercisePage {
    pub attempt: Attempt,
    /// How the first attempt counts, once that is decided.
    pub performance: Option<Performance>,
    /// When the next step of a reply or a refutation is played.
    next_step_at: Option<u64>,
}

impl ExercisePage {
    pub fn new(exercise: AnyExercise) -> Self {
        Self { attempt: Attempt::new(exercise), performance: None, next_step_at: None }
    }

    fn status(&self) -> Status {
        let attempt = &self.attempt;
        let last = attempt.last_answer();
        let (why, shown) = (last.map_or("", |last| &last.why), last.filter(|last| last.was_shown));
        let name = |by| attempt.exercise().start.position.short_move_name(by);
        let answer = shown.map(|last| t!(exercise_answer_was, name = name(last.by)));
        let answer = answer.unwrap_or_default();
        let right = |was_shown: bool, then: &str| Status {
            title: if was_shown { t!(exercise_shown) } else { t!(exercise_right) },
            words: sentences([&answer, why, then]),
            grade: (!was_shown).then_some(Grade::Good),
        };
        let wrong =
            |words| Status { title: t!(exercise_wrong), words, grade: Some(Grade::Blunder) };
        match (attempt.phase(), attempt.hint()) {
            (Phase::Asking, Some(hint)) => {
                let step = match (hint, attempt.suggestion()) {
                    (Hint::Cells, _) => t!(exercise_hint_cells),
                    (_, Some(by)) => t!(exercise_hint_move, name = name(by)),
                    _ => String::new(),
                };
                Status { words: sentences([attempt.idea(), &step]), ..Status::default() }
            }
            (Phase::Asking, None) if last.is_none() => Status::default(),
            (Phase::Asking, None) => right(shown.is_some(), &t!(exercise_go_on)),
            (Phase::Refuting(_), _) => wrong(t!(exercise_checking)),
            (Phase::Refuted { refutation, .. }, _) => wrong(refutation.why.clone()),
            (Phase::Defending(_), _) => right(shown.is_some(), ""),
            (Phase::Solved, _) => right(attempt.was_any_shown(), &attempt.exercise().conclusion),
        }
    }

    fn toolbar(&self) -> Vec<Item> {
        let attempt = &self.attempt;
        if *attempt.phase() == Phase::Solved {
            let try_alone = Item::primary(t!(exercise_try_alone), Command::own(Action::TryAlone));
            return attempt.was_any_shown().then_some(try_alone).into_iter().collect();
        }
        let first = match attempt.is_wrong() {
            true => Item::primary(t!(study_try_again), Command::own(Action::TakeBack)),
            false => {
                Item::button(t!(hint), Some(Icon::Hint), Look::Plain, Command::own(Action::Hint))
                    .with(|it| it.is_disabled = attempt.next_hint().is_none())
            }
        };
        let show = Item::plain(t!(exercise_show_answer), Command::own(Action::ShowAnswer));
        vec![first, show.with(|it| it.is_disabled = !attempt.is_open())]
    }

    /// Links to the lesson and the viewer, which would give an unsolved exercise away.
    fn follow_up_links(&self) -> Vec<Item> {
        let (exercise, solved) = (self.attempt.exercise(), self.attempt.situation());
        let line = solved.game.link(&solved.steps);
        let fragment = format!("{line}&at=0-{}", exercise.start.steps.len());
        let to = Route::Game(solved.game.slug(), GamePage::Analysis).with(fragment);
        let lesson = exercise.lessons.first().map(|(id, title)| lesson_link(id, title));
        let analyse = link(t!(study_analyse), Some(Icon::Analysis), Look::Quiet, to);
        lesson.into_iter().chain([analyse]).collect()
    }
}

impl Page for ExercisePage {
    fn update(&mut self, event: Event, context: &mut Context) {
        let attempt = &mut self.attempt;
        match (event, event.command()) {
            (Event::Move(by), _) => attempt.play(by),
            (Event::Reply(reply), _) => attempt.hear(reply),
            (Event::Time, _) => {
                attempt.advance();
                self.next_step_at = None;
            }
            (_, Some(Action::Hint)) => attempt.give_hint(),
            (_, Some(Action::ShowAnswer)) => attempt.show_answer(),
            (_, Some(Action::TakeBack)) => attempt.try_again(),
            (_, Some(Action::TryAlone)) => *attempt = Attempt::new(attempt.exercise().clone()),
            _ => {}
        }
        self.performance = self.performance.or(attempt.performance());
        let next_step_at = self.next_step_at.unwrap_or(context.now.ticks + PAUSE_MS);
        self.next_step_at = attempt.is_playing().then_some(next_step_at);
    }

    fn screen(&self) -> Option<Screen> {
        let (attempt, exercise) = (&self.attempt, self.attempt.exercise());
        let (marks, suggested) = (attempt.marks().to_vec(), attempt.suggestion());
        let highlights = Highlights { marks, suggested, played: None };
        let slug = exercise.start.game.slug();
        let mut screen = Screen::of_board(Kind::Exercise, slug, attempt.frame(), highlights);
        screen.board.is_enabled = *attempt.phase() == Phase::Asking;
        screen.is_waiting = matches!(attempt.phase(), Phase::Refuting(_));
        screen.task.clone_from(&exercise.task);
        (screen.status, screen.toolbar) = (self.status(), self.toolbar());
        if self.outcome().is_over {
            screen.footer = self.follow_up_links();
        }
        Some(screen)
    }

    fn needs(&self) -> Needs {
        Needs { job: self.attempt.job(), wake_at: self.next_step_at }
    }

    fn outcome(&self) -> Outcome {
        let is_over = *self.attempt.phase() == Phase::Solved;
        let was_unaided = self.performance.map(|it| it == Performance::Unaided);
        Outcome {
            was_unaided: was_unaided.or(self.attempt.was_hinted().then_some(false)),
            is_over,
            is_solved: is_over && !self.attempt.was_any_shown(),
        }
    }
}
