//! A line chart with labelled axes.

use super::tag::{span, tag};
use fourfold_study::chart::Plot;
use fourfold_text::number;
use leptos::prelude::*;

/// A line chart, with `over` lying on its plot. With no ticks it is a bare track for a slider.
pub fn chart(plot: &Plot, over: Vec<AnyView>) -> AnyView {
    let heights = plot.ticks.iter().rev().map(|(_, label)| span("", label)).collect();
    let last = plot.first + plot.values.len().saturating_sub(1);
    let counts = [number(plot.first), plot.counted.clone(), number(last)];
    let drawn = tag("div", "drawn").decorative().html(&plot.svg());
    tag("figure", if plot.ticks.is_empty() { "chart bare" } else { "chart" }).children(vec![
        tag("figcaption", "").text(&plot.title),
        tag("div", "heights").decorative().children(heights),
        tag("div", "plot").children([drawn].into_iter().chain(over).collect()),
        tag("div", "counts").decorative().children(counts.map(|it| span("", &it)).into()),
    ])
}
