//! Checks the review engine's claims against the plain rules, using none of the engine's code.

mod cards;
mod pictures;

pub use cards::story;
pub use pictures::picture;

use crate::study::drawn_plan::marked_cell;
use fourfold_common::findings::{Mark, MarkKind};
use fourfold_connect_four_rules::findings::{Cause, Contrast, Explanation, Moment};
use fourfold_connect_four_rules::plan::{Approach, Plan, Trap};
use fourfold_connect_four_rules::{Cell, Column, Outcome, Player, Position};

/// The result of a check. The error states the claim that proved false.
pub type CheckResult = Result<(), &'static str>;

/// The longest win that is tested by trying every move.
const MAX_EXHAUSTIVE_MOVES: u8 = 3;

fn claim(holds: bool, what: &'static str) -> CheckResult {
    holds.then_some(()).ok_or(what)
}

fn gives_four(position: &Position, cell: Cell, side: Player) -> bool {
    position.disc(cell).is_none() && !position.lines_through(cell, side).is_empty()
}

/// The cells that can be played now, and would give `side` four.
pub fn fours(position: &Position, side: Player) -> Vec<Cell> {
    let playable = position.legal_columns().filter_map(|column| position.landing(column).ok());
    playable.filter(|&cell| gives_four(position, cell, side)).collect()
}

fn next_positions(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_columns().filter_map(|column| position.play(column).ok())
}

/// Whether the side to move can force a four within `moves` of its own moves.
fn wins_within(position: &Position, moves: u8) -> bool {
    !fours(position, position.to_move()).is_empty()
        || moves > 1 && next_positions(position).any(|next| loses_within(&next, moves - 1))
}

/// Whether every move lets the opponent force a four within `moves` of its own moves.
fn loses_within(position: &Position, moves: u8) -> bool {
    position.outcome().is_none() && next_positions(position).all(|next| wins_within(&next, moves))
}

fn replay(position: &Position, moves: &[Column]) -> Result<Position, &'static str> {
    position.replay(moves).map_err(|_| "the line is legal")
}

/// Checks that `plan` wins as it claims. `line` is the plan played out from `start` to the four.
pub fn plan(start: &Position, plan: Plan, line: &[Column]) -> CheckResult {
    let winner = start.to_move();
    claim(line.len() >= 3 && line[0] == plan.first, "the line starts the plan")?;
    claim(line.len() == 2 * usize::from(plan.moves) - 1, "the plan is that long")?;
    claim(replay(start, line)?.outcome() == Some(Outcome::Win(winner)), "the line wins")?;
    claim((plan.approach == Approach::AtOnce) == (plan.moves == 2), "one disc sets the trap")?;
    claim(
        plan.moves > MAX_EXHAUSTIVE_MOVES || wins_within(start, plan.moves),
        "no defence does better",
    )?;
    for reply in (1..line.len() - 2).step_by(2).filter(|_| plan.approach == Approach::Forcing) {
        let position = replay(start, &line[..reply])?;
        let blocks = fours(&position, winner).iter().any(|cell| cell.column == line[reply]);
        claim(blocks && fours(&position, winner.other()).is_empty(), "each reply is forced")?;
    }

    let caught = replay(start, &line[..line.len() - 2])?;
    claim(loses_within(&caught, 1), "nothing stops a four")?;
    let urgent = fours(&caught, winner);
    match plan.trap {
        Trap::Double(left, right) => claim(
            left != right && urgent.contains(&left) && urgent.contains(&right),
            "there are two threats",
        ),
        Trap::Stacked { lower } => claim(
            urgent == [lower] && gives_four(&caught, Cell { row: lower.row + 1, ..lower }, winner),
            "one threat is on top of another",
        ),
        Trap::NoSafeMove { cell, on_own_row } => {
            claim(
                urgent.is_empty() && gives_four(&caught, cell, winner),
                "the threat is out of reach",
            )?;
            claim(replay(start, line)?.last_cell() == Some(cell), "the loser plays under it")?;
            let (started, is_odd) = (start.disc_count().is_multiple_of(2), (cell.row + 1) % 2 == 1);
            let is_own = start.size().rows().is_multiple_of(2) && started == is_odd;
            claim(on_own_row == is_own, "the row is the winner's")
        }
    }
}

/// How many fours that `side` can still make pass through `cell`.
fn open_fours(position: &Position, cell: Cell, side: Player) -> u8 {
    let size = position.size();
    let is_open = |column: i8, row: i8| {
        (0..size.columns() as i8).contains(&column)
            && (0..size.rows() as i8).contains(&row)
            && position.disc(Cell { column: Column(column as u8), row: row as u8 })
                != Some(side.other())
    };
    let count = |(across, up): (i8, i8)| {
        let at =
            |step: i8| is_open(cell.column.0 as i8 + across * step, cell.row as i8 + up * step);
        (-3..=0).filter(|&from| (from..from + 4).all(at)).count() as u8
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().map(count).sum()
}

/// Checks that exactly `cells` are highlighted, and that each cell marked as involved has a disc.
fn marks(position: &Position, marks: &[Mark], cells: &[Cell]) -> CheckResult {
    let cell = |mark: &Mark| marked_cell(position, mark);
    let (discs, named): (Vec<&Mark>, Vec<_>) =
        marks.iter().partition(|mark| mark.kind == MarkKind::Involved);
    claim(named.into_iter().map(cell).eq(cells.iter().copied()), "the cells are marked")?;
    claim(
        discs.into_iter().all(|mark| position.disc(cell(mark)).is_some()),
        "the marked discs are there",
    )
}

/// Checks an explanation of why `played` fails, whether in a game or in an exercise.
pub fn explanation(before: &Position, played: Column, explanation: &Explanation) -> CheckResult {
    let (mover, after) = (before.to_move(), replay(before, &[played])?);
    let above = after.last_cell().map(|cell| Cell { row: cell.row + 1, ..cell });
    let steps = explanation.line.iter().flat_map(|line| &line.steps);
    let line: Vec<_> = steps.map(|step| step.by).collect();
    let ends_on = |cell: Cell| replay(before, &line).is_ok_and(|end| end.last_cell() == Some(cell));
    let cells = match explanation.reason.cause {
        Cause::MissedFour { cell } => {
            claim(
                fours(before, mover).contains(&cell) && after.outcome().is_none(),
                "a four was missed",
            )?;
            fours(before, mover)
        }
        Cause::MissedBlock { cell, in_vain } => {
            claim(
                fours(before, mover.other()).contains(&cell) && ends_on(cell),
                "a four was left open",
            )?;
            claim(
                in_vain == loses_within(before, 1) || wins_within(before, 1),
                "a block would hold",
            )?;
            vec![cell]
        }
        Cause::PlayedUnder { cell } | Cause::SpentThreat { cell } => {
            let is_own = matches!(explanation.reason.cause, Cause::SpentThreat { .. });
            let owner = if is_own { mover } else { mover.other() };
            claim(above == Some(cell) && gives_four(before, cell, owner), "it is under that cell")?;
            claim(ends_on(cell), "the opponent fills the cell")?;
            vec![cell]
        }
        Cause::Allowed(allowed) => {
            claim(line.first() == Some(&played), "the line starts with the move")?;
            plan(&after, allowed, &line[1..])?;
            allowed.trap.cells()
        }
        Cause::MissedWin(missed) => {
            claim(missed.first != played, "the winning move was not played")?;
            plan(before, missed, &line)?;
            missed.trap.cells()
        }
        Cause::Answered { reply, blocks, .. } => {
            let is_block = fours(&after, mover).iter().any(|cell| cell.column == reply);
            return claim(line == [played, reply] && blocks == is_block, "that is the reply");
        }
        Cause::Opening(_) | Cause::Unexplained => Vec::new(),
    };
    marks(before, &explanation.marks, &cells)?;
    explanation.line.as_ref().map_or(Ok(()), |shown| {
        marks(&replay(before, &line[..shown.plain_after])?, &shown.marks, &cells)
    })
}

/// Checks a moment's explanation, and that the moves it calls better avoid the error.
pub fn moment(before: &Position, moment: &Moment) -> CheckResult {
    explanation(before, moment.played, &moment.explanation)?;
    let &best = moment.better.first().ok_or("there is a better move")?;
    claim(!moment.better.contains(&moment.played), "the move is not among the better ones")?;
    let (mover, cause) = (before.to_move(), moment.explanation.reason.cause);
    for &column in &moment.better {
        let next = replay(before, &[column])?;
        let avoids = match cause {
            Cause::MissedFour { .. } => next.outcome() == Some(Outcome::Win(mover)),
            Cause::MissedBlock { .. } => {
                fours(before, mover.other()).iter().any(|cell| cell.column == column)
            }
            Cause::Allowed(plan) => !wins_within(&next, plan.moves.min(MAX_EXHAUSTIVE_MOVES)),
            _ => !wins_within(&next, 1),
        };
        claim(avoids, "each better move avoids it")?;
    }
    let counted = |side: Player| {
        [moment.played, best]
            .map(|column| before.landing(column).ok().map(|cell| open_fours(before, cell, side)))
    };
    match cause {
        Cause::MissedWin(plan) => claim(best == plan.first, "the best move starts the plan"),
        Cause::Opening(Some(Contrast::OwnFours { played, best })) => claim(
            played < best && counted(mover) == [Some(played), Some(best)],
            "the fours are counted",
        ),
        Cause::Opening(Some(Contrast::OpponentsFours { played, best })) => claim(
            played < best && counted(mover.other()) == [Some(played), Some(best)],
            "the opponent's fours are counted",
        ),
        _ => Ok(()),
    }
}

/// Whether `played` neither completes the mover's four nor, if there is none, blocks an opponent's
/// four that could be made next.
pub fn ignores_a_four(before: &Position, played: Column) -> bool {
    let (own, theirs) = (fours(before, before.to_move()), fours(before, before.to_move().other()));
    let urgent = if own.is_empty() { theirs } else { own };
    !urgent.is_empty() && urgent.iter().all(|cell| cell.column != played)
}
