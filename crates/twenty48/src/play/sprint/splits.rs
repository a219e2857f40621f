//! A sprint's time to each big tile on its way, against the best run's.

use super::time_to_beat;
use crate::details::FIRST_BIG_TILE;
use crate::game::Twenty48;
use crate::picture;
use crate::sprint_words::{Gap, stopwatch};
use fourfold_play::item::Item;
use fourfold_play::page::Page;
use fourfold_text::t;
use fourfold_twenty48_rules::tile_value;

/// One big tile of a sprint.
#[derive(Clone, Copy)]
pub struct Split {
    pub exponent: u8,
    /// `None` until the tile is made.
    pub time: Option<u64>,
    /// The best run's time to this tile.
    best: Option<u64>,
}

impl Split {
    fn gap(self) -> Option<Gap> {
        Some(Gap::between(self.time?, self.best?))
    }

    /// What a screen reader is told as the tile is made.
    pub fn words(self) -> Option<String> {
        let (tile, time) = (tile_value(self.exponent).to_string(), stopwatch(self.time?));
        Some(match self.gap() {
            Some(gap) => t!(said_split_gap, tile = tile, time = time, gap = gap.words()),
            None => t!(said_split, tile = tile, time = time),
        })
    }

    /// The tile, with its time and the gap or, until it is made, the time to beat.
    fn html(self) -> String {
        let (class, note) = match self.gap() {
            Some(gap) => (gap.key(), gap.signed()),
            None => ("", self.best.map(stopwatch).unwrap_or_default()),
        };
        format!(
            r#"<div class="{}">{}<b>{}</b><small class="{class}">{note}</small></div>"#,
            if self.time.is_some() { "reached" } else { "" },
            picture::tile(self.exponent),
            self.time.map(stopwatch).unwrap_or_default(),
        )
    }
}

/// The splits from the first big tile to the one with this exponent.
pub fn up_to(page: &Page<Twenty48>, tile: u8) -> Vec<Split> {
    // The best run is read a moment after a restart, and until then the last one's is at hand.
    let is_current = |splits: &&Vec<u64>| splits.last().copied() == time_to_beat(page);
    let (times, best) =
        (&page.game().details.tile_times, page.lookup.best_splits.as_ref().filter(is_current));
    let split = |(index, exponent): (usize, u8)| Split {
        exponent,
        time: times.get(index).copied(),
        best: best.and_then(|best| best.get(index).copied()),
    };
    (FIRST_BIG_TILE..=tile).enumerate().map(split).collect()
}

/// A row of at most `most` splits, which moves along to keep the next one in view.
pub fn row(splits: &[Split], most: usize) -> Item {
    let made = splits.iter().filter(|split| split.time.is_some()).count();
    let first = (made + 1).min(splits.len()).saturating_sub(most);
    let tiles: String = splits[first..].iter().take(most).map(|split| split.html()).collect();
    Item::Picture(format!(r#"<div class="milestones splits tiles">{tiles}</div>"#))
}
