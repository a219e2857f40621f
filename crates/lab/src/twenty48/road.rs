//! `lab road`: the engine's success rate at each stage of the Road, as the file that the site shows.

use super::expert_options::ExpertOptions;
use crate::{CommandResult, progress_bar};
use fourfold_engines::twenty48::expert::Expert;
use fourfold_engines::twenty48::expert::search::SearchDepth;
use fourfold_twenty48::lessons::play_out::Tries;
use fourfold_twenty48::study::stages::STAGES;
use fourfold_twenty48_rules::Position;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Road {
    /// How many games to play from each stage's start
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The seed of each stage's first game; the others count up from it
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Where to write the results
    #[arg(long, default_value = "crates/twenty48/src/study/engine_results.txt")]
    out: PathBuf,
    #[command(flatten)]
    player: ExpertOptions,
}

impl Road {
    pub fn run(self, weights: &[u8]) -> CommandResult {
        let cannot_write = |error| format!("cannot write {}: {error}", self.out.display());
        // A bad path is found before the games are played, and the old results stay until then.
        fs::File::options().create(true).append(true).open(&self.out).map_err(cannot_write)?;
        let (mut expert, mut lines) = (self.player.expert(weights)?, String::new());
        let bar = progress_bar("Playing", STAGES.len() as u64 * u64::from(self.games));
        for stage in STAGES {
            let board = stage.board().ok_or("a stage's board breaks the rules")?;
            let mut results = Tries { tries: self.games, successes: 0 };
            for game in 0..self.games {
                let start = Position::from_board(board, 0, self.seed.wrapping_add(game.into()));
                let is_made = reaches(&mut expert, self.player.search_depth(), start, stage.goal());
                results.successes += u32::from(is_made);
                bar.inc(1);
            }
            lines += &stage.result_line(results);
        }
        bar.finish_and_clear();
        fs::write(&self.out, &lines).map_err(cannot_write)?;
        write!(std::io::stdout(), "{lines}")?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Whether the expert makes the `goal` tile from here.
fn reaches(expert: &mut Expert, search_depth: SearchDepth, start: Position, goal: u64) -> bool {
    let mut positions = std::iter::successors(Some(start), |position| {
        position.play(expert.rate(&position.board, search_depth).first()?.direction)
    });
    positions.any(|position| position.board.highest_tile() >= goal)
}
