//! Everything that a 2048 game's first board and its new tiles depend on.

use crate::error_words::BadBoard;
use crate::errors::LinkError;
use crate::{cells, notation};
use fourfold_core::input_error::{Expected, InputError};
use fourfold_core::link::{Params, write_params};
use fourfold_twenty48_rules::{Board, BoardError, GivenTiles, Position, Size};

/// The largest whole number that JavaScript holds exactly.
const MAX_SCORE: u64 = (1 << 53) - 1;

/// How a game starts, and where its new tiles come from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub size: Size,
    pub seed: u64,
    /// A typed position to start from, in place of two new tiles.
    pub board: Option<Board>,
    /// The score that `board` starts with.
    pub score: u64,
    /// New tiles that are fixed in advance. A game that has any never counts for a best score.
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

    /// The `name=value` pairs that links hold.
    pub fn to_pairs(&self) -> String {
        let is_implied =
            if self.board.is_some() { self.size.is_square() } else { self.size == Size::STANDARD };
        write_params(&[
            ("board", self.board.as_ref().map(cells::write_board)),
            ("score", (self.score > 0).then(|| self.score.to_string())),
            ("seed", Some(self.seed.to_string())),
            ("size", (!is_implied).then(|| self.size.to_string())),
            ("tiles", (!self.given.is_empty()).then(|| notation::write_tiles(&self.given))),
        ])
    }

    pub fn from_params(params: &Params, fallback_seed: u64) -> Result<Self, InputError> {
        let size = params.get("size")?.map(read_size).transpose()?;
        let board = params.get("board")?.map(|text| cells::read_board(text, size)).transpose()?;
        let score = params.read("score", Expected::WholeNumber)?.unwrap_or(0);
        let seed = params.read("seed", Expected::Seed)?.unwrap_or(fallback_seed);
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

fn read_size(text: &str) -> Result<Size, BadBoard> {
    Size::parse(text).ok_or(BadBoard(BoardError::Size))
}

/// A size as a player reads it, such as "4×3": the columns, then the rows.
pub fn size_name(size: Size) -> String {
    format!("{}×{}", size.columns(), size.rows())
}

#[cfg(test)]
mod tests {
    use super::*;
    use fourfold_twenty48_rules::Direction::{self, Left, Right};
    use fourfold_twenty48_rules::NewTile;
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
    fn a_damaged_list_of_tiles_is_refused() {
        for link in ["tiles=122", "tiles=18", "tiles=g2", "size=3&tiles=92", "tiles=é2"] {
            assert_eq!(read(link), Err(LinkError::TilesDamaged.into()), "{link}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(100))]

        #[test]
        fn given_tiles_come_back_from_their_link_in_either_case(
            size in prop::sample::select(Size::all().collect::<Vec<_>>()),
            tiles in prop::collection::vec((0..36usize, 1..=2u8), 0..40),
        ) {
            let tile = |(cell, exponent)| NewTile { cell: cell % size.cells(), exponent };
            let setup = Setup { given: tiles.into_iter().map(tile).collect(), ..Setup::seeded(size, 1) };
            prop_assert_eq!(read(&setup.to_pairs().to_uppercase()), Ok(setup));
        }
    }
}
