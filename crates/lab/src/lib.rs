//! The commands of `lab`, the native tool: solving, self-play, and building the data that the site
//! ships. `docs/engines.md` lists them.
//!
//! The program itself is `src/bin/lab.rs` in the workspace's root, which passes in the data files.
//!
//! ```
//! use fourfold_lab::ShippedData;
//! use std::process::ExitCode;
//!
//! let data = ShippedData { book: &[], weights: &[], coach: &[] };
//! let arguments = ["lab", "autoplay", "--games", "1", "--seed", "1"];
//! // Without its weights, it says so and fails.
//! assert_eq!(fourfold_lab::run(arguments, data), ExitCode::FAILURE);
//! ```

pub mod connect_four;
pub mod twenty48;

use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};
use std::ffi::OsString;
use std::io::{self, ErrorKind};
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

/// The exit status of a command, or the error to print.
type CommandResult = Result<ExitCode, Box<dyn std::error::Error>>;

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

/// Runs the command that `arguments` name. The first of them is the program's own name.
pub fn run(
    arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    data: ShippedData,
) -> ExitCode {
    let outcome = match Arguments::parse_from(arguments).command {
        Command::ConnectFour(command) => command.run(data),
        Command::Twenty48(command) => command.run(data),
    };
    outcome.unwrap_or_else(|error| {
        // Whoever was reading the output has had enough, as in `lab autoplay | head`.
        if error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        eprintln!("lab: {error}");
        ExitCode::FAILURE
    })
}
