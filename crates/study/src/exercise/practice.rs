//! Turns a review's errors into drills, and a drill back into an exercise.

use super::Exercise;
use crate::coach::{GameUnderReview, MomentOf, Situation};
use crate::game::StudyGame;
use fourfold_common::findings::{Explanation, Grade, Mark};
use fourfold_core::calendar::Day;
use fourfold_core::game::{from_letters, to_letters};
use fourfold_core::link::Params;
use fourfold_saves::drills::Drill;
use serde::{Deserialize, Serialize};

/// What a drill keeps of the error that it was made from.
#[derive(Serialize, Deserialize)]
struct KeptError<Reason> {
    reason: Reason,
    marks: Vec<Mark>,
}

/// The errors that these sides made.
pub fn errors_by<'a, G: StudyGame>(
    game: &GameUnderReview<'a, G>,
    sides: &[G::Side],
) -> Vec<&'a MomentOf<G>> {
    let is_theirs = |moment: &&MomentOf<G>| {
        let before = game.history.position_at(moment.number.saturating_sub(1));
        moment.grade != Grade::Good && sides.contains(&G::side_to_move(&before))
    };
    game.moments.iter().filter(is_theirs).collect()
}

/// The exercise for trying a moment again. `start` is the position before the moment's move.
pub fn retry_of<G: StudyGame>(start: Situation<G>, moment: &MomentOf<G>) -> Exercise<G> {
    let Explanation { reason, marks, .. } = moment.explanation.clone();
    Exercise::from_error(start, &moment.better, Some(reason), marks)
}

/// The drill for a moment. `None` if the moment makes no drill, or none that could be opened again.
pub fn drill_from<G: StudyGame>(
    game: &GameUnderReview<G>,
    moment: &MomentOf<G>,
    today: Day,
) -> Option<Drill> {
    let earlier = game.history.moves().get(..moment.number.checked_sub(1)?)?;
    let position = game.history.position_at(earlier.len());
    let explanation = &moment.explanation;
    let error = KeptError { reason: &explanation.reason, marks: explanation.marks.clone() };
    let drill = Drill {
        game: G::SLUG.to_owned(),
        position: G::position_link(game.setup, earlier, &position),
        better: to_letters(&moment.better),
        reason: String::new(),
        error: Some(serde_json::to_string(&error).ok()?),
        streak: 0,
        due: today,
        answers: 0,
    };
    (moment.makes_drill && exercise_from::<G>(&drill).is_some()).then_some(drill)
}

/// The exercise for a drill. `None` if the drill's position or answers break the rules.
pub fn exercise_from<G: StudyGame>(drill: &Drill) -> Option<Exercise<G>> {
    let draft = G::read_link(&Params::parse(&drill.position), 0).ok()??;
    let start = Situation::<G>::after_moves(draft.setup, &draft.moves)?;
    let better: Vec<G::Move> = from_letters(&drill.better).ok()?;
    let is_legal = |by: &G::Move| G::play(&start.position, *by).is_ok();
    if better.is_empty() || !better.iter().all(is_legal) {
        return None;
    }
    // A reason from a later release cannot be put into words here, but the answer still holds.
    let error = drill.error.as_ref().and_then(|json| serde_json::from_str(json).ok());
    let (reason, marks) = error.map(|KeptError { reason, marks }| (reason, marks)).unzip();
    Some(Exercise::from_error(start, &better, reason, marks.unwrap_or_default()))
}
