//! What the study pages say in any game.

use fourfold_common::findings::Grade;
use fourfold_study::exercise::{Attempt, Hint, Phase};
use fourfold_study::game::StudyGame;
use fourfold_text::{sentences, t};

pub fn grade_name(grade: Grade) -> String {
    t!(study_grade, grade = <&str>::from(grade))
}

/// The title and the words of an exercise's card.
pub fn attempt_remark<G: StudyGame>(attempt: &Attempt<G>) -> (String, String) {
    let last = attempt.last_answer();
    let (why, shown) = (last.map_or("", |last| &last.why), last.filter(|last| last.was_shown));
    let answer = shown.map(|last| t!(exercise_answer_was, name = G::short_move_name(last.by)));
    let answer = answer.unwrap_or_default();
    let verdict = || if shown.is_some() { t!(exercise_shown) } else { t!(exercise_right) };
    match attempt.phase() {
        Phase::Asking => match attempt.hint() {
            Some(hint) => (t!(exercise_hint), hint_words(attempt, hint)),
            None if last.is_none() => (t!(exercise_your_move), t!(exercise_ask)),
            None => (verdict(), sentences([answer.as_str(), why, &t!(exercise_go_on)])),
        },
        Phase::Refuting(_) => (t!(exercise_wrong), t!(exercise_checking)),
        Phase::Refuted { refutation, .. } => (t!(exercise_wrong), refutation.why.clone()),
        Phase::Defending(_) => (verdict(), sentences([answer.as_str(), why])),
        Phase::Solved => {
            let title = if attempt.was_any_shown() { t!(exercise_shown) } else { verdict() };
            (title, sentences([answer.as_str(), why, &attempt.exercise().conclusion]))
        }
    }
}

fn hint_words<G: StudyGame>(attempt: &Attempt<G>, hint: Hint) -> String {
    let step = match (hint, attempt.suggestion()) {
        (Hint::Cells, _) => t!(exercise_hint_cells),
        (_, Some(by)) => t!(exercise_hint_move, name = G::short_move_name(by)),
        _ => String::new(),
    };
    sentences([attempt.idea(), &step])
}
