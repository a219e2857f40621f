//! Why a move was worse than the best, in a player's terms. Each reason is checked on the boards.

use super::game::Turn;
use crate::games::twenty48::engine::bitboard::Bitboard;
use crate::games::twenty48::engine::player::risk;
use crate::games::twenty48::rules::{Board, Direction, tile_value};
use crate::games::twenty48::words::how_often;
use crate::kit::review::{Mark, MarkKind};

const CORNERS: [usize; 4] = [0, 3, 12, 15];
/// 32: smaller tiles come and go too fast to be worth a player's attention.
const NOTABLE: u8 = 5;
/// How many new tiles ahead the exact chance of a jam is worked out.
const JAM_TILES: u32 = 5;

pub struct Reason {
    pub words: String,
    pub marks: Vec<Mark>,
}

/// The move that was played beside the one that was best.
struct Contrast<'a> {
    turn: &'a Turn,
    best: Direction,
    best_slid: Board,
}

pub fn explain(turn: &Turn, best: Direction) -> Reason {
    let checks = [
        Contrast::risked_the_game,
        Contrast::left_the_corner,
        Contrast::buried_a_tile,
        Contrast::missed_a_merge,
        Contrast::split_a_pair,
        Contrast::broke_the_chain,
        Contrast::risked_a_jam,
        Contrast::left_less_room,
    ];
    let contrast =
        turn.before.slide(best).map(|slide| Contrast { turn, best, best_slid: slide.board });
    let reason = contrast.and_then(|contrast| checks.iter().find_map(|check| check(&contrast)));
    reason.unwrap_or_else(|| Reason {
        words: format!("{best} gave a better chance of going on than {}.", turn.direction),
        marks: Vec::new(),
    })
}

impl Contrast<'_> {
    fn risked_the_game(&self) -> Option<Reason> {
        let Self { turn, best, .. } = self;
        let (taken, needed) = (risk(&turn.slid), risk(&self.best_slid));
        (taken > needed).then(|| {
            let harm = match taken {
                1.0 => "lost the game whatever tile came next".into(),
                _ => format!("risked the game on the next tile, {}", how_often(taken)),
            };
            let instead = match needed {
                0.0 => "was safe".into(),
                _ => format!("risked it only {}", how_often(needed)),
            };
            let words = format!("{} {harm}; {best} {instead}.", turn.direction);
            Reason { words, marks: marks(turn.slid.empty_cells(), MarkKind::Danger) }
        })
    }

    fn left_the_corner(&self) -> Option<Reason> {
        let Self { turn, best, .. } = self;
        let top = *turn.before.exponents().iter().max().filter(|&&top| top >= NOTABLE)?;
        let holds = |board: &Board, corner: usize| board.exponents()[corner] >= top;
        let corner = CORNERS
            .into_iter()
            .find(|&corner| holds(&turn.before, corner) && holds(&self.best_slid, corner))?;
        if CORNERS.into_iter().any(|corner| holds(&turn.slid, corner)) {
            return None;
        }
        let words = format!(
            "{} pulled the {} out of its corner; {best} kept it there.",
            turn.direction,
            tile_value(top)
        );
        let tile = marks([destination(turn, corner)], MarkKind::Danger);
        Some(Reason { words, marks: [tile, marks([corner], MarkKind::Involved)].concat() })
    }

    fn buried_a_tile(&self) -> Option<Reason> {
        let Self { turn, best, .. } = self;
        let already = || buried(&turn.before).map(|cell| destination(turn, cell));
        let cell = buried(&turn.slid).find(|&cell| already().all(|old| old != cell))?;
        (buried(&turn.slid).count() > buried(&self.best_slid).count()).then(|| {
            let tile = tile_value(turn.slid.exponents()[cell]);
            let words = format!(
                "{} buried the marked {tile} among larger tiles; {best} trapped fewer.",
                turn.direction
            );
            let walls = marks(neighbours(cell), MarkKind::Involved);
            Reason { words, marks: [marks([cell], MarkKind::Danger), walls].concat() }
        })
    }

    fn missed_a_merge(&self) -> Option<Reason> {
        let Self { turn, best, .. } = self;
        let (exponent, pair) = largest_merge(&turn.before, *best)?;
        let made = largest_merge(&turn.before, turn.direction).map_or(0, |(exponent, _)| exponent);
        (exponent + 1 >= NOTABLE && exponent > made).then(|| Reason {
            words: format!(
                "{} passed up merging the two {}s; {best} joined them.",
                turn.direction,
                tile_value(exponent)
            ),
            marks: marks(pair.map(|cell| destination(turn, cell)), MarkKind::Chance),
        })
    }

    fn split_a_pair(&self) -> Option<Reason> {
        let Self { turn, best, .. } = self;
        let ready = |board| {
            [Direction::Left, Direction::Up].map(|to| largest_merge(board, to)).into_iter().max()?
        };
        let (exponent, _) =
            ready(&self.best_slid).filter(|&(exponent, _)| exponent + 1 >= NOTABLE)?;
        let apart: Vec<_> =
            (0..16).filter(|&cell| turn.slid.exponents()[cell] == exponent).collect();
        (apart.len() == 2 && ready(&turn.slid).is_none_or(|(lined_up, _)| lined_up < exponent))
            .then(|| Reason {
                words: format!(
                    "{} kept the two {}s apart; {best} had them lined up to merge.",
                    turn.direction,
                    tile_value(exponent)
                ),
                marks: marks(apart, MarkKind::Chance),
            })
    }

    /// Neighbours of which one is twice the other merge in a chain once the smaller is doubled.
    fn broke_the_chain(&self) -> Option<Reason> {
        let Self { turn, best, .. } = self;
        let links = |board: Board| {
            let pairs = (0..16).flat_map(|cell| neighbours(cell).map(move |other| [cell, other]));
            pairs
                .map(move |cells| (cells.map(|cell| board.exponents()[cell]), cells))
                .filter(|([large, small], _)| *small >= NOTABLE && *large == small + 1)
        };
        let has_link = |board: Board, sizes| links(board).any(|(found, _)| found == sizes);
        let is_broken = |&(sizes, cells): &([u8; 2], [usize; 2])| {
            let is_unmerged =
                cells.map(|cell| turn.slid.exponents()[destination(turn, cell)]) == sizes;
            is_unmerged && !has_link(turn.slid, sizes) && has_link(self.best_slid, sizes)
        };
        let (sizes, cells) = links(turn.before).filter(is_broken).max()?;
        let [large, small] = sizes.map(tile_value);
        Some(Reason {
            words: format!(
                "{} parted the {small} from the {large}; {best} kept them side by side.",
                turn.direction
            ),
            marks: marks(cells.map(|cell| destination(turn, cell)), MarkKind::Danger),
        })
    }

    fn risked_a_jam(&self) -> Option<Reason> {
        let Self { turn, best, .. } = self;
        let [taken, needed] = [turn.slid, self.best_slid]
            .map(|slid| jam_chance(Bitboard::new(slid.exponents()), JAM_TILES));
        (taken >= 0.005 && taken >= 2.0 * needed).then(|| {
            let instead = match needed {
                0.0 => "never".into(),
                _ => format!("only {}", how_often(needed)),
            };
            let harm = format!(
                "the board jams within {JAM_TILES} tiles {}, even with the best play",
                how_often(taken)
            );
            Reason {
                words: format!("After {} {harm}; after {best}, {instead}.", turn.direction),
                marks: marks(turn.slid.empty_cells(), MarkKind::Danger),
            }
        })
    }

    fn left_less_room(&self) -> Option<Reason> {
        let Self { turn, best, .. } = self;
        let (left, possible) =
            (turn.slid.empty_cells().count(), self.best_slid.empty_cells().count());
        let cells = if left == 1 { "cell" } else { "cells" };
        (left <= 3 && possible > left).then(|| Reason {
            words: format!(
                "{} kept only {left} {cells} free; {best} kept {possible}.",
                turn.direction
            ),
            marks: marks(turn.slid.empty_cells(), MarkKind::Involved),
        })
    }
}

/// The exact chance that the game ends within so many new tiles, when every move fights it.
pub fn jam_chance(slid: Bitboard, tiles: u32) -> f32 {
    if slid.vacancies().count_ones() > tiles {
        return 0.0;
    }
    let after = |board: Bitboard| {
        let mut least: f32 = 1.0;
        for slid in board.slides().into_iter().filter(|&slid| slid != board) {
            if least > 0.0 {
                least = least.min(jam_chance(slid, tiles - 1));
            }
        }
        least
    };
    slid.arrivals().map(|(board, chance)| chance * after(board)).sum()
}

fn marks(cells: impl IntoIterator<Item = usize>, kind: MarkKind) -> Vec<Mark> {
    cells.into_iter().map(|cell| Mark { cell: cell as u8, kind }).collect()
}

/// Where the move that was played took the tile in `cell`.
fn destination(turn: &Turn, cell: usize) -> usize {
    let mut destination = cell;
    turn.before.slide_reporting(turn.direction, |travel| {
        if travel.from == cell {
            destination = travel.to;
        }
    });
    destination
}

fn neighbours(cell: usize) -> impl Iterator<Item = usize> {
    (0..16usize)
        .filter(move |other| (other / 4).abs_diff(cell / 4) + (other % 4).abs_diff(cell % 4) == 1)
}

/// Tiles below `NOTABLE` whose every neighbour is at least four times as large.
fn buried(board: &Board) -> impl Iterator<Item = usize> {
    let exponents = board.exponents();
    let small = (0..16).filter(|&cell| (1..NOTABLE).contains(&exponents[cell]));
    small.filter(|&cell| neighbours(cell).all(|other| exponents[other] >= exponents[cell] + 2))
}

/// The exponent and the cells of the largest pair that the move joins.
fn largest_merge(board: &Board, direction: Direction) -> Option<(u8, [usize; 2])> {
    let (mut largest, mut previous) = (None, 0);
    board.slide_reporting(direction, |travel| {
        if travel.merges {
            largest = largest.max(Some((board.exponents()[travel.from], [previous, travel.from])));
        }
        previous = travel.from;
    });
    largest
}
