pub mod engine;
pub mod review;
pub mod rules;
