//! The 2048 commands.

mod autoplay;
mod calibrate;
mod learner;
mod self_play;
mod shrink;
mod train;
mod training;

use super::Outcome;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    /// Plays 2048 with the shipped weights and prints the results as one JSON object
    Autoplay(autoplay::Autoplay),
    /// Learns the 2048 weights by self-play, resuming an interrupted run
    Train(train::Train),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Autoplay(command) => command.run(),
            Self::Train(command) => command.run(),
        }
    }
}
