//! The end of a game: the result card, and the sound and confetti that mark it.

use super::controls::Figures;
use super::feedback::{Cue, Feedback, use_feedback};
use super::reactive::dynamic;
use super::timer::Timer;
use fourfold_text::t;
use leptos::prelude::*;

const CONFETTI: u8 = 32;
/// A little longer than the confetti's animation in the stylesheet.
const CELEBRATION_MS: u32 = 2000;

/// The text of a result card.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ResultText {
    pub heading: String,
    /// The line under the heading, such as how the game ended or compares with the best score.
    pub detail: String,
    /// Statistics, each a label and a value.
    pub figures: Vec<(String, String)>,
    /// Whether the card is styled as a win.
    pub is_triumph: bool,
}

/// A game's result, shown in place of the help in a stage's `.dock`. Its children are its buttons.
#[component]
pub fn ResultCard(
    #[prop(into)] ending: Signal<ResultText>,
    /// Whether Review and Share must give up their labels on a phone.
    #[prop(into, optional)]
    is_crowded: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let summary = move || {
        let ResultText { heading, detail, figures, .. } = ending.get();
        view! {
            <div class="verdict" class:alone=figures.is_empty()>
                <h2>{heading}</h2>
                <p>{detail}</p>
            </div>
            {(!figures.is_empty()).then(|| view! { <Figures figures /> })}
        }
    };
    view! {
        <section
            class="result"
            class:triumph=move || ending.read().is_triumph
            aria-label=t!(result)
        >
            <div class="summary">{dynamic(summary)}</div>
            <div class="actions" class:crowded=move || is_crowded.get()>
                {children()}
            </div>
        </section>
    }
}

/// Marks a win, a new best or a loss with sound, and the first two with confetti.
#[derive(Clone, Copy)]
pub struct Fanfare {
    /// `Some` while confetti is shown. The number changes to restart a burst that is under way.
    burst: RwSignal<Option<u32>>,
    timer: Timer,
    feedback: Feedback,
}

pub fn use_fanfare() -> Fanfare {
    Fanfare { burst: RwSignal::new(None), timer: Timer::new(), feedback: use_feedback() }
}

impl Fanfare {
    pub fn celebrate(self) {
        self.feedback.give(Cue::Win);
        self.burst.update(|burst| *burst = Some(burst.map_or(0, |count| count + 1)));
        self.timer.after(CELEBRATION_MS, move || self.burst.set(None));
    }

    pub fn commiserate(self) {
        self.feedback.give(Cue::Loss);
    }
}

/// Confetti over a stage's board. It neither takes nor blocks input.
#[component]
pub fn Celebration(fanfare: Fanfare) -> impl IntoView {
    let piece = |nth: u8| view! { <i style=("--nth", nth.to_string())></i> };
    dynamic(move || {
        fanfare.burst.get().map(|_| {
            let pieces = (0..CONFETTI).map(piece).collect_view();
            view! {
                <div class="celebration" aria-hidden="true">
                    {pieces}
                </div>
            }
        })
    })
}
