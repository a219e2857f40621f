//! Turns the player's input and the engine's advice into actions.

use super::actions::Action;
use super::engine::{Advice, Effort, Engine, Reply, Request};
use super::game::Twenty48;
use super::rules::{Direction, Size};
use super::{daily, days};
use crate::kit::game::{Game, MAX_MOVES, Pairs};
use crate::kit::id::GameId;
use crate::kit::input_error::InputError;
use crate::kit::library::shelf;
use crate::kit::playthrough::Playthrough;
use crate::kit::route::{GamePage, Route};
use crate::kit::text::grouped;
use crate::platform::clock;
use crate::ui::engine::{Activity, EngineLink, use_engine};
use crate::ui::input::on_window;
use crate::ui::play::stopwatch::Stopwatch;
use crate::ui::play::{ForTurn, Play};
use crate::ui::settings::{Setting, SettingSignal, use_setting};
use crate::ui::timer::Timer;
use leptos::prelude::*;

const PACE: Setting<Pace> = Setting { name: "autoplay-speed", default: Pace::Steady };

/// How fast autoplay goes.
#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::IntoStaticStr)]
pub enum Pace {
    Slow,
    Steady,
    Fast,
    #[strum(serialize = "Flat out")]
    FlatOut,
}

impl Pace {
    fn move_ms(self) -> u64 {
        match self {
            Self::Slow => 700,
            Self::Steady => 220,
            Self::Fast => 33,
            Self::FlatOut => 0,
        }
    }

    fn next(self) -> Self {
        match self {
            Self::Slow => Self::Steady,
            Self::Steady => Self::Fast,
            Self::Fast => Self::FlatOut,
            Self::FlatOut => Self::Slow,
        }
    }
}

/// What the engine's advice for this turn is wanted for.
#[derive(Clone, Copy, Default, PartialEq)]
enum Purpose {
    #[default]
    Nothing,
    Hint,
    Step,
}

/// The 2048 page's state, and what its controls do.
#[derive(Clone, Copy)]
pub struct Controller {
    pub play: Play<Twenty48>,
    pub engine: EngineLink,
    pub hint: ForTurn<Option<Advice>>,
    purpose: ForTurn<Purpose>,
    pub is_autoplaying: RwSignal<bool>,
    pace: SettingSignal<Pace>,
    /// The time of play that the game has not been told of.
    stopwatch: Stopwatch,
}

/// Applies an action that takes the time since the last such.
fn act_timed(play: Play<Twenty48>, stopwatch: Stopwatch, action: impl FnOnce(u64) -> Action) {
    if play.act(action(stopwatch.elapsed())) {
        stopwatch.restart();
    } else if untrack(|| play.game(|game| game.history.cursor())) == MAX_MOVES {
        play.notices.alert(format!("{}.", InputError::TooManyMoves));
    }
}

impl Controller {
    pub fn open() -> Self {
        let play = Play::<Twenty48>::open();
        let (hint, purpose) = (ForTurn::new(play.turn), ForTurn::new(play.turn));
        let (is_autoplaying, pace, stopwatch) =
            (RwSignal::new(false), use_setting(PACE), Stopwatch::new());
        // Autoplay and the time on the stopwatch belong to the game in which they began.
        Effect::new(move |before: Option<GameId>| {
            let id = play.game(|game| game.id);
            if before.is_some_and(|before| before != id) {
                is_autoplaying.set(false);
                stopwatch.restart();
            }
            id
        });
        let wanted = Memo::new(move |_| {
            if !is_autoplaying.get() && purpose.get() == Purpose::Nothing {
                return None;
            }
            let board = play.shown.read().position.board;
            let is_flat_out = is_autoplaying.get() && pace.get() == Pace::FlatOut;
            let effort = if is_flat_out { Effort::Quick } else { Effort::Strongest };
            Some(Request::Advise { board: board.exponents().to_vec(), effort })
        });
        let (timer, last_move) = (Timer::new(), StoredValue::new(0));
        let on_reply = Callback::new(move |reply| {
            let Reply::Advice(advice) = reply else { return };
            let wanted_for = purpose.get();
            purpose.set(Purpose::Nothing);
            let Some(direction) = advice.prospects.first().map(|best| best.direction) else {
                return is_autoplaying.set(false);
            };
            let (game, board) = play.game(|game| (game.id, game.position().board));
            let slide = move || {
                last_move.set_value(clock::now());
                act_timed(play, stopwatch, |elapsed| Action::EngineSlides {
                    direction,
                    game,
                    board,
                    elapsed,
                });
            };
            let wait =
                pace.get().move_ms().saturating_sub(clock::now().abs_diff(last_move.get_value()));
            match (is_autoplaying.get(), wanted_for) {
                (true, _) if wait > 0 => {
                    timer.after(wait as u32, move || is_autoplaying.get().then(slide).unwrap_or(()))
                }
                (true, _) | (false, Purpose::Step) => slide(),
                (false, _) => {
                    hint.set(Some(advice));
                    play.act(Action::UseHint);
                }
            }
        });
        let engine = use_engine::<Engine>(wanted, on_reply);
        let controller = Self { play, engine, hint, purpose, is_autoplaying, pace, stopwatch };
        on_window("visibilitychange", move |_| controller.bank_time());
        controller
    }

    /// Gives the game the time on the stopwatch, if its clock is running.
    fn bank_time(self) {
        if untrack(|| self.play.game(Playthrough::is_clock_running)) {
            self.play.act(Action::Wait { elapsed: self.stopwatch.elapsed() });
        }
        self.stopwatch.restart();
    }

    /// Milliseconds of play, or `None` for a game that is not timed. It is no signal of time.
    pub fn time(self) -> Option<u64> {
        self.play.game(|game| {
            let running = if game.is_clock_running() { self.stopwatch.elapsed() } else { 0 };
            let unbegun = game.history.moves().is_empty().then_some(0);
            game.details.time.map(|time| time.saturating_add(running)).or(unbegun)
        })
    }

    pub fn slide(self, direction: Direction) {
        self.pause();
        act_timed(self.play, self.stopwatch, |elapsed| Action::Slide { direction, elapsed });
    }

    pub fn pause(self) {
        if self.is_autoplaying.get_untracked() {
            self.is_autoplaying.set(false);
        }
    }

    pub fn toggle_autoplay(self) {
        self.is_autoplaying.update(|running| *running = !*running);
    }

    pub fn step(self) {
        self.ask(Purpose::Step);
    }

    pub fn ask_for_hint(self) {
        self.ask(Purpose::Hint);
    }

    fn ask(self, purpose: Purpose) {
        self.pause();
        self.purpose.set(purpose);
        self.engine.retry();
    }

    pub fn is_seeking_hint(self) -> bool {
        self.purpose.get() == Purpose::Hint && self.engine.activity.get() == Activity::Working
    }

    pub fn speed_name(self) -> &'static str {
        self.pace.get().into()
    }

    pub fn change_speed(self) {
        self.pace.set(self.pace.get().next());
    }

    /// Too quick for a slide to be seen.
    pub fn is_racing(self) -> bool {
        self.is_autoplaying.get() && self.pace.get().move_ms() < 100
    }

    pub fn can_undo(self) -> bool {
        self.play.game(Playthrough::can_undo)
    }

    pub fn can_redo(self) -> bool {
        self.play.game(Playthrough::can_redo)
    }

    pub fn undo(self) {
        self.take_over(Action::Undo);
    }

    pub fn redo(self) {
        self.take_over(Action::Redo);
    }

    pub fn keep_going(self) {
        self.play.act(Action::KeepGoing);
    }

    /// Of the same size, unless another is given.
    pub fn new_game(self, size: Option<Size>) {
        self.take_over(Action::NewGame(size));
    }

    pub fn same_tiles_again(self) {
        self.take_over(Action::SameTilesAgain);
    }

    fn take_over(self, action: Action) {
        self.pause();
        self.bank_time();
        self.play.act(action);
    }

    pub fn best_score(self) -> u64 {
        self.play.read(|session| session.standing().score)
    }

    pub fn challenge(self) {
        let (setup, score) = self.play.game(|game| (game.setup.write(), game.position().score));
        let message = format!("Same tiles as mine: can you beat {} points?", grouped(score));
        let route = Route::Game(Twenty48::SLUG, GamePage::Play);
        self.play.notices.share(message, &route.with(format!("{setup}&beat={score}")));
    }

    pub fn share_daily_result(self) {
        let details = self.play.game(|game| game.details.clone());
        let Some(day) = details.daily.map(|daily| daily.day) else { return };
        let results = days::results(&self.play.store.quietly(shelf::entries));
        let streak = days::streak(&results, clock::today());
        let position = &self.play.shown.read().position;
        let message = daily::result(day, position, details.assisted, streak);
        let route = Route::Game(Twenty48::SLUG, GamePage::Play);
        self.play.notices.share(message, &route.with(format!("daily={day}")));
    }
}
