//! What two other 2048 apps keep as JSON: the original's `gameState`, and andstatus's export.

use super::{PasteError, PastedGame};
use crate::error_words::BadBoard;
use fourfold_core::input_error::InputError;
use fourfold_twenty48_rules::{Board, BoardError, Size, tile_value};
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// The original game's entry in its browser storage.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct GameState {
    grid: Grid,
    #[serde(default)]
    score: u64,
    #[serde(default)]
    won: bool,
    #[serde(default)]
    keep_playing: bool,
}

/// The original's board, columns first. Its oblong offshoots have no single `size`.
#[derive(Deserialize)]
struct Grid {
    size: Option<usize>,
    cells: Vec<Vec<Option<Tile>>>,
}

/// One of the original's tiles.
#[derive(Deserialize)]
struct Tile {
    value: u64,
}

/// The first object of andstatus's export.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct GameRecord {
    final_board: FinalBoard,
}

/// The board in andstatus's export, as exponents in reading order.
#[derive(Deserialize)]
struct FinalBoard {
    pieces: Vec<u8>,
    #[serde(default)]
    score: u64,
}

fn first_object<T: DeserializeOwned>(json: &str) -> Option<T> {
    serde_json::Deserializer::from_str(json).into_iter().next()?.ok()
}

/// Reads the original game's `gameState`.
pub fn read_game_state(json: &str, seed: u64) -> Result<PastedGame, InputError> {
    let state: GameState = first_object(json).ok_or(PasteError::BrokenGameState)?;
    let Grid { size: side, cells: columns } = &state.grid;
    let rows = columns.first().map_or(0, Vec::len);
    let is_whole = columns.iter().all(|column| column.len() == rows)
        && side.is_none_or(|side| [columns.len(), rows] == [side; 2]);
    if !is_whole {
        return Err(PasteError::BrokenGameState.into());
    }
    let size = Size::new(columns.len(), rows).ok_or(BadBoard(BoardError::Size))?;
    let tiles = (0..rows).flat_map(|row| columns.iter().map(move |column| &column[row]));
    let values: Vec<_> = tiles.map(|tile| tile.as_ref().map_or(0, |tile| tile.value)).collect();
    let board = Board::new(size, &values).map_err(BadBoard)?;
    let game = PastedGame::on_board(board, state.score, seed)?;
    Ok(PastedGame { announces_win: state.won && !state.keep_playing, ..game })
}

/// Reads the final board of andstatus's export.
pub fn read_final_board(json: &str, seed: u64) -> Result<PastedGame, InputError> {
    let record: Option<GameRecord> = first_object(json);
    let FinalBoard { pieces, score } = record.ok_or(PasteError::BrokenFinalBoard)?.final_board;
    if pieces.iter().any(|&exponent| u32::from(exponent) >= u64::BITS) {
        return Err(PasteError::BrokenFinalBoard.into());
    }
    let board = Board::from_values(&pieces.into_iter().map(tile_value).collect::<Vec<_>>())
        .map_err(BadBoard)?;
    PastedGame::on_board(board, score, seed)
}
