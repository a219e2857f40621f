//! Records for each game and size.

use crate::app::catalogue::{self, Archive};
use crate::kit::library::shelf::Entry;
use crate::kit::text::grouped;
use crate::platform::storage::with_store;
use crate::ui::chart::{Chart, Plot};
use crate::ui::controls::Figures;
use leptos::prelude::*;

/// With more games than this, a dot for each would hide the line.
const MOST_DOTS: usize = 30;

/// `games` has the latest first.
pub fn records(games: &[Entry]) -> AnyView {
    let mut groups: Vec<(String, &Archive, Vec<&Entry>)> = Vec::new();
    for (archive, game) in
        games.iter().filter_map(|game| Some((catalogue::archive(&game.head.game)?, game)))
    {
        let heading = (archive.heading)(game);
        match groups.iter_mut().find(|group| group.0 == heading) {
            Some(group) => group.2.push(game),
            None => groups.push((heading, archive, vec![game])),
        }
    }
    let card = |(heading, archive, games): (String, &Archive, Vec<&Entry>)| {
        let scores: Vec<_> =
            games.iter().rev().map(|game| Some(game.snapshot.score as f32)).collect();
        let highest = games.iter().map(|game| game.snapshot.score).max().unwrap_or(0);
        let chart = (scores.len() > 1).then(|| {
            let dots = (0..scores.len()).map(|index| ("", index)).filter(|_| scores.len() <= MOST_DOTS).collect();
            let plot = Plot { lines: vec![("line", scores)], dots, ..Plot::default() };
            view! { <figure><Chart plot=Signal::stored(plot) /><figcaption>{format!("{}, oldest first, up to {}", archive.charted, grouped(highest))}</figcaption></figure> }
        });
        view! {
            <section>
                <h3>{heading}</h3>
                <Figures figures=with_store(|store| (archive.figures)(&games, store)) />
                {chart}
            </section>
        }
    };
    view! { <div class="records">{groups.into_iter().map(card).collect_view()}</div> }.into_any()
}
