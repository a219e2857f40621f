//! A lesson's page.

use super::current_part::{ContinueButton, CurrentPart, LessonSteps, Outline};
use crate::ui::controls::{Button, Look};
use crate::ui::message::MessagePage;
use crate::ui::store::use_store;
use crate::ui::study::ExerciseStage;
use crate::ui::study::StudyView;
use fourfold_core::link::Params;
use fourfold_core::route::Route;
use fourfold_study::course::{LessonPart, Progress};
use fourfold_study::exercise::{Attempt, Phase};
use fourfold_text::t;
use leptos::prelude::*;
use strum::IntoEnumIterator;

/// Opens the part that the link names, or else the first that is unsolved. `None` if the lesson
/// is not one of this game's.
pub fn lesson_page<G: StudyView>(id: &str, link: &Params) -> Option<AnyView> {
    let mut ideas = G::Idea::iter().skip_while(|&idea| !id.eq_ignore_ascii_case(idea.into()));
    let (idea, next_lesson) = (ideas.next()?, ideas.next().map(Into::into));
    let mut parts = G::lesson(idea);
    let (id, length) = (idea.into(), parts.len() as u8);
    let number = match link.get("part") {
        Ok(None) => use_store()
            .without_notifying(|store| Progress::read(store, id, length))
            .first_unsolved()
            .or(Some(1)),
        Ok(Some(number)) => number.parse().ok().filter(|number| (1..=length).contains(number)),
        Err(_) => None,
    };
    let Some(number) = number else {
        let text = t!(lesson_no_such_part, length = length);
        return Some(
            view! { <MessagePage text is_alert=true label=t!(lesson_all) to=Route::Learn /> }
                .into_any(),
        );
    };
    let (part, restart_trigger) = (parts.swap_remove(usize::from(number - 1)), Trigger::new());
    let page = move || {
        restart_trigger.track();
        untrack(|| {
            let outline = Outline { id, title: G::idea_name(idea), length, next_lesson };
            let place = CurrentPart::new(outline, number, restart_trigger);
            match part.clone() {
                LessonPart::Exercise(exercise) => {
                    let attempt = RwSignal::new(Attempt::new(*exercise));
                    view! { <LessonExercise place attempt /> }.into_any()
                }
                LessonPart::Workout(workout) => G::workout(workout, place),
            }
        })
    };
    Some(page.into_any())
}

/// An exercise within a lesson. It counts as solved only if no answer was revealed.
#[component]
pub fn LessonExercise<G: StudyView>(
    place: CurrentPart,
    attempt: RwSignal<Attempt<G>>,
    /// Shown under the card.
    #[prop(into, optional)]
    aside: ViewFn,
) -> impl IntoView {
    let is_over = Memo::new(move |_| *attempt.read().phase() == Phase::Solved);
    let is_earned = Memo::new(move |_| is_over.get() && !attempt.read().was_any_shown());
    place.record_solved_when(move || is_earned.get());
    let note =
        Signal::derive(move || if is_earned.get() { place.closing_words() } else { String::new() });
    let aside = move || {
        view! {
            {aside.run()}
            <LessonSteps place />
        }
    };
    let try_alone = move || {
        view! { <Button label=t!(lesson_try_alone) look=Look::Primary on_press=move || place.restart() /> }
    };
    view! {
        <ExerciseStage attempt heading=place.title() note aside>
            <Show when=move || is_earned.get() fallback=try_alone>
                <ContinueButton place />
            </Show>
        </ExerciseStage>
    }
}
