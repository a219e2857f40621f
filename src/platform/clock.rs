//! The time, and randomness from the system.

use fourfold_core::calendar::Day;
use fourfold_core::playthrough::Environment;
use js_sys::Date;
use wasm_bindgen::prelude::*;

/// After a device has slept, its events may be stamped by a clock that is further out than this.
const MOST_DELAY_MS: u64 = 1000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// Milliseconds on a clock that nobody can set, for measuring how long something takes.
pub fn ticks() -> u64 {
    performance_now() as u64
}

/// How many milliseconds ago the event that is being handled took place. 0 outside any event.
pub fn event_delay() -> u64 {
    let event = leptos::prelude::window().event();
    if event.is_undefined() {
        return 0;
    }
    let delay = (performance_now() - event.unchecked_ref::<web_sys::Event>().time_stamp()) as u64;
    if delay < MOST_DELAY_MS { delay } else { 0 }
}

/// The calendar date at that moment, where the player is.
pub fn day_at(moment: u64) -> Day {
    let offset_ms = Date::new(&(moment as f64).into()).get_timezone_offset() * 60_000.0;
    Day(((moment as f64 - offset_ms) / 86_400_000.0) as u32)
}

pub fn today() -> Day {
    day_at(now())
}

pub fn random() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Math::random().to_bits() ^ now())
}

/// The time, the date and a random number, for the pure game logic.
pub fn environment() -> Environment {
    let now = now();
    Environment { now, today: day_at(now), random: random() }
}
