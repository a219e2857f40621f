//! What each route shows before the wasm has come: the app's own frame, empty and still.
//!
//! It has no roles and no buttons, so nothing can mistake it for the game. A browser test checks
//! that the app puts each part in the same place.

use crate::app::catalogue::{GAMES, GAMES_INTRO, HOME_INTRO, PRACTICE_INTRO, card_html, heading};
use crate::games::{connect_four, twenty48};

fn button(class: &str, icon: &str, label: &str) -> String {
    format!(
        r##"<span class="button {class}"><span class="glyph"><svg><use href="#icon-{icon}"/></svg></span><span class="label">{label}</span></span>"##
    )
}

fn stage(game: &str, strip: &str, board: &str, help: &str) -> String {
    let controls = [
        ("new", "New game"),
        ("undo", "Undo"),
        ("redo", "Redo"),
        ("hint", "Hint"),
        ("share", "Share"),
    ];
    let toolbar = controls.map(|(icon, label)| button("", icon, label)).concat();
    let (options, rules) = (button("icon", "more", ""), button("icon", "help", ""));
    format!(
        r#"<div class="stage play" data-game="{game}" aria-hidden="true"><div class="strip">{strip}{options}</div><div class="status-row"></div>{board}<div class="help"><p>{help}</p>{rules}</div><div class="toolbar">{toolbar}</div></div>"#
    )
}

/// What to read while a page with no board of its own yet is on its way.
fn purpose(route: &str) -> &'static str {
    match route {
        "/connect-four/review" => {
            "A perfect player goes through the game, here on your device. It finds the move that decided the result, shows why on the board, and lets you try that move again. Your errors then come back as drills. The first review fetches the engine, which is kept for next time."
        }
        "/2048/review" => {
            "The engine goes through the game, here on your device. It tells what your moves cost from what the tiles gave, finds the move that mattered most, and lets you try it again. The first review fetches about 4 MB, which is kept for next time."
        }
        "/connect-four/drills" | "/2048/drills" => {
            "Each drill is a position where you went wrong in a reviewed game. Find the better move, and it comes back after a longer wait."
        }
        "/connect-four/replay" | "/2048/replay" => {
            "Step through a game move by move, and try other moves from any point. The saved game does not change."
        }
        "/connect-four/puzzle" => connect_four::words::PUZZLE_HELP,
        _ => "",
    }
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
            &format!(
                r#"<div class="board discs"><div class="field"><div class="front"></div><div class="piece ghost"><i data-kind="1"></i></div></div><div class="columns">{}</div></div>"#,
                r#"<span class="column"></span>"#.repeat(7)
            ),
            connect_four::words::HELP,
        ),
        "/2048" | "/2048/daily" => stage(
            "2048",
            &r#"<div class="score"></div>"#.repeat(2),
            &format!(
                r#"<div class="board tiles"><div class="field"><div class="wells">{}</div></div></div>"#,
                "<i></i>".repeat(16)
            ),
            if route == "/2048" { twenty48::words::HELP } else { twenty48::words::DAILY_HELP },
        ),
        "/games" => format!(r#"<div class="page"><p class="intro">{GAMES_INTRO}</p></div>"#),
        "/practice" => format!(r#"<div class="page"><p class="intro">{PRACTICE_INTRO}</p></div>"#),
        _ => format!(
            r#"<div class="page message"><h2>{}</h2><p class="purpose">{}</p><p class="small">Loading…</p></div>"#,
            heading(route),
            purpose(route)
        ),
    }
}

pub fn html(route: &str, base: &str) -> String {
    let link = |slug: &str, name: &str| {
        let current = if route.trim_start_matches('/').starts_with(slug) {
            r#" aria-current="page""#
        } else {
            ""
        };
        format!(r#"<a href="{base}/{slug}"{current}>{name}</a>"#)
    };
    let links: String = GAMES.iter().map(|listing| link(listing.slug, listing.name)).collect();
    format!(
        r#"<header><a class="name" href="{base}/">Fourfold</a><nav>{links}</nav>{}</header><main>{}</main>"#,
        button("icon", "settings", ""),
        main_html(route, base),
    )
}
