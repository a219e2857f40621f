//! The page at each route, and the part of the code that it is fetched with.

use super::{calendar, home, learn, past_games};
use crate::app::catalogue::{GAMES, each_game};
use crate::games::{connect_four, twenty48};
use crate::kit::game::Game;
use crate::kit::route::{GamePage, Route};
use crate::text::t;
use crate::ui::lazy::{self, Loading, Page, split_off};
use crate::ui::message::MessagePage;
use crate::ui::play::game_pages::GamePages;
use leptos::prelude::*;

split_off!(fn home in home: Page = || view! { <home::HomePage /> }.into_any());
split_off!(fn calendar in study: Page = || view! { <calendar::CalendarPage /> }.into_any());
split_off!(fn past_games in study: Page = past_games::past_games_page);
split_off!(fn learn in study: Page = || view! { <learn::LearnPage /> }.into_any());

fn at_hand(page: Page) -> Loading<Page> {
    Box::pin(std::future::ready(Ok(page)))
}

pub fn load(route: Route) -> Loading<Page> {
    let not_found = || at_hand(|| view! { <NotFound /> }.into_any());
    match route {
        Route::Home => home(),
        Route::Game(slug, page) => {
            let pages = each_game!(G => (G::SLUG == slug).then(|| G::load(page)));
            pages.into_iter().flatten().next().unwrap_or_else(not_found)
        }
        Route::Puzzle => connect_four::view::pages::puzzle(),
        Route::Daily => twenty48::view::pages::daily(),
        Route::PastGames => past_games(),
        Route::Learn | Route::Practice => learn(),
        Route::Calendar => calendar(),
        Route::NotFound => not_found(),
    }
}

/// Fetches the games and the pages that a game leads to. Live play waits until it is asked for.
pub async fn load_common() {
    let _ = lazy::extras().await;
    let games = GAMES.iter().map(|game| Route::Game(game.slug, GamePage::Play));
    for route in games.chain([Route::Home, Route::PastGames]) {
        // A page that fails now is tried again when it is opened.
        let _ = load(route).await;
    }
}

#[component]
fn NotFound() -> impl IntoView {
    view! { <MessagePage text=t!(no_such_page) label=t!(go_to_the_games) to=Route::Home /> }
}
