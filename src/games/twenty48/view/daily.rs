//! The address that always leads to today's game.

use crate::games::twenty48::daily;
use crate::games::twenty48::game::Twenty48;
use crate::kit::library::shelf;
use crate::kit::session::Session;
use crate::platform::clock;
use crate::platform::storage::with_store;
use crate::ui::navigation;
use crate::ui::start::hold;
use crate::ui::timer::Timer;
use leptos::prelude::*;

/// Goes on with today's game if it was begun, and otherwise shows it.
pub fn daily_page() -> AnyView {
    let hold = hold();
    // The router must first finish coming here, or it would replace the page before this one.
    Timer::new().after(0, || {
        let today = clock::today();
        let resumed = with_store(|store| {
            let begun =
                shelf::list(store).into_iter().find(|entry| daily::day_of(entry) == Some(today))?;
            Session::<Twenty48>::resume(store, &begun.head.id, clock::now())
        });
        navigation::replace(&resumed.map_or(format!("/2048#daily={today}"), |_| "/2048".into()));
        drop(hold);
    });
    ().into_any()
}
