//! The shared study parts, driven with a game of chance.

use fourfold_common::findings::{Arrival, Explanation, Grade, Moment};
use fourfold_common::random::Random;
use fourfold_core::calendar::Day;
use fourfold_core::game::{Game, to_letters};
use fourfold_core::history::History;
use fourfold_core::link::Params;
use fourfold_saves::drills::Drill;
use fourfold_saves::record::Record;
use fourfold_study::coach::GameUnderReview;
use fourfold_study::exercise::practice::{drill_from, exercise_from};
use fourfold_study::tree::{MainLine, Seek, Tree, TreeNode};
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::setup::Setup;
use fourfold_twenty48_rules::findings::Reason;
use fourfold_twenty48_rules::tactics::merit;
use fourfold_twenty48_rules::tactics::shape::Swipe;
use fourfold_twenty48_rules::{Board, Direction, Size};
use proptest::prelude::*;
use std::collections::BTreeSet;

fn open(link: &str) -> Tree<Twenty48> {
    let link = Params::parse(link);
    let draft = Twenty48::read_link(&link, 0).unwrap().unwrap();
    let game = History::replay(&draft.setup, &draft.moves).unwrap();
    Tree::new(draft.setup, game, MainLine::Growing).with_branches(&link).unwrap()
}

fn on_show(tree: &Tree<Twenty48>) -> (Board, u64) {
    let position = tree.position_at(tree.node());
    (position.board, position.score)
}

/// Every board of every line, with its depth.
fn boards(tree: &Tree<Twenty48>) -> BTreeSet<(usize, Vec<u8>)> {
    let along = |line| (0..=tree.end_of(line).depth).map(move |depth| TreeNode { line, depth });
    let board = |node: TreeNode| (node.depth, tree.position_at(node).board.exponents().to_vec());
    (0..tree.lines().len()).flat_map(along).map(board).collect()
}

#[test]
fn a_tile_placed_by_hand_must_be_a_2_or_a_4_on_an_empty_cell() {
    let mut tree = open("board=2,2,0,0,0,0,0,0,0&seed=1");
    tree.begin(Direction::Left);
    assert_eq!(tree.frame().position.board.exponents(), [2, 0, 0, 0, 0, 0, 0, 0, 0]);
    for (cell, piece) in [(0, 1), (9, 1), (8, 3), (8, 0), (8, 2)] {
        assert_eq!(tree.begun(), Some(Direction::Left));
        tree.finish(Arrival { cell, piece });
    }
    let (board, score) = on_show(&open(&tree.link()));
    assert_eq!((board.exponents(), score), (&[2, 0, 0, 0, 0, 0, 0, 0, 2][..], 4));
}

#[test]
fn a_move_past_the_end_of_a_game_does_not_foretell_its_tile() {
    let real = on_show(&open("seed=7&moves=LURDL"));
    let matches = |&seed: &u64| {
        let mut tree = open("seed=7&moves=LURD");
        tree.play(Direction::Left, &mut Random::new(seed));
        on_show(&tree) == real
    };
    assert!((0..100).filter(matches).count() < 25);
}

#[test]
fn no_drill_is_made_of_a_board_that_no_link_can_hold() {
    let drill_after = |tile: u64| {
        let tree =
            open(&format!("board={tile},{tile},0,0,0,0,0,0,0,0,0,0,0,0,0,0&seed=1&moves=LD"));
        let before = tree.game().position_at(1).board;
        let merit = merit::find(&Swipe::new(&before, Direction::Right).unwrap());
        let reason = Reason { flaw: None, merit, chances: None };
        let moment = Moment {
            number: 2,
            grade: Grade::Blunder,
            played: Direction::Down,
            better: vec![Direction::Right],
            explanation: Explanation { reason, marks: Vec::new(), line: None },
            key_rank: None,
            makes_drill: true,
        };
        let game =
            GameUnderReview { setup: tree.setup(), history: tree.game(), moments: &[], you: None };
        drill_from(&game, &moment, Day(1))
    };
    assert!(drill_after(1 << 36).is_some());
    assert_eq!(drill_after(1 << 37), None);
}

#[test]
fn a_stored_drill_keeps_its_reason() {
    let json = r#"{"game":"2048","position":"board=4,8,0,2,2,16,8,2,4,32,16,8,256,64,32,16&seed=0","better":"RD","reason":"","error":"{\"reason\":{\"flaw\":{\"RisksEnd\":{\"percent\":10}},\"merit\":\"AvoidsEnd\",\"chances\":{\"goal\":9,\"better\":88,\"worse\":63}},\"marks\":[]}","streak":0,"due":20813,"answers":0}"#;
    let exercise = exercise_from::<Twenty48>(&Drill::from_json(2, json).unwrap()).unwrap();
    assert!(exercise.origin.is_some());
    assert_eq!(to_letters(&[exercise.turn.answers[0].step.by]), "R");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(60))]

    #[test]
    fn any_tree_comes_back_from_its_link_and_no_reshaping_invents_a_board(
        seed: u64,
        actions in prop::collection::vec((0..12usize, 0..16u8), 1..50),
    ) {
        let setup = Setup::seeded(Size::STANDARD, seed);
        let mut game = History::<Twenty48>::new(&setup);
        Direction::ALL.into_iter().for_each(|direction| _ = game.play(direction));
        let (mut tree, mut random) = (Tree::new(setup, game, MainLine::Growing), Random::new(seed));
        for (action, cell) in actions {
            let (before, shown) = (boards(&tree), on_show(&tree));
            match action {
                0..4 => tree.play(Direction::ALL[action], &mut random),
                4..6 => {
                    tree.begin(Direction::ALL[usize::from(cell % 4)]);
                    tree.finish(Arrival { cell, piece: action as u8 - 3 });
                }
                6..9 => tree.seek(Seek::Back),
                9 => tree.go_to(tree.end_of(usize::from(cell) % tree.lines().len())),
                10 => {
                    tree = tree.promoted();
                    prop_assert_eq!((boards(&tree), on_show(&tree)), (before, shown));
                }
                _ => {
                    tree = tree.cut();
                    prop_assert!(boards(&tree).is_subset(&before));
                }
            }
            let opened = open(&tree.link());
            prop_assert_eq!((boards(&opened), on_show(&opened)), (boards(&tree), on_show(&tree)));
        }
    }
}
