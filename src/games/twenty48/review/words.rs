//! The sentences for each standing and for the whole game.

use super::verdict::{Luck, Verdict};
use crate::games::twenty48::rules::Direction;
use crate::kit::review::{Fault, Summary};
use crate::kit::text::grouped;

const CAVEAT: &str = "These are estimates.";

/// Rounds to three figures, which is all that an estimate deserves, and groups the thousands.
fn rounded(points: f32) -> String {
    let exact = points.abs().round() as u64;
    let unit = 10u64.pow(exact.checked_ilog10().unwrap_or(0).saturating_sub(2));
    grouped((exact + unit / 2) / unit * unit)
}

/// Names no direction, so that it cannot give a retry away.
pub fn standing(further: Option<f32>) -> String {
    match further {
        Some(points) => format!("From here the engine would score about {} more.", rounded(points)),
        None => "No move is left.".into(),
    }
}

/// The fault that the summary speaks of.
pub enum Focus<'a> {
    /// The game was lost, and never recovered from this.
    Decisive(&'a Fault<Direction>),
    Costliest(&'a Fault<Direction>),
    Nothing,
}

pub fn summary(focus: Focus, is_over: bool, verdicts: &[Verdict], luck: &[Luck]) -> Summary {
    let (turning_point, story) = match focus {
        Focus::Decisive(Fault { number, reason, .. }) => {
            (Some(*number), format!("The game turned on move {number}. {reason}"))
        }
        Focus::Costliest(Fault { number, reason, .. }) => {
            (Some(*number), format!("The costliest choice was move {number}. {reason}"))
        }
        Focus::Nothing if is_over && !verdicts.is_empty() => {
            (None, "Nothing went wrong: the tiles ended this game, not any one choice.".into())
        }
        Focus::Nothing => (None, "Nothing went wrong.".into()),
    };
    let figures = vec![
        ("Accuracy".into(), accuracy(verdicts)),
        ("Luck, in the engine’s points".into(), fortune(luck)),
    ];
    Summary { turning_point, words: format!("{story} {CAVEAT}"), figures }
}

/// The share of real choices that were as good as the best, rounded down.
fn accuracy(verdicts: &[Verdict]) -> String {
    let choices = || verdicts.iter().filter(|verdict| verdict.had_choice());
    let sound = choices().filter(|verdict| verdict.is_sound()).count();
    format!("{}%", (100 * sound).checked_div(choices().count()).unwrap_or(100))
}

/// The total, and a word for how it compares with its own standard deviation.
fn fortune(luck: &[Luck]) -> String {
    let total: f32 = luck.iter().map(|luck| luck.points).sum();
    let spread = luck.iter().map(|luck| luck.variance).sum::<f32>().sqrt();
    let word = match total {
        _ if total > spread => "Good",
        _ if total < -spread => "Bad",
        _ => "Ordinary",
    };
    format!("{word}: {}{}", if total <= -0.5 { '−' } else { '+' }, rounded(total))
}

#[cfg(test)]
mod tests {
    use super::rounded;

    #[test]
    fn estimates_keep_three_figures() {
        let shown = [0.0, 7.4, 999.0, -1234.0, 99_960.0, 312_499.0, 1_255_001.0].map(rounded);
        assert_eq!(shown, ["0", "7", "999", "1,230", "100,000", "312,000", "1,260,000"]);
    }
}
