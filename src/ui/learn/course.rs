//! One game's cards on the Learn page.

use super::card::{PictureCard, ProgressBadge};
use super::current_part::lesson_address;
use crate::platform::clock;
use crate::ui::store::use_store;
use crate::ui::study::StudyView;
use fourfold_core::route::{Address, GamePage, Route};
use fourfold_saves::{drills, recent_errors};
use fourfold_study::course::{LessonPart, Progress, SuggestionReason, suggest};
use fourfold_study::exercise::practice::exercise_from;
use fourfold_text::{number, t};
use leptos::prelude::*;
use std::marker::PhantomData;
use strum::IntoEnumIterator;

/// What the cards show of a lesson.
struct LessonCover {
    title: String,
    picture: String,
    progress: Progress,
}

/// What the cards show of a game's drills.
struct Drills {
    due: usize,
    to: Address,
    picture: String,
    detail: String,
}

/// The markup of a still picture of a position.
pub fn picture_of<G: StudyView>(position: &G::Position) -> String {
    let snapshot = G::snapshot(position);
    G::picture(snapshot.columns, &snapshot.cells)
}

fn game_name<G: StudyView>() -> String {
    G::name()
}

fn covers<G: StudyView>() -> Vec<LessonCover> {
    let cover = |idea: G::Idea| {
        let parts = G::lesson(idea);
        let boards = parts.iter().filter_map(|part| match part {
            LessonPart::Exercise(exercise) => Some(&exercise.start.position),
            LessonPart::Workout(_) => None,
        });
        // The first board with at least four pieces, or else the fullest.
        let pieces = |position: &G::Position| {
            G::snapshot(position).cells.iter().filter(|&&cell| cell != 0).count()
        };
        let board = boards.rev().max_by_key(|position| pieces(position).min(4));
        LessonCover {
            title: G::idea_name(idea),
            picture: board.map(picture_of::<G>).unwrap_or_default(),
            progress: use_store()
                .read(|store| Progress::read(store, idea.into(), parts.len() as u8)),
        }
    };
    G::Idea::iter().map(cover).collect()
}

fn drills_of<G: StudyView>() -> Drills {
    let today = clock::today();
    let (due, next_day, mut all) = use_store().read(|store| {
        (drills::due(store, G::SLUG, today), drills::next_day(store, G::SLUG), drills::all(store))
    });
    all.retain(|drill| drill.game == G::SLUG);
    let shown =
        due.first().or(all.iter().min_by_key(|drill| (drill.is_solved(), drill.due, drill.name())));
    let position = shown.and_then(exercise_from::<G>).map(|exercise| exercise.start.position);
    let drills_page = Route::Game(G::SLUG, GamePage::Drills);
    let (to, detail) = match next_day {
        _ if !due.is_empty() => (drills_page, t!(learn_drills_due, count = due.len())),
        Some(day) => (drills_page, t!(learn_drills_later, days = day.0.saturating_sub(today.0))),
        None if all.is_empty() => (Route::PastGames, t!(learn_drills_none)),
        None => (Route::PastGames, t!(learn_drills_solved)),
    };
    let picture = picture_of::<G>(&position.unwrap_or_else(|| G::start(&Default::default())));
    Drills { due: due.len(), to: to.into(), picture, detail }
}

impl LessonCover {
    fn mastery(&self) -> ProgressBadge {
        let Progress { length, solved, .. } = &self.progress;
        match self.progress.is_finished() {
            true => ProgressBadge::Done,
            false => ProgressBadge::Parts((1..=*length).map(|number| solved.has(number)).collect()),
        }
    }

    fn card(self) -> impl IntoView {
        let (mastery, Self { title, picture, progress }) = (self.mastery(), self);
        let detail = match progress.solved_count() {
            0 => t!(learn_exercises, count = progress.length),
            _ if progress.is_finished() => t!(learn_finished),
            solved => t!(learn_solved_of, solved = solved, length = progress.length),
        };
        view! { <PictureCard to=lesson_address(progress.id) picture title detail mastery /> }
    }

    fn suggestion(self, game: String, motive: SuggestionReason) -> impl IntoView {
        let (mastery, Self { title, picture, progress }) = (self.mastery(), self);
        let detail = match motive {
            SuggestionReason::Errors(count) => t!(learn_for_errors, count = count),
            SuggestionReason::Begun => {
                t!(learn_solved_of, solved = progress.solved_count(), length = progress.length)
            }
            SuggestionReason::Next => t!(learn_next_in_course),
            SuggestionReason::First => t!(learn_first_in_course),
        };
        let action = match progress.solved_count() {
            0 => t!(learn_start),
            _ if progress.is_finished() => t!(learn_again),
            _ => t!(learn_continue),
        };
        let to = lesson_address(progress.id);
        view! { <PictureCard to picture kicker=game title detail mastery action /> }
    }
}

impl Drills {
    fn mastery(&self) -> ProgressBadge {
        if self.due == 0 { ProgressBadge::Hidden } else { ProgressBadge::Figure(number(self.due)) }
    }
}

/// Cards for the game's drills if any are due, and for the lesson to take next.
#[component]
pub fn UpNext<G: StudyView>(#[prop(optional)] _game: PhantomData<G>) -> impl IntoView {
    let drills = move || {
        let drills = Some(drills_of::<G>()).filter(|drills| drills.due > 0)?;
        let (mastery, Drills { to, picture, detail, .. }) = (drills.mastery(), drills);
        let (kicker, title, action) = (game_name::<G>(), t!(learn_drills), t!(learn_practise));
        Some(view! { <PictureCard to picture kicker title detail mastery action /> })
    };
    let lesson = move || {
        let mut covers = covers::<G>();
        let course: Vec<Progress> = covers.iter().map(|cover| cover.progress.clone()).collect();
        let (place, motive) = suggest(
            &course,
            &use_store().read(|store| recent_errors::weakest_ideas(store, G::SLUG)),
        )?;
        Some(covers.swap_remove(place).suggestion(game_name::<G>(), motive))
    };
    (drills, lesson)
}

/// The game's lessons, and its ways to practise.
#[component]
pub fn CourseSection<G: StudyView>(#[prop(optional)] _game: PhantomData<G>) -> impl IntoView {
    let lessons = move || covers::<G>().into_iter().map(LessonCover::card).collect_view();
    let drills = move || {
        let drills = drills_of::<G>();
        let (mastery, Drills { to, picture, detail, .. }) = (drills.mastery(), drills);
        view! { <PictureCard to picture title=t!(learn_drills) detail mastery /> }
    };
    let name = game_name::<G>();
    view! {
        <section aria-label=name.clone()>
            <h2>{name.clone()}</h2>
            <h3>{t!(learn_lessons)}</h3>
            <ol class="picture-cards">{lessons}</ol>
            <h3>{t!(learn_practice)}</h3>
            <ul class="picture-cards">
                {drills} {G::practice_cards}
                <PictureCard
                    to=Route::Game(G::SLUG, GamePage::Analysis)
                    picture=G::sample()
                    title=t!(learn_analysis)
                    detail=t!(learn_analysis_detail)
                />
            </ul>
            {G::more_practice}
        </section>
    }
}
