//! A training run: its schedule, and the checkpoint that lets it resume.

use super::curriculum::Curriculum;
use super::learner::{Learner, Sample};
use super::self_play::play_episode;
use super::starts::Starts;
use fourfold_common::random::Random;
use fourfold_engines::twenty48::expert::features::FEATURES;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;

/// The learning rate falls over this last share of the run.
const COOLING: f32 = 0.9;
/// What it falls to, as a share of the full rate.
const LEAST_HEAT: f32 = 0.01;
/// Samples are learned in random order from among this many of the latest.
const REMEMBERED: usize = 200_000;

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Schedule {
    /// Moves of self-play in all. Raise it to train a finished run further
    #[arg(long, default_value_t = 700_000_000)]
    pub moves: u64,
    /// Of those, the first moves, in which it is taught the best formations
    #[arg(long, default_value_t = 150_000_000)]
    pub warm_up: u64,
    /// Moves between checkpoints
    #[arg(long, default_value_t = 25_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    pub round: u64,
}

/// What a checkpoint holds beside the learner's numbers.
#[derive(Serialize, Deserialize)]
struct Header {
    seed: u64,
    moves: u64,
    starts: Starts,
    samples: u64,
    /// The feature of each vector, in their order.
    features: Vec<u32>,
}

/// A gauge of progress: the episodes lost and played without search, by their number of large tiles.
#[derive(Default)]
pub struct Losses([(u32, u32); 8]);

impl fmt::Display for Losses {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "stages lost without search, beside 0 to 6 large tiles:")?;
        self.0[..7].iter().try_for_each(|&(lost, played)| {
            write!(formatter, " {:.1}%", 100.0 * f64::from(lost) / f64::from(played.max(1)))
        })
    }
}

/// A training run in progress: everything that a checkpoint stores.
pub struct Training {
    pub seed: u64,
    pub moves: u64,
    starts: Starts,
    pub learner: Learner,
}

impl Training {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            moves: 0,
            starts: Starts::new(),
            learner: Learner::new(&mut Random::new(seed)),
        }
    }

    /// A generator that depends only on the seed and the moves so far, so that a resumed run equals
    /// an unbroken one.
    pub fn random(&self) -> Random {
        Random::new(Random::new(self.seed).next_u64() ^ self.moves)
    }

    /// Trains until the next checkpoint is due, calling `advance` with each episode's number of
    /// moves.
    pub fn play_round(&mut self, plan: Schedule, mut advance: impl FnMut(u64)) -> Losses {
        let mut losses = Losses::default();
        let random = &mut self.random();
        let end = plan.moves.min(self.moves.saturating_add(plan.round));
        let (mut played, mut recent) = (self.moves, VecDeque::<Sample>::new());
        while played < end {
            let curriculum = Curriculum::at((played + 1) as f32 / plan.warm_up as f32);
            let start = self.starts.pick(curriculum.is_warming_up(), random);
            let episode = play_episode(&self.learner, &start, curriculum, random);
            if let Some((board, danger)) = episode.passed.filter(|_| start.is_natural) {
                self.starts.keep(start.stage + 1, board, danger, random);
            }

            if let Some(is_lost) = episode.is_lost.filter(|_| start.is_natural) {
                let (lost, played) = &mut losses.0[start.stage.count_ones() as usize];
                (*lost, *played) = (*lost + u32::from(is_lost), *played + 1);
            }

            let heat =
                ((plan.moves - played) as f32 / plan.moves as f32 / COOLING).clamp(LEAST_HEAT, 1.0);
            let lessons = episode.samples.len() * 3 / 2;
            recent.extend(episode.samples);
            // A young network changes fast, and its samples soon go stale.
            let remembered = REMEMBERED.min(5000 + played as usize / 20);
            recent.drain(..recent.len().saturating_sub(remembered));
            // A round starts with no samples, and must gather a variety first.
            if 2 * recent.len() >= remembered {
                let pick = |_| recent[random.below(recent.len() as u32) as usize];
                self.learner.learn(&(0..lessons).map(pick).collect::<Vec<_>>(), heat);
            }
            played += episode.moves;
            advance(episode.moves);
        }
        self.moves = end;
        losses
    }

    /// The samples of some episodes, from which nothing is learned.
    pub fn typical_samples(&self) -> Vec<Sample> {
        let random = &mut self.random();
        let play = |_| {
            let start = self.starts.pick(false, random);
            play_episode(&self.learner, &start, Curriculum::at(1.0), random).samples
        };
        (0..500).flat_map(play).collect()
    }

    /// Writes the checkpoint: a line of JSON, then the learner's numbers. The rename keeps the old
    /// checkpoint until this one is whole.
    pub fn save(&mut self, path: &Path) -> io::Result<()> {
        let mut owners: Vec<_> = self.learner.vectors.owners().collect();
        owners.sort_by_key(|&(_, place)| place);
        let header = Header {
            seed: self.seed,
            moves: self.moves,
            starts: self.starts.clone(),
            samples: self.learner.samples,
            features: owners.into_iter().map(|(feature, _)| feature).collect(),
        };
        let draft = path.with_extension("draft");
        let mut file = BufWriter::new(File::create(&draft)?);
        writeln!(file, "{}", serde_json::to_string(&header)?)?;
        for number in self.learner.parts().flatten() {
            file.write_all(&number.to_le_bytes())?;
        }
        file.flush()?;
        fs::rename(draft, path)
    }

    pub fn load(path: &Path) -> io::Result<Self> {
        let mut file = BufReader::new(File::open(path)?);
        let mut line = String::new();
        file.read_line(&mut line)?;
        let Header { seed, moves, starts, samples, features } = serde_json::from_str(&line)?;
        let mut learner = Learner::new(&mut Random::new(seed));
        learner.samples = samples;
        for feature in features {
            if feature as usize >= FEATURES {
                return Err(io::Error::other("it names a feature that the network lacks"));
            }
            learner.vectors.place_of(feature);
        }
        for number in learner.parts().flatten() {
            let mut bytes = [0; 4];
            file.read_exact(&mut bytes)?;
            *number = f32::from_le_bytes(bytes);
        }
        Ok(Self { seed, moves, starts, learner })
    }
}
