//! `lab stages`: where games are lost on the way to 32768, and the chance that this comes to.

use super::crowd::{Crowd, Stage};
use super::expert_options::ExpertOptions;
use crate::{CommandResult, progress_bar};
use fourfold_common::random::Random;
use serde::Serialize;
use std::io::Write;
use std::process::ExitCode;

/// The stages up to 32768.
const STAGES: u32 = 64;

#[derive(clap::Args)]
pub struct Stages {
    /// How many games play the last stage. Safer stages get fewer
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The same seed and settings give the same games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    player: ExpertOptions,
}

/// A measured share, with its standard error.
#[derive(Serialize)]
struct Share {
    share: f64,
    standard_error: f64,
}

#[derive(Serialize)]
struct Figures {
    /// The chance of passing all the stages that have 0 large tiles, all that have 1, and so on.
    passed_by_large_tiles: Vec<Share>,
    reached_32768: Share,
    milliseconds_a_move: f64,
}

impl Stages {
    pub fn run(self, shipped: &[u8]) -> CommandResult {
        let (mut expert, search_depth) = (self.player.expert(shipped)?, self.player.search_depth());
        let random = &mut Random::new(self.seed);
        let bar = progress_bar("Playing", STAGES.into());
        let (mut crowd, mut stages) = (Crowd::new(random), Vec::new());
        for number in 0..STAGES {
            let stage = crowd.advance(&mut expert, search_depth, self.games, random);
            stages.push(stage.ok_or(format!("no game reached stage {number}; try more --games"))?);
            bar.inc(1);
        }
        bar.finish_and_clear();

        let with_large_tiles = |count| {
            let numbered = (0..STAGES).zip(&stages);
            passed(numbered.filter(|(number, _)| number.count_ones() == count).map(|it| it.1))
        };
        let times = stages.iter().map(|stage| 1000.0 * stage.seconds / stage.moves.max(1) as f64);
        let figures = Figures {
            passed_by_large_tiles: (0..=STAGES.ilog2()).map(with_large_tiles).collect(),
            reached_32768: passed(stages.iter()),
            milliseconds_a_move: times.sum::<f64>() / f64::from(STAGES),
        };
        writeln!(std::io::stdout(), "{}", serde_json::to_string(&figures)?)?;
        Ok(ExitCode::SUCCESS)
    }
}

/// The chance of passing all of these stages.
fn passed<'a>(stages: impl Iterator<Item = &'a Stage>) -> Share {
    let (mut share, mut relative_variance) = (1.0, 0.0);
    for stage in stages {
        share *= 1.0 - stage.lost;
        relative_variance += stage.variance / (1.0 - stage.lost).powi(2);
    }
    Share { share, standard_error: share * relative_variance.sqrt() }
}
