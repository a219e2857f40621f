//! What a game supplies so that it can be listed and played.

use crate::board::{Board, BoardKind, Highlights};
use crate::command::SheetName;
use crate::item::Item;
use crate::listing::{Card, StartButton};
use crate::page::{Page, Update};
use crate::screen::Screen;
use crate::settings::Settings;
use fourfold_common::engine::Protocol;
use fourfold_core::history::ShownPosition;
use fourfold_core::link::Params;
use fourfold_core::motion::Scene;
use fourfold_core::playthrough::Playthrough;
use fourfold_saves::saved_game::SavedGame;
use fourfold_saves::storable::Storable;
use fourfold_saves::transaction::Transaction;
use std::any::Any;

pub type RequestOf<G> = <<G as Playable>::Engine as Protocol>::Request;
pub type ReplyOf<G> = <<G as Playable>::Engine as Protocol>::Reply;

/// Something that has happened on the play page, for its game to act on.
pub enum Event<G: Playable> {
    Move(G::Move),
    NewGame,
    Undo,
    Redo,
    Hint,
    /// The player has taken the [way back](crate::way_back::WayBack), whose game is now open.
    WentBack,
    Command(G::Command),
    /// The text in the field with this command has changed.
    Typed(G::Command, String),
    /// A key that operates no button has been pressed, whether or not it means anything.
    Key,
    Reply(ReplyOf<G>),
    /// The moment that [`Playable::wake_at`] named has come.
    Time,
    /// Another position is shown, be it by a move here, an undo or another tab.
    NewPosition,
    /// The page has opened on a link with these pairs, which name no game.
    Entered(Params),
    /// The page has opened the game that a link with these pairs names.
    Linked(Params),
    /// What [`Playable::extras`] gives has been fetched.
    Extras(&'static dyn Any),
    /// Work on the database has been committed, or has failed.
    Written,
    SheetOpened,
    SheetClosed,
    SettingsChanged,
    /// The page has been hidden or shown, or is being left.
    Interrupted,
}

/// A game that the site lists, and that has a play page.
pub trait Playable: Storable {
    const BOARD: BoardKind;

    /// What its page remembers beside the game, such as a hint.
    type State: Default;
    /// What its own controls do.
    type Command: Copy + PartialEq + 'static;
    /// What its page needs to know of the other saved games, beyond their figures.
    type Lookup: Default + 'static;
    /// Its engine's messages, or [`crate::engine::NoEngine`].
    type Engine: Protocol;

    fn name() -> String;

    /// A one-line description, for the home page.
    fn pitch() -> String;

    /// The buttons on the game's home page card, the likeliest first.
    fn start_buttons(has_broker: bool) -> Vec<StartButton>;

    /// The markup of a still board, from a snapshot's columns and cells.
    fn picture(columns: u8, cells: &[u8]) -> String;

    /// The picture that a new visitor sees.
    fn sample() -> String;

    /// Describes a saved game for the list of past games.
    fn card(game: &SavedGame<Self>) -> Card;

    /// The board's columns and rows.
    fn shape(position: &Self::Position) -> (u8, u8);

    /// The pieces that follow those of `before`, each with its motion.
    fn scene(before: Option<&Scene>, shown: &ShownPosition<Self>) -> Scene;

    /// Draws a position. The caller adds the scene, and says whether the board is enabled.
    fn board(shown: &ShownPosition<Self>, highlights: &Highlights<Self>) -> Board;

    /// What a screen reader is told of the position and how it came about.
    fn announcement(shown: &ShownPosition<Self>) -> String;

    /// The details of the game that a player who has none begins.
    fn first_details(_: &Settings) -> Self::Details {
        Self::Details::default()
    }

    /// Reads the [`Self::Lookup`] when a game is opened, and after each commit.
    fn look_up(_: &Playthrough<Self>, _: &mut Transaction) -> Self::Lookup {
        Self::Lookup::default()
    }

    /// The fragment of the match at whose page this game goes on, if it does.
    fn match_link(_: &Playthrough<Self>) -> Option<String> {
        None
    }

    /// Code that a plain game never needs. It stays out of the first download as long as the page
    /// gets it only through [`crate::controller::Effect::FetchExtras`].
    fn extras() -> &'static dyn Any {
        &()
    }

    fn update(page: &mut Update<Self>, event: Event<Self>);

    /// What the engine should be working on. Any change cancels the request before.
    fn request(_: &Page<Self>) -> Option<RequestOf<Self>> {
        None
    }

    /// When the page next has something to do by itself, on the clock of `Now::ticks`.
    fn wake_at(_: &Page<Self>) -> Option<u64> {
        None
    }

    /// The screen without its sheet.
    fn screen(page: &Page<Self>) -> Screen;

    fn sheet(page: &Page<Self>, name: SheetName) -> Vec<Item>;
}
