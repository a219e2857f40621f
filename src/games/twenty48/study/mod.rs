//! 2048 on the study pages.

mod analysis;
mod editor;
mod learn;
pub mod trial;

use crate::ui::learn::CurrentPart;
use crate::ui::study::StudyView;
use fourfold_twenty48::game::Twenty48;
use leptos::prelude::*;

impl StudyView for Twenty48 {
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
}
