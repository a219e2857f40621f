//! The first card of a game that no one move decided.

use super::pictures::still;
use crate::game::Twenty48;
use crate::hint_words::tile_name;
use fourfold_common::findings::MarkKind;
use fourfold_study::story::{Card, CardKind, Picture};
use fourfold_text::t;
use fourfold_twenty48_rules::Board;
use fourfold_twenty48_rules::idea::Idea;
use fourfold_twenty48_rules::outcome::{Clog, Win};
use fourfold_twenty48_rules::tactics::shape::{at, cells_of, is_corner, top};

/// How the last board filled up.
pub fn clogged(clog: Clog, cells: &[u8], end: &Board, moves: usize) -> Card<Twenty48> {
    let (tile, lesson) = match clog {
        Clog::PairApart { tile } | Clog::ChainBroken { tile } => (tile, Idea::Chain),
        Clog::OutOfCorner { tile } => (tile, Idea::Corner),
        Clog::ShutIn => (top(end), Idea::Buried),
        Clog::NoPairs => (top(end), Idea::Merging),
    };
    let [tile, top, goal] = [tile, top(end), top(end) + 1].map(tile_name);
    let clog = <&str>::from(clog);
    let title = t!(card_clog_title, clog = clog, goal = goal.as_str(), tile = tile.as_str());
    let words = t!(card_clog, clog = clog, goal = goal, tile = tile, top = top);
    let picture = still(t!(card_caption_last, over = true), moves, cells, MarkKind::Danger);
    first_card(title, moves, vec![picture], words, Some(lesson))
}

/// The tiles that became the biggest, beside `won`, the board that first held it.
pub fn won(Win { from, cells, number }: &Win, won: &Board) -> Card<Twenty48> {
    let tile = tile_name(top(won));
    let picture = |depth: usize, cells: &[u8]| {
        still(t!(card_caption_move, number = depth.to_string()), depth, cells, MarkKind::Chance)
    };
    let made: Vec<u8> = cells_of(won, top(won)).take(1).map(|cell| cell as u8).collect();
    first_card(
        t!(card_win_title, tile = tile.as_str(), number = number.to_string()),
        number.saturating_sub(1),
        vec![picture(*from, cells), picture(*number, &made)],
        t!(card_win, tile = tile, moves = number.saturating_sub(*from)),
        None,
    )
}

/// How a game that goes on stands.
pub fn open(board: &Board, moves: usize) -> Card<Twenty48> {
    let cell = cells_of(board, top(board)).max_by_key(|&cell| is_corner(board, cell)).unwrap_or(0);
    let (tile, cornered) = (at(board, cell), is_corner(board, cell));
    let caption = t!(card_caption_last, over = false);
    first_card(
        t!(card_open_title, goal = tile_name(tile + 1)),
        moves,
        vec![still(caption, moves, &[cell as u8], MarkKind::Involved)],
        t!(card_open, cornered = cornered, tile = tile_name(tile)),
        Some(if cornered { Idea::Chain } else { Idea::Corner }),
    )
}

fn first_card(
    title: String,
    depth: usize,
    pictures: Vec<Picture<Twenty48>>,
    words: String,
    lesson: Option<Idea>,
) -> Card<Twenty48> {
    Card { kind: CardKind::Decided, title, depth, pictures, words, lesson, plan: None }
}
