//! 2048 on the study pages.

mod analysis;
mod editor;
mod learn;
pub mod trial;

pub use analysis::analysis;

use super::board::board;
use crate::ui::board::BoardInput;
use crate::ui::study::{SWIPE_AREA, StudyView};
use fourfold_twenty48::game::Twenty48;
use leptos::prelude::*;

impl StudyView for Twenty48 {
    fn study_board(input: BoardInput<Self>, _: Signal<Vec<Self::MoveValue>>) -> AnyView {
        board(input, SWIPE_AREA, Signal::stored(false), Callback::new(drop))
    }
}
