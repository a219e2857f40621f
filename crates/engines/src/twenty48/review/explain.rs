//! Puts a reason together with the marks and the line of play that show it.

use super::judge::Comparison;
use fourfold_common::findings::{Arrival, Line, Mark, MarkKind, Step};
use fourfold_twenty48_rules::NewTile;
use fourfold_twenty48_rules::findings::{Chances, Explanation, Reason};
use fourfold_twenty48_rules::tactics::flaw::{self, Flaw, percent};
use fourfold_twenty48_rules::tactics::shape::{Swipe, top};
use fourfold_twenty48_rules::tactics::{demonstration, merit};

/// Explains why `played` is worse than `better`, with a line of play that shows it.
pub fn error(played: &Swipe, better: &Swipe, comparison: Option<Comparison>) -> Explanation {
    let evidence = flaw::find(played, better);
    let flaw = evidence.as_ref().map(|evidence| evidence.flaw);
    let kind = match flaw {
        Some(Flaw::MissesCorner { .. } | Flaw::MissesMerge { .. } | Flaw::SplitsPair { .. }) => {
            MarkKind::Chance
        }
        Some(Flaw::LoosensEdge { .. }) => MarkKind::Involved,
        _ => MarkKind::Danger,
    };
    let marks =
        |cells: &[usize]| cells.iter().map(|&cell| Mark { cell: cell as u8, kind }).collect();
    let demonstration = demonstration::play_out(played, evidence.as_ref());
    let steps = demonstration.steps.iter().map(|&(by, NewTile { cell, exponent })| Step {
        by,
        arrival: Some(Arrival { cell: cell as u8, piece: exponent }),
    });
    let line = Line {
        steps: steps.collect(),
        plain_after: demonstration.steps.len(),
        marks: marks(&demonstration.cells),
    };
    let chances = comparison.map(|comparison| chances(played, comparison));
    Explanation {
        reason: Reason { flaw, merit: merit::find(better), chances },
        marks: evidence.map_or(Vec::new(), |evidence| marks(&evidence.cells)),
        line: Some(line),
    }
}

/// Explains why `played` was good. `comparison` sets it against the next best move.
pub fn good_move(played: &Swipe, comparison: Comparison) -> Explanation {
    let chances = Some(chances(played, comparison));
    let reason = Reason { flaw: None, merit: merit::find(played), chances };
    Explanation { reason, marks: Vec::new(), line: None }
}

fn chances(swipe: &Swipe, comparison: Comparison) -> Chances {
    let [better, worse] = [comparison.better, comparison.worse].map(percent);
    Chances { goal: top(&swipe.before) + 1, better, worse }
}
