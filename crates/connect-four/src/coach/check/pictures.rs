//! Checks that a picture shows what the engine says it does. A plan is played against every
//! defence.

use super::{CheckResult, claim, fours, gives_four, loses_within, replay};
use crate::study::drawn_plan::{DrawnPlan, above, marked_cell, playable, rings};
use fourfold_common::findings::{Mark, MarkKind};
use fourfold_connect_four_rules::highlights::{Sequel, Sight};
use fourfold_connect_four_rules::plan::{Approach, Trap};
use fourfold_connect_four_rules::{Cell, Outcome, Player, Position};
use fourfold_study::fours::marked_fours;
use std::collections::BTreeSet;

/// A position that is lost within this many moves shows a tactic, and no plan.
const TACTIC: u8 = 3;

impl DrawnPlan {
    pub fn check(&self) -> CheckResult {
        claim(!loses_within(&self.start, TACTIC), "a plan is more than a short tactic")?;
        let mut last_cells = BTreeSet::new();
        self.play_out(&self.start, &mut BTreeSet::new(), &mut last_cells)?;
        claim(self.rings.iter().any(|ring| last_cells.contains(ring)), "a ringed cell wins")
    }

    /// Tries every move of the loser's, and every answer that the plan allows.
    fn play_out(
        &self,
        position: &Position,
        seen: &mut BTreeSet<(Vec<Cell>, Vec<bool>)>,
        last_cells: &mut BTreeSet<Cell>,
    ) -> CheckResult {
        // The dots fix whose every other disc is.
        let spares = self.spares.iter().map(|&cell| position.disc(cell) == Some(Player::Red));
        if !seen.insert((playable(position).collect(), spares.collect())) {
            return Ok(());
        }
        for tried in playable(position) {
            claim(
                self.losers.contains(&tried) || self.spares.contains(&tried),
                "the loser gets only its dots",
            )?;
            let next = replay(position, &[tried.column])?;
            let answers = self.answers(&next);
            claim(!answers.is_empty(), "the plan has an answer")?;
            for answer in answers {
                let after = replay(&next, &[answer])?;
                let cell = after.last_cell().ok_or("the answer is played")?;
                claim(
                    self.winners.contains(&cell) || self.spares.contains(&cell),
                    "the winner gets only its dots",
                )?;
                match after.outcome() {
                    Some(Outcome::Win(_)) => drop(last_cells.insert(cell)),
                    Some(Outcome::Draw) => return Err("the plan wins"),
                    None => self.play_out(&after, seen, last_cells)?,
                }
            }
        }
        Ok(())
    }
}

/// Checks that each ring has a line, and that each line is a four for the side that it is said of.
fn lines(end: &Position, sequel: &Sequel) -> CheckResult {
    let is_next = matches!(sequel.sight, Sight::FourNext | Sight::OutOfReach | Sight::Wasted);
    let owner = if is_next { end.to_move() } else { end.to_move().other() };
    let cell = |cell| marked_cell(end, &Mark { cell, kind: MarkKind::Involved });
    let drawn = marked_fours(&sequel.marks, end.size().columns());
    let drawn: Vec<_> = drawn.into_iter().map(|four| four.map(cell)).collect();
    let rings = rings(end, &sequel.marks);
    if sequel.sight == Sight::Taken {
        // The rest of the four that is cut may not have been played yet.
        let is_open = |cell: &Cell| rings.contains(cell) || end.disc(*cell) != Some(owner);
        return claim(drawn.iter().flatten().all(is_open), "the four was open until it was cut");
    }
    let is_held = |cell: &Cell| rings.contains(cell) || end.disc(*cell) == Some(owner);
    claim(drawn.iter().flatten().all(is_held), "a line is of one side's discs")?;
    claim(rings.iter().all(|ring| drawn.concat().contains(ring)), "each ring is on a line")
}

/// Checks the sight and the marks of a sequel whose first move is made in `before`.
pub fn picture(before: &Position, sequel: &Sequel) -> CheckResult {
    let line = [&[sequel.first], &sequel.later[..]].concat();
    let end = replay(before, &line)?;
    let (next, last) = (end.to_move(), end.to_move().other());
    let rings = rings(&end, &sequel.marks);
    lines(&end, sequel)?;
    let is_ringed = |holds: &dyn Fn(Cell) -> bool| rings.len() == 1 && holds(rings[0]);
    let is_last = |cell| end.last_cell() == Some(cell);
    match sequel.sight {
        Sight::FourNext => {
            claim(is_ringed(&|cell| fours(&end, next).contains(&cell)), "a four is next")
        }
        Sight::FourMade => claim(
            is_ringed(&is_last) && end.outcome() == Some(Outcome::Win(last)),
            "a four is made",
        ),
        Sight::Trap(trap, approach) => {
            // The replies are every second move, counted back from the one that sets the trap.
            let replies = (2..line.len())
                .rev()
                .skip(1)
                .step_by(2)
                .chain((line.len() % 2 == 1 && line.len() > 1).then_some(1));
            for reply in replies.filter(|_| approach == Approach::Forcing) {
                let threats = fours(&replay(before, &line[..reply])?, last);
                claim(
                    threats.iter().any(|cell| cell.column == line[reply]),
                    "each reply is a block",
                )?;
            }
            claim(loses_within(&end, 1), "nothing stops a four")?;
            claim(rings.iter().all(|&ring| gives_four(&end, ring, last)), "each ringed cell wins")?;
            let is_drawn = match (trap, &rings[..]) {
                (Trap::Double(..), [_, _]) => {
                    rings.iter().all(|ring| fours(&end, last).contains(ring))
                }
                (Trap::Stacked { .. }, &[lower, upper]) => {
                    fours(&end, last) == [lower] && upper == above(lower)
                }
                (Trap::NoSafeMove { .. }, _) => playable(&end).map(above).eq(rings.iter().copied()),
                _ => false,
            };
            claim(is_drawn, "the rings are that trap")
        }
        Sight::Answering { has_spares } => {
            let plan = DrawnPlan::read(&end, &sequel.marks);
            claim(has_spares != plan.spares.is_empty(), "the spare cells are told of")?;
            plan.check()
        }
        Sight::Taken => {
            claim(is_ringed(&is_last) && last == before.to_move(), "the ringed disc is the mover's")
        }
        Sight::OutOfReach => claim(
            is_ringed(&|cell| gives_four(&end, cell, next)) && fours(&end, next).is_empty(),
            "the winning cell is out of reach",
        ),
        Sight::Threat { is_playable } => claim(
            is_ringed(&|cell| {
                gives_four(&end, cell, last) && is_playable == fours(&end, last).contains(&cell)
            }),
            "the ringed cell wins",
        ),
        Sight::Wasted => claim(
            is_ringed(&|cell| is_last(cell) && gives_four(before, cell, next)),
            "a four is blocked",
        ),
        Sight::Nothing => Ok(()),
    }
}
