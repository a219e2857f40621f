//! Reshaping a tree: making a branch the main line, deleting moves, and bringing them back.

use super::{MAIN, MainLine, Tree, TreeNode};
use crate::any::Step;
use fourfold_common::findings::Arrival;

impl Tree {
    /// A copy of the tree in which the current line is the main line. No move is lost.
    pub fn promoted(&self) -> Self {
        let ends = [self.end_of(self.node.line)].into_iter().chain(self.ends());
        self.rebuilt(ends.chain([self.node]).collect(), self.branch_point().depth)
    }

    /// A copy of the tree without the move to the current node and all that follows it. Its current
    /// node is one step back.
    pub fn cut(&self) -> Self {
        let node = self.node;
        let Some(depth) = node.depth.checked_sub(1) else { return self.clone() };
        let before = TreeNode { depth, ..node };
        let is_cut = |end: TreeNode| {
            end.depth > depth && self.canonical(TreeNode { depth: depth + 1, ..end }) == node
        };
        let ends = self.ends().map(|end| if is_cut(end) { before } else { end });
        let kept = if node.line == MAIN { depth } else { usize::MAX };
        self.rebuilt(ends.chain([before]).collect(), kept)
    }

    /// Completes the begun move with this piece. One that the rules cannot give changes nothing.
    ///
    /// On the main line, this corrects the move that followed if it went the same way or was the
    /// last. A last move is dropped, and a longer run stays as a branch.
    pub fn finish(&mut self, arrival: Arrival) {
        let Some(by) = self.begun else { return };
        let (step, here) = (Step { by, arrival: Some(arrival) }, self.node);
        let next = TreeNode { depth: here.depth + 1, ..here };
        let is_last =
            next == self.end_of(MAIN) && self.lines[1..].iter().all(|it| it.fork != next.depth);
        let is_correction = here.line == MAIN
            && self.can_go_on()
            && (is_last || self.step_at(next).is_some_and(|old| old.by == by));
        self.take(step);
        if is_correction && self.node.line != MAIN {
            let others = self.ends().skip(is_last.into());
            let ends = [self.end_of(self.node.line)].into_iter().chain(others).chain([self.node]);
            *self = self.rebuilt(ends.collect(), here.depth);
        }
    }

    /// The same tree, with a main line that further moves extend.
    pub fn growing(self) -> Self {
        Self { main_line: MainLine::Growing, ..self }
    }

    /// Whether this is `other`'s game with branches or, if `other` would keep those apart from the
    /// game, with moves added at its end.
    pub fn has_moves_tried_in(&self, other: &Self) -> bool {
        let (link, played) =
            (other.main_link(), TreeNode { line: MAIN, depth: self.game.length() });
        let has_grown = other.main_line == MainLine::Fixed && played != self.end_of(MAIN);
        (self.lines.len() > 1 && self.main_link() == link)
            || (has_grown && self.game_link(played) == link)
    }

    /// Adds the lines of another tree, whose game begins this one's or goes on from it.
    pub fn add_lines_of(&mut self, other: &Self) {
        let node = self.node;
        other.ends().for_each(|end| self.follow_path(other, end));
        self.go_to(node);
    }

    /// Goes the way that such a tree goes to one of its nodes, adding the steps that are missing.
    pub fn follow_path(&mut self, other: &Self, end: TreeNode) {
        let along = |depth| TreeNode { depth, ..end };
        let is_on_main = |depth: &usize| other.canonical(along(*depth)).line == MAIN;
        let played = end.depth.min(self.game.length()).min(other.game.length());
        let shared = (0..=played).rfind(is_on_main).unwrap_or(0);
        self.go_to(TreeNode { line: MAIN, depth: shared });
        for node in (shared + 1..=end.depth).map(along) {
            // Each arrival is made explicit, since these moves are not the game's own.
            let arrival = other.position_at(node).arrival();
            other.step_at(node).iter().for_each(|step| self.take(Step { arrival, ..*step }));
        }
    }

    fn ends(&self) -> impl Iterator<Item = TreeNode> {
        (0..self.lines.len()).map(|line| self.end_of(line))
    }

    /// Builds a tree of the paths to `ends`, keeping at most `kept` moves as the game's own. The
    /// first path is the main line, and the last ends at the current node.
    fn rebuilt(&self, ends: Vec<TreeNode>, kept: usize) -> Self {
        let mut tree = Self::new(self.game.shortened(kept), MainLine::Growing);
        ends.into_iter().for_each(|end| tree.follow_path(self, end));
        Self { main_line: self.main_line, ..tree }
    }
}
