//! The cells and moves that show each cause on the board.

use fourfold_common::findings::{Line, Mark, MarkKind, Step};
use fourfold_connect_four_rules::Column;
use fourfold_connect_four_rules::bitboard::{Board, Cells, each};
use fourfold_connect_four_rules::findings::{Cause, Contrast, Explanation, Reason, Stakes};
use fourfold_connect_four_rules::plan::Plan;

/// Marks `cells`, and those of `owned` that make a four with one of them and are on `board`.
pub fn marks(board: Board, cells: Cells, owned: Cells, kind: MarkKind) -> Vec<Mark> {
    let shape = board.shape;
    let fours = each(cells).fold(0, |fours, cell| fours | shape.in_fours(owned | cell));
    let mark = |kind| move |cell| Mark { cell: shape.reading_index(shape.locate(cell)), kind };
    let involved = each(fours & board.filled & !cells).map(mark(MarkKind::Involved));
    each(cells).map(mark(kind)).chain(involved).collect()
}

/// One move under judgement.
#[derive(Clone, Copy)]
pub struct Case {
    /// Before the move.
    pub board: Board,
    /// The cell that it fills.
    pub cell: Cells,
    pub stakes: Stakes,
}

impl Case {
    pub fn after(self) -> Board {
        self.board.play(self.cell)
    }

    pub fn bare(self, cause: Cause) -> Explanation {
        Explanation { reason: Reason { cause, stakes: self.stakes }, marks: Vec::new(), line: None }
    }

    /// The move, and the opponent's `reply` on a cell that gives a four to the holder of `owned`.
    fn with_reply(self, cause: Cause, reply: Cells, owned: Cells, kind: MarkKind) -> Explanation {
        let steps = [self.cell, reply].map(|cell| Step::from(self.board.column_of(cell)));
        let shown = marks(self.after().play(reply), reply, owned, kind);
        Explanation {
            marks: marks(self.board, reply, owned, kind),
            line: Some(Line { steps: steps.into(), plain_after: 2, marks: shown }),
            ..self.bare(cause)
        }
    }

    pub fn missed_four(self) -> Option<Explanation> {
        let fours = self.board.winning_moves();
        let cell = self.board.shape.locate(each(fours).next().filter(|_| fours & self.cell == 0)?);
        let marks = marks(self.board, fours, self.board.mine, MarkKind::Chance);
        Some(Explanation { marks, ..self.bare(Cause::MissedFour { cell }) })
    }

    /// The opponent can make four next, and the move blocked nothing or made that possible.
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

    pub fn spent_threat(self) -> Option<Explanation> {
        let threat = each(self.cell << 1 & self.board.my_threats()).next()?;
        let cause = Cause::SpentThreat { cell: self.board.shape.locate(threat) };
        Some(self.with_reply(cause, threat, self.board.mine, MarkKind::Chance))
    }

    pub fn answered(self, reply: Cells, still_wins: bool) -> Explanation {
        let blocks = reply & self.after().their_threats() != 0;
        let cause = Cause::Answered { reply: self.board.column_of(reply), blocks, still_wins };
        let answered = self.with_reply(cause, reply, self.after().theirs(), MarkKind::Danger);
        Explanation { marks: Vec::new(), ..answered }
    }

    /// `line` is the opponent's win after the move.
    pub fn allowed(self, line: &[Column]) -> Option<Explanation> {
        let plan = Plan::read(self.after(), line)?;
        let moves = [&[self.board.column_of(self.cell)], line].concat();
        Some(self.with_plan(Cause::Allowed(plan), plan, &moves, MarkKind::Danger))
    }

    /// `line` is the win that the mover had instead.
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

    /// Compares the move with `best`, one of the book's.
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
