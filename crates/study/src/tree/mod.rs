//! A game's moves with branches off them, and a current node in one of those lines.

mod link;
mod reshaping;

pub use link::DamagedBranches;

use crate::any::{AnyGame, AnyPosition, AnySituation, Frame, Step};
use fourfold_common::random::Random;
use fourfold_core::game::MAX_MOVES;
use std::iter::successors;
use std::rc::Rc;

/// The index of the line that holds the game's own moves.
pub const MAIN: usize = 0;
/// The most branches in a tree: far more than anyone makes by hand, and few enough to list.
pub const MAX_BRANCHES: usize = 2000;

/// A node of a tree: the position `depth` moves from the start, along the line with index `line`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreeNode {
    pub line: usize,
    pub depth: usize,
}

/// A line of steps that leaves line `parent` after `fork` moves. The main line's steps follow the
/// game's last move.
#[derive(Clone)]
pub struct Branch {
    pub parent: usize,
    pub fork: usize,
    /// Each step with the position that it leads to.
    steps: Vec<(Step, AnyPosition)>,
}

impl Branch {
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.steps.iter().map(|(step, _)| *step)
    }

    fn end(&self) -> usize {
        self.fork + self.steps.len()
    }
}

/// What a move from the end of the main line does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MainLine {
    /// It starts a branch, so that the main line stays the game that was played.
    Fixed,
    /// It extends the main line.
    Growing,
}

/// Lines of play from one start, with a current node, which is the one displayed.
#[derive(Clone)]
pub struct Tree {
    game: Rc<dyn AnyGame>,
    /// The lines, each after its parent.
    lines: Vec<Branch>,
    main_line: MainLine,
    /// The current node, always in canonical form.
    node: TreeNode,
    /// A move from the current node, for which the player has yet to choose the random piece.
    begun: Option<char>,
}

impl Tree {
    /// A tree with no branches, whose current node is the game's end.
    pub fn new(game: Rc<dyn AnyGame>, main_line: MainLine) -> Self {
        let depth = game.length();
        let lines = vec![Branch { parent: MAIN, fork: depth, steps: Vec::new() }];
        Self { game, lines, main_line, node: TreeNode { line: MAIN, depth }, begun: None }
    }

    pub fn game(&self) -> &Rc<dyn AnyGame> {
        &self.game
    }

    pub fn lines(&self) -> &[Branch] {
        &self.lines
    }

    /// The current node.
    pub fn node(&self) -> TreeNode {
        self.node
    }

    /// The move that is waiting for its random piece, if there is one.
    pub fn begun(&self) -> Option<char> {
        self.begun
    }

    pub fn end_of(&self, line: usize) -> TreeNode {
        TreeNode { line, depth: self.lines.get(line).map_or(0, Branch::end) }
    }

    /// The same position, named by the line that made its last move.
    pub fn canonical(&self, TreeNode { line, depth }: TreeNode) -> TreeNode {
        let mut lineage = successors(Some(line), |&line| Some(self.lines[line].parent));
        let line = lineage.find(|&line| line == MAIN || depth > self.lines[line].fork);
        TreeNode { line: line.unwrap_or(MAIN), depth }
    }

    /// The step and the position at a node that is not one of the game's own.
    fn tried_at(&self, node: TreeNode) -> Option<&(Step, AnyPosition)> {
        let branch = &self.lines[self.canonical(node).line];
        branch.steps.get(node.depth.checked_sub(branch.fork + 1)?)
    }

    pub fn position_at(&self, node: TreeNode) -> AnyPosition {
        match self.tried_at(node) {
            Some((_, position)) => position.clone(),
            None => self.game.position_at(node.depth),
        }
    }

    /// The position at the current node.
    pub fn position(&self) -> AnyPosition {
        self.position_at(self.node)
    }

    /// The last step on the way to a node.
    pub fn step_at(&self, node: TreeNode) -> Option<Step> {
        let played = || self.game.move_at(node.depth.checked_sub(1)?).map(Step::from);
        self.tried_at(node).map(|(step, _)| *step).or_else(played)
    }

    pub fn steps_to(&self, node: TreeNode) -> Vec<Step> {
        (1..=node.depth).filter_map(|depth| self.step_at(TreeNode { depth, ..node })).collect()
    }

    pub fn situation(&self) -> AnySituation {
        let (steps, position) = (self.steps_to(self.node), self.position_at(self.node));
        AnySituation { game: self.game.clone(), steps, position }
    }

    pub fn frame(&self) -> Frame {
        let before = TreeNode { depth: self.node.depth.saturating_sub(1), ..self.node };
        let came_from = self.step_at(self.node).map(|step| (self.position_at(before), step.by));
        let frame = Frame { position: self.position_at(self.node), came_from };
        match self.begun {
            Some(by) => frame.begun(by),
            None => frame,
        }
    }

    /// Makes a node current. A depth past the line's end means its end, and an unknown line is
    /// ignored.
    pub fn go_to(&mut self, TreeNode { line, depth }: TreeNode) {
        if line < self.lines.len() {
            self.node =
                self.canonical(TreeNode { line, depth: depth.min(self.end_of(line).depth) });
            self.begun = None;
        }
    }

    pub fn can_go_back(&self) -> bool {
        self.node.depth > 0 || self.begun.is_some()
    }

    pub fn can_go_on(&self) -> bool {
        self.node != self.end_of(self.node.line)
    }

    /// Steps along the current line, as the stepping buttons do.
    pub fn seek(&mut self, seek: Seek) {
        let TreeNode { line, depth } = self.node;
        let depth = match seek {
            Seek::Start => 0,
            Seek::Back => depth.saturating_sub(self.begun.is_none().into()),
            Seek::Forward => depth + 1,
            Seek::End => usize::MAX,
        };
        self.go_to(TreeNode { line, depth });
    }

    /// The nodes one move on from the current one.
    fn children(&self) -> impl Iterator<Item = TreeNode> {
        let TreeNode { line: here, depth } = self.node;
        let leads_on = move |&(line, branch): &(usize, &Branch)| {
            depth < branch.end() && (line == here || (branch.parent, branch.fork) == (here, depth))
        };
        let lines = self.lines.iter().enumerate().filter(leads_on);
        lines.map(move |(line, _)| TreeNode { line, depth: depth + 1 })
    }

    fn children_by(&self, by: char) -> impl Iterator<Item = TreeNode> {
        self.children().filter(move |&child| self.step_at(child).is_some_and(|step| step.by == by))
    }

    /// Follows a line that already makes this move, or else adds it with a new random piece.
    pub fn play(&mut self, by: char, random: &mut Random) {
        let known = self.children_by(by).next();
        match known {
            Some(child) => self.go_to(child),
            None => {
                let step = self.position().fresh_step(by, random);
                step.into_iter().for_each(|step| self.extend(step));
            }
        }
    }

    /// Makes a move, and leaves its random piece for `finish` to supply.
    pub fn begin(&mut self, by: char) {
        if self.begun.is_none() && self.position().begin(by).is_some() {
            self.begun = Some(by);
        }
    }

    /// Follows a line that already takes this step, with the same arrival, or else adds it.
    pub fn take(&mut self, step: Step) {
        let is_same = |child: &TreeNode| self.position_at(*child).arrival() == step.arrival;
        let known = self.children_by(step.by).find(is_same);
        match known {
            Some(child) => self.go_to(child),
            None => self.extend(step),
        }
    }

    /// Adds a step to the current line if this is its end, and otherwise as a branch.
    fn extend(&mut self, step: Step) {
        let is_fixed = self.node.line == MAIN && self.main_line == MainLine::Fixed;
        self.add(step, is_fixed || self.can_go_on());
    }

    /// Adds a branch even where a line already makes its moves. It stops short of an illegal step,
    /// and says whether it got to the end.
    pub fn branch(&mut self, steps: &[Step]) -> bool {
        steps.iter().enumerate().all(|(index, &step)| self.add(step, index == 0))
    }

    fn add(&mut self, step: Step, is_new_line: bool) -> bool {
        let TreeNode { mut line, depth } = self.node;
        let position = self.position().follow(step);
        let Some(position) = position.filter(|_| depth < MAX_MOVES) else { return false };
        if is_new_line {
            if self.is_full() {
                return false;
            }
            self.lines.push(Branch { parent: line, fork: depth, steps: Vec::new() });
            line = self.lines.len() - 1;
        }
        self.lines[line].steps.push((step, position));
        self.go_to(TreeNode { line, depth: depth + 1 });
        true
    }

    pub fn is_empty(&self) -> bool {
        self.lines.iter().all(|line| line.end() == 0)
    }

    /// Whether it has neither moves nor pieces to start with.
    pub fn is_blank(&self) -> bool {
        self.is_empty() && self.position().snapshot().cells.iter().all(|&cell| cell == 0)
    }

    /// Whether there is no room for another branch.
    pub fn is_full(&self) -> bool {
        self.lines.len() > MAX_BRANCHES
    }

    /// The last node of the main line on the way to the current one.
    pub fn branch_point(&self) -> TreeNode {
        let mut node = self.node;
        while node.line != MAIN {
            let Branch { parent, fork, .. } = self.lines[node.line];
            node = TreeNode { line: parent, depth: fork };
        }
        node
    }
}

/// A way to step along a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    Start,
    Back,
    Forward,
    End,
}
