//! A message of every kind, held to what was recorded for this version.

use super::{ColumnValue, Engine, Level, Reply, Request, Task, Verdict};
use crate::games::connect_four::rules::{Column, Player, Size};
use crate::kit::golden;
use crate::kit::review::Finding;

#[test]
fn the_messages_are_those_of_their_version() {
    let column = Column(3);
    let moves = Level::ALL.map(|level| Task::Move { level, seed: 7 });
    let tasks = moves.into_iter().chain([Task::Hint, Task::Analyse, Task::Review, Task::Solve]);
    let request =
        |task| Request { size: Size::STANDARD, first: Player::Yellow, moves: vec![column], task };
    let verdicts = [Verdict::Win(2), Verdict::Draw, Verdict::Loss(3), Verdict::Estimate(-1)];
    let mut replies = vec![
        Reply::Move { column, proven: true },
        Reply::Hint { column, words: "why".into() },
        Reply::Finding(Finding::Progress(0.5)),
    ];
    replies.extend(verdicts.map(|verdict| Reply::Value(ColumnValue { column, verdict })));
    golden::check::<Engine>(&tasks.map(request).collect::<Vec<_>>(), &replies);
}
