//! The Connect Four commands.

mod agenda;
mod book;
mod ordering;
mod puzzle_set;
mod puzzles;
mod reviews;
mod solve;

use super::Outcome;
use crate::games::connect_four::engine::book::Book;
use clap::Subcommand;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

#[derive(Subcommand)]
pub enum Command {
    /// Read one Connect Four move string a line and print `MOVES SCORE`
    Solve(solve::Options),
    /// Build the Connect Four opening book; resumes after an interruption
    Book(book::Options),
    /// Tune the Connect Four solver's move ordering and print the new weights
    Ordering(ordering::Options),
    /// Find and prove Connect Four wins of each length, as text
    Puzzles(puzzles::Options),
    /// Find, tag and rate the site's Connect Four puzzles; resumes after an interruption
    PuzzleSet(puzzle_set::Options),
    /// Review seeded Connect Four games, check every reason and print the figures as JSON
    Reviews(reviews::Options),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Solve(options) => solve::run(options),
            Self::Book(options) => book::run(options),
            Self::Ordering(options) => ordering::run(options),
            Self::Puzzles(options) => puzzles::run(options),
            Self::PuzzleSet(options) => puzzle_set::run(options),
            Self::Reviews(options) => reviews::run(options),
        }
    }
}

fn shipped_book() -> Result<Book, &'static str> {
    Book::decode(include_bytes!("../../../public/engines/connect-four.book"))
        .ok_or("the opening book is damaged; run `lab book` and build again")
}

/// Runs `action` once the folder for `path` exists, and names the path in any error.
fn at_path<T>(path: &Path, action: impl FnOnce() -> io::Result<T>) -> Result<T, String> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| action()).map_err(|error| format!("{}: {error}", path.display()))
}

/// Opens a file of earlier work for appending, and returns what it holds.
fn open_state(path: &Path) -> Result<(File, Vec<u8>), String> {
    at_path(path, || {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        Ok((file, bytes))
    })
}

/// Replaces a file in one step, so that an interruption leaves the old one.
fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let partial = path.with_extension("partial");
    at_path(path, || fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, path)))
}
