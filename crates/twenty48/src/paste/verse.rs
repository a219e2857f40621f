//! A 2048verse replay: `ROWSxCOLUMNS-VERSION_`, then three characters for each move and its new tile.

use super::{PasteError, PastedGame};
use crate::error_words::{BadBoard, BadSlide};
use crate::setup::Setup;
use fourfold_core::game::MAX_MOVES;
use fourfold_core::input_error::InputError;
use fourfold_core::paste::{self, Readings};
use fourfold_twenty48_rules::{Board, BoardError, Direction, NewTile, Size};

const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
/// The first events only place tiles.
const STARTING_TILES: usize = 2;

pub fn read(text: &str) -> Readings<PastedGame> {
    let text = paste::lines(text).concat();
    header(&text).map_or(Readings::NONE, |(size, events)| read_game(size, events).into())
}

/// A replay's size, if boards can have it, and the text of its events.
pub fn header(text: &str) -> Option<(Option<Size>, &str)> {
    let (header, events) = text.trim_matches(['"', '\t']).split_once('_')?;
    let (size, version) = header.split_once('-')?;
    // The rows come first, which is the other way round from a link.
    let (rows, columns) = size.split_once('x')?;
    version.parse::<u32>().ok()?;
    Some((Size::new(columns.parse().ok()?, rows.parse().ok()?), events))
}

/// A character's value in the replay's base-128 alphabet.
fn digit(character: char) -> Result<u32, PasteError> {
    let code = u32::from(character);
    match character {
        '0'..='9' => Ok(code - u32::from('0')),
        'a'..='z' => Ok(code - u32::from('a') + 10),
        'A'..='Z' => Ok(code - u32::from('A') + 36),
        'À'..='ÿ' => Ok(code - u32::from('À') + 62),
        '¤' => Ok(126),
        '¾' => Ok(127),
        _ => Err(PasteError::ReplayDigit(character)),
    }
}

fn read_game(size: Option<Size>, events: &str) -> Result<PastedGame, InputError> {
    let size = size.ok_or(BadBoard(BoardError::Size))?;
    let digits: Vec<u32> =
        events.chars().filter(|mark| !mark.is_whitespace()).map(digit).collect::<Result<_, _>>()?;
    if !digits.len().is_multiple_of(3) || digits.len() / 3 < STARTING_TILES {
        return Err(PasteError::ReplayCutShort.into());
    }
    if digits.len() / 3 > MAX_MOVES + STARTING_TILES {
        return Err(InputError::TooManyMoves);
    }
    let (mut board, mut moves, mut tiles) = (Board::empty(size), Vec::new(), Vec::new());
    for (index, event) in digits.chunks(3).enumerate() {
        let bits = event.iter().fold(0, |bits, &digit| bits << 7 | digit as usize);
        if index >= STARTING_TILES {
            let direction = DIRECTIONS[bits & 3];
            moves.push(direction);
            board = board
                .try_slide(direction)
                .map_err(|cause| InputError::at_move(moves.len(), BadSlide(cause)))?
                .board;
        }
        let (column, row) = (bits >> 4 & 7, bits >> 7 & 7);
        let tile =
            NewTile { cell: row * size.columns() + column, exponent: (bits >> 2 & 3) as u8 + 1 };
        if column >= size.columns() || !board.has_room_for(tile) {
            return Err(PasteError::ReplayTile(index + 1).into());
        }
        board = board.with_tile(tile);
        tiles.push(tile);
    }
    // A fixed seed makes the same replay the same game, however often it is opened.
    PastedGame::replay(Setup { given: tiles.into(), ..Setup::seeded(size, 0) }, moves)
}
