//! Builds a `Sequel`: a line of play, and the marks on the position where it ends.

use super::evidence::marks;
use crate::connect_four::pairing::Pairing;
use fourfold_common::findings::{Mark, MarkKind};
use fourfold_connect_four_rules::bitboard::{Board, Cells, each};
use fourfold_connect_four_rules::highlights::{Sequel, Sight};
use fourfold_connect_four_rules::plan::{Plan, Trap};
use fourfold_connect_four_rules::{Column, Player};

/// A move that `mover` makes, or could have made, on `board`.
#[derive(Clone, Copy)]
pub struct Start {
    pub board: Board,
    pub mover: Player,
    pub cell: Cells,
}

impl Start {
    pub fn after(self) -> Board {
        self.board.play(self.cell)
    }

    fn sequel(self, later: &[Column], sight: Sight, marks: Vec<Mark>) -> Sequel {
        let (depth, first) = (self.board.discs() as usize, self.board.column_of(self.cell));
        Sequel { depth, first, later: later.to_vec(), sight, marks }
    }

    /// A sequel that rings `cell`, where the discs `owned` would make four.
    pub fn ringed(self, later: &[Column], sight: Sight, cell: Cells, owned: Cells) -> Sequel {
        let is_own = owned & self.board.theirs() == 0;
        self.sequel(later, sight, marks(self.after(), cell, owned, ring(is_own)))
    }

    /// A sequel whose last move takes `cell`, and so cuts a four that lies in `fours`, if any does.
    pub fn taking(self, later: &[Column], cell: Cells, fours: Cells) -> Sequel {
        let shape = self.board.shape;
        let through = shape.directions().into_iter().flat_map(|step| {
            let from = move |first: Cells| (0..4).fold(0, |four, n| four | first << (n * step));
            (0..4).map(move |back| from(cell >> (back * step)) & fours)
        });
        let rest = { through }.find(|four| four.count_ones() == 4).unwrap_or(0) & !cell;
        let parts = [(cell, MarkKind::Chance), (rest, MarkKind::Involved)];
        self.sequel(later, Sight::Taken, self.marked(parts))
    }

    fn marked(self, parts: impl IntoIterator<Item = (Cells, MarkKind)>) -> Vec<Mark> {
        parts.into_iter().flat_map(|(cells, kind)| marks(self.board, cells, 0, kind)).collect()
    }

    /// The move alone, with nothing to be seen.
    pub fn bare(self) -> Sequel {
        self.sequel(&[], Sight::Nothing, Vec::new())
    }

    /// The four that the move makes, or lets the opponent make.
    pub fn four(self) -> Option<Sequel> {
        let after = self.after();
        if after.shape.has_four(after.theirs()) {
            let marks = marks(after, self.cell, after.theirs(), MarkKind::Chance);
            return Some(self.sequel(&[], Sight::FourMade, marks));
        }
        // A threat that was there to be blocked says more than one that the move has opened.
        let cell = each(after.winning_moves()).min_by_key(|&cell| cell == self.cell << 1)?;
        Some(self.sequel(&[], Sight::FourNext, marks(after, cell, after.mine, MarkKind::Danger)))
    }

    /// The trap near the end of `line`, which follows the move and ends in a four by either side.
    pub fn trap(self, line: &[Column]) -> Option<Sequel> {
        let is_own = line.len().is_multiple_of(2);
        let plan = match is_own {
            true => Plan::read(self.board, &[&[self.board.column_of(self.cell)], line].concat()),
            false => Plan::read(self.after(), line),
        }?;
        let (later, _) = line.split_last_chunk::<2>()?;
        let caught = self.after().after(later);
        let cells = match plan.trap {
            Trap::NoSafeMove { .. } => caught.their_threats() & caught.playable() << 1,
            trap => trap.cells().into_iter().map(|cell| caught.shape.bit(cell)).sum(),
        };
        let marks = marks(caught, cells, caught.theirs(), ring(is_own));
        Some(self.sequel(later, Sight::Trap(plan.trap, plan.approach), marks))
    }

    /// The pairing that wins for whoever made the last move of `later`.
    pub fn plan(self, later: &[Column], pairing: Pairing) -> Sequel {
        let is_own = later.len().is_multiple_of(2);
        let [follower, leader] = match is_own == (self.mover == Player::Red) {
            true => [MarkKind::RedGets, MarkKind::YellowGets],
            false => [MarkKind::YellowGets, MarkKind::RedGets],
        };
        let discs = self.after().after(later).theirs();
        let parts = [
            (pairing.deciding, ring(is_own)),
            (self.board.shape.in_fours(discs | pairing.deciding) & discs, MarkKind::Involved),
            (pairing.follower & !pairing.deciding, follower),
            (pairing.leader, leader),
        ];
        self.sequel(later, Sight::Answering { has_spares: pairing.spares != 0 }, self.marked(parts))
    }

    /// The winning cell that the move makes for its player, if it makes one.
    pub fn threat(self) -> Option<Sequel> {
        let after = self.after();
        let made = after.their_threats() & !self.board.my_threats();
        let cell = each(made).min_by_key(|&cell| cell & after.playable() == 0)?;
        let sight = Sight::Threat { is_playable: cell & after.playable() != 0 };
        Some(self.ringed(&[], sight, cell, after.theirs()))
    }

    /// The cells of the fours that the opponent wins with in `loss`, a sequel of this move.
    pub fn needed(self, loss: &Sequel) -> Cells {
        let (shape, end) = (self.board.shape, self.after().after(&loss.later));
        let is_ringed = |&cell: &Cells| {
            let index = shape.reading_index(shape.locate(cell));
            loss.marks.contains(&Mark { cell: index, kind: MarkKind::Danger })
        };
        let rings: Cells = each(shape.all).filter(is_ringed).sum();
        let discs = if loss.sight == Sight::FourNext { end.mine } else { end.theirs() };
        shape.in_fours(discs | rings)
    }
}

fn ring(is_own: bool) -> MarkKind {
    if is_own { MarkKind::Chance } else { MarkKind::Danger }
}
