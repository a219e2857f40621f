//! The exact chance that the next few tiles force something bad on a player who defends as well as
//! possible.

use super::shape::{HomeCorner, Swipe};
use crate::{Board, Direction, NewTile};

/// How many new tiles ahead a jam is looked for.
pub const JAM_TILES: u32 = 4;

/// A setback that new tiles can force.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Threat {
    /// The next tile leaves no move.
    End,
    /// One of the next `JAM_TILES` tiles leaves no move.
    Jam,
    /// The next tile leaves no move but the forbidden one.
    ForcedSwipe(HomeCorner),
    /// One of the next two tiles leaves no move that keeps the corner.
    LostCorner(HomeCorner),
}

/// The exact chance that the next tile ends the game. `slid` is a board after a slide.
pub fn risk(slid: &Board) -> f32 {
    Threat::End.chance(slid)
}

/// Each tile that can arrive, with its chance.
fn possible_tiles(slid: &Board) -> impl Iterator<Item = (NewTile, f32)> {
    let share = 1.0 / slid.empty_cells().count() as f32;
    slid.empty_cells().flat_map(move |cell| {
        [(1, 0.9), (2, 0.1)].map(|(exponent, odds)| (NewTile { cell, exponent }, odds * share))
    })
}

impl Threat {
    /// The chance that the threat comes true against the best defence, from a board after a slide.
    pub fn chance(self, slid: &Board) -> f32 {
        self.within(slid, self.horizon())
    }

    /// The likeliest way that the threat comes true: each new tile, and the best answer to it. The
    /// last tile has no answer, as the threat has then come true.
    pub fn likeliest_line(self, slid: &Board) -> Vec<(NewTile, Option<Direction>)> {
        let (mut slid, mut likeliest_line) = (*slid, Vec::new());
        for later in (0..self.horizon()).rev() {
            let weighed = possible_tiles(&slid).map(|(tile, share)| {
                let (chance, answer) = self.defend(&slid.with_tile(tile), later);
                (share * chance, tile, answer)
            });
            let Some((_, tile, answer)) = weighed.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
            likeliest_line.push((tile, answer.map(|swipe| swipe.direction)));
            let Some(answer) = answer else { break };
            slid = answer.slid;
        }
        likeliest_line
    }

    /// How many new tiles ahead the threat is looked for.
    fn horizon(self) -> u32 {
        match self {
            Self::End | Self::ForcedSwipe(_) => 1,
            Self::LostCorner(_) => 2,
            Self::Jam => JAM_TILES,
        }
    }

    /// The chance that the threat comes true within so many new tiles.
    fn within(self, slid: &Board, tiles: u32) -> f32 {
        let needs_full_board = matches!(self, Self::End | Self::Jam);
        if tiles == 0 || needs_full_board && slid.empty_cells().count() > tiles as usize {
            return 0.0;
        }
        let after = |(tile, share)| share * self.defend(&slid.with_tile(tile), tiles - 1).0;
        possible_tiles(slid).map(after).sum::<f32>().min(1.0)
    }

    /// The threat's chance after the best defence, and that defence. There is no defence once the
    /// threat has come true.
    fn defend(self, board: &Board, tiles: u32) -> (f32, Option<Swipe>) {
        let escapes = |swipe: &Swipe| match self {
            Self::End | Self::Jam => true,
            Self::ForcedSwipe(home) => swipe.direction != home.forbidden(),
            Self::LostCorner(home) => home.is_held(&swipe.slid),
        };
        let mut best: Option<(f32, Swipe)> = None;
        for swipe in Swipe::all(board).filter(escapes) {
            let chance = self.within(&swipe.slid, tiles);
            if best.is_none_or(|(least, _)| chance < least) {
                best = Some((chance, swipe));
            }
            if chance == 0.0 {
                break;
            }
        }
        match (best, self) {
            (Some((chance, swipe)), _) => (chance, Some(swipe)),
            (None, Self::End | Self::Jam) => (1.0, None),
            // A game that has ended forces no move.
            (None, _) => (f32::from(!board.is_stuck()), None),
        }
    }
}
