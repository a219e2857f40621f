//! Records for each game and size.

use crate::app::catalogue::{self, Archive};
use crate::kit::library::shelf::Entry;
use crate::platform::storage::with_store;
use crate::ui::chart::{Chart, series};
use crate::ui::controls::Figures;
use leptos::prelude::*;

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
        let scores: Vec<_> = games.iter().rev().map(|game| game.snapshot.score as f32).collect();
        let chart = (scores.len() > 1).then(|| {
            let plot = series(archive.charted.into(), "Game".into(), &scores, Some(0.0));
            view! { <Chart plot /> }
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
