//! The buttons and keys that step along a line.

use crate::ui::controls::{Button, Icon};
use crate::ui::keys::on_key;
use fourfold_study::tree::Seek;
use fourfold_text::t;
use leptos::prelude::*;

/// The toolbar and keys that step along a line. The children are further buttons in the same bar.
#[component]
pub fn Steps(
    can_go_back: Signal<bool>,
    can_go_on: Signal<bool>,
    /// Whether ← and → step, or are left for the board.
    #[prop(into)]
    takes_arrows: Signal<bool>,
    on_stride: Callback<Seek>,
    children: Children,
) -> impl IntoView {
    on_key(move |event| {
        let seek = match event.key().as_str() {
            "ArrowLeft" if takes_arrows.get() => Seek::Back,
            "ArrowRight" if takes_arrows.get() => Seek::Forward,
            "," => Seek::Back,
            "." => Seek::Forward,
            "Home" => Seek::Start,
            "End" => Seek::End,
            _ => return false,
        };
        on_stride.run(seek);
        true
    });
    let button = move |label: String, icon: Icon, can: Signal<bool>, seek: Seek| {
        let disabled = Signal::derive(move || !can.get());
        view! { <Button label icon disabled on_press=move || on_stride.run(seek) /> }
    };
    view! {
        <div class="toolbar">
            {button(t!(study_start), Icon::First, can_go_back, Seek::Start)}
            {button(t!(study_previous), Icon::Previous, can_go_back, Seek::Back)}
            {button(t!(study_next), Icon::Next, can_go_on, Seek::Forward)}
            {button(t!(study_end), Icon::Last, can_go_on, Seek::End)} {children()}
        </div>
    }
}
