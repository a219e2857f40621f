//! The end of a game as an event: the result, and a moment's celebration.

use super::controls::Figures;
use super::feedback::{Cue, Feedback, use_feedback};
use super::timer::Timer;
use fourfold_text::t;
use leptos::prelude::*;

const CONFETTI: u8 = 32;
/// A little longer than the stylesheet's burst.
const CELEBRATION_MS: u32 = 2000;

/// How a game came out, in words.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ending {
    pub heading: String,
    /// How it stands against the player's best, or in the match.
    pub standing: String,
    /// Each a label and a value.
    pub figures: Vec<(String, String)>,
    pub is_triumph: bool,
}

/// Takes the place of the help in a stage's `.dock`. Its children are the ways on.
#[component]
pub fn ResultCard(
    #[prop(into)] ending: Signal<Ending>,
    /// Whether Review and Share must give up their labels on a phone.
    #[prop(into, optional)]
    is_crowded: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let summary = move || {
        let Ending { heading, standing, figures, .. } = ending.get();
        view! {
            <div class="verdict" class:alone=figures.is_empty()>
                <h2>{heading}</h2>
                <p>{standing}</p>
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
            <div class="summary">{summary}</div>
            <div class="actions" class:crowded=move || is_crowded.get()>
                {children()}
            </div>
        </section>
    }
}

/// Marks a win, a new best or a loss with sound, and the first two with confetti.
#[derive(Clone, Copy)]
pub struct Fanfare {
    /// Counts the celebrations, while one is on show.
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

/// Confetti over a stage's board. It takes no input, and holds none up.
#[component]
pub fn Celebration(fanfare: Fanfare) -> impl IntoView {
    let piece = |nth: u8| view! { <i style=("--nth", nth.to_string())></i> };
    move || {
        fanfare.burst.get().map(|_| {
            let pieces = (0..CONFETTI).map(piece).collect_view();
            view! {
                <div class="celebration" aria-hidden="true">
                    {pieces}
                </div>
            }
        })
    }
}
