//! The judge's sentences as typed findings, until it sends values of its own.

use super::engine::{Advice, Effort, Engine, Reply, Request, Step};
use super::game::Twenty48;
use super::idea::Idea;
use super::rules::{Direction, Position, Size};
use super::setup::Setup;
use super::words;
use crate::kit::history::History;
use crate::kit::link::Params;
use crate::kit::review as old;
use crate::kit::review::coach::*;
use crate::kit::review::findings::{Explanation, Finding, Grade, Moment};

impl Coach for Twenty48 {
    type Reason = String;
    type Standing = old::Standing;
    type Summary = old::Summary;
    type MoveValue = Advice;
    type Side = ();
    type Idea = Idea;
    type Judge = Engine;

    fn ask_review(setup: &Setup, game: &History<Self>) -> Request {
        let mut position = setup.start();
        let start = position.board.exponents().to_vec();
        let step = |&direction: &Direction| {
            position = position.play(direction)?;
            position.newest.map(|tile| Step(direction, tile.cell as u8, tile.exponent))
        };
        Request::Review { start, steps: game.moves().iter().map_while(step).collect() }
    }

    fn ask_values(at: &Situation<Self>) -> Request {
        Request::Advise { board: at.position.board.exponents().to_vec(), effort: Effort::Quick }
    }

    fn ask_refutation(wrong: &WrongAnswer<Self>) -> Request {
        Self::ask_values(&wrong.before)
    }

    fn finding(reply: Reply) -> Option<FindingOf<Self>> {
        let explained = |reason| Explanation { reason, marks: Vec::new(), line: None };
        Some(match reply {
            Reply::Advice(_) => Finding::Refutation(explained(String::new())),
            Reply::Finding(old::Finding::Standings { first, standings }) => {
                Finding::Standings { first, standings }
            }
            Reply::Finding(old::Finding::Summary(summary)) => Finding::Summary(summary),
            Reply::Finding(old::Finding::Progress(share)) => Finding::Progress(share),
            Reply::Finding(old::Finding::Fault(fault)) => Finding::Moment(Moment {
                number: fault.number,
                grade: [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder][fault.grade as usize],
                played: fault.better[0].opposite(),
                better: fault.better,
                explanation: explained(fault.reason),
                key_rank: Some(0),
                makes_drill: false,
            }),
        })
    }

    fn move_value(reply: Reply) -> Option<Advice> {
        if let Reply::Advice(advice) = reply { Some(advice) } else { None }
    }

    fn refusal(setup: &Setup) -> Option<String> {
        (setup.size != Size::STANDARD).then(|| "Moves are judged on the 4×4 board only.".into())
    }

    fn side_to_move(_: &Position) {}

    fn own_sides(link: &Params) -> Vec<()> {
        link.has("me").then_some(()).into_iter().collect()
    }

    fn ideas(_: &String) -> Vec<Idea> {
        Vec::new()
    }

    fn summary(summary: &old::Summary, _: &Reviewed<Self>) -> SummaryText<Idea> {
        SummaryText {
            headline: "Review".into(),
            story: String::new(),
            idea: None,
            figures: summary.figures.clone(),
            turning_point: summary.turning_point,
            turning_story: summary.words.clone(),
        }
    }

    fn moment(moment: &MomentOf<Self>, _: &Position, _: Option<()>) -> MomentText {
        MomentText { title: "Error".into(), why: moment.explanation.reason.clone(), outcome: None }
    }

    fn standing(standing: &old::Standing, _: &Position, _: Option<()>) -> String {
        standing.words.clone()
    }

    fn chart_axis(_: Option<()>) -> Axis {
        let ticks = vec![(0.0, "Lost".into()), (4.0, "Safe".into())];
        Axis { title: "How safe the game was".into(), ticks }
    }

    fn chart_height(standing: &old::Standing, _: Option<()>) -> f32 {
        standing.outlook
    }

    fn hint(_: &String, _: &Position) -> String {
        String::new()
    }

    fn merit(_: &String, _: &Position, _: Direction) -> String {
        String::new()
    }

    fn objection(_: &ExplanationOf<Self>, before: &Position, tried: Direction) -> String {
        words::objection(before, tried).unwrap_or_default()
    }

    fn advice(values: &[Advice], _: &Position, _: Option<()>) -> Option<AdviceText<Direction>> {
        let advice = values.last()?;
        let labels =
            advice.prospects.iter().map(|it| (it.direction, words::comparison(advice, it)));
        let best = advice.prospects.first().map(|best| best.direction);
        Some(AdviceText { best, why: words::hint(advice), labels: labels.collect() })
    }
}
