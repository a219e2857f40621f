//! What the end of a game shows by itself: how its biggest tile was made, or what clogged it.

use crate::Board;
use crate::replay::Replayed;
use crate::tactics::shape::{
    BIG, HomeCorner, at, buried, cells_of, is_corner, neighbours, tiles, top,
};
use serde::{Deserialize, Serialize};

/// The merges that make a tile are followed back for at most this many moves.
const LONGEST_RUN: usize = 8;

/// What stands out on a board with no move left. Tiles are exponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Clog {
    /// Two big tiles of one size never met.
    PairApart { tile: u8 },
    /// The biggest tile is in no corner.
    OutOfCorner { tile: u8 },
    /// The second biggest tile is not beside the biggest.
    ChainBroken { tile: u8 },
    /// Small tiles are stuck behind or among big ones.
    ShutIn,
    /// None of the above: only the small tiles failed to pair up.
    NoPairs,
}

/// The run of merges that made a game's biggest tile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Win {
    /// How many moves had been played when the run began.
    pub from: usize,
    /// The tiles on that board that became the biggest.
    pub cells: Vec<u8>,
    /// The number of the move that made it.
    pub number: usize,
}

/// What clogged a board that has no move left, and the cells that show it.
pub fn clog(board: &Board) -> (Clog, Vec<u8>) {
    let biggest = top(board);
    let pair_from = |least: u8| {
        (least.max(BIG - 1)..=biggest).rev().find_map(|tile| {
            let cells: Vec<usize> = cells_of(board, tile).take(2).collect();
            (cells.len() == 2).then_some((Clog::PairApart { tile }, cells))
        })
    };
    let out_of_corner = || {
        let cells: Vec<usize> = cells_of(board, biggest).collect();
        let is_out = !cells.iter().any(|&cell| is_corner(board, cell));
        is_out.then_some((Clog::OutOfCorner { tile: biggest }, cells))
    };
    let chain_broken = || {
        let corner = HomeCorner::of(board)?.corner;
        let second = tiles(board).filter(|&cell| cell != corner).max_by_key(|&c| at(board, c))?;
        let tile = at(board, second);
        (tile >= BIG && neighbours(board, corner).all(|cell| at(board, cell) < tile))
            .then(|| (Clog::ChainBroken { tile }, vec![corner, second]))
    };
    let shut_in = || {
        let blockers = HomeCorner::of(board).map_or(Vec::new(), |home| home.blockers(board));
        let is_stuck = |&cell: &usize| {
            buried(board).any(|other| other == cell) || blockers.iter().any(|pair| pair[0] == cell)
        };
        let cells: Vec<usize> = tiles(board).filter(is_stuck).collect();
        (!cells.is_empty()).then_some((Clog::ShutIn, cells))
    };
    let (clog, cells) = pair_from(biggest.saturating_sub(1))
        .or_else(out_of_corner)
        .or_else(chain_broken)
        .or_else(|| pair_from(biggest.saturating_sub(3)))
        .or_else(shut_in)
        .unwrap_or((Clog::NoPairs, Vec::new()));
    (clog, cells.into_iter().map(|cell| cell as u8).collect())
}

/// Follows the game's biggest tile back to the big tiles that it was made of. `None` if the game
/// began with it.
pub fn win(game: &Replayed) -> Option<Win> {
    let number = game.moves_to_top_tile();
    let made = &game.turns.get(number.checked_sub(1)?)?.swipe.slid;
    let (mut cells, mut win) = (cells_of(made, top(made)).take(1).collect::<Vec<_>>(), None);
    for (from, turn) in game.turns[..number].iter().enumerate().rev().take(LONGEST_RUN) {
        let origins = turn.swipe.origins(&cells);
        if origins.iter().any(|&cell| at(&turn.swipe.before, cell) < BIG) {
            break;
        }
        if origins.len() > cells.len() {
            let cells = origins.iter().map(|&cell| cell as u8).collect();
            win = Some(Win { from, cells, number });
        }
        cells = origins;
    }
    win
}
