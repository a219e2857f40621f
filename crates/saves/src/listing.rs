//! How a game appears outside its own pages.

use crate::saved_game::SavedGame;
use crate::storable::Storable;
use fourfold_core::ending::GameResult;

/// What a past game is waiting for, which decides the action that its card leads with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Resume,
    /// A friend is waiting for the player's move.
    Move,
    /// The player's move has not been sent.
    Send,
    AwaitReply,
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

/// A button on the home page that leads to a game's board.
pub struct StartButton {
    pub label: String,
    /// The query after the game's path. An empty one opens the player's last game. Once they have
    /// played, the home page puts `?again=1`, which asks for a new one.
    pub query: String,
}

/// A game that the home page and the list of past games can show.
pub trait Listed: Storable {
    /// A one-line description of the game.
    fn pitch() -> String;

    /// The buttons on the game's home page card, the likeliest first.
    fn start_buttons() -> Vec<StartButton>;

    /// The markup of a still board, from a snapshot's columns and cells.
    fn picture(columns: u8, cells: &[u8]) -> String;

    /// The markup of the empty board, shown until the wasm has loaded.
    fn first_paint() -> String;

    /// The picture that a new visitor sees.
    fn sample() -> String;

    /// Describes a saved game for the list of past games.
    fn card(game: &SavedGame<Self>) -> Card;
}
