//! The text of a review's summary, and of each position's evaluation.

use super::moments::{alternative, ideas};
use super::perspective::{Perspective, t_one_side};
use crate::hint_words::forced_win;
use fourfold_connect_four_rules::findings::{
    Cause, Evaluation, ForcedResult, Moment, Summary, lead_sign,
};
use fourfold_connect_four_rules::idea::Idea;
use fourfold_connect_four_rules::{Outcome, Player, Position};
use fourfold_study::coach::SummaryText;
use fourfold_text::{number, sentences, t};

/// A reviewed game, from which the summary is written.
pub struct Story<'a> {
    pub first: Player,
    /// The final position.
    pub end: &'a Position,
    pub moments: &'a [Moment],
    /// The reader's side, if known.
    pub you: Option<Player>,
}

impl Story<'_> {
    pub fn summary_text(&self, summary: &Summary) -> SummaryText<Idea> {
        let lesson = self.lesson();
        let idea =
            lesson.and_then(|moment| ideas(moment.explanation.reason.cause).first().copied());
        let story = match lesson {
            Some(moment) if self.you == Some(self.mover(moment).other()) => {
                let side = self.perspective(self.mover(moment)).name();
                t!(c4_story_rivals_error, number = moment.number, side = side)
            }
            Some(moment) => lesson_words(moment, idea),
            None if summary.unsolved > 0 => t!(c4_story_none_found),
            None if self.moments.is_empty() => t!(c4_story_clean),
            None => t!(c4_story_sound),
        };
        SummaryText {
            headline: self.headline(),
            story,
            idea,
            figures: self.figures(summary),
            turning_point: summary.turning_point,
            turning_story: self.turning_story(summary),
        }
    }

    fn perspective(&self, subject: Player) -> Perspective {
        Perspective { subject, you: self.you }
    }

    fn mover(&self, moment: &Moment) -> Player {
        if moment.number % 2 == 1 { self.first } else { self.first.other() }
    }

    fn errors_of(&self, side: Player) -> impl Iterator<Item = &Moment> {
        self.moments.iter().filter(move |moment| self.mover(moment) == side)
    }

    /// The top-ranked key moment of the reader, or of the loser if the reader's side is unknown.
    /// Failing that, the top-ranked one of either side.
    fn lesson(&self) -> Option<&Moment> {
        let learner = self.you.or(match self.end.outcome() {
            Some(Outcome::Win(winner)) => Some(winner.other()),
            _ => None,
        });
        let key_moments = self.moments.iter().filter(|moment| moment.key_rank.is_some());
        key_moments.min_by_key(|moment| (Some(self.mover(moment)) != learner, moment.key_rank))
    }

    fn headline(&self) -> String {
        let moves = self.end.disc_count();
        match self.end.outcome() {
            Some(Outcome::Win(winner)) => {
                t_one_side!(self.perspective(winner), c4_headline_won, moves = moves)
            }
            Some(Outcome::Draw) => t!(c4_headline_drawn),
            None => t!(c4_headline_unfinished, moves = moves),
        }
    }

    fn figures(&self, summary: &Summary) -> Vec<(String, String)> {
        let errors = |side| {
            (
                t_one_side!(self.perspective(side), c4_figure_errors),
                number(self.errors_of(side).count()),
            )
        };
        let estimated =
            (summary.unsolved > 0).then(|| (t!(c4_figure_estimated), number(summary.unsolved)));
        [Player::Red, Player::Yellow].map(errors).into_iter().chain(estimated).collect()
    }

    fn turning_story(&self, summary: &Summary) -> String {
        let turning =
            self.moments.iter().find(|moment| Some(moment.number) == summary.turning_point);
        if let Some(moment) = turning {
            let (mover, stakes) =
                (self.perspective(self.mover(moment)), moment.explanation.reason.stakes);
            let change = match (stakes.before, stakes.after) {
                (Some(ForcedResult::Win), Some(ForcedResult::Loss)) => "win-to-loss",
                (Some(ForcedResult::Win), _) => "win-to-draw",
                _ => "draw-to-loss",
            };
            let turn =
                t_one_side!(mover, c4_turning_point, number = moment.number, change = change);
            // The turning point is also listed as a key moment, which gives the full reason.
            return sentences([turn, alternative(moment, mover)]);
        }
        let Some((discs, result)) = summary.settled else { return t!(c4_turning_unproven) };
        let since = match result {
            Outcome::Win(winner) => {
                t_one_side!(self.perspective(winner), c4_settled_win, discs = discs)
            }
            Outcome::Draw => t!(c4_settled_draw, discs = discs),
        };
        sentences([if discs == 0 { t!(c4_turning_none) } else { t!(c4_turning_unproven) }, since])
    }
}

fn lesson_words(moment: &Moment, idea: Option<Idea>) -> String {
    let (number, cause) = (moment.number, moment.explanation.reason.cause);
    let kind = match cause {
        Cause::MissedFour { .. } => "missed-four",
        Cause::MissedBlock { .. } => "missed-block",
        Cause::PlayedUnder { .. } | Cause::SpentThreat { .. } => "under",
        Cause::Allowed(_) => "allowed",
        Cause::MissedWin(_) => "missed-win",
        Cause::Opening(_) | Cause::Answered { .. } | Cause::Unexplained => "weak",
    };
    let habit = idea.map(|idea| t!(c4_habit, idea = <&str>::from(idea)));
    sentences([t!(c4_story_lesson, cause = kind, number = number)].into_iter().chain(habit))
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
