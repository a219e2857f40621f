//! x

pub mod calendar;
pub mod ending;
pub mod game;
pub mod history;
pub mod id;
pub mod input_error;
pub mod link;
pub mod live;
pub mod motion;
pub mod paste;
pub mod playthrough;
pub mod route;
pub mod user_text;
