//! A whole tree in a link: the main line as a game's link has it, then `branches` and `at`.
//!
//! A branch is `PARENT-FORK-STEPS`, and `_` separates branches. `.` separates steps, and each is a
//! move's letter, with the cell and the piece of any arrival as a base-36 digit each. `at` is
//! `LINE-DEPTH`.

use super::{Branch, MAIN, Tree, TreeNode};
use crate::any::Step;
use fourfold_common::findings::Arrival;
use fourfold_core::link::Params;

const BASE: u32 = 36;

/// The link's `branches` or `at` do not fit its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DamagedBranches;

fn write_step(step: Step) -> String {
    let numbers = step.arrival.into_iter().flat_map(|arrival| [arrival.cell, arrival.piece]);
    let digits = numbers.filter_map(|number| char::from_digit(number.into(), BASE));
    [step.by].into_iter().chain(digits).collect()
}

fn read_step(text: &str) -> Option<Step> {
    let digit = |digit: char| Some(digit.to_digit(BASE)? as u8);
    let (letter, arrival) = match text.chars().collect::<Vec<_>>()[..] {
        [letter] => (letter, None),
        [letter, cell, piece] => {
            (letter, Some(Arrival { cell: digit(cell)?, piece: digit(piece)? }))
        }
        _ => return None,
    };
    Some(Step { by: letter.to_ascii_uppercase(), arrival })
}

fn write_branch(branch: &Branch) -> String {
    let steps: Vec<String> = branch.steps().map(write_step).collect();
    format!("{}-{}-{}", branch.parent, branch.fork, steps.join("."))
}

impl Tree {
    /// The fragment of the game whose moves lead to this node.
    pub fn game_link(&self, node: TreeNode) -> String {
        self.game().link(&self.steps_to(node))
    }

    pub fn main_link(&self) -> String {
        self.game_link(self.end_of(MAIN))
    }

    /// The fragment that opens every line of this tree, at the current node.
    pub fn link(&self) -> String {
        let mut link = self.main_link();
        let branches: Vec<String> = self.lines().iter().skip(1).map(write_branch).collect();
        if !branches.is_empty() {
            link += &format!("&branches={}", branches.join("_"));
        }
        if self.node() != self.end_of(MAIN) {
            link += &format!("&at={}-{}", self.node().line, self.node().depth);
        }
        link
    }

    /// Adds a link's branches to the tree of its game, and goes to the node that the link names.
    pub fn with_branches(mut self, link: &Params) -> Result<Self, DamagedBranches> {
        let value = |name| link.get(name).map_err(|_| DamagedBranches);
        for branch in value("branches")?.into_iter().flat_map(|all| all.split('_')) {
            self.read_branch(branch).ok_or(DamagedBranches)?;
        }
        match value("at")? {
            Some(node) => self.go_to_written(node).ok_or(DamagedBranches)?,
            None => self.go_to(self.end_of(MAIN)),
        }
        Ok(self)
    }

    fn read_branch(&mut self, text: &str) -> Option<()> {
        let (fork, steps) = text.rsplit_once('-')?;
        let steps: Vec<_> = steps.split('.').map(read_step).collect::<Option<_>>()?;
        self.go_to_written(fork)?;
        self.branch(&steps).then_some(())
    }

    fn go_to_written(&mut self, text: &str) -> Option<()> {
        let (line, depth) = text.split_once('-')?;
        let node = TreeNode { line: line.parse().ok()?, depth: depth.parse().ok()? };
        let is_there = node.line < self.lines().len() && node.depth <= self.end_of(node.line).depth;
        is_there.then(|| self.go_to(node))
    }
}
