//! Everything that a 2048 game's first board and its new tiles depend on.

use super::errors::LinkError;
use super::rules::{Board, Direction, GivenTiles, NewTile, Position, Size};
use super::{cells, notation};
use crate::kit::input_error::{InputError, Wanted};
use crate::kit::link::{Params, write_params};

/// The largest whole number that JavaScript holds exactly.
const MAX_SCORE: u64 = (1 << 53) - 1;

/// How a game starts, and where its new tiles come from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub size: Size,
    pub seed: u64,
    /// A typed position to start from, in place of two new tiles, and the score that it had.
    pub board: Option<Board>,
    pub score: u64,
    /// A game that has any never counts for a best score.
    pub given: GivenTiles,
}

impl Setup {
    pub fn seeded(size: Size, seed: u64) -> Self {
        Self { size, seed, ..Self::default() }
    }

    pub fn on_board(board: Board, score: u64, seed: u64) -> Result<Self, LinkError> {
        if score > MAX_SCORE {
            return Err(LinkError::ScoreTooLarge);
        }
        Ok(Self { board: Some(board), score, ..Self::seeded(board.size(), seed) })
    }

    pub fn start(&self) -> Position {
        let board = self.board.unwrap_or(Board::empty(self.size));
        let position = Position::from_board(board, self.score, self.seed).given(self.given.clone());
        if self.board.is_some() { position } else { position.with_starting_tiles() }
    }

    /// The setup in which `moves` bring the tiles that they bring in this one, except that the
    /// last brings `tile`. `None` if a move is illegal, or `tile` cannot come there.
    pub fn with_last_tile(&self, moves: &[Direction], tile: NewTile) -> Option<Self> {
        let (&last, earlier) = moves.split_last()?;
        let mut position = self.start();
        let mut tiles: Vec<NewTile> =
            if self.board.is_some() { Vec::new() } else { position.board.tiles().collect() };
        for &direction in earlier {
            position = position.play(direction)?;
            tiles.extend(position.newest);
        }
        tiles.push(tile);
        let fits = position.board.slide(last)?.board.has_room_for(tile);
        fits.then(|| Self { given: tiles.into(), ..self.clone() })
    }

    /// The `name=value` pairs that links and saves hold.
    pub fn to_pairs(&self) -> String {
        let needs_size = self.board.is_none() && self.size != Size::STANDARD;
        write_params(&[
            ("board", self.board.as_ref().map(cells::write_board)),
            ("score", (self.score > 0).then(|| self.score.to_string())),
            ("seed", Some(self.seed.to_string())),
            ("size", needs_size.then(|| self.size.side().to_string())),
            ("tiles", (!self.given.is_empty()).then(|| notation::write_tiles(&self.given))),
        ])
    }

    pub fn from_params(params: &Params, fallback_seed: u64) -> Result<Self, InputError> {
        let size = params.get("size")?.map(read_size).transpose()?;
        let board = params.get("board")?.map(cells::read_board).transpose()?;
        let score = params.read("score", Wanted::WholeNumber)?.unwrap_or(0);
        let seed = params.read("seed", Wanted::Seed)?.unwrap_or(fallback_seed);
        let setup = match board {
            Some(board) => Self::on_board(board, score, seed)?,
            None => Self::seeded(size.unwrap_or_default(), seed),
        };
        if size.is_some_and(|size| size != setup.size) {
            return Err(LinkError::SizeDisagrees.into());
        }
        let given = notation::read_tiles(params.get("tiles")?.unwrap_or(""), setup.size)?;
        Ok(Self { given, ..setup })
    }
}

/// `5`, or `5x5`.
fn read_size(text: &str) -> Result<Size, InputError> {
    let names = |size: &Size| text.parse() == Ok(size.side()) || text == size_name(*size, 'x');
    let size = Size::ALL.into_iter().find(names);
    size.ok_or_else(|| InputError::bad_value("size", Wanted::OneOf(&["3", "4", "5", "6"]), text))
}

pub fn size_name(size: Size, times: char) -> String {
    format!("{0}{times}{0}", size.side())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::testing::seeded;
    use Direction::{Left, Right};
    use proptest::prelude::*;

    fn read(link: &str) -> Result<Setup, InputError> {
        Setup::from_params(&Params::parse(link), 0)
    }

    fn after(setup: &Setup, moves: &[Direction]) -> Position {
        moves.iter().fold(setup.start(), |position, &direction| position.play(direction).unwrap())
    }

    #[test]
    fn given_tiles_come_in_order_and_the_first_two_start_the_game() {
        let setup = read("size=3&tiles=122284").unwrap();
        assert_eq!(cells::write_board(&setup.start().board), "0,2,2,0,0,0,0,0,0");
        assert_eq!(cells::write_board(&after(&setup, &[Left]).board), "4,0,0,0,0,0,0,0,4");
    }

    #[test]
    fn the_seed_supplies_a_tile_whose_cell_is_taken_and_those_after_the_last() {
        let setup = read("size=3&tiles=122204").unwrap();
        assert_eq!(after(&setup, &[Right]).newest, Some(NewTile { cell: 0, exponent: 2 }));
        assert_eq!(after(&setup, &[Left]).board.tiles().count(), 2);
        assert_eq!(after(&setup, &[Right, Left]).board.tiles().count(), 2);
    }

    #[test]
    fn other_tiles_tell_nothing_of_the_given_ones() {
        let next_cell = |seed: u64| {
            let start = read(&format!("tiles=1222f4&seed={seed}")).unwrap().start();
            start.with_other_tiles().play(Left).unwrap().newest.unwrap().cell
        };
        assert!((0..20).filter(|&seed| next_cell(seed) == 15).count() < 8);
    }

    #[test]
    fn a_damaged_list_of_tiles_is_refused() {
        for link in ["tiles=122", "tiles=18", "tiles=g2", "size=3&tiles=92", "tiles=é2"] {
            assert_eq!(read(link), Err(LinkError::TilesDamaged.into()), "{link}");
        }
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_game_can_be_extended_tile_by_tile_and_linked(
            size in prop::sample::select(&Size::ALL[..]),
            seed: u64,
            steps in prop::collection::vec((0..4usize, 0..36usize, 0..3u8), 1..40),
        ) {
            let (mut setup, mut moves) = (Setup::seeded(size, seed), Vec::new());
            for (direction, cell, exponent) in steps {
                let direction = Direction::ALL[direction];
                let Some(slide) = after(&setup, &moves).board.slide(direction) else { continue };
                moves.push(direction);
                let tile = NewTile { cell, exponent };
                let can_come = exponent > 0 && slide.board.empty_cells().any(|empty| empty == cell);
                let extended = setup.with_last_tile(&moves, tile);
                prop_assert_eq!(extended.is_some(), can_come);
                if let Some(extended) = extended {
                    setup = extended;
                    prop_assert_eq!(after(&setup, &moves).board, slide.board.with_tile(tile));
                }
            }
            prop_assert_eq!(read(&setup.to_pairs().to_uppercase()), Ok(setup));
        }
    }
}
