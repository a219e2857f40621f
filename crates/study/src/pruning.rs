//! Reshaping a tree: making a branch the main line, and deleting moves.

use crate::game::StudyGame;
use crate::tree::{MAIN, MainLine, Tree, TreeNode};
use fourfold_common::findings::Step;

impl<G: StudyGame> Tree<G> {
    /// A copy of the tree in which the current line is the main line. No move is lost.
    pub fn promoted(&self) -> Self {
        let lines = [self.node().line].into_iter().chain(0..self.lines().len());
        let ends = lines.map(|line| self.end_of(line));
        self.rebuilt(ends.chain([self.node()]), self.branch_point().depth)
    }

    /// A copy of the tree without the move to the current node and all that follows it. Its current
    /// node is one step back.
    pub fn cut(&self) -> Self {
        let node = self.node();
        let Some(depth) = node.depth.checked_sub(1) else { return self.clone() };
        let before = TreeNode { depth, ..node };
        let is_cut = |end: TreeNode| {
            end.depth > depth && self.canonical(TreeNode { depth: depth + 1, ..end }) == node
        };
        let ends = (0..self.lines().len()).map(|line| self.end_of(line));
        let ends = ends.map(|end| if is_cut(end) { before } else { end });
        self.rebuilt(ends.chain([before]), if node.line == MAIN { depth } else { usize::MAX })
    }

    /// Builds a tree of the paths to `ends`, keeping at most `kept` moves as the game's own. The
    /// first path is the main line, and the last ends at the current node.
    fn rebuilt(&self, ends: impl Iterator<Item = TreeNode>, kept: usize) -> Self {
        let moves = &self.game().moves()[..kept.min(self.game().moves().len())];
        let Ok(game) = self.game().clone().with_moves(moves) else { return self.clone() };
        let mut tree = Self::new(self.setup().clone(), game, MainLine::Growing);
        for end in ends {
            let along = |depth| TreeNode { depth, ..end };
            let is_on_main = |depth: &usize| self.canonical(along(*depth)).line == MAIN;
            let shared = (0..=end.depth.min(moves.len())).rfind(is_on_main).unwrap_or(0);
            tree.go_to(TreeNode { line: MAIN, depth: shared });
            for node in (shared + 1..=end.depth).map(along) {
                // Each arrival is made explicit, since these moves are no longer the game's own.
                let arrival = G::arrival(&self.position_at(node));
                self.step_at(node).iter().for_each(|step| tree.take(Step { arrival, ..*step }));
            }
        }
        tree
    }
}
