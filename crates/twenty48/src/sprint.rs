//! A sprint: a game that ends at a chosen tile, and is played for the time that this takes.

use crate::bests::Class;
use crate::details::{Details, FIRST_BIG_TILE};
use crate::errors::LinkError;
use crate::game::Twenty48;
use fourfold_core::game::Game;
use fourfold_core::link::write_params;
use fourfold_core::playthrough::Playthrough;
use fourfold_core::route::{Address, GamePage, Route};
use fourfold_saves::figures::{Count, Figures};
use fourfold_saves::lookup;
use fourfold_saves::saved_game::SavedGame;
use fourfold_saves::transaction::Transaction;
use fourfold_twenty48_rules::{Size, tile_value};

/// What makes a game a sprint. Its splits are the game's `tile_times`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprint {
    /// The exponent of the tile to make.
    pub tile: u8,
    /// When the first move was made, in milliseconds since 1970.
    pub began: Option<u64>,
    /// Whether a restart has ended the run short of its tile.
    pub is_given_up: bool,
}

impl Sprint {
    /// The exponent of `tile`, if it is a big one that play on this size can make.
    pub fn exponent_of(tile: u64, size: Size) -> Result<u8, LinkError> {
        let fits = (tile_value(FIRST_BIG_TILE)..=size.largest_tile()).contains(&tile);
        (fits && tile.is_power_of_two())
            .then(|| tile.trailing_zeros() as u8)
            .ok_or(LinkError::SprintTile)
    }

    /// The details of a sprint to the tile with this exponent, before its first move.
    pub fn details(tile: u8) -> Details {
        let sprint = Some(Self { tile, began: None, is_given_up: false });
        // The board's own goal is only another split.
        Details { sprint, kept_going: true, ..Details::default() }
    }
}

/// The link to a sprint to this tile.
pub fn address(size: Size, tile: u64) -> Address {
    let size = (size != Size::STANDARD).then(|| size.to_string());
    let link = write_params(&[("sprint", Some(tile.to_string())), ("size", size)]);
    Route::Game(Twenty48::SLUG, GamePage::Play).with(link)
}

/// The time to the sprint's tile, once that is made.
pub fn final_time(details: &Details) -> Option<u64> {
    details.tile_times.get(usize::from(details.sprint?.tile - FIRST_BIG_TILE)).copied()
}

pub fn is_given_up(details: &Details) -> bool {
    details.sprint.is_some_and(|sprint| sprint.is_given_up)
}

/// Whether the game is a sprint that has no big tile yet. Restarting such a one leaves no trace.
pub fn is_before_first_split(details: &Details) -> bool {
    details.sprint.is_some() && details.tile_times.is_empty()
}

/// The name of the figure for the best time to the tile with this exponent.
fn figure(size: Size, tile: u8) -> String {
    Class { is_assisted: false, size }.figure(&format!("sprint:{tile}"))
}

/// What a game adds to the best times.
pub fn count(game: &SavedGame<Twenty48>) -> Option<Count> {
    let time = final_time(&game.details).filter(|_| !game.details.assisted)?;
    Some(Count::lowest(figure(game.setup.size, game.details.sprint?.tile), time))
}

pub fn best_time(figures: &Figures, size: Size, tile: u8) -> Option<u64> {
    figures.lowest(&figure(size, tile))
}

/// Each tile's exponent that has a best time on this size, with that time.
pub fn best_times(figures: &Figures, size: Size) -> Vec<(u8, u64)> {
    let tiles = FIRST_BIG_TILE..=size.largest_tile().ilog2() as u8;
    tiles.filter_map(|tile| Some((tile, best_time(figures, size, tile)?))).collect()
}

/// The splits of the quickest other run of the sprint that `game` is, if it is one.
pub fn best_splits(
    game: &Playthrough<Twenty48>,
    transaction: &mut Transaction,
) -> Option<Vec<u64>> {
    let name = figure(game.setup.size, game.details.sprint?.tile);
    let (figures, own) =
        (transaction.figures(Twenty48::SLUG), lookup::key(Twenty48::SLUG, game.id));
    let row = transaction.get(figures.holders(&name).find(|&key| key != own)?)?;
    Some(lookup::parse::<Twenty48>(transaction, &row)?.details.tile_times)
}
