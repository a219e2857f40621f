//! Today's date as a signal, for pages that may stay open past midnight.

use crate::platform::clock;
use fourfold_core::calendar::Day;
use gloo_timers::callback::Interval;
use leptos::prelude::*;

/// The date is looked at this often, since the clock or the time zone can change at any moment.
const TICK_MS: u32 = 2000;

pub fn use_today() -> ReadSignal<Day> {
    let (today, set_today) = signal(clock::today());
    StoredValue::new_local(Interval::new(TICK_MS, move || {
        if today.get_untracked() != clock::today() {
            set_today.set(clock::today());
        }
    }));
    today
}
