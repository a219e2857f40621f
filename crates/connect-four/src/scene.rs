//! The discs to draw, and how each is animated in or out.

use crate::game::ConnectFour;
use crate::picture::{kind, reading_order};
use fourfold_connect_four_rules::{Cell, Size};
use fourfold_core::history::{ShownPosition, Transition};
use fourfold_core::motion::{GridPoint, Motion, Piece, Scene};

/// A cell's column and row on screen, counted from the top left.
pub fn place(size: Size, cell: Cell) -> GridPoint {
    (cell.column.0 as i8, (size.rows() - 1 - cell.row) as i8)
}

/// The scene that follows `before`. A disc that stays keeps its motion, so that a quick second drop
/// does not cut the first short.
pub fn next_scene(before: Option<&Scene>, shown: &ShownPosition<ConnectFour>) -> Scene {
    let position = &shown.position;
    let size = position.size();
    let mut discs: Vec<(GridPoint, u8)> = reading_order(size)
        .filter_map(|cell| Some((place(size, cell), kind(position.disc(cell)?))))
        .collect();
    let mut scene = before.map(Scene::next).unwrap_or_default();
    let is_other_game = shown.transition == Transition::OtherGame;
    let empties = is_other_game && discs.is_empty();
    for piece in before.iter().flat_map(|scene| scene.staying()) {
        if let Some(index) = discs.iter().position(|&disc| disc == (piece.place, piece.kind)) {
            discs.swap_remove(index);
            scene.keep(piece.clone());
        } else if empties || !is_other_game {
            let motion =
                if empties { Motion::FallOut { rows: size.rows() as i8 } } else { Motion::Lift };
            scene.keep(Piece { motion, leaving: true, ..piece.clone() });
        }
    }
    let falls = before.is_some() && discs.len() <= 2;
    for (place, kind) in discs {
        scene.add(place, kind, String::new(), if falls { Motion::Fall } else { Motion::Still });
    }
    scene
}
