//! Connect Four on the study pages.

mod analysis;
mod editor;
mod learn;

pub use analysis::analysis;

use super::board::board;
use crate::ui::board::BoardInput;
use crate::ui::study::StudyView;
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four_rules::messages::ColumnValue;
use leptos::prelude::*;

impl StudyView for ConnectFour {
    fn study_board(input: BoardInput<Self>, values: Signal<Vec<ColumnValue>>) -> AnyView {
        board(input, values)
    }
}
