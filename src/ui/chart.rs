//! A line chart with labelled axes, and optionally a slider that picks a point on the line.

use fourfold_common::findings::Grade;
use fourfold_study::chart::{Plot, round_ticks};
use fourfold_text as text;
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::PointerEvent;

/// With more values than this, a dot for each would hide the line.
const MOST_DOTS: usize = 30;
/// A pointer that has moved this far sideways is dragging, and not about to scroll.
const DRAG_PIXELS: i32 = 8;

/// A plot of `values`, numbered from 1, whose round y-axis ticks span them and `baseline`.
/// `counted` labels the x-axis.
pub fn series(title: String, counted: String, values: &[f32], baseline: Option<f32>) -> Plot {
    let heights = || values.iter().copied().chain(baseline);
    let (low, high) = (heights().reduce(f32::min), heights().reduce(f32::max));
    let ticks = round_ticks(low.unwrap_or(0.0), high.unwrap_or(0.0)).into_iter();
    let dotted = if values.len() <= MOST_DOTS { values.len() } else { 0 };
    Plot {
        title,
        ticks: ticks.map(|tick| (tick as f32, text::number(tick))).collect(),
        counted,
        first: 1,
        values: values.iter().copied().map(Some).collect(),
        dots: (0..dotted).map(|index| (index, None)).collect(),
        flags: Vec::new(),
    }
}

/// The selected point of a chart, and the callback that selects another.
#[derive(Clone, Copy)]
pub struct Scrubber {
    pub index: Signal<usize>,
    /// What a screen reader says of the selected point.
    pub reading: Signal<String>,
    pub on_pick: Callback<usize>,
}

fn percent(thousandths: i32) -> String {
    format!("{}.{}%", thousandths / 10, thousandths % 10)
}

/// A line chart. A plot with no ticks is drawn as a bare track for its scrubber.
#[component]
pub fn Chart(
    #[prop(into)] plot: Signal<Plot>,
    #[prop(optional)] scrubber: Option<Scrubber>,
) -> impl IntoView {
    let ticks = move || {
        let plot = plot.read();
        let tick = |(_, label): &(f32, String)| label.clone();
        let tops = plot.ticks.iter().map(|(height, _)| percent(plot.y(*height)));
        let ticks = tops.zip(plot.ticks.iter().map(tick));
        ticks.map(|(top, label)| view! { <span style=("--top", top)>{label}</span> }).collect_view()
    };
    let number = move |index: usize| text::number(plot.read().first + index);
    view! {
        <figure class="chart" class:bare=move || plot.read().ticks.is_empty()>
            <figcaption>{move || plot.read().title.clone()}</figcaption>
            <div class="heights" aria-hidden="true">
                {ticks}
            </div>
            <div class="plot">
                <Drawing plot />
                {scrubber.map(|scrubber| view! { <Slider plot scrubber /> })}
            </div>
            <div class="counts" aria-hidden="true">
                <span>{move || number(0)}</span>
                <span>{move || plot.read().counted.clone()}</span>
                <span>{move || number(plot.read().values.len().saturating_sub(1))}</span>
            </div>
        </figure>
    }
}

#[component]
fn Drawing(plot: Signal<Plot>) -> impl IntoView {
    let rules = move || {
        let plot = plot.read();
        plot.ticks.iter().map(|tick| format!("M0 {}H1000", plot.y(tick.0))).collect::<String>()
    };
    let dots = move || {
        let plot = plot.read();
        let dot = |&(index, grade): &(usize, Option<Grade>)| {
            let (left, top) = (plot.x(index), plot.y((*plot.values.get(index)?)?));
            let grade = grade.map(<&str>::from);
            Some(view! { <i data-grade=grade style:left=percent(left) style:top=percent(top)></i> })
        };
        plot.dots.iter().filter_map(dot).collect_view()
    };
    let flags = move || {
        let flag = |(left, label): (i32, &str)| {
            view! { <b style:left=percent(left)>{label.to_owned()}</b> }
        };
        plot.read().spaced_flags().into_iter().map(flag).collect_view()
    };
    view! {
        <div class="drawn" aria-hidden="true">
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                <path class="rules" d=rules />
                <path class="area" d=move || plot.read().area() />
                <path d=move || plot.read().line() />
            </svg>
            {flags}
            {dots}
        </div>
    }
}

/// The scrubber's slider. The range input serves keys and screen readers. Pointers are handled
/// here, because WebKit drags such an input only by its thumb.
#[component]
fn Slider(plot: Signal<Plot>, scrubber: Scrubber) -> impl IntoView {
    let Scrubber { index, reading, on_pick } = scrubber;
    let track = NodeRef::<Div>::new();
    let (pressed_at, is_dragging) = (StoredValue::new(None::<i32>), StoredValue::new(false));
    let pick = move |event: &PointerEvent| {
        let Some(bounds) = track.get().map(|track| track.get_bounding_client_rect()) else {
            return;
        };
        let share = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
        let picked = plot.read().index_at(share);
        on_pick.run(picked);
    };
    let press = move |event: PointerEvent| {
        pressed_at.set_value((event.button() == 0).then(|| event.client_x()));
        is_dragging.set_value(false);
    };
    let drag = move |event: PointerEvent| {
        let Some(start) = pressed_at.get_value().filter(|_| event.buttons() != 0) else { return };
        if is_dragging.get_value() || (event.client_x() - start).abs() >= DRAG_PIXELS {
            is_dragging.set_value(true);
            pick(&event);
        }
    };
    let release = move |event: PointerEvent| {
        if pressed_at.get_value().is_some() {
            pressed_at.set_value(None);
            pick(&event);
        }
    };
    view! {
        <div
            class="slider"
            node_ref=track
            style=("--at", move || percent(plot.read().x(index.get())))
            on:pointerdown=press
            on:pointermove=drag
            on:pointerup=release
            on:pointercancel=move |_| pressed_at.set_value(None)
        >
            <input
                type="range"
                aria-label=move || plot.read().counted.clone()
                aria-valuetext=reading
                max=move || plot.read().values.len().saturating_sub(1)
                prop:value=move || index.get().to_string()
                on:input=move |event| on_pick.run(event_target_value(&event).parse().unwrap_or(0))
            />
        </div>
    }
}
