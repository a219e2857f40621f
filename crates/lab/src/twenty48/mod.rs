//! The 2048 commands.

mod autoplay;
pub mod coach;
mod crowd;
mod curriculum;
mod expert_options;
mod learner;
mod road;
mod self_play;
mod shrink;
mod stages;
mod starts;
mod train;
mod training;

use crate::{CommandResult, ShippedData};
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    /// Plays 2048 with the shipped weights and prints the results as one JSON object
    Autoplay(autoplay::Autoplay),
    /// Estimates the chance of 32768 from how often each stage is passed, as one JSON object
    Stages(stages::Stages),
    /// Learns the 2048 weights by self-play, resuming an interrupted run
    Train(train::Train),
    /// Learns the small tables behind 2048's hints and reviews, resuming an interrupted run
    TrainCoach(coach::train::TrainCoach),
    /// Measures 2048's hints and reviews on scripted players and prints one JSON object
    CheckCoach(coach::check::CheckCoach),
    /// Plays each stage of Road to 2048 and beyond, and writes the success rates that the site shows
    Road(road::Road),
}

impl Command {
    pub fn run(self, data: ShippedData) -> CommandResult {
        match self {
            Self::Autoplay(command) => command.run(data.weights),
            Self::Stages(command) => command.run(data.weights),
            Self::Train(command) => command.run(),
            Self::TrainCoach(command) => command.run(),
            Self::CheckCoach(command) => command.run(data.coach),
            Self::Road(command) => command.run(data.weights),
        }
    }
}
