//! The address that always leads to today's game.

use crate::platform::clock;
use crate::ui::navigation::{on_arrival, use_navigator};
use fourfold_core::game::Game;
use fourfold_core::route::{GamePage, Route};
use fourfold_twenty48::game::Twenty48;
use leptos::prelude::*;

/// Redirects to today's link, which opens the player's own game if they have begun it.
pub fn daily_page() -> AnyView {
    let (navigator, play) = (use_navigator(), Route::Game(Twenty48::SLUG, GamePage::Play));
    on_arrival(move || navigator.replace(play.with(format!("daily={}", clock::today()))));
    ().into_any()
}
