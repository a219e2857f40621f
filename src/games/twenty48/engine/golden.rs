//! A message of every kind, held to what was recorded for this version.

use super::{Advice, Effort, Engine, Prospect, Reply, Request, Step};
use crate::games::twenty48::rules::Direction;
use crate::kit::golden;
use crate::kit::review::Finding;

#[test]
fn the_messages_are_those_of_their_version() {
    let board = vec![1, 0, 0, 0, 2, 0, 0, 0, 11];
    let prospect = Prospect { direction: Direction::Down, value: 1.5, risk: 0.25 };
    let requests = [
        Request::Advise { board: board.clone(), effort: Effort::Quick },
        Request::Advise { board: board.clone(), effort: Effort::Strongest },
        Request::Review { start: board, steps: Direction::ALL.map(|way| Step(way, 5, 1)).into() },
    ];
    let replies = [
        Reply::Advice(Advice { prospects: vec![prospect] }),
        Reply::Finding(Finding::Progress(0.5)),
    ];
    golden::check::<Engine>(&requests, &replies);
}
