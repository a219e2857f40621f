//! A link gives its game, now and in every later version.

use fourfold_core::game::Game;
use fourfold_core::history::History;
use fourfold_core::link::Params;
use fourfold_twenty48::cells::write_board;
use fourfold_twenty48::details::Details;
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::setup::Setup;
use fourfold_twenty48::words::headline;
use fourfold_twenty48_rules::Direction::{Down, Left, Right, Up};
use fourfold_twenty48_rules::{Board, Direction, Position, Size, tile_value};
use proptest::prelude::*;

fn opened(link: &str) -> (Position, Details) {
    let draft = Twenty48::read_link(&Params::parse(link), 0).unwrap().unwrap();
    (
        History::<Twenty48>::replay(&draft.setup, &draft.moves).unwrap().position().clone(),
        draft.details,
    )
}

fn boards() -> impl Strategy<Value = Board> {
    let board = |size: Size| {
        let values = prop::collection::vec((0..5u8).prop_map(tile_value), size.cells());
        values.prop_filter_map("empty", move |values| Board::new(size, &values).ok())
    };
    prop::sample::select(Size::all().collect::<Vec<_>>()).prop_flat_map(board)
}

#[test]
fn a_win_that_leaves_no_move_says_both() {
    let (position, details) =
        opened("board=1024,1024,8,16,32,64,128,256,8,16,32,64,32,64,128,256&seed=1&moves=L");
    assert_eq!(headline(&position, &details), "You win! Game over");
}

#[test]
fn a_board_that_begins_with_the_goal_is_not_a_win_to_announce() {
    let (position, details) = opened("board=2048,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2");
    assert_eq!(headline(&position, &details), "");
}

#[test]
fn golden_links_give_the_games_that_they_always_have() {
    let golden: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../fixtures/links-v1.json")).unwrap();
    assert!(golden.len() >= 5);
    for game in golden {
        let (position, _) = opened(game["link"].as_str().unwrap());
        let found = serde_json::json!({ "link": game["link"], "board": position.board.values().collect::<Vec<_>>(), "score": position.score });
        assert_eq!(found, game);
    }
}

#[test]
fn square_boards_keep_their_links_and_their_seeds_tiles() {
    for (link, board) in [
        ("seed=7&size=3", "2,4,2,8,0,8,0,4,4"),
        ("seed=7", "2,4,8,4,0,16,0,0,0,0,0,0,0,0,0,0"),
        ("seed=7&size=5", "2,4,4,4,4,0,0,0,16,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0"),
        (
            "seed=7&size=6",
            "2,0,4,2,16,4,0,0,0,0,0,2,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0",
        ),
    ] {
        let setup = Setup::from_params(&Params::parse(link), 0).unwrap();
        let mut history = History::<Twenty48>::new(&setup);
        [Left, Down, Right, Up].repeat(3).into_iter().for_each(|way| drop(history.play(way)));
        assert_eq!((&*setup.to_pairs(), &*write_board(&history.position().board)), (link, board));
        let typed = Setup::on_board(history.position().board, 0, 7).unwrap();
        assert_eq!(typed.to_pairs(), format!("board={board}&seed=7"));
    }
}

#[test]
fn a_size_is_columns_and_then_rows() {
    let cells = "2,0,0,2,0,0,0,0,4,0,0,0";
    let after_left = |link: String| write_board(&opened(&(link + "&moves=L")).0.board);
    let first_tile = "&tiles=b2";
    assert_eq!(
        after_left(format!("board={cells}&size=4x3{first_tile}")),
        "4,0,0,0,0,0,0,0,4,0,0,2"
    );
    assert_eq!(
        after_left(format!("board={cells}&size=3x4{first_tile}")),
        "2,0,0,2,0,0,4,0,0,0,0,2"
    );
    assert_eq!(opened("board=2,0,0,2/0,0,0,4").0.board.size().shape(), (4, 2));
    assert_eq!(opened("board=2,0/0,2/0,0/0,4").0.board.size().shape(), (2, 4));
    for (link, cause) in [
        ("size=7x4", "2 to 6 columns and rows"),
        ("size=4x1", "2 to 6 columns and rows"),
        ("board=2,0,0,2,0,0,0,4", "makes no square"),
        ("board=2,0,0,2,0,0,0,4&size=4x3", "does not match"),
        ("board=2,0,0,2/0,0,0,4&size=2x4", "does not match"),
    ] {
        let refusal = Twenty48::read_link(&Params::parse(link), 0).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{link}: {refusal}");
    }
}

#[test]
fn a_thousand_moves_leave_room_for_an_address_in_500_characters() {
    let link = Twenty48::write_link(&Setup::seeded(Size::STANDARD, u64::MAX), &[Left; 1000]);
    assert!(link.len() <= 440, "{}", link.len());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    #[test]
    fn a_link_gives_back_its_game(board in boards(), typed: bool, seed: u64, tries in prop::collection::vec(0..4usize, 0..200)) {
        let setup = Setup { board: typed.then_some(board), ..Setup::seeded(board.size(), seed) };
        let mut history = History::<Twenty48>::new(&setup);
        tries.into_iter().for_each(|index| drop(history.play(Direction::ALL[index])));
        let link = Twenty48::write_link(&setup, history.moves());
        let read = Twenty48::read_link(&Params::parse(&link), 0).unwrap().unwrap();
        prop_assert_eq!((read.setup, read.moves.as_slice()), (setup, history.moves()));
    }
}
