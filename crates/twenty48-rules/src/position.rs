//! A game under way: its board, its score, and where its next tile comes from.

use crate::{Board, Direction, GivenTiles, IllegalSlide, NewTile, Size, Slide};
use fourfold_common::random::Random;

/// A game at one moment. It holds its generator, so replaying a move repeats its tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    pub score: u64,
    pub newest: Option<NewTile>,
    /// Counted from the first time that the goal tile stood on the board.
    pub moves_since_goal: Option<u32>,
    random: Random,
    given: GivenTiles,
    /// How many new tiles have come.
    tiles_added: usize,
}

impl Position {
    /// A new game with its two starting tiles.
    pub fn new(size: Size, seed: u64) -> Self {
        Self::from_board(Board::empty(size), 0, seed).with_starting_tiles()
    }

    pub fn from_board(board: Board, score: u64, seed: u64) -> Self {
        let moves_since_goal = board.has_goal().then_some(0);
        let (random, given) = (Random::new(seed), GivenTiles::default());
        Self { board, score, newest: None, moves_since_goal, random, given, tiles_added: 0 }
    }

    /// The same board, with these as its next tiles.
    pub fn given(self, given: GivenTiles) -> Self {
        Self { given, tiles_added: 0, ..self }
    }

    pub fn with_starting_tiles(mut self) -> Self {
        self.add_tile();
        self.add_tile();
        self
    }

    /// `None` when the move changes nothing.
    pub fn play(&self, direction: Direction) -> Option<Self> {
        self.board.slide(direction).map(|slide| self.after(slide))
    }

    pub fn try_play(&self, direction: Direction) -> Result<Self, IllegalSlide> {
        self.board.try_slide(direction).map(|slide| self.after(slide))
    }

    fn after(&self, Slide { board, points }: Slide) -> Self {
        let score = self.score.saturating_add(points);
        let moves_since_goal = match self.moves_since_goal {
            Some(moves) => Some(moves.saturating_add(1)),
            None => board.has_goal().then_some(0),
        };
        let mut next = Self { board, score, moves_since_goal, ..self.clone() };
        next.add_tile();
        next
    }

    pub fn has_goal(&self) -> bool {
        self.moves_since_goal.is_some()
    }

    fn add_tile(&mut self) {
        let given = self.given.get(self.tiles_added).filter(|&&tile| self.board.has_room_for(tile));
        self.newest = given.copied().or_else(|| self.board.draw_tile(&mut self.random));
        self.tiles_added += 1;
        if let Some(tile) = self.newest {
            self.board = self.board.with_tile(tile);
        }
    }
}
