//! Where a player's path begins, and what it offers after the lessons.

use crate::game::ConnectFour;
use crate::puzzles::pick::PuzzleFocus;
use crate::puzzles::rating::PuzzleStats;
use crate::statistics::OpponentStats;
use fourfold_connect_four_rules::Size;
use fourfold_connect_four_rules::idea::Idea;
use fourfold_connect_four_rules::messages::Level;
use fourfold_core::game::Game;
use fourfold_core::route::{GamePage, Route};
use fourfold_saves::figures::Figures;
use fourfold_saves::store::Store;
use fourfold_study::learn::path::{PathSection, PathStep};
use fourfold_text::t;

/// Goes by the strongest level that the player has beaten without help.
pub fn first_lesson(figures: &Figures) -> Idea {
    let is_beaten =
        |&level: &Level| OpponentStats::read(figures, Size::STANDARD, level.into()).is_beaten();
    match Level::ALL.into_iter().rfind(is_beaten) {
        None => Idea::Four,
        Some(Level::Rookie) => Idea::Centre,
        Some(Level::Beginner) => Idea::DoubleThreat,
        Some(Level::Casual) => Idea::Under,
        Some(Level::Club) => Idea::Forcing,
        Some(Level::Expert | Level::Perfect) => Idea::Parity,
    }
}

pub fn practice(store: &mut Store) -> Vec<PathSection> {
    let PuzzleStats { rating, history, .. } = PuzzleStats::read(store);
    let rating = history.first().map(|_| t!(learn_puzzles_rated, rating = rating.to_string()));
    let analysis = Route::Game(ConnectFour::SLUG, GamePage::Analysis);
    let steps = vec![
        PathStep::new(t!(learn_puzzles), rating.unwrap_or_default(), PuzzleFocus::Any.address()),
        PathStep::new(t!(learn_daily_puzzle), String::new(), Route::Puzzle),
        PathStep::new(t!(learn_explorer), String::new(), analysis),
    ];
    vec![PathSection { title: t!(learn_practice), steps }]
}
