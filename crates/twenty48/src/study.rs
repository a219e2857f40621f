//! 2048 as reviews, exercises and the analysis board see it.

use crate::game::Twenty48;
use crate::setup::Setup;
use fourfold_common::Move;
use fourfold_common::findings::{Arrival, Step};
use fourfold_common::random::Random;
use fourfold_core::game::Game;
use fourfold_study::game::StudyGame;
use fourfold_text::t;
use fourfold_twenty48_rules::idea::Idea;
use fourfold_twenty48_rules::{Direction, NewTile, Position};

fn arrival_of(tile: NewTile) -> Arrival {
    Arrival { cell: tile.cell as u8, piece: tile.exponent }
}

impl StudyGame for Twenty48 {
    const PLAYED_BY_ARROWS: bool = true;

    fn is_over(position: &Position) -> bool {
        position.board.is_stuck()
    }

    fn begin(position: &Position, direction: Direction) -> Option<Position> {
        let mut slid = position.play(direction)?;
        (slid.board, slid.newest) = (position.board.slide(direction)?.board, None);
        Some(slid)
    }

    fn follow(position: &Position, step: Step<Direction>) -> Option<Position> {
        let Some(Arrival { cell, piece }) = step.arrival else { return position.play(step.by) };
        let tile = NewTile { cell: cell.into(), exponent: piece };
        let mut next =
            Self::begin(position, step.by).filter(|slid| slid.board.has_room_for(tile))?;
        (next.board, next.newest) = (next.board.with_tile(tile), Some(tile));
        Some(next)
    }

    fn arrival(position: &Position) -> Option<Arrival> {
        position.newest.map(arrival_of)
    }

    fn fresh_step(position: &Position, by: Direction, random: &mut Random) -> Step<Direction> {
        let tile = position.board.slide(by).and_then(|slide| slide.board.draw_tile(random));
        Step { by, arrival: tile.map(arrival_of) }
    }

    /// Once any tile is not the seed's, the link gives every tile.
    fn line_link(setup: &Setup, steps: &[Step<Direction>]) -> String {
        let moves: Vec<_> = steps.iter().map(|step| step.by).collect();
        if steps.iter().all(|step| step.arrival.is_none()) {
            return Self::write_link(setup, &moves);
        }
        let mut position = setup.start();
        let dealt: Vec<_> = position.board.tiles().filter(|_| setup.board.is_none()).collect();
        let arrivals = steps.iter().map_while(|&step| {
            position = Self::follow(&position, step)?;
            position.newest
        });
        let given = dealt.into_iter().chain(arrivals).collect();
        Self::write_link(&Setup { given, ..setup.clone() }, &moves)
    }

    fn move_name(_: &Position, direction: Direction) -> String {
        Self::short_name(direction)
    }

    fn short_name(direction: Direction) -> String {
        t!(study_direction, direction = direction.letter().to_string())
    }

    fn short_move_name(direction: Direction) -> String {
        Self::short_name(direction)
    }

    fn ending(position: &Position) -> Option<String> {
        position.board.is_stuck().then(|| t!(study_no_move_left))
    }

    fn task(_: &Position) -> String {
        t!(study_find_direction)
    }

    fn idea_name(idea: Idea) -> String {
        t!(twenty48_idea, idea = <&str>::from(idea))
    }
}
