//! Double taps, and window listeners that last only as long as their component.

pub use super::keys::on_key;
use crate::platform::page;
use leptos::ev;
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

/// A point on the screen, in CSS pixels.
pub type Point = (i32, i32);

/// Two taps as near as this in place and time are a double tap.
const DOUBLE_TAP_PIXELS: i32 = 24;
const DOUBLE_TAP_MS: f64 = 350.0;
/// Two people cannot tap one place sooner after each other than this.
const BOUNCE_MS: f64 = 250.0;
const NEW_GAME_ICON: &str = "[href='#icon-new-game']";

/// Listens to a window event until the calling component is removed.
pub fn on_window(name: &'static str, handler: impl Fn(Event) + 'static) {
    listen(name, Box::new(handler));
}

fn listen(name: &'static str, handler: Box<dyn Fn(Event)>) {
    let listener = window_event_listener(ev::Custom::<Event>::new(name), handler);
    on_cleanup(move || listener.remove());
}

pub fn point(event: &MouseEvent) -> Point {
    (event.client_x(), event.client_y())
}

pub fn distance(from: Point, to: Point) -> i32 {
    (to.0 - from.0).abs().max((to.1 - from.1).abs())
}

/// A click or a tap, and the control that it pressed.
struct Press {
    at: Point,
    moment: f64,
    control: Element,
    /// A control may be drawn again in place as another.
    label: Option<String>,
}

impl Press {
    /// Whether `next`, which is close by, is the unmeant second half of a double tap or click.
    fn is_completed_by(&self, next: &Self, is_touch: bool, clicks: i32) -> bool {
        let gap = next.moment - self.moment;
        let is_column = |press: &Self| press.control.class_name() == "column";
        if (&self.control, &self.label) == (&next.control, &next.label) {
            // Undo and the like are meant to be tapped again and again, and a mouse does not bounce.
            let acts_once = is_column(self)
                || self.control.query_selector(NEW_GAME_ICON).is_ok_and(|it| it.is_some());
            return is_touch && acts_once && gap < BOUNCE_MS;
        }
        // Taps on neighbouring columns can be as close together as those of a double tap.
        !(is_column(self) && is_column(next))
            && if is_touch { gap < DOUBLE_TAP_MS } else { clicks > 1 }
    }
}

/// Swallows the second half of a double tap, when the first has put something else under the
/// finger, played a disc or begun a game.
pub fn guard_against_double_taps() {
    let is_touch = Rc::new(Cell::new(false));
    let noted = is_touch.clone();
    page::capture("pointerdown", move |event| {
        noted.set(event.unchecked_ref::<PointerEvent>().pointer_type() == "touch");
    });
    let last = RefCell::new(None::<Press>);
    page::capture("click", move |event| {
        let event: &MouseEvent = event.unchecked_ref();
        // A click from a key, a script or a screen reader has a click count of 0.
        if event.detail() == 0 {
            return;
        }
        let press = page::closest(event, "button, a, label, dialog").map(|control| Press {
            at: point(event),
            moment: event.time_stamp(),
            label: control.text_content(),
            control,
        });
        let is_second_half = last.borrow().iter().zip(&press).any(|(first, next)| {
            distance(first.at, next.at) < DOUBLE_TAP_PIXELS
                && first.is_completed_by(next, is_touch.get(), event.detail())
        });
        if is_second_half {
            event.prevent_default();
            event.stop_immediate_propagation();
        } else {
            last.replace(press);
        }
    });
}
