//! When a game made its big tiles: on which move, and after how long.

use crate::details::FIRST_BIG_TILE;
use crate::game::Twenty48;
use crate::same_tiles;
use crate::setup::Setup;
use fourfold_core::game::to_letters;
use fourfold_core::history::History;
use fourfold_saves::transaction::Transaction;
use fourfold_twenty48_rules::tactics::shape::top;

/// The number of each move that made a new top tile of 128 or more, with that tile's exponent.
pub fn big_tiles(game: &History<Twenty48>) -> Vec<(usize, u8)> {
    let (mut position, mut made) = (game.position_at(0), Vec::new());
    for (number, &direction) in (1..).zip(game.moves()) {
        let Some(next) = position.play(direction) else { break };
        let tile = top(&next.board);
        made.extend(
            (tile > top(&position.board) && tile >= FIRST_BIG_TILE).then_some((number, tile)),
        );
        position = next;
    }
    made
}

/// If this is one of the player's timed games, the moves whose times were saved, with those times.
pub fn saved(
    setup: &Setup,
    game: &History<Twenty48>,
    transaction: &mut Transaction,
) -> Vec<(usize, u64)> {
    let letters = to_letters(game.moves());
    let own = same_tiles::games(transaction, setup).into_iter().find(|it| it.played() == letters);
    let Some((total, own)) = own.and_then(|own| Some((own.details.time?, own))) else {
        return Vec::new();
    };
    let timed = |(number, tile): (usize, u8)| {
        Some((number, *own.details.tile_times.get(usize::from(tile - FIRST_BIG_TILE))?))
    };
    big_tiles(game).into_iter().filter_map(timed).chain([(letters.len(), total)]).collect()
}
