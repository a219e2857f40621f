//! A sprint's times as text. They are cut to hundredths of a second before they are compared, so
//! that a gap is always the difference of the two times on show.

use fourfold_play::screen::duration;
use fourfold_text::t;
use std::cmp::Ordering;

/// Milliseconds as 1:04.27.
pub fn stopwatch(milliseconds: u64) -> String {
    format!("{}.{:02}", duration(milliseconds), milliseconds / 10 % 100)
}

/// How a time stands against the best run's at the same tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    /// `Less` if the time is the quicker.
    pub order: Ordering,
    hundredths: u64,
}

impl Gap {
    pub fn between(time: u64, best: u64) -> Self {
        let (time, best) = (time / 10, best / 10);
        Self { order: time.cmp(&best), hundredths: time.abs_diff(best) }
    }

    /// Its name in the message catalogue and the stylesheet.
    pub fn key(self) -> &'static str {
        match self.order {
            Ordering::Less => "ahead",
            Ordering::Equal => "level",
            Ordering::Greater => "behind",
        }
    }

    /// As a split shows it, such as −1.05 or +1:12.40.
    pub fn signed(self) -> String {
        let sign = match self.order {
            Ordering::Less => '−',
            Ordering::Equal => '±',
            Ordering::Greater => '+',
        };
        match self.hundredths {
            short @ ..6000 => format!("{sign}{}.{:02}", short / 100, short % 100),
            _ => format!("{sign}{}", self.length()),
        }
    }

    pub fn length(self) -> String {
        stopwatch(self.hundredths * 10)
    }

    pub fn words(self) -> String {
        t!(sprint_gap, way = self.key(), gap = self.length())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_cut_to_hundredths_and_a_gap_is_that_of_the_times_shown() {
        let shown = [0, 9, 59_999, 64_270, 3_600_010].map(stopwatch);
        assert_eq!(shown, ["0:00.00", "0:00.00", "0:59.99", "1:04.27", "1:00:00.01"]);
        let gaps = [(1009, 1000), (1010, 1009), (1000, 2050), (73_400, 1000)];
        let signed = gaps.map(|(time, best)| Gap::between(time, best).signed());
        assert_eq!(signed, ["±0.00", "+0.01", "−1.05", "+1:12.40"]);
    }
}
