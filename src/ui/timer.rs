//! One pending action that cannot outlive its component.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

/// A timeout that is cancelled by the next one, or when its component is removed.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<Option<Timeout>, LocalStorage>);

impl Timer {
    pub fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    /// Runs `action` after a delay, in place of whatever was pending.
    pub fn after(self, delay_ms: u32, action: impl FnOnce() + 'static) {
        self.after_boxed(delay_ms, Box::new(action));
    }

    pub fn cancel(self) {
        self.0.set_value(None);
    }

    fn after_boxed(self, delay_ms: u32, action: Box<dyn FnOnce()>) {
        self.0.set_value(Some(Timeout::new(delay_ms, move || untrack(action))));
    }
}
