//! Training games. Each episode covers one stage: the moves that add 1024 to the board.

use super::learner::{Learner, Sample, Slots};
use fourfold_common::random::Random;
use fourfold_engines::twenty48::expert::bitboard::Bitboard;
use fourfold_engines::twenty48::expert::network::danger_of;
use serde::{Deserialize, Serialize};

/// How many stages there are, up to the one after 32768 is made. The engine steps larger tiles down
/// before it looks at them.
const STAGES: usize = 33;
/// How many starting boards are kept for each stage.
const STARTS_KEPT: usize = 64;
/// How many episodes are played side by side, so that their waits for memory overlap.
const LANES: usize = 8;
/// How many slides' weights are prefetched ahead of their use.
const AHEAD: usize = 4;

/// Adds a random new tile. Returns the board, and the number on that tile.
pub fn add_tile(board: Bitboard, random: &mut Random) -> (Bitboard, u32) {
    let empty_cells = board.empty_cells();
    let skipped = random.below(empty_cells.count_ones());
    // A fixed number of rounds, since the processor cannot predict `skipped`.
    let before = (0..16).map(|cell| (empty_cells << (60 - 4 * cell)).count_ones());
    let cell = before.filter(|&count| count <= skipped).count();
    let exponent = 1 + u32::from(random.below(10) == 0);
    (Bitboard(board.0 | u64::from(exponent) << (4 * cell)), 1 << exponent)
}

/// A new game's board, with its two starting tiles.
pub fn opening(random: &mut Random) -> Bitboard {
    add_tile(add_tile(Bitboard(0), random).0, random).0
}

/// The boards that episodes start from: for each stage, recent boards that entered it, with the
/// total of their weights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Starts(Vec<Vec<(Bitboard, i32)>>);

impl Starts {
    pub fn new() -> Self {
        Self(vec![Vec::new(); STAGES])
    }

    /// Adds a starting board. Safer boards are kept longer, since a player that searches arrives in
    /// better shape.
    fn keep(&mut self, stage: usize, start: (Bitboard, i32), random: &mut Random) {
        let Some(kept) = self.0.get_mut(stage) else { return };
        if kept.len() < STARTS_KEPT {
            return kept.push(start);
        }
        let [a, b] = [(); 2].map(|()| random.below(STARTS_KEPT as u32) as usize);
        let worse = if kept[a].1 > kept[b].1 { a } else { b };
        kept[worse] = start;
    }

    /// Picks a stage at random, favouring those with many large tiles, which is where games are
    /// lost.
    fn choose_stage(&self, random: &mut Random) -> usize {
        const ODDS_BY_LARGE_TILES: [u32; 6] = [12, 6, 8, 13, 28, 90];
        let open =
            self.0.iter().enumerate().filter(|(stage, kept)| *stage == 0 || !kept.is_empty());
        let odds = open.map(|(stage, _)| (stage, ODDS_BY_LARGE_TILES[stage.count_ones() as usize]));
        let draw = random.below(odds.clone().map(|(_, odds)| odds).sum());
        let mut passed = 0;
        let chosen = odds.into_iter().find(|(_, odds)| {
            passed += odds;
            passed > draw
        });
        chosen.map_or(0, |(stage, _)| stage)
    }
}

/// A stage of a training game, under way.
#[derive(Default)]
struct Episode {
    board: Bitboard,
    sum: u32,
    stage: usize,
    /// One move in this many is random, which teaches the untidy boards that people reach.
    random_move_every: Option<u32>,
    samples: Vec<Sample>,
}

impl Episode {
    fn start(starts: &Starts, random: &mut Random) -> Self {
        let random_move_every = (random.below(8) == 0).then(|| 2 << random.below(5));
        let is_beginner = random_move_every.is_some() && random.below(2) == 0;
        let stage = if is_beginner { 0 } else { starts.choose_stage(random) };
        let board = random.pick(&starts.0[stage]).map_or_else(|| opening(random), |kept| kept.0);
        Self { board, sum: board.sum(), stage, random_move_every, samples: Vec::with_capacity(560) }
    }

    /// Whether the stage has been played through. The margin of 128 leaves time for the merges that
    /// end a stage.
    fn is_complete(&self) -> bool {
        self.sum >= (self.stage as u32 + 1) * 1024 + 128
    }

    fn play(&mut self, best: Choice, random: &mut Random) {
        let mut sample = Sample { slid: best.slid, forgone: None };
        if self.random_move_every.is_some_and(|moves| random.below(moves) == 0) {
            let slid = self.board.slides()[random.below(4) as usize];
            if slid != self.board && slid != best.slid {
                sample = Sample { slid, forgone: Some(danger_of(best.total)) };
            }
        }
        self.samples.push(sample);
        let (board, tile) = add_tile(sample.slid, random);
        self.board = board;
        self.sum += tile;
    }
}

/// A slide, with the sum of its weights.
#[derive(Clone, Copy, Default)]
struct Choice {
    slid: Bitboard,
    total: i32,
    lane: usize,
}

/// The safest move in each lane. Nothing here branches on a weight, so the lookups run ahead.
fn choose(
    learner: &Learner,
    episodes: &[Episode; LANES],
    slots: &mut [Slots; 4 * LANES],
) -> [Option<Choice>; LANES] {
    let mut choices = [Choice::default(); 4 * LANES];
    let mut count = 0;
    for (lane, episode) in episodes.iter().enumerate() {
        for slid in episode.board.slides() {
            choices[count] = Choice { slid, total: 0, lane };
            count += usize::from(slid != episode.board);
        }
    }
    let mut best = [i64::MAX; LANES];
    for index in 0..count + AHEAD {
        if index < count {
            learner.locate(choices[index].slid, &mut slots[index]);
        }
        let Some(index) = index.checked_sub(AHEAD) else { continue };
        let choice = &mut choices[index];
        choice.total = learner.total(&slots[index]);
        best[choice.lane] = best[choice.lane].min(i64::from(choice.total) << 8 | index as i64);
    }
    best.map(|key| choices.get(usize::from(key as u8)).copied())
}

/// Plays episodes until they add up to `moves` moves, and passes each to `finish` with the danger
/// at its end.
pub fn play_episodes(
    learner: &mut Learner,
    starts: &mut Starts,
    moves: u64,
    random: &mut Random,
    mut finish: impl FnMut(&mut Learner, &[Sample], f32, &mut Random),
) {
    let mut episodes = [(); LANES].map(|()| Episode::start(starts, random));
    let mut slots = [[0; 64]; 4 * LANES];
    let mut played = 0;
    while played < moves {
        let choices = choose(learner, &episodes, &mut slots);
        for (episode, choice) in episodes.iter_mut().zip(choices) {
            match choice {
                Some(best) if !episode.is_complete() => {
                    episode.play(best, random);
                    continue;
                }
                Some(best) if episode.random_move_every.is_none() => {
                    starts.keep(episode.stage + 1, (episode.board, best.total), random);
                }
                _ => {}
            }
            let end_danger = choice.map_or(1.0, |best| danger_of(best.total));
            finish(learner, &episode.samples, end_danger, random);
            played += episode.samples.len() as u64;
            *episode = Episode::start(starts, random);
        }
    }
}

/// The mean sum of the tiles at the end of whole games without search: a quick gauge of progress.
pub fn mean_final_sum(learner: &Learner, games: u32, random: &mut Random) -> u32 {
    let total = |slid| {
        let mut slots = [0; 64];
        learner.locate(slid, &mut slots);
        learner.total(&slots)
    };
    let mut play = || {
        let mut board = opening(random);
        loop {
            let legal = board.slides().into_iter().filter(|&slid| slid != board);
            match legal.min_by_key(|&slid| total(slid)) {
                Some(slid) => board = add_tile(slid, random).0,
                None => return board.sum(),
            }
        }
    };
    (0..games).map(|_| play()).sum::<u32>() / games
}
