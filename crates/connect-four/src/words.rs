//! What the page says about a game.

use crate::details::{Names, Opponent};
use crate::game::ConnectFour;
use crate::picture::reading_order;
use fourfold_connect_four_rules::messages::{Level, Verdict};
use fourfold_connect_four_rules::{Cell, Player, Position, Size};
use fourfold_core::ending::GameResult;
use fourfold_core::history::{ShownPosition, Transition};
use fourfold_core::user_text::shown_name;
use fourfold_text::t;

pub fn size_name(size: Size) -> String {
    format!("{}×{}", size.columns(), size.rows())
}

pub fn level_name(level: Level) -> String {
    t!(level_name, level = <&str>::from(level))
}

/// The name of the character who plays at a level.
pub fn character_name(level: Level) -> String {
    t!(character_name, level = <&str>::from(level))
}

/// How a level plays, in a line.
pub fn character_line(level: Level) -> String {
    t!(level_line, level = <&str>::from(level))
}

/// The name of one of the two people at this device.
pub fn name_or_colour(names: &Names, side: Player) -> String {
    shown_name(&names[side as usize]).unwrap_or_else(|| t!(player_colour, side = side.colour()))
}

/// The name that the page shows for a side.
pub fn name_of(opponent: &Opponent, side: Player) -> String {
    match opponent {
        _ if opponent.own_side() == Some(side) => t!(player_you),
        Opponent::SameDevice { names } => name_or_colour(names, side),
        Opponent::Computer { level, .. } => character_name(*level),
        Opponent::Friend(friend) => shown_name(&friend.name).unwrap_or_else(|| t!(player_friend)),
    }
}

fn is_known_by_colour(opponent: &Opponent, side: Player) -> bool {
    matches!(opponent, Opponent::SameDevice { names } if shown_name(&names[side as usize]).is_none())
}

/// Who won a finished game, in a few words.
pub fn winner(opponent: &Opponent, result: GameResult) -> String {
    let own = opponent.own_side();
    let winner = match result {
        GameResult::Drawn => return t!(status_draw),
        GameResult::Won => own.unwrap_or_default(),
        GameResult::Lost => own.unwrap_or_default().other(),
    };
    match opponent {
        _ if own == Some(winner) => t!(status_you_win),
        Opponent::Friend(friend) if shown_name(&friend.name).is_none() => t!(status_friend_wins),
        _ if is_known_by_colour(opponent, winner) => t!(status_colour_wins, side = winner.colour()),
        _ => t!(status_name_wins, name = name_of(opponent, winner)),
    }
}

/// Whose turn it is. The computer is said to be thinking only while its engine is at work.
pub fn turn(opponent: &Opponent, mover: Player, is_thinking: bool) -> String {
    match opponent {
        _ if opponent.own_side() == Some(mover) => t!(status_your_turn),
        _ if is_thinking => t!(status_thinking, name = name_of(opponent, mover)),
        Opponent::Friend(_) => t!(status_friends_turn),
        _ if is_known_by_colour(opponent, mover) => {
            t!(status_colour_to_move, side = mover.colour())
        }
        _ => t!(status_name_to_move, name = name_of(opponent, mover)),
    }
}

/// The warning about threats in these cells' columns, if there are any.
pub fn threats(cells: &[Cell]) -> Option<String> {
    let (last, others) = cells.split_last()?;
    let others: Vec<_> = others.iter().map(|cell| cell.column.to_string()).collect();
    Some(match others.is_empty() {
        true => t!(help_threat, column = last.column.0 + 1),
        false => t!(help_threats, others = others.join(", "), last = last.column.0 + 1),
    })
}

/// The screen reader's announcement of the latest move or undo.
pub fn announcement(shown: &ShownPosition<ConnectFour>) -> String {
    let position = &shown.position;
    match (&shown.transition, position.last_cell()) {
        (Transition::Back { by }, _) => t!(said_took_back_column, column = by.0 + 1),
        (_, Some(Cell { column, row })) => {
            let side = position.to_move().other().colour();
            t!(said_dropped, side = side, column = column.0 + 1, row = row + 1)
        }
        (_, None) => t!(said_empty_board, side = position.to_move().colour()),
    }
}

/// The screen reader's text for each cell, in reading order.
pub fn cell_texts(position: &Position) -> Vec<String> {
    let disc = |side: Player, winning: bool| t!(cell_disc, side = side.colour(), winning = winning);
    // This runs on every move, so the common words are looked up once.
    let (empty, plain) = (t!(cell_empty), [Player::Red, Player::Yellow].map(|it| disc(it, false)));
    let winning = position.winning_lines().concat();
    let text = |cell| match position.disc(cell) {
        None => empty.clone(),
        Some(side) if winning.contains(&cell) => disc(side, true),
        Some(side) => plain[side as usize].clone(),
    };
    reading_order(position.size()).map(text).collect()
}

/// A column's value for the side to move, in two short lines.
pub fn verdict(verdict: Verdict) -> (String, String) {
    let estimated = |leaning: &str| (t!(value_estimated, leaning = leaning), t!(value_estimate));
    match verdict {
        Verdict::Win(moves) => (t!(value_win), t!(value_in, moves = moves)),
        Verdict::Loss(moves) => (t!(value_loss), t!(value_in, moves = moves)),
        Verdict::Draw => (t!(value_draw), String::new()),
        Verdict::Estimate(..0) => estimated("poor"),
        Verdict::Estimate(0) => estimated("even"),
        Verdict::Estimate(1..) => estimated("good"),
    }
}
