//! A game under way: its board, its score, and where its next tile comes from.

use crate::{Board, Direction, GivenTiles, IllegalSlide, NewTile, Size, Slide};
use fourfold_common::random::Random;

/// A game at one moment. It holds its random generator, so replaying a move repeats its new tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    pub score: u64,
    /// The tile that was added last.
    pub newest: Option<NewTile>,
    /// The moves made since the goal tile first stood on the board. `None` until then.
    pub moves_since_goal: Option<u32>,
    random: Random,
    given: GivenTiles,
    /// How many new tiles have been added, which is the index of the next one in `given`.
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

    /// The same position, with `given` as its next new tiles.
    pub fn given(self, given: GivenTiles) -> Self {
        Self { given, tiles_added: 0, ..self }
    }

    pub fn with_starting_tiles(mut self) -> Self {
        self.add_tile();
        self.add_tile();
        self
    }

    /// The position after a move and its new tile. `None` when the move changes nothing.
    pub fn play(&self, direction: Direction) -> Option<Self> {
        self.board.slide(direction).map(|slide| self.after(slide))
    }

    /// As `play`, but says why a move is illegal.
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

    /// Whether the goal tile has been reached.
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
