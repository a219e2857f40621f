//! Measures time while the page is visible.

use crate::platform::clock;
use leptos::prelude::*;

/// Counts milliseconds since it was last restarted.
#[derive(Clone, Copy)]
pub struct Stopwatch(StoredValue<Option<u64>>);

impl Stopwatch {
    pub fn new() -> Self {
        let stopwatch = Self(StoredValue::new(None));
        stopwatch.restart();
        stopwatch
    }

    /// Starts again from zero. On a hidden page it stays at zero until restarted on a visible one.
    pub fn restart(self) {
        self.0.try_set_value((!document().hidden()).then(clock::ticks));
    }

    pub fn elapsed(self) -> u64 {
        self.0.try_get_value().flatten().map_or(0, |since| clock::ticks().saturating_sub(since))
    }
}
