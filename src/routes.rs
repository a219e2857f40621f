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
use crate::ui::reactive::dynamic;
use crate::ui::store::load_progress;
use fourfold_core::game::Game;
use fourfold_core::route::{GamePage, Route};
use fourfold_games::list::GAMES;
use fourfold_games::{each_game, routes};
use fourfold_saves::record::{PROGRESS_PREFIX, row_key};
use fourfold_saves::seats::SavedSeat;
use fourfold_text::t;
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use std::time::Duration;

/// Fetches a page's code. Its argument is the part of the path that `:game` stands for.
type Loader = fn(&str) -> Loading<Page>;

/// The first row that fits wins. `leptos_router`'s `<FlatRoutes>` would do the matching, but adds
/// 23 KB to every first download.
const ROUTES: &[(&str, Loader)] = &[
    ("/", |_| home()),
    ("/games", |_| past_games()),
    ("/calendar", |_| calendar()),
    ("/learn", |_| with_progress(learn(), PROGRESS_PREFIX.into())),
    ("/practice", |_| with_progress(learn(), PROGRESS_PREFIX.into())),
    ("/connect-four/puzzle", |_| with_progress(puzzle(), PROGRESS_PREFIX.into())),
    ("/2048/daily", |_| daily()),
    ("/:game", |game| game_page(game, GamePage::Play)),
    ("/:game/review", |game| game_page(game, GamePage::Review)),
    ("/:game/replay", |game| game_page(game, GamePage::Replay)),
    ("/:game/drills", |game| game_page(game, GamePage::Drills)),
    ("/:game/analysis", |game| game_page(game, GamePage::Analysis)),
    ("/:game/live", |game| game_page(game, GamePage::Live)),
];

split_off!(fn home in home: Page = || view! { <home::HomePage /> }.into_any());
split_off!(fn calendar in study: Page = || view! { <calendar::CalendarPage /> }.into_any());
split_off!(fn past_games in study: Page = past_games::past_games_page);
split_off!(fn learn in study: Page = || view! { <learn::LearnPage /> }.into_any());

fn not_found() -> Loading<Page> {
    let page: Page = || {
        let (text, label) = (t!(no_such_page), t!(go_to_the_games));
        view! { <MessagePage text label to=Route::Home /> }.into_any()
    };
    Box::pin(std::future::ready(Ok(page)))
}

fn game_page(slug: &str, page: GamePage) -> Loading<Page> {
    let pages = each_game!(G => (G::SLUG == slug).then(|| G::load(page)));
    let loading = pages.into_iter().flatten().next().unwrap_or_else(not_found);
    match page {
        GamePage::Play => loading,
        GamePage::Live => with_progress(loading, row_key::<SavedSeat>("")),
        _ => with_progress(loading, PROGRESS_PREFIX.into()),
    }
}

/// A page that reads progress from the store, whose keys start with `prefix`.
fn with_progress(page: Loading<Page>, prefix: String) -> Loading<Page> {
    Box::pin(async {
        load_progress(prefix).await;
        page.await
    })
}

/// What `:game` stands for, if the path fits the pattern. The path has no trailing slash.
fn game_in<'a>(path: &'a str, pattern: &str) -> Option<&'a str> {
    let Some(ending) = pattern.strip_prefix("/:game") else {
        return (path == pattern.trim_end_matches('/')).then_some("");
    };
    path.strip_prefix('/')?.strip_suffix(ending).filter(|game| !game.contains('/'))
}

/// Fetches the page at a path that is given without the site's base.
pub fn page_at(path: &str) -> Loading<Page> {
    let page = ROUTES.iter().find_map(|(pattern, load)| game_in(path, pattern).map(load));
    page.unwrap_or_else(not_found)
}

/// The page at the router's current path.
#[component]
pub fn CurrentPage() -> impl IntoView {
    prefetch_once_play_begins();
    let pathname = use_location().pathname;
    let path = Memo::new(move |_| page::route_of(&pathname.read()));
    dynamic(move || {
        let path = path.get();
        let route = routes::at(&path);
        // A page with a board has its heading in the header.
        let heading =
            (!routes::has_board(route)).then(|| view! { <h1>{routes::heading(route)}</h1> });
        (heading, untrack(|| lazy(move || page_at(&path), |page| page())))
    })
}

/// Fetches the other pages just after the first move, so that they open at once without delaying it.
fn prefetch_once_play_begins() {
    /// A tap's click comes after its `pointerup`, and the move should be drawn first.
    const AFTER_MOVE: Duration = Duration::from_millis(250);
    let has_begun = StoredValue::new(false);
    for name in ["pointerup", "keyup"] {
        on_window(name, move |_| {
            if !has_begun.get_value() && page::find(".stage").is_some() {
                has_begun.set_value(true);
                set_timeout(|| wasm_bindgen_futures::spawn_local(prefetch()), AFTER_MOVE);
            }
        });
    }
}

/// Fetches every part but live play. A page that fails now is tried again when it is opened.
async fn prefetch() {
    let _ = lazy::extras().await;
    for game in GAMES {
        let _ = game_page(game.slug, GamePage::Play).await;
    }
    let _ = home().await;
    let _ = past_games().await;
}
