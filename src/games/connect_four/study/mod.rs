//! Connect Four on the study pages.

mod analysis;
mod editor;
mod learn;

use crate::ui::learn::CurrentPart;
use crate::ui::study::StudyView;
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four::play::board::add_values;
use fourfold_play::board::Board;
use leptos::prelude::*;

impl StudyView for ConnectFour {
    fn show_values(board: &mut Board, values: &[Self::MoveValue]) {
        add_values(board, values);
    }

    fn analysis_page() -> AnyView {
        analysis::analysis()
    }

    fn records() -> AnyView {
        super::records::records()
    }

    fn workout(workout: Self::Workout, place: CurrentPart) -> AnyView {
        learn::workout(workout, place)
    }

    fn practice_cards() -> AnyView {
        learn::practice_cards()
    }

    fn more_practice() -> Option<AnyView> {
        Some(learn::puzzles_by_length())
    }
}
