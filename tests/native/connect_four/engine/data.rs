//! The shipped book, checked by the solver.

use super::*;
use fourfold_connect_four_rules::bitboard::each;
use fourfold_engines::connect_four::book::Book;
use fourfold_engines::connect_four::budget::Budget;
use fourfold_engines::connect_four::solver::Solver;
use fourfold_engines::connect_four::table::Bounds;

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
        assert_eq!(Engine::default().load(DataFile::Book, &file), Err(EngineError::DamagedData));
    }
}
