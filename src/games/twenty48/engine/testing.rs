//! What the engine's and the judge's tests share.

use super::player::Player;
use super::search::Reach;
use super::weights::Weights;
use super::{DataFile, Engine, Reply, Request, Step};
use crate::games::twenty48::rules::{Board, Direction, Position, Size};
use crate::kit::engine::{Engine as _, Refusal};

pub static SHIPPED: &[u8] = include_bytes!("../../../../public/engines/2048.weights");

pub fn player() -> Player {
    Player::new(Weights::decode(SHIPPED).unwrap())
}

pub fn loaded_engine() -> Engine {
    let mut engine = Engine::default();
    engine.load(DataFile::Weights, SHIPPED).unwrap();
    engine
}

pub fn ask(engine: &mut Engine, request: Request) -> Result<Vec<Reply>, Refusal> {
    let mut replies = Vec::new();
    engine.answer(request, &|| 0.0, &mut |reply| replies.push(reply)).map(|()| replies)
}

pub fn board(values: &[u64]) -> Board {
    Board::from_values(values).unwrap()
}

pub fn quick_move(player: &mut Player, board: &Board) -> Option<Direction> {
    player.rate(board, Reach::QUICK).first().map(|best| best.direction)
}

pub struct Played {
    pub start: Board,
    pub steps: Vec<Step>,
    pub end: Position,
}

/// Plays until `choose`, given the board and the move's number, has no move.
pub fn play(
    size: Size,
    seed: u64,
    mut choose: impl FnMut(&Board, usize) -> Option<Direction>,
) -> Played {
    let end = Position::new(size, seed);
    let mut game = Played { start: end.board, steps: Vec::new(), end };
    while let Some(direction) = choose(&game.end.board, game.steps.len() + 1) {
        game.end = game.end.play(direction).expect("the chosen move is legal");
        let tile = game.end.newest.unwrap();
        game.steps.push(Step(direction, tile.cell as u8, tile.exponent));
    }
    game
}
