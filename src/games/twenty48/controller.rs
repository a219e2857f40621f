//! Turns the player's input and the engine's advice into actions.

use crate::platform::worker::{self, AskFn};
use crate::platform::{clock, database};
use crate::ui::engine::{Activity, EngineHandle, use_lazy_engine};
use crate::ui::input::on_window;
use crate::ui::lazy::split_off;
use crate::ui::navigation::use_link;
use crate::ui::play::stopwatch::Stopwatch;
use crate::ui::play::{ForTurn, Play};
use crate::ui::reactive::effect_with_previous;
use crate::ui::settings::{Setting, SettingSignal, Toggle, use_setting};
use crate::ui::timer::Timer;
use fourfold_core::game::{AsParams, Game, MAX_MOVES};
use fourfold_core::id::GameId;
use fourfold_core::input_error::InputError;
use fourfold_core::link::{Params, write_params};
use fourfold_core::playthrough::Playthrough;
use fourfold_core::route::{GamePage, Route};
use fourfold_saves::session::Ownership;
use fourfold_text::t;
use fourfold_twenty48::actions::{Action, can_redo, can_undo, is_clock_running};
use fourfold_twenty48::bests::Bests;
use fourfold_twenty48::days::PlayedDays;
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::words;
use fourfold_twenty48_rules::hint::Hint;
use fourfold_twenty48_rules::messages::{Effort, Messages, Reply, Request};
use fourfold_twenty48_rules::{Direction, Size};
use leptos::prelude::*;

split_off!(fn ask in extras: AskFn<Messages> = worker::ask::<Messages>);

pub const CLOCK: Setting<Toggle> = Setting { name: "clock", default: Toggle::Off };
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

    /// The speed's name in the message catalogue.
    pub fn key(self) -> &'static str {
        ["slow", "steady", "fast", "flat-out"][self as usize]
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
    pub engine: EngineHandle,
    pub hint: ForTurn<Option<Hint>>,
    purpose: ForTurn<Purpose>,
    pub is_autoplaying: RwSignal<bool>,
    /// Whether autoplay's controls are shown, be it running or paused.
    pub shows_autoplay: RwSignal<bool>,
    pub pace: SettingSignal<Pace>,
    pub shows_clock: SettingSignal<Toggle>,
    /// The bests of the player's other games, in this game's class.
    pub bests: Memo<Bests>,
    /// Measures the playing time that has not yet been added to the game.
    stopwatch: Stopwatch,
}

/// Applies an action that carries the time since the last timed action.
fn act_timed(play: Play<Twenty48>, stopwatch: Stopwatch, action: impl FnOnce(u64) -> Action) {
    if play.act(action(stopwatch.elapsed())) {
        stopwatch.restart();
    } else if untrack(|| play.game(|game| game.history.cursor())) == MAX_MOVES {
        play.notices.alert(format!("{}.", InputError::TooManyMoves));
    }
}

impl Controller {
    pub fn new(play: Play<Twenty48>) -> Self {
        let (hint, purpose) = (ForTurn::new(play.turn), ForTurn::new(play.turn));
        let (is_autoplaying, pace, stopwatch) =
            (RwSignal::new(false), use_setting(PACE), Stopwatch::new());
        let shows_autoplay = RwSignal::new(false);
        // Autoplay and the time on the stopwatch belong to the game in which they began.
        effect_with_previous(move |before: Option<GameId>| {
            let id = play.game(|game| game.id);
            if before.is_some_and(|before| before != id) {
                is_autoplaying.set(false);
                shows_autoplay.set(false);
                stopwatch.restart();
            }
            id
        });
        let wanted = Memo::new(move |_| {
            let board = || play.shown.read().position.board.exponents().to_vec();
            let effort = match (is_autoplaying.get(), purpose.get()) {
                (false, Purpose::Nothing) => return None,
                (false, Purpose::Hint) => return Some(Request::Hint { board: board() }),
                (true, _) if pace.get() == Pace::FlatOut => Effort::Quick,
                _ => Effort::Strongest,
            };
            Some(Request::Advise { board: board(), effort })
        });
        let (timer, last_move) = (Timer::new(), StoredValue::new(0));
        let on_reply = Callback::new(move |reply| {
            purpose.set(Purpose::Nothing);
            let best = match reply {
                Reply::Hint(found) => {
                    hint.set(Some(found));
                    play.act(Action::UseHint);
                    return;
                }
                Reply::Advice(advice) => advice.best(),
                _ => return,
            };
            let Some(direction) = best else { return is_autoplaying.set(false) };
            let (game, board) = play.game(|game| (game.id, game.position().board));
            let slide = move || {
                last_move.set_value(clock::ticks());
                act_timed(play, stopwatch, |elapsed| Action::EngineSlides {
                    direction,
                    game,
                    board,
                    elapsed,
                });
            };
            let wait =
                pace.get().move_ms().saturating_sub(clock::ticks().abs_diff(last_move.get_value()));
            if wait > 0 && is_autoplaying.get() {
                timer.after(wait as u32, move || {
                    if is_autoplaying.get() {
                        slide();
                    }
                });
            } else {
                slide();
            }
        });
        let engine = use_lazy_engine::<Messages>(ask, wanted, on_reply);
        let controller = Self {
            play,
            engine,
            hint,
            purpose,
            is_autoplaying,
            shows_autoplay,
            pace,
            shows_clock: use_setting(CLOCK),
            bests: Memo::new(move |_| play.read(|it| Bests::to_beat(it.game(), it.other_games()))),
            stopwatch,
        };
        on_window("visibilitychange", move |_| controller.commit_elapsed_time());
        on_cleanup(move || controller.commit_elapsed_time());
        controller.apply_entry_params(&Params::parse(&use_link().get_untracked()));
        controller
    }

    /// Applies `?again=1`, by which the home page asks for a new game. A game that is under way, as
    /// in another tab, continues.
    fn apply_entry_params(self, params: &Params) {
        if params.has("again") && !self.play.is_visiting() {
            if self.play.game(Playthrough::is_over) {
                self.new_game(None);
            }
            self.play.navigator.replace(Route::Game(Twenty48::SLUG, GamePage::Play));
        }
    }

    /// Adds the stopwatch's time to the game, if its clock is running, and restarts the stopwatch.
    fn commit_elapsed_time(self) {
        if untrack(|| self.play.game(is_clock_running)) {
            self.play.act_in_place(Action::Wait { elapsed: self.stopwatch.elapsed() });
        }
        self.stopwatch.restart();
    }

    /// Milliseconds of play, or `None` for an untimed game. Passing time does not notify readers.
    pub fn time(self) -> Option<u64> {
        self.play.game(|game| {
            let running = if is_clock_running(game) { self.stopwatch.elapsed() } else { 0 };
            let unbegun = game.history.moves().is_empty().then_some(0);
            game.details.time.map(|time| time.saturating_add(running)).or(unbegun)
        })
    }

    pub fn slide(self, direction: Direction) {
        self.pause();
        act_timed(self.play, self.stopwatch, |elapsed| Action::Slide { direction, elapsed });
    }

    /// Pauses autoplay.
    pub fn pause(self) {
        if self.is_autoplaying.get_untracked() {
            self.is_autoplaying.set(false);
        }
    }

    pub fn start_autoplay(self) {
        self.hint.set(None);
        self.shows_autoplay.set(true);
        self.is_autoplaying.set(true);
    }

    pub fn close_autoplay(self) {
        self.pause();
        self.shows_autoplay.set(false);
    }

    pub fn toggle_autoplay(self) {
        self.is_autoplaying.update(|running| *running = !*running);
    }

    /// Has the engine play one move.
    pub fn step(self) {
        self.ask(Purpose::Step);
    }

    pub fn ask_for_hint(self) {
        self.ask(Purpose::Hint);
    }

    /// Marks the game as assisted, since the player is about to see the engine's advice for it.
    pub fn mark_helped(self) {
        self.play.act(Action::UseHint);
    }

    /// Whether a hint or a single engine move is awaited.
    pub fn is_asking(self) -> bool {
        self.purpose.get() != Purpose::Nothing
    }

    fn ask(self, purpose: Purpose) {
        self.pause();
        self.purpose.set(purpose);
        self.engine.retry();
    }

    pub fn is_seeking_hint(self) -> bool {
        self.purpose.get() == Purpose::Hint && self.engine.activity.get() == Activity::Working
    }

    pub fn change_speed(self) {
        self.pace.set(self.pace.get().next());
    }

    /// Whether autoplay is moving too quickly for a slide to be seen.
    pub fn is_too_fast_to_animate(self) -> bool {
        self.is_autoplaying.get() && self.pace.get().move_ms() < 100
    }

    pub fn can_undo(self) -> bool {
        self.play.game(can_undo)
    }

    pub fn can_redo(self) -> bool {
        self.play.game(can_redo)
    }

    pub fn undo(self) {
        self.pause_and_act(Action::Undo);
    }

    pub fn redo(self) {
        self.pause_and_act(Action::Redo);
    }

    /// Plays on after reaching the goal tile.
    pub fn keep_going(self) {
        self.play.act(Action::KeepGoing);
    }

    /// Starts a new game, of the same size unless another is given.
    pub fn new_game(self, size: Option<Size>) {
        self.pause_and_act(Action::NewGame(size));
    }

    pub fn same_tiles_again(self) {
        self.pause_and_act(Action::SameTilesAgain);
    }

    fn pause_and_act(self, action: Action) {
        self.pause();
        self.commit_elapsed_time();
        self.play.act(action);
    }

    pub fn best_score(self) -> u64 {
        let bests = self.bests.read();
        self.play.read(|session| match session.ownership() {
            Ownership::Visiting => bests.score,
            _ => bests.score_with(session.game()),
        })
    }

    /// Sends a message with a link to these tiles and this score to beat.
    fn send_challenge(self, message: String) {
        let (link, is_assisted) = self.play.game(|game| {
            let scores = write_params(&[
                ("beat", Some(game.position().score.to_string())),
                ("against", game.details.to_beat.map(|target| target.to_string())),
            ]);
            let link = format!("{}&{scores}", game.setup.write());
            (link, game.details.assisted)
        });
        let address = Route::Game(Twenty48::SLUG, GamePage::Play).with(link);
        self.play.notices.share(words::with_assistance(message, is_assisted), &address);
    }

    /// Shares a link that challenges a friend to beat this score with the same tiles.
    pub fn challenge(self) {
        self.send_challenge(t!(message_challenge, points = self.play.shown.read().position.score));
    }

    /// Shares the result of a challenge, or else of a daily game.
    pub fn send_result(self) {
        match self.play.game(|game| (game.details.to_beat, game.position().score)) {
            (Some(target), points) => {
                self.send_challenge(t!(message_challenge_result, points = points, target = target))
            }
            (None, _) => self.send_daily_result(),
        }
    }

    pub fn send_daily_result(self) {
        let details = self.play.game(|game| game.details.clone());
        let Some(day) = details.daily.map(|daily| daily.day) else { return };
        let position = self.play.shown.read().position.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let streak = database::read(PlayedDays::read).await.streak(clock::today());
            let message = words::daily_result(day, &position, details.assisted, streak);
            let route = Route::Game(Twenty48::SLUG, GamePage::Play);
            self.play.notices.share(message, &route.with(format!("daily={day}")));
        });
    }
}
