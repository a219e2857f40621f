//! The viewer, lessons, puzzles and practice, used by their buttons and read by their words.

mod chances;
mod damaged_links;
mod drills;
mod editor;
mod endgames;
mod explorer;
mod harness;
mod learn;
mod lines;
mod placing_tiles;
mod play_outs;
mod playback;
mod puzzles;
mod random_use;
mod reshaping;
mod review;
mod todays_five;
