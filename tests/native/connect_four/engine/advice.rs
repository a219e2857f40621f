//! Hints, analysis and requests that cannot be answered.

use super::*;
use fourfold_connect_four::hint_words;
use fourfold_connect_four_rules::messages::{ColumnValue, Verdict};

fn hint(size: &str, moves: &str, tick: f64) -> String {
    let request = request(size.parse().unwrap(), &columns(moves), Task::Hint);
    let replies = ask(&mut engine_with_book(), request, tick).unwrap();
    let [Reply::Hint(hint)] = &replies[..] else { panic!("{replies:?}") };
    let position = position(size.parse().unwrap(), &columns(moves));
    let words =
        hint_words::hint(hint, &position, &hint_words::side_name(position.to_move().other()));
    assert!(words.starts_with(&format!("Column {} ", hint.column)), "{words}");
    words
}

fn values(engine: &mut Engine, size: Size, moves: &[Column], tick: f64) -> Vec<ColumnValue> {
    let value = |reply| if let Reply::Value(value) = reply { value } else { panic!("{reply:?}") };
    ask(engine, request(size, moves, Task::Analyse), tick).unwrap().into_iter().map(value).collect()
}

#[test]
fn a_hint_says_why() {
    assert_eq!(hint("7x6", "112233", FAST), "Column 4 makes four in a row and wins.");
    assert_eq!(
        hint("7x6", "2233", FAST),
        "Column 4 makes two threats, and only one can be blocked. You can force a win in 2 moves."
    );
    assert_eq!(
        hint("7x6", "", FAST),
        "Column 4 is the quickest way to win. You can force a win in 21 moves."
    );
    assert!(
        [(2, 6), (6, 2)].map(|(blocked, left)| format!("Column {blocked} blocks one four, but there is another in column {left}. Red can win with the next move.")).contains(&hint("7x6", "33445", FAST))
    );
    assert!(hint("4x4", "", FAST).ends_with("Best play leads to a draw."));
}

#[test]
fn an_unsolved_hint_is_called_an_estimate() {
    assert!(hint("9x6", "5", SLOW).contains("estimate"));
    assert!(hint("8x7", "11223", SLOW).starts_with("Column 4 blocks a four. This is an estimate"));
}

#[test]
fn a_short_win_is_proven_even_on_a_board_too_large_to_solve() {
    for size in ["8x7", "9x6"] {
        assert!(hint(size, "4455", SLOW).ends_with("You can force a win in 2 moves."));
    }
}

#[test]
fn analysis_counts_the_winners_own_moves() {
    let mut found = values(&mut engine_with_book(), Size::STANDARD, &columns("223347"), SLOW);
    found.sort_by_key(|value| value.column);
    assert_eq!(
        [0, 4, 5].map(|at| found[at].verdict),
        [Verdict::Win(1), Verdict::Win(1), Verdict::Win(2)]
    );

    let found = values(&mut engine_with_book(), Size::STANDARD, &columns("11223"), SLOW);
    assert_eq!(found.iter().filter(|value| value.verdict == Verdict::Loss(1)).count(), 6);
}

#[test]
fn analysis_gives_each_legal_column_once_with_the_estimates_last() {
    let mut engine = Engine::default();
    let mut estimates = 0;
    for (seed, size) in (0..).zip(every_size()) {
        for room in [size.cells() - 4, 8] {
            let moves = quiet_moves(size, room, seed);
            let mut found = values(&mut engine, size, &moves, SLOW);
            let is_estimate =
                |value: &ColumnValue| matches!(value.verdict, Verdict::Estimate(-1..=1));
            assert!(found.is_sorted_by_key(is_estimate));
            estimates += found.iter().filter(|value| is_estimate(value)).count();
            found.sort_by_key(|value| value.column);
            assert!(
                found.iter().map(|value| value.column).eq(position(size, &moves).legal_columns())
            );
        }
    }
    assert!(estimates > 0);
}

#[test]
fn solving_gives_the_value_of_the_last_move() {
    let replies =
        ask(&mut engine_with_book(), request(Size::STANDARD, &columns("4"), Task::Solve), SLOW);
    assert_eq!(
        replies,
        Ok(vec![Reply::Value(ColumnValue { column: Column(3), verdict: Verdict::Win(21) })])
    );
}

#[test]
fn a_request_that_cannot_be_answered_is_refused() {
    let mut engine = Engine::default();
    let mut ask =
        |moves, task| ask(&mut engine, request(Size::STANDARD, &columns(moves), task), SLOW);
    assert_eq!(ask("4444444", Task::Review), Err(EngineError::IllegalGame));
    assert_eq!(ask("1212121", Task::Hint), Err(EngineError::GameOver));
    assert_eq!(ask("1212121", Task::Analyse), Ok(Vec::new()));
}
