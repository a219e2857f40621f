//! A list of legal moves with a cursor: undo, redo and replay for any game.

use crate::game::{Game, MAX_MOVES};
use crate::input_error::InputError;

/// The number of moves between cached positions. Undo replays from the last one, so this bounds its
/// cost.
const CHECKPOINT_EVERY: usize = 64;

/// The moves of a game, and how many of them are played.
#[derive(Clone, Debug, PartialEq)]
pub struct History<G: Game> {
    moves: Vec<G::Move>,
    checkpoints: Vec<G::Position>,
    cursor: usize,
    position: G::Position,
}

impl<G: Game> History<G> {
    pub fn new(setup: &G::Setup) -> Self {
        let position = G::start(setup);
        Self { moves: Vec::new(), checkpoints: vec![position.clone()], cursor: 0, position }
    }

    /// Plays `moves` from the start. Fails if one is illegal.
    pub fn replay(setup: &G::Setup, moves: &[G::Move]) -> Result<Self, InputError> {
        Self::new(setup).with_moves(moves)
    }

    /// Replaces the moves, keeping the start. Only the part that differs is replayed.
    pub fn with_moves(mut self, moves: &[G::Move]) -> Result<Self, InputError> {
        if moves.len() > MAX_MOVES {
            return Err(InputError::TooManyMoves);
        }
        let shared =
            self.moves.iter().zip(moves).take_while(|(ours, theirs)| ours == theirs).count();
        self.seek(shared);
        self.forget_undone();
        moves[shared..].iter().try_for_each(|&next| self.play(next))?;
        Ok(self)
    }

    /// Plays a move at the cursor, and discards any moves that were undone.
    pub fn play(&mut self, next: G::Move) -> Result<(), InputError> {
        if self.cursor == MAX_MOVES {
            return Err(InputError::TooManyMoves);
        }
        self.position = G::play(&self.position, next)
            .map_err(|cause| InputError::at_move(self.cursor + 1, cause))?;
        self.forget_undone();
        self.moves.push(next);
        self.cursor += 1;
        if self.cursor.is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.position.clone());
        }
        Ok(())
    }

    /// Moves the cursor, at most to the end of the moves.
    pub fn seek(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.moves.len());
        self.position = self.position_at(self.cursor);
    }

    pub fn position_at(&self, cursor: usize) -> G::Position {
        let cursor = cursor.min(self.moves.len());
        let checkpoint = cursor / CHECKPOINT_EVERY;
        let since = &self.moves[checkpoint * CHECKPOINT_EVERY..cursor];
        advance::<G>(self.checkpoints[checkpoint].clone(), since.iter().copied())
    }

    pub fn position(&self) -> &G::Position {
        &self.position
    }

    /// How many moves are played. The rest were undone.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The moves up to the cursor.
    pub fn played(&self) -> &[G::Move] {
        &self.moves[..self.cursor]
    }

    /// Every move, undone ones included.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    fn forget_undone(&mut self) {
        self.moves.truncate(self.cursor);
        self.checkpoints.truncate(self.cursor / CHECKPOINT_EVERY + 1);
    }
}

/// Plays moves that are known to be legal. An illegal one is skipped.
pub fn advance<G: Game>(from: G::Position, moves: impl Iterator<Item = G::Move>) -> G::Position {
    moves.fold(from, |position, next| G::play(&position, next).unwrap_or(position))
}

/// How the displayed position follows from the one displayed before it.
#[derive(Clone, Debug, PartialEq)]
pub enum Transition<G: Game> {
    /// Anything but a single move forward or back in the same game.
    Jump,
    OtherGame,
    Forward {
        from: G::Position,
        by: G::Move,
    },
    Back {
        by: G::Move,
    },
}

/// The displayed position. Animations and announcements are derived from its transition.
#[derive(Clone, Debug, PartialEq)]
pub struct ShownPosition<G: Game> {
    pub position: G::Position,
    pub transition: Transition<G>,
    game: u64,
    last_move: Option<G::Move>,
}

impl<G: Game> ShownPosition<G> {
    /// Works out the transition from `before` to `position`. `game` is an id that tells games
    /// apart.
    pub fn after(
        before: Option<&Self>,
        game: u64,
        position: G::Position,
        last_move: Option<G::Move>,
    ) -> Self {
        let leads = |from, by: Option<G::Move>, to| {
            by.filter(|&by| G::play(from, by).ok().as_ref() == Some(to))
        };
        let transition = match before {
            None => Transition::Jump,
            Some(before) if before.game != game => Transition::OtherGame,
            Some(before) if before.position == position => before.transition.clone(),
            Some(before) => {
                if let Some(by) = leads(&before.position, last_move, &position) {
                    Transition::Forward { from: before.position.clone(), by }
                } else if let Some(by) = leads(&position, before.last_move, &before.position) {
                    Transition::Back { by }
                } else {
                    Transition::Jump
                }
            }
        };
        Self { position, transition, game, last_move }
    }
}
