use crate::Direction::{Down, Left, Right, Up};
use crate::*;
use fourfold_common::random::Random;
use proptest::prelude::*;

fn top_row(row: [u64; 4]) -> Board {
    Board::from_values(&[&row[..], &[0; 12]].concat()).unwrap()
}

fn boards() -> impl Strategy<Value = Board> {
    let board = |size: Size| {
        let values = prop::collection::vec((0..5u8).prop_map(tile_value), size.cells());
        values.prop_filter_map("empty", move |values| Board::new(size, &values).ok())
    };
    prop::sample::select(Size::all().collect::<Vec<_>>()).prop_flat_map(board)
}

fn turned_clockwise(board: &Board) -> Board {
    let ((columns, rows), values) =
        ((board.size().columns(), board.size().rows()), Vec::from_iter(board.values()));
    let turned =
        (0..values.len()).map(|cell| values[(rows - 1 - cell % rows) * columns + cell / rows]);
    Board::with_columns(rows, &turned.collect::<Vec<_>>()).unwrap()
}

#[test]
fn a_tile_merges_once_and_the_pair_nearest_the_wall_goes_first() {
    for (row, direction, expected, points) in [
        ([2, 2, 2, 2], Left, [4, 4, 0, 0], 8),
        ([2, 2, 4, 0], Left, [4, 4, 0, 0], 4),
        ([2, 2, 4, 0], Right, [0, 0, 4, 4], 4),
        ([2, 2, 2, 0], Right, [0, 0, 2, 4], 4),
        ([4, 0, 0, 4], Left, [8, 0, 0, 0], 8),
        ([4, 2, 0, 4], Left, [4, 2, 4, 0], 0),
        ([65536, 65536, 0, 0], Left, [131072, 0, 0, 0], 131072),
        ([131072, 131072, 0, 0], Left, [262144, 0, 0, 0], 262144),
    ] {
        assert_eq!(top_row(row).slide(direction), Some(Slide { board: top_row(expected), points }));
    }
}

#[test]
fn a_move_that_changes_nothing_is_no_move() {
    let position = Position::from_board(top_row([2, 4, 0, 0]), 0, 1);
    assert_eq!((position.play(Left), position.play(Up)), (None, None));
}

#[test]
fn a_full_board_goes_on_while_it_has_a_pair() {
    assert!(!Board::from_values(&[2, 4, 2, 4, 2, 4, 2, 8, 8]).unwrap().is_stuck());
    assert!(Board::from_values(&[2, 4, 2, 4, 2, 4, 2, 4, 2]).unwrap().is_stuck());
}

#[test]
fn new_tiles_have_the_right_odds() {
    let (board, mut random) = (top_row([2, 4, 8, 16]), Random::new(5));
    let (mut fours, mut by_cell) = (0, [0; 16]);
    for _ in 0..120_000 {
        let tile = board.draw_tile(&mut random).unwrap();
        fours += i32::from(tile.exponent == 2);
        by_cell[tile.cell] += 1;
    }
    // Each allowance is four standard deviations.
    assert!((fours - 12_000).abs() < 416, "{fours}");
    assert_eq!(by_cell[..4], [0; 4]);
    assert!(by_cell[4..].iter().all(|count: &i32| (count - 10_000).abs() < 384), "{by_cell:?}");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    #[test]
    fn a_slide_conserves_the_tile_sum(board in boards()) {
        for slide in Direction::ALL.into_iter().filter_map(|direction| board.slide(direction)) {
            prop_assert_eq!(slide.board.values().sum::<u64>(), board.values().sum::<u64>());
        }
    }

    #[test]
    fn a_slide_commutes_with_rotation(board in boards()) {
        for (direction, turned) in [(Left, Up), (Up, Right), (Right, Down), (Down, Left)] {
            let slid_then_turned = board.slide(direction).map(|slide| Slide { board: turned_clockwise(&slide.board), ..slide });
            prop_assert_eq!(turned_clockwise(&board).slide(turned), slid_then_turned);
        }
    }

}
