//! `lab book`: solves the likeliest openings and keeps the costliest steps of their proofs.

use super::queue::SolveQueue;
use crate::CommandResult;
use fourfold_connect_four_rules::bitboard::{Board, Score, Shape};
use fourfold_engines::connect_four::book::Book;
use fourfold_engines::connect_four::budget::Budget;
use fourfold_engines::connect_four::search::Observer;
use fourfold_engines::connect_four::solver::Solver;
use fourfold_engines::connect_four::table::Bounds;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// A proof whose [`worth`] is below this is not recorded.
const LEAST_WORTH: u64 = 400_000;
/// The most discs that an entry has. Deeper entries would cost every search more in look-ups than
/// they save.
const MOST_DISCS: u32 = 16;
/// The node count given to a position from the queue, so that it is always kept. A warm table hides
/// its real cost.
const ALWAYS_KEEP: u64 = 1 << 40;
/// The node count assumed for an entry of the shipped book that the state file lacks.
const SHIPPED_NODES: u64 = 200_000;

#[derive(clap::Args)]
pub struct Options {
    /// How many positions to solve, the likeliest first; 0 only packs earlier work
    #[arg(long, default_value_t = 10_000)]
    positions: usize,
    /// The transposition table's size
    #[arg(long, default_value_t = 1024, value_parser = clap::value_parser!(u16).range(2..=16384))]
    megabytes: u16,
    /// The largest book to write
    #[arg(long, default_value_t = 340, value_parser = clap::value_parser!(u16).range(1..=2000))]
    kilobytes: u16,
    /// Where proofs are kept between runs
    #[arg(long, default_value = "work/connect-four.proofs")]
    state: PathBuf,
    /// Where the book goes; `lab` takes it in when it is next built
    #[arg(long, default_value = "public/engines/connect-four.book")]
    out: PathBuf,
    /// Ignore the book that `lab` was built with, instead of adding to it
    #[arg(long)]
    from_nothing: bool,
}

/// The work that an entry saves, doubled for each disc fewer because more searches pass through
/// it. Even a proof that the warm table made instant would cost a player something.
fn worth(board: Board, nodes: u64) -> u64 {
    nodes.saturating_add(2000).saturating_mul(1 << MOST_DISCS.saturating_sub(board.discs()))
}

/// Proven bounds on a position's score, and the nodes that they took. It is one line of the state
/// file.
#[derive(Clone, Copy)]
struct Proof {
    board: Board,
    bounds: Bounds,
    nodes: u64,
}

impl Proof {
    fn line(self) -> String {
        let Self { board, bounds, nodes } = self;
        format!("{} {} {} {} {nodes}\n", board.mine, board.filled, bounds.lower, bounds.upper)
    }

    fn parse(line: &str) -> Option<Self> {
        let [mine, filled, lower, upper, nodes] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let shape = Shape::STANDARD;
        let board = Board { shape, mine: mine.parse().ok()?, filled: filled.parse().ok()? };
        let bounds = Bounds { lower: lower.parse().ok()?, upper: upper.parse().ok()? };
        let is_valid = board.filled == shape.below(!board.filled)
            && board.mine & !board.filled == 0
            && board.discs() <= MOST_DISCS
            && bounds.intersect(Bounds::UNKNOWN) == bounds;
        is_valid.then_some(Self { board, bounds, nodes: nodes.parse().ok()? })
    }
}

/// Collects the solver's proofs that are worth a place in the book.
#[derive(Default)]
struct WorthyProofs(Vec<Proof>);

impl Observer for WorthyProofs {
    #[inline(always)]
    fn proved(&mut self, board: Board, target: Score, bound: Score, nodes: u64) {
        if board.discs() <= MOST_DISCS && worth(board, nodes) >= LEAST_WORTH {
            self.0.push(Proof { board, bounds: Bounds::from_search(bound, target), nodes });
        }
    }
}

/// Everything proven so far, one entry a position.
#[derive(Default)]
struct Archive(BTreeMap<u64, Proof>);

impl Archive {
    fn add(&mut self, proof: Proof) -> Result<(), &'static str> {
        let kept = self.0.entry(proof.board.key()).or_insert(Proof { nodes: 0, ..proof });
        kept.bounds = kept.bounds.intersect(proof.bounds);
        kept.nodes = kept.nodes.saturating_add(proof.nodes);
        if kept.bounds.lower > kept.bounds.upper {
            return Err("two proofs contradict each other, so the state file is damaged");
        }
        Ok(())
    }

    /// Encodes a book of as many of the most valuable proofs as fit in `bytes`. Returns it and its
    /// number of entries.
    fn pack(&self, bytes: usize) -> (Vec<u8>, usize) {
        let mut proofs: Vec<_> = self.0.values().collect();
        proofs.sort_by_key(|proof| Reverse(worth(proof.board, proof.nodes)));
        let file = |count: usize| {
            Book::of(proofs[..count].iter().map(|proof| (proof.board, proof.bounds))).encode()
        };
        let counts: Vec<_> = (1..=proofs.len()).collect();
        let count = counts.partition_point(|&count| file(count).len() <= bytes);
        (file(count), count)
    }
}

pub fn run(options: Options, shipped: Book) -> CommandResult {
    let (mut state, earlier) = super::open_state(&options.state)?;
    // An interruption may have cut the last line short.
    let whole = earlier.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let mut archive = Archive::default();
    for (index, line) in String::from_utf8_lossy(&earlier[..whole]).lines().enumerate() {
        let damaged = || format!("{}: line {} is damaged", options.state.display(), index + 1);
        archive.add(Proof::parse(line).ok_or_else(damaged)?)?;
    }
    state.set_len(whole as u64)?;
    if !options.from_nothing {
        for (board, bounds) in shipped.entries() {
            let known = archive.0.contains_key(&board.key());
            archive.add(Proof { board, bounds, nodes: if known { 0 } else { SHIPPED_NODES } })?;
        }
    }

    let mut solver = Solver::observed(options.megabytes.into(), WorthyProofs::default());
    solver.book = Book::of(archive.0.values().map(|proof| (proof.board, proof.bounds)));
    let mut queue = SolveQueue::new();
    let progress = crate::progress_bar("Solving", options.positions as u64);
    for _ in progress.wrap_iter(0..options.positions) {
        let Some(pending) = queue.pop() else { break };
        let board = pending.board;
        let score = solver.score(board, Budget::UNLIMITED)?;
        if pending.perfect_to_move {
            queue.follow(pending, solver.move_scoring(board, score, Budget::UNLIMITED)?);
        }
        if archive.0.get(&board.key()).is_none_or(|proof| proof.nodes < ALWAYS_KEEP) {
            solver.observer.0.push(Proof {
                board,
                bounds: Bounds::exactly(score),
                nodes: ALWAYS_KEEP,
            });
        }
        state.write_all(
            solver.observer.0.iter().map(|proof| proof.line()).collect::<String>().as_bytes(),
        )?;
        solver.observer.0.drain(..).try_for_each(|proof| archive.add(proof))?;
    }
    progress.finish_and_clear();

    let (file, entries) = archive.pack(usize::from(options.kilobytes) * 1000);
    super::write_whole(&options.out, &file)?;
    writeln!(
        io::stdout(),
        "Wrote {entries} positions in {} bytes to {}",
        file.len(),
        options.out.display()
    )?;
    Ok(ExitCode::SUCCESS)
}
