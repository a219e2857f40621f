//! `lab solve`: exact scores for the positions on standard input.

use crate::games::connect_four::engine::TABLE_MEGABYTES;
use crate::games::connect_four::engine::board::Board;
use crate::games::connect_four::engine::budget::Budget;
use crate::games::connect_four::engine::solver::Solver;
use crate::games::connect_four::rules::{Column, Player, Position, Size};
use crate::lab::Outcome;
use std::io::{self, BufRead, ErrorKind, Write};
use std::process::ExitCode;
use std::time::Instant;

#[derive(clap::Args)]
pub struct Options {
    /// Columns x rows
    #[arg(long, default_value_t = Size::STANDARD)]
    size: Size,
    /// Search without the opening book
    #[arg(long)]
    no_book: bool,
    /// Empty the table before each position
    #[arg(long)]
    cold: bool,
    /// Add the nodes searched and the microseconds taken to each line
    #[arg(long)]
    stats: bool,
}

pub fn run(options: Options) -> Outcome {
    let mut solver = Solver::new(TABLE_MEGABYTES);
    if !options.no_book {
        solver.book = super::shipped_book()?;
    }
    let mut status = ExitCode::SUCCESS;
    for (index, line) in io::stdin().lock().split(b'\n').enumerate() {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        let Some(moves) = line.trim_start_matches('\u{feff}').split_whitespace().next() else {
            continue;
        };
        let board = match read_board(moves, options.size) {
            Ok(board) => board,
            Err(fault) => {
                // With nobody left to read the message, the exit status still tells.
                writeln!(io::stderr(), "line {}: {fault}", index + 1).ok();
                status = ExitCode::FAILURE;
                continue;
            }
        };
        if options.cold {
            solver.forget();
        }
        let (started, nodes) = (Instant::now(), solver.nodes);
        let mut answer = format!("{moves} {}", solver.score(board, Budget::UNLIMITED)?);
        if options.stats {
            answer += &format!(" {} {}", solver.nodes - nodes, started.elapsed().as_micros());
        }
        match writeln!(io::stdout(), "{answer}") {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
            written => written?,
        }
    }
    Ok(status)
}

fn read_board(moves: &str, size: Size) -> Result<Board, String> {
    let column = |(index, letter): (usize, char)| match letter {
        '1'..='9' => Ok(Column(letter as u8 - b'1')),
        _ => Err(format!("Move {} is {letter:?}, which is not a column", index + 1)),
    };
    let columns = moves.chars().enumerate().map(column).collect::<Result<Vec<_>, _>>()?;
    let start = Position::new(size, Player::Red);
    Ok(Board::from(&start.replay(&columns).map_err(|fault| fault.to_string())?))
}
