//! A board as it is drawn, in terms that no longer depend on its game.

use fourfold_common::findings::{Mark, MarkKind};
use fourfold_core::game::Game;
use fourfold_core::motion::Scene;

/// Which of the site's boards a game is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum BoardKind {
    /// Discs in an upright frame, with a move for each column.
    Discs,
    /// Tiles in a tray. Its moves are left, up, right and down, in that order.
    Tiles,
}

/// An event that has a sound and a vibration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A piece lands this many milliseconds from now, at the normal speed of animations.
    Drop {
        after_ms: u32,
    },
    /// Tiles merge. `step` is the base-2 logarithm of the points won, and raises the pitch.
    Merge {
        step: u8,
    },
    Win,
    Loss,
}

/// A move's value, as its column shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Chip {
    pub value: String,
    pub detail: String,
    /// Whether the move wins or loses, if either is proven.
    pub wins: Option<bool>,
}

/// One of the moves that a board offers.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveButton {
    pub letter: char,
    pub name: String,
    /// What a screen reader is told when the rules refuse the move. `None` for a legal one.
    pub refusal: Option<String>,
    pub chip: Option<Chip>,
}

/// Everything that a board draws.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    /// Its columns and rows.
    pub shape: (u8, u8),
    /// The markup of the parts that never move.
    pub backdrop: String,
    pub scene: Scene,
    /// What a screen reader says of each cell, row by row from the top left.
    pub cells: Vec<String>,
    /// Rings and shades: each is a cell's index and a CSS class.
    pub marks: Vec<(u8, &'static str)>,
    /// A few words over the button of the move with this index. A tap on them plays that move.
    pub caption: Option<(u8, String)>,
    /// The markup of what lies over the pieces, such as a winning line or a hint's arrow.
    pub overlay: String,
    pub moves: Vec<MoveButton>,
    /// Whether a move is taken now.
    pub is_enabled: bool,
    /// The kind of the piece that the next move adds, if the player adds one.
    pub next_piece: u8,
    /// The sound of the move that led here.
    pub cue: Option<Cue>,
    /// Set when moves come too quickly to follow. It turns animation and sound off.
    pub is_racing: bool,
}

/// What a page points out on a position.
pub struct Highlights<G: Game> {
    pub marks: Vec<Mark>,
    /// A move to point out as good, such as a hint.
    pub suggested: Option<G::Move>,
    /// A move that was an error, drawn on the position before it.
    pub played: Option<G::Move>,
}

impl<G: Game> Default for Highlights<G> {
    fn default() -> Self {
        Self { marks: Vec::new(), suggested: None, played: None }
    }
}

/// A mark's cell and CSS class, as [`Board::marks`] has them.
pub fn cell_and_class(mark: &Mark) -> (u8, &'static str) {
    let class = match mark.kind {
        MarkKind::Chance => "chance",
        MarkKind::Danger => "danger",
        MarkKind::Involved => "involved",
        MarkKind::RedGets => "red-gets",
        MarkKind::YellowGets => "yellow-gets",
    };
    (mark.cell, class)
}
