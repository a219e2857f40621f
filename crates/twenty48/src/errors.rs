//! What can be wrong with a link to a 2048 game.

/// Why a link, or a part of one, is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// The first row has `first` cells, but row `row` (from 1) has `cells`.
    UnevenRows {
        first: usize,
        row: usize,
        cells: usize,
    },
    NotACell {
        row: usize,
        found: String,
    },
    BoardTooLong,
    /// `size` differs from the size of `board`.
    SizeDisagrees,
    ScoreTooLarge,
    /// A daily game's link gives a setup other than that day's.
    DailyHasOwnTiles,
    /// A sprint's link gives tiles or moves, which could have been rehearsed.
    SprintHasOwnTiles,
    /// A sprint's tile is not a big one that its board can hold.
    SprintTile,
    /// The link has both `moves` and `packed`.
    MovesTwice,
    MovesWithoutSeed,
    PackedDamaged,
    PackedCutShort,
    TilesDamaged,
    ScoresDamaged,
}

/// A character in a list of moves that names no direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotADirection(pub char);
