//! The address that always leads to today's game.

use crate::games::twenty48::daily;
use crate::games::twenty48::game::Twenty48;
use crate::kit::library::shelf;
use crate::kit::route::{GamePage, Route};
use crate::kit::session::Session;
use crate::platform::clock;
use crate::platform::storage::with_store;
use crate::ui::navigation::use_navigator;
use crate::ui::timer::Timer;
use leptos::prelude::*;

/// Goes on with today's game if it was begun, and otherwise shows it.
pub fn daily_page() -> AnyView {
    // The router must first finish coming here, or it would replace the page before this one.
    let navigator = use_navigator();
    Timer::new().after(0, move || {
        let today = clock::today();
        let resumed = with_store(|store| {
            let begun =
                shelf::list(store).into_iter().find(|entry| daily::day_of(entry) == Some(today))?;
            Session::<Twenty48>::resume(store, &begun.head.id, clock::now())
        });
        let fragment = resumed.map_or(format!("daily={today}"), |_| String::new());
        navigator.replace(Route::Game("2048", GamePage::Play).with(fragment));
    });
    ().into_any()
}
