//! The shipped book and puzzles, checked by the solver.

use super::super::board::each;
use super::super::book::Book;
use super::super::budget::Budget;
use super::super::puzzles::{self, Puzzle};
use super::super::solver::Solver;
use super::super::table::Bounds;
use super::*;
use std::collections::HashSet;

const PUZZLES: &str = include_str!("../../../../../public/engines/puzzles.txt");

#[test]
fn the_book_knows_the_published_first_moves() {
    let book = Book::decode(BOOK).unwrap();
    // The first player wins with disc 41.
    assert_eq!(book.get(board("")), Bounds::exactly(1));
    let results = ["1", "2", "3", "4", "5", "6", "7"].map(|first| book.get(board(first)));
    assert_eq!(results, [2, 1, 0, -1, 0, 1, 2].map(Bounds::exactly));
}

#[test]
fn a_sample_of_the_book_is_solved_again_from_nothing() {
    let book = Book::decode(BOOK).unwrap();
    let (mut solver, mut random) = (Solver::new(16), Random::new(1));
    for discs in [8, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14] {
        let entries: Vec<_> = book.entries().filter(|(board, _)| board.discs() == discs).collect();
        let (board, bounds) = random.pick(&entries).unwrap();
        assert_eq!(solver.reaches(board, bounds.lower, Budget::UNLIMITED), Ok(true));
        assert_eq!(solver.reaches(board, bounds.upper + 1, Budget::UNLIMITED), Ok(false));
    }
}

#[test]
fn no_entry_of_the_book_contradicts_the_entries_one_move_on() {
    let mut solver = Solver::new(2);
    solver.book = Book::decode(BOOK).unwrap();
    for (board, bounds) in solver.book.entries() {
        let replies = || each(board.playable()).map(|cell| solver.known(board.play(cell)));
        assert!(replies().all(|reply| -reply.upper <= bounds.upper), "{board:?}");
        assert!(replies().any(|reply| -reply.lower >= bounds.lower), "{board:?}");
    }
}

#[test]
fn the_book_survives_unpacking_and_packing() {
    assert!(Book::of(Book::decode(BOOK).unwrap().entries()).encode() == BOOK);
}

#[test]
fn a_damaged_book_is_refused() {
    let flipped = |at: usize| {
        let mut file = BOOK.to_vec();
        file[at] ^= 4;
        file
    };
    let cut = BOOK[..BOOK.len() - 1].to_vec();
    let page = b"<!doctype html>".to_vec();
    for file in
        [Vec::new(), page, cut, flipped(0), flipped(BOOK.len() / 2), flipped(BOOK.len() - 1)]
    {
        assert_eq!(
            Engine::default().load(crate::games::connect_four::engine::DataFile::Book, &file),
            Err(Refusal::DamagedData)
        );
    }
}

#[test]
fn every_puzzle_has_one_winning_column_and_its_stated_length() {
    let puzzles = puzzles::parse(PUZZLES).unwrap();
    let (mut solver, mut seen) = (Solver::new(16), HashSet::new());
    for Puzzle { moves, win_in, answer } in &puzzles {
        let board = Board::from(&position(Size::STANDARD, moves));
        assert!(seen.insert(board.key()), "{moves:?} is there twice");
        let score = -solver.score(board.play(board.landing(*answer)), Budget::UNLIMITED).unwrap();
        assert!(score > 0 && board.moves_to_win(score) == *win_in, "{moves:?}");
        for other in each(board.playable() ^ board.landing(*answer)) {
            assert_eq!(
                solver.reaches(board.play(other), 0, Budget::UNLIMITED),
                Ok(true),
                "{moves:?}"
            );
        }
    }
    for length in 2..=7 {
        assert_eq!(puzzles.iter().filter(|puzzle| puzzle.win_in == length).count(), 100);
    }
}

#[test]
fn a_damaged_puzzle_file_is_refused() {
    let puzzle = Puzzle { moves: columns("4455"), win_in: 2, answer: Column(2) };
    assert_eq!(puzzles::parse("4455 2 3\r\n"), Some(vec![puzzle]));
    for text in ["", "<!doctype html>", "4455 2", "4455 2 8", "4405 2 3", "4444444 2 3", "é 2 3"] {
        assert_eq!(puzzles::parse(text), None, "{text}");
    }
}
