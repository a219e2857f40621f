//! The page at each path. A page's code is fetched when its route is first opened.
//!
//! Links are made from `fourfold_core::route::Route`, which the build also writes HTML files for.

use crate::games::connect_four::pages::puzzle;
use crate::games::twenty48::pages::daily;
use crate::pages::{calendar, home, learn, past_games};
use crate::platform::page;
use crate::ui::input::on_window;
use crate::ui::lazy::{self, Loading, Page, lazy, split_off};
use crate::ui::message::MessagePage;
use crate::ui::play::game_pages::GamePages;
use fourfold_core::game::Game;
use fourfold_core::route::{self, GamePage};
use fourfold_games::each_game;
use fourfold_games::list::GAMES;
use fourfold_text::t;
use futures::FutureExt;
use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route};
use leptos_router::hooks::use_params_map;
use leptos_router::path;
use std::time::Duration;

#[component]
pub fn Pages() -> impl IntoView {
    prefetch_once_play_begins();
    view! {
        <FlatRoutes fallback=show(not_found)>
            <Route path=path!("/") view=show(home) />
            <Route path=path!("/games") view=show(past_games) />
            <Route path=path!("/calendar") view=show(calendar) />
            <Route path=path!("/learn") view=show(learn) />
            <Route path=path!("/practice") view=show(learn) />
            <Route path=path!("/connect-four/puzzle") view=show(puzzle) />
            <Route path=path!("/2048/daily") view=show(daily) />
            <Route path=path!("/:game") view=show_for_game(GamePage::Play) />
            <Route path=path!("/:game/review") view=show_for_game(GamePage::Review) />
            <Route path=path!("/:game/replay") view=show_for_game(GamePage::Replay) />
            <Route path=path!("/:game/drills") view=show_for_game(GamePage::Drills) />
            <Route path=path!("/:game/analysis") view=show_for_game(GamePage::Analysis) />
            <Route path=path!("/:game/live") view=show_for_game(GamePage::Live) />
        </FlatRoutes>
    }
}

split_off!(fn home in home: Page = || view! { <home::HomePage /> }.into_any());
split_off!(fn calendar in study: Page = || view! { <calendar::CalendarPage /> }.into_any());
split_off!(fn past_games in study: Page = past_games::past_games_page);
split_off!(fn learn in study: Page = || view! { <learn::LearnPage /> }.into_any());

fn not_found() -> Loading<Page> {
    let page: Page = || {
        let (text, label) = (t!(no_such_page), t!(go_to_the_games));
        view! { <MessagePage text label to=route::Route::Home /> }.into_any()
    };
    Box::pin(std::future::ready(Ok(page)))
}

fn game_page(slug: &str, page: GamePage) -> Loading<Page> {
    let pages = each_game!(G => (G::SLUG == slug).then(|| G::load(page)));
    pages.into_iter().flatten().next().unwrap_or_else(not_found)
}

fn show(load: fn() -> Loading<Page>) -> impl Fn() -> AnyView + Clone {
    move || fetch_and_show(Box::new(load))
}

/// One of the pages of the game that the path names.
fn show_for_game(page: GamePage) -> impl Fn() -> AnyView + Clone {
    move || {
        let params = use_params_map();
        let view = move || {
            let slug = params.read().get("game").unwrap_or_default();
            untrack(|| fetch_and_show(Box::new(move || game_page(&slug, page))))
        };
        view.into_any()
    }
}

fn fetch_and_show(load: Box<dyn Fn() -> Loading<Page>>) -> AnyView {
    let load = move || load().inspect(|page| end_first_paint(page.is_ok())).boxed_local();
    lazy(load, |page| page())
}

/// The build's HTML stays visible, and the app hidden, until the first page can take its place.
fn end_first_paint(has_page: bool) {
    if page::find("#first-paint").is_some() {
        let event = if has_page { "fourfold:started" } else { "fourfold:unreachable" };
        // Effects, which fill in the board, run before this.
        set_timeout(move || page::tell_boot_script(event), Duration::ZERO);
    }
}

/// Fetched after the first move, the other pages open at once and have not kept that move waiting.
fn prefetch_once_play_begins() {
    /// A tap's click comes after its `pointerup`, and the move should be drawn first.
    const AFTER_MOVE: Duration = Duration::from_millis(250);
    let has_begun = StoredValue::new(false);
    for name in ["pointerup", "keyup"] {
        on_window(name, move |_| {
            if !has_begun.get_value() && page::find("body > main .stage").is_some() {
                has_begun.set_value(true);
                set_timeout(|| wasm_bindgen_futures::spawn_local(prefetch()), AFTER_MOVE);
            }
        });
    }
}

/// Live play waits until it is asked for. A page that fails now is tried again when it is opened.
async fn prefetch() {
    let _ = lazy::extras().await;
    for game in GAMES {
        let _ = game_page(game.slug, GamePage::Play).await;
    }
    let _ = home().await;
    let _ = past_games().await;
}
