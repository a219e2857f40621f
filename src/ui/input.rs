//! Swipes, double taps, and window listeners that last only as long as their component.

pub use super::keys::on_key;
use crate::platform::page;
use fourfold_core::motion::GridPoint;
use leptos::ev;
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

/// A point on the screen, in CSS pixels.
type Point = (i32, i32);

/// Just past the distance at which a browser stops calling a touch a tap.
const SWIPE_PIXELS: i32 = 18;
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

fn point(event: &MouseEvent) -> Point {
    (event.client_x(), event.client_y())
}

fn distance(from: Point, to: Point) -> i32 {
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

/// Calls `handler` with the unit step of each one-finger swipe or mouse drag that starts within the
/// selector `area`. It fires as soon as the direction is clear.
pub fn on_swipe(area: &'static str, handler: Rc<dyn Fn(GridPoint)>) {
    let start = Rc::new(Cell::new(None::<Point>));
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
        let (start, handler) = (start.clone(), handler.clone());
        on_window(name, move |event| {
            let event: &PointerEvent = event.unchecked_ref();
            let undecided = match (name, start.get()) {
                ("pointerdown", _) => begin(event, area),
                ("pointermove", Some(from)) => follow(event, from, &*handler),
                ("pointerup", Some(from)) => follow(event, from, &*handler).and(None),
                _ => None,
            };
            start.set(undecided);
        });
    }
}

#[wasm_bindgen]
extern "C" {
    /// A touch event, bound only to count its fingers.
    type RawTouchEvent;
    #[wasm_bindgen(method, getter)]
    fn touches(this: &RawTouchEvent) -> js_sys::Array;
}

/// The `touchmove` handler for a stage. Without it, Chromium takes a quick flick for a fling,
/// and spends the next tap on stopping the fling.
pub fn prevent_fling(event: Event) {
    let is_swipe = event.unchecked_ref::<RawTouchEvent>().touches().length() == 1
        && page::is_within(&event, ".board.tiles, .play[data-board=tiles]")
        && !page::is_within(&event, "dialog, .standings");
    if is_swipe && event.cancelable() && !page::can_scroll() {
        event.prevent_default();
    }
}

/// The starting point, if this press begins a swipe. A second finger is not primary, so it ends the
/// first one's swipe.
fn begin(event: &PointerEvent, area: &str) -> Option<Point> {
    let excluded = if event.pointer_type() == "mouse" {
        "dialog, .standings, button, a, input"
    } else {
        "dialog, .standings"
    };
    let is_in_area = page::is_within(event, area) && !page::is_within(event, excluded);
    (event.is_primary() && event.button() == 0 && is_in_area).then(|| point(event))
}

/// Fires `handler` if the pointer has moved far enough. Until then, returns the starting point.
fn follow(event: &PointerEvent, from: Point, handler: &dyn Fn(GridPoint)) -> Option<Point> {
    if distance(from, point(event)) < SWIPE_PIXELS {
        return Some(from);
    }
    let (across, down) = (event.client_x() - from.0, event.client_y() - from.1);
    handler(if across.abs() > down.abs() {
        (across.signum() as i8, 0)
    } else {
        (0, down.signum() as i8)
    });
    None
}
