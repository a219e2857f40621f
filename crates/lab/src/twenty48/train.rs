//! `lab train`: learns the weights, then writes the file that the site ships.

use super::calibrate::calibrate;
use super::self_play::mean_final_sum;
use super::shrink;
use super::training::{Schedule, Training};
use crate::{CommandResult, progress_bar};
use fourfold_engines::twenty48::expert::forecast::ENTRIES;
use fourfold_engines::twenty48::expert::search::Search;
use fourfold_engines::twenty48::expert::weights::Weights;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

#[derive(clap::Args)]
pub struct Train {
    /// The same seed and settings give the same weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    plan: Schedule,
    /// Games that measure how many points the finished network goes on to score
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    forecast_games: u32,
    /// The checkpoint (about 215 MB). Training resumes from it when it exists
    #[arg(long, default_value = "work/2048.checkpoint")]
    state: PathBuf,
    /// Where to write the weights
    #[arg(long, default_value = "public/engines/2048.weights")]
    out: PathBuf,
}

/// A function for `map_err` that names the action and the path in an I/O error.
pub fn file_error(action: &str, path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("cannot {action} {}: {error}", path.display())
}

impl Train {
    pub fn run(self) -> CommandResult {
        for folder in [&self.state, &self.out].into_iter().filter_map(|path| path.parent()) {
            fs::create_dir_all(folder).map_err(file_error("create", folder))?;
        }
        let mut training = self.resume()?;
        let bar = progress_bar("Training", self.plan.moves).with_position(training.record.moves);
        bar.reset_eta();
        while training.record.moves < self.plan.moves {
            training.play_round(self.plan, |moves| bar.inc(moves));
            training.save(&self.state).map_err(file_error("write", &self.state))?;
            let (moves, sum) = (
                training.record.moves,
                mean_final_sum(&training.learner, 50, &mut training.random()),
            );
            bar.set_position(moves);
            bar.suspend(|| {
                eprintln!(
                    "{moves} moves: without search, games end with tiles that add up to {sum}"
                )
            });
        }
        bar.finish_and_clear();

        shrink::prune(&mut training.learner);
        let mut search = Search::new(shrink::round(&training.learner));
        let bar = progress_bar("Measuring", ENTRIES as u64);
        let forecast = calibrate(&mut search, self.forecast_games, &mut training.random(), &bar);
        bar.finish_and_clear();
        let file = Weights::encode(search.network(), &forecast);
        fs::write(&self.out, &file).map_err(file_error("write", &self.out))?;
        println!("Wrote {} bytes to {}", file.len(), self.out.display());
        Ok(ExitCode::SUCCESS)
    }

    fn resume(&self) -> Result<Training, String> {
        if !self.state.exists() {
            return Ok(Training::new(self.seed));
        }
        let training =
            Training::load(&self.state).map_err(file_error("resume from", &self.state))?;
        let (seed, moves) = (training.record.seed, training.record.moves);
        if seed != self.seed {
            let path = self.state.display();
            return Err(format!(
                "{path} holds a run with seed {seed}; pass that seed, or another --state"
            ));
        }
        eprintln!("Resuming after {moves} moves");
        Ok(training)
    }
}
