//! The engine's values for the moves from a position, as they come.

use super::stage::StudyView;
use crate::ui::engine::{EngineHandle, use_engine};
use fourfold_study::coach::{AdviceText, Situation};
use fourfold_text::t;
use leptos::prelude::*;

/// The engine's move values so far for the position that is shown.
pub struct Advice<G: StudyView> {
    pub engine: EngineHandle,
    pub values: Signal<Vec<G::MoveValue>>,
    text: Memo<Option<AdviceText<G::Move>>>,
    situation: Memo<Option<Situation<G>>>,
}

impl<G: StudyView> Clone for Advice<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: StudyView> Copy for Advice<G> {}

impl<G: StudyView> Advice<G> {
    /// Asks the engine about `situation` whenever it changes, unless it is `None`.
    pub fn new(
        situation: impl Fn() -> Option<Situation<G>> + Send + Sync + 'static,
        you: Option<G::Side>,
    ) -> Self {
        let situation = Memo::new(move |_| situation());
        let wanted = Memo::new(move |_| {
            situation.read().as_ref().filter(|at| !G::is_over(&at.position)).map(G::ask_values)
        });
        // Requests are numbered, so that one position's values are never shown on another.
        let asked = Memo::new(move |before: Option<&u32>| {
            wanted.read();
            before.map_or(0, |count| count.wrapping_add(1))
        });
        let received = RwSignal::new((0, Vec::new()));
        let on_reply = Callback::new(move |reply| {
            let mut received = received.write();
            if received.0 != asked.get() {
                *received = (asked.get(), Vec::new());
            }
            received.1.extend(G::move_value(reply));
        });
        let values = Memo::new(move |_| {
            let (count, values) = received.get();
            if count == asked.get() { values } else { Vec::new() }
        });
        let text = Memo::new(move |_| {
            G::advice(&values.read(), &situation.read().as_ref()?.position, you)
        });
        let engine = use_engine::<G::Judge>(wanted, on_reply);
        Self { engine, values: values.into(), text, situation }
    }

    pub fn best(self) -> Option<G::Move> {
        self.text.read().as_ref()?.best
    }

    /// How the position stands, or how the game ended.
    pub fn words(self) -> String {
        let ending = self.situation.read().as_ref().and_then(|at| G::ending(&at.position));
        let why = || self.text.get().map(|text| text.why);
        ending.or_else(why).unwrap_or_else(|| t!(study_thinking))
    }
}

/// A button for each move with its value, in a game whose board has no room for them.
#[component]
pub fn MoveLabels<G: StudyView>(advice: Advice<G>, on_move: Callback<G::Move>) -> impl IntoView {
    let button = move |(by, label): (G::Move, String)| {
        let is_best = move || advice.best() == Some(by);
        view! {
            <button type="button" class:best=is_best on:click=move |_| on_move.run(by)>
                <b>{G::short_name(by)}</b>
                " "
                {label}
            </button>
        }
    };
    let labels = move || advice.text.get().map(|text| text.labels).unwrap_or_default();
    view! { <div class="labels">{move || labels().into_iter().map(button).collect_view()}</div> }
}
