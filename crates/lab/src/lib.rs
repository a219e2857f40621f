//! The native tool: solving, self-play, and building the data that the site ships.

pub mod connect_four;
mod twenty48;

use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};
use std::process::ExitCode;

#[derive(Parser)]
#[command(name = "lab", version, about = "Runs Fourfold's engines natively")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    ConnectFour(connect_four::Command),
    #[command(flatten)]
    Twenty48(twenty48::Command),
}

type Outcome = Result<ExitCode, Box<dyn std::error::Error>>;

fn progress_bar(label: &'static str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left");
    ProgressBar::new(length).with_style(style.expect("the template is valid")).with_message(label)
}

/// The data files that the site ships, which commands use unless an option names another.
#[derive(Clone, Copy)]
pub struct ShippedData {
    /// Connect Four's opening book.
    pub book: &'static [u8],
    /// The network of 2048's strongest player.
    pub weights: &'static [u8],
    /// The small tables behind 2048's hints and reviews.
    pub coach: &'static [u8],
}

/// Runs the command that the program's arguments name.
pub fn run(data: ShippedData) -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::ConnectFour(command) => command.run(data),
        Command::Twenty48(command) => command.run(data),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("lab: {error}");
        ExitCode::FAILURE
    })
}
