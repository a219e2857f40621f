//! The bar above every page: the logo, the page's heading, and the site's links.

use crate::ui::controls::{Button, Icon, Look};
use crate::ui::navigation::href;
use crate::ui::reactive::dynamic;
use crate::ui::sheet::{Sheet, use_sheets};
use fourfold_core::route::{GamePage, Route};
use fourfold_games::list::GAMES;
use fourfold_games::routes;
use fourfold_text::t;
use leptos::prelude::*;

#[component]
pub fn Header(route: Memo<Route>) -> impl IntoView {
    let (menu_open, sheets) = (RwSignal::new(false), use_sheets());
    let heading = move || {
        let route = route.get();
        routes::has_board(route).then(|| view! { <h1>{routes::heading(route)}</h1> })
    };
    view! {
        <header class:titled=move || routes::has_board(route.get())>
            <a class="name" href=href(&Route::Home.into()) inner_html=routes::MARK></a>
            {dynamic(heading)}
            <SiteLinks route />
            <Button
                label=t!(menu)
                icon=Icon::Menu
                look=Look::Icon
                class="menu"
                on_press=move || menu_open.set(true)
            />
            <Button
                label=t!(settings)
                icon=Icon::Settings
                look=Look::Icon
                on_press=move || sheets.settings.set(true)
            />
            <Sheet title=t!(menu) open=menu_open>
                <SiteLinks route />
            </Sheet>
        </header>
    }
}

#[component]
fn SiteLinks(route: Memo<Route>) -> impl IntoView {
    let games = GAMES.iter().map(|game| Route::Game(game.slug, GamePage::Play));
    // The router handles a plain anchor too. Its `<A>` would call a game's review the game's page.
    let link = move |to: Route| {
        let current = move || match route.get() {
            here if here == to => Some("page"),
            here if here.path().starts_with(&to.path()) => Some("true"),
            _ => None,
        };
        view! {
            <a href=href(&to.into()) aria-current=current>
                {routes::heading(to)}
            </a>
        }
    };
    view! {
        <nav aria-label=t!(
            site_links
        )>{games.chain([Route::Learn, Route::PastGames]).map(link).collect_view()}</nav>
    }
}
