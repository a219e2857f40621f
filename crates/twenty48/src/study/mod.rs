//! What 2048 adds to the viewer and to Learn.

pub mod editor;
pub mod play_on;
pub mod road;
pub mod road_page;
pub mod stages;
pub mod times;
pub mod trial;
pub mod trial_page;
