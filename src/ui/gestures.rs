//! What a finger does on a board: a swipe, and a touch that is too loose for the browser to call a
//! tap. Both work while another finger rests on the screen.

use super::input::{Point, distance, on_window, point};
use crate::platform::page;
use fourfold_core::motion::GridPoint;
use leptos::prelude::event_target;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, PointerEvent};

/// Just past the distance at which a browser stops calling a touch a tap.
const SWIPE_PIXELS: i32 = 18;
/// Every browser calls a touch a tap if it has moved less than this.
const TAP_PIXELS: i32 = 8;
/// Two fingers that land as soon after each other as this are a pinch.
const PINCH_MS: f64 = 400.0;

thread_local! {
    static IS_PINCH: Cell<bool> = const { Cell::new(false) };
}

/// Is given each event of a gesture, and where that began. It returns true once it has acted, which
/// ends the gesture.
type Follow = Rc<dyn Fn(&PointerEvent, Point) -> bool>;

/// Follows the pointer that came down last, if it `begins` a gesture and is not half of a pinch.
fn follow_pointer(begins: Rc<dyn Fn(&PointerEvent) -> bool>, follow: Follow) {
    let start = Rc::new(Cell::new(None::<(i32, Point)>));
    // When the last pointer came down, until it has acted.
    let landed = Rc::new(Cell::new(f64::MIN));
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
        let (start, landed, begins, follow) =
            (start.clone(), landed.clone(), begins.clone(), follow.clone());
        on_window(name, move |event| {
            let event: &PointerEvent = event.unchecked_ref();
            if name == "pointerdown" {
                let is_soon = event.time_stamp() - landed.replace(event.time_stamp()) < PINCH_MS;
                IS_PINCH.set(is_soon && !event.is_primary());
                let is_gesture = !IS_PINCH.get() && event.button() == 0 && begins(event);
                return start.set(is_gesture.then(|| (event.pointer_id(), point(event))));
            }
            let Some((_, from)) = start.get().filter(|it| it.0 == event.pointer_id()) else {
                return;
            };
            if name != "pointercancel" && follow(event, from) {
                landed.set(f64::MIN);
            } else if name == "pointermove" {
                return;
            }
            start.set(None);
        });
    }
}

/// Calls `handler` with the unit step of each swipe or mouse drag that starts within the selector
/// `area`. It fires as soon as the direction is clear.
pub fn on_swipe(area: &'static str, handler: Rc<dyn Fn(GridPoint)>) {
    let begins = move |event: &PointerEvent| {
        let excluded = if event.pointer_type() == "mouse" {
            "dialog, .standings, button, a, input"
        } else {
            "dialog, .standings"
        };
        page::is_within(event, area) && !page::is_within(event, excluded)
    };
    let follow = move |event: &PointerEvent, from: Point| {
        if distance(from, point(event)) < SWIPE_PIXELS {
            return false;
        }
        let (across, down) = (event.client_x() - from.0, event.client_y() - from.1);
        handler(if across.abs() > down.abs() {
            (across.signum() as i8, 0)
        } else {
            (0, down.signum() as i8)
        });
        true
    };
    follow_pointer(Rc::new(begins), Rc::new(follow));
}

/// Calls `handler` when a finger that came down within `area` is lifted, if it has slid or another
/// is down, since no click may follow then. The event's target is what lies under the finger.
///
/// Returns the area's `touchmove` handler, which keeps the slide from the browser, unless that
/// has something to scroll.
pub fn on_loose_tap(area: &'static str, handler: Rc<dyn Fn(&Event)>) -> Rc<dyn Fn(Event)> {
    let is_loose = Rc::new(Cell::new(false));
    let [begun, followed, ended] = [(); 3].map(|()| is_loose.clone());
    let begins = move |event: &PointerEvent| {
        let is_touch = event.pointer_type() == "touch" && page::is_within(event, area);
        begun.set(is_touch && !event.is_primary());
        if is_touch {
            // Otherwise all of its events would go to the element that it first touched.
            let _ = event_target::<Element>(event).release_pointer_capture(event.pointer_id());
        }
        is_touch
    };
    let follow = move |event: &PointerEvent, from: Point| {
        followed.set(followed.get() || distance(from, point(event)) >= TAP_PIXELS);
        let has_ended = followed.get() && event.type_() == "pointerup";
        if has_ended {
            handler(event);
        }
        has_ended
    };
    follow_pointer(Rc::new(begins), Rc::new(follow));
    // This stops the click, where the browser would have sent one after all.
    on_window("touchend", move |event| {
        if ended.get() && event.cancelable() {
            event.prevent_default();
        }
    });
    Rc::new(move |event| claim_move(&event, is_loose.get()))
}

/// The `touchmove` handler for a stage with tiles.
pub fn prevent_fling(event: Event) {
    let is_swipe = page::is_within(&event, ".board.tiles, .play[data-board=tiles]")
        && !page::is_within(&event, "dialog, .standings");
    claim_move(&event, is_swipe);
}

/// Without this, Chromium takes a quick flick for a fling, and spends the next tap on stopping
/// that. It would also take a swipe beside a resting finger for a pinch.
fn claim_move(event: &Event, is_ours: bool) {
    if is_ours && !IS_PINCH.get() && event.cancelable() && !page::can_scroll() {
        event.prevent_default();
    }
}
