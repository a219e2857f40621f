//! A message of every kind, held to what was recorded for this version.

use super::judge::{
    Cause, Contrast, Explanation, Fate, Finding, Moment, Reason, Stakes, Standing, Summary,
};
use super::plan::{Approach, Plan, Trap};
use super::{ColumnValue, Deed, Engine, Hint, Level, Reply, Request, Task, Verdict};
use crate::games::connect_four::rules::{Cell, Column, Outcome, Player, Size};
use crate::kit::golden;
use crate::kit::review::findings::{Defence, Grade, Line};
use crate::kit::review::{Mark, MarkKind};

const COLUMN: Column = Column(3);

fn causes() -> [Cause; 12] {
    let cell = Cell { column: COLUMN, row: 2 };
    let plan = |approach, trap| Plan { first: COLUMN, moves: 4, approach, trap };
    [
        Cause::MissedFour { cell },
        Cause::MissedBlock { cell, in_vain: true },
        Cause::PlayedUnder { cell },
        Cause::SpentThreat { cell },
        Cause::Allowed(plan(Approach::AtOnce, Trap::Double(cell, cell))),
        Cause::Allowed(plan(Approach::Forcing, Trap::Stacked { lower: cell })),
        Cause::MissedWin(plan(Approach::BestLine, Trap::NoSafeMove { cell, on_own_row: true })),
        Cause::Opening(None),
        Cause::Opening(Some(Contrast::OwnFours { played: 3, best: 7 })),
        Cause::Opening(Some(Contrast::OpponentsFours { played: 3, best: 7 })),
        Cause::Answered { reply: COLUMN, blocks: true, still_wins: false },
        Cause::Unexplained,
    ]
}

fn findings() -> Vec<Finding> {
    let stakes = Stakes { before: Some(Fate::Win), after: Some(Fate::Draw) };
    let bare =
        |cause| Explanation { reason: Reason { cause, stakes }, marks: Vec::new(), line: None };
    let marks = vec![Mark { cell: 5, kind: MarkKind::Danger }];
    let line = Some(Line { steps: vec![COLUMN.into()], plain_after: 1, marks: marks.clone() });
    let standings = vec![
        Standing::Over(Outcome::Win(Player::Red)),
        Standing::Forced { winner: Player::Yellow, moves: Some(2) },
        Standing::Level,
        Standing::Estimate { red_lead: -30 },
    ];
    let mut findings = vec![
        Finding::Progress(0.5),
        Finding::Standings { first: 2, standings },
        Finding::Summary(Summary {
            turning_point: Some(9),
            settled: Some((9, Outcome::Draw)),
            unsolved: 1,
        }),
        Finding::Moment(Moment {
            number: 9,
            grade: Grade::Mistake,
            played: Column(0),
            better: vec![COLUMN],
            explanation: Explanation { line, ..bare(Cause::Unexplained) },
            key_rank: Some(1),
            makes_drill: true,
        }),
        Finding::Defence(Defence { reply: COLUMN, accepted: vec![Column(1)], marks }),
    ];
    findings.extend(causes().map(bare).map(Finding::Refutation));
    findings
}

#[test]
fn the_messages_are_those_of_their_version() {
    let column = COLUMN;
    let moves = Level::ALL.map(|level| Task::Move { level, seed: 7 });
    let others =
        [Task::Hint, Task::Analyse, Task::Review, Task::Solve, Task::Refute(column), Task::Defend];
    let request =
        |task| Request { size: Size::STANDARD, first: Player::Yellow, moves: vec![column], task };
    let verdicts = [Verdict::Win(2), Verdict::Draw, Verdict::Loss(3), Verdict::Estimate(-1)];
    let deeds = [
        Deed::MakesFour,
        Deed::Blocks,
        Deed::BlocksOneOfTwo { other: column },
        Deed::TwoThreats,
        Deed::Threatens { block: column },
        Deed::LaterThreat,
    ];
    let mut replies = vec![Reply::Move { column, proven: true }];
    replies.extend(deeds.map(|deed| Reply::Hint(Hint { column, deed: Some(deed), verdict: None })));
    replies.extend(verdicts.map(|verdict| Reply::Value(ColumnValue { column, verdict })));
    replies.extend(findings().into_iter().map(Reply::Finding));
    let requests: Vec<_> = moves.into_iter().chain(others).map(request).collect();
    golden::check::<Engine>(&requests, &replies);
}
