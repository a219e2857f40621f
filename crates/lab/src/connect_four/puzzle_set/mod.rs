//! `lab puzzle-set`: finds more puzzles, tags and rates them all, and writes the site's file.

mod examine;
pub mod rate;

use super::puzzles::fallible_move;
use crate::{CommandResult, progress_bar};
use fourfold_common::random::Random;
use fourfold_connect_four::puzzles::{Puzzle, PuzzleSet};
use fourfold_connect_four_rules::bitboard::Board;
use fourfold_connect_four_rules::idea::Idea;
use fourfold_connect_four_rules::{Column, Player, Position, Size};
use fourfold_engines::connect_four::TABLE_MEGABYTES;
use fourfold_engines::connect_four::solver::Solver;
use std::collections::{BTreeMap, HashSet};
use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Options {
    /// How many puzzles the file holds
    #[arg(long, default_value_t = 2800)]
    count: usize,
    /// How many games to look through
    #[arg(long, default_value_t = 8000)]
    games: u64,
    /// Puzzles that come first and keep their numbers, as `lab puzzles` writes them
    #[arg(long, default_value = "tests/fixtures/puzzles-v1.txt")]
    first: PathBuf,
    /// What has been found so far; a run goes on from there
    #[arg(long, default_value = "work/puzzle-set.txt")]
    state: PathBuf,
    /// Where the puzzles go
    #[arg(long, default_value = "public/engines/connect-four.puzzles")]
    out: PathBuf,
}

/// A game's moves, and the numbers of moves after which its position was a puzzle.
type SearchedGame = (Vec<Column>, Vec<usize>);

pub fn run(options: Options) -> CommandResult {
    let solver = &mut Solver::new(TABLE_MEGABYTES);
    let mut puzzles = read_first(solver, &options.first)?;
    let finds = search(solver, &options)?;
    let wanted = options.count.saturating_sub(puzzles.len());
    puzzles.extend(select(solver, &finds, &puzzles, wanted));
    if puzzles.len() < options.count {
        return Err(format!("only {} puzzles were found; raise --games", puzzles.len()).into());
    }

    let progress = progress_bar("Rating", puzzles.len() as u64);
    let mut kinds = BTreeMap::new();
    for puzzle in progress.wrap_iter(puzzles.iter_mut()) {
        puzzle.rating = rate::rating(solver, puzzle)?;
        kinds.entry((puzzle.goal, puzzle.idea)).or_insert_with(Vec::new).push(puzzle.rating);
    }
    progress.finish_and_clear();
    for ((goal, idea), mut ratings) in kinds {
        ratings.sort_unstable();
        writeln!(
            io::stdout(),
            "{goal:?}, {idea:?}: {}, median rating {}",
            ratings.len(),
            ratings[ratings.len() / 2]
        )?;
    }
    let (count, bytes) = (puzzles.len(), PuzzleSet(puzzles).encode());
    super::write_whole(&options.out, &bytes)?;
    writeln!(
        io::stdout(),
        "Wrote {count} puzzles in {} bytes to {}",
        bytes.len(),
        options.out.display()
    )?;
    Ok(ExitCode::SUCCESS)
}

pub fn board_after(moves: &[Column]) -> Board {
    Board::empty(Size::STANDARD).after(moves)
}

fn read_moves(digits: &str) -> Option<Vec<Column>> {
    let moves: Vec<_> = digits.bytes().map(|digit| Column(digit.wrapping_sub(b'1'))).collect();
    let position = Position::new(Size::STANDARD, Player::Red).replay(&moves).ok()?;
    position.outcome().is_none().then_some(moves)
}

/// Reads and proves the puzzles that keep the first numbers.
fn read_first(solver: &mut Solver, path: &Path) -> Result<Vec<Puzzle>, String> {
    let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let read = |(number, line): (usize, &str)| {
        let puzzle = line
            .split(' ')
            .next()
            .and_then(read_moves)
            .and_then(|moves| examine::proven(solver, &moves));
        puzzle.ok_or_else(|| format!("{}: line {number} is not a puzzle", path.display()))
    };
    (1..).zip(text.lines()).map(read).collect()
}

/// Looks for puzzles in seeded games, resuming from the state file. That has a line for each game,
/// in the order of their seeds: `MOVES LENGTH…`.
fn search(solver: &mut Solver, options: &Options) -> Result<Vec<SearchedGame>, Box<dyn Error>> {
    let (mut file, bytes) = super::open_state(&options.state)?;
    // An interruption may have left half a line.
    let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let read = |(number, line): (usize, &str)| {
        read_find(line)
            .ok_or_else(|| format!("{}: line {number} is damaged", options.state.display()))
    };
    let text = String::from_utf8_lossy(&bytes[..whole]);
    let mut finds: Vec<SearchedGame> =
        (1..).zip(text.lines()).map(read).collect::<Result<_, _>>()?;
    file.set_len(whole as u64)?;

    let progress = progress_bar("Searching", options.games);
    for seed in finds.len() as u64..options.games {
        let (moves, lengths) = search_game(solver, seed);
        let digits: String = moves.iter().map(Column::to_string).collect();
        let fields: Vec<_> =
            [digits].into_iter().chain(lengths.iter().map(usize::to_string)).collect();
        file.write_all(format!("{}\n", fields.join(" ")).as_bytes())?;
        finds.push((moves, lengths));
        progress.set_position(seed);
    }
    progress.finish_and_clear();
    finds.truncate(options.games as usize);
    Ok(finds)
}

fn read_find(line: &str) -> Option<SearchedGame> {
    let mut fields = line.split(' ');
    let moves = read_moves(fields.next()?)?;
    let length = |field: &str| field.parse().ok().filter(|&length| length <= moves.len());
    let lengths = fields.map(length).collect::<Option<_>>()?;
    Some((moves, lengths))
}

fn search_game(solver: &mut Solver, seed: u64) -> SearchedGame {
    let (mut board, mut moves, mut random) = (board_after(&[]), Vec::new(), Random::new(seed));
    while board.winning_moves() == 0 && board.free_count() > 1 {
        let cell = fallible_move(solver, board, &mut random);
        moves.push(board.column_of(cell));
        board = board.play(cell);
    }
    // Backwards, so that each proof reuses the last.
    let is_puzzle = |&length: &usize| examine::suitable_puzzle(solver, &moves[..length]).is_some();
    let lengths = (0..moves.len()).rev().filter(is_puzzle).collect();
    (moves, lengths)
}

/// Chooses `wanted` more puzzles from each goal and idea in turn, so that rare ones are not crowded
/// out. A game gives one puzzle at most, as two would look much the same.
fn select(
    solver: &mut Solver,
    finds: &[SearchedGame],
    taken: &[Puzzle],
    wanted: usize,
) -> Vec<Puzzle> {
    let mut buckets = BTreeMap::new();
    for (game, (moves, lengths)) in finds.iter().enumerate() {
        for puzzle in lengths.iter().filter_map(|&length| examine::proven(solver, &moves[..length]))
        {
            buckets.entry((puzzle.goal, puzzle.idea)).or_insert_with(Vec::new).push((game, puzzle));
        }
    }
    let key = |puzzle: &Puzzle| board_after(&puzzle.moves).key();
    let mut positions: HashSet<_> = taken.iter().map(key).collect();
    let (mut games, mut chosen) = (HashSet::new(), Vec::new());
    for round in 0..2 * finds.len() {
        // Endings on a crowded board would otherwise make up nearly half of the set.
        let has_turn = |idea: Idea| round % 2 == 0 || !matches!(idea, Idea::Parity | Idea::Under);
        let due = buckets.iter_mut().filter(|((_, idea), _)| has_turn(*idea));
        for (game, puzzle) in due.filter_map(|(_, bucket)| bucket.pop()) {
            if chosen.len() < wanted && games.insert(game) && positions.insert(key(&puzzle)) {
                chosen.push(puzzle);
            }
        }
    }
    let mut random = Random::new(0);
    chosen.sort_by_cached_key(|_| random.next_u64());
    chosen
}
