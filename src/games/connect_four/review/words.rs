//! The review's standings and summaries.

use super::reasons::Error;
use crate::games::connect_four::engine::board::{Board, Score, each};
use crate::games::connect_four::engine::lookahead::{Points, leaning};
use crate::games::connect_four::rules::{Outcome, Player, Position};
use crate::kit::review::{Standing, Summary};
use crate::kit::text::count;

/// How a position stands for the side to move.
pub enum Prospect {
    /// `moves` counts the winner's own, where they are known.
    Decided {
        won: bool,
        moves: Option<u8>,
    },
    Draw,
    Estimate(Points),
}

pub fn standing(position: &Position, prospect: Prospect) -> Standing {
    let mover = position.to_move();
    let side = |ahead: bool| if ahead { mover } else { mover.other() };
    let (leader, lead, words) = match (position.outcome(), prospect) {
        (Some(Outcome::Win(winner)), _) => (winner, 1.0, format!("{winner} has won.")),
        (Some(Outcome::Draw), _) => (Player::Red, 0.0, "The game is drawn.".into()),
        (None, Prospect::Draw) => (Player::Red, 0.0, "Best play leads to a draw.".into()),
        (None, Prospect::Decided { won, moves: None }) => {
            (side(won), 0.5, format!("{} can force a win.", side(won)))
        }
        (None, Prospect::Decided { won, moves: Some(moves) }) => {
            let distance = f32::from(moves) / f32::from(position.size().cells().div_ceil(2));
            let words =
                format!("{} can force a win in {}.", side(won), count(moves.into(), "move"));
            (side(won), 1.0 - distance / 2.0, words)
        }
        (None, Prospect::Estimate(points)) => {
            let look = match leaning(points) {
                0 => "the game looks even".into(),
                _ => format!("{} looks better", side(points > 0)),
            };
            // An estimate stays below every proven win.
            let lead = (points.abs() as f32 / 200.0).min(0.4);
            (side(points >= 0), lead, format!("Not solved in time; as an estimate, {look}."))
        }
    };
    Standing {
        outlook: if leader == Player::Red { lead } else { -lead },
        words,
        ..Standing::default()
    }
}

pub fn turning_point(error: &Error, reason: &str, end: &Position) -> Summary {
    let number = usize::from(error.position.disc_count()) + 1;
    let opening =
        if end.outcome().is_some() { "The game turned" } else { "So far, the game last turned" };
    let name = |result: Score| ["loss", "draw", "win"][(result + 1) as usize];
    let words = format!(
        "{opening} on move {number}, when {} played column {} and a {} became a {}. {reason}",
        error.position.to_move(),
        error.played,
        name(error.before),
        name(error.after),
    );
    Summary { turning_point: Some(number), words, figures: Vec::new() }
}

/// `settled` is the earliest position from which the result is proven never to have changed, with
/// that result for its side to move.
pub fn no_turning_point(settled: Option<(&Position, Score)>, end: &Position) -> Summary {
    let fate = |position: &Position, result: Score| match result {
        0 => "best play led to a draw".into(),
        1 => format!("{} could force a win", position.to_move()),
        _ => format!("{} could force a win", position.to_move().other()),
    };
    let words = match settled {
        _ if end.disc_count() == 0 => "No disc has been played, so nothing went wrong.".into(),
        Some((start, result)) if start.disc_count() == 0 => format!(
            "Nothing went wrong: no move changed the result. From the empty board, {}.",
            fate(start, result)
        ),
        Some((position, result)) => format!(
            "No turning point could be proven. From disc {} on, {}. The position before that was \
             not solved in time, so it has only an estimate.",
            position.disc_count(),
            fate(position, result)
        ),
        None => "No turning point could be proven. The last position was not solved in time, so \
                 it has only an estimate."
            .into(),
    };
    Summary { words, ..Summary::default() }
}

/// A lost game may hold no error, and still have ended sooner than it had to.
pub fn longer_defence(positions: &[Position]) -> Option<String> {
    let [.., before, _, end] = positions else { return None };
    let board = Board::from(before);
    let safe = each(board.safe_moves(board.their_threats())).next()?;
    let (loser, column) = (before.to_move(), board.shape.locate(safe).column);
    let how = if safe & board.their_threats() == 0 { "playing" } else { "blocking the four in" };
    matches!(end.outcome(), Some(Outcome::Win(_))).then(|| {
        format!(" {loser}'s last disc could still have held out, by {how} column {column}.")
    })
}

/// Each side's errors.
#[derive(Default)]
pub struct Tally([usize; 2]);

impl Tally {
    pub fn count(&mut self, player: Player) {
        self.0[player as usize] += 1;
    }

    pub fn figures(&self, unsolved: usize) -> Vec<(String, String)> {
        let errors =
            |player: Player| (format!("{player}'s errors"), self.0[player as usize].to_string());
        let estimated =
            (unsolved > 0).then(|| ("Positions estimated".into(), unsolved.to_string()));
        [errors(Player::Red), errors(Player::Yellow)].into_iter().chain(estimated).collect()
    }
}
