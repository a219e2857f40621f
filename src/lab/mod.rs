//! The native tool: solving, self-play, and building the data that the site ships.

mod connect_four;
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

/// Runs the `lab` command line.
pub fn run_lab() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::ConnectFour(command) => command.run(),
        Command::Twenty48(command) => command.run(),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("lab: {error}");
        ExitCode::FAILURE
    })
}
