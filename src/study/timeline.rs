//! A game from end to end: its chart, with a slider.

use super::Shown;
use crate::platform::page;
use crate::ui::chart::chart;
use crate::ui::reactive::{dynamic, effect};
use crate::ui::tag::tag;
use fourfold_study::chart::Plot;
use fourfold_study::screen::{Gesture, Screen, Timeline};
use leptos::prelude::*;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, PointerEvent};

/// A pointer that has moved this far sideways is dragging, and not about to scroll.
const DRAG_PIXELS: i32 = 8;

/// A pointer that is down on the slider.
#[derive(Clone, Copy)]
enum Press {
    /// It came down at this x, and may yet scroll the page.
    Undecided(i32),
    Dragging,
}

pub fn timeline(shown: &Shown) -> AnyView {
    fn plot(screen: &Screen) -> Option<*const Plot> {
        screen.timeline.as_ref().map(|timeline| Rc::as_ptr(&timeline.plot))
    }
    let (plotted, shown) = (shown.screen.watch(|a, b| plot(a) == plot(b)), shown.clone());
    let place = shown.screen.watch(|a, b| {
        let reading = |it: &Screen| it.timeline.as_ref().map(|it| it.reading.clone());
        plot(a) == plot(b) && reading(a) == reading(b)
    });
    effect(move || {
        let screen = place();
        // The chart is drawn first.
        queue_microtask(move || _ = screen.timeline.as_ref().and_then(show_place));
    });
    dynamic(move || {
        let draw = |timeline: &Timeline| chart(&timeline.plot, vec![slider(timeline, &shown)]);
        plotted().timeline.iter().map(draw).collect::<Vec<_>>()
    })
}

/// Moves the slider without drawing the chart again.
fn show_place(Timeline { plot, depth, reading }: &Timeline) -> Option<()> {
    page::set_style(&page::find(".slider")?, "--at", &plot.x(*depth).to_string());
    page::find(".study figcaption")?.set_attribute("data-reading", reading).ok()?;
    let input: HtmlInputElement = page::find(".slider input")?.unchecked_into();
    input.set_value(&depth.to_string());
    input.set_attribute("aria-valuetext", reading).ok()
}

/// The range input serves keys and screen readers. Pointers are handled here, because WebKit drags
/// such an input only by its thumb.
fn slider(timeline: &Timeline, shown: &Shown) -> AnyView {
    let (plot, typed, pointed) = (timeline.plot.clone(), shown.clone(), shown.clone());
    let input = tag("input", "")
        .attr("type", "range")
        .attr("aria-label", &plot.counted)
        .attr("max", &plot.values.len().saturating_sub(1).to_string())
        .on(
            "input",
            Rc::new(move |event| {
                typed.gesture(Gesture::Scrub(event_target_value(&event).parse().unwrap_or(0)))
            }),
        );
    let press = Cell::new(None);
    let follow = Rc::new(move |event: Event| {
        let x = event.unchecked_ref::<PointerEvent>().client_x();
        let (next, picks) = after(press.get(), event.unchecked_ref());
        press.set(next);
        if let Some(track) = page::closest(&event, ".slider").filter(|_| picks) {
            let bounds = track.get_bounding_client_rect();
            pointed.gesture(Gesture::Scrub(
                plot.index_at((f64::from(x) - bounds.left()) / bounds.width()),
            ));
        }
    });
    let names = ["pointerdown", "pointermove", "pointerup", "pointercancel"];
    let slider =
        names.into_iter().fold(tag("div", "slider"), |it, name| it.on(name, follow.clone()));
    slider.children(vec![input.empty()])
}

/// The press after a pointer's event, and whether that picks the move under the pointer.
fn after(press: Option<Press>, event: &PointerEvent) -> (Option<Press>, bool) {
    match (event.type_().as_str(), press) {
        ("pointerdown", _) if event.button() == 0 => {
            (Some(Press::Undecided(event.client_x())), false)
        }
        ("pointermove", Some(_)) if event.buttons() == 0 => (None, false),
        ("pointermove", Some(Press::Undecided(x)))
            if (event.client_x() - x).abs() < DRAG_PIXELS =>
        {
            (press, false)
        }
        ("pointermove", Some(_)) => (Some(Press::Dragging), true),
        ("pointerup", Some(_)) => (None, true),
        _ => (None, false),
    }
}
