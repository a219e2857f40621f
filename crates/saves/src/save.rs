//! Writing one game as it is played, and telling whether its save is still what was written.

use crate::blocks::{self, BLOCK_MOVES, Block};
use crate::entry::{Blocks, Entry, EntryStatus};
use crate::store::Store;
use crate::{lookup, record};
use fourfold_core::game::{AsParams, Game, to_letters};
use fourfold_core::history::History;
use fourfold_core::id::GameId;
use fourfold_core::playthrough::Playthrough;

/// How the stored game compares with the one that a tab last read or wrote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveState {
    Same,
    /// All or part of it is gone, and nobody deleted it.
    Lost,
    /// Something else, such as another tab, has rewritten it.
    Changed,
}

/// Loads and writes one game, and remembers what was stored so as to notice outside changes.
#[derive(Clone, Debug, Default)]
pub struct SaveTracker {
    /// The entry's text as it was last read or written.
    seen: Option<String>,
    /// The hashes of the blocks that are stored.
    chain: Vec<u64>,
    /// How many blocks in version 1's form are stored.
    numbered: usize,
    /// Counts comparisons, so that each quick one checks the next block in turn.
    comparisons: usize,
    status: EntryStatus,
    origin: Option<GameId>,
}

impl SaveTracker {
    /// Reads and replays a game. The moves that it shares with `known` need no second replay.
    pub fn load<G: Game>(
        store: &mut Store,
        id: GameId,
        known: Option<&Playthrough<G>>,
    ) -> Option<(Playthrough<G>, Self)> {
        let entry = lookup::entry(store, id)?;
        (entry.game == G::SLUG && entry.status != EntryStatus::Erased).then_some(())?;
        let (saved, blocks) = lookup::load(store, &entry, G::unpack)?;
        let checked = saved.draft::<G>().and_then(|draft| {
            let known = known.filter(|known| known.setup == draft.setup);
            let start = known.map_or_else(|| History::new(&draft.setup), |it| it.history.clone());
            Ok((start.with_moves(&draft.moves)?, draft))
        });
        let Ok((mut history, draft)) = checked else {
            lookup::mark_damaged(store, id);
            return None;
        };
        history.seek(entry.cursor);
        let (chain, numbered) = match entry.blocks {
            Blocks::Chained(_) => (blocks.iter().map(Block::hash).collect(), 0),
            Blocks::Numbered(count) => (Vec::new(), count),
        };
        let Entry { started, updated, status, origin, .. } = entry;
        let (setup, details, seen) = (draft.setup, draft.details, store.text(&lookup::key(id)));
        let save = Self { seen, chain, numbered, comparisons: 0, status, origin };
        Some((Playthrough { id, setup, details, history, started, updated }, save))
    }

    /// Writes the entry and any new blocks. Since the game was loaded or last written, it may have
    /// had any undos but only one move. A game too short for a block may have had any number.
    pub fn write<G: Game>(&mut self, store: &mut Store, game: &Playthrough<G>) {
        let moves = game.history.moves();
        let count = blocks::count(moves.len());
        self.chain.truncate(count);
        for run in moves.chunks(BLOCK_MOVES).take(count).skip(self.chain.len()) {
            let block = Block::after(self.chain.last().copied(), G::pack(&to_letters(run)));
            store.write(&blocks::name(game.id, block.hash()), &block);
            self.chain.push(block.hash());
        }
        let text = record::encode(&Entry {
            id: game.id,
            game: G::SLUG.to_owned(),
            setup: game.setup.write(),
            details: game.details.write(),
            blocks: Blocks::Chained(self.chain.last().copied()),
            tail: G::pack(&to_letters(&moves[count * BLOCK_MOVES..])),
            cursor: game.history.cursor(),
            started: game.started,
            updated: game.updated,
            status: EntryStatus::Listed,
            origin: self.origin,
            snapshot: game.snapshot(),
        });
        let key = lookup::key(game.id);
        store.overwrite(&key, text.clone());
        (self.seen, self.status) = (Some(text), EntryStatus::Listed);
        if !store.is_waiting(&key) {
            for index in 0..std::mem::take(&mut self.numbered) {
                store.delete::<Block>(&blocks::numbered_name(game.id, index));
            }
        }
    }

    /// Notes that the game changed without being written, so its stored blocks may no longer match
    /// it.
    pub fn skip_write(&mut self) {
        self.chain.clear();
    }

    /// Compares the store with what was last read or written. A thorough comparison looks for every
    /// block, and a quick one for only one.
    pub fn compare(&mut self, store: &mut Store, id: GameId, is_thorough: bool) -> SaveState {
        let stored = store.text(&lookup::key(id));
        if stored.is_some() && stored != self.seen {
            return SaveState::Changed;
        }
        if stored.is_some() && self.has_blocks(store, id, is_thorough) {
            return SaveState::Same;
        }
        self.chain.clear();
        if self.is_deleted() { SaveState::Same } else { SaveState::Lost }
    }

    fn has_blocks(&mut self, store: &mut Store, id: GameId, is_thorough: bool) -> bool {
        self.comparisons = self.comparisons.wrapping_add(1);
        let count = self.chain.len() + self.numbered;
        let next = self.comparisons % count.max(1);
        let mut wanted = if is_thorough { 0..count } else { next..count.min(next + 1) };
        wanted.all(|index| {
            let name = match self.chain.get(index) {
                Some(&hash) => blocks::name(id, hash),
                None => blocks::numbered_name(id, index - self.chain.len()),
            };
            store.text(&record::key::<Block>(&name)).is_some()
        })
    }

    /// Checks whether the player has erased the game, and if so forgets its blocks.
    pub fn note_erasure(&mut self, store: &mut Store, id: GameId) -> bool {
        let is_erased =
            lookup::entry(store, id).is_some_and(|entry| entry.status == EntryStatus::Erased);
        if is_erased {
            let seen = store.text(&lookup::key(id));
            *self =
                Self { seen, status: EntryStatus::Erased, origin: self.origin, ..Self::default() };
        }
        is_erased
    }

    /// Removes version 1's entry for an untouched board, which the current game's record replaces.
    pub fn forget_blank(&mut self, store: &mut Store, id: GameId) {
        if self.status == EntryStatus::Blank {
            store.remove(&lookup::key(id));
            *self = Self::default();
        }
    }

    pub fn status(&self) -> EntryStatus {
        self.status
    }

    pub fn is_deleted(&self) -> bool {
        matches!(self.status, EntryStatus::Deleted(_) | EntryStatus::Erased)
    }
}
