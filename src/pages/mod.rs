//! The pages that belong to no one game.

pub mod calendar;
pub mod home;
pub mod learn;
pub mod past_games;
mod records;
mod standings;
mod storage_risk;
pub mod tasks;
