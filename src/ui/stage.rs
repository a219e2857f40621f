//! The layout round a board, and the status above it.

use super::reactive::effect_with_previous;
use super::timer::Timer;
use crate::platform::clock;
use leptos::prelude::*;

/// The container of a board and its controls. The stylesheet sizes them from the board's `shape`.
#[component]
pub fn Stage(
    game: &'static str,
    class: &'static str,
    shape: Memo<(u8, u8)>,
    children: Children,
) -> impl IntoView {
    view! {
        <div
            class=format!("stage {class}")
            data-game=game
            style=("--columns", move || shape.get().0.to_string())
            style=("--rows", move || shape.get().1.to_string())
        >
            {children()}
        </div>
    }
}

/// Text that changes. A browser's translation replaces text nodes, so this writes to the element.
#[component]
pub fn DynamicText(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] class: Option<&'static str>,
) -> impl IntoView {
    view! { <span class=class prop:textContent=move || text.get()></span> }
}

/// The status line. `spoken` is for screen readers alone. Of changes that come within `pause_ms` of
/// each other, only the last is announced.
#[component]
pub fn Status(
    #[prop(into)] spoken: Signal<String>,
    #[prop(optional)] pause_ms: u32,
    children: Children,
) -> impl IntoView {
    let (announced, timer) = (RwSignal::new(spoken.get_untracked()), Timer::new());
    effect_with_previous(move |last_change: Option<u64>| {
        let (text, now) = (spoken.get(), clock::now());
        if last_change.is_some_and(|last| now.abs_diff(last) < u64::from(pause_ms)) {
            timer.after(pause_ms, move || announced.set(spoken.get_untracked()));
        } else if announced.with_untracked(|announced| *announced != text) {
            announced.set(text);
        }
        if last_change.is_some() { now } else { 0 }
    });
    view! {
        <p class="status" role="status">
            <span class="unseen" prop:textContent=move || announced.get() + " "></span>
            {children()}
        </p>
    }
}
