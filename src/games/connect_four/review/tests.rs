use crate::games::connect_four::engine::board::{Board, Score};
use crate::games::connect_four::engine::budget::Budget;
use crate::games::connect_four::engine::solver::Solver;
use crate::games::connect_four::engine::tests::*;
use crate::games::connect_four::engine::{Engine, Level, Reply, Request, Task};
use crate::games::connect_four::rules::{Cell, Column, Outcome, Player, Position, Size};
use crate::kit::review::{Fault, Finding, MarkKind, Standing, Summary};
use std::collections::BTreeMap;

#[derive(Default)]
struct Review {
    standings: BTreeMap<usize, Standing>,
    /// By move number.
    faults: BTreeMap<usize, Fault<Column>>,
    summary: Summary,
}

fn review(engine: &mut Engine, request: Request, tick: f64) -> Review {
    let (moves, mut review, mut progress) = (request.moves.len(), Review::default(), 0.0);
    for reply in ask(engine, request, tick).unwrap() {
        match reply {
            Reply::Finding(Finding::Standings { first, standings }) => {
                review.standings.extend((first..).zip(standings))
            }
            Reply::Finding(Finding::Fault(fault)) => {
                assert!(review.faults.insert(fault.number, fault).is_none())
            }
            Reply::Finding(Finding::Summary(summary)) => review.summary = summary,
            Reply::Finding(Finding::Progress(share)) => progress = share,
            other => panic!("{other:?}"),
        }
    }
    assert!(review.standings.keys().copied().eq(0..=moves) && progress == 1.0);
    let words = review.summary.words.to_lowercase();
    let number =
        |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<usize>().ok();
    assert!(
        words.split("move ").skip(1).filter_map(number).eq(review.summary.turning_point),
        "{words}"
    );
    review
}

fn review_of(size: &str, moves: &str, tick: f64) -> Review {
    review(
        &mut engine_with_book(),
        request(size.parse().unwrap(), &columns(moves), Task::Review),
        tick,
    )
}

fn game(engine: &mut Engine, size: Size, level: Level, seed: u32) -> Vec<Column> {
    let mut moves = Vec::new();
    while position(size, &moves).outcome().is_none() {
        let replies = ask(engine, request(size, &moves, Task::Move { level, seed }), FAST).unwrap();
        let [Reply::Move { column, .. }] = replies[..] else { panic!() };
        moves.push(column);
    }
    moves
}

fn wins(position: &Position) -> Vec<Column> {
    let wins = |&column: &Column| {
        matches!(position.play(column).unwrap().outcome(), Some(Outcome::Win(_)))
    };
    position.legal_columns().filter(wins).collect()
}

/// Checks a fault's reason by the plain rules, and returns the phrase that tells its kind.
fn check_reason(before: &Position, played: Column, fault: &Fault<Column>) -> &'static str {
    let (size, mover, after) = (before.size(), before.to_move(), before.play(played).unwrap());
    let marked = |kind: MarkKind| -> Vec<Cell> {
        let cell = |at: u8| Cell {
            column: Column(at % size.columns()),
            row: size.rows() - 1 - at / size.columns(),
        };
        fault.marks.iter().filter(|mark| mark.kind == kind).map(|mark| cell(mark.cell)).collect()
    };
    let (chances, dangers) = (marked(MarkKind::Chance), marked(MarkKind::Danger));
    assert!(marked(MarkKind::Involved).iter().all(|&cell| after.disc(cell).is_some()));
    let completes = |cell: Cell, player: Player| !after.lines_through(cell, player).is_empty();
    let above = Cell { column: played, row: after.last_cell().unwrap().row + 1 };
    let along = |discs: usize| after.replay(&fault.line[..discs]).unwrap();
    let doomed = |at: &Position| {
        at.legal_columns().all(|column| !wins(&at.play(column).unwrap()).is_empty())
    };
    let last_turn = || along(fault.line.len() - 2);

    let kinds: [(&str, &dyn Fn() -> bool); 8] = [
        ("missed four", &|| chances.iter().map(|cell| cell.column).eq(wins(before))),
        ("did not block", &|| {
            dangers.iter().any(|&cell| {
                before.landing(cell.column) == Ok(cell) && completes(cell, mover.other())
            })
        }),
        ("played under the cell", &|| dangers == [above] && completes(above, mover.other())),
        ("cannot both stop", &|| {
            let lines = |&cell: &Cell| last_turn().lines_through(cell, mover.other());
            dangers.len() > 1
                && dangers.iter().all(|cell| !lines(cell).is_empty())
                && doomed(&last_turn())
        }),
        ("missed making two", &|| doomed(&before.play(fault.better[0]).unwrap())),
        ("own winning cell", &|| chances == [above] && completes(above, mover)),
        ("threat, in row", &|| {
            let odd = dangers[0].row.is_multiple_of(2);
            along(fault.line.len()).last_cell() == Some(dangers[0])
                && doomed(&last_turn())
                && fault.reason.contains(if odd { "an odd" } else { "an even" })
                && odd == (mover == Player::Yellow)
        }),
        ("can now", &|| fault.marks.is_empty()),
    ];
    let (kind, holds) =
        kinds.into_iter().find(|(phrase, _)| fault.reason.contains(phrase)).unwrap();
    assert!(holds(), "{fault:?}");
    kind
}

#[test]
fn grades_lines_and_reasons_hold_in_played_games() {
    let (mut engine, mut referee) = (Engine::default(), Solver::new(16));
    let mut kinds = BTreeMap::new();
    for seed in 0..150 {
        let size = Size::new(5 + u8::from(seed % 3 == 0), 4).unwrap();
        let moves =
            game(&mut engine, size, [Level::Beginner, Level::Casual][seed as usize % 2], seed);
        let review = review(&mut engine, request(size, &moves, Task::Review), FAST);
        let mut result = |position: &Position| -> Score {
            referee.score(Board::from(position), Budget::UNLIMITED).unwrap().signum()
        };
        for (index, &played) in moves.iter().enumerate() {
            let before = position(size, &moves[..index]);
            let best = result(&before);
            let outlook =
                review.standings[&index].outlook * if index % 2 == 0 { 1.0 } else { -1.0 };
            assert!(if best == 0 {
                outlook == 0.0
            } else {
                (0.5..=1.0).contains(&(outlook * best as f32))
            });

            let keeps = |&column: &Column| -result(&before.play(column).unwrap()) == best;
            let keeping: Vec<_> = before.legal_columns().filter(keeps).collect();
            let fault = review.faults.get(&(index + 1));
            assert_eq!(fault.is_none(), keeping.contains(&played), "{moves:?}");
            let Some(fault) = fault else { continue };
            let mut better = fault.better.clone();
            better.sort();
            assert_eq!(better, keeping);

            let after = before.play(played).unwrap();
            let ending =
                if result(&after) > 0 { Outcome::Win(after.to_move()) } else { Outcome::Draw };
            assert_eq!(after.replay(&fault.line).unwrap().outcome(), Some(ending));
            *kinds.entry(check_reason(&before, played, fault)).or_insert(0) += 1;
        }
        assert_eq!(review.summary.turning_point, review.faults.keys().last().copied());
        if let (Some(Outcome::Win(_)), Some(number)) =
            (position(size, &moves).outcome(), review.summary.turning_point)
        {
            assert_ne!(number % 2, moves.len() % 2, "the turning point is the loser's");
        }
    }
    assert!(kinds.len() >= 7, "{kinds:?}");
}

#[test]
fn a_missed_four_is_marked_on_the_board() {
    let review = review_of("7x6", "1212123", FAST);
    let fault = &review.faults[&7];
    assert_eq!(
        fault.reason,
        "Red missed four in a row in column 1. With column 1, Red could have won at once."
    );
    let marks: Vec<_> = fault.marks.iter().map(|mark| (mark.cell, mark.kind)).collect();
    let involved = MarkKind::Involved;
    assert_eq!(marks, [(14, MarkKind::Chance), (35, involved), (28, involved), (21, involved)]);
    assert_eq!((&fault.line, review.summary.turning_point), (&columns("2"), Some(7)));
}

#[test]
fn a_slower_win_is_not_an_error() {
    let review = review_of("7x6", "2233476", FAST);
    assert!(!review.faults.contains_key(&7));
    assert_eq!(review.standings[&7].words, "Red can force a win in 1 move.");
}

#[test]
fn a_game_without_errors_says_so() {
    assert_eq!(
        review_of("7x6", "", FAST).summary.words,
        "No disc has been played, so nothing went wrong."
    );
    let size = Size::new(5, 4).unwrap();
    let mut engine = Engine::default();
    let moves = game(&mut engine, size, Level::Perfect, 1);
    let review = review(&mut engine, request(size, &moves, Task::Review), FAST);
    assert!(review.faults.is_empty() && review.summary.words.starts_with("Nothing went wrong"));
    assert_eq!(review.standings[&20].words, "The game is drawn.");
}

#[test]
fn a_loser_without_errors_is_told_of_the_block_that_was_missed() {
    let summary = review_of("7x6", "44434522464", FAST).summary;
    assert_eq!(summary.turning_point, None);
    assert!(summary.words.ends_with("by blocking the four in column 4."), "{}", summary.words);
}

#[test]
fn colours_swap_when_yellow_starts() {
    let red = request(Size::new(5, 4).unwrap(), &columns("1212121"), Task::Review);
    let yellow = Request { first: Player::Yellow, ..red.clone() };
    let [red, yellow] = [red, yellow].map(|request| review(&mut Engine::default(), request, FAST));
    assert!(
        red.standings
            .values()
            .map(|one| -one.outlook)
            .eq(yellow.standings.values().map(|one| one.outlook))
    );
    assert_eq!(yellow.standings[&7].words, "Yellow has won.");
    assert_eq!(red.summary.turning_point, yellow.summary.turning_point);
}

#[test]
fn unsolved_positions_are_estimates_and_are_never_graded() {
    let mut engine = Engine::default();
    for (seed, size) in (0..).zip(every_size()) {
        let moves = game(&mut engine, size, Level::Casual, seed);
        let review = review(&mut engine, request(size, &moves, Task::Review), SLOW);
        for (index, standing) in &review.standings {
            if standing.words.contains("estimate") {
                assert!(standing.outlook.abs() < 0.5);
                assert!(
                    !review.faults.contains_key(index) && !review.faults.contains_key(&(index + 1))
                );
            }
        }
    }
    let review = review_of("9x6", "1212121", SLOW);
    assert_eq!(review.summary.turning_point, None);
    assert!(review.summary.words.contains("From disc 6 on, Red could force a win"));
}
