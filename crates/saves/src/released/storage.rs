//! Games as versions 1 and 2 kept them in `localStorage`: an entry, and blocks of older moves.

use super::{ReleasedGame, ReleasedRecords};
use crate::descriptor::GameDescriptor;
use crate::saved_game::LATEST_TIME;
use crate::store::Unreadable;
use fourfold_core::game::Snapshot;
use fourfold_core::link::Params;
use fourfold_core::user_text::fingerprint;
use miniserde::{Deserialize, json};
use std::collections::BTreeMap;

pub const BLOCK_PREFIX: &str = "moves:";
/// How many moves a block has, in version 1 and in version 2.
const BLOCK_MOVES: [usize; 2] = [250, 500];

/// The fields that both versions' entries have. `moves` are those after the last block, packed.
#[derive(Deserialize)]
struct Head {
    id: String,
    game: String,
    setup: String,
    notes: String,
    moves: String,
    cursor: usize,
    started: u64,
    updated: u64,
}

/// A game's entry.
#[derive(Deserialize)]
struct Entry {
    head: Head,
    /// Version 1's number of blocks.
    blocks: Option<usize>,
    /// Version 2's board, a character a cell counting up from `0`, and its other fields as pairs.
    cells: Option<String>,
    marks: Option<String>,
}

/// Version 2's record of the game that a page opened on.
#[derive(Deserialize)]
struct Current {
    id: String,
    aside: Option<String>,
    untouched: Option<Untouched>,
}

#[derive(Deserialize)]
struct Untouched {
    setup: String,
    details: String,
    moves: String,
}

/// Each block's text by its name, which is its game's id and then its number or its hash.
type Blocks = BTreeMap<String, String>;

/// Whether version 1 left this game out of the list.
pub fn is_blank(setup: &str, has_moves: bool) -> bool {
    !has_moves && !setup.contains("board=")
}

/// Takes the entries and the blocks, and gives the games that they make.
pub fn take_games(records: &mut ReleasedRecords, games: &[GameDescriptor]) -> Vec<ReleasedGame> {
    let blocks = records.take_with("moves", 2, |_, text| json::from_str(text).ok());
    let blocks: Blocks = blocks.into_iter().collect();
    let mut read = Vec::new();
    for (id, entry) in records.take_with("game", 2, |_, text| json::from_str::<Entry>(text).ok()) {
        let key = format!("game:{id}");
        match read_game(entry, &blocks, games).filter(|game| game.id == id) {
            Some(game) => read.push(ReleasedGame { keys: vec![key], ..game }),
            None => records.note_unreadable(key, Unreadable::Damaged),
        }
    }
    read
}

fn read_game(entry: Entry, blocks: &Blocks, games: &[GameDescriptor]) -> Option<ReleasedGame> {
    let Head { id, game, setup, notes, moves: tail, cursor, started, updated } = entry.head;
    let marks = Params::parse(entry.marks.as_deref().unwrap_or_default());
    let mark = |name| marks.get(name).ok().flatten();
    let number = |name| mark(name).and_then(|text| text.parse::<u64>().ok());
    let (packed, length) = match entry.blocks.or(number("numbered").map(|count| count as usize)) {
        Some(count) => (numbered_blocks(&id, count, blocks)?, BLOCK_MOVES[0]),
        None => (chained_blocks(&id, mark("block"), blocks)?, BLOCK_MOVES[1]),
    };
    let unpack = GameDescriptor::find(games, &game)?.unpack;
    let whole = |packed| unpack(packed).filter(|letters| letters.len() == length);
    let moves: String =
        packed.into_iter().map(whole).chain([unpack(&tail)]).collect::<Option<_>>()?;
    let erased = marks.has("erased").then(|| Snapshot {
        columns: number("columns").unwrap_or(0) as u8,
        cells: entry
            .cells
            .unwrap_or_default()
            .bytes()
            .map(|cell| cell.wrapping_sub(b'0'))
            .collect(),
        over: marks.has("over"),
        won: marks.has("won"),
        score: number("score").unwrap_or(0),
    });
    Some(ReleasedGame {
        is_blank: marks.has("blank")
            || (entry.blocks.is_some() && is_blank(&setup, !moves.is_empty())),
        started: started.min(LATEST_TIME),
        updated: updated.min(LATEST_TIME),
        deleted: number("deleted").map(|time| time.min(LATEST_TIME)),
        origin: mark("origin").map(str::to_owned),
        id,
        game,
        setup,
        notes,
        moves,
        cursor,
        erased,
        ..ReleasedGame::default()
    })
}

fn numbered_blocks<'a>(id: &str, count: usize, blocks: &'a Blocks) -> Option<Vec<&'a str>> {
    (0..count).map(|index| blocks.get(&format!("{id}:{index}")).map(String::as_str)).collect()
}

/// A block's text is the hash of the one before it, a colon, and its moves.
fn chained_blocks<'a>(id: &str, last: Option<&str>, blocks: &'a Blocks) -> Option<Vec<&'a str>> {
    let (mut hash, mut packed) = (last.unwrap_or_default(), Vec::new());
    while !hash.is_empty() && packed.len() <= blocks.len() {
        let text = blocks.get(&format!("{id}:{hash}"))?;
        (format!("{:016x}", fingerprint(json::to_string(text).as_bytes())) == hash).then_some(())?;
        let (previous, moves) = text.split_once(':')?;
        packed.push(moves);
        hash = previous;
    }
    packed.reverse();
    Some(packed)
}

/// The games with the current ones marked. Version 2 kept a blank board in that record alone.
pub fn with_current_games(
    games: &[ReleasedGame],
    records: &mut ReleasedRecords,
) -> Vec<ReleasedGame> {
    let currents = records.take_with("current", 2, |version, text| match version {
        1 => Some(Current { id: json::from_str(text).ok()?, aside: None, untouched: None }),
        _ => json::from_str(text).ok(),
    });
    let mut games = games.to_vec();
    for (slug, Current { id, aside, untouched }) in currents {
        if let Some(game) = games.iter_mut().find(|game| game.id == id) {
            game.is_current = true;
        } else if let Some(Untouched { setup, details, moves }) = untouched {
            games.push(ReleasedGame {
                keys: vec![format!("current:{slug}")],
                cursor: moves.len(),
                id,
                game: slug,
                setup,
                notes: details,
                moves,
                origin: aside,
                is_blank: true,
                is_current: true,
                ..ReleasedGame::default()
            });
        }
    }
    games
}
