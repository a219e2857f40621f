//! A long game's older moves, in blocks that never change.
//!
//! A block's key is the hash of its text, which names the block before it. An entry therefore
//! stands for exactly one list of moves, in whatever order the writes of racing tabs arrive.

use crate::entry::{Blocks, Entry};
use crate::record::{self, Record};
use crate::store::Store;
use fourfold_core::game::MAX_MOVES;
use fourfold_core::id::GameId;
use fourfold_core::user_text::fingerprint;
use miniserde::json;

pub const BLOCK_MOVES: usize = 500;
const VERSION_1_BLOCK_MOVES: usize = 250;

/// A run of a game's moves.
pub struct Block {
    previous: Option<u64>,
    packed: String,
}

impl Record for Block {
    const KIND: &str = "moves";
    const VERSION: u32 = 2;

    fn to_json(&self) -> String {
        let previous = self.previous.map_or(String::new(), |hash| format!("{hash:016x}"));
        json::to_string(&format!("{previous}:{}", self.packed))
    }

    fn from_json(version: u32, json: &str) -> Option<Self> {
        let text: String = json::from_str(json).ok()?;
        let (previous, packed) = if version == 1 { ("", &*text) } else { text.split_once(':')? };
        Some(Self { previous: u64::from_str_radix(previous, 16).ok(), packed: packed.to_owned() })
    }

    fn merge(self, _: Self) -> Self {
        self
    }
}

impl Block {
    /// A block of packed moves that follows the block whose hash is `previous`.
    pub fn after(previous: Option<u64>, packed: String) -> Self {
        Self { previous, packed }
    }

    pub fn hash(&self) -> u64 {
        fingerprint(self.to_json().as_bytes())
    }
}

pub fn name(id: GameId, hash: u64) -> String {
    format!("{id}:{hash:016x}")
}

pub fn key(id: GameId, hash: u64) -> String {
    record::key::<Block>(&name(id, hash))
}

/// A block's name in version 1, which numbered blocks instead of hashing them.
pub fn numbered_name(id: GameId, index: usize) -> String {
    format!("{id}:{index}")
}

/// How many blocks a game of this length has. The last move is never in one, so a move played
/// after any number of undos leaves this many blocks as they were.
pub fn count(moves: usize) -> usize {
    moves.saturating_sub(1) / BLOCK_MOVES
}

/// An entry's blocks, oldest first. `None` if one is missing or is not what the entry names.
pub fn read(store: &mut Store, entry: &Entry) -> Option<Vec<Block>> {
    let mut next = match entry.blocks {
        Blocks::Chained(last) => last,
        Blocks::Numbered(count) => {
            return (0..count).map(|index| store.read(&numbered_name(entry.id, index))).collect();
        }
    };
    let mut blocks = Vec::new();
    while let Some(hash) = next.filter(|_| blocks.len() <= count(MAX_MOVES)) {
        let block: Block = store.read(&name(entry.id, hash))?;
        (block.hash() == hash).then_some(())?;
        next = block.previous;
        blocks.push(block);
    }
    blocks.reverse();
    Some(blocks)
}

/// Unpacks all of a game's moves, a letter each. `None` if a block is damaged.
pub fn letters(
    entry: &Entry,
    blocks: &[Block],
    unpack: fn(&str) -> Option<String>,
) -> Option<String> {
    let length = match entry.blocks {
        Blocks::Chained(_) => BLOCK_MOVES,
        Blocks::Numbered(_) => VERSION_1_BLOCK_MOVES,
    };
    let whole = |block: &Block| unpack(&block.packed).filter(|letters| letters.len() == length);
    blocks.iter().map(whole).chain([unpack(&entry.tail)]).collect()
}
