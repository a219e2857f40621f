//! All that a study page shows, as one plain value.

use crate::any::{Frame, Highlights};
use crate::chart::Plot;
use crate::story::{CardKind, Verdict};
use crate::tree::Seek;
use fourfold_common::findings::Grade;
use fourfold_core::route::Address;
use fourfold_play::board::Board;
use fourfold_play::command::Command;
use fourfold_play::icon::Icon;
use fourfold_play::item::{Item, Look};
use std::rc::Rc;

/// How a screen is laid out. The stylesheet selects each by its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    /// Words and buttons, with no board.
    #[default]
    Message,
    Viewer,
    Exercise,
    /// A board of cells to tap, with no pieces that move.
    Editor,
}

/// A study page at one moment. A part that is empty is not drawn.
#[derive(Clone, Default)]
pub struct Screen {
    pub kind: Kind,
    /// A further CSS class, for a screen that needs more or less room than others of its kind.
    pub variant: &'static str,
    pub slug: &'static str,
    pub heading: String,
    /// What to do on the board.
    pub task: String,
    pub status: Status,
    /// Whether the status only says that the engine is at work.
    pub is_waiting: bool,
    /// What a screen reader is told of the last move. The controller fills it in.
    pub announcement: String,
    /// The position on the board, from which the controller moves the pieces.
    pub frame: Option<Frame>,
    pub board: Board,
    /// Whether arrow keys play, or step through the game.
    pub takes_arrows: bool,
    /// Whether a swipe on the board plays, or scrolls the page.
    pub takes_swipes: bool,
    /// A button for each cell, row by row from the top left, while cells are to be tapped.
    pub cells: Vec<CellButton>,
    /// The switches of the viewer's layers.
    pub layers: Vec<Item>,
    /// The row of buttons under the board.
    pub toolbar: Vec<Item>,
    pub controls: Vec<Item>,
    pub cards: Vec<ShownCard>,
    pub timeline: Option<Timeline>,
    pub table: Option<Table>,
    pub lists: Vec<JumpList>,
    pub footer: Vec<Item>,
    pub sheet: Option<Sheet>,
}

/// The comment on the board, which a screen reader says when it changes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    pub title: String,
    pub words: String,
    pub grade: Option<Grade>,
}

/// What one cell of a drawing holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellButton {
    /// The kind of piece, numbered as in the game's pictures: 0 is empty.
    pub kind: u8,
    /// Written on the piece.
    pub label: String,
    /// What a screen reader calls the cell, with its piece.
    pub name: String,
}

/// One of a story's cards.
#[derive(Clone, Debug, PartialEq)]
pub struct ShownCard {
    pub kind: CardKind,
    /// Pressing it opens the card on the large board.
    pub title: Jump,
    /// The button beside the title.
    pub action: Option<Item>,
    pub pictures: Vec<ShownPicture>,
    pub words: String,
    pub links: Vec<Item>,
}

/// A still board on a card. Pressing it puts it on the large board.
#[derive(Clone, Debug, PartialEq)]
pub struct ShownPicture {
    pub html: String,
    pub caption: String,
    pub verdict: Verdict,
    pub command: Command,
}

/// A game from end to end, with a slider at the position on show.
#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    pub plot: Rc<Plot>,
    pub depth: usize,
    /// What a screen reader says of that position.
    pub reading: String,
}

/// Texts in rows. The first row names the columns.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub caption: String,
    pub rows: Vec<Vec<String>>,
}

/// Places to go to, of which one may be on show.
#[derive(Clone, Debug, PartialEq)]
pub struct JumpList {
    pub class: &'static str,
    pub label: String,
    pub jumps: Vec<Jump>,
}

/// A button that goes to a move, a line, a card or an exercise.
#[derive(Clone, Debug, PartialEq)]
pub struct Jump {
    pub text: String,
    /// Written small, over the text.
    pub number: String,
    /// What a screen reader calls it, if not by its text.
    pub name: Option<String>,
    pub class: &'static str,
    pub is_current: bool,
    pub command: Command,
}

/// A sheet that lies over the page, with a chart between its items.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub title: String,
    pub above: Vec<Item>,
    pub plot: Option<Plot>,
    pub below: Vec<Item>,
}

/// What keys and fingers ask of any page, as a [`Command::own`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Seek(Seek),
    /// Moves the timeline's slider to this depth.
    Scrub(usize),
    /// Taps the cell with this index.
    Cell(usize),
    Escape,
    /// Asks for the site's Open box, which is not the page's to show.
    Import,
}

impl Screen {
    /// A screen with this position on a board that takes moves.
    pub fn of_board(kind: Kind, slug: &'static str, frame: Frame, highlights: Highlights) -> Self {
        let board = Board { is_enabled: true, ..frame.position.board(highlights) };
        let frame = Some(frame);
        Self { kind, slug, frame, board, takes_arrows: true, takes_swipes: true, ..Self::default() }
    }
}

impl Jump {
    pub fn new(text: String, is_current: bool, command: Command) -> Self {
        Self { text, number: String::new(), name: None, class: "", is_current, command }
    }
}

/// A link that looks like a button.
pub fn link(label: String, icon: Option<Icon>, look: Look, to: impl Into<Address>) -> Item {
    let address = to.into();
    Item::button(label, icon, look, Command::CloseSheet).with(|it| it.address = Some(address))
}
