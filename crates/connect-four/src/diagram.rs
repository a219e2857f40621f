//! Discs placed freely on a board, and an order of moves that reaches them.

use fourfold_connect_four_rules::{Cell, Column, Player, Position, Size};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// How many part-filled boards a search may rule out before it gives up. A 7×6 board has fewer, so
/// that search always finishes.
pub const MAX_POSITIONS: usize = 1_000_000;

/// A board of freely placed discs. It may be one that no legal game reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagram {
    size: Size,
    discs: [[Option<Player>; 7]; 9],
}

/// Why no moves were found for a diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiagramError {
    /// The disc in this cell has an empty cell below it.
    Floating(Cell),
    /// `player` has at least two discs more than the opponent, who has `others`.
    TooMany {
        player: Player,
        discs: usize,
        others: usize,
    },
    /// The discs show that this player, and not the one asked for, moved first.
    OtherBegan(Player),
    BothHaveFour,
    /// This player had four in a row before the last disc fell.
    WonEarlier(Player),
    /// No order of alternating moves stacks the discs this way.
    NoOrder,
    /// There may be an order, but the search reached `MAX_POSITIONS` without finding one.
    GaveUp,
}

impl Diagram {
    pub fn empty(size: Size) -> Self {
        Self { size, discs: [[None; 7]; 9] }
    }

    pub fn of(position: &Position) -> Self {
        let mut diagram = Self::empty(position.size());
        diagram.cells().for_each(|cell| diagram.set(cell, position.disc(cell)));
        diagram
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn disc(&self, cell: Cell) -> Option<Player> {
        *self.discs.get(usize::from(cell.column.0))?.get(usize::from(cell.row))?
    }

    /// Puts a disc in a cell, or empties it. A cell off the board is ignored.
    pub fn set(&mut self, cell: Cell, disc: Option<Player>) {
        if cell.column.0 < self.size.columns() && cell.row < self.size.rows() {
            self.discs[usize::from(cell.column.0)][usize::from(cell.row)] = disc;
        }
    }

    /// Finds a first player and moves that reach this board. Red begins if either could have.
    pub fn any_order(&self) -> Result<(Player, Vec<Column>), DiagramError> {
        let begun_by = |first| self.moves(first).map(|moves| (first, moves));
        match begun_by(Player::Red) {
            Err(DiagramError::OtherBegan(first)) => begun_by(first),
            Err(cause) => begun_by(Player::Yellow).map_err(|_| cause),
            found => found,
        }
    }

    /// One order of legal moves, begun by `first`, that leaves exactly these discs.
    pub fn moves(&self, first: Player) -> Result<Vec<Column>, DiagramError> {
        let hangs =
            |cell: &Cell| cell.row > 0 && self.disc(Cell { row: cell.row - 1, ..*cell }).is_none();
        if let Some(cell) = self.cells().filter(|&cell| self.disc(cell).is_some()).find(hangs) {
            return Err(DiagramError::Floating(cell));
        }
        let last = self.last_mover(first)?;
        self.check_fours(last)?;
        let discs = self.count(Player::Red) + self.count(Player::Yellow);
        let mut search =
            Search { goal: self, discs, moves: Vec::new(), dead_ends: BTreeSet::new() };
        match search.completes(&Position::new(self.size, first), 0) {
            true => Ok(search.moves),
            false if search.dead_ends.len() >= MAX_POSITIONS => Err(DiagramError::GaveUp),
            false => Err(DiagramError::NoOrder),
        }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let rows = self.size.rows();
        self.size
            .each_column()
            .flat_map(move |column| (0..rows).map(move |row| Cell { column, row }))
    }

    fn count(&self, player: Player) -> usize {
        self.cells().filter(|&cell| self.disc(cell) == Some(player)).count()
    }

    fn height(&self, column: Column) -> u8 {
        self.discs[usize::from(column.0)].iter().flatten().count() as u8
    }

    fn last_mover(&self, first: Player) -> Result<Player, DiagramError> {
        let player =
            if self.count(first) >= self.count(first.other()) { first } else { first.other() };
        let (discs, others) = (self.count(player), self.count(player.other()));
        match discs - others {
            0 => Ok(first.other()),
            1 if player == first => Ok(first),
            1 => Err(DiagramError::OtherBegan(player)),
            _ => Err(DiagramError::TooMany { player, discs, others }),
        }
    }

    /// Checks that every four on the board could have been made by the last disc.
    fn check_fours(&self, last: Player) -> Result<(), DiagramError> {
        let could_end = |column: Column| {
            let top = Cell { column, row: self.height(column).saturating_sub(1) };
            let mut before = *self;
            before.set(top, None);
            !before.has_four(last)
        };
        match (self.has_four(last), self.has_four(last.other())) {
            (true, true) => Err(DiagramError::BothHaveFour),
            (false, true) => Err(DiagramError::WonEarlier(last.other())),
            (true, false) if !self.size.each_column().any(could_end) => {
                Err(DiagramError::WonEarlier(last))
            }
            _ => Ok(()),
        }
    }

    fn has_four(&self, player: Player) -> bool {
        let runs = |from: Cell, (across, up): (i8, i8)| {
            (0..4).all(|steps| {
                let column = Column(from.column.0.wrapping_add_signed(across * steps));
                self.disc(Cell { column, row: from.row.wrapping_add_signed(up * steps) })
                    == Some(player)
            })
        };
        self.cells()
            .any(|from| [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|way| runs(from, way)))
    }
}

/// A depth-first search for a move order, through boards that hold some of the goal's discs.
struct Search<'a> {
    goal: &'a Diagram,
    discs: usize,
    moves: Vec<Column>,
    /// The boards ruled out, each as its columns' heights at three bits a column.
    dead_ends: BTreeSet<u32>,
}

impl Search<'_> {
    fn completes(&mut self, position: &Position, heights: u32) -> bool {
        if self.moves.len() == self.discs {
            return true;
        }
        if self.dead_ends.len() >= MAX_POSITIONS || self.dead_ends.contains(&heights) {
            return false;
        }
        let size = position.size();
        let mut choices: Vec<Cell> = (size.each_column())
            .filter_map(|column| position.landing(column).ok())
            .filter(|&cell| self.goal.disc(cell) == Some(position.to_move()))
            .collect();
        // Try the columns with most discs left first, as they are the hardest to finish, and then
        // the central ones, where games tend to begin.
        choices.sort_by_key(|&Cell { column, row }| {
            (Reverse(self.goal.height(column) - row), (2 * column.0 + 1).abs_diff(size.columns()))
        });
        for Cell { column, .. } in choices {
            self.moves.push(column);
            let higher = heights + (1 << (3 * column.0));
            if position.play(column).is_ok_and(|next| self.completes(&next, higher)) {
                return true;
            }
            self.moves.pop();
        }
        self.dead_ends.insert(heights);
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Player::{Red, Yellow};
    use proptest::prelude::*;

    /// Columns from the left, each from the bottom up.
    fn stacks(text: &str) -> Diagram {
        let mut diagram = Diagram::empty(Size::STANDARD);
        for (column, stack) in (0..).zip(text.split(',')) {
            for (row, disc) in (0..).zip(stack.chars()) {
                let disc = [('r', Red), ('y', Yellow)].into_iter().find(|known| known.0 == disc);
                diagram.set(Cell { column: Column(column), row }, disc.map(|known| known.1));
            }
        }
        diagram
    }

    #[test]
    fn an_impossible_position_says_why() {
        for (text, cause) in [
            ("r,.y", DiagramError::Floating(Cell { column: Column(1), row: 1 })),
            ("y,y,y,r", DiagramError::TooMany { player: Yellow, discs: 3, others: 1 }),
            ("rrrr,yyyy", DiagramError::BothHaveFour),
            ("rrrry,yyy", DiagramError::WonEarlier(Red)),
            ("rrrr,yyy,y,yyy,rrrr", DiagramError::WonEarlier(Red)),
            ("rryy", DiagramError::NoOrder),
        ] {
            assert_eq!(stacks(text).any_order(), Err(cause), "{text}");
        }
    }

    #[test]
    fn the_discs_tell_who_began() {
        assert_eq!(stacks("y").moves(Red), Err(DiagramError::OtherBegan(Yellow)));
        assert_eq!(stacks("yr").any_order(), Ok((Yellow, vec![Column(0); 2])));
        assert_eq!(stacks(",,y,ry,r").any_order(), Ok((Red, [3, 3, 4, 2].map(Column).to_vec())));
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(300))]

        #[test]
        fn whatever_a_game_reaches_is_reached_again(
            size in prop::sample::select(&Size::OFFERED[..]),
            first in prop::sample::select(&[Red, Yellow][..]),
            tries in prop::collection::vec(0..9u8, 0..120),
        ) {
            let start = Position::new(size, first);
            let end = tries.into_iter().fold(start, |position, column| position.play(Column(column)).unwrap_or(position));
            let again = start.replay(&Diagram::of(&end).moves(first).unwrap()).unwrap();
            prop_assert_eq!((Diagram::of(&again), again.outcome()), (Diagram::of(&end), end.outcome()));
        }
    }
}
