//! The viewer's lists: the current line's moves, and all the lines.

use super::Viewer;
use super::update::Action;
use crate::screen::{Jump, JumpList};
use crate::tree::{MAIN, TreeNode};
use fourfold_play::command::Command;
use fourfold_text::{number, t};

/// A longer line is listed in pages of this many moves, and only the current move's page is shown.
const LISTED_MOVES: usize = 60;
/// A branch is named by this many of its first moves.
const NAMING_MOVES: usize = 6;

impl Viewer {
    pub(super) fn lists(&self) -> Vec<JumpList> {
        let lines = if self.tree.lines().len() > 1 { self.lines() } else { Vec::new() };
        let mut lists = vec![
            JumpList { class: "move-list", label: t!(study_moves), jumps: self.moves() },
            JumpList { class: "line-list", label: t!(analysis_lines), jumps: lines },
        ];
        lists.retain(|list| !list.jumps.is_empty());
        lists
    }

    fn moves(&self) -> Vec<Jump> {
        let (tree, current, position) = (&self.tree, self.tree.node(), self.tree.position());
        let skipped = current.depth.saturating_sub(1) / LISTED_MOVES * LISTED_MOVES;
        let listed = |depth: usize| {
            let node = TreeNode { depth, ..current };
            let name = position.short_name(tree.step_at(node)?.by);
            Some(Jump {
                number: number(depth),
                name: Some(t!(study_move, number = depth, name = &name)),
                class: if tree.canonical(node).line == MAIN { "" } else { "branched" },
                ..Jump::new(name, node == current, Command::own(Action::GoTo(node)))
            })
        };
        let last = tree.end_of(current.line).depth.min(skipped + LISTED_MOVES);
        (skipped + 1..=last).filter_map(listed).collect()
    }

    fn lines(&self) -> Vec<Jump> {
        let (tree, position) = (&self.tree, self.tree.position());
        let line = |line: usize| {
            let branch = &tree.lines()[line];
            let moves = branch.steps().take(NAMING_MOVES).map(|step| position.short_name(step.by));
            let moves = moves.collect::<Vec<_>>().join(" · ");
            let name = match line {
                MAIN => t!(analysis_main_line),
                _ => t!(analysis_branch, number = branch.fork + 1, moves = moves),
            };
            Jump::new(name, line == tree.node().line, Command::own(Action::GoTo(tree.end_of(line))))
        };
        (0..tree.lines().len()).map(line).collect()
    }
}
