//! The boards that training episodes start from: ones that play has reached, and ones laid out in
//! the formations of strong players. Left to itself, self-play settles in a poorer formation.

use fourfold_common::random::Random;
use fourfold_engines::twenty48::expert::bitboard::Bitboard;
use serde::{Deserialize, Serialize};

/// The stage that follows the 32768. Later ones look like earlier ones once their tiles have been
/// stepped down, except for the last before 65536.
pub const AFTER_32768: usize = 64;
const BEFORE_65536: usize = 127;
/// How often a stage is chosen, by its number of large tiles. Games are lost where there are many.
const ODDS_BY_LARGE_TILES: [u32; 8] = [40, 10, 10, 12, 24, 100, 600, 20];
/// How many boards are kept for each stage.
const KEPT: usize = 200;

/// Formations, as the cells of the tiles from the largest down. The first two are blocks in a corner
/// with the growing tiles beside them, which do best.
const FORMATIONS: [[u8; 10]; 8] = [
    [0, 1, 4, 5, 2, 6, 3, 7, 11, 10],
    [0, 1, 2, 4, 5, 6, 3, 7, 11, 10],
    [0, 1, 4, 5, 2, 6, 8, 9, 10, 7],
    [0, 4, 1, 5, 2, 6, 7, 3, 11, 10],
    [0, 1, 2, 6, 5, 4, 8, 9, 10, 11],
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    [0, 1, 2, 3, 7, 6, 5, 4, 8, 9],
    [0, 1, 4, 2, 5, 8, 6, 9, 3, 7],
];

/// Where an episode begins.
pub struct Start {
    pub stage: usize,
    pub board: Bitboard,
    /// Whether play reached this board. Only such episodes lead on to the next stage's boards.
    pub is_natural: bool,
}

/// For each stage, recent boards that entered it, each with its danger.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Starts(Vec<Vec<(Bitboard, f32)>>);

impl Starts {
    pub fn new() -> Self {
        Self(vec![Vec::new(); AFTER_32768 + 1])
    }

    /// Adds a board. Safer ones are kept longer, since a player that searches arrives in better
    /// shape.
    pub fn keep(&mut self, stage: usize, board: Bitboard, danger: f32, random: &mut Random) {
        let Some(kept) = self.0.get_mut(stage) else { return };
        if kept.len() < KEPT {
            return kept.push((board, danger));
        }
        let [a, b] = [(); 2].map(|()| random.below(KEPT as u32) as usize);
        let worse = if kept[a].1 > kept[b].1 && random.below(2) == 0 { a } else { b };
        kept[worse] = (board, danger);
    }

    /// Picks a start. While the network `is_guided`, most are laid out in the best formations.
    pub fn pick(&self, is_guided: bool, random: &mut Random) -> Start {
        let stage = pick_stage(random);
        let kept = self.0.get(stage).and_then(|kept| random.pick(kept));
        let is_laid_out = random.below(10) < if is_guided { 6 } else { 2 };
        match kept.filter(|_| !is_laid_out) {
            Some((board, _)) => Start { stage, board, is_natural: true },
            None if stage == 0 => Start { stage, board: opening(random), is_natural: true },
            None => {
                let formations = &FORMATIONS[..if is_guided { 2 } else { FORMATIONS.len() }];
                let formation = random.pick(formations).unwrap_or(FORMATIONS[0]);
                // Half of them are some way into the stage.
                let sixty_fours = 8 * stage as u32 + random.below(2) * random.below(8);
                let board = lay_out(sixty_fours, formation, random);
                Start { stage, board, is_natural: is_guided }
            }
        }
    }
}

fn pick_stage(random: &mut Random) -> usize {
    let stages = (0..=AFTER_32768).chain([BEFORE_65536]);
    let odds = |stage: usize| match stage {
        // Like the first, these have patterns that no other stage teaches.
        1 | AFTER_32768 => ODDS_BY_LARGE_TILES[0],
        _ => ODDS_BY_LARGE_TILES[stage.count_ones() as usize],
    };
    let draw = random.below(stages.clone().map(odds).sum());
    let mut passed = 0;
    let chosen = stages.into_iter().find(|&stage| {
        passed += odds(stage);
        passed > draw
    });
    chosen.unwrap_or(0)
}

/// A board at the start of this stage, in the best formation.
pub fn sound_board(stage: usize, random: &mut Random) -> Bitboard {
    lay_out(8 * stage as u32, FORMATIONS[0], random)
}

/// A board with tiles that add up to so many 64s in a formation, and a few new ones.
fn lay_out(sixty_fours: u32, formation: [u8; 10], random: &mut Random) -> Bitboard {
    let exponents =
        (0..10).rev().filter(|digit| sixty_fours >> digit & 1 == 1).map(|digit| digit + 6);
    let tiles = exponents.zip(formation).map(|(exponent, cell): (u64, u8)| exponent << (4 * cell));
    (0..4).fold(Bitboard(tiles.sum()), |board, _| add_tile(board, random))
}

pub fn add_tile(board: Bitboard, random: &mut Random) -> Bitboard {
    board.with_drawn_tile(random.next_u64() as u32)
}

/// A new game's board, with its two starting tiles.
pub fn opening(random: &mut Random) -> Bitboard {
    add_tile(add_tile(Bitboard(0), random), random)
}
