//! Measures how often each stage of a game is passed, far faster than whole games could. A crowd of
//! games advances together, and each stage is played from the boards that passed the one before.

use super::starts::sound_board;
use fourfold_common::random::Random;
use fourfold_engines::twenty48::expert::Expert;
use fourfold_engines::twenty48::expert::bitboard::Bitboard;
use fourfold_engines::twenty48::expert::forecast::end_of;
use fourfold_engines::twenty48::expert::network::{Evaluator, Network, danger_of};
use fourfold_engines::twenty48::expert::search::SearchDepth;
use fourfold_twenty48_rules::messages::read_board;
use fourfold_twenty48_rules::{Board, Position, Size};
use std::time::Instant;

/// How many times fewer games a stage gets than the hardest, by its number of large tiles.
const FEWER_GAMES: [u32; 8] = [100, 100, 100, 50, 20, 5, 1, 1];
const LEAST_GAMES: u32 = 4;

/// What a crowd's games did in one stage.
pub struct Stage {
    /// The share that were lost, with the luck of their tiles taken out, and its squared standard
    /// error.
    pub lost: f64,
    pub variance: f64,
    /// One less the mean danger at the start.
    pub safety: f64,
    pub moves: u64,
    pub seconds: f64,
}

/// The boards that have come this far.
pub struct Crowd {
    boards: Vec<Board>,
    stage: usize,
}

/// One game's way through a stage.
struct Passage {
    end: Board,
    moves: u64,
    /// How much more danger its new tiles brought than they do on average. Its mean is zero, so
    /// taking it from the losses leaves their mean, and removes most of their spread.
    bad_luck: f64,
}

impl Crowd {
    pub fn new(random: &mut Random) -> Self {
        let opening = |_| Position::new(Size::STANDARD, random.next_u64()).board;
        Self { boards: (0..100).map(opening).collect(), stage: 0 }
    }

    /// Replaces the boards by sound ones. Gives how safe they were, as a share of those.
    pub fn lay_out_afresh(&mut self, network: &Network, random: &mut Random) -> f64 {
        let safety = self.safety(network);
        let sound = |_| read_board(&sound_board(self.stage, random).exponents()).ok();
        self.boards = (0..100).filter_map(sound).collect();
        (safety / self.safety(network)).min(1.0)
    }

    /// One less the boards' mean danger, or 0 if there are none.
    fn safety(&self, network: &Network) -> f64 {
        let safety = |board: &Board| 1.0 - danger(network, Bitboard::new(board.exponents()));
        self.boards.iter().map(safety).sum::<f64>() / self.boards.len().max(1) as f64
    }

    /// Plays the next stage, `most_games` times if it is one of the hardest. Gives `None` if no game
    /// came this far.
    pub fn advance(
        &mut self,
        expert: &mut Expert,
        search_depth: SearchDepth,
        most_games: u32,
        random: &mut Random,
    ) -> Option<Stage> {
        let games = (most_games / FEWER_GAMES[self.stage.count_ones() as usize]).max(LEAST_GAMES);
        let (started, safety) = (Instant::now(), self.safety(expert.network()));
        let (mut losses, mut survivors, mut moves) = (Vec::new(), Vec::new(), 0);
        for &board in self.boards.iter().cycle().take(games as usize) {
            let start = Position::from_board(board, 0, random.next_u64());
            let passage = play(expert, search_depth, start, end_of(self.stage).into());
            losses.push(f64::from(passage.end.is_stuck()) - passage.bad_luck);
            survivors.extend(Some(passage.end).filter(|end| !end.is_stuck()));
            moves += passage.moves;
        }
        (self.boards, self.stage) = (survivors, self.stage + 1);

        let games = f64::from(games);
        let lost = losses.iter().sum::<f64>() / games;
        let squares: f64 = losses.iter().map(|loss| (loss - lost).powi(2)).sum();
        let variance = squares / (games - 1.0).max(1.0) / games;
        let seconds = started.elapsed().as_secs_f64();
        (!losses.is_empty()).then_some(Stage { lost, variance, safety, moves, seconds })
    }
}

/// Plays until the tiles add up to `sum`, or the game is lost.
fn play(
    expert: &mut Expert,
    search_depth: SearchDepth,
    mut position: Position,
    sum: u64,
) -> Passage {
    let (mut moves, mut bad_luck) = (0, 0.0);
    while position.board.values().sum::<u64>() < sum {
        let Some(&best) = expert.rate(&position.board, search_depth).first() else { break };
        let Some(next) = position.play(best.direction) else { break };
        let cell_and_tile =
            next.newest.map_or(0, |tile| u64::from(tile.exponent) << (4 * tile.cell));
        for (board, chance) in best.slid.with_each_new_tile() {
            let came = f64::from(board.0 == best.slid.0 | cell_and_tile);
            bad_luck += (came - f64::from(chance)) * danger(expert.network(), board);
        }
        (position, moves) = (next, moves + 1);
    }
    Passage { end: position.board, moves, bad_luck }
}

/// The network's own danger for a board with the player to move.
fn danger(network: &Network, board: Bitboard) -> f64 {
    let legal = board.slides().into_iter().filter(|&slid| slid != board);
    legal.map(|slid| network.total(slid)).min().map_or(1.0, danger_of).into()
}
