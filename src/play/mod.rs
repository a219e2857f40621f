//! The play page, for any game. It shows the screens of the game's controller.

mod items;
mod page;

pub use items::items;

use crate::boards::{self, DrawBoard};
use crate::driver::{Sender, drive, now};
use crate::platform::page as dom;
use crate::platform::storage::with_store;
use crate::ui::input::on_window;
use crate::ui::lazy::loading;
use crate::ui::reactive::{Watched, dynamic};
use fourfold_play::Playable;
use fourfold_play::board::Board;
use fourfold_play::controller::{self, Controller, Input};
use fourfold_play::screen::Screen;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

/// The page on which `G` is played.
pub fn play_page<G: Playable>() -> AnyView {
    let controller = with_store(|store| controller::start::<G>(store, now()));
    page_of(G::SLUG, controller, boards::of::<G>()).0
}

/// The page that a controller drives, and a way to give that further inputs.
pub fn page_of(
    slug: &'static str,
    controller: Box<dyn Controller>,
    draw_board: DrawBoard,
) -> (AnyView, Sender) {
    // The board changes with every move, so it is watched apart from the rest.
    let (screen, board) = (Watched::new(Screen::default()), Watched::new(Board::default()));
    let (shown, drawn, keyed) = (screen.clone(), board.clone(), screen.clone());
    let show = move |mut screen: Screen| {
        drawn.set(std::mem::take(&mut screen.board));
        shown.set(screen);
    };
    let driven = drive(controller, Box::new(show));
    let (send, on_key) = (driven.send.clone(), driven.send.clone());
    on_window("keydown", move |event| {
        if keyed.peek().heeds_any_key && !operates_a_button(&event) {
            on_key(Input::Key);
        }
    });
    let view = dynamic(move || match driven.is_open.get() {
        true => untrack(|| page::page(slug, &screen, &board, draw_board, &driven)),
        false => loading(),
    });
    (view, send)
}

fn operates_a_button(event: &web_sys::Event) -> bool {
    match event.dyn_ref().map(web_sys::KeyboardEvent::key).as_deref() {
        Some("Tab" | "Shift") => true,
        Some("Enter" | " ") => dom::is_within(event, "button"),
        _ => false,
    }
}
