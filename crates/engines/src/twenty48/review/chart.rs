//! The data of a review's chart: the chance of the next big tile after each move.

use super::judge::Judge;
use crate::twenty48::hint::Adviser;
use fourfold_twenty48_rules::findings::{Evaluation, Finding};
use fourfold_twenty48_rules::replay::Replayed;

/// How many evaluations are sent in one finding.
const BATCH: usize = 100;

/// Sends the evaluations in batches, with progress that rises from `done` towards 1.
pub fn draw(
    judge: &Judge,
    adviser: &mut Adviser,
    game: &Replayed,
    done: f32,
    send: &mut dyn FnMut(Finding),
) -> Option<()> {
    let start = Evaluation { chance: judge.chance(adviser, &game.start())? };
    send(Finding::Evaluations { first: 0, evaluations: vec![start] });
    for (batch, turns) in game.turns.chunks(BATCH).enumerate() {
        let drawn = batch * BATCH;
        send(Finding::Progress(done + (1.0 - done) * (drawn as f32 / game.turns.len() as f32)));
        let evaluations = turns
            .iter()
            .map(|turn| Some(Evaluation { chance: judge.chance(adviser, &turn.after())? }));
        send(Finding::Evaluations {
            first: drawn + 1,
            evaluations: evaluations.collect::<Option<_>>()?,
        });
    }
    Some(())
}
