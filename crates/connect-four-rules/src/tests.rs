use crate::*;
use fourfold_common::Move;
use fourfold_common::random::Random;
use proptest::prelude::*;
use std::collections::BTreeSet;

fn after(moves: &str) -> Position {
    let moves: Vec<_> = moves.chars().map(|digit| Column::from_letter(digit).unwrap()).collect();
    Position::new(Size::STANDARD, Player::Red).replay(&moves).unwrap()
}

fn all_lines(size: Size) -> Vec<[Cell; 4]> {
    let mut lines = Vec::new();
    let column_of_cells = |column| (0..size.rows()).map(move |row| Cell { column, row });
    for start in size.each_column().flat_map(column_of_cells) {
        for (across, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let line = [0, 1, 2, 3].map(|step| Cell {
                column: Column((start.column.0 as i8 + across * step) as u8),
                row: (start.row as i8 + up * step) as u8,
            });
            if line.iter().all(|cell| cell.column.0 < size.columns() && cell.row < size.rows()) {
                lines.push(line);
            }
        }
    }
    lines
}

fn fours(position: &Position) -> Vec<[Cell; 4]> {
    let is_four = |line: &[Cell; 4]| {
        line.iter().all(|&cell| {
            position.disc(cell).is_some() && position.disc(cell) == position.disc(line[0])
        })
    };
    all_lines(position.size()).into_iter().filter(is_four).collect()
}

fn random_game(mut position: Position, random: &mut Random) -> (Vec<Column>, Position) {
    let mut moves = Vec::new();
    while let Some(column) = random.pick(&position.legal_columns().collect::<Vec<_>>()) {
        position = position.play(column).unwrap();
        moves.push(column);
    }
    (moves, position)
}

fn empty_boards() -> impl Strategy<Value = Position> {
    (4..=9u8, 4..=7u8, any::<bool>()).prop_filter_map("too large", |(columns, rows, red)| {
        let first = if red { Player::Red } else { Player::Yellow };
        Some(Position::new(Size::new(columns, rows).ok()?, first))
    })
}

#[test]
fn each_of_the_69_lines_wins_at_every_cell_that_can_complete_it() {
    let lines = all_lines(Size::STANDARD);
    assert_eq!(lines.len(), 69);
    // Gravity lets only its top disc complete an upright line.
    let can_be_last =
        |line: &[Cell; 4], cell: Cell| line[0].column != line[1].column || cell == line[3];
    let mut unseen: BTreeSet<_> = lines
        .iter()
        .flat_map(|line| line.map(|cell| (*line, cell)))
        .filter(|(line, cell)| can_be_last(line, *cell))
        .collect();
    let mut random = Random::new(1);
    for _ in 0..200_000 {
        let (_, end) = random_game(after(""), &mut random);
        for line in fours(&end) {
            assert_eq!(end.outcome(), Some(Outcome::Win(end.to_move().other())));
            unseen.remove(&(line, end.last_cell().unwrap()));
        }
        if unseen.is_empty() {
            return;
        }
    }
    panic!("never reached: {unseen:?}");
}

#[test]
fn discs_in_line_only_round_an_edge_do_not_win() {
    // Red has both ends of one row; the end of one row and the start of the next; and the top of
    // one column and the bottom of the next.
    for moves in ["6677112", "6172132", "21717116161"] {
        assert_eq!(after(moves).outcome(), None, "{moves}");
    }
}

#[test]
fn a_win_on_the_last_disc_is_not_a_draw() {
    let end = after("211131416572345677654327654322345677654321");
    assert_eq!(end.outcome(), Some(Outcome::Win(Player::Yellow)));
}

#[test]
fn five_in_a_row_is_marked_whole() {
    assert_eq!(after("112244553").winning_lines().concat().len(), 5);
}

#[test]
fn a_full_column_and_a_finished_game_refuse_a_drop() {
    assert_eq!(after("444444").play(Column(3)), Err(IllegalDrop::Full(Column(3))));
    assert_eq!(after("1212121").play(Column(3)), Err(IllegalDrop::GameOver));
    assert_eq!(after("").play(Column(7)), Err(IllegalDrop::OffBoard(Column(7), 7)));
}

#[test]
fn sizes_outside_the_limits_are_refused() {
    for text in ["4x4", "9x6", "8X7", "7 × 6"] {
        assert!(text.parse::<Size>().is_ok(), "{text}");
    }
    for text in ["3x4", "4x3", "9x7", "10x4", "4x8", "255x255", "999x6"] {
        assert_eq!(text.parse::<Size>(), Err(SizeError::OutOfRange), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(400))]

    #[test]
    fn the_local_scan_equals_a_whole_board_scan(start in empty_boards(), seed: u64) {
        let mut position = start;
        for column in random_game(start, &mut Random::new(seed)).0 {
            position = position.play(column).unwrap();
            let expected: BTreeSet<Cell> = fours(&position).concat().into_iter().collect();
            prop_assert_eq!(position.winning_lines().concat().into_iter().collect::<BTreeSet<_>>(), expected.clone());
            let is_full = position.disc_count() == start.size().cells();
            prop_assert_eq!(position.outcome() == Some(Outcome::Draw), is_full && expected.is_empty());
        }
    }

}
