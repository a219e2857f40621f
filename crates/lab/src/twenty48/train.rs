//! `lab train`: learns the weights, then writes the file that the site ships.

use super::crowd::Crowd;
use super::shrink;
use super::starts::AFTER_32768;
use super::training::{Schedule, Training};
use crate::{CommandResult, progress_bar};
use fourfold_common::random::Random;
use fourfold_engines::twenty48::expert::Expert;
use fourfold_engines::twenty48::expert::forecast::{Forecast, STAGES};
use fourfold_engines::twenty48::expert::lookahead::Moves;
use fourfold_engines::twenty48::expert::search::SearchDepth;
use fourfold_engines::twenty48::expert::weights::Weights;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Train {
    /// The same seed and settings give the same weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    plan: Schedule,
    /// Games that measure how often the finished network passes each of the hardest stages
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    forecast_games: u32,
    /// Their search's budget. The default is quick, and nearly as strong as the strongest
    #[arg(long, default_value_t = 2_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    forecast_boards: u32,
    /// The checkpoint (about 130 MB). Training resumes from it when it exists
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
        let bar = progress_bar("Training", self.plan.moves).with_position(training.moves);
        bar.reset_eta();
        while training.moves < self.plan.moves {
            let losses = training.play_round(self.plan, |moves| bar.inc(moves));
            training.save(&self.state).map_err(file_error("write", &self.state))?;
            bar.set_position(training.moves);
            bar.suspend(|| eprintln!("{} moves: {losses}", training.moves));
        }
        bar.finish_and_clear();

        let samples = training.typical_samples();
        let network = shrink::round_to_fit(&mut training.learner, &samples);
        let mut expert = Expert::new(Weights { network, forecast: Forecast::SURE });
        let forecast = self.measure_forecast(&mut expert, &mut training.random());
        let file = Weights::encode(expert.network(), &forecast);
        fs::write(&self.out, &file).map_err(file_error("write", &self.out))?;
        writeln!(io::stdout(), "Wrote {} bytes to {}", file.len(), self.out.display())?;
        Ok(ExitCode::SUCCESS)
    }

    fn resume(&self) -> Result<Training, String> {
        if !self.state.exists() {
            return Ok(Training::new(self.seed));
        }
        let training =
            Training::load(&self.state).map_err(file_error("resume from", &self.state))?;
        let (seed, moves) = (training.seed, training.moves);
        if seed != self.seed {
            let path = self.state.display();
            return Err(format!(
                "{path} holds a run with seed {seed}; pass that seed, or another --state"
            ));
        }
        eprintln!("Resuming after {moves} moves");
        Ok(training)
    }

    fn measure_forecast(&self, expert: &mut Expert, random: &mut Random) -> Forecast {
        let search_depth = SearchDepth::Likely(Moves::Close, self.forecast_boards);
        let bar = progress_bar("Measuring", STAGES as u64);
        let (mut crowd, mut forecast) = (Crowd::new(random), Forecast::SURE);
        for index in 0..STAGES {
            // These stages are not trained, and often leave a spoiled board. That counts against
            // the stage that did it, or the next one's figure would be far too low for a sound board.
            if index > AFTER_32768 {
                forecast.survival[index - 1] *=
                    crowd.lay_out_afresh(expert.network(), random) as f32;
            }
            let stage = crowd.advance(expert, search_depth, self.forecast_games, random);
            let (lost, safety) = stage.map_or((1.0, 1.0), |stage| (stage.lost, stage.safety));
            forecast.survival[index] = (1.0 - lost).clamp(0.0, 1.0) as f32;
            forecast.safety[index] = safety.max(0.01) as f32;
            bar.inc(1);
        }
        bar.finish_and_clear();
        forecast
    }
}
