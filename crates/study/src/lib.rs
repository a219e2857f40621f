//! x

pub mod branch_link;
pub mod chart;
pub mod coach;
pub mod course;
pub mod exercise;
pub mod game;
mod pruning;
pub mod report;
pub mod tree;
pub mod walk;
