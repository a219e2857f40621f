//! The opening trainer on the board.

use super::trainer::{self, Trainer};
use crate::game::{ConnectFour, Setup};
use fourfold_common::engine::decode;
use fourfold_connect_four_rules::messages::{ColumnValue, Messages};
use fourfold_play::engine::Job;
use fourfold_study::coach::Situation;
use fourfold_study::exercise::{Continuation, ExercisePage, Phase};
use fourfold_study::game::StudyGame;
use fourfold_study::page::{Context, Event, Needs, Outcome, Page};
use fourfold_study::screen::Screen;

/// After each right move, it picks Yellow's reply and asks the engine which moves keep the win.
pub struct TrainerPage {
    exercise: ExercisePage,
    seed: u64,
    /// The values so far of the moves after that reply.
    values: Vec<ColumnValue>,
}

impl TrainerPage {
    pub fn new(trainer: Trainer, seed: u64) -> Self {
        Self { exercise: ExercisePage::new(trainer.exercise().erased()), seed, values: Vec::new() }
    }

    /// The position after Yellow's reply, while its values are awaited.
    fn replied(&self) -> Option<Situation<ConnectFour>> {
        let attempt = &self.exercise.attempt;
        (*attempt.phase() == Phase::Defending(Continuation::Awaited)).then_some(())?;
        let moves = attempt.situation().moves::<ConnectFour>();
        trainer::with_reply(Situation::after_moves(Setup::default(), &moves)?, self.seed)
    }
}

impl Page for TrainerPage {
    fn update(&mut self, event: Event, context: &mut Context) {
        if let (Event::Reply(reply), Some(replied)) = (event, self.replied())
            && let Some(value) = decode(reply).ok().and_then(ConnectFour::move_value)
        {
            // A request that is tried again repeats its values.
            self.values.retain(|earlier| earlier.column != value.column);
            self.values.push(value);
            if self.values.len() == replied.position.legal_columns().count() {
                let turn =
                    Box::new(trainer::turn(&replied.position, &std::mem::take(&mut self.values)));
                let next = Continuation::Turn { reply: replied.steps.last().copied(), turn };
                self.exercise.attempt.continue_with(next.erased());
            }
        }
        self.exercise.update(event, context);
    }

    fn screen(&self) -> Option<Screen> {
        self.exercise.screen()
    }

    fn needs(&self) -> Needs {
        let needs = self.exercise.needs();
        let values =
            self.replied().map(|at| Job::new::<Messages>(&ConnectFour::ask_values(&at, None)));
        Needs { job: values.or(needs.job), ..needs }
    }

    fn outcome(&self) -> Outcome {
        self.exercise.outcome()
    }
}
