//! The address that always leads to today's game.

use crate::games::twenty48::game::Twenty48;
use crate::kit::game::Game;
use crate::kit::route::{GamePage, Route};
use crate::platform::clock;
use crate::ui::navigation::use_navigator;
use crate::ui::timer::Timer;
use leptos::prelude::*;

/// Today's link finds the player's own game, if they have begun it.
pub fn daily_page() -> AnyView {
    let (navigator, play) = (use_navigator(), Route::Game(Twenty48::SLUG, GamePage::Play));
    // The router must first finish coming here, or it would replace the page before this one.
    Timer::new()
        .after(0, move || navigator.replace(play.with(format!("daily={}", clock::today()))));
    ().into_any()
}
