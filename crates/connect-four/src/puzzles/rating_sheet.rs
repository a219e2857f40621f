//! The sheet with the player's puzzle rating, and the kinds of puzzle to choose from.

use super::pick::PuzzleFocus;
use super::progress::solved_wins;
use super::rating::{IdeaResults, PuzzleStats};
use crate::game::ConnectFour;
use fourfold_play::item::{Item, Layout, Look};
use fourfold_saves::store::Store;
use fourfold_study::chart::Plot;
use fourfold_study::game::StudyGame;
use fourfold_study::screen::{Sheet, link};
use fourfold_text::t;
use std::ops::RangeInclusive;

/// The lengths of the wins that puzzles ask for.
const LENGTHS: RangeInclusive<u8> = 2..=7;

/// `puzzle_rating` is that of the puzzle on the board.
pub fn sheet(puzzle_rating: u16, store: &mut Store) -> Sheet {
    let PuzzleStats { rating, is_provisional, history, solved, ideas, weakest } =
        PuzzleStats::read(store);
    let ratings: Vec<f32> = history.into_iter().map(f32::from).collect();
    let plot = (ratings.len() > 1)
        .then(|| Plot::series(t!(puzzle_chart_title), t!(puzzle_chart_counted), &ratings, None));
    let entry = |label, detail: String, focus: PuzzleFocus| {
        link(label, None, Look::Entry, focus.address()).with(|it| it.detail = detail)
    };
    let ideas = ideas.map(|IdeaResults { idea, tried, unaided }| {
        let weakest = weakest == Some(idea);
        let results = t!(puzzle_idea_results, tried = tried, unaided = unaided, weakest = weakest);
        entry(ConnectFour::idea_name(idea), results, PuzzleFocus::Idea(idea))
    });
    let lengths = LENGTHS.map(|length| {
        let solved = t!(learn_puzzles_solved, count = solved_wins(store, length));
        entry(t!(learn_win_in, moves = length), solved, PuzzleFocus::WinIn(length))
    });
    let figures = t!(
        puzzle_figures,
        rating = rating,
        provisional = is_provisional,
        solved = solved,
        puzzle = puzzle_rating
    );
    Sheet {
        title: t!(puzzle_rating_title),
        above: vec![Item::text(figures)],
        plot,
        below: vec![
            Item::Group(Layout::Choice, t!(puzzle_ideas), ideas.into()),
            Item::Group(Layout::Choice, t!(learn_by_length), lengths.collect()),
            Item::text(t!(puzzle_rating_explained)),
        ],
    }
}
