//! The player's puzzle rating: a button that shows it, and a sheet with its chart and ideas.

use crate::ui::chart::{Chart, series};
use crate::ui::controls::{Button, Figures, Icon, Link, Look};
use crate::ui::sheet::Sheet;
use crate::ui::store::use_store;
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four::puzzles::pick::PuzzleFocus;
use fourfold_connect_four::puzzles::rating::{IdeaResults, PuzzleStats};
use fourfold_study::game::StudyGame;
use fourfold_text::{number, t};
use leptos::prelude::*;

#[component]
pub fn PuzzleRating(
    /// The rating of the puzzle on the board.
    puzzle_rating: u16,
) -> impl IntoView {
    let (store, open) = (use_store(), RwSignal::new(false));
    let overview = Memo::new(move |_| store.read(PuzzleStats::read));
    view! {
        <Button
            label=Signal::derive(move || t!(puzzle_your_rating, rating = overview.read().rating))
            icon=Icon::Best
            look=Look::Quiet
            on_press=move || open.set(true)
        />
        <Sheet title=t!(puzzle_rating_title) open>
            {move || view! { <RatingDetails overview=overview.get() puzzle_rating /> }}
        </Sheet>
    }
}

#[component]
fn RatingDetails(overview: PuzzleStats, puzzle_rating: u16) -> impl IntoView {
    let figures = vec![
        (t!(puzzle_figure_rating, provisional = overview.is_provisional), number(overview.rating)),
        (t!(puzzle_figure_solved), number(overview.solved)),
        (t!(puzzle_figure_this), t!(puzzle_about, rating = puzzle_rating)),
    ];
    let ratings: Vec<f32> = overview.history.iter().copied().map(f32::from).collect();
    let chart = if ratings.len() < 2 {
        view! { <p>{t!(puzzle_no_chart)}</p> }.into_any()
    } else {
        let plot = series(t!(puzzle_chart_title), t!(puzzle_chart_counted), &ratings, None);
        view! { <Chart plot /> }.into_any()
    };
    let idea = |IdeaResults { idea, tried, unaided }| {
        let weakest = overview.weakest == Some(idea);
        view! {
            <li>
                <Link
                    label=ConnectFour::idea_name(idea)
                    to=PuzzleFocus::Idea(idea).address()
                    look=Look::Quiet
                    class="closes"
                />
                <span>
                    {t!(puzzle_idea_results, tried = tried, unaided = unaided, weakest = weakest)}
                </span>
            </li>
        }
    };
    view! {
        <div class="puzzle-rating">
            <Figures figures />
            {chart}
            <h3>{t!(puzzle_ideas)}</h3>
            <ul>{overview.ideas.map(idea).into_iter().collect_view()}</ul>
            <p>{t!(puzzle_rating_explained)}</p>
        </div>
    }
}
