//! What the page says above the board: whose turn it is or who won, and the match.

use fourfold_connect_four::actions::computer_to_move;
use fourfold_connect_four::details::Opponent;
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four::matches::Tally;
use fourfold_connect_four::picture::kind;
use fourfold_connect_four::words::level_name;
use fourfold_connect_four_rules::{Outcome, Player};
use fourfold_core::ending::GameResult;
use fourfold_core::playthrough::Playthrough;
use fourfold_text::t;

/// One of the two players in the match.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchPlayer {
    pub colour: Player,
    pub name: String,
    pub wins: u32,
}

/// How the status is drawn.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Mood {
    Playing,
    Thinking,
    Won,
    Over,
}

/// Everything above the board, worked out once a move.
#[derive(Clone, Debug, PartialEq)]
pub struct Scoreboard {
    /// The kind of the disc beside the status.
    pub disc: u8,
    pub headline: String,
    /// The winner's colour, where the headline does not end with it; or the player's own.
    pub detail: String,
    pub mood: Mood,
    /// Both players, with this device's player first, or Red if they share it.
    pub seats: [MatchPlayer; 2],
    pub draws: String,
}

/// The name that the page shows for a side.
pub fn name_of(opponent: &Opponent, side: Player) -> String {
    let given = |name: &String| Some(name.clone()).filter(|name| !name.is_empty());
    match opponent {
        _ if opponent.own_side() == Some(side) => t!(player_you),
        Opponent::SameDevice { names } => {
            given(&names[side as usize]).unwrap_or_else(|| t!(player_colour, side = side.colour()))
        }
        Opponent::Computer { level, .. } => level_name(*level),
        Opponent::Link { .. } => t!(player_friend),
        Opponent::Live { ending, .. } => given(&ending.friend).unwrap_or_else(|| t!(player_friend)),
    }
}

fn has_given_name(opponent: &Opponent, side: Player) -> bool {
    matches!(opponent, Opponent::SameDevice { names } if !names[side as usize].is_empty())
}

/// Who won a finished game, in a few words.
pub fn verdict(opponent: &Opponent, result: GameResult) -> String {
    let own = opponent.own_side();
    let winner = match result {
        GameResult::Drawn => return t!(status_draw),
        GameResult::Won => own.unwrap_or_default(),
        GameResult::Lost => own.unwrap_or_default().other(),
    };
    match opponent {
        _ if own == Some(winner) => t!(status_you_win),
        Opponent::Link { .. } => t!(status_friend_wins),
        Opponent::SameDevice { .. } if !has_given_name(opponent, winner) => {
            t!(status_colour_wins, side = winner.colour())
        }
        _ => t!(status_name_wins, name = name_of(opponent, winner)),
    }
}

fn turn(opponent: &Opponent, mover: Player) -> String {
    match opponent {
        _ if opponent.own_side() == Some(mover) => t!(status_your_turn),
        Opponent::Computer { level, .. } => t!(status_thinking, level = level_name(*level)),
        Opponent::Link { .. } | Opponent::Live { .. } => t!(status_friends_turn),
        _ if has_given_name(opponent, mover) => {
            t!(status_name_to_move, name = name_of(opponent, mover))
        }
        Opponent::SameDevice { .. } => t!(status_colour_to_move, side = mover.colour()),
    }
}

pub fn scoreboard(game: &Playthrough<ConnectFour>, tally: Tally) -> Scoreboard {
    let (opponent, position) = (&game.details.opponent, game.position());
    let (own, result) = (opponent.own_side(), opponent.result(position.outcome()));
    let headline = match result {
        Some(result) => verdict(opponent, result),
        None => turn(opponent, position.to_move()),
    };
    let (disc, detail) = match (position.outcome(), opponent) {
        (Some(Outcome::Win(winner)), _) => {
            (kind(winner), t!(status_colour_wins, side = winner.colour()))
        }
        (Some(Outcome::Draw), _) => (0, String::new()),
        (None, Opponent::Link { side, .. }) => {
            (kind(position.to_move()), t!(status_you_are, side = side.colour()))
        }
        (None, _) => (kind(position.to_move()), String::new()),
    };
    let mood = match result {
        None if computer_to_move(game).is_some() => Mood::Thinking,
        None => Mood::Playing,
        Some(GameResult::Won) => Mood::Won,
        Some(GameResult::Lost) if own.is_none() => Mood::Won,
        Some(_) => Mood::Over,
    };
    let seat = |colour, wins| MatchPlayer { colour, name: name_of(opponent, colour), wins };
    let first = own.unwrap_or_default();
    Scoreboard {
        disc,
        detail: if detail == headline { String::new() } else { detail },
        headline,
        mood,
        seats: [seat(first, tally.won), seat(first.other(), tally.lost)],
        draws: if tally.drawn > 0 {
            format!(" {}", t!(match_draws, draws = tally.drawn))
        } else {
            String::new()
        },
    }
}
