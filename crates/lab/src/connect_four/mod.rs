//! The Connect Four commands.

mod book;
mod ordering;
pub mod puzzle_set;
mod puzzles;
mod queue;
mod reviews;
mod solve;

use crate::{CommandResult, ShippedData};
use clap::Subcommand;
use fourfold_engines::connect_four::book::Book;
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
    pub fn run(self, data: ShippedData) -> CommandResult {
        match self {
            Self::Solve(options) => solve::run(options, decode_book(data.book)?),
            Self::Book(options) => book::run(options, decode_book(data.book)?),
            Self::Ordering(options) => ordering::run(options),
            Self::Puzzles(options) => puzzles::run(options),
            Self::PuzzleSet(options) => puzzle_set::run(options),
            Self::Reviews(options) => reviews::run(options, decode_book(data.book)?),
        }
    }
}

fn decode_book(bytes: &[u8]) -> Result<Book, &'static str> {
    Book::decode(bytes).ok_or("the opening book is damaged; run `lab book` and build again")
}

/// Runs `action` once the folder for `path` exists, and names the path in any error.
fn at_path<T>(path: &Path, action: impl FnOnce() -> io::Result<T>) -> Result<T, String> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| action()).map_err(|error| format!("{}: {error}", path.display()))
}

/// Opens the state file of a resumable command for appending, and returns it with its contents.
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
