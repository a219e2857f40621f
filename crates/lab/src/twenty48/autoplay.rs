//! `lab autoplay`: whole games under the site's rules, and their figures as JSON.

use super::expert_options::ExpertOptions;
use crate::{CommandResult, progress_bar};
use fourfold_engines::twenty48::expert::Expert;
use fourfold_engines::twenty48::expert::search::SearchDepth;
use fourfold_twenty48_rules::replay::Step;
use fourfold_twenty48_rules::{Position, Size};
use serde::Serialize;
use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

#[derive(clap::Args)]
pub struct Autoplay {
    /// How many games to play
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The first game's seed, as in a link; the others count up from it
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// End each game once it has made this tile
    #[arg(long, value_parser = parse_tile)]
    until: Option<u64>,
    #[command(flatten)]
    player: ExpertOptions,
    /// Also write each game to this file, as a line of JSON
    #[arg(long)]
    record: Option<PathBuf>,
}

/// The statistics of a run of games, which are printed as JSON.
#[derive(Serialize)]
struct Figures {
    games: usize,
    mean_score: f64,
    /// The standard error of the mean score; 0 for a single game.
    standard_error: f64,
    /// For each tile from 2048 up, the share of games that made it.
    reached: BTreeMap<u64, f64>,
    moves: usize,
    moves_per_second: f64,
}

/// One finished game.
#[derive(Default, Serialize)]
struct Played {
    seed: u64,
    score: u64,
    highest_tile: u64,
    steps: Vec<Step>,
    /// The board before each step, and the time that its move took to find.
    boards: Vec<Vec<u8>>,
    milliseconds: Vec<f32>,
}

impl Autoplay {
    pub fn run(self, shipped: &[u8]) -> CommandResult {
        let (mut expert, search_depth) = (self.player.expert(shipped)?, self.player.search_depth());
        let create = |path: &PathBuf| {
            fs::File::create(path)
                .map_err(|error| format!("cannot write {}: {error}", path.display()))
        };
        let mut record = self.record.as_ref().map(create).transpose()?;
        let bar = progress_bar("Playing", self.games.into());
        let (mut ends, mut moves, mut seconds) = (Vec::new(), 0, 0.0);
        for game in 0..self.games {
            let started = Instant::now();
            let seed = self.seed.wrapping_add(game.into());
            let played = play(&mut expert, seed, search_depth, self.until.unwrap_or(u64::MAX));
            seconds += started.elapsed().as_secs_f64();
            moves += played.steps.len();
            ends.push((played.score as f64, played.highest_tile));
            if let Some(file) = &mut record {
                writeln!(file, "{}", serde_json::to_string(&played)?)?;
            }
            bar.inc(1);
        }
        bar.finish_and_clear();
        writeln!(std::io::stdout(), "{}", serde_json::to_string(&figures(&ends, moves, seconds))?)?;
        Ok(ExitCode::SUCCESS)
    }
}

fn parse_tile(text: &str) -> Result<u64, &'static str> {
    let tile = text.parse().ok().filter(|tile: &u64| tile.is_power_of_two() && *tile >= 8);
    tile.ok_or("it must be a tile of 8 or more, such as 32768")
}

fn play(expert: &mut Expert, seed: u64, search_depth: SearchDepth, until: u64) -> Played {
    let mut position = Position::new(Size::STANDARD, seed);
    let mut played = Played { seed, ..Played::default() };
    while position.board.highest_tile() < until {
        let started = Instant::now();
        let Some(best) = expert.rate(&position.board, search_depth).first().copied() else { break };
        let Some(next) = position.play(best.direction) else { break };
        played.milliseconds.push(started.elapsed().as_secs_f32() * 1000.0);
        played.boards.push(position.board.exponents().to_vec());
        played
            .steps
            .extend(next.newest.map(|tile| Step(best.direction, tile.cell as u8, tile.exponent)));
        position = next;
    }
    Played { score: position.score, highest_tile: position.board.highest_tile(), ..played }
}

/// Works out the statistics. `ends` holds each game's score and highest tile.
fn figures(ends: &[(f64, u64)], moves: usize, seconds: f64) -> Figures {
    let games = ends.len() as f64;
    let mean_score = ends.iter().map(|(score, _)| score).sum::<f64>() / games;
    let squares: f64 = ends.iter().map(|(score, _)| (score - mean_score).powi(2)).sum();
    let share = |tile| ends.iter().filter(|&&(_, highest)| highest >= tile).count() as f64 / games;
    Figures {
        games: ends.len(),
        mean_score,
        standard_error: (squares / (games - 1.0).max(1.0) / games).sqrt(),
        reached: (11..=16).map(|exponent| (1 << exponent, share(1 << exponent))).collect(),
        moves,
        moves_per_second: (moves as f64 / seconds).round(),
    }
}
