//! A game from end to end: the chart with its scrubber, and the list of moves.

use crate::kit::review::Grade;
use crate::kit::study::{Report, Study};
use crate::ui::board::ChartKey;
use crate::ui::chart::{Chart, Plot};
use leptos::prelude::*;

/// A longer game lists only the run of this many moves that the cursor is in.
const LISTED_MOVES: usize = 60;

pub fn grade_name(grade: Grade) -> &'static str {
    ["Inaccuracy", "Mistake", "Blunder"][grade as usize]
}

fn plot(report: &Report, key: ChartKey) -> Plot {
    let outlook =
        report.standings.iter().map(|standing| Some(standing.as_ref()?.outlook)).collect();
    let dots = report.faults.iter().map(|fault| (grade_name(fault.grade), fault.number)).collect();
    Plot {
        lines: vec![("line", outlook)],
        dots,
        reach: if key.has_luck { [0.0; 2] } else { [-1.0, 1.0] },
    }
}

fn skill_and_luck(report: &Report) -> Plot {
    let lines = vec![
        ("cost", report.running_total(|standing| -standing.cost)),
        ("luck", report.running_total(|standing| standing.luck)),
    ];
    Plot {
        lines,
        dots: report.faults.iter().map(|fault| (grade_name(fault.grade), fault.number)).collect(),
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
    let charts = chart.map(|key| {
        let second = key.has_luck.then(
            || view! { <Chart plot=Signal::derive(move || skill_and_luck(&report.read())) /> },
        );
        view! { <Chart plot=Signal::derive(move || plot(&report.read(), key)) />{second} }
    });
    view! {
        <figure class="timeline" class:charted=chart.is_some()>
            <div class="track" style=("--at", move || (cursor.get() * 1000 / length.max(1)).to_string())>
                {charts}
                <input
                    type="range"
                    aria-label="Move"
                    max=length.to_string()
                    aria-valuetext=reading
                    prop:value=move || cursor.get().to_string()
                    on:input=move |event| study.write().go_to(event_target_value(&event).parse().unwrap_or(0))
                />
            </div>
            <figcaption inner_html=chart.map_or("", |key| key.caption)></figcaption>
        </figure>
    }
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
        (!numbers.is_empty()).then(|| view! { <h2>{heading}</h2><ol class="moves" aria-label=heading>{numbers.into_iter().map(item).collect_view()}</ol> })
    };
    view! {
        {move || list("Errors", errors.read().iter().map(|error| error.0).collect())}
        {move || list("Moves", (skipped.get() + 1..=length.min(skipped.get() + LISTED_MOVES)).collect())}
    }
}
