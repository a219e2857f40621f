//! Reshaping a tree in a game of chance, where the same move can lead to several boards.

use fourfold_common::findings::Arrival;
use fourfold_common::random::Random;
use fourfold_core::link::Params;
use fourfold_study::any::AnyGame;
use fourfold_study::tree::{MainLine, Seek, Tree, TreeNode};
use fourfold_twenty48::game::Twenty48;
use proptest::prelude::*;
use std::collections::BTreeSet;

const DIRECTIONS: [char; 4] = ['L', 'U', 'R', 'D'];

fn open(link: &str) -> Tree {
    let game = <dyn AnyGame>::read::<Twenty48>(link, 0).unwrap().unwrap();
    Tree::new(game, MainLine::Growing).with_branches(&Params::parse(link)).unwrap()
}

fn on_show(tree: &Tree) -> (Vec<u8>, Option<u64>) {
    (tree.position().snapshot().cells, tree.position().score())
}

/// Every board of every line, with its depth.
fn boards(tree: &Tree) -> BTreeSet<(usize, Vec<u8>)> {
    let along = |line| (0..=tree.end_of(line).depth).map(move |depth| TreeNode { line, depth });
    let board = |node: TreeNode| (node.depth, tree.position_at(node).snapshot().cells);
    (0..tree.lines().len()).flat_map(along).map(board).collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(60))]

    #[test]
    fn any_tree_comes_back_from_its_link_and_no_reshaping_invents_or_loses_a_board(
        seed: u64,
        actions in prop::collection::vec((0..12usize, 0..16u8), 1..50),
    ) {
        let (mut tree, mut random) = (open("seed=7&moves=LURD"), Random::new(seed));
        let mut before_deleting: Option<Tree> = None;
        for (action, cell) in actions {
            let (before, shown) = (boards(&tree), on_show(&tree));
            match action {
                0..4 => tree.play(DIRECTIONS[action], &mut random),
                4..6 => {
                    tree.begin(DIRECTIONS[usize::from(cell % 4)]);
                    tree.finish(Arrival { cell, piece: action as u8 - 3 });
                }
                6..9 => tree.seek(Seek::Back),
                9 => tree.go_to(tree.end_of(usize::from(cell) % tree.lines().len())),
                10 => {
                    tree = tree.promoted();
                    prop_assert_eq!((boards(&tree), on_show(&tree)), (before, shown));
                }
                _ => {
                    before_deleting = Some(tree.clone());
                    tree = tree.cut();
                    prop_assert!(boards(&tree).is_subset(&before));
                }
            }
            let opened = open(&tree.link());
            prop_assert_eq!((boards(&opened), on_show(&opened)), (boards(&tree), on_show(&tree)));
        }
        if let Some(mut brought_back) = before_deleting {
            let both = &boards(&brought_back) | &boards(&tree);
            brought_back.add_lines_of(&tree);
            prop_assert_eq!(boards(&open(&brought_back.link())), both);
        }
    }
}
