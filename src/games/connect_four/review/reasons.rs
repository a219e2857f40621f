//! Why a move was an error. Each reason is a test of the position, and is given only if it holds.

use crate::games::connect_four::engine::board::{Board, Cells, Score, each};
use crate::games::connect_four::engine::hint::double_threat;
use crate::games::connect_four::rules::{Cell, Column, Player, Position};
use crate::kit::review::{Mark, MarkKind};
use crate::kit::text::count;

/// A move that changed the result.
pub struct Error {
    /// Before the move.
    pub position: Position,
    pub played: Column,
    /// The mover's result before and after: 1 for a win, 0 for a draw and -1 for a loss.
    pub before: Score,
    pub after: Score,
    /// A move that would have kept the result.
    pub best: Cells,
    /// The winner's own moves to the missed win and to the loss, where they are known exactly.
    pub missed_win_in: Option<u8>,
    pub loss_in: Option<u8>,
    /// Play after the move, in which neither side errs again.
    pub line: Vec<Column>,
}

type Reason = (String, Vec<Mark>);

/// What went wrong and what was better, with the cells that show it.
pub fn explain(error: &Error) -> Reason {
    let board = Board::from(&error.position);
    let (mover, cell) = (error.position.to_move(), board.landing(error.played));
    let case = Case { error, board, cell, after: board.play(cell), mover, opponent: mover.other() };
    let (words, marks) = case
        .missed_four()
        .or_else(|| case.allowed_four())
        .or_else(|| case.allowed_double_threat())
        .or_else(|| case.missed_double_threat())
        .or_else(|| case.spent_threat())
        .or_else(|| case.parity_threat())
        .unwrap_or_else(|| (case.consequence(), Vec::new()));
    (format!("{words} {}", case.alternative()), marks)
}

struct Case<'a> {
    error: &'a Error,
    board: Board,
    /// The cell that the move filled, and the board with it.
    cell: Cells,
    after: Board,
    mover: Player,
    opponent: Player,
}

impl Case<'_> {
    fn missed_four(&self) -> Option<Reason> {
        let wins = self.board.winning_moves();
        let column = self.column(self.error.best & wins)?;
        let words = format!("{} missed four in a row in column {column}.", self.mover);
        Some((words, self.mark(wins, self.board.mine, MarkKind::Chance)))
    }

    fn allowed_four(&self) -> Option<Reason> {
        let (mover, opponent, wins) = (self.mover, self.opponent, self.after.winning_moves());
        let words = match self.column(wins & self.board.playable()) {
            Some(column) => format!("{mover} did not block {opponent}'s four in column {column}."),
            None => format!(
                "{mover} played under the cell in column {} that gives {opponent} four in a row.",
                self.column(wins)?
            ),
        };
        Some((words, self.mark(wins, self.after.mine, MarkKind::Danger)))
    }

    /// The opponent makes a double threat, at once or after threats that must each be blocked.
    fn allowed_double_threat(&self) -> Option<Reason> {
        let (mover, opponent, mut board) = (self.mover, self.opponent, self.after);
        for (turn, pair) in self.error.line.chunks_exact(2).enumerate() {
            board = board.play(board.landing(pair[0]));
            if let Some(threats) = double_threat(board) {
                let how = match turn {
                    0 => format!("play column {} and", pair[0]),
                    _ => format!(
                        "force {mover}'s replies, starting in column {}, and then",
                        self.error.line[0]
                    ),
                };
                let words = format!(
                    "{opponent} can now {how} make two threats that {mover} cannot both stop."
                );
                return Some((words, self.mark(threats, board.theirs(), MarkKind::Danger)));
            }
            let reply = board.landing(pair[1]);
            if reply & board.their_threats() == 0 {
                return None;
            }
            board = board.play(reply);
            if board.winning_moves() != 0 {
                return None;
            }
        }
        None
    }

    fn missed_double_threat(&self) -> Option<Reason> {
        let missed = self.board.play(self.error.best);
        let threats = double_threat(missed)?;
        let (mover, opponent) = (self.mover, self.opponent);
        let words =
            format!("{mover} missed making two threats that {opponent} could not both stop.");
        Some((words, self.mark(threats | self.error.best, missed.theirs(), MarkKind::Chance)))
    }

    /// The move went under the mover's own threat, and so let the opponent fill it.
    fn spent_threat(&self) -> Option<Reason> {
        let threat = self.cell << 1 & self.board.my_threats();
        let (mover, opponent, column) = (self.mover, self.opponent, self.column(threat)?);
        let words = format!(
            "{mover} played under {mover}'s own winning cell in column {column}, so {opponent} can block it."
        );
        Some((words, self.mark(threat, self.board.mine, MarkKind::Chance)))
    }

    /// The line ends with the mover out of safe moves, under a threat on one of the opponent's rows
    /// that stands already or that the opponent's next disc makes.
    fn parity_threat(&self) -> Option<Reason> {
        let [first, .., _, _] = self.error.line[..] else { return None };
        let (&[under, last], lead) =
            self.error.line.split_last_chunk().map(|(lead, end)| (end, lead))?;
        let stuck =
            lead.iter().fold(self.after, |board, &column| board.play(board.landing(column)));
        let threat = stuck.landing(under) << 1;
        let ran_out = self.error.after < 0
            && under == last
            && threat & stuck.their_threats() != 0
            && stuck.playable() & stuck.their_threats() == 0
            && stuck.safe_moves(stuck.their_threats()) == 0;

        let shape = self.board.shape;
        let (row, opponent_started) =
            (shape.locate(threat).row + 1, self.after.discs().is_multiple_of(2));
        let own_row = shape.rows.is_multiple_of(2) && (row % 2 == 1) == opponent_started;
        let next = self.after.play(self.after.landing(first));
        if !ran_out || !own_row || threat & next.their_threats() == 0 {
            return None;
        }
        let (mover, opponent) = (self.mover, self.opponent);
        let parity = if opponent_started { "odd" } else { "even" };
        let has = match threat & self.after.my_threats() {
            0 => format!("can now play column {first} to make"),
            _ => "has".into(),
        };
        let words = format!(
            "{opponent} {has} an {parity} threat, in row {row} of column {last}. \
             In the line shown, {mover} runs out of safe moves and has to play under it."
        );
        Some((words, self.mark(threat, next.theirs(), MarkKind::Danger)))
    }

    fn consequence(&self) -> String {
        let opponent = self.opponent;
        match (self.error.after, self.error.loss_in) {
            (0, _) => format!("{opponent} can now hold the draw."),
            (_, Some(moves)) => {
                format!("{opponent} can now force a win in {}.", count(moves.into(), "move"))
            }
            (_, None) => format!("{opponent} can now force a win."),
        }
    }

    fn alternative(&self) -> String {
        let column = self.board.shape.locate(self.error.best).column;
        let result = match (self.error.before, self.error.missed_win_in) {
            (0, _) => "held the draw".into(),
            (_, Some(1)) => "won at once".into(),
            (_, Some(moves)) => format!("won in {}", count(moves.into(), "move")),
            (_, None) => "kept the win".into(),
        };
        format!("With column {column}, {} could have {result}.", self.mover)
    }

    fn column(&self, cells: Cells) -> Option<Column> {
        (cells != 0).then(|| self.board.shape.locate(cells).column)
    }

    /// Marks `cells`, and the discs on the board that make a four with `owned` and one of them.
    fn mark(&self, cells: Cells, owned: Cells, kind: MarkKind) -> Vec<Mark> {
        let shape = self.board.shape;
        let fours = each(cells).fold(0, |fours, cell| fours | shape.in_fours(owned | cell));
        let mark = |kind: MarkKind| {
            move |cell: Cells| {
                let Cell { column, row } = shape.locate(cell);
                Mark { cell: (shape.rows as u8 - 1 - row) * shape.columns as u8 + column.0, kind }
            }
        };
        let involved = each(fours & self.after.filled & !cells).map(mark(MarkKind::Involved));
        each(cells).map(mark(kind)).chain(involved).collect()
    }
}
