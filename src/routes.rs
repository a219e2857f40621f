//! The page at each route, and the part of the wasm that holds it. A part is fetched when one of its
//! routes is first opened, or a little sooner if the player is likely to go there.
//!
//! `leptos_router`'s `<FlatRoutes>` would do the matching, but adds 23 KB to every first download.

use crate::frame::library::{LIBRARY, Library};
use crate::friends::{courier, friends_page};
use crate::pages::{home, learn};
use crate::platform::{clock, database, page};
use crate::play::play_page;
use crate::study::viewer_page;
use crate::ui::input::on_window;
use crate::ui::lazy::{Build, Loading, lazy, split_off};
use crate::ui::message::message_page;
use crate::ui::navigation::{use_navigator, use_path};
use crate::ui::reactive::dynamic;
use crate::ui::store::load_progress;
use crate::ui::tag::tag;
use crate::ui::timer::Timer;
use fourfold_core::game::Game;
use fourfold_core::route::{GamePage, Route};
use fourfold_games::list::{GAMES, Twenty48};
use fourfold_games::{each_game, routes};
use fourfold_play::Playable;
use fourfold_saves::record::{PROGRESS_PREFIX, row_key};
use fourfold_saves::seats::{self, SavedSeat};
use fourfold_text::t;
use futures::TryFutureExt;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

/// Builds the page at a route.
type Pages = fn(Route) -> AnyView;

/// Fetches the part that holds a route's page.
fn part_for(route: Route) -> Loading<Pages> {
    match route {
        Route::Home => Box::pin(split_off!(home: Pages = |_| home::home_page())),
        Route::Game(slug, GamePage::Play) => play_part(slug),
        Route::Game(_, GamePage::Live) => Box::pin(friends().map_ok(|friends| friends.0)),
        Route::Game(_, GamePage::Drills) | Route::Puzzle | Route::Learn | Route::Practice => {
            Box::pin(split_off!(learn: Pages = with_viewers(learn::page)))
        }
        Route::Game(slug, _) => viewer_part(slug),
        Route::PastGames | Route::Calendar => Box::pin(library().map_ok(|library| library.page)),
        Route::Daily => Box::pin(play_part(Twenty48::SLUG).map_ok(|_| go_to_todays_game as Pages)),
        Route::NotFound => Box::pin(async { Ok(not_found as Pages) }),
    }
}

fn play_part(slug: &str) -> Loading<Pages> {
    macro_rules! part {
        ($game:ty, $part:ident) => {
            (<$game>::SLUG, || Box::pin(split_off!($part: Pages = |_| play_page::<$game>())))
        };
    }
    part_of(slug, &each_game!(part!))
}

fn viewer_part(slug: &str) -> Loading<Pages> {
    macro_rules! part {
        ($game:ty, $part:ident) => {
            (<$game>::SLUG, || {
                Box::pin(split_off!($part: Pages = with_play_pages(viewer_page::<$game>)))
            })
        };
        () => {
            ("", || part_for(Route::NotFound))
        };
    }
    part_of(slug, &each_game!(part! with study))
}

/// Fetches one game's part.
type Fetch = fn() -> Loading<Pages>;

fn part_of(slug: &str, parts: &[(&str, Fetch)]) -> Loading<Pages> {
    parts
        .iter()
        .find(|part| part.0 == slug)
        .map_or_else(|| part_for(Route::NotFound), |part| part.1())
}

/// Fetches the code that 2048's page needs for standings, hints, autoplay, sprints and the clock. No other game has any extras.
pub fn play_extras() -> Loading<&'static dyn Any> {
    Box::pin(split_off!(extras: &'static dyn Any = {
        // As in `with_play_pages`.
        std::hint::black_box(play_page::<Twenty48> as fn() -> AnyView);
        Twenty48::extras()
    }))
}

/// Fetches the part for Past games, which Settings, import and export belong to.
pub fn library() -> Loading<&'static Library> {
    Box::pin(split_off!(library: &'static Library = with_opening_pages(&LIBRARY)))
}

/// Fetches the part for playing friends: its pages, and what starts its courier.
fn friends() -> Loading<&'static (Pages, fn())> {
    static FRIENDS: (Pages, fn()) = (friends_pages, courier::start);
    Box::pin(split_off!(live: &'static (Pages, fn()) = with_opening_pages(&FRIENDS)))
}

/// Starts the courier whenever a seat turns out to have something to send or to await.
pub fn start_courier_on_need() {
    let Some(owner) = Owner::current().filter(|_| page::has_broker()) else { return };
    provide_context(courier::SiteOwner(owner.clone()));
    for name in ["fourfold:started", "online", "visibilitychange"] {
        let owner = owner.clone();
        on_window(name, move |_| {
            let owner = owner.clone();
            spawn_local(async move {
                if database::read(seats::is_any_listening).await
                    && let Ok((_, start)) = friends().await
                {
                    load_progress(row_key::<SavedSeat>("")).await;
                    owner.with(start);
                }
            });
        });
    }
}

/// Makes a part need every play page's code. The splitter cuts a piece for each set of parts that share
/// code, so a game would otherwise come in some twenty pieces, which is a tenth more to fetch.
fn with_play_pages<T>(part: T) -> T {
    std::hint::black_box(each_game!(G => play_page::<G> as fn() -> AnyView));
    part
}

/// As [`with_play_pages`], and with the home page too.
fn with_opening_pages<T>(part: T) -> T {
    std::hint::black_box(home::home_page as fn() -> AnyView);
    with_play_pages(part)
}

/// As [`with_opening_pages`], and with every game's viewer too.
fn with_viewers(part: Pages) -> Pages {
    each_game!(G with study => viewer_page::<G> as Pages)
        .for_each(|it| _ = std::hint::black_box(it));
    with_opening_pages(part)
}

fn friends_pages(route: Route) -> AnyView {
    let page = if let Route::Game(slug, _) = route { friends_page(slug) } else { None };
    page.unwrap_or_else(|| not_found(route))
}

/// Redirects to today's link, which opens the player's own game if they have begun it.
fn go_to_todays_game(_: Route) -> AnyView {
    let (navigator, play) = (use_navigator(), Route::Game(Twenty48::SLUG, GamePage::Play));
    // The router must finish navigating, or this would replace the previous page.
    Timer::new()
        .after(0, move || navigator.replace(play.with(format!("daily={}", clock::today()))));
    Vec::<AnyView>::new().into_any()
}

fn not_found(_: Route) -> AnyView {
    message_page(t!(no_such_page), false, t!(go_to_the_games), Route::Home.into())
}

/// Fetches a route's code, and the progress that its page reads from the store.
fn page_at(route: Route) -> Loading<Build> {
    let progress = match route {
        Route::Game(_, GamePage::Play) => None,
        Route::Game(_, GamePage::Live) => Some(row_key::<SavedSeat>("")),
        Route::Game(..) | Route::Puzzle | Route::Learn | Route::Practice => {
            Some(PROGRESS_PREFIX.to_owned())
        }
        _ => None,
    };
    Box::pin(async move {
        if let Some(prefix) = progress {
            load_progress(prefix).await;
        }
        let pages = part_for(route).await.inspect_err(|_| {
            if is_starting() {
                page::tell_boot_script("fourfold:unreachable");
            }
        })?;
        let build = move || {
            if is_starting() {
                spawn_local(finish_starting());
            }
            pages(route)
        };
        Ok(Box::new(build) as Build)
    })
}

/// The first paint stays until a page can take its place.
fn is_starting() -> bool {
    page::find("#first-paint").is_some()
}

async fn finish_starting() {
    // Effects, which read the database and fill in the board, run before each timeout.
    TimeoutFuture::new(0).await;
    while database::is_reading() || page::is_busy() {
        TimeoutFuture::new(0).await;
    }
    if is_starting() {
        page::tell_boot_script("fourfold:started");
    }
}

/// The page at the router's current path.
pub fn current_page() -> AnyView {
    prefetch_once_play_begins();
    let path = use_path();
    dynamic(move || {
        let route = routes::at(&path.read());
        // A page with a board has its heading in the header.
        let heading = (!routes::has_board(route)).then(|| heading(route));
        Vec::from_iter(
            heading.into_iter().chain([untrack(|| lazy(Rc::new(move || page_at(route))))]),
        )
    })
}

pub fn heading(route: Route) -> AnyView {
    tag("h1", "").text(&routes::heading(route))
}

/// Fetches a route's part ahead of need. One that fails now is tried again when it is opened.
pub fn prefetch(route: Route) {
    spawn_local(async move { _ = part_for(route).await });
}

/// Fetches the home page and the other games just after the first move, so that they open at once
/// without delaying it.
fn prefetch_once_play_begins() {
    /// A tap's click comes after its `pointerup`, and the move should be drawn first.
    const AFTER_MOVE_MS: u32 = 250;
    let (has_begun, timer) = (Rc::new(Cell::new(false)), Timer::new());
    for name in ["pointerup", "keyup"] {
        let has_begun = has_begun.clone();
        on_window(name, move |_| {
            if !has_begun.get() && page::find(".stage").is_some() {
                has_begun.set(true);
                let games = GAMES.iter().map(|game| Route::Game(game.slug, GamePage::Play));
                timer.after(AFTER_MOVE_MS, || games.chain([Route::Home]).for_each(prefetch));
            }
        });
    }
}
