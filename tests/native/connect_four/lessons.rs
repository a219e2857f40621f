//! Holds every exercise's answers and claims against the solver and the judge.

use super::engine::{BOOK, FAST, ask, engine_with_book, position};
use crate::support::numbers_after;
use fourfold_connect_four::coach::answers::{attack_hint, defence_hint};
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four::lessons::cells::{self, columns};
use fourfold_connect_four::lessons::script::{Claim, Goal, Script};
use fourfold_connect_four::lessons::scripts;
use fourfold_connect_four::lessons::trainer::{self, Trainer};
use fourfold_connect_four_rules::bitboard::{Board, Cells, Score, each};
use fourfold_connect_four_rules::findings::Cause;
use fourfold_connect_four_rules::idea::Idea;
use fourfold_connect_four_rules::messages::{ColumnValue, Verdict};
use fourfold_connect_four_rules::plan::Plan;
use fourfold_connect_four_rules::{Cell, Column, Outcome, Player, Position, Size};
use fourfold_engines::connect_four::book::Book;
use fourfold_engines::connect_four::budget::Budget;
use fourfold_engines::connect_four::judge;
use fourfold_engines::connect_four::solver::Solver;
use fourfold_study::exercise::{Continuation, Exercise, Turn};
use fourfold_study::game::StudyGame;
use fourfold_text::t;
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

/// The columns that meet a task's English words, after `played` moves of the player's. The script's
/// goal and lines are not consulted, so that they are held against the words.
fn meeting_words(solver: &mut Solver, task: &str, position: &Position, played: u8) -> Vec<Column> {
    let (board, words) = (Board::from(position), task.to_lowercase());
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| words.contains(phrase));
    let counts =
        ["in one move", "in two moves", "in three moves", "in four moves", "in five moves"];
    let moves = (1..).zip(counts).find(|(_, count)| says(&[count])).map(|(moves, _)| moves);
    let in_rows =
        |cells: Cells, parity| each(cells).any(|at| board.shape.locate(at).row % 2 == parity);
    let fours = |cell: Cells| board.shape.fours_through(cell, board.shape.all & !board.theirs());
    let meets = |&column: &Column| {
        let cell = board.landing(column);
        let (after, makes_four) = (board.play(cell), cell & board.winning_moves() != 0);
        let mut reaches = |score| reaching(solver, position, score).contains(&column);
        let is_safe = after.winning_moves() == 0;
        let keeps_own_cell = after.their_threats() & after.playable() == 0;
        let rival_can = |gain: &dyn Fn(Board) -> bool| {
            !is_safe || each(after.playable()).any(|reply| gain(after.play(reply)))
        };
        if let Some(moves) = moves {
            makes_four || reaches(board.score_of_win_in(moves - played))
        } else if says(&["quickest win"]) {
            let quickest = solver.score(board, UNLIMITED).unwrap();
            reaching(solver, position, quickest).contains(&column)
        } else if says(&["block it."]) && !says(&["is yours"]) || says(&["that way", "is safe"]) {
            is_safe
        } else if says(&["is yours", "gives nothing away"]) {
            is_safe && keeps_own_cell
        } else if says(&["most fours", "most lines", "best cell"]) {
            each(board.playable()).all(|other| fours(other) <= fours(cell))
        } else if says(&["stop the trap", "two threats at once"]) {
            !rival_can(&|next| (next.their_threats() & next.playable()).count_ones() > 1)
        } else if says(&["away from a stack"]) {
            !rival_can(&|next| next.their_threats() & next.their_threats() << 1 != 0)
        } else if says(&["winning cell in an odd row"]) {
            !rival_can(&|next| in_rows(next.their_threats() & !board.their_threats(), 0))
        } else if says(&["odd rows", "even rows"]) {
            in_rows(after.their_threats() & !board.my_threats(), says(&["even rows"]).into())
        } else {
            assert!(says(&["book", "keep your win", "one reply wins"]), "no wish in: {task}");
            reaches(1)
        }
    };
    position.legal_columns().filter(meets).collect()
}

/// Every turn of every line, with its position and how many moves the player has made.
fn every_turn(idea: Idea, script: &Script) -> Vec<(Position, Turn<Column>, u8)> {
    let mut waiting = vec![(start(script), script.exercise(idea).expect(&script.task).turn, 0)];
    let mut visited = Vec::new();
    while let Some((position, turn, played)) = waiting.pop() {
        for answer in &turn.answers {
            if let Continuation::Turn { reply, turn } = &answer.then {
                let next = position.replay(&[answer.step.by, reply.unwrap().by]).unwrap();
                waiting.push((next, (**turn).clone(), played + 1));
            }
        }
        visited.push((position, turn, played));
    }
    visited
}

/// `scripts/bench lessons` reads what this prints. A sequence ends at its first refused move, for
/// which the solver stands in for all that could follow.
#[test]
fn exactly_the_sequences_that_meet_a_task_as_worded_are_accepted() {
    let (mut solver, mut tried, mut refused, mut let_through) = (solver(), 0, vec![], vec![]);
    for (idea, script) in every_script() {
        for (position, turn, played) in every_turn(idea, &script) {
            let meeting = meeting_words(&mut solver, &script.task, &position, played);
            for column in position.legal_columns() {
                let answer = turn.answers.iter().find(|answer| answer.step.by == column);
                tried += usize::from(answer.is_none_or(|last| last.then == Continuation::Solved));
                let place = format!("column {column} after {played} moves: {}", script.task);
                match (meeting.contains(&column), answer.is_some()) {
                    (true, false) => refused.push(place),
                    (false, true) => let_through.push(place),
                    _ => {}
                }
            }
        }
    }
    println!("Connect Four: {tried} tried, {} wrongly refused", refused.len());
    assert_eq!((refused, let_through), (vec![], vec![]));
}

#[test]
fn every_hint_is_true_of_its_own_turn() {
    for (idea, script) in every_script() {
        for (position, turn, played) in every_turn(idea, &script) {
            let (board, best) = (Board::from(&position), &turn.answers[0]);
            let place = format!("{} After {played} moves: {}", turn.idea, script.task);
            let (after, can_make_four) = (board.after(&[best.step.by]), board.winning_moves() != 0);
            let (gained, rival) = (after.their_threats(), position.to_move().other());
            let threats = (gained & after.playable()).count_ones();
            let attack = Idea::iter().find(|&idea| turn.idea == attack_hint(idea));
            let words_hold = match attack {
                Some(Idea::Four) => can_make_four,
                _ if can_make_four => false,
                Some(Idea::DoubleThreat) => threats > 1,
                Some(Idea::Stacked) => gained & gained << 1 != 0,
                Some(Idea::Forcing) => threats == 1 && after.safe_moves(gained) != 0,
                Some(Idea::Under) => threats == 0 && after.safe_moves(gained) == 0,
                Some(Idea::Parity) => gained & !board.my_threats() != 0,
                Some(Idea::Centre) => script.goal == Goal::MostFours,
                Some(Idea::Opening) => matches!(script.goal, Goal::Book { .. }),
                None if turn.idea == t!(lesson_nudge_wait) => {
                    let is_on_own_row =
                        |at| (board.shape.locate(at).row % 2 == 0) == (rival == Player::Yellow);
                    threats == 0 && each(board.my_threats()).any(is_on_own_row)
                }
                // The judge's test holds a defence's idea against the starting position.
                None => played == 0 && turn.idea == defence_hint(idea, rival),
            };
            let is_marked = |&cell: &Cells| {
                let index = board.shape.reading_index(board.shape.locate(cell));
                turn.marks.iter().any(|mark| mark.cell == index)
            };
            let marked: Cells = each(board.shape.all).filter(is_marked).sum();
            let discs_of_fours = |discs: Cells, cells: Cells| {
                let four = |cell| board.shape.in_fours(discs | cell) & discs;
                each(cells & board.playable()).fold(0, |all, cell| all | four(cell))
            };
            let has_claimed_gain =
                script.claims.iter().any(|claim| matches!(claim, Claim::Gains(..)));
            let marks_hold = match script.goal {
                _ if can_make_four => marked == discs_of_fours(board.mine, board.my_threats()),
                _ if has_claimed_gain && played == 0 => marked != 0 && marked & !board.free() == 0,
                Goal::Win => marked == gained,
                _ => marked == discs_of_fours(board.theirs(), board.their_threats()),
            };
            assert!(words_hold && marks_hold, "{place}");
        }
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
}

#[test]
fn the_trainer_varies_its_replies_and_accepts_exactly_the_moves_that_keep_the_win() {
    let (mut engine, mut solver, mut games) = (engine_with_book(), solver(), BTreeSet::new());
    let mut values_at = |situation: &_| -> Vec<ColumnValue> {
        let replies = ask(&mut engine, ConnectFour::ask_values(situation, None), FAST).unwrap();
        replies.into_iter().filter_map(ConnectFour::move_value).collect()
    };
    let mut first = values_at(&Trainer.exercise().start);
    first.sort_by_key(|value| value.column);
    assert_eq!(
        first.iter().map(|value| value.verdict).collect::<Vec<Verdict>>(),
        trainer::FIRST_MOVES
    );
    for seed in [0, 100, 200, 300] {
        let Exercise { start: mut end, mut turn, .. } = Trainer.exercise();
        loop {
            let accepted = turn.answers.iter().map(|answer| answer.step.by).collect();
            assert_eq!(reaching(&mut solver, &end.position, 1), accepted);
            let slowest = turn.answers.last().unwrap();
            end.position = end.position.play(slowest.step.by).unwrap();
            end.steps.push(slowest.step);
            if slowest.then == Continuation::Solved || end.position.outcome().is_some() {
                break;
            }
            end = trainer::with_reply(end, seed).unwrap();
            turn = trainer::turn(&end.position, &values_at(&end));
        }
        assert!(
            end.position.outcome().is_some() || end.position.disc_count() == 2 * trainer::MOVES - 1
        );
        games.insert(end.moves());
    }
    assert_eq!(games.len(), 4);
}
