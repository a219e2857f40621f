//! A message of every kind, held to what was recorded for this version.

use super::{Effort, Engine, ExpertAdvice, Reply, Request, Step};
use crate::games::twenty48::fallible::player::Strength;
use crate::games::twenty48::hint::{Hint, RatedMove, Rating};
use crate::games::twenty48::review::explain;
use crate::games::twenty48::review::habit::{Habit, HabitCounts};
use crate::games::twenty48::review::report::{
    Finding, Fortune, HabitReport, Luck, Moment, Praise, Standing, Summary,
};
use crate::games::twenty48::rules::Direction::{self, Down, Left, Up};
use crate::games::twenty48::tactics::merit::Merit;
use crate::games::twenty48::tactics::shape::Swipe;
use crate::games::twenty48::testing::board;
use crate::kit::golden;
use crate::kit::review::findings::Grade;

fn findings(habits: HabitCounts) -> [Finding; 5] {
    let swipe = |way| Swipe::new(&board(&[0, 0, 0, 0, 2, 0, 256, 4, 0]), way).unwrap();
    let explanation = explain::error(&swipe(Up), &swipe(Left), None);
    let moment = Moment {
        number: 17,
        grade: Grade::Mistake,
        played: Up,
        better: vec![Left],
        explanation: explanation.clone(),
        key_rank: Some(0),
        makes_drill: true,
    };
    let habit = Habit::LeavingCorner;
    let summary = Summary {
        strength: Some(Strength::To512),
        main_moment: Some(17),
        costliest_habit: Some(HabitReport { habit, times: 3, tile: Some(9), open_edge: None }),
        habits,
        praise: Some(Praise::HeldCorner { moves: 40 }),
        accuracy: Some(90),
        luck: Luck { goal: 10, points: -12, fortune: Fortune::Ordinary },
    };
    [
        Finding::Progress(0.5),
        Finding::Standings { first: 1, standings: vec![Standing { chance: 0.5, luck: -0.25 }] },
        Finding::Moment(moment),
        Finding::Summary(summary),
        Finding::Refutation(explanation),
    ]
}

#[test]
fn the_messages_are_those_of_their_version() {
    let board = vec![1, 0, 0, 0, 2, 0, 0, 0, 11];
    let steps = Direction::ALL.map(|way| Step(way, 5, 1)).to_vec();
    let requests = [
        Request::Advise { board: board.clone(), effort: Effort::Quick },
        Request::Advise { board: board.clone(), effort: Effort::Strongest },
        Request::Hint { board: board.clone() },
        Request::Review { start: board.clone(), steps: steps.clone() },
        Request::Habits { start: board.clone(), steps },
        Request::Refute { board, tried: Up, better: Left },
    ];
    let choices = vec![RatedMove { direction: Down, rating: Rating::Advised, risk: 10 }];
    let habits = HabitCounts { moves: 300, times: [(Habit::LeavingCorner, 3)].into() };
    let mut replies = vec![
        Reply::Advice(ExpertAdvice { moves: vec![Down, Left] }),
        Reply::Hint(Hint { direction: Down, merit: Merit::KeepsCorner { tile: 8 }, choices }),
        Reply::Habits(habits.clone()),
    ];
    replies.extend(findings(habits).map(Reply::Finding));
    golden::check::<Engine>(&requests, &replies);
}
