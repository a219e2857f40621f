//! The text of hints. It is apart from `coach`, which the play page does not need.

use fourfold_connect_four_rules::messages::{Hint, MoveEffect, Verdict};
use fourfold_connect_four_rules::{Cell, Player, Position};
use fourfold_text::{sentences, t};

pub fn side_name(side: Player) -> String {
    t!(c4_side, side = side.colour())
}

/// Says that `winner` can force a win in `moves` of their own moves.
pub fn forced_win(winner: Player, moves: u8, you: Option<Player>) -> String {
    t!(c4_forced_win, you = you == Some(winner), side = side_name(winner), moves = moves)
}

/// The text of a hint, addressed to the side to move. `rival` is the other side's name.
pub fn hint(hint: &Hint, position: &Position, rival: &str) -> String {
    explain(hint, position, &|winner, moves| {
        t!(c4_forced_win, you = winner == position.to_move(), side = rival, moves = moves)
    })
}

/// A hint for a small child: a few words for this cell, and the discs that make it matter.
pub fn picture(position: &Position, cell: Cell) -> (String, Vec<Cell>) {
    let discs_of = |side| {
        let mut discs = position.lines_through(cell, side).concat();
        discs.retain(|&disc| disc != cell);
        discs
    };
    let (own, theirs) = (discs_of(position.to_move()), discs_of(position.to_move().other()));
    match (own.is_empty(), theirs.is_empty()) {
        (false, _) => (t!(picture_hint_win), own),
        (true, false) => (t!(picture_hint_block), theirs),
        (true, true) => (t!(picture_hint_try), Vec::new()),
    }
}

/// Says what the hinted move does and how the game then stands. `you` is the reader's side, if
/// known.
pub fn advice(hint: &Hint, position: &Position, you: Option<Player>) -> String {
    explain(hint, position, &|winner, moves| forced_win(winner, moves, you))
}

fn explain(hint: &Hint, position: &Position, say_win: &dyn Fn(Player, u8) -> String) -> String {
    let (column, mover) = (hint.column.to_string(), position.to_move());
    let deed = match (hint.deed, hint.verdict) {
        (Some(MoveEffect::MakesFour), _) => return t!(c4_hint_four, column = column),
        (Some(MoveEffect::Blocks), _) => t!(c4_hint_blocks, column = column),
        (Some(MoveEffect::BlocksOneOfTwo { other }), _) => {
            t!(c4_hint_blocks_one, column = column, other = other.to_string())
        }
        (Some(MoveEffect::TwoThreats), _) => t!(c4_hint_two_threats, column = column),
        (Some(MoveEffect::Threatens { block }), _) => {
            t!(c4_hint_threatens, column = column, block = block.to_string())
        }
        (Some(MoveEffect::LaterThreat), _) => t!(c4_hint_later_threat, column = column),
        (None, Some(Verdict::Win(_))) => t!(c4_hint_quickest, column = column),
        (None, Some(Verdict::Draw)) => t!(c4_hint_level, column = column),
        (None, Some(Verdict::Loss(_))) => t!(c4_hint_longest, column = column),
        (None, None | Some(Verdict::Estimate(_))) => t!(c4_hint_strongest, column = column),
    };
    let outlook = match hint.verdict {
        Some(Verdict::Win(moves)) => say_win(mover, moves),
        Some(Verdict::Draw) => t!(c4_level),
        Some(Verdict::Loss(moves)) => say_win(mover.other(), moves),
        None | Some(Verdict::Estimate(_)) => t!(c4_hint_estimate),
    };
    sentences([deed, outlook])
}
