//! `lab solve`: exact scores for the positions on standard input.

use crate::CommandResult;
use fourfold_connect_four::error_words::BadSize;
use fourfold_connect_four_rules::bitboard::Board;
use fourfold_connect_four_rules::{Column, IllegalDrop, Player, Position, Size};
use fourfold_core::input_error::Cause;
use fourfold_engines::connect_four::TABLE_MEGABYTES;
use fourfold_engines::connect_four::book::Book;
use fourfold_engines::connect_four::budget::Budget;
use fourfold_engines::connect_four::solver::Solver;
use std::io::{self, BufRead, Write};
use std::process::ExitCode;
use std::time::Instant;

/// Far more than a position takes, with any remark after it.
const MAX_LINE_BYTES: usize = 4096;

#[derive(clap::Args)]
pub struct Options {
    /// Columns x rows
    #[arg(long, default_value_t = Size::STANDARD, value_parser = read_size)]
    size: Size,
    /// Read columns counted from 0
    #[arg(long)]
    zero_based: bool,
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

fn read_size(text: &str) -> Result<Size, String> {
    text.parse().map_err(|error| BadSize(error).words())
}

pub fn run(options: Options, shipped: Book) -> CommandResult {
    let mut solver = Solver::new(TABLE_MEGABYTES);
    if !options.no_book {
        solver.book = shipped;
    }
    let mut status = ExitCode::SUCCESS;
    for (number, line) in (1..).zip(lines(io::stdin().lock())) {
        let bytes = line?;
        // A failed write to stderr is ignored, since the exit status still shows a bad line.
        let tell = |message: &str| writeln!(io::stderr(), "line {number}: {message}").ok();
        if bytes.len() > MAX_LINE_BYTES {
            tell(&format!(
                "It has more than {MAX_LINE_BYTES} bytes. Put each position on its own line"
            ));
            status = ExitCode::FAILURE;
            continue;
        }
        let line = String::from_utf8_lossy(&bytes);
        let fields: Vec<_> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        let moves = options.moves_in(&fields);
        if moves.is_empty() {
            continue;
        }
        let board = match options.board_after(&moves) {
            Ok(board) => board,
            Err(fault) => {
                tell(&fault);
                status = ExitCode::FAILURE;
                continue;
            }
        };
        if options.cold {
            solver.clear();
        }
        let (started, nodes) = (Instant::now(), solver.nodes);
        let score = solver.score(board, Budget::UNLIMITED)?.to_string();
        let mut answer = format!("{} {score}", moves.concat());
        if options.stats {
            answer += &format!(" {} {}", solver.nodes - nodes, started.elapsed().as_micros());
        }
        if let ([only], [_, next, ..]) = (&moves[..], &fields[..])
            && options.column(next).is_some()
            && *next != score
        {
            tell(&format!("Read as one move and a score. For two moves, write {only}{next}"));
        }
        writeln!(io::stdout(), "{answer}")?;
    }
    Ok(status)
}

/// Yields each line as soon as it arrives, whether it ends in LF, CR LF or CR. Of a line that is
/// too long, it yields a byte more than the limit at once, and skips the rest.
fn lines(input: impl BufRead) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    let (mut bytes, mut last, mut is_skipping) = (input.bytes(), 0, false);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        for byte in bytes.by_ref() {
            let byte = match byte {
                Ok(byte) => byte,
                Err(error) => return Some(Err(error)),
            };
            match (std::mem::replace(&mut last, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') if is_skipping => is_skipping = false,
                (_, b'\r' | b'\n') => return Some(Ok(line)),
                _ if is_skipping => {}
                _ => line.push(byte),
            }
            if line.len() > MAX_LINE_BYTES {
                is_skipping = true;
                break;
            }
        }
        (!line.is_empty()).then_some(Ok(line))
    })
}

impl Options {
    fn column(&self, text: &str) -> Option<Column> {
        let &[digit @ b'0'..=b'9'] = text.as_bytes() else { return None };
        (digit - b'0').checked_sub(u8::from(!self.zero_based)).map(Column)
    }

    /// A line's moves, one string each. They are the characters of its first field, as in `MOVES
    /// SCORE`. If the line starts with three separate columns, which cannot be moves and a score,
    /// each number is a move.
    fn moves_in(&self, fields: &[&str]) -> Vec<String> {
        if fields.iter().take_while(|field| self.column(field).is_some()).count() >= 3 {
            let is_number = |field: &&&str| field.starts_with(|first: char| first.is_ascii_digit());
            return fields.iter().take_while(is_number).map(|&field| field.to_owned()).collect();
        }
        fields.first().into_iter().flat_map(|field| field.chars()).map(String::from).collect()
    }

    /// Plays `moves` from the empty board. An error names a column as it was written.
    fn board_after(&self, moves: &[String]) -> Result<Board, String> {
        let mut position = Position::new(self.size, Player::Red);
        for (number, written) in (1..).zip(moves) {
            let column = self.column(written).ok_or_else(|| {
                let advice =
                    if written == "0" { ". To count from 0, add --zero-based" } else { "" };
                let written = written.escape_debug();
                format!("Move {number} is '{written}', which is not a column{advice}")
            })?;
            position = position.play(column).map_err(|fault| match fault {
                IllegalDrop::Full(_) => {
                    format!("Move {number} drops into column {written}, which is full")
                }
                IllegalDrop::OffBoard(_, columns) => format!(
                    "Move {number} drops into column {written}, but the board has {columns} columns"
                ),
                IllegalDrop::GameOver => format!("Move {number} comes after the game has ended"),
            })?;
        }
        Ok(Board::from(&position))
    }
}
