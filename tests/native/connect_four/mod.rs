//! Connect Four's engine, with the words, lessons and puzzles that rest on it.

mod coach;
mod engine;
mod lessons;
mod puzzle_set;
mod puzzles;
mod story;
