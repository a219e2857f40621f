//! The geometry of a line chart, in a box 1000 wide and 1000 high.

use std::fmt::Write;

/// More points than a chart has pixels only slow the drawing.
const MAX_POINTS: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    low: f32,
    high: f32,
    last_index: usize,
}

impl Scale {
    /// Takes in every value, and zero.
    pub fn fitting(values: impl Iterator<Item = f32>, count: usize) -> Self {
        let (low, high) =
            values.fold((0.0, 0.0), |(low, high), value| (value.min(low), value.max(high)));
        Self {
            low,
            high: if high > low { high } else { low + 1.0 },
            last_index: count.saturating_sub(1).max(1),
        }
    }

    pub fn x(self, index: usize) -> i32 {
        (index as u64 * 1000 / self.last_index as u64) as i32
    }

    /// Leaves a margin, so that a line along the top or the bottom is drawn whole.
    pub fn y(self, value: f32) -> i32 {
        920 - ((value - self.low) / (self.high - self.low) * 840.0) as i32
    }

    /// An SVG path through the values that are known.
    pub fn line(self, values: &[Option<f32>]) -> String {
        let stride = values.len().div_ceil(MAX_POINTS).max(1);
        let mut path = String::new();
        for (index, value) in values.iter().enumerate() {
            if let Some(value) = value.filter(|_| index % stride == 0 || index + 1 == values.len())
            {
                let (x, y) = (self.x(index), self.y(value));
                if path.is_empty() {
                    let _ = write!(path, "M{x} {y}");
                }
                let _ = write!(path, "L{x} {y}");
            }
        }
        path
    }

    /// The path of `line`, closed along zero.
    pub fn area(self, values: &[Option<f32>]) -> String {
        let Some(first) = values.iter().position(Option::is_some) else { return String::new() };
        format!("{}V{}H{}Z", self.line(values), self.y(0.0), self.x(first))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_spans_the_box_and_skips_what_is_unknown() {
        let scale = Scale::fitting([-1.0, 1.0].into_iter(), 3);
        assert_eq!(scale.line(&[Some(1.0), None, Some(-1.0)]), "M0 80L0 80L1000 920");
        assert_eq!(scale.area(&[None, Some(0.0), Some(1.0)]), "M500 500L500 500L1000 80V500H500Z");
    }

    #[test]
    fn a_long_game_is_thinned_but_keeps_its_end() {
        let values: Vec<_> = (0..100_000).map(|index| Some(index as f32)).collect();
        let line = Scale::fitting(values.iter().flatten().copied(), values.len()).line(&values);
        assert!(line.matches('L').count() <= MAX_POINTS + 1);
        assert!(line.ends_with("L1000 80"));
    }
}
