//! How games lie in the store: a small entry for each, and its older moves in blocks.
//!
//! A move rewrites only the small entry, so its cost does not grow with the game or the list.

use super::store::{Store, seal};
use crate::kit::game::{Draft, Field, Game, Snapshot, from_letters};
use crate::kit::history::History;
use crate::kit::input_error::InputError;
use crate::kit::link::Params;
use serde::{Deserialize, Serialize};

pub const BLOCK_MOVES: usize = 250;

/// A whole game, as an export holds it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: String,
    pub game: String,
    pub setup: String,
    pub notes: String,
    /// A letter a move. In an `Entry`, only the moves after the last block, packed.
    pub moves: String,
    /// How many of the moves are played. The rest were undone.
    pub cursor: usize,
    /// Milliseconds since 1970.
    pub started: u64,
    pub updated: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub head: SavedGame,
    pub blocks: usize,
    pub snapshot: Snapshot,
}

/// A game's part in storage, for code that handles every game alike.
#[derive(Clone, Copy)]
pub struct Kind {
    pub slug: &'static str,
    pack: fn(&str) -> String,
    unpack: fn(&str) -> Option<String>,
    /// Replays the game, and so proves it legal.
    pub check: fn(&SavedGame) -> Result<Snapshot, InputError>,
    /// The fragment of a link to the moves that are played.
    pub link: fn(&SavedGame) -> Result<String, InputError>,
    /// Whether a link's fragment holds a legal game.
    pub check_link: fn(&str) -> Result<(), InputError>,
}

impl Kind {
    pub const fn of<G: Game>() -> Self {
        Self {
            slug: G::SLUG,
            pack: G::pack,
            unpack: G::unpack,
            check: |saved| {
                let draft = saved.draft::<G>()?;
                let history = History::<G>::replay(&draft.setup, &draft.moves)?;
                Ok(G::snapshot(&draft.notes, &history.position_at(saved.cursor)))
            },
            link: |saved| {
                let draft = saved.draft::<G>()?;
                Ok(G::write_link(&draft.setup, &draft.moves[..saved.cursor]))
            },
            check_link: |link| {
                let draft = G::read_link(&Params::parse(link), 0)?;
                let draft = draft.ok_or(InputError::NoGame)?;
                History::<G>::replay(&draft.setup, &draft.moves).map(drop)
            },
        }
    }
}

impl SavedGame {
    pub fn draft<G: Game>(&self) -> Result<Draft<G>, InputError> {
        let moves = from_letters(&self.moves)?;
        if self.cursor > moves.len() {
            return Err(InputError::CursorPastEnd);
        }
        let setup = G::Setup::read(&Params::parse(&self.setup))?;
        Ok(Draft { setup, notes: G::Notes::read(&Params::parse(&self.notes))?, moves })
    }
}

impl Entry {
    pub fn has_moves(&self) -> bool {
        self.blocks > 0 || self.head.cursor > 0 || !self.head.moves.is_empty()
    }

    /// An untouched board holds nothing of the player's, unless they typed it.
    pub fn is_worth_keeping(&self) -> bool {
        self.has_moves() || self.head.setup.contains("board=")
    }
}

pub fn game_key(id: &str) -> String {
    format!("game:{id}")
}

pub fn current_key(slug: &str) -> String {
    format!("current:{slug}")
}

fn block_key(id: &str, index: usize) -> String {
    format!("moves:{id}:{index}")
}

/// How many full blocks a game of this length has. The last move is never in one, so a block is
/// written only once the entry that is already stored agrees with it.
pub fn block_count(moves: usize) -> usize {
    moves.saturating_sub(1) / BLOCK_MOVES
}

/// The keys and texts for a checked game whose `moves` begin at block `first_block`.
pub fn entries(
    kind: Kind,
    mut game: SavedGame,
    first_block: usize,
    snapshot: Snapshot,
) -> Vec<(String, String)> {
    let letters = std::mem::take(&mut game.moves);
    let new_blocks = block_count(letters.len());
    let block = |index: usize| {
        let packed = (kind.pack)(&letters[index * BLOCK_MOVES..][..BLOCK_MOVES]);
        (block_key(&game.id, first_block + index), seal(&packed))
    };
    let mut entries: Vec<_> = (0..new_blocks).map(block).collect();
    game.moves = (kind.pack)(&letters[new_blocks * BLOCK_MOVES..]);
    let key = game_key(&game.id);
    entries.push((key, seal(&Entry { head: game, blocks: first_block + new_blocks, snapshot })));
    entries
}

pub fn entry(store: &mut Store, id: &str) -> Option<Entry> {
    let entry: Entry = store.get(&game_key(id))?;
    if entry.head.id != id {
        store.mark_damaged(&game_key(id));
        return None;
    }
    Some(entry)
}

/// The game with all its moves, not yet checked by replay.
pub fn load(store: &mut Store, kind: Kind, id: &str) -> Option<SavedGame> {
    let Entry { mut head, blocks, .. } =
        entry(store, id).filter(|entry| entry.head.game == kind.slug)?;
    let mut block = |index| {
        (kind.unpack)(&store.get::<String>(&block_key(id, index))?)
            .filter(|moves| moves.len() == BLOCK_MOVES)
    };
    let letters: Option<String> =
        (0..blocks).map(&mut block).chain([(kind.unpack)(&head.moves)]).collect();
    let Some(letters) = letters else {
        mark_damaged(store, id);
        return None;
    };
    head.moves = letters;
    Some(head)
}

pub fn mark_damaged(store: &mut Store, id: &str) {
    store.mark_damaged(&game_key(id));
    let prefix = format!("moves:{id}:");
    store.names(&prefix).iter().for_each(|index| store.mark_damaged(&format!("{prefix}{index}")));
}

/// Every readable game, the last played first.
pub fn list(store: &mut Store) -> Vec<Entry> {
    let mut entries: Vec<_> =
        store.names("game:").iter().filter_map(|id| entry(store, id)).collect();
    entries.sort_unstable_by_key(|entry| std::cmp::Reverse(entry.head.updated));
    entries
}

pub fn current(store: &mut Store, slug: &str) -> Option<Entry> {
    let id: String = store.get(&current_key(slug))?;
    entry(store, &id)
}

pub fn remove_blocks(store: &mut Store, id: &str, blocks: std::ops::Range<usize>) {
    blocks.for_each(|index| store.remove(&block_key(id, index)));
}

pub fn remove(store: &mut Store, id: &str) {
    store.remove(&game_key(id));
    let prefix = format!("moves:{id}:");
    store.names(&prefix).iter().for_each(|index| store.remove(&format!("{prefix}{index}")));
}

/// Puts back a game that was loaded and then removed.
pub fn restore(store: &mut Store, kind: Kind, game: SavedGame, snapshot: Snapshot) {
    entries(kind, game, 0, snapshot).into_iter().for_each(|(key, text)| store.put_text(&key, text));
}

pub fn best_score(store: &mut Store, name: &str) -> u64 {
    store.get(&format!("best:{name}")).unwrap_or(0)
}

pub fn raise_best_score(store: &mut Store, name: &str, score: u64) {
    if score > best_score(store, name) {
        store.put(&format!("best:{name}"), &score);
    }
}
