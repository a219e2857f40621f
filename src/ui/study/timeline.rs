//! A game from end to end: the chart with its scrubber, and the list of moves.

use crate::kit::chart::Plot;
use crate::kit::review::Grade;
use crate::kit::study::{Report, Study};
use crate::ui::board::ChartKey;
use crate::ui::chart::{Chart, Scrubber};
use leptos::prelude::*;

/// A longer game lists only the run of this many moves that the cursor is in.
const LISTED_MOVES: usize = 60;

pub fn grade_name(grade: Grade) -> &'static str {
    ["Inaccuracy", "Mistake", "Blunder"][grade as usize]
}

fn plot(report: &Report, key: Option<ChartKey>) -> Plot {
    let values: Vec<_> =
        report.standings.iter().map(|standing| Some(standing.as_ref()?.outlook)).collect();
    let bounds = key.map(|key| if key.has_luck { [0.0, 4.0] } else { [-1.0, 1.0] });
    Plot {
        ticks: bounds.into_iter().flatten().map(|height| (height, String::new())).collect(),
        counted: "Move".into(),
        values,
        dots: report.faults.iter().map(|fault| (fault.number, None)).collect(),
        ..Plot::default()
    }
}

/// Without a `chart`, only the scrubber. The scrubber's value text reads the chart out.
#[component]
pub fn Timeline(
    study: RwSignal<Study>,
    report: RwSignal<Report>,
    chart: Option<ChartKey>,
) -> impl IntoView {
    let length = study.read_untracked().length;
    let cursor = Memo::new(move |_| study.read().cursor);
    let reading = move || {
        let report = report.read();
        let words = report
            .standings
            .get(cursor.get())
            .and_then(Option::as_ref)
            .map_or("", |standing| &standing.words);
        format!("Move {} of {length}. {words}", cursor.get())
    };
    let scrubber = Scrubber {
        index: cursor.into(),
        reading: Signal::derive(reading),
        on_pick: Callback::new(move |index| study.write().go_to(index)),
    };
    view! { <Chart plot=Signal::derive(move || plot(&report.read(), chart)) scrubber /> }
}

#[component]
pub fn MoveList(
    study: RwSignal<Study>,
    report: RwSignal<Report>,
    short_name: Callback<usize, String>,
) -> impl IntoView {
    let length = study.read_untracked().length;
    let cursor = Memo::new(move |_| study.read().cursor);
    let skipped = Memo::new(move |_| cursor.get().saturating_sub(1) / LISTED_MOVES * LISTED_MOVES);
    let errors = Memo::new(move |_| {
        report
            .read()
            .faults
            .iter()
            .map(|fault| (fault.number, grade_name(fault.grade)))
            .collect::<Vec<_>>()
    });
    let item = move |number: usize| {
        let grade = move || {
            errors.read().iter().find(|error| error.0 == number).map_or("", |error| error.1)
        };
        view! {
            <li>
                <button
                    type="button"
                    class=grade
                    aria-label=move || format!("{number}. {} {}", short_name.run(number), grade())
                    aria-current=move || (cursor.get() == number).then_some("step")
                    on:click=move |_| study.write().go_to(number)
                >
                    <small>{format!("{number}. ")}</small>
                    {short_name.run(number)}
                </button>
            </li>
        }
    };
    let list = move |heading: &'static str, numbers: Vec<usize>| {
        (!numbers.is_empty()).then(|| {
            view! {
                <h2>{heading}</h2>
                <ol class="moves" aria-label=heading>
                    {numbers.into_iter().map(item).collect_view()}
                </ol>
            }
        })
    };
    view! {
        {move || list("Errors", errors.read().iter().map(|error| error.0).collect())}
        {move || list(
            "Moves",
            (skipped.get() + 1..=length.min(skipped.get() + LISTED_MOVES)).collect(),
        )}
    }
}
