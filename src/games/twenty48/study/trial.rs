//! Repeated tries at reaching a goal tile from one board, with the success rate.

use crate::ui::controls::{Button, Look};
use crate::ui::study::{CommentaryCard, StudyBoard, StudyStage, use_shown};
use fourfold_common::findings::Grade;
use fourfold_core::game::Game;
use fourfold_play::Playable;
use fourfold_text::t;
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::trial::{Trial, TryResult};
use leptos::prelude::*;

fn rate(trial: &Trial) -> String {
    match (100 * trial.successes + trial.tries / 2).checked_div(trial.tries) {
        Some(percent) => {
            t!(trial_rate, successes = trial.successes, tries = trial.tries, percent = percent)
        }
        None => t!(trial_help),
    }
}

/// The board and card of a trial. The children go under the card.
#[component]
pub fn TrialStage(trial: RwSignal<Trial>, children: Children) -> impl IntoView {
    let shown = use_shown(move || trial.read().frame.clone());
    let shape = Memo::new(move |_| Twenty48::shape(&shown.read().position));
    let result = Memo::new(move |_| trial.read().result());
    let goal = move || trial.read().goal.to_string();
    let title = move || match result.get() {
        Some(TryResult::Reached) => t!(trial_reached, tile = goal()),
        Some(TryResult::Jammed) => t!(trial_jammed),
        None => t!(trial_number, number = trial.read().tries + 1),
    };
    let grade = move || match result.get()? {
        TryResult::Reached => Some(Grade::Good),
        TryResult::Jammed => Some(Grade::Blunder),
    };
    let board = move || {
        view! {
            <StudyBoard
                shown
                enabled=Signal::derive(move || result.get().is_none())
                takes_arrows=true
                on_move=Callback::new(move |direction| trial.write().play(direction))
            />
        }
    };
    let again = Callback::new(move |()| trial.write().start_again());
    let give_up = move || {
        let disabled = Signal::derive(move || !trial.read().is_under_way());
        view! { <Button label=t!(trial_give_up) disabled on_press=again /> }
    };
    let action = move || {
        view! {
            <Show when=move || result.get().is_some() fallback=give_up>
                <Button label=t!(study_try_again) look=Look::Primary on_press=again />
            </Show>
        }
    };
    view! {
        <StudyStage game=Twenty48::SLUG class="study exercise" shape board>
            <div class="lead">
                <h2>{move || t!(trial_heading, tile = goal())}</h2>
            </div>
            <CommentaryCard
                title=Signal::derive(title)
                words=Signal::derive(move || rate(&trial.read()))
                spoken=Signal::derive(move || Twenty48::announcement(&shown.read()))
                grade=Signal::derive(grade)
                action
            >
                ""
            </CommentaryCard>
            {children()}
        </StudyStage>
    }
}
