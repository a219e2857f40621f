//! The ideas behind the player's errors in recently reviewed games, used to suggest a lesson.

use crate::record::Record;
use crate::store::Store;
use fourfold_core::user_text::fingerprint;
use miniserde::{Deserialize, Serialize, json};
use std::cmp::Reverse;

/// Older reviews say little of how someone plays now.
const REVIEWS_KEPT: usize = 20;

/// The errors in the latest reviews of one kind of game, oldest first. It is stored under the
/// game's slug.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecentErrors {
    reviews: Vec<ReviewErrors>,
}

/// The errors that one review found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct ReviewErrors {
    /// A hash of the game's link, to recognise a second review of the same game.
    game: String,
    /// Milliseconds since 1970.
    reviewed: u64,
    /// A lesson's id for each error, starting with the lesson that the review links to.
    ideas: Vec<String>,
}

impl Record for RecentErrors {
    const KIND: &str = "slips";

    fn to_json(&self) -> String {
        json::to_string(self)
    }

    fn from_json(_: u32, json: &str) -> Option<Self> {
        json::from_str(json).ok()
    }

    fn merge(mut self, imported: Self) -> Self {
        for review in imported.reviews {
            if self.reviews.iter().all(|ours| ours.game != review.game) {
                self.reviews.push(review);
            }
        }
        self.reviews.sort_by_key(|review| (review.reviewed, review.game.clone()));
        self.reviews.drain(..self.reviews.len().saturating_sub(REVIEWS_KEPT));
        self
    }
}

/// Records the ideas behind one review's errors. `link` is the reviewed game's fragment.
pub fn add(store: &mut Store, slug: &str, link: &str, ideas: Vec<String>, now: u64) {
    let game = format!("{:016x}", fingerprint(link.as_bytes()));
    let latest = RecentErrors { reviews: vec![ReviewErrors { game, reviewed: now, ideas }] };
    let errors = store.read::<RecentErrors>(slug).unwrap_or_default().merge(latest);
    store.write(slug, &errors);
}

/// Lessons' ids, each with the number of recent errors that it would have prevented, most first.
/// Among equals, the one that the latest review led with comes first.
pub fn weakest_ideas(store: &mut Store, slug: &str) -> Vec<(String, usize)> {
    let reviews = store.read::<RecentErrors>(slug).unwrap_or_default().reviews;
    let mut counts: Vec<(String, usize)> = Vec::new();
    for idea in reviews.into_iter().rev().flat_map(|review| review.ideas) {
        match counts.iter_mut().find(|(counted, _)| *counted == idea) {
            Some((_, count)) => *count += 1,
            None => counts.push((idea, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_recent_reviews_count_and_each_game_once() {
        let mut store = Store::in_memory(Default::default());
        add(&mut store, "2048", "seed=0", vec!["chain".into(); 99], 0);
        for seed in 1..=20 {
            let idea = if seed % 4 == 0 { "buried" } else { "corner" };
            add(&mut store, "2048", &format!("seed={seed}"), vec![idea.into()], seed);
        }
        add(&mut store, "2048", "seed=20", vec!["buried".into()], 21);
        let counts = [("corner".to_owned(), 15), ("buried".to_owned(), 5)];
        assert_eq!(weakest_ideas(&mut store, "2048"), counts);
        assert_eq!(weakest_ideas(&mut store, "connect-four"), []);
    }
}
