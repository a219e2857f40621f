//! Connect Four on the study pages.

mod analysis;
mod editor;
mod learn;

pub use analysis::analysis;

use super::board::board;
use crate::games::connect_four::engine::ColumnValue;
use crate::games::connect_four::game::ConnectFour;
use crate::ui::board::BoardInput;
use crate::ui::study::StudyView;
use leptos::prelude::*;

impl StudyView for ConnectFour {
    fn study_board(input: BoardInput<Self>, values: Signal<Vec<ColumnValue>>) -> AnyView {
        board(input, values)
    }
}
