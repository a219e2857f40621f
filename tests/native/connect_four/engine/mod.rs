//! The engine's tests, and the helpers that the judge's tests share with them.

mod advice;
mod data;
mod exactness;
mod opponents;

use fourfold_common::engine::{Engine as _, EngineError};
use fourfold_common::random::Random;
use fourfold_connect_four_rules::bitboard::{Board, each};
use fourfold_connect_four_rules::messages::{DataFile, Level, Reply, Request, Task};
use fourfold_connect_four_rules::{Column, Player, Position, Size};
use fourfold_engines::connect_four::Engine;
use std::cell::Cell;

pub const BOOK: &[u8] = include_bytes!("../../../../public/engines/connect-four.book");

/// Milliseconds that pass at each reading of the clock: a device so fast that it solves all that
/// these tests ask of it, and one so slow that it solves almost nothing.
pub const FAST: f64 = 0.0;
pub const SLOW: f64 = 200.0;

pub fn engine_with_book() -> Engine {
    let mut engine = Engine::default();
    engine.load(DataFile::Book, BOOK).unwrap();
    engine
}

pub fn columns(moves: &str) -> Vec<Column> {
    moves.bytes().map(|digit| Column(digit - b'1')).collect()
}

pub fn position(size: Size, moves: &[Column]) -> Position {
    Position::new(size, Player::Red).replay(moves).unwrap()
}

pub fn board(moves: &str) -> Board {
    Board::from(&position(Size::STANDARD, &columns(moves)))
}

pub fn every_size() -> impl Iterator<Item = Size> {
    (4..=9).flat_map(|columns| (4..=7).filter_map(move |rows| Size::new(columns, rows).ok()))
}

pub fn request(size: Size, moves: &[Column], task: Task) -> Request {
    Request { size, first: Player::Red, moves: moves.to_vec(), task }
}

pub fn ask(engine: &mut Engine, request: Request, tick: f64) -> Result<Vec<Reply>, EngineError> {
    let (now, mut replies) = (Cell::new(0.0), Vec::new());
    engine.answer(request, &|| now.replace(now.get() + tick), &mut |reply| replies.push(reply))?;
    Ok(replies)
}

pub fn move_of(engine: &mut Engine, moves: &[Column], level: Level, seed: u32) -> Column {
    match ask(engine, request(Size::STANDARD, moves, Task::Move { level, seed }), FAST).unwrap()[..]
    {
        [Reply::Move { column, proven }] if proven == (level == Level::Perfect) => column,
        ref replies => panic!("{replies:?}"),
    }
}

/// Random moves that neither win nor allow a win, until `room` cells are free or none is left.
pub fn quiet_moves(size: Size, room: u8, seed: u64) -> Vec<Column> {
    let (mut random, mut moves) = (Random::new(seed), Vec::new());
    let mut board = Board::empty(size);
    while board.free_count() > room.into() {
        let safe: Vec<_> = each(board.safe_moves(board.their_threats())).collect();
        let Some(cell) = random.pick(&safe) else { break };
        moves.push(board.shape.locate(cell).column);
        board = board.play(cell);
    }
    moves
}
