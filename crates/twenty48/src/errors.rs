//! What can be wrong with a link to a 2048 game.

/// Why a link, or a part of one, is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// Rows count from 1.
    NotSquare {
        rows: usize,
        row: usize,
        cells: usize,
    },
    NotACell {
        row: usize,
        found: String,
    },
    BoardTooLong,
    SizeDisagrees,
    ScoreTooLarge,
    DailyHasOwnTiles,
    MovesTwice,
    MovesWithoutSeed,
    PackedDamaged,
    PackedCutShort,
    TilesDamaged,
}

/// A character in a list of moves that names no direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotADirection(pub char);
