//! 2048verse's replays, which list each move with its new tile.
//!
//! Today's is `ROWSxCOLUMNS-VERSION_` and three characters a move. The older one is `replay_`, a
//! size unless that is 4×4, and one character a move.

use super::{PasteError, PastedGame};
use crate::error_words::{BadBoard, BadSlide};
use crate::setup::Setup;
use fourfold_core::game::MAX_MOVES;
use fourfold_core::input_error::InputError;
use fourfold_core::paste::Readings;
use fourfold_core::paste::wrapping::is_fence;
use fourfold_twenty48_rules::Direction::{Down, Left, Right, Up};
use fourfold_twenty48_rules::{Board, BoardError, Direction, NewTile, Size};

/// The first events only place tiles.
const STARTING_TILES: usize = 2;
/// The older alphabet is ASCII from the space on, and then the start of code page 850's upper half.
const OLDER_LETTERS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";

/// A move, and the tile that came after it.
struct Event {
    direction: Direction,
    column: usize,
    row: usize,
    exponent: u8,
}

/// A replay whose header has been read.
struct Replay<'a> {
    /// `None` if no board can have that size.
    size: Option<Size>,
    events: &'a str,
    read_events: fn(&str) -> Result<Vec<Event>, PasteError>,
}

pub fn read(text: &str) -> Readings<PastedGame> {
    let line = on_one_line(text);
    Replay::of(&line).map_or(Readings::NONE, |replay| replay.play().into())
}

pub fn starts_like_one(start: &str) -> bool {
    Replay::of(&on_one_line(start)).is_some()
}

/// Joins the lines of a replay, without the fence or the quotes round it. Spaces and quotes are
/// also moves in the older one, so nothing is trimmed from the end that has no match at the start.
fn on_one_line(text: &str) -> String {
    let line: String = text.lines().filter(|line| !is_fence(line.trim())).collect();
    let mut line = line.trim_start().trim_end_matches('\t');
    while let Some(quote) = line.chars().next().filter(|mark| "\"'`".contains(*mark)) {
        line = line[1..].trim_end().strip_suffix(quote).unwrap_or(&line[1..]);
    }
    line.to_owned()
}

/// Reads a size whose rows come first, which is the other way round from a link.
fn read_size(text: &str) -> Option<Option<Size>> {
    let (rows, columns) = text.split_once('x')?;
    Some(Size::new(columns.parse().ok()?, rows.parse().ok()?))
}

impl<'a> Replay<'a> {
    fn of(text: &'a str) -> Option<Self> {
        if let Some(rest) = text.strip_prefix("replay_").or(text.strip_prefix("replay:")) {
            let sized =
                rest.split_at_checked(3).and_then(|(size, rest)| Some((read_size(size)?, rest)));
            let (size, events) = sized.unwrap_or((Some(Size::STANDARD), rest));
            // The starting tiles carry no move, which tells a replay from a sentence about one.
            let has_tiles =
                events.chars().take(STARTING_TILES).all(|tile| (' '..='?').contains(&tile));
            return has_tiles.then_some(Self { size, events, read_events: older_events });
        }
        let (header, events) = text.split_once('_')?;
        let (size, version) = header.split_once('-')?;
        version.parse::<u32>().ok()?;
        Some(Self { size: read_size(size)?, events, read_events: events_of })
    }

    fn play(&self) -> Result<PastedGame, InputError> {
        let size = self.size.ok_or(BadBoard(BoardError::Size))?;
        let events = (self.read_events)(self.events)?;
        if events.len() < STARTING_TILES {
            return Err(PasteError::ReplayCutShort.into());
        }
        if events.len() > MAX_MOVES + STARTING_TILES {
            return Err(InputError::TooManyMoves);
        }
        let (mut board, mut moves, mut tiles) = (Board::empty(size), Vec::new(), Vec::new());
        for (number, Event { direction, column, row, exponent }) in (1..).zip(events) {
            if number > STARTING_TILES {
                moves.push(direction);
                board = board
                    .try_slide(direction)
                    .map_err(|cause| InputError::at_move(moves.len(), BadSlide(cause)))?
                    .board;
            }
            let tile = NewTile { cell: row * size.columns() + column, exponent };
            if column >= size.columns() || !board.has_room_for(tile) {
                return Err(PasteError::ReplayTile(number).into());
            }
            board = board.with_tile(tile);
            tiles.push(tile);
        }
        // A fixed seed makes the same replay the same game, however often it is opened.
        PastedGame::replay(Setup { given: tiles.into(), ..Setup::seeded(size, 0) }, moves)
    }
}

/// Enough characters to show that a replay has too many moves, at `each` to a move.
fn most_characters(each: usize) -> usize {
    (MAX_MOVES + STARTING_TILES + 1) * each
}

fn events_of(text: &str) -> Result<Vec<Event>, PasteError> {
    let digit = |character: char| match character {
        '0'..='9' => Ok(character as usize - '0' as usize),
        'a'..='z' => Ok(character as usize - 'a' as usize + 10),
        'A'..='Z' => Ok(character as usize - 'A' as usize + 36),
        'À'..='ÿ' => Ok(character as usize - 'À' as usize + 62),
        '¤' => Ok(126),
        '¾' => Ok(127),
        _ => Err(PasteError::ReplayDigit(character)),
    };
    let characters = text.chars().filter(|mark| !mark.is_whitespace()).take(most_characters(3));
    let digits: Vec<usize> = characters.map(digit).collect::<Result<_, _>>()?;
    if !digits.len().is_multiple_of(3) {
        return Err(PasteError::ReplayCutShort);
    }
    let event = |digits: &[usize]| {
        let bits = digits.iter().fold(0, |bits, digit| bits << 7 | digit);
        Event {
            direction: [Up, Down, Left, Right][bits & 3],
            exponent: (bits >> 2 & 3) as u8 + 1,
            column: bits >> 4 & 7,
            row: bits >> 7 & 7,
        }
    };
    Ok(digits.chunks(3).map(event).collect())
}

fn older_events(text: &str) -> Result<Vec<Event>, PasteError> {
    let event = |character: char| {
        let mut alphabet = (' '..='~').chain(OLDER_LETTERS.chars());
        let bits =
            alphabet.position(|it| it == character).ok_or(PasteError::ReplayDigit(character))?;
        Ok(Event {
            row: bits & 3,
            column: bits >> 2 & 3,
            exponent: (bits >> 4 & 1) as u8 + 1,
            direction: [Up, Right, Down, Left][bits >> 5],
        })
    };
    text.chars().take(most_characters(1)).map(event).collect()
}
