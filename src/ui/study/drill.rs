//! One game's drills that are due, one after another.

use super::exercise::ExerciseStage;
use super::stage::StudyView;
use crate::platform::clock;
use crate::ui::controls::{Button, Look};
use crate::ui::message::MessagePage;
use crate::ui::navigation::use_link;
use crate::ui::reactive::effect;
use crate::ui::store::use_store;
use fourfold_core::link::Params;
use fourfold_core::route::Route;
use fourfold_saves::drills::{self, Drill};
use fourfold_study::exercise::practice::exercise_from;
use fourfold_study::exercise::{Attempt, Exercise, Performance, Phase};
use fourfold_text::t;
use leptos::prelude::*;

/// The page of due drills. Those that the link's `first` parameter names come first.
pub fn drill_page<G: StudyView>() -> AnyView {
    let (link, store, next) = (use_link(), use_store(), Trigger::new());
    let page = move || {
        next.track();
        let link = Params::parse(&link.read());
        let first = link.get("first").ok().flatten().unwrap_or_default();
        let mut due = store.without_notifying(|store| drills::due(store, G::SLUG, clock::today()));
        due.sort_by_key(|drill| !first.contains(&drill.name()));
        let left = due.len();
        let open = |drill: Drill| {
            let exercise = exercise_from::<G>(&drill);
            if exercise.is_none() {
                store.without_notifying(|store| drills::mark_damaged(store, &drill));
            }
            Some((drill, exercise?))
        };
        match due.into_iter().find_map(open) {
            Some((drill, exercise)) => {
                view! { <DueDrill drill exercise left on_next=move || next.notify() /> }.into_any()
            }
            None => nothing_due(G::SLUG),
        }
    };
    page.into_any()
}

fn nothing_due(game: &str) -> AnyView {
    let text = match use_store().without_notifying(|store| drills::next_day(store, game)) {
        Some(day) => t!(drills_next_in, days = day.0.saturating_sub(clock::today().0)),
        None => t!(drills_none),
    };
    view! { <MessagePage text label=t!(drills_to_learn) to=Route::Learn /> }.into_any()
}

#[component]
fn DueDrill<G: StudyView>(
    drill: Drill,
    exercise: Exercise<G>,
    /// How many are due, this one among them.
    left: usize,
    #[prop(into)] on_next: Callback<()>,
) -> impl IntoView {
    let conclusion = match drill.reason.as_str() {
        "" => String::new(),
        sentence => t!(drill_in_the_game, sentence = sentence),
    };
    let (attempt, store) =
        (RwSignal::new(Attempt::new(Exercise { conclusion, ..exercise })), use_store());
    let answered = Memo::new(move |_| {
        let is_right = attempt.read().performance()? == Performance::Unaided;
        Some(drill.answered(is_right, clock::today()))
    });
    effect(move || {
        if let Some(drill) = answered.get() {
            store.write(|store| store.write(&drill.name(), &drill));
        }
    });
    let note = move || match answered.get().filter(|_| *attempt.read().phase() == Phase::Solved) {
        Some(drill) if drill.is_solved() => t!(drill_solved),
        Some(drill) => t!(drill_returns, days = drill.due.0.saturating_sub(clock::today().0)),
        None => String::new(),
    };
    view! {
        <ExerciseStage attempt heading=t!(drill_heading, left = left) note=Signal::derive(note)>
            <Button label=t!(drill_next) look=Look::Primary on_press=on_next />
        </ExerciseStage>
    }
}
