//! What the page says about a game.

use super::details::Details;
use super::engine::{Advice, Prospect};
use super::game::Twenty48;
use super::rules::{Direction, Position, tile_value};
use super::tactics::threat::risk;
use crate::kit::history::{Change, Shown};
use crate::kit::text::{count, grouped};
use std::cmp::Ordering;

pub const HELP: &str = "Swipe or use arrows. Equal tiles join.";
pub const DAILY_HELP: &str = "Everyone gets the same tiles on this date.";

/// How the game ended or was won. Empty while it simply goes on.
pub fn headline(position: &Position, details: &Details) -> &'static str {
    match (details.announces_win(position), position.board.is_stuck()) {
        (true, true) => "You win! Game over",
        (true, false) => "You win!",
        (false, true) => "Game over",
        (false, false) => "",
    }
}

/// What the player is playing for.
pub fn aim(position: &Position, details: &Details) -> String {
    let board = &position.board;
    let next = board.size().goal().max(board.highest_tile() * 2);
    match (details.to_beat, details.daily.map(|daily| daily.day)) {
        (Some(score), _) if position.score > score => format!("You beat {}!", grouped(score)),
        (Some(score), _) => format!("Score to beat: {}", grouped(score)),
        (None, Some(day)) => format!("Daily {day}"),
        (None, None) => format!("Reach {next}"),
    }
}

pub fn challenge_result(score: u64, target: u64) -> String {
    let (target_text, gap) = (grouped(target), grouped(score.abs_diff(target)));
    match score.cmp(&target) {
        Ordering::Greater => format!("You beat the challenge of {target_text} by {gap}."),
        Ordering::Equal => format!("You tied the challenge of {target_text}."),
        Ordering::Less => format!("You fell {gap} short of the challenge of {target_text}."),
    }
}

/// What just happened: what merged, and where the new tile is.
pub fn announcement(shown: &Shown<Twenty48>) -> String {
    let side = shown.position.board.size().side();
    let new_tile = shown.position.newest.map_or(String::new(), |tile| {
        format!(
            "new {} at row {}, column {}",
            tile_value(tile.exponent),
            tile.cell / side + 1,
            tile.cell % side + 1
        )
    });
    match &shown.change {
        Change::Forward { from, by } => {
            let mut made = String::new();
            from.board.slide_reporting(*by, |travel| {
                if travel.merges {
                    let value = tile_value(from.board.exponents()[travel.from] + 1);
                    made += &format!("{} {value}", if made.is_empty() { " made" } else { " and" });
                }
            });
            format!("{by}{made}; {new_tile}.")
        }
        Change::Back { by } => format!("Took back {by}."),
        Change::OtherGame if shown.position.score == 0 => "A new board.".into(),
        Change::Jump | Change::OtherGame => format!("{} points.", shown.position.score),
    }
}

const CERTAIN: f32 = 0.995;

/// A chance as 1 in 4, or as 9 in 10 where that is nearer the truth.
fn ratio(chance: f32) -> (u32, u32) {
    match chance {
        0.55.. => (((chance * 10.0).round() as u32).min(9), 10),
        _ => (1, (1.0 / chance).round() as u32),
    }
}

fn odds(chance: f32) -> String {
    let (times, of) = ratio(chance);
    if chance >= CERTAIN { "certain".into() } else { format!("{times} in {of}") }
}

/// Such as "1 time in 4".
pub fn how_often(chance: f32) -> String {
    let (times, of) = ratio(chance);
    match chance {
        CERTAIN.. => "almost every time".into(),
        _ => format!("{} in {of}", count(times as usize, "time")),
    }
}

/// What a slide plainly does wrong, with no direction named.
pub fn objection(before: &Position, direction: Direction) -> Option<String> {
    match risk(&before.board.slide(direction)?.board) {
        0.0 => None,
        1.0 => Some("It ends the game, whatever tile comes.".into()),
        chance => Some(format!("The next tile ends the game {}.", how_often(chance))),
    }
}

/// The chance that the next tile ends the game, for a narrow space.
pub fn short_risk(chance: f32) -> String {
    if chance >= CERTAIN { "ends game".into() } else { format!("risk {}", odds(chance)) }
}

/// How a move compares with the best one, in a word or a figure.
pub fn comparison(advice: &Advice, prospect: &Prospect) -> String {
    let Some(best) = advice.prospects.first().filter(|best| best.direction != prospect.direction)
    else {
        return "best".into();
    };
    let share = (best.value - prospect.value) / best.value.max(1e-6);
    match (share * 1000.0).round() as u32 {
        0 => "as good".into(),
        tenths @ 1..10 => format!("0.{tenths}% worse"),
        tenths => format!("{}% worse", (tenths + 5) / 10),
    }
}

/// The whole hint, for a screen reader.
pub fn hint(advice: &Advice) -> String {
    let describe = |prospect: &Prospect| {
        let risk = if prospect.risk > 0.0 {
            format!(", risk of ending the game: {}", odds(prospect.risk))
        } else {
            String::new()
        };
        format!(" {}: {}{risk}.", prospect.direction, comparison(advice, prospect))
    };
    format!("Hint:{}", advice.prospects.iter().map(describe).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::twenty48::rules::Board;

    #[test]
    fn an_objection_is_made_only_where_it_is_true() {
        let values = [2, 128, 256, 512, 8, 8, 32, 64, 4, 128, 256, 512, 16, 32, 64, 128];
        let position = Position::from_board(Board::from_values(&values).unwrap(), 0, 1);
        let fatal = objection(&position, Direction::Left);
        assert_eq!(fatal.unwrap(), "It ends the game, whatever tile comes.");
        assert_eq!(objection(&position, Direction::Right), None);
    }

    #[test]
    fn chances_read_as_plain_odds() {
        let read = [0.1, 0.25, 0.9, 0.98, 0.999].map(how_often).join("; ");
        assert_eq!(
            read,
            "1 time in 10; 1 time in 4; 9 times in 10; 9 times in 10; almost every time"
        );
    }
}
