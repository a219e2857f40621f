//! What Connect Four adds to the viewer and to Learn.

pub mod drawn_plan;
pub mod editor;
pub mod openings;
pub mod path;
pub mod play_on;
pub mod play_out;
