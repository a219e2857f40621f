//! The router, and the frame round every page.

mod home;
mod open_box;
mod parts;
mod past_games;
mod practice;
mod records;
mod settings;
mod warnings;

use super::catalogue::{self, GAMES, ROUTES};
use crate::platform::page;
use crate::ui::controls::Button;
use crate::ui::input::on_window;
use crate::ui::message::message_page;
use crate::ui::navigation;
use crate::ui::notices::Messages;
use crate::ui::settings::{THEME, store_changed};
use crate::ui::start::{hold, staged};
use leptos::children::ToChildren;
use leptos::prelude::*;
use leptos::tachys::view::iterators::StaticVec;
use leptos_router::components::{FlatRoutes, RouteChildren, Router};
use leptos_router::hooks::use_location;
use leptos_router::{NestedRoute, StaticSegment};

/// Runs the site in the page.
pub fn run_page() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        page::tell_boot_script("fourfold:crash");
    }));
    // The frame is built out of sight, and the first paint stays until the route can take its place.
    let hold = hold();
    mount_to_body(|| staged(|| view! { <Router base=page::base()><Frame /></Router> }.into_any()));
    wasm_bindgen_futures::spawn_local(async {
        let route = page::route_of(&location().pathname().unwrap_or_default());
        if catalogue::part(&route).is_some() {
            parts::load(&route).await;
        }
        drop(hold);
    });
}

#[component]
fn Pages() -> impl IntoView {
    let route = |(path, ..): (&'static str, _, _)| {
        let view = move || if path.is_empty() { home::home_page() } else { parts::lazy(path) };
        let (first, second) = path
            .trim_start_matches('/')
            .split_once('/')
            .unwrap_or((path.trim_start_matches('/'), ""));
        NestedRoute::new((StaticSegment(first), StaticSegment(second)), view)
    };
    let not_found = || {
        message_page(
            "There is no page at this address.".into(),
            false,
            "Go to the games",
            "/".into(),
        )
    };
    let routes = RouteChildren::to_children(move || StaticVec::from(Vec::from(ROUTES.map(route))));
    view! { <FlatRoutes fallback=not_found children=routes /> }
}

#[component]
fn Frame() -> impl IntoView {
    navigation::connect();
    let path = use_location().pathname;
    let route = Memo::new(move |_| page::route_of(&path.read()));
    Effect::new(move || document().set_title(&catalogue::title(&route.read())));
    Effect::new(move || page::set_theme(&THEME.get()));
    // Another tab has written, or this one is back from the browser's page cache and missed that.
    on_window("storage", |_| store_changed());
    on_window("pageshow", |_| store_changed());

    // Once play has begun, the other pages are fetched, so that they open at once.
    for name in ["pointerup", "keyup"] {
        on_window(name, |_| {
            if page::find(".stage").is_some() {
                parts::prefetch_all();
            }
        });
    }

    let settings_open = RwSignal::new(false);
    let game_link = move |listing: &'static catalogue::Listing| {
        let own = format!("/{}", listing.slug);
        let href = page::href(&own);
        let current = move || {
            route
                .read()
                .strip_prefix(&own)
                .map(|rest| if rest.is_empty() { "page" } else { "true" })
        };
        view! { <a href=href aria-current=current>{listing.name}</a> }
    };
    view! {
        <header>
            <a class="name" href=page::href("/")>"Fourfold"</a>
            <nav aria-label="Games">{GAMES.iter().map(game_link).collect_view()}</nav>
            <Button label="Settings" icon="settings" class="icon" on_press=move || settings_open.set(true) />
        </header>
        <main tabindex="-1">
            <h1 class="unseen">{move || catalogue::heading(&route.read())}</h1>
            {staged(|| view! { <Pages /> }.into_any())}
            {staged(move || view! { <Overlays settings_open /> }.into_any())}
        </main>
    }
}

#[component]
fn Overlays(settings_open: RwSignal<bool>) -> impl IntoView {
    view! {
        <settings::Settings open=settings_open />
        <div class="notices">
            <warnings::Warnings />
            <Messages />
        </div>
    }
}
