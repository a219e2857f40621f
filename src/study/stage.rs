//! Draws a study screen that has a board.

use super::{Shown, cards, cells, lists, timeline};
use crate::boards::{BoardProps, DrawBoard};
use crate::platform::page;
use crate::play::items;
use crate::ui::button::rescue_focus;
use crate::ui::chart::chart;
use crate::ui::input::on_key;
use crate::ui::keys::on_undo_keys;
use crate::ui::sheet::sheet;
use crate::ui::stage::{stage, status};
use crate::ui::tag::{Tag, span, tag};
use fourfold_play::command::Command;
use fourfold_play::item::Item;
use fourfold_study::screen::{Gesture, Kind, Status};
use fourfold_study::tree::Seek;
use leptos::prelude::*;
use std::rc::Rc;
use web_sys::{Element, Event};

/// The selector within which a swipe plays a move. Anywhere else it scrolls.
const SWIPE_AREA: &str = ".swipes .board";
/// A screen reader hears only the last of the moves that come quicker than this.
const SPEECH_PAUSE_MS: u32 = 300;

pub fn stage_of(shown: &Shown, draw_board: DrawBoard) -> AnyView {
    let (kind, slug) = (shown.screen.peek().kind, shown.screen.peek().slug);
    on_cleanup(rescue_focus);
    listen_to_keys(shown);
    // An exercise has its task above the board, and its status under it.
    let (above, under) = match kind {
        Kind::Exercise => (task(shown), Some(remark(shown))),
        _ => (remark(shown), None),
    };
    let layers = shown.part(
        |a, b| a.layers == b.layers,
        |screen, shown| row(tag("div", "layers"), &screen.layers, shown),
    );
    let toolbar = shown.part(
        |a, b| a.toolbar == b.toolbar,
        |screen, shown| {
            let class = if screen.kind == Kind::Viewer { "toolbar" } else { "helps" };
            vec![tag("div", class).children(items(&screen.toolbar, &shown.send))]
        },
    );
    let controls = shown.part(
        |a, b| a.controls == b.controls,
        |screen, shown| row(tag("div", "controls"), &screen.controls, shown),
    );
    let footer = shown.part(
        |a, b| a.footer == b.footer,
        |screen, shown| row(tag("div", "footer"), &screen.footer, shown),
    );
    let rest = [
        controls,
        cards::cards(shown),
        timeline::timeline(shown),
        lists::table(shown),
        lists::lists(shown),
        footer,
    ];
    let side = [toolbar].into_iter().chain(under).chain(rest).collect();

    let variant = shown.screen.watch(|a, b| a.variant == b.variant);
    let name_the_variant = Rc::new(move |lead: &Element| {
        lead.parent_element().map(|stage| stage.set_attribute("data-variant", variant().variant));
    });
    let children = vec![
        tag("div", "lead")
            .attr("tabindex", "-1")
            .redraw(name_the_variant)
            .children(vec![above, layers]),
        slot(shown, draw_board),
        tag("div", "side").children(side),
    ];
    let (shape, class) =
        (shown.board.watch(|a, b| a.shape == b.shape), ["study ", kind.into()].concat());
    vec![stage(slug, &class, Rc::new(move || shape().shape), children), open_sheet(shown)]
        .into_any()
}

/// Items in a container, or nothing if there are none.
fn row(container: Tag, row: &[Item], shown: &Shown) -> Vec<AnyView> {
    let drawn = items(row, &shown.send);
    if drawn.is_empty() { drawn } else { vec![container.children(drawn)] }
}

fn listen_to_keys(shown: &Shown) {
    let commanding = |command: Command| {
        let shown = shown.clone();
        Rc::new(move || shown.command(command.clone()))
    };
    on_undo_keys(commanding(Command::Undo), commanding(Command::Redo));
    let shown = shown.clone();
    on_key(move |event| {
        let screen = shown.screen.peek();
        let seek = match event.key().as_str() {
            // The notices close on it too.
            "Escape" => {
                shown.gesture(Gesture::Escape);
                return false;
            }
            _ if screen.kind != Kind::Viewer => return false,
            "ArrowLeft" if !screen.takes_arrows => Seek::Back,
            "ArrowRight" if !screen.takes_arrows => Seek::Forward,
            "," => Seek::Back,
            "." => Seek::Forward,
            "Home" => Seek::Start,
            "End" => Seek::End,
            _ => return false,
        };
        shown.gesture(Gesture::Seek(seek));
        true
    });
}

fn task(shown: &Shown) -> AnyView {
    shown.part(
        |a, b| (&a.heading, &a.task) == (&b.heading, &b.task),
        |screen, _| {
            // A second Enter on "Next" must not show the new task's answer.
            if page::find(".helps :focus").is_some() {
                page::focus(".exercise .lead");
            }
            let words = vec![tag("h2", "").text(&screen.heading), tag("p", "").text(&screen.task)];
            vec![tag("div", "").children(words)]
        },
    )
}

fn remark(shown: &Shown) -> AnyView {
    let announced = shown.screen.watch(|a, b| a.announcement == b.announcement);
    let words = shown.part(
        |a, b| a.status == b.status,
        |screen, _| {
            let Status { title, words, grade } = &screen.status;
            let title = if title.is_empty() { String::new() } else { [title, " "].concat() };
            let grade = grade.map_or("", <&str>::from);
            let parts = vec![span("title", &title), span("words", words)];
            vec![tag("span", "remark").attr("data-grade", grade).children(parts)]
        },
    );
    status(Rc::new(move || announced().announcement.clone()), SPEECH_PAUSE_MS, words)
}

/// The board, and the cells to tap on it.
fn slot(shown: &Shown, draw_board: DrawBoard) -> AnyView {
    if shown.screen.peek().kind == Kind::Editor {
        return tag("div", "slot").children(vec![cells::editor_board(shown)]);
    }
    let (screen, moved) = (shown.screen.clone(), shown.clone());
    let board = draw_board(BoardProps {
        board: shown.board.clone(),
        takes_arrows: Rc::new(move || screen.peek().takes_arrows),
        swipe_area: SWIPE_AREA,
        on_move: Rc::new(move |button| moved.command(Command::Move(button.letter))),
    });
    let swiped = shown.screen.watch(|a, b| a.takes_swipes == b.takes_swipes);
    let name_the_gesture = Rc::new(move |slot: &Element| {
        slot.set_class_name(if swiped().takes_swipes { "slot swipes" } else { "slot" });
    });
    // Chromium takes a quick swipe for a fling, and would spend the next tap on stopping it.
    let prevent_fling = Rc::new(|event: Event| {
        if event.cancelable() && page::is_within(&event, ".swipes .tiles") {
            event.prevent_default();
        }
    });
    let slot = tag("div", "slot").redraw(name_the_gesture).on("touchmove", prevent_fling);
    slot.children(vec![board, cells::to_place_on(shown)])
}

fn open_sheet(shown: &Shown) -> AnyView {
    let [titled, filled] = [(); 2].map(|()| shown.screen.watch(|a, b| a.sheet == b.sheet));
    let (closed, send) = (shown.clone(), shown.send.clone());
    let content = move || {
        let Some(sheet) = &filled().sheet else { return Vec::<AnyView>::new().into_any() };
        let plot = sheet.plot.iter().map(|plot| chart(plot, Vec::new()));
        let parts =
            items(&sheet.above, &send).into_iter().chain(plot).chain(items(&sheet.below, &send));
        tag("div", "study-sheet").children(parts.collect())
    };
    sheet(
        Rc::new(move || titled().sheet.as_ref().map(|sheet| sheet.title.clone())),
        Rc::new(move || closed.command(Command::CloseSheet)),
        Rc::new(content),
    )
}
