//! How a game appears outside its own pages.

use fourfold_core::ending::GameResult;

/// What a past game is waiting for, which decides the action that its card leads with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Resume,
    /// A friend is waiting for the player's move.
    Move,
    Review,
    /// It is over, and the judge has nothing to say about it.
    Replay,
}

/// What the list of past games says about one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// The game's result, in words.
    pub heading: String,
    /// The game, its size and who played.
    pub about: String,
    pub tags: Vec<String>,
    pub result: Option<GameResult>,
    pub next: NextStep,
    pub can_review: bool,
}

/// A button on the home page that begins a game.
pub struct StartButton {
    pub label: String,
    /// What follows the game's path. An empty one opens the player's last game. Once they have
    /// played, the home page puts `?again=1`, which asks for a new one.
    pub query: String,
}
