//! Reshaping a tree: making a branch the main line, and deleting moves.

use crate::game::Studied;
use crate::tree::{MAIN, MainLine, Spot, Tree};
use fourfold_common::findings::Step;

impl<G: Studied> Tree<G> {
    /// A copy of the tree in which the current line is the main line. No move is lost.
    pub fn promoted(&self) -> Self {
        let lines = [self.spot().line].into_iter().chain(0..self.lines().len());
        let ends = lines.map(|line| self.end_of(line));
        self.rebuilt(ends.chain([self.spot()]), self.departure().depth)
    }

    /// A copy of the tree without the move to the current node and all that follows it. Its current
    /// node is one step back.
    pub fn cut(&self) -> Self {
        let spot = self.spot();
        let Some(depth) = spot.depth.checked_sub(1) else { return self.clone() };
        let before = Spot { depth, ..spot };
        let is_cut =
            |end: Spot| end.depth > depth && self.settled(Spot { depth: depth + 1, ..end }) == spot;
        let ends = (0..self.lines().len()).map(|line| self.end_of(line));
        let ends = ends.map(|end| if is_cut(end) { before } else { end });
        self.rebuilt(ends.chain([before]), if spot.line == MAIN { depth } else { usize::MAX })
    }

    /// Builds a tree of the paths to `ends`, keeping at most `kept` moves as the game's own. The
    /// first path is the main line, and the last ends at the current node.
    fn rebuilt(&self, ends: impl Iterator<Item = Spot>, kept: usize) -> Self {
        let moves = &self.game().moves()[..kept.min(self.game().moves().len())];
        let Ok(game) = self.game().clone().with_moves(moves) else { return self.clone() };
        let mut tree = Self::new(self.setup().clone(), game, MainLine::Growing);
        for end in ends {
            let along = |depth| Spot { depth, ..end };
            let is_on_main = |depth: &usize| self.settled(along(*depth)).line == MAIN;
            let shared = (0..=end.depth.min(moves.len())).rfind(is_on_main).unwrap_or(0);
            tree.go_to(Spot { line: MAIN, depth: shared });
            for spot in (shared + 1..=end.depth).map(along) {
                // Each arrival is made explicit, since these moves are no longer the game's own.
                let arrival = G::arrival(&self.position_at(spot));
                self.step_at(spot).iter().for_each(|step| tree.take(Step { arrival, ..*step }));
            }
        }
        tree
    }
}
