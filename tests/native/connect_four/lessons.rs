//! Holds every exercise's answers and claims against the solver and the judge.

use super::engine::{BOOK, FAST, ask, board, engine_with_book, position};
use crate::support::numbers_after;
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four::lessons::cells::{self, columns};
use fourfold_connect_four::lessons::script::{Claim, Goal, Script};
use fourfold_connect_four::lessons::trainer::{self, Trainer};
use fourfold_connect_four::lessons::{covers, scripts};
use fourfold_connect_four_rules::bitboard::{Board, Score};
use fourfold_connect_four_rules::findings::Cause;
use fourfold_connect_four_rules::idea::Idea;
use fourfold_connect_four_rules::messages::{ColumnValue, Verdict};
use fourfold_connect_four_rules::plan::Plan;
use fourfold_connect_four_rules::{Cell, Column, Outcome, Player, Position, Size};
use fourfold_engines::connect_four::book::Book;
use fourfold_engines::connect_four::budget::Budget;
use fourfold_engines::connect_four::judge;
use fourfold_engines::connect_four::solver::Solver;
use fourfold_study::exercise::{Attempt, Continuation, Phase, Turn};
use fourfold_study::game::StudyGame;
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

const UNLIMITED: Budget = Budget::UNLIMITED;

fn solver() -> Solver {
    let mut solver = Solver::new(16);
    solver.book = Book::decode(BOOK).unwrap();
    solver
}

fn every_script() -> impl Iterator<Item = (Idea, Script)> {
    Idea::iter().flat_map(|idea| scripts::of(idea).into_iter().map(move |script| (idea, script)))
}

fn start(script: &Script) -> Position {
    position(Size::STANDARD, &script.moves)
}

fn reaching(solver: &mut Solver, position: &Position, target: Score) -> BTreeSet<Column> {
    let board = Board::from(position);
    let cells = solver.moves_reaching(board, target, UNLIMITED).unwrap();
    cells.into_iter().map(|cell| board.column_of(cell)).collect()
}

/// Checks this turn and all that follow it.
fn check_turn(solver: &mut Solver, script: &Script, position: &Position, turn: &Turn<Column>) {
    let (board, task) = (Board::from(position), &script.task);
    let accepted: BTreeSet<Column> = turn.answers.iter().map(|answer| answer.step.by).collect();
    let target = match script.goal {
        Goal::Win => solver.score(board, UNLIMITED).unwrap().max(1),
        Goal::Survive => 0,
        Goal::KeepWin | Goal::MostFours | Goal::Book { .. } => 1,
    };
    assert_eq!(accepted, reaching(solver, position, target), "{task}");
    if let Goal::Book { draws } = script.goal {
        let drawing = &reaching(solver, position, 0) - &accepted;
        assert_eq!(drawing, BTreeSet::from_iter(columns(draws)), "{task}");
    }
    for answer in &turn.answers {
        let after = position.play(answer.step.by).unwrap();
        let Continuation::Turn { reply, turn } = &answer.then else {
            let has_won = after.outcome() == Some(Outcome::Win(position.to_move()));
            assert_eq!(has_won, script.goal == Goal::Win, "{task}");
            continue;
        };
        let reply = reply.unwrap().by;
        let longest = reaching(solver, &after, -target);
        assert!(script.goal != Goal::Win || longest.contains(&reply), "{task}");
        let threats = cells::threats(&after, position.to_move());
        assert!(threats.is_empty() || threats.iter().any(|cell| cell.column == reply), "{task}");
        check_turn(solver, script, &after.play(reply).unwrap(), turn);
    }
}

#[test]
fn there_are_eight_lessons_of_four_to_six_parts() {
    assert_eq!(Idea::iter().count(), 8);
    assert!(Idea::iter().all(|idea| (4..=6).contains(&ConnectFour::lesson(idea).len())));
}

#[test]
fn every_exercise_accepts_exactly_the_moves_that_the_solver_does() {
    let mut solver = solver();
    for (idea, script) in every_script() {
        let exercise = script.exercise(idea).expect(&script.task);
        check_turn(&mut solver, &script, &exercise.start.position, &exercise.turn);
    }
}

#[test]
fn the_judge_finds_each_lessons_idea_in_its_wins_and_its_wrong_moves() {
    let mut solver = solver();
    for (idea, script) in every_script() {
        let (position, line) = (start(&script), &script.lines[0]);
        let board = Board::from(&position);
        let is_wrong = |column: &Column| script.lines.iter().all(|line| line[0] != *column);
        let refuted_by =
            |column| match judge::refute(&mut solver, board, board.landing(column), UNLIMITED)
                .reason
                .cause
            {
                Cause::MissedBlock { .. } => Some(Idea::Four),
                Cause::PlayedUnder { .. } | Cause::SpentThreat { .. } => Some(Idea::Under),
                Cause::Allowed(plan) => Some(plan.idea()),
                Cause::Answered { .. } | Cause::MissedWin(_) => None,
                other => {
                    panic!("nothing shows why column {column} fails ({other:?}): {}", script.task)
                }
            };
        let found: Vec<Idea> = match script.goal {
            Goal::MostFours | Goal::Book { .. } => continue,
            Goal::Win if line.len() == 1 => vec![Idea::Four],
            Goal::Win => vec![Plan::read(board, line).unwrap().idea()],
            Goal::KeepWin if idea == Idea::Parity => {
                let score = solver.score(board, UNLIMITED).unwrap();
                let best = solver.best_line(board, score, UNLIMITED).unwrap();
                vec![Plan::read(board, &best).unwrap().idea()]
            }
            Goal::KeepWin | Goal::Survive => {
                position.legal_columns().filter(is_wrong).filter_map(refuted_by).collect()
            }
        };
        assert!(found.contains(&idea), "{found:?}: {}", script.task);
    }
}

#[test]
fn the_cells_that_an_exercise_claims_are_the_winning_ones() {
    for (_, script) in every_script() {
        let board = Board::from(&start(&script));
        for claim in &script.claims {
            let (Claim::Has(side, cells) | Claim::Gains(side, _, cells)) = claim;
            let is_mover = *side == start(&script).to_move();
            let theirs = if is_mover { board } else { Board { mine: board.theirs(), ..board } };
            let winning = match claim {
                Claim::Has(..) => theirs.my_threats(),
                Claim::Gains(_, column, _) => theirs.after(&[*column]).their_threats(),
            };
            assert!(!cells.is_empty());
            assert_eq!(
                cells.iter().map(|&cell| board.shape.bit(cell)).sum::<u64>(),
                winning,
                "{}",
                script.task
            );
        }
    }
}

#[test]
fn the_words_name_the_right_side_columns_rows_and_number_of_moves() {
    for (idea, script) in every_script() {
        let (position, words) = (start(&script), format!("{} {}", script.task, script.conclusion));
        assert_eq!(
            script.task.to_lowercase().contains("you are yellow"),
            position.to_move() == Player::Yellow,
            "{words}"
        );
        let mut cells = cells::winning(&position, position.to_move().other());
        for claim in &script.claims {
            let (Claim::Has(_, claimed) | Claim::Gains(_, _, claimed)) = claim;
            cells.extend(claimed);
            if let Claim::Gains(_, column, _) = claim {
                cells.extend(position.landing(*column));
            }
        }
        let has = |number: u64, place: fn(&Cell) -> u8| {
            cells.iter().any(|cell| u64::from(place(cell)) + 1 == number)
        };
        assert!(
            numbers_after("column", &words).all(|number| has(number, |cell| cell.column.0)),
            "{words}"
        );
        assert!(numbers_after("row", &words).all(|number| has(number, |cell| cell.row)), "{words}");
        for (moves, name) in (2..).zip(["two", "three", "four", "five"]) {
            let is_right = script.goal == Goal::Win && script.lines[0].len() == 2 * moves - 1;
            assert!(is_right || !words.contains(&format!("in {name} moves")), "{idea:?}: {words}");
        }
    }
}

#[test]
fn the_centre_lesson_counts_fours_as_the_engine_does_and_accepts_the_most() {
    for script in scripts::of(Idea::Centre) {
        let (position, answer) = (start(&script), script.lines[0][0]);
        let board = Board::from(&position);
        let fours = |column| cells::open_fours(&position, position.landing(column).unwrap()).len();
        for column in position.legal_columns() {
            let counted =
                board.shape.fours_through(board.landing(column), board.shape.all & !board.theirs());
            assert_eq!(fours(column), usize::from(counted));
            assert!(column == answer || fours(column) < fours(answer), "{}", script.task);
        }
    }
    assert_eq!(cells::open_fours(&position(Size::STANDARD, &[]), cells::named("a1")[0]).len(), 3);
}

#[test]
fn what_single_exercises_say_of_a_move_is_so() {
    let mut solver = solver();
    let mut score = |idea, number: usize, column: u8| {
        let board = Board::from(&start(&scripts::of(idea)[number - 1]));
        -solver.score(board.after(&[Column(column - 1)]), UNLIMITED).unwrap()
    };
    assert!(score(Idea::Parity, 2, 6) < 0, "the cell in row 2 loses");
    assert_eq!(score(Idea::Parity, 4, 2), 0, "the cell in row 5 only draws");
    assert_eq!(score(Idea::Parity, 5, 7), 0, "the block holds a draw");
    let middle = score(Idea::Opening, 4, 4);
    assert!(
        [3, 5, 6, 7].iter().all(|&column| score(Idea::Opening, 4, column) < middle),
        "the middle is quickest"
    );
    for (moves, cover) in covers::WINS {
        assert_eq!(solver.quickest_win(board(cover), 7, UNLIMITED), Some(moves));
    }
}

#[test]
fn the_trainer_varies_its_replies_and_accepts_exactly_the_moves_that_keep_the_win() {
    let (mut engine, mut solver, mut games) = (engine_with_book(), solver(), BTreeSet::new());
    let mut values_at = |situation: &_| -> Vec<ColumnValue> {
        let replies = ask(&mut engine, ConnectFour::ask_values(situation), FAST).unwrap();
        replies.into_iter().filter_map(ConnectFour::move_value).collect()
    };
    let mut first = values_at(&Trainer.exercise().start);
    first.sort_by_key(|value| value.column);
    assert_eq!(
        first.iter().map(|value| value.verdict).collect::<Vec<Verdict>>(),
        trainer::FIRST_MOVES
    );
    for seed in [0, 100, 200, 300] {
        let mut attempt = Attempt::new(Trainer.exercise());
        attempt.play(Column(3));
        while *attempt.phase() == Phase::Defending(Continuation::Awaited) {
            let replied = trainer::with_reply(attempt.situation(), seed).unwrap();
            let turn = trainer::turn(&replied.position, &values_at(&replied));
            let accepted: Vec<Column> = turn.answers.iter().map(|answer| answer.step.by).collect();
            assert_eq!(
                BTreeSet::from_iter(accepted.clone()),
                reaching(&mut solver, &replied.position, 1)
            );
            attempt.continue_with(Continuation::Turn {
                reply: replied.steps.last().copied(),
                turn: Box::new(turn),
            });
            attempt.advance();
            attempt.play(*accepted.last().unwrap());
        }
        let end = attempt.situation();
        assert_eq!(*attempt.phase(), Phase::Solved);
        assert!(
            end.position.outcome().is_some() || end.position.disc_count() == 2 * trainer::MOVES - 1
        );
        games.insert(end.moves());
    }
    assert_eq!(games.len(), 4);
}
