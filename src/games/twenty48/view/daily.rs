//! The address that always leads to today's game.

use crate::games::twenty48::game::Twenty48;
use crate::kit::game::Game;
use crate::kit::route::{GamePage, Route};
use crate::platform::clock;
use crate::ui::navigation::{on_arrival, use_navigator};
use leptos::prelude::*;

/// Today's link finds the player's own game, if they have begun it.
pub fn daily_page() -> AnyView {
    let (navigator, play) = (use_navigator(), Route::Game(Twenty48::SLUG, GamePage::Play));
    on_arrival(move || navigator.replace(play.with(format!("daily={}", clock::today()))));
    ().into_any()
}
