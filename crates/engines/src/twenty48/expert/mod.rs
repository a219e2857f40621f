//! The strongest player: a learned network and expectimax on 4×4 boards, and a plain search on the
//! others.

pub mod bitboard;
pub mod features;
pub mod forecast;
pub mod layers;
pub mod lookahead;
pub mod network;
pub mod plain;
pub mod search;
pub mod weights;

use bitboard::Bitboard;
use forecast::Forecast;
use fourfold_twenty48_rules::Board;
use network::Network;
use search::{Rated, Search, SearchDepth};
use weights::Weights;

/// The strongest player on 4×4 boards: a search over the large weights, and their forecast.
pub struct Expert {
    pub search: Search,
    pub forecast: Forecast,
}

impl Expert {
    pub fn new(weights: Weights) -> Self {
        Self { search: Search::new(weights.network), forecast: weights.forecast }
    }

    pub fn network(&self) -> &Network {
        self.search.network()
    }

    /// The legal moves, safest first.
    pub fn rate(&mut self, board: &Board, search_depth: SearchDepth) -> Vec<Rated> {
        self.search.rate(Bitboard::new(board.exponents()), search_depth)
    }
}
