//! What the page says about a game.

use crate::achievements::Achievement;
use crate::bests::Milestone;
use crate::details::Details;
use crate::game::Twenty48;
use fourfold_core::calendar::Day;
use fourfold_core::ending::LiveEnding;
use fourfold_core::history::{ShownPosition, Transition};
use fourfold_core::playthrough::Playthrough;
use fourfold_core::user_text::shown_name;
use fourfold_play::screen::{Status, duration};
use fourfold_text::t;
use fourfold_twenty48_rules::{Direction, Position, tile_value};
use std::cmp::Ordering;

/// A direction's name in the message catalogue and the stylesheet.
pub fn direction_key(direction: Direction) -> &'static str {
    ["left", "up", "right", "down"][direction as usize]
}

pub fn headline(position: &Position, details: &Details) -> String {
    match (details.announces_win(position), position.board.is_stuck()) {
        (true, true) => t!(status_won_and_over),
        (true, false) => t!(status_you_win),
        (false, true) => t!(status_game_over),
        (false, false) => String::new(),
    }
}

/// The line above the board. `target` is the best score of anyone else on these tiles.
pub fn status(game: &Playthrough<Twenty48>, target: Option<u64>) -> Status {
    let (position, details) = (game.position(), &game.details);
    let is_won = details.announces_win(position);
    let headline = match details.race {
        Some(_) => t!(status_game_over),
        None => headline(position, details),
    };
    let next = position.board.size().goal().max(position.board.highest_tile().saturating_mul(2));
    let aim = match (target, details.daily) {
        (_, Some(daily)) if !is_won => t!(aim_daily, day = daily.day.words()),
        _ if !headline.is_empty() => String::new(),
        (Some(target), _) if position.score > target => t!(aim_beaten, target = target),
        (Some(target), _) => t!(aim_to_beat, target = target),
        _ if next > position.board.size().largest_tile() => String::new(),
        (None, _) => t!(aim_tile, tile = next.to_string()),
    };
    Status { headline, aim, is_won, ..Status::default() }
}

pub fn achievement(achievement: Achievement) -> String {
    match achievement {
        Achievement::Goal(tile) => t!(feat_goal, tile = tile.to_string()),
        Achievement::FirstTile(tile) => t!(feat_first_tile, tile = tile.to_string()),
        Achievement::ChallengeBeaten => t!(feat_challenge),
        Achievement::NewBest => t!(feat_new_best),
    }
}

pub fn timed_tile(milestone: Milestone) -> String {
    let (tile, time) = (milestone.tile.to_string(), milestone.time.unwrap_or(0));
    match milestone.best.filter(|&best| best < time) {
        Some(best) => t!(feat_time, tile = tile, time = duration(time), best = duration(best)),
        None => t!(feat_best_time, tile = tile, time = duration(time)),
    }
}

pub fn race_result(race: &LiveEnding) -> String {
    let result: &str = race.result.into();
    match shown_name(&race.friend) {
        None => t!(past_race, result = result),
        Some(name) => t!(past_race_with, result = result, name = name),
    }
}

pub fn challenge_result(score: u64, target: u64) -> String {
    let gap = score.abs_diff(target);
    match score.cmp(&target) {
        Ordering::Greater => t!(challenge_won, gap = gap),
        Ordering::Equal => t!(challenge_tied),
        Ordering::Less => t!(challenge_lost, gap = gap),
    }
}

/// Adds a note to a shared message that states a score, if that score was assisted.
pub fn with_assistance(message: String, is_assisted: bool) -> String {
    if is_assisted { t!(message_assisted, message = message) } else { message }
}

/// The daily result as text to share: the score, and the last board in coloured squares.
pub fn daily_result(day: Day, game: &Playthrough<Twenty48>, streak: usize) -> String {
    let square = |exponent: &u8| match exponent {
        0 => '⬛',
        1..=2 => '⬜',
        3..=5 => '🟩',
        6..=7 => '🟦',
        8..=9 => '🟪',
        10 => '🟥',
        _ => '🟨',
    };
    let Position { board, score, .. } = game.position();
    let mut result = t!(message_score, points = *score, tile = board.highest_tile().to_string());
    if !game.is_over() {
        result = t!(message_so_far, message = result);
    }
    let result = with_assistance(result, game.details.assisted);
    let mut lines = vec![t!(message_daily, day = day.to_string()), result];
    lines.extend((streak > 0).then(|| t!(message_streak, days = streak)));
    let rows = board.exponents().chunks(board.size().columns());
    lines.extend(rows.map(|row| row.iter().map(square).collect::<String>()));
    lines.join("\n")
}

/// The screen reader's announcement of the latest change, such as merges and the new tile.
pub fn announcement(shown: &ShownPosition<Twenty48>) -> String {
    let position = &shown.position;
    match (&shown.transition, position.newest) {
        (Transition::Forward { from, by }, Some(tile)) => {
            let mut made = Vec::new();
            from.board.slide_reporting(*by, |travel| {
                if travel.merges {
                    made.push(tile_value(from.board.exponents()[travel.from] + 1).to_string());
                }
            });
            let columns = position.board.size().columns();
            t!(
                said_slide,
                direction = direction_key(*by),
                merged = !made.is_empty(),
                made = made.join(", "),
                tile = tile_value(tile.exponent),
                row = tile.cell / columns + 1,
                column = tile.cell % columns + 1,
            )
        }
        (Transition::Back { by }, _) => t!(said_took_back_slide, direction = direction_key(*by)),
        (Transition::OtherGame, _) if position.score == 0 => t!(said_new_board),
        _ => t!(said_points, points = position.score.to_string()),
    }
}
