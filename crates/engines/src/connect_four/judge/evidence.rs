//! Builds the explanation of each `Cause`: the cells to mark and the line to play out.

use fourfold_common::findings::{Line, Mark, MarkKind, Step};
use fourfold_connect_four_rules::Column;
use fourfold_connect_four_rules::bitboard::{Board, Cells, each};
use fourfold_connect_four_rules::findings::{Cause, Contrast, Explanation, Reason, Stakes};
use fourfold_connect_four_rules::plan::Plan;

/// Marks `cells` as `kind`. Also marks, as involved, the discs of `owned` that are on `board` and
/// make a four with one of those cells.
pub fn marks(board: Board, cells: Cells, owned: Cells, kind: MarkKind) -> Vec<Mark> {
    let shape = board.shape;
    let fours = each(cells).fold(0, |fours, cell| fours | shape.in_fours(owned | cell));
    let mark = |kind| move |cell| Mark { cell: shape.reading_index(shape.locate(cell)), kind };
    let involved = each(fours & board.filled & !cells).map(mark(MarkKind::Involved));
    each(cells).map(mark(kind)).chain(involved).collect()
}

/// A move that is being judged, and what is proved of its result.
#[derive(Clone, Copy)]
pub struct JudgedMove {
    /// The position before the move.
    pub board: Board,
    /// The cell that the move fills.
    pub cell: Cells,
    pub stakes: Stakes,
}

impl JudgedMove {
    /// The position after the move.
    pub fn after(self) -> Board {
        self.board.play(self.cell)
    }

    /// An explanation with no marks and no line.
    pub fn bare(self, cause: Cause) -> Explanation {
        Explanation { reason: Reason { cause, stakes: self.stakes }, marks: Vec::new(), line: None }
    }

    /// An explanation whose line is the move and the opponent's `reply`. It marks the fours that
    /// the reply's cell makes with the discs `owned`.
    fn with_reply(self, cause: Cause, reply: Cells, owned: Cells, kind: MarkKind) -> Explanation {
        let steps = [self.cell, reply].map(|cell| Step::from(self.board.column_of(cell)));
        let shown = marks(self.after().play(reply), reply, owned, kind);
        Explanation {
            marks: marks(self.board, reply, owned, kind),
            line: Some(Line { steps: steps.into(), plain_after: 2, marks: shown }),
            ..self.bare(cause)
        }
    }

    /// Explains a move that passed up a four, if this one did.
    pub fn missed_four(self) -> Option<Explanation> {
        let fours = self.board.winning_moves();
        let cell = self.board.shape.locate(each(fours).next().filter(|_| fours & self.cell == 0)?);
        let marks = marks(self.board, fours, self.board.mine, MarkKind::Chance);
        Some(Explanation { marks, ..self.bare(Cause::MissedFour { cell }) })
    }

    /// Explains a move that lets the opponent make four next, by blocking nothing or by playing
    /// under the winning cell.
    pub fn gave_four(self) -> Option<Explanation> {
        let (board, threats) = (self.board, self.board.their_threats());
        let unblocked =
            each(threats & board.playable()).next().filter(|_| threats & self.cell == 0);
        let four = unblocked.or_else(|| each(self.after().winning_moves()).next())?;
        let cell = board.shape.locate(four);
        let cause = match four & board.playable() {
            0 => Cause::PlayedUnder { cell },
            _ => Cause::MissedBlock { cell, in_vain: board.safe_moves(threats) == 0 },
        };
        Some(self.with_reply(cause, four, board.theirs(), MarkKind::Danger))
    }

    /// Explains a move directly under the mover's own winning cell, if this is one.
    pub fn spent_threat(self) -> Option<Explanation> {
        let threat = each(self.cell << 1 & self.board.my_threats()).next()?;
        let cause = Cause::SpentThreat { cell: self.board.shape.locate(threat) };
        Some(self.with_reply(cause, threat, self.board.mine, MarkKind::Chance))
    }

    /// Explains an exercise's wrong move by the `reply` that stops or delays the win.
    pub fn answered(self, reply: Cells, still_wins: bool) -> Explanation {
        let blocks = reply & self.after().their_threats() != 0;
        let cause = Cause::Answered { reply: self.board.column_of(reply), blocks, still_wins };
        let answered = self.with_reply(cause, reply, self.after().theirs(), MarkKind::Danger);
        Explanation { marks: Vec::new(), ..answered }
    }

    /// Explains the move by `line`, the win that it allows the opponent.
    pub fn allowed(self, line: &[Column]) -> Option<Explanation> {
        let plan = Plan::read(self.after(), line)?;
        let moves = [&[self.board.column_of(self.cell)], line].concat();
        Some(self.with_plan(Cause::Allowed(plan), plan, &moves, MarkKind::Danger))
    }

    /// Explains the move by `line`, the win that the mover had instead.
    pub fn missed_win(self, line: &[Column]) -> Option<Explanation> {
        let plan = Plan::read(self.board, line)?;
        Some(self.with_plan(Cause::MissedWin(plan), plan, line, MarkKind::Chance))
    }

    fn with_plan(self, cause: Cause, plan: Plan, moves: &[Column], kind: MarkKind) -> Explanation {
        let plain_after = moves.len() - 2;
        let caught = self.board.after(&moves[..plain_after]);
        let cells = plan.trap.cells().into_iter().map(|cell| caught.shape.bit(cell)).sum();
        let steps = moves.iter().copied().map(Step::from).collect();
        let shown = |board| marks(board, cells, caught.theirs(), kind);
        Explanation {
            marks: shown(self.board),
            line: Some(Line { steps, plain_after, marks: shown(caught) }),
            ..self.bare(cause)
        }
    }

    /// Explains an opening move by comparing it with `best`, one of the book's moves.
    pub fn opening(self, best: Cells) -> Explanation {
        let board = self.board;
        let counts = |discs: Cells| {
            let fours = |cell| board.shape.fours_through(cell, discs | board.free());
            Some((fours(self.cell), fours(best))).filter(|(played, best)| played < best)
        };
        let own = counts(board.mine).map(|(played, best)| Contrast::OwnFours { played, best });
        let opponents =
            counts(board.theirs()).map(|(played, best)| Contrast::OpponentsFours { played, best });
        self.bare(Cause::Opening(own.or(opponents)))
    }
}
