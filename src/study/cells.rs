//! A board whose cells are buttons: the editor's, or one laid over the game's to place a tile.

use super::Shown;
use crate::platform::page;
use crate::ui::button::{button_tag, group_tag, rescue_focus};
use crate::ui::reactive::{dynamic, on_change};
use crate::ui::tag::{span, tag};
use fourfold_games::list;
use fourfold_study::screen::{CellButton, Gesture, Screen};
use fourfold_text::t;
use leptos::prelude::*;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

pub fn editor_board(shown: &Shown) -> AnyView {
    let kind = list::find(shown.screen.peek().slug).map_or("", |game| game.board.into());
    let board = shown.board.watch(|a, b| a.shape == b.shape);
    let numbers = dynamic(move || {
        let numbers = (1..=board().shape.0).map(|number| span("", &number.to_string()));
        tag("div", "column-numbers").decorative().children(numbers.collect())
    });
    let field = tag("div", "field").children(vec![grid(shown), numbers]);
    tag("div", &["board ", kind].concat()).children(vec![field])
}

/// The cells while there are any to tap. The focus goes to the first empty one when they appear.
pub fn to_place_on(shown: &Shown) -> AnyView {
    let screen = shown.screen.watch(|a, b| a.cells.is_empty() == b.cells.is_empty());
    let follow_with_focus = || {
        queue_microtask(|| page::focus(".cells button:has([data-kind='0'])"));
        rescue_focus();
    };
    let placing = tag("div", "placing").children(vec![grid(shown)]);
    on_change(move || drop(screen()), follow_with_focus);
    placing
}

/// The grid is one stop for Tab, and arrows move within it.
fn grid(shown: &Shown) -> AnyView {
    let (screen, shown, stop) =
        (shown.screen.watch(|a, b| a.cells == b.cells), shown.clone(), Rc::new(Cell::new(0)));
    dynamic(move || {
        let (screen, keyed): (Rc<Screen>, _) = (screen(), shown.clone());
        let button = |(index, cell): (usize, &CellButton)| {
            let (shown, picked, CellButton { kind, label, name }) =
                (shown.clone(), stop.clone(), cell);
            let pick = move |_| {
                picked.set(index);
                shown.gesture(Gesture::Cell(index));
            };
            let is_stop = stop.get().min(screen.cells.len() - 1) == index;
            // A label is a game's own number, and never a user's text.
            let piece = format!(
                r#"<i aria-hidden="true" data-kind="{kind}" data-length="{}">{label}</i>"#,
                label.len()
            );
            button_tag("")
                .attr("aria-label", name)
                .attr("value", &index.to_string())
                .attr("tabindex", if is_stop { "0" } else { "-1" })
                .on("click", Rc::new(pick))
                .html(&piece)
        };
        let buttons: Vec<_> = screen.cells.iter().enumerate().map(button).collect();
        let grid = group_tag("div", "cells", &t!(editor_cells))
            .on("keydown", Rc::new(move |event| _ = move_focus(&event, keyed.board.peek().shape)));
        if buttons.is_empty() { buttons } else { vec![grid.children(buttons)] }
    })
}

fn move_focus(event: &Event, (columns, rows): (u8, u8)) -> Option<()> {
    let (columns, count) = (usize::from(columns), usize::from(columns) * usize::from(rows));
    let step = match event.dyn_ref::<KeyboardEvent>()?.key().as_str() {
        "ArrowRight" => 1,
        "ArrowDown" => columns,
        "ArrowLeft" => count - 1,
        "ArrowUp" => count - columns,
        _ => return None,
    };
    let focused: usize = page::closest(event, "button")?.get_attribute("value")?.parse().ok()?;
    event.prevent_default();
    page::focus(&format!(".cells > :nth-child({})", (focused + step) % count + 1));
    Some(())
}
