//! A training run: its schedule, and the checkpoint that lets it resume.

use super::learner::Learner;
use super::self_play::{Starts, play_episodes};
use super::shrink::prune;
use fourfold_common::random::Random;
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;

const FULL_RATE: f32 = 1.2;
const FINAL_RATE: f32 = 0.03;
/// The learning rate falls over this last share of the run.
const COOLING: f32 = 0.55;
/// For this last share of the cooling, only the weights that will be shipped are trained.
const PRUNING_HEAT: f32 = 0.45;

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Schedule {
    /// Moves of self-play in all. Raise it to train a finished run further
    #[arg(long, default_value_t = 2_500_000_000)]
    pub moves: u64,
    /// Of those, the first moves, which train only the five-cell tuples
    #[arg(long, default_value_t = 200_000_000)]
    pub warm_up: u64,
    /// Moves between checkpoints
    #[arg(long, default_value_t = 50_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    pub round: u64,
}

/// What a checkpoint holds beside the weights.
#[derive(Serialize, Deserialize)]
pub struct RunState {
    pub seed: u64,
    pub moves: u64,
    pub starts: Starts,
}

/// A training run in progress: everything that a checkpoint stores.
pub struct Training {
    pub record: RunState,
    pub learner: Learner,
}

impl Training {
    pub fn new(seed: u64) -> Self {
        Self { record: RunState { seed, moves: 0, starts: Starts::new() }, learner: Learner::new() }
    }

    /// A generator that depends only on the seed and the moves so far, so that a resumed run equals
    /// an unbroken one.
    pub fn random(&self) -> Random {
        Random::new(Random::new(self.record.seed).next_u64() ^ self.record.moves)
    }

    /// Trains until the next checkpoint is due, calling `advance` with each episode's number of
    /// moves.
    pub fn play_round(&mut self, plan: Schedule, mut advance: impl FnMut(u64)) {
        let mut random = self.random();
        let RunState { moves: done, starts, .. } = &mut self.record;
        let remaining = plan.moves.saturating_sub(*done);
        let heat = remaining as f32 / plan.moves as f32 / COOLING;
        let rate = (FULL_RATE * heat * heat.sqrt()).clamp(FINAL_RATE, FULL_RATE);
        let moves = plan.round.min(remaining);
        if heat < PRUNING_HEAT {
            prune(&mut self.learner);
        }
        self.learner.uses_fine = *done >= plan.warm_up;
        play_episodes(
            &mut self.learner,
            starts,
            moves,
            &mut random,
            |learner, samples, end, random| {
                learner.learn(samples, end, rate, random);
                advance(samples.len() as u64);
            },
        );
        *done += moves;
    }

    /// Writes the checkpoint: a line of JSON, the weights, then their ages. The rename keeps the
    /// old checkpoint until this one is whole.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        let draft = path.with_extension("draft");
        let mut file = BufWriter::new(File::create(&draft)?);
        writeln!(file, "{}", serde_json::to_string(&self.record)?)?;
        for weights in self.learner.weights.chunks(1 << 16) {
            file.write_all(
                &weights.iter().flat_map(|weight| weight.to_le_bytes()).collect::<Vec<_>>(),
            )?;
        }
        file.write_all(&self.learner.ages[..])?;
        file.flush()?;
        fs::rename(draft, path)
    }

    pub fn load(path: &Path) -> io::Result<Self> {
        let mut file = BufReader::new(File::open(path)?);
        let mut line = String::new();
        file.read_line(&mut line)?;
        let record = serde_json::from_str(&line)?;
        let mut learner = Learner::new();
        learner.uses_fine = true;
        let mut bytes = vec![0; 2 << 16];
        for weights in learner.weights.chunks_mut(1 << 16) {
            file.read_exact(&mut bytes[..2 * weights.len()])?;
            for (weight, pair) in weights.iter_mut().zip(bytes.chunks_exact(2)) {
                *weight = i16::from_le_bytes([pair[0], pair[1]]);
            }
        }
        file.read_exact(&mut learner.ages[..])?;
        Ok(Self { record, learner })
    }
}
