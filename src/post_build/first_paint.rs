//! What each route shows before the wasm has come: the app's own frame, empty and still.
//!
//! It has no roles and no buttons, so nothing can mistake it for the game. A browser test checks
//! that the app puts each part in the same place.

use crate::app::catalogue::{GAMES, HOME_INTRO, card_html};
use crate::app::routes;
use crate::games::{connect_four, twenty48};
use crate::kit::route::Route;

fn button(class: &str, icon: &str, label: &str) -> String {
    format!(
        r##"<span class="button {class}"><span class="glyph"><svg><use href="#icon-{icon}"/></svg></span><span class="label">{label}</span></span>"##
    )
}

fn stage(game: &str, strip: &str, board: &str, help: &str) -> String {
    let controls = [
        ("new-game", "New game"),
        ("undo", "Undo"),
        ("redo", "Redo"),
        ("hint", "Hint"),
        ("share", "Share"),
    ];
    let toolbar = controls.map(|(icon, label)| button("", icon, label)).concat();
    let (options, rules) = (button("icon", "options", ""), button("icon", "help", ""));
    format!(
        r#"<div class="stage play" data-game="{game}" aria-hidden="true"><div class="strip">{strip}{options}</div><div class="status-row"></div>{board}<div class="help"><p>{help}</p>{rules}</div><div class="toolbar">{toolbar}</div></div>"#
    )
}

fn main_html(route: &str, base: &str) -> String {
    match route {
        "" => {
            let cards: String =
                GAMES.iter().map(|listing| card_html(listing, base, None)).collect();
            format!(
                r#"<div class="page home"><p class="intro">{HOME_INTRO}</p><div class="cards">{cards}</div><div class="more"></div></div>"#
            )
        }
        "/connect-four" => stage(
            "connect-four",
            r#"<div class="tally"></div><div class="choice"><div class="options"></div></div>"#,
            &connect_four::picture::first_paint(),
            connect_four::words::HELP,
        ),
        "/2048" | "/2048/daily" => stage(
            "2048",
            &r#"<div class="score"></div>"#.repeat(2),
            &twenty48::picture::first_paint(),
            if route == "/2048" { twenty48::words::HELP } else { twenty48::words::DAILY_HELP },
        ),
        _ => r#"<p class="page message loading">{{text:loading}}</p>"#.to_owned(),
    }
}

pub fn html(route: Route, base: &str) -> String {
    let heading = format!("<h1>{}</h1>", routes::heading(route));
    let (class, in_header, in_main) =
        if routes::has_board(route) { ("titled", &*heading, "") } else { ("", "", &*heading) };
    format!(
        r#"<header class="{class}"><a class="name" href="{base}/">{}</a>{in_header}</header><main>{in_main}{}</main>"#,
        routes::MARK,
        main_html(&route.path(), base),
    )
}
