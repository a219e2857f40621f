//! The layout round a board, and the status above it.

use super::gestures::prevent_fling;
use super::tag::tag;
use super::timer::Timer;
use crate::platform::{clock, page};
use fourfold_games::list;
use leptos::prelude::*;
use std::cell::Cell;
use std::rc::Rc;
use web_sys::Element;

/// The container of a board and its controls. The stylesheet sizes them from the board's `shape`.
pub fn stage(
    slug: &'static str,
    class: &str,
    shape: Rc<dyn Fn() -> (u8, u8)>,
    children: Vec<AnyView>,
) -> AnyView {
    let board = list::find(slug).map_or("", |game| game.board.into());
    let size = Rc::new(move |stage: &Element| {
        let (columns, rows) = shape();
        page::set_style(stage, "--columns", &columns.to_string());
        page::set_style(stage, "--rows", &rows.to_string());
    });
    tag("div", &["stage ", class].concat())
        .attr("data-board", board)
        .redraw(size)
        .on("touchmove", Rc::new(prevent_fling))
        .children(children)
}

/// The status line. `spoken` is for screen readers alone. Of changes that come within `pause_ms` of
/// each other, only the last is announced.
pub fn status(spoken: Rc<dyn Fn() -> String>, pause_ms: u32, shown: AnyView) -> AnyView {
    let (timer, last_change) = (Timer::new(), Cell::new(None::<u64>));
    let announce = Rc::new(move |span: &Element| {
        let (span, text, now) = (span.clone(), Some(spoken() + " "), clock::now());
        let is_quick =
            last_change.get().is_some_and(|last| now.abs_diff(last) < u64::from(pause_ms));
        // The first text is no change.
        last_change.set(Some(last_change.get().map_or(0, |_| now)));
        let write = move || {
            if span.text_content() != text {
                span.set_text_content(text.as_deref());
            }
        };
        if is_quick {
            timer.after(pause_ms, write);
        } else {
            timer.cancel();
            write();
        }
    });
    tag("p", "status")
        .attr("role", "status")
        .children(vec![tag("span", "unseen").redraw(announce).empty(), shown])
}
