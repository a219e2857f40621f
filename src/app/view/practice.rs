//! The way in to drills, puzzles and the daily game.

use crate::app::catalogue::{GAMES, Listing, PRACTICE_INTRO};
use crate::games::connect_four::{puzzles::progress::solved_wins, words::PUZZLE_HELP};
use crate::games::twenty48::days;
use crate::kit::route::{GamePage, Route};
use crate::ui::controls::{Icon, Look};
use crate::ui::store::use_store;

use crate::kit::library::{drills, shelf};
use crate::kit::text::count;
use crate::platform::clock;
use crate::platform::storage::with_store;
use crate::ui::controls::Link;
use leptos::prelude::*;

pub fn practice_page() -> AnyView {
    let store = use_store();
    let page = move || {
        store.track();
        let today = clock::today();
        let (drills, games) = with_store(|store| (drills::all(store), shelf::entries(store)));
        let due = |listing: &Listing| {
            let due = drills
                .iter()
                .filter(|drill| drill.game == listing.slug && drill.is_due(today))
                .count();
            let label = format!("{}: {} due", listing.name, count(due, "drill"));
            (due > 0).then(|| view! { <Link label to=Route::Game(listing.slug, GamePage::Drills) look=Look::Primary /> })
        };
        let next = drills.iter().filter(|drill| !drill.is_solved()).map(|drill| drill.due).min();
        let schedule = match next {
            None if drills.is_empty() => "Review a game, and its errors come back here as drills.".to_owned(),
            None => "Every drill is solved. Review another game for more.".into(),
            Some(day) if day > today => format!("Nothing is due. The next drill comes back in {}.", count((day.0 - today.0) as usize, "day")),
            Some(_) => "Errors from the games that you reviewed. Each comes back until you have solved it four times running.".into(),
        };
        let puzzles = |win_in: u8| {
            let label = match with_store(|store| solved_wins(store, win_in)) {
                0 => format!("Win in {win_in}"),
                solved => format!("Win in {win_in} · {solved} solved"),
            };
            view! { <Link label to=Route::Puzzle.with(format!("win-in={win_in}")) /> }
        };
        let streak = format!(
            "The same tiles for everyone today. Your streak: {}.",
            count(days::streak(&days::results(&games), today), "day")
        );
        view! {
            <section>
                <h2>"Your drills"</h2>
                <p>{schedule}</p>
                <div class="row">{GAMES.iter().map(due).collect_view()}</div>
            </section>
            <section>
                <h2>"Connect Four puzzles"</h2>
                <p>{PUZZLE_HELP}</p>
                <Link
                    label="Today’s puzzle"
                    to=Route::Puzzle
                    icon=Icon::Hint
                    look=Look::Primary
                />
                <div class="more">{(2..=7).map(puzzles).collect_view()}</div>
            </section>
            <section>
                <h2>"Daily 2048"</h2>
                <p>{streak}</p>
                <Link
                    label="Play today’s game"
                    to=Route::Daily
                    icon=Icon::Calendar
                    look=Look::Primary
                />
            </section>
        }
    };
    view! {
        <div class="page">
            <p class="intro">{PRACTICE_INTRO}</p>
            {page}
        </div>
    }
    .into_any()
}
