//! What a line chart shows, and its geometry in a box 1000 wide and 1000 high.

use fourfold_common::findings::Grade;
use fourfold_text::number;
use std::fmt::Write;

/// Roughly the most points to draw. More than a chart has pixels only slow the drawing.
const MAX_POINTS: usize = 400;
/// The least distance between labels along the top. Closer ones would overlap on a narrow phone.
const FLAG_SPACING: i32 = 120;
/// With more values than this, a dot for each would hide the line.
const MOST_DOTS: usize = 30;

/// One line over labelled axes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plot {
    /// What the heights mean.
    pub title: String,
    /// Evenly spaced heights with short labels, rising. The first and the last bound the chart.
    pub ticks: Vec<(f32, String)>,
    /// What is counted along the bottom, such as "Move".
    pub counted: String,
    /// The number along the bottom that the first value has.
    pub first: usize,
    /// The heights to plot. Those that are not known yet are left out of the line.
    pub values: Vec<Option<f32>>,
    /// The indices of values to draw as dots, with the grades that colour them.
    pub dots: Vec<(usize, Option<Grade>)>,
    /// The indices of values to label along the top, rising.
    pub flags: Vec<(usize, String)>,
}

impl Plot {
    /// A plot of `values`, numbered from 1, whose round ticks span them and `baseline`.
    pub fn series(title: String, counted: String, values: &[f32], baseline: Option<f32>) -> Self {
        let heights = || values.iter().copied().chain(baseline);
        let (low, high) = (heights().reduce(f32::min), heights().reduce(f32::max));
        let ticks = round_ticks(low.unwrap_or(0.0), high.unwrap_or(0.0)).into_iter();
        let dotted = if values.len() <= MOST_DOTS { values.len() } else { 0 };
        Self {
            title,
            ticks: ticks.map(|tick| (tick as f32, number(tick))).collect(),
            counted,
            first: 1,
            values: values.iter().copied().map(Some).collect(),
            dots: (0..dotted).map(|index| (index, None)).collect(),
            flags: Vec::new(),
        }
    }

    fn last_index(&self) -> usize {
        self.values.len().saturating_sub(1)
    }

    pub fn x(&self, index: usize) -> i32 {
        (index as u64 * 1000 / self.last_index().max(1) as u64) as i32
    }

    /// The y coordinate of a value. One beyond the ticks is drawn at the edge.
    fn y(&self, value: f32) -> i32 {
        let (Some((low, _)), Some((high, _))) = (self.ticks.first(), self.ticks.last()) else {
            return 1000;
        };
        1000 - (((value - low) / (high - low)).clamp(0.0, 1.0) * 1000.0) as i32
    }

    /// The index nearest to a share of the width, from 0 to 1.
    pub fn index_at(&self, share: f64) -> usize {
        (share.clamp(0.0, 1.0) * self.last_index() as f64).round() as usize
    }

    /// An SVG path through the values that are known.
    fn line(&self) -> String {
        let stride = self.values.len().div_ceil(MAX_POINTS).max(1);
        let is_drawn = |index: usize| {
            index.is_multiple_of(stride)
                || index == self.last_index()
                || self.dots.iter().any(|dot| dot.0 == index)
        };
        let mut path = String::new();
        for (index, value) in self.values.iter().enumerate() {
            if let Some(value) = value.filter(|_| is_drawn(index)) {
                let (x, y) = (self.x(index), self.y(value));
                if path.is_empty() {
                    let _ = write!(path, "M{x} {y}");
                }
                let _ = write!(path, "L{x} {y}");
            }
        }
        path
    }

    /// The path of `line`, closed along zero or the edge nearest to it.
    fn area(&self) -> String {
        let Some(first) = self.values.iter().position(Option::is_some) else {
            return String::new();
        };
        format!("{}V{}H{}Z", self.line(), self.y(0.0), self.x(first))
    }

    /// The markup of the rules, the line, the flags and the dots.
    pub fn svg(&self) -> String {
        let percent = |thousandths: i32| format!("{}.{}%", thousandths / 10, thousandths % 10);
        let rules: String =
            self.ticks.iter().map(|it| format!("M0 {}H1000", self.y(it.0))).collect();
        let mut svg = format!(
            r#"<svg viewBox="0 0 1000 1000" preserveAspectRatio="none"><path class="rules" d="{rules}"/><path class="area" d="{}"/><path d="{}"/></svg><svg>"#,
            self.area(),
            self.line()
        );
        for (x, label) in self.spaced_flags() {
            let x = percent(x);
            let _ = write!(
                svg,
                r#"<line x1="{x}" x2="{x}" y2="100%"/><text x="{x}" y="100%" dx="-3" dy="-3">{label}</text>"#
            );
        }
        for &(index, grade) in &self.dots {
            let Some(&Some(value)) = self.values.get(index) else { continue };
            let (x, y) = (percent(self.x(index)), percent(self.y(value)));
            let grade = grade.map_or("", <&str>::from);
            let _ = write!(svg, r#"<circle data-grade="{grade}" cx="{x}" cy="{y}" r="5"/>"#);
        }
        svg + "</svg>"
    }

    /// The flags that have room. Where two are too close, the later one stays.
    fn spaced_flags(&self) -> Vec<(i32, &str)> {
        let flags = self.flags.iter().rev();
        let mut flags: Vec<_> = flags.map(|(index, label)| (self.x(*index), &label[..])).collect();
        flags.dedup_by(|earlier, later| later.0 - earlier.0 < FLAG_SPACING);
        flags
    }
}

/// Two to five round, whole heights that span `low` and `high`.
fn round_ticks(low: f32, high: f32) -> Vec<i64> {
    let (low, high) = (low.floor() as i64, high.ceil() as i64);
    let steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i64.pow(power)));
    let mut fitting = steps.filter(|&step| step.saturating_mul(3) >= high.saturating_sub(low));
    let step = fitting.next().unwrap_or(i64::MAX);
    let first = low.div_euclid(step);
    let last = (high.saturating_add(step - 1).div_euclid(step)).max(first + 1);
    (first..=last).map(|count| count.saturating_mul(step)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plot(values: Vec<Option<f32>>) -> Plot {
        Plot { ticks: vec![(-1.0, String::new()), (1.0, String::new())], values, ..Plot::default() }
    }

    #[test]
    fn a_line_spans_the_box_and_skips_what_is_unknown() {
        assert_eq!(plot(vec![Some(1.0), None, Some(-7.0)]).line(), "M0 0L0 0L1000 1000");
        let area = plot(vec![None, Some(0.0), Some(1.0)]).area();
        assert_eq!(area, "M500 500L500 500L1000 0V500H500Z");
    }

    #[test]
    fn a_long_game_is_thinned_but_keeps_its_end() {
        let mut values = vec![Some(0.0); 100_000];
        values[99_999] = Some(1.0);
        let line = plot(values).line();
        assert!(line.matches('L').count() <= MAX_POINTS + 1);
        assert!(line.ends_with("L1000 0"));
    }

    #[test]
    fn a_finger_picks_the_nearest_value_even_off_the_ends() {
        let plot = plot(vec![None; 11]);
        assert_eq!([-0.5, 0.04, 0.06, 2.0].map(|share| plot.index_at(share)), [0, 0, 1, 10]);
    }

    #[test]
    fn of_two_flags_too_close_the_later_stays() {
        let flags = [(5, "128"), (12, "256"), (50, "512")].map(|(at, tile)| (at, tile.into()));
        let plot = Plot { flags: flags.into(), ..plot(vec![None; 101]) };
        assert_eq!(plot.spaced_flags(), [(500, "512"), (120, "256")]);
    }

    #[test]
    fn ticks_are_round_and_take_in_every_value() {
        assert_eq!(round_ticks(0.0, 5240.0), [0, 2000, 4000, 6000]);
        assert_eq!(round_ticks(1432.5, 1610.0), [1400, 1500, 1600, 1700]);
        assert_eq!(round_ticks(7.0, 7.0), [7, 8]);
    }
}
