//! A position as the board draws it.

use crate::game::Twenty48;
use crate::picture;
use crate::words::direction_key;
use fourfold_common::Move;
use fourfold_core::history::{ShownPosition, Transition};
use fourfold_play::Playable;
use fourfold_play::board::{Board, Cue, Highlights, MoveButton, cell_and_class};
use fourfold_text::t;
use fourfold_twenty48_rules::Direction;

/// The points that the move to this position won.
pub fn gain(shown: &ShownPosition<Twenty48>) -> u64 {
    match &shown.transition {
        Transition::Forward { from, .. } => shown.position.score.saturating_sub(from.score),
        _ => 0,
    }
}

pub fn board(shown: &ShownPosition<Twenty48>, highlights: &Highlights<Twenty48>) -> Board {
    let (tiles, shape) = (&shown.position.board, Twenty48::shape(&shown.position));
    let empty = t!(cell_empty);
    let cell_text = |value: u64| if value == 0 { empty.clone() } else { value.to_string() };
    let slide = |direction: Direction| MoveButton {
        letter: direction.letter(),
        name: t!(slide_button, direction = direction_key(direction)),
        refusal: tiles.slide(direction).is_none().then(|| t!(said_nothing_slides)),
        chip: None,
    };
    let pointer = |class: &str, direction: Option<Direction>| {
        direction.map(direction_key).map_or(String::new(), |direction| {
            format!(r#"<div class="{class}" data-direction="{direction}"></div>"#)
        })
    };
    Board {
        shape,
        backdrop: picture::backdrop(tiles.size().cells()),
        cells: tiles.values().map(cell_text).collect(),
        marks: highlights.marks.iter().map(cell_and_class).collect(),
        overlay: pointer("pointer played", highlights.played)
            + &pointer("pointer", highlights.suggested),
        moves: Direction::ALL.map(slide).into(),
        cue: gain(shown).checked_ilog2().map(|step| Cue::Merge { step: step as u8 }),
        ..Board::default()
    }
}
