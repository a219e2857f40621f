//! Puts a reason together with the marks and the line of play that show it.

use fourfold_common::findings::{Arrival, Line, Mark, MarkKind, Step};
use fourfold_twenty48_rules::NewTile;
use fourfold_twenty48_rules::findings::{Chances, Explanation, Reason};
use fourfold_twenty48_rules::tactics::flaw::{self, Evidence, Flaw};
use fourfold_twenty48_rules::tactics::shape::Swipe;
use fourfold_twenty48_rules::tactics::{demonstration, merit};

/// Explains why `played` is worse than `better`, by the board alone.
pub fn refutation(played: &Swipe, better: &Swipe) -> Explanation {
    error(played, better, flaw::find(played, better), None)
}

/// Explains an error by this evidence, with a line of play that shows it.
pub fn error(
    played: &Swipe,
    better: &Swipe,
    evidence: Option<Evidence>,
    chances: Option<Chances>,
) -> Explanation {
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
    Explanation {
        reason: Reason { flaw, merit: merit::find(better), chances },
        marks: evidence.map_or(Vec::new(), |evidence| marks(&evidence.cells)),
        line: Some(line),
    }
}

/// Explains why `played` was good. `chances` set it against the next best move.
pub fn good_move(played: &Swipe, chances: Chances) -> Explanation {
    let reason = Reason { flaw: None, merit: merit::find(played), chances: Some(chances) };
    Explanation { reason, marks: Vec::new(), line: None }
}
