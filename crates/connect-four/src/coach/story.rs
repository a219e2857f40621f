//! A review's story, and the text of each position's evaluation.

use super::moments::ideas;
use super::perspective::{Perspective, t_one_side};
use super::pictures::{because, picture, sight};
use super::{error_card, result_card};
use crate::game::ConnectFour;
use crate::hint_words::forced_win;
use fourfold_connect_four_rules::findings::{Evaluation, ForcedResult, Summary, lead_sign};
use fourfold_connect_four_rules::highlights::{BestMove, Habit};
use fourfold_connect_four_rules::{Outcome, Player};
use fourfold_study::coach::GameUnderReview;
use fourfold_study::story::{Card, CardKind, Story, Verdict};
use fourfold_text::t;

/// Tells the game to the reader. With no reader, it is told for the side that has most to learn.
pub fn tell(summary: &Summary, game: &GameUnderReview<ConnectFour>) -> Story<ConnectFour> {
    let side =
        Perspective { subject: game.you.unwrap_or_else(|| learner(summary, game)), you: game.you };
    let highlights = &summary.highlights[side.subject as usize];
    let decided =
        highlights.decisive.as_ref().and_then(|fork| error_card::card(fork, summary, side, game));
    let cards = [
        Some(decided.unwrap_or_else(|| result_card::card(summary, side, game))),
        highlights.habit.as_ref().map(|habit| habit_card(habit, game)),
        highlights.best_move.as_ref().map(|best| best_move_card(best, side)),
    ];
    Story { headline: headline(game), cards: cards.into_iter().flatten().collect() }
}

/// The loser, or else the side whose error came last.
fn learner(summary: &Summary, game: &GameUnderReview<ConnectFour>) -> Player {
    let erred_at =
        |side: Player| Some(summary.highlights[side as usize].decisive.as_ref()?.played.depth);
    match game.history.position().outcome() {
        Some(Outcome::Win(winner)) => winner.other(),
        _ if erred_at(Player::Yellow) > erred_at(Player::Red) => Player::Yellow,
        _ => Player::Red,
    }
}

fn headline(game: &GameUnderReview<ConnectFour>) -> String {
    let (end, moves) = (game.history.position(), game.history.moves().len());
    match end.outcome() {
        Some(Outcome::Win(subject)) => {
            let winner = Perspective { subject, you: game.you };
            t_one_side!(winner, c4_headline_won, moves = moves)
        }
        Some(Outcome::Draw) => t!(c4_headline_drawn),
        None => t!(c4_headline_unfinished, moves = moves),
    }
}

fn habit_card(habit: &Habit, game: &GameUnderReview<ConnectFour>) -> Card<ConnectFour> {
    let (example, depth) = (&habit.example, habit.example.played.depth);
    let error = game.moments.iter().find(|moment| moment.number == depth + 1);
    Card {
        kind: CardKind::Habit,
        title: t!(c4_card_habit, number = depth + 1),
        depth,
        pictures: vec![
            picture(&example.played, Verdict::Worse),
            picture(&example.better, Verdict::Better),
        ],
        words: t!(
            c4_habit,
            slip = <&str>::from(habit.slip),
            often = t!(c4_habit_times, twice = habit.times == 2, times = habit.times)
        ),
        lesson: error.and_then(|error| ideas(error.explanation.reason.cause).first().copied()),
        plan: None,
    }
}

fn best_move_card(best: &BestMove, side: Perspective) -> Card<ConnectFour> {
    let (sequel, column) = (&best.sequel, best.sequel.first.to_string());
    let claim = match best.choices {
        None => t!(c4_best_trap, column = column, run = !sequel.sight.is_win()),
        Some(choices) => {
            t!(
                c4_best_kept,
                column = column,
                alone = choices == 1,
                win = best.kept == ForcedResult::Win
            )
        }
    };
    Card {
        kind: CardKind::BestMove,
        title: t_one_side!(side, c4_card_best, number = sequel.depth + 1),
        depth: sequel.depth,
        pictures: vec![picture(sequel, Verdict::Better)],
        words: because(claim, sight(sequel, side)),
        lesson: None,
        plan: None,
    }
}

/// Puts a position's evaluation into words. `you` is the reader's side, if known.
pub fn evaluation(evaluation: Evaluation, you: Option<Player>) -> String {
    let perspective = |subject| Perspective { subject, you };
    match evaluation {
        Evaluation::Over(Outcome::Win(winner)) => t_one_side!(perspective(winner), c4_standing_won),
        Evaluation::Over(Outcome::Draw) => t!(c4_standing_drawn),
        Evaluation::Forced { winner, moves: Some(moves) } => forced_win(winner, moves, you),
        Evaluation::Forced { winner, moves: None } => {
            t_one_side!(perspective(winner), c4_standing_forced)
        }
        Evaluation::Level => t!(c4_level),
        Evaluation::Estimate { red_lead } => match lead_sign(red_lead) {
            0 => t!(c4_standing_looks_even),
            1.. => t_one_side!(perspective(Player::Red), c4_standing_looks_ahead),
            _ => t_one_side!(perspective(Player::Yellow), c4_standing_looks_ahead),
        },
    }
}

/// An evaluation's height on the chart, from 1 (`side` has won) to -1 (it has lost). A quicker
/// forced win lies further from 0, and an estimate lies nearer to 0 than any forced win.
pub fn height(evaluation: Evaluation, side: Player) -> f32 {
    let (leader, lead) = match evaluation {
        Evaluation::Over(Outcome::Draw) | Evaluation::Level => return 0.0,
        Evaluation::Over(Outcome::Win(winner)) => (winner, 1.0),
        Evaluation::Forced { winner, moves } => {
            (winner, moves.map_or(0.5, |moves| (1.0 - f32::from(moves) / 42.0).max(0.5)))
        }
        Evaluation::Estimate { red_lead } => {
            (Player::Red, (red_lead as f32 / 200.0).clamp(-0.4, 0.4))
        }
    };
    if leader == side { lead } else { -lead }
}
