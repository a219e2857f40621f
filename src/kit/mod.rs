//! Pure parts that both games share.

pub mod calendar;
pub mod chart;
pub mod course;
pub mod descriptor;
pub mod ending;
pub mod engine;
pub mod exercise;
pub mod game;
#[cfg(test)]
pub mod golden;
pub mod history;
pub mod id;
pub mod input_error;
pub mod keeping;
pub mod library;
pub mod link;
pub mod listing;
pub mod live;
pub mod motion;
pub mod paste;
pub mod playthrough;
pub mod random;
pub mod review;
pub mod route;
pub mod session;
pub mod study;
#[cfg(test)]
pub mod testing;
pub mod text;
