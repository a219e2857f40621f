//! `lab train-coach`: learns the guide, then each strength's chances, and writes the coach's file.

use super::learner::TableLearner;
use super::rounds::{Boards, ChanceRound, play_game, train_guide};
use crate::twenty48::train::file_error;
use crate::{CommandResult, progress_bar};
use fourfold_common::random::Random;
use fourfold_engines::twenty48::fallible::player::FalliblePlayer;
use fourfold_engines::twenty48::fallible::table::{Predicts, WEIGHTS};
use fourfold_engines::twenty48::fallible::tables::{CoachTables, TABLE_COUNT};
use fourfold_twenty48_rules::findings::Strength;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{fs, io};

const GUIDE_RATE: f32 = 0.15;
const CHANCE_RATE: f32 = 0.12;
/// How many games each strength plays for the results that are printed at the end.
const SAMPLE_GAMES: usize = 200;

#[derive(clap::Args)]
pub struct TrainCoach {
    /// The same seed and settings give the same file
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Rounds that train the guide, which hints and careful moves follow
    #[arg(long, default_value_t = 30)]
    guide_rounds: u32,
    /// Rounds after those, which train each strength's chance of the next big tile
    #[arg(long, default_value_t = 5)]
    chance_rounds: u32,
    /// Moves of play for each table in a round. A checkpoint follows each round
    #[arg(long, default_value_t = 5_000_000, value_parser = clap::value_parser!(u32).range(1..=500_000_000))]
    round: u32,
    /// The checkpoint (16 MB). Training resumes from it when it exists
    #[arg(long, default_value = "work/2048-coach.checkpoint")]
    state: PathBuf,
    /// Where to write the tables
    #[arg(long, default_value = "public/engines/2048.coach")]
    out: PathBuf,
}

/// A training run in progress: everything that a checkpoint stores.
struct Progress {
    rounds: u32,
    guide: TableLearner,
    chances: [TableLearner; Strength::ALL.len()],
}

impl TrainCoach {
    pub fn run(self) -> CommandResult {
        for folder in [&self.state, &self.out].into_iter().filter_map(|path| path.parent()) {
            fs::create_dir_all(folder).map_err(file_error("create", folder))?;
        }
        let mut progress = self.resume().map_err(file_error("resume from", &self.state))?;
        let rounds = self.guide_rounds.saturating_add(self.chance_rounds);
        let bar = progress_bar("Training", rounds.into());
        while progress.rounds < rounds {
            bar.set_position(progress.rounds.into());
            self.play_round(&mut progress);
            self.save(&mut progress).map_err(file_error("write", &self.state))?;
        }
        bar.finish_and_clear();
        let chances = progress.chances.each_ref().map(TableLearner::rounded);
        let tables = CoachTables { guide: progress.guide.rounded(), chances };
        fs::write(&self.out, tables.encode()).map_err(file_error("write", &self.out))?;
        Strength::ALL.into_iter().for_each(|strength| self.describe(&tables, strength));
        Ok(ExitCode::SUCCESS)
    }

    /// Trains one round. It depends only on the seed and the rounds so far, so a resumed run equals
    /// an unbroken one.
    fn play_round(&self, progress: &mut Progress) {
        let seed = Random::new(self.seed).next_u64() ^ u64::from(progress.rounds);
        let (random, guide) = (&mut Random::new(seed), &progress.guide.rounded());
        let moves = self.round as usize;
        let boards = &Boards::gather(guide, moves / 25 + 1, random);
        // The steps shrink over the second half of each part, which settles the weights.
        let cooling = |done: u32, of: u32| (2.0 * (of - done) as f32 / of as f32).min(1.0);
        match progress.rounds.checked_sub(self.guide_rounds) {
            None => {
                let rate = GUIDE_RATE * cooling(progress.rounds, self.guide_rounds);
                train_guide(&mut progress.guide, boards, moves, rate, random);
            }
            Some(done) => {
                let rate = CHANCE_RATE * cooling(done, self.chance_rounds);
                for (strength, table) in Strength::ALL.into_iter().zip(&mut progress.chances) {
                    ChanceRound { guide, strength, boards }.train(table, moves, rate, random);
                }
            }
        }
        progress.rounds += 1;
    }

    /// Prints the top tiles that a strength reaches in sample games.
    fn describe(&self, tables: &CoachTables, strength: Strength) {
        let (player, mut random) =
            (FalliblePlayer::new(&tables.guide, strength), Random::new(self.seed));
        let mut ends = BTreeMap::<u32, usize>::new();
        for _ in 0..SAMPLE_GAMES {
            let top = play_game(&player, &mut random).last().map_or(0, |slid| slid.top());
            *ends.entry(1 << top).or_default() += 1;
        }
        eprintln!("{strength:?}: the top tiles of {SAMPLE_GAMES} games are {ends:?}");
    }

    /// A checkpoint's first line: the settings that it must share with the run that resumes it.
    fn heading(&self) -> Vec<u8> {
        let Self { seed, guide_rounds, round, .. } = self;
        format!("coach {seed} {guide_rounds} {round}\n").into_bytes()
    }

    /// Writes the checkpoint: the heading, the rounds done, then each table's numbers. The rename
    /// keeps the old checkpoint until this one is whole.
    fn save(&self, progress: &mut Progress) -> io::Result<()> {
        let mut bytes = self.heading();
        bytes.extend(progress.rounds.to_le_bytes());
        progress.numbers().for_each(|number| bytes.extend(number.to_le_bytes()));
        let draft = self.state.with_extension("draft");
        fs::write(&draft, bytes)?;
        fs::rename(draft, &self.state)
    }

    fn resume(&self) -> io::Result<Progress> {
        let mut progress = Progress {
            rounds: 0,
            guide: TableLearner::new(Predicts::Danger),
            chances: Strength::ALL.map(|_| TableLearner::new(Predicts::MissedTile)),
        };
        let bytes = match fs::read(&self.state) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(progress),
            read => read?,
        };
        let body = bytes.strip_prefix(&self.heading()[..]).and_then(<[u8]>::split_first_chunk);
        let (rounds, numbers) = body
            .filter(|(_, numbers)| numbers.len() == TABLE_COUNT * WEIGHTS * 2 * size_of::<f32>())
            .ok_or_else(|| io::Error::other("it is damaged, or from a run with other settings"))?;
        progress.rounds = u32::from_le_bytes(*rounds);
        for (number, stored) in progress.numbers().zip(numbers.as_chunks().0) {
            *number = f32::from_le_bytes(*stored);
        }
        Ok(progress)
    }
}

impl Progress {
    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let learners = std::iter::once(&mut self.guide).chain(&mut self.chances);
        learners.flat_map(|learner| learner.weights.as_flattened_mut())
    }
}
