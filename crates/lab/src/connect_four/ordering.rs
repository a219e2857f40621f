//! `lab ordering`: tunes the move ordering by simultaneous perturbation.
//!
//! Each step solves one random position twice, with all weights nudged one way and then the other,
//! and moves towards the shorter search. Whole searches are the measure because an ordering that
//! is right more often can still be slower, by leading to fewer transpositions.

use crate::CommandResult;
use fourfold_common::random::Random;
use fourfold_connect_four_rules::Size;
use fourfold_connect_four_rules::bitboard::{Board, each};
use fourfold_engines::connect_four::budget::Budget;
use fourfold_engines::connect_four::ordering::{FEATURES, ROLES};
use fourfold_engines::connect_four::solver::Solver;
use std::array::from_fn;
use std::io::{self, Write};
use std::process::ExitCode;

/// How far each weight is nudged: less for the features that take larger values.
const NUDGES: [u8; FEATURES] =
    [40, 40, 60, 80, 40, 60, 12, 15, 15, 40, 40, 40, 40, 40, 12, 80, 40, 40, 25];
/// The learning rate at the first step. It falls to zero by the last.
const RATE: f64 = 0.15;

#[derive(clap::Args)]
pub struct Options {
    /// How many positions to learn from
    #[arg(long, default_value_t = 4000)]
    steps: usize,
    /// The same seed gives the same weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: Options) -> CommandResult {
    let (mut solver, mut random) = (Solver::new(2), Random::new(options.seed));
    let mut weights = solver.ordering.weights.map(|role| role.map(f64::from));
    let progress = crate::progress_bar("Learning", options.steps as u64);
    let mut step = 0;
    while step < options.steps {
        let board = opening(&mut random);
        let nudges: [[f64; FEATURES]; ROLES] = from_fn(|_| {
            NUDGES.map(f64::from).map(|nudge| if random.below(2) == 0 { nudge } else { -nudge })
        });
        let nudged =
            |by: f64| from_fn(|role| from_fn(|at| weights[role][at] + by * nudges[role][at]));
        let mut nodes = |by: f64, limit: u64| {
            solver.ordering.weights = rounded(nudged(by));
            solver.clear();
            let before = solver.nodes;
            solver.score(board, Budget::nodes(limit)).ok().map(|_| (solver.nodes - before) as f64)
        };
        let Some(up) = nodes(1.0, 15_000).filter(|&nodes| nodes > 500.0) else { continue };
        let Some(down) = nodes(-1.0, 60_000) else { continue };
        let gain = ((down + 1000.0) / (up + 1000.0)).ln().clamp(-0.7, 0.7);
        weights = nudged(gain * RATE * (1.0 - step as f64 / options.steps as f64));
        step += 1;
        progress.inc(1);
    }
    progress.finish_and_clear();
    writeln!(io::stdout(), "const TUNED: Weights = {:?};", rounded(weights))?;
    Ok(ExitCode::SUCCESS)
}

fn rounded(weights: [[f64; FEATURES]; ROLES]) -> [[i32; FEATURES]; ROLES] {
    weights.map(|role| role.map(|weight| weight.round() as i32))
}

/// The position after 14 to 19 random moves, none of which loses at once.
fn opening(random: &mut Random) -> Board {
    let mut board = Board::empty(Size::STANDARD);
    for _ in 0..14 + random.below(6) {
        let moves: Vec<_> = each(board.safe_moves(board.their_threats())).collect();
        match random.pick(&moves) {
            Some(cell) => board = board.play(cell),
            None => return opening(random),
        }
    }
    board
}
