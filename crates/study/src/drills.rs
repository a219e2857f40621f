//! Turns a review's errors into drills, and a drill back into an exercise.

use crate::coach::{GameUnderReview, MomentOf, Situation};
use crate::exercise::Exercise;
use crate::game::StudyGame;
use fourfold_common::findings::{Grade, Mark};
use fourfold_core::calendar::Day;
use fourfold_core::game::{from_letters, to_letters};
use fourfold_core::link::Params;
use fourfold_core::playthrough::Environment;
use fourfold_saves::drills::{self, Drill};
use fourfold_saves::recent_errors;
use fourfold_saves::store::Store;
use fourfold_text::t;
use serde::{Deserialize, Serialize};

/// What a drill keeps of the error that it was made from.
#[derive(Serialize, Deserialize)]
struct KeptError<Reason> {
    reason: Reason,
    marks: Vec<Mark>,
    /// Whether its game was beyond every lesson, which an early position of it does not show.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    advanced: bool,
}

/// Why a stored drill is not asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    /// Its position or its answers break the rules.
    Damaged,
    TeachesNothing,
}

/// Saves the errors of `own_sides`, and gives the names of their drills that are due.
pub fn keep_errors<G: StudyGame>(
    store: &mut Store,
    game: &GameUnderReview<G>,
    own_sides: &[G::Side],
    lesson: Option<&str>,
    at: Environment,
) -> Vec<String> {
    let (mut ideas, mut due) = (Vec::new(), Vec::new());
    for moment in game.moments.iter().filter(|moment| moment.grade != Grade::Good) {
        let before = game.history.position_at(moment.number.saturating_sub(1));
        if !own_sides.contains(&G::side_to_move(&before)) {
            continue;
        }
        let idea = G::ideas(&moment.explanation.reason).first().copied();
        ideas.extend(idea.map(|idea| idea.into().to_owned()));
        let drill = drill_from(game, moment, at.today).map(|drill| drills::add(store, drill));
        due.extend(drill.filter(|drill| drill.is_due(at.today)).map(|drill| drill.name()));
    }
    // Among lessons for equally many errors, Learn suggests the one that comes first here.
    ideas.sort_by_key(|idea: &String| Some(idea.as_str()) != lesson);
    if !own_sides.is_empty() && game.beyond_lessons().is_none() {
        let link = G::write_link(game.setup, game.history.moves());
        recent_errors::add(store, G::SLUG, &link, ideas, at.now);
    }
    due
}

/// The drill for a moment, unless it would teach nothing.
pub fn drill_from<G: StudyGame>(
    game: &GameUnderReview<G>,
    moment: &MomentOf<G>,
    today: Day,
) -> Option<Drill> {
    let earlier = game.history.moves().get(..moment.number.checked_sub(1)?)?;
    let (position, explanation) = (game.history.position_at(earlier.len()), &moment.explanation);
    if !moment.makes_drill || !G::teaches(&explanation.reason, &position) {
        return None;
    }
    let (marks, advanced) = (explanation.marks.clone(), game.beyond_lessons().is_some());
    let error = KeptError { reason: &explanation.reason, marks, advanced };
    let link = G::position_link(game.setup, earlier, &position);
    // A position can outgrow what a link may hold.
    G::read_link(&Params::parse(&link), 0).ok()?;
    Some(Drill {
        game: G::SLUG.to_owned(),
        position: link,
        better: to_letters(&moment.better),
        reason: String::new(),
        error: Some(serde_json::to_string(&error).ok()?),
        streak: 0,
        due: today,
        answers: 0,
    })
}

pub fn exercise_from<G: StudyGame>(drill: &Drill) -> Result<Exercise<G>, Unusable> {
    let (start, better) = question::<G>(drill).ok_or(Unusable::Damaged)?;
    // A reason from a later release cannot be put into words here, but the answer still holds.
    let error = drill.error.as_ref().and_then(|json| serde_json::from_str(json).ok());
    let is_advanced = matches!(error, Some(KeptError { advanced: true, .. }))
        || G::beyond_lessons(&start.position, &start.position).is_some();
    let (reason, marks) = error.map(|KeptError { reason, marks, .. }| (reason, marks)).unzip();
    if reason.as_ref().is_some_and(|reason| !G::teaches(reason, &start.position)) {
        return Err(Unusable::TeachesNothing);
    }
    let mut exercise =
        Exercise::from_error(start, &better, reason.as_ref(), marks.unwrap_or_default());
    if is_advanced {
        exercise.ideas.clear();
    }
    if !drill.reason.is_empty() {
        exercise.conclusion = t!(drill_in_the_game, sentence = &drill.reason);
    }
    Ok(exercise)
}

/// A drill's position and its answers, if they keep to the rules.
fn question<G: StudyGame>(drill: &Drill) -> Option<(Situation<G>, Vec<G::Move>)> {
    let draft = G::read_link(&Params::parse(&drill.position), 0).ok()??;
    let start = Situation::<G>::after_moves(draft.setup, &draft.moves)?;
    let better: Vec<G::Move> = from_letters(&drill.better).ok()?;
    let is_legal = |by: &G::Move| G::play(&start.position, *by).is_ok();
    (!better.is_empty() && better.iter().all(is_legal)).then_some((start, better))
}
