//! A small line chart.

use crate::kit::chart::Scale;
use leptos::prelude::*;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plot {
    /// A class and its values. The first is filled down to zero.
    pub lines: Vec<(&'static str, Vec<Option<f32>>)>,
    /// A class and an index on the first line.
    pub dots: Vec<(&'static str, usize)>,
    /// Values that the chart must have room for, whatever the lines hold.
    pub reach: [f32; 2],
}

/// Only numbers and our own class names go into this markup.
fn svg(plot: &Plot) -> String {
    let Some((_, main)) = plot.lines.first() else { return String::new() };
    let values = plot.lines.iter().flat_map(|line| line.1.iter().flatten().copied());
    let scale = Scale::fitting(values.chain(plot.reach), main.len());
    let mut svg = String::from(
        r#"<svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">"#,
    );
    let mut path =
        |class: &str, data: &str| svg += &format!(r#"<path class="{class}" d="{data}"/>"#);
    path("area", &scale.area(main));
    path("zero", &format!("M0 {}H1000", scale.y(0.0)));
    for (class, values) in &plot.lines {
        path(class, &scale.line(values));
    }
    for &(class, index) in &plot.dots {
        if let Some(&Some(value)) = main.get(index) {
            path(&format!("dot {class}"), &format!("M{} {}h0.01", scale.x(index), scale.y(value)));
        }
    }
    svg + "</svg>"
}

#[component]
pub fn Chart(#[prop(into)] plot: Signal<Plot>) -> impl IntoView {
    view! { <div class="chart" inner_html=move || svg(&plot.read())></div> }
}
