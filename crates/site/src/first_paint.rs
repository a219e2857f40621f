//! What each route shows before the wasm has come: its heading and its board, empty and still.
//!
//! It copies the layout of the app's components by hand, and a browser test checks that the app
//! puts each part in the same place. Nothing here has a role or is a button, so nothing can mistake
//! it for the game.

use fourfold_core::game::Game;
use fourfold_core::route::{GamePage, Route};
use fourfold_games::{each_game, home_markup, routes};
use fourfold_saves::listing::Listed;
use fourfold_twenty48::game::Twenty48;

fn stage(slug: &str) -> String {
    let boards = each_game!(G => (G::SLUG == slug).then(G::first_paint));
    let board: String = boards.into_iter().flatten().collect();
    format!(
        r#"<div class="stage play" data-game="{slug}" aria-hidden="true"><div class="status-row"></div><div class="strip"></div>{board}<div class="log"></div><div class="dock"></div><div class="toolbar"></div></div>"#
    )
}

fn main_html(route: Route, base: &str) -> String {
    match route {
        Route::Home => {
            let welcome = home_markup::intro_and_cards(base, &[]);
            format!(r#"<div class="page home"><div class="welcome">{welcome}</div></div>"#)
        }
        Route::Game(slug, GamePage::Play) => stage(slug),
        Route::Daily => stage(Twenty48::SLUG),
        _ => r#"<p class="page message loading">{{text:loading}}</p>"#.to_owned(),
    }
}

/// The header and the main element that a route shows until the app has started.
pub fn html(route: Route, base: &str) -> String {
    let heading = format!("<h1>{}</h1>", routes::heading(route));
    let (class, in_header, in_main) =
        if routes::has_board(route) { ("titled", &*heading, "") } else { ("", "", &*heading) };
    format!(
        r#"<header class="{class}"><a class="name" href="{base}/">{}</a>{in_header}</header><main>{in_main}{}</main>"#,
        routes::MARK,
        main_html(route, base),
    )
}
