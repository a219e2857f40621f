//! What each of the player's actions does, and how hints and autoplay use the engine.

use super::daily;
use super::engine::{Advice, Effort, Engine, Reply, Request};
use super::game::{Notes, Twenty48, best_score_name};
use super::rules::{Direction, Size};
use super::setup::Setup;
use crate::kit::game::{Draft, Field};
use crate::kit::input_error::InputError;
use crate::kit::library::shelf;
use crate::kit::route::{GamePage, Route};

use crate::kit::text::grouped;
use crate::platform::clock;
use crate::platform::storage::with_store;
use crate::ui::engine::{Activity, EngineLink, use_engine};
use crate::ui::play::{ForTurn, Play};
use crate::ui::settings::{Setting, SettingSignal, use_setting};
use crate::ui::store::{StoreHandle, use_store};
use crate::ui::timer::Timer;
use leptos::prelude::*;

const SPEED: Setting<Pace> = Setting { name: "autoplay-speed", default: Pace::Steady };

/// How fast autoplay goes.
#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::IntoStaticStr)]
pub enum Pace {
    Slow,
    Steady,
    Fast,
    #[strum(serialize = "Flat out")]
    FlatOut,
}

/// Each speed's name, and its milliseconds a move.
const SPEEDS: [(Pace, u32); 4] =
    [(Pace::Slow, 700), (Pace::Steady, 220), (Pace::Fast, 33), (Pace::FlatOut, 0)];

/// What the engine's advice for this turn is wanted for.
#[derive(Clone, Copy, Default, PartialEq)]
enum Purpose {
    #[default]
    Nothing,
    Hint,
    Step,
}

#[derive(Clone, Copy)]
pub struct Controller {
    pub play: Play<Twenty48>,
    pub engine: EngineLink,
    pub hint: ForTurn<Option<Advice>>,
    purpose: ForTurn<Purpose>,
    pub is_autoplaying: RwSignal<bool>,
    speed: Memo<usize>,
    pace: SettingSignal<Pace>,
    store: StoreHandle,
}

fn slide(play: Play<Twenty48>, direction: Direction, assisted: bool) {
    play.play_on(|session| {
        let played = session.play(direction);
        if played == Err(InputError::TooManyMoves) {
            play.notices.alert(format!("{}.", InputError::TooManyMoves));
        }
        session.notes.assisted |= assisted && played.is_ok();
        played.is_ok()
    });
}

impl Controller {
    pub fn open() -> Self {
        let play = Play::<Twenty48>::open();
        let (hint, purpose) = (ForTurn::new(play.turn), ForTurn::new(play.turn));
        let is_autoplaying = RwSignal::new(false);
        let setting = use_setting(SPEED);
        let speed = Memo::new(move |_| setting.get() as usize);
        let wanted = Memo::new(move |_| {
            if !is_autoplaying.get() && purpose.get() == Purpose::Nothing {
                return None;
            }
            let board = play.shown.read().position.board;
            let effort = if is_autoplaying.get() && SPEEDS[speed.get()].1 == 0 {
                Effort::Quick
            } else {
                Effort::Strongest
            };
            Some(Request::Advise { board: board.exponents().to_vec(), effort })
        });
        let (pace, last_move) = (Timer::new(), StoredValue::new(0));
        let on_reply = Callback::new(move |reply| {
            let Reply::Advice(advice) = reply else { return };
            let (best, turn, wanted_for) = (
                advice.prospects.first().map(|best| best.direction),
                play.turn.get(),
                purpose.get(),
            );
            purpose.set(Purpose::Nothing);
            match (best, wanted_for) {
                (None, _) => is_autoplaying.set(false),
                (Some(best), _) if is_autoplaying.get() => {
                    let go = move || {
                        if is_autoplaying.get() && play.turn.get() == turn {
                            last_move.set_value(clock::now());
                            slide(play, best, true);
                        }
                    };
                    match u64::from(SPEEDS[speed.get()].1)
                        .saturating_sub(clock::now().abs_diff(last_move.get_value()))
                    {
                        0 => go(),
                        wait => pace.after(wait as u32, go),
                    }
                }
                (Some(best), Purpose::Step) => slide(play, best, true),
                (Some(_), _) => {
                    hint.set(Some(advice));
                    play.change(|session| !std::mem::replace(&mut session.notes.assisted, true));
                }
            }
        });
        Self {
            play,
            engine: use_engine::<Engine>(wanted, on_reply),
            hint,
            purpose,
            is_autoplaying,
            speed,
            pace: setting,
            store: use_store(),
        }
    }

    pub fn slide(self, direction: Direction) {
        self.pause();
        slide(self.play, direction, false);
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
        SPEEDS[self.speed.get()].0.into()
    }

    pub fn change_speed(self) {
        self.pace.set(SPEEDS[(self.speed.get() + 1) % SPEEDS.len()].0);
    }

    /// Too quick for a slide to be seen.
    pub fn is_racing(self) -> bool {
        self.is_autoplaying.get() && SPEEDS[self.speed.get()].1 < 100
    }

    pub fn can_undo(self) -> bool {
        self.play.read(|session| session.history().cursor() > 0)
    }

    pub fn can_redo(self) -> bool {
        self.play.read(|session| session.history().cursor() < session.history().moves().len())
    }

    pub fn undo(self) {
        self.seek_by(-1);
    }

    pub fn redo(self) {
        self.seek_by(1);
    }

    fn seek_by(self, moves: isize) {
        self.pause();
        self.play.change(|session| {
            let history = session.history();
            let Some(cursor) = history
                .cursor()
                .checked_add_signed(moves)
                .filter(|&cursor| cursor <= history.moves().len())
            else {
                return false;
            };
            session.seek(cursor);
            session.notes.assisted = true;
            true
        });
    }

    pub fn keep_going(self) {
        self.play.play_on(|session| !std::mem::replace(&mut session.notes.kept_going, true));
    }

    /// Of the same size, unless another is given.
    pub fn new_game(self, size: Option<Size>) {
        self.pause();
        self.play.new_game(&|session, seed| {
            Draft::new(Setup::seeded(size.unwrap_or(session.setup.size), seed), Notes::default())
        });
    }

    pub fn best_score(self) -> u64 {
        self.store.track();
        let name =
            self.play.read(|session| best_score_name(session.setup.size, session.notes.assisted));
        with_store(|store| shelf::best_score(store, &name))
    }

    pub fn challenge(self) {
        let (setup, score) =
            self.play.read(|session| (session.setup.clone(), session.position().score));
        let message = format!("Same tiles as mine: can you beat {} points?", grouped(score));
        let route = Route::Game("2048", GamePage::Play);
        self.play.notices.share(message, &route.with(format!("{}&beat={score}", setup.write())));
    }

    pub fn share_daily_result(self) {
        let Notes { daily: Some(day), assisted, .. } = self.play.notes.get() else { return };
        let streak = daily::streak(&with_store(shelf::list), clock::today());
        let message = daily::result(day, &self.play.shown.read().position, assisted, streak);
        let route = Route::Game("2048", GamePage::Play);
        self.play.notices.share(message, &route.with(format!("daily={day}")));
    }
}
