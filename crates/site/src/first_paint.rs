//! What each route shows before the wasm has come: its heading and its board, empty and still.
//!
//! It copies the layout of the app's components by hand, and a browser test checks that the app
//! puts each part in the same place. Nothing here has a role or is a button, so nothing can mistake
//! it for the game.

use crate::relay::Relay;
use fourfold_core::game::Game;
use fourfold_core::route::{GamePage, Route};
use fourfold_games::list::{self, Twenty48};
use fourfold_games::{home_markup, routes};
use fourfold_text::escape_html;

fn stage(slug: &str) -> String {
    let (Some(game), Some(board)) = (list::find(slug), list::first_board(slug)) else {
        return String::new();
    };
    let (kind, backdrop): (&str, _) = (game.board.into(), board.backdrop);
    // A board of discs can show one that is played before the wasm runs.
    let (ghost, columns) = match board.next_piece {
        0 => Default::default(),
        piece => (
            format!(r#"<div class="piece ghost"><i data-kind="{piece}"></i></div>"#),
            format!(
                r#"<div class="columns">{}</div>"#,
                r#"<span class="column"></span>"#.repeat(board.moves.len())
            ),
        ),
    };
    format!(
        r#"<div class="stage play" data-board="{kind}" aria-hidden="true"><div class="top"></div><div class="board {kind}"><div class="field">{backdrop}{ghost}</div>{columns}</div><div class="below"></div></div>"#
    )
}

fn main_html(route: Route, base: &str) -> String {
    match route {
        Route::Home => {
            let has_broker = Relay::from_env().is_ok_and(|relay| !relay.address.is_empty());
            let welcome = home_markup::intro_and_cards(base, &[], has_broker);
            format!(r#"<div class="page home"><div class="welcome">{welcome}</div></div>"#)
        }
        Route::Game(slug, GamePage::Play) => stage(slug),
        Route::Daily => stage(Twenty48::SLUG),
        _ => r#"<p class="page message loading">{{text:loading}}</p>"#.to_owned(),
    }
}

/// The header and the main element that a route shows until the app has started.
pub fn html(route: Route, base: &str) -> String {
    let heading = match route {
        // Offline, this page stands in for routes that do exist.
        Route::NotFound => String::new(),
        _ => format!("<h1>{}</h1>", escape_html(&routes::heading(route))),
    };
    let (class, in_header, in_main) =
        if routes::has_board(route) { ("titled", &*heading, "") } else { ("", "", &*heading) };
    format!(
        r#"<header class="{class}"><a class="name" href="{base}/">{}</a>{in_header}</header><main>{in_main}{}</main>"#,
        routes::MARK,
        main_html(route, base),
    )
}
