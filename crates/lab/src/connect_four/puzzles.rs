//! `lab puzzles`: finds puzzles in games between the middle levels, so that they look like play.

use crate::CommandResult;
use fourfold_common::random::Random;
use fourfold_connect_four_rules::Size;
use fourfold_connect_four_rules::bitboard::{Board, Cells, each};
use fourfold_connect_four_rules::messages::Level;
use fourfold_engines::connect_four::TABLE_MEGABYTES;
use fourfold_engines::connect_four::budget::Budget;
use fourfold_engines::connect_four::levels::choose;
use fourfold_engines::connect_four::solver::Solver;
use std::collections::HashSet;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

/// The longest win that a puzzle asks for, in the winner's own moves.
pub const LONGEST_WIN: u8 = 7;
const LENGTHS: RangeInclusive<u8> = 2..=LONGEST_WIN;
const DISCS: RangeInclusive<u32> = 10..=30;
/// The budget within which a puzzle must be proved, so that a phone checks an answer at once.
pub const PROOF: Budget = Budget::nodes(20_000);

#[derive(clap::Args)]
pub struct Options {
    /// How many puzzles of each length, from "win in 2" to "win in 7"
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..))]
    each: u16,
    /// The same seed gives the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Where the puzzles go
    #[arg(long, default_value = "work/puzzles.txt")]
    out: PathBuf,
}

pub fn run(options: Options) -> CommandResult {
    let wanted = usize::from(options.each);
    let (mut solver, mut random) = (Solver::new(TABLE_MEGABYTES), Random::new(options.seed));
    let mut buckets = vec![Vec::new(); LENGTHS.len()];
    let mut seen = HashSet::new();
    let progress = crate::progress_bar("Searching", (wanted * LENGTHS.len()) as u64);

    while buckets.iter().any(|bucket| bucket.len() < wanted) {
        let (mut board, mut moves) = (Board::empty(Size::STANDARD), String::new());
        while board.winning_moves() == 0 && board.discs() <= *DISCS.end() {
            if let Some((answer, win_in)) = puzzle(&mut solver, board)
                && let bucket = &mut buckets[usize::from(win_in - LENGTHS.start())]
                && bucket.len() < wanted
                && seen.insert(board.key())
            {
                bucket.push(format!("{moves} {win_in} {}\n", board.shape.locate(answer).column));
                progress.inc(1);
                // A second puzzle from this game would look much the same.
                break;
            }
            let cell = fallible_move(&mut solver, board, &mut random);
            moves += &board.shape.locate(cell).column.to_string();
            board = board.play(cell);
        }
    }
    progress.finish_and_clear();

    // Each run of six days has one puzzle of each length, in a new order.
    let mut text = String::new();
    for round in 0..wanted {
        buckets.sort_by_cached_key(|_| random.next_u64());
        text.extend(buckets.iter().map(|bucket| bucket[round].as_str()));
    }
    super::write_whole(&options.out, text.as_bytes())?;
    writeln!(io::stdout(), "Wrote {} puzzles to {}", seen.len(), options.out.display())?;
    Ok(ExitCode::SUCCESS)
}

/// A move as one of the middle levels would play it.
pub fn fallible_move(solver: &mut Solver, board: Board, random: &mut Random) -> Cells {
    let level = match (board.discs(), random.below(3)) {
        (..4, _) => Level::Beginner,
        (_, 0) => Level::Casual,
        _ => Level::Club,
    };
    choose(solver, board, level, random.below(u32::MAX), &|| 0.0).cell
}

/// The one winning move and the length of its win, if there is a real choice to make.
fn puzzle(solver: &mut Solver, board: Board) -> Option<(Cells, u8)> {
    if !DISCS.contains(&board.discs())
        || board.safe_moves(board.their_threats()).count_ones() < 3
        || !solver.wins_within(board, LONGEST_WIN, PROOF).ok()?
    {
        return None;
    }
    only_winning_move(solver, board, PROOF)
}

/// In a won position, the best move and the length of its win, if no other move wins.
pub fn only_winning_move(solver: &mut Solver, board: Board, budget: Budget) -> Option<(Cells, u8)> {
    let (answer, score) = solver.solve(board, budget).ok()?;
    each(board.playable() ^ answer)
        .all(|cell| solver.reaches(board.play(cell), 0, budget) == Ok(true))
        .then(|| (answer, board.moves_to_win(score)))
}
