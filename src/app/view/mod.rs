//! The router, and the frame round every page.

mod calendar;
mod header;
mod home;
mod importing;
mod learn;
mod open_box;
mod pages;
mod past_games;
mod records;
mod settings;
mod tasks;
mod warnings;

use super::routes;
use crate::platform::{animation, language, page};
use crate::text::Section;
use crate::ui::input::{guard_against_double_taps, on_window};
use crate::ui::keys::provide_keys;
use crate::ui::lazy::lazy;
use crate::ui::navigation::provide_navigator;
use crate::ui::notices::{Messages, provide_notices};
use crate::ui::settings::{ANIMATION_SPEED, THEME, use_setting};
use crate::ui::sheet::provide_sheets;
use crate::ui::store::provide_store;
use header::Header;
use leptos::prelude::*;
use leptos_router::components::Router;
use leptos_router::hooks::use_location;
use settings::Sheets;
use std::time::Duration;
use warnings::Warnings;

/// Runs the site in the page.
pub fn run_page() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        page::tell_boot_script("fourfold:crash");
    }));
    wasm_bindgen_futures::spawn_local(async {
        // The first paint stays until the route can take its place.
        let route = routes::at(&page::route_of(&location().pathname().unwrap_or_default()));
        if language::load(Section::First).await.is_err() || pages::load(route).await.is_err() {
            return page::tell_boot_script("fourfold:unreachable");
        }
        mount_to_body(|| {
            view! {
                <Router base=page::base()>
                    <Frame />
                </Router>
            }
        });
        // Effects, which fill in the board, run before this.
        set_timeout(|| page::tell_boot_script("fourfold:started"), Duration::ZERO);
    });
}

#[component]
fn Frame() -> impl IntoView {
    provide_store();
    provide_keys();
    provide_notices();
    provide_navigator();
    provide_sheets();
    guard_against_double_taps();

    let (path, theme) = (use_location().pathname, use_setting(THEME));
    let route = Memo::new(move |_| routes::at(&page::route_of(&path.read())));
    Effect::new(move || document().set_title(&routes::title(route.get())));
    let speed = use_setting(ANIMATION_SPEED);
    Effect::new(move || {
        page::set_theme(theme.get().into());
        animation::set_pace(speed.get().percent());
    });
    fetch_other_pages_once_play_begins();

    let content = move || {
        let route = route.get();
        let heading =
            (!routes::has_board(route)).then(|| view! { <h1>{routes::heading(route)}</h1> });
        view! {
            {heading}
            {untrack(|| lazy(move || pages::load(route), |page| page()))}
        }
    };
    view! {
        <Header route />
        <main tabindex="-1">
            {content} <Sheets /> <div class="notices">
                <Warnings />
                <Messages />
            </div>
        </main>
    }
}

/// They then open at once, and have not kept the first move waiting.
fn fetch_other_pages_once_play_begins() {
    /// A tap's click comes after its `pointerup`, and the move should be drawn first.
    const AFTER_MOVE: Duration = Duration::from_millis(250);
    let has_begun = StoredValue::new(false);
    for name in ["pointerup", "keyup"] {
        on_window(name, move |_| {
            if !has_begun.get_value() && page::find(".stage").is_some() {
                has_begun.set_value(true);
                set_timeout(|| wasm_bindgen_futures::spawn_local(pages::load_common()), AFTER_MOVE);
            }
        });
    }
}
