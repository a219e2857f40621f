//! The boards pictured on the Learn page's puzzle links, each given as its moves.

use super::cells::columns;
use crate::picture;
use fourfold_connect_four_rules::{Player, Position, Size};

pub const DAILY_PUZZLE: &str = "335446544324";
pub const RATED_PUZZLES: &str = "42444424155757";

/// The board pictured for each "win in N" set, with its N.
pub const WINS: [(u8, &str); 6] = [
    (2, "4454455344"),
    (3, "474554454453"),
    (4, "347535334555"),
    (5, "44434364574563336655535616"),
    (6, "55435446536333553446664617"),
    (7, "4354545536344533435726"),
];

/// The HTML picture of the board after `moves`, which are digits from 1.
pub fn picture(moves: &str) -> String {
    let start = Position::new(Size::STANDARD, Player::Red);
    picture::html(
        Size::STANDARD.columns(),
        &picture::cells(&start.replay(&columns(moves)).unwrap_or(start)),
    )
}
