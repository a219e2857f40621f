//! Totals and bests over all games, such as a tally, a best score or the days of a streak.
//!
//! A figure is the sum or the maximum of what each row counts for it, and a row's counts are a pure
//! function of that row. So that no page has to read every game, the database caches the figures in
//! sheets. Only [`Transaction`](crate::transaction::Transaction) writes them, as it writes the rows.

use crate::row::MAX_NUMBER;
use miniserde::{Deserialize, Serialize};

/// How many holders of a best are kept. The second is the best of the games besides the first.
const HOLDERS: usize = 2;

/// What one row adds to one figure, or that figure itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    /// The figure's sheet, a slash, and its name on that sheet.
    pub name: String,
    pub value: u64,
    /// `None` for a sum. On a sheet, a best has the key of the row that holds it.
    pub holder: Option<String>,
}

impl Count {
    pub fn sum(name: String, value: u64) -> Self {
        Self { name, value, holder: None }
    }

    /// A count towards a figure in which the highest value wins.
    pub fn highest(name: String, value: u64) -> Self {
        Self { name, value: value.min(MAX_NUMBER), holder: Some(String::new()) }
    }

    /// A count towards a figure in which the lowest value wins.
    pub fn lowest(name: String, value: u64) -> Self {
        Self::highest(name, MAX_NUMBER.saturating_sub(value))
    }

    pub fn sheet(&self) -> &str {
        self.name.split('/').next().unwrap_or_default()
    }
}

/// Figures in the order of their names, with the higher of a best's holders first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Figures(pub Vec<Count>);

impl Figures {
    fn position(&self, name: &str) -> usize {
        self.0.partition_point(|figure| figure.name.as_str() < name)
    }

    fn range(&self, name: &str) -> std::ops::Range<usize> {
        let start = self.position(name);
        start..start + self.0[start..].iter().take_while(|figure| figure.name == name).count()
    }

    /// The best value of a figure made with [`Count::highest`].
    pub fn highest(&self, name: &str) -> Option<u64> {
        self.0[self.range(name)].first().map(|figure| figure.value)
    }

    pub fn lowest(&self, name: &str) -> Option<u64> {
        self.highest(name).map(|value| MAX_NUMBER.saturating_sub(value))
    }

    /// The keys of the rows that hold a best and the next best.
    pub fn holders(&self, name: &str) -> impl Iterator<Item = &str> {
        self.0[self.range(name)].iter().filter_map(|figure| figure.holder.as_deref())
    }

    pub fn sum(&self, name: &str) -> u64 {
        self.highest(name).unwrap_or(0)
    }

    /// The rest of each name that starts with `prefix`, with its value.
    pub fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, u64)> {
        let figures = self.0[self.position(prefix)..].iter();
        figures.map_while(move |figure| Some((figure.name.strip_prefix(prefix)?, figure.value)))
    }

    /// Adds a count of the row with this key.
    pub fn add(&mut self, key: &str, count: &Count) {
        let range = self.range(&count.name);
        if count.holder.is_some() {
            let place = self.0[range.clone()].partition_point(|best| best.value >= count.value);
            let best = Count { holder: Some(key.to_owned()), ..count.clone() };
            self.0.insert(range.start + place, best);
            if range.len() >= HOLDERS {
                self.0.remove(range.end);
            }
        } else if let Some(sum) = self.0[range.clone()].first_mut() {
            sum.value = sum.value.saturating_add(count.value).min(MAX_NUMBER);
        } else if count.value > 0 {
            self.0.insert(range.start, count.clone());
        }
    }

    /// Takes away a count of the row with this key. True if the row held a best, and the row that
    /// should move up in its place is not known.
    pub fn remove(&mut self, key: &str, count: &Count) -> bool {
        let range = self.range(&count.name);
        for index in range.clone() {
            let figure = &mut self.0[index];
            let is_gone = match &figure.holder {
                Some(holder) => holder == key,
                None => {
                    figure.value = figure.value.saturating_sub(count.value);
                    figure.value == 0
                }
            };
            if is_gone {
                self.0.remove(index);
                return range.len() >= HOLDERS;
            }
        }
        false
    }

    /// Joins another sheet's figures to these.
    pub fn join(&mut self, sheet: &Self) {
        for figure in &sheet.0 {
            self.add(figure.holder.as_deref().unwrap_or_default(), figure);
        }
    }
}
