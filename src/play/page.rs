//! Draws a screen: the status and the score, the board, the dock, the toolbar and the sheet.

use super::items::items;
use crate::boards::{BoardProps, DrawBoard};
use crate::driver::{Driven, Sender};
use crate::platform::page;
use crate::routes;
use crate::ui::button::group_tag;
use crate::ui::ending::summary;
use crate::ui::keys::{on_key, on_undo_keys};
use crate::ui::reactive::{Watched, dynamic};
use crate::ui::sheet::sheet;
use crate::ui::stage::{stage, status};
use crate::ui::tag::{span, tag};
use fourfold_core::route::{GamePage, Route};
use fourfold_play::board::Board;
use fourfold_play::command::Command;
use fourfold_play::controller::Input;
use fourfold_play::screen::{MatchPlayer, Score, Screen};
use fourfold_text::t;
use leptos::prelude::*;
use std::rc::Rc;
use web_sys::Element;

/// A screen reader hears only the last of the slides that come quicker than this.
const SPEECH_PAUSE_MS: u32 = 350;

type WatchedScreen = Rc<Watched<Screen>>;

pub fn page(
    slug: &'static str,
    screen: &WatchedScreen,
    board: &Rc<Watched<Board>>,
    draw_board: DrawBoard,
    Driven { send, fanfare, .. }: &Driven,
) -> AnyView {
    let commanding = |command: Command| {
        let send = send.clone();
        Rc::new(move || send(Input::Command(command.clone())))
    };
    on_undo_keys(commanding(Command::Undo), commanding(Command::Redo));
    let (keyed, restart) = (screen.clone(), commanding(Command::NewGame));
    // It goes by its place, as the keys that move do, so it is none of them on any layout.
    on_key(move |event| {
        (keyed.peek().has_restart_key && event.code() == "KeyR").then(&*restart).is_some()
    });

    let (shape, send_move) = (board.watch(|a, b| a.shape == b.shape), send.clone());
    let board = draw_board(BoardProps {
        board: board.clone(),
        takes_arrows: Rc::new(|| true),
        swipe_area: "main",
        on_move: Rc::new(move |button| send_move(Input::Command(Command::Move(button.letter)))),
    });
    let children = vec![top(screen), board, fanfare.view(), below(slug, screen, send)];

    let (titled, filled, send) = (
        screen.watch(|a, b| a.sheet == b.sheet),
        screen.watch(|a, b| a.sheet == b.sheet),
        send.clone(),
    );
    let sheet = sheet(
        Rc::new(move || titled().sheet.as_ref().map(|sheet| sheet.title.clone())),
        commanding(Command::CloseSheet),
        Rc::new(move || {
            items(filled().sheet.as_ref().map_or(&[], |sheet| &sheet.items), &send).into_any()
        }),
    );
    vec![stage(slug, "play", Rc::new(move || shape().shape), children), sheet].into_any()
}

/// The status, and the score beside it.
fn top(screen: &WatchedScreen) -> AnyView {
    let (announced, shown) = (
        screen.watch(|a, b| a.announcement == b.announcement),
        screen.watch(|a, b| a.status == b.status),
    );
    let words = dynamic(move || {
        let status = &shown().status;
        let disc = status.disc.map(|kind| format!(r#"<i data-kind="{kind}"></i>"#));
        let headline = if status.headline.is_empty() {
            String::new()
        } else {
            [&status.headline, " "].concat()
        };
        vec![
            tag("span", "discs").html(&disc.unwrap_or_default()),
            span(if status.is_won { "headline won" } else { "headline" }, &headline),
            tag("span", "aim").decorative().text(&status.aim),
            span("unseen", &status.verdict),
        ]
    });
    let has_points = matches!(screen.peek().score, Score::Points { .. } | Score::Times { .. });
    let status = status(
        Rc::new(move || announced().announcement.clone()),
        if has_points { SPEECH_PAUSE_MS } else { 0 },
        words,
    );
    let score = screen.watch(|a, b| a.score == b.score);
    let score = if has_points { points(score) } else { dynamic(move || tally(&score().score)) };
    tag("div", "top").children(vec![status, score])
}

/// The score and the best. They change with most moves, so only their text is written again.
fn points(screen: impl Fn() -> Rc<Screen> + 'static) -> AnyView {
    let write = Rc::new(move |scores: &Element| {
        let (caption, points, gain, best, best_caption) = match &screen().score {
            Score::Points { points, gain, best, best_caption } => {
                (t!(score), points.to_string(), *gain, best.to_string(), best_caption.clone())
            }
            Score::Times { caption, time, best } => {
                (caption.clone(), time.clone(), 0, best.clone(), t!(best))
            }
            _ => return,
        };
        // A score or a time of many characters needs smaller figures.
        scores.set_class_name(match points.len().max(best.len()) {
            ..6 => "scores",
            6..=8 => "scores wide",
            _ => "scores long",
        });
        if let Ok(Some(number)) = scores.query_selector(".points") {
            let _ = number.set_attribute("aria-label", &caption);
        }
        let gain = if gain > 0 { format!("+{gain}") } else { String::new() };
        let texts = [
            (".caption", caption),
            (".points", points),
            (".gain", gain),
            (".best", best),
            (".best-caption", best_caption),
        ];
        for (selector, text) in texts.map(|(selector, text)| (selector, Some(text))) {
            if let Ok(Some(element)) = scores.query_selector(selector)
                && element.text_content() != text
            {
                element.set_text_content(text.as_deref());
            }
        }
    });
    let score = tag("div", "score").children(vec![
        tag("span", "caption").decorative().empty(),
        group_tag("div", "number points", "").empty(),
        tag("span", "gain").decorative().empty(),
    ]);
    let best =
        vec![span("caption best-caption", ""), group_tag("div", "number best", &t!(best)).empty()];
    tag("div", "scores").redraw(write).children(vec![score, tag("div", "score").children(best)])
}

/// The match score, which reads as "You 1 – Pip 4".
fn tally(score: &Score) -> AnyView {
    let Score::Match { players: [first, second], draws } = score else { return span("", "") };
    let side = |MatchPlayer { colour, name, wins }: &MatchPlayer| {
        tag("span", colour)
            .children(vec![span("name", &[name, " "].concat()), span("wins", &wins.to_string())])
    };
    let draws = if draws.is_empty() { String::new() } else { [" ", draws].concat() };
    group_tag("p", "tally", &t!(match_score)).children(vec![
        side(first),
        span("unseen", " – "),
        side(second),
        span("draws", &draws),
    ])
}

/// The standings, the dock and the toolbar. With an ending, they are together the region "Result".
fn below(slug: &'static str, screen: &WatchedScreen, send: &Sender) -> AnyView {
    let (ended, ending) =
        (screen.watch(|a, b| a.ending == b.ending), screen.watch(|a, b| a.ending == b.ending));
    let name_the_result = Rc::new(move |section: &Element| match &ended().ending {
        Some(ending) => {
            section.set_class_name(if ending.is_triumph {
                "below ended triumph"
            } else {
                "below ended"
            });
            let _ = section.set_attribute("aria-label", &t!(result));
            // The board has nothing more for the keyboard, and the main button is next.
            if page::find(":focus:not(main, .column)").is_none() {
                page::focus(".below");
            }
            // A game that has ended is likely to be reviewed.
            routes::prefetch(Route::Game(slug, GamePage::Review));
        }
        None => {
            section.set_class_name("below");
            let _ = section.remove_attribute("aria-label");
        }
    });
    let (dock, toolbar) =
        (screen.watch(|a, b| a.dock == b.dock), screen.watch(|a, b| a.toolbar == b.toolbar));
    let standings = screen.watch(|a, b| a.standings == b.standings);
    let [from_standings, from_dock, from_toolbar] = [(); 3].map(|()| send.clone());
    let summary = dynamic(move || ending().ending.iter().map(summary).collect::<Vec<_>>());
    tag("section", "below").attr("tabindex", "-1").redraw(name_the_result).children(vec![
        dynamic(move || items(&standings().standings, &from_standings)),
        tag("div", "dock")
            .children(vec![summary, dynamic(move || items(&dock().dock, &from_dock))]),
        tag("div", "toolbar")
            .children(vec![dynamic(move || items(&toolbar().toolbar, &from_toolbar))]),
    ])
}
