//! The text of hints.

use fourfold_common::Move;
use fourfold_text::t;
use fourfold_twenty48_rules::hint::{Hint, RatedMove};
use fourfold_twenty48_rules::tactics::merit::Merit;
use fourfold_twenty48_rules::{Direction, tile_value};

/// The number on a tile, without digit grouping. The exponent is capped, as a stored one may be any
/// number.
pub fn tile_name(exponent: u8) -> String {
    tile_value(exponent.min(63)).to_string()
}

pub fn swipe_name(direction: Direction) -> String {
    t!(swipe_name, direction = direction.letter().to_string())
}

/// The name of the row or column that lies against this wall.
pub fn edge_name(wall: Direction) -> String {
    t!(edge_name, wall = wall.letter().to_string())
}

/// The advised direction, and why, in a line.
pub fn advice(hint: &Hint) -> String {
    merit(hint.merit, hint.direction)
}

/// Says what is good about a move. The sentence begins with its direction and names no other.
pub fn merit(merit: Merit, direction: Direction) -> String {
    let way = swipe_name(direction);
    match merit {
        Merit::OnlyMove => t!(merit_only_move, way = way),
        Merit::LeavesCorner { tile, is_forced } => {
            t!(merit_leaves_corner, way = way, tile = tile_name(tile), forced = is_forced)
        }
        Merit::AvoidsEnd => t!(merit_avoids_end, way = way),
        Merit::TakesCorner { tile } => t!(merit_takes_corner, way = way, tile = tile_name(tile)),
        Merit::Merges { tile, cornered: None } => {
            t!(merit_merges, way = way, tile = tile_name(tile))
        }
        Merit::Merges { tile, cornered: Some(top) } => {
            t!(merit_merges_in_corner, way = way, tile = tile_name(tile), top = tile_name(top))
        }
        Merit::LinesUp { tile, cornered: None } => {
            t!(merit_lines_up, way = way, tile = tile_name(tile))
        }
        Merit::LinesUp { tile, cornered: Some(top) } => {
            t!(merit_lines_up_in_corner, way = way, tile = tile_name(tile), top = tile_name(top))
        }
        Merit::LocksEdge { edge } => t!(merit_locks_edge, way = way, edge = edge_name(edge)),
        Merit::KeepsCorner { tile } => t!(merit_keeps_corner, way = way, tile = tile_name(tile)),
        Merit::Safest => t!(merit_safest, way = way),
    }
}

/// How a move compares with the advised one, in two or three words.
pub fn label(choice: &RatedMove, hint: &Hint) -> String {
    match choice.risk {
        1.. if choice.direction != hint.direction || choice.risk == 100 => {
            t!(swipe_risk, percent = choice.risk)
        }
        _ => t!(swipe_rating, rating = <&str>::from(choice.rating)),
    }
}
