//! A best column, and one sentence that says why.

use super::board::{Board, Cells, Score};
use super::budget::OutOfTime;
use super::levels::{estimate, patience};
use super::solver::Solver;
use crate::games::connect_four::rules::{Column, Position};
use crate::kit::engine::Clock;
use crate::kit::text::count;

/// The threats that the side to move cannot both stop: two that can be played now, or one with
/// another right above it.
pub fn double_threat(board: Board) -> Option<Cells> {
    let threats = board.their_threats();
    let next = threats & board.playable();
    let both = if next.count_ones() > 1 { next } else { next | (next << 1 & threats) };
    (both.count_ones() > 1 && board.winning_moves() == 0).then_some(both)
}

/// The game must not be over.
pub fn hint(solver: &mut Solver, position: &Position, clock: Clock) -> (Column, String) {
    let board = Board::from(position);
    let (cell, score) = match solver.solve(board, patience(board, clock)) {
        Ok((cell, score)) => (cell, Some(score)),
        Err(OutOfTime) => {
            let ratings = estimate(solver, board, clock).into_iter();
            (ratings.max_by_key(|&(_, points)| points).map_or(0, |(cell, _)| cell), None)
        }
    };
    let column = board.shape.locate(cell).column;
    (column, format!("Column {column} {}.", reason(position, board, cell, score)))
}

fn reason(position: &Position, board: Board, cell: Cells, score: Option<Score>) -> String {
    if cell & board.winning_moves() != 0 {
        return "makes four in a row and wins".into();
    }
    let (player, opponent) = (position.to_move(), position.to_move().other());
    let after = board.play(cell);
    let next_wins = after.their_threats() & after.playable();
    let other_four = board.their_threats() & board.playable() & !cell;
    let deed = if cell & board.their_threats() != 0 && other_four != 0 {
        Some(format!(
            "blocks one four and leaves another in column {}",
            board.shape.locate(other_four).column
        ))
    } else if cell & board.their_threats() != 0 {
        Some(format!("blocks {opponent}'s four"))
    } else if after.winning_moves() != 0 {
        None
    } else if double_threat(after).is_some() {
        Some(format!("makes two threats that {opponent} cannot both stop"))
    } else if next_wins != 0 {
        Some(format!("makes {opponent} block in column {}", board.shape.locate(next_wins).column))
    } else if after.their_threats() & !board.my_threats() != 0 {
        Some("sets up a threat for later".into())
    } else {
        None
    };

    let Some(score) = score else {
        let deed = deed.unwrap_or("looks strongest".into());
        return format!("{deed}; this is an estimate, as the position was not solved in time");
    };
    let moves = || count(board.moves_to_win(score).into(), "move");
    match (deed, score) {
        (Some(deed), 1..) => format!("{deed}, and {player} can force a win in {}", moves()),
        (None, 1..) => format!("is the quickest way to win: {player} can force it in {}", moves()),
        (Some(deed), 0) => format!("{deed} and holds the draw"),
        (None, 0) => "holds the draw, and no column does better against best play".into(),
        (Some(deed), _) => format!("{deed}, but {opponent} can still force a win in {}", moves()),
        (None, _) => format!("holds out longest, but {opponent} can force a win in {}", moves()),
    }
}
