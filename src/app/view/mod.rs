//! The router, and the frame round every page.

mod home;
mod open_box;
mod past_games;
mod practice;
mod records;
mod settings;
mod warnings;

use super::catalogue::{self, GAMES};
use crate::games::connect_four::{self, game::ConnectFour};
use crate::games::twenty48::{self, game::Twenty48};
use crate::platform::page;
use crate::ui::controls::Button;
use crate::ui::input::on_window;
use crate::ui::navigation;
use crate::ui::notices::Messages;
use crate::ui::settings::{THEME, store_changed};
use crate::ui::study::{drill_page, message_page, replay_page, review_page};
use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route, Router};
use leptos_router::hooks::use_location;
use leptos_router::path;

/// Runs the site in the page.
pub fn run_page() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        page::tell_boot_script("fourfold:crash");
    }));
    mount_to_body(|| view! { <Router base=page::base()><Frame /></Router> });
    page::tell_boot_script("fourfold:started");
}

#[component]
fn Pages() -> impl IntoView {
    let not_found = || {
        message_page(
            "There is no page at this address.".into(),
            false,
            "Go to the games",
            "/".into(),
        )
    };
    view! {
        <FlatRoutes fallback=not_found>
            <Route path=path!("/") view=page(home::home_page) />
            <Route path=path!("/connect-four") view=page(connect_four::view::play_page) />
            <Route path=path!("/connect-four/review") view=page(review_page::<ConnectFour>) />
            <Route path=path!("/connect-four/replay") view=page(replay_page::<ConnectFour>) />
            <Route path=path!("/connect-four/drills") view=page(drill_page::<ConnectFour>) />
            <Route path=path!("/connect-four/puzzle") view=page(connect_four::view::puzzle_page) />
            <Route path=path!("/2048") view=page(twenty48::view::play_page) />
            <Route path=path!("/2048/review") view=page(review_page::<Twenty48>) />
            <Route path=path!("/2048/replay") view=page(replay_page::<Twenty48>) />
            <Route path=path!("/2048/drills") view=page(drill_page::<Twenty48>) />
            <Route path=path!("/games") view=page(past_games::past_games_page) />
            <Route path=path!("/practice") view=page(practice::practice_page) />
        </FlatRoutes>
    }
}

/// Gives every page one type, so that the router's code is compiled once.
fn page(build: fn() -> AnyView) -> fn() -> AnyView {
    build
}

#[component]
fn Frame() -> impl IntoView {
    navigation::connect();
    let path = use_location().pathname;
    let route = Memo::new(move |_| {
        let path = path.get();
        path.strip_prefix(&page::base()).unwrap_or(&path).trim_end_matches('/').to_owned()
    });
    Effect::new(move || document().set_title(&catalogue::title(&route.read())));
    Effect::new(move || page::set_theme(&THEME.get()));
    // Another tab has written, or this one is back from the browser's page cache and missed that.
    on_window("storage", |_| store_changed());
    on_window("pageshow", |_| store_changed());

    let settings_open = RwSignal::new(false);
    let game_link = move |listing: &'static catalogue::Listing| {
        let own = format!("/{}", listing.kind.slug);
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
            <Pages />
            <settings::Settings open=settings_open />
            <div class="notices">
                <warnings::Warnings />
                <Messages />
            </div>
        </main>
    }
}
