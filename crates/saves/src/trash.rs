//! Deleting games, restoring them, and erasing them for good.

use crate::descriptor::GameDescriptor;
use crate::lookup::{self, GameList};
use crate::row::{Query, Row, latest_first};
use crate::saved_game::{GameStatus, SavedGame};
use crate::storable::Storable;
use crate::transaction::Transaction;
use fourfold_core::calendar::DAY_MS;

/// How long a deleted game can be restored.
pub const DAYS_KEPT: u64 = 30;
/// How many games one transaction should change, so that no other tab waits long for it.
pub const BATCH: u32 = 250;

/// Moves the games with these keys to the bin, back from it, or out of it for good. Returns how
/// many of them could be: an erased game, for one, cannot be restored.
pub fn set_status(
    transaction: &mut Transaction,
    games: &[GameDescriptor],
    keys: &[String],
    status: GameStatus,
) -> usize {
    let mut change = |key: &String| {
        let row = transaction.get(key)?;
        let game = GameDescriptor::find(games, lookup::slug_in(key))?;
        (game.set_status)(transaction, &row, status)
    };
    keys.iter().filter_map(&mut change).count()
}

pub(crate) fn set_status_of<G: Storable>(
    transaction: &mut Transaction,
    row: &Row,
    status: GameStatus,
) -> Option<()> {
    let mut saved: SavedGame<G> = lookup::parse(transaction, row)?;
    match (saved.state.status, status) {
        (GameStatus::Listed, GameStatus::Deleted(_)) => {}
        (GameStatus::Listed | GameStatus::Deleted(_), GameStatus::Listed) => {}
        (GameStatus::Deleted(_), GameStatus::Erased) => {
            // Of the board, the figures need only the highest cell.
            saved.snapshot.cells = saved.snapshot.cells.iter().copied().max().into_iter().collect();
            saved.moves.clear();
        }
        _ => return None,
    }
    saved.state.status = status;
    transaction.put(saved.to_row());
    Some(())
}

/// Erases a batch of the games that were deleted at `time` or before. Returns how many, so that the
/// caller can go on until there are none.
pub fn erase_deleted_by(
    transaction: &mut Transaction,
    games: &[GameDescriptor],
    time: u64,
) -> usize {
    let mut keys = Vec::new();
    for game in games {
        let prefix = GameList::Deleted.prefix(game.slug);
        let query = Query { from: latest_first(&prefix, time), ..Query::terms(&prefix, BATCH) };
        keys.extend(transaction.select(&query).iter().map(|row| row.key.clone()));
    }
    set_status(transaction, games, &keys, GameStatus::Erased)
}

/// The time of deletion by which a game can no longer be restored.
pub fn expiry(now: u64) -> u64 {
    now.saturating_sub(DAYS_KEPT * DAY_MS)
}
