//! What each of the player's actions does, and when the computer is asked to move.

use super::engine::{ColumnValue, Engine, Level, Reply, Request, Task};
use super::game::{Computer, ConnectFour, Notes, Setup, Tally};
use super::hint_words;
use super::rules::{Column, Player, Size};
use crate::kit::game::{Draft, to_letters};
use crate::kit::route::{Address, GamePage};
use crate::kit::session::Session;
use crate::kit::text::fingerprint;
use crate::platform::clock;
use crate::ui::engine::{EngineLink, use_engine};
use crate::ui::play::{ForTurn, Play};
use crate::ui::settings::{Setting, SettingSignal, Toggle, use_setting};
use crate::ui::timer::Timer;
use leptos::prelude::*;

pub const ANALYSIS: Setting<Toggle> = Setting { name: "analysis", default: Toggle::Off };
pub const STARTER: Setting<Starter> = Setting { name: "starter", default: Starter::Turns };
const LEVEL: Setting<Level> = Setting { name: "level", default: Level::Casual };

/// Who drops the first disc against the computer.
#[derive(Clone, Copy, PartialEq, strum::EnumIter, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Starter {
    You,
    Computer,
    Turns,
}

/// Lets the player's disc land first, and outlasts a double click.
pub const PAUSE_MS: u32 = 550;

pub fn request(setup: Setup, moves: &[Column], task: Task) -> Request {
    Request { size: setup.size, first: setup.first, moves: moves.to_vec(), task }
}

/// The computer's level, if it is to move.
fn computer_to_move(session: &Session<ConnectFour>) -> Option<Level> {
    let position = session.position();
    let computer = session.notes.computer.filter(|computer| computer.plays == position.to_move());
    computer.filter(|_| position.outcome().is_none()).map(|computer| computer.level)
}

fn is_computers(session: &Session<ConnectFour>, cursor: usize) -> bool {
    session
        .notes
        .computer
        .is_some_and(|computer| computer.plays == session.setup.mover_after(cursor))
}

/// Against the computer, undo and redo go from one of the player's turns to another.
fn undo_target(session: &Session<ConnectFour>) -> Option<usize> {
    (0..session.history().cursor()).rev().find(|&cursor| !is_computers(session, cursor))
}

fn redo_target(session: &Session<ConnectFour>) -> Option<usize> {
    let end = session.history().moves().len();
    (session.history().cursor() + 1..=end)
        .find(|&cursor| cursor == end || !is_computers(session, cursor))
}

fn chosen_first(starter: Starter, computer: Option<Computer>, otherwise: Player) -> Player {
    match (computer, starter) {
        (Some(computer), Starter::You) => computer.plays.other(),
        (Some(computer), Starter::Computer) => computer.plays,
        _ => otherwise,
    }
}

#[derive(Clone, Copy)]
pub struct Controller {
    pub play: Play<ConnectFour>,
    pub engine: EngineLink,
    pub analysis: SettingSignal<Toggle>,
    pub starter: SettingSignal<Starter>,
    level: SettingSignal<Level>,
    pub hint: ForTurn<Option<(Column, String)>>,
    pub wants_hint: ForTurn<bool>,
    pub values: ForTurn<Vec<ColumnValue>>,
    pub was_shared: ForTurn<bool>,
    /// The computer's last move did not rest on an exact solution, though its level promises one.
    pub is_estimating: RwSignal<bool>,
}

impl Controller {
    pub fn open() -> Self {
        let play = Play::<ConnectFour>::open();
        let (hint, wants_hint) = (ForTurn::new(play.turn), ForTurn::new(play.turn));
        let values = ForTurn::<Vec<ColumnValue>>::new(play.turn);
        let (is_estimating, analysis) = (RwSignal::new(false), use_setting(ANALYSIS));
        let wanted = Memo::new(move |_| {
            let task = play.read(|session| match computer_to_move(session) {
                // Two tabs on one game then choose the same move.
                Some(level) => {
                    let seed = fingerprint(
                        (to_letters(session.history().played()) + session.id()).as_bytes(),
                    );
                    Some(Task::Move { level, seed: (seed >> 32) as u32 })
                }
                None if session.position().outcome().is_some() => None,
                None if wants_hint.get() => Some(Task::Hint),
                None => analysis.is_on().then_some(Task::Analyse),
            })?;
            Some(play.read(|session| request(session.setup, session.history().played(), task)))
        });
        let turn_began = Memo::new(move |_| (play.turn.get(), clock::now()));
        Effect::new(move || turn_began.with(|_| ()));
        let pause = Timer::new();
        let on_reply = Callback::new(move |reply| match reply {
            Reply::Move { column, proven } => {
                let asked = play.read(|session| (session.id().to_owned(), *session.position()));
                let waited =
                    clock::now().saturating_sub(turn_began.get().1).min(PAUSE_MS.into()) as u32;
                pause.after(PAUSE_MS - waited, move || {
                    play.change(|session| {
                        let level = computer_to_move(session)
                            .filter(|_| (session.id(), session.position()) == (&asked.0, &asked.1));
                        is_estimating.set(!proven && level == Some(Level::Perfect));
                        level.is_some() && session.play(column).is_ok()
                    });
                });
            }
            Reply::Hint(found) => {
                let words = play.read(|session| hint_words::hint(&found, session.position()));
                hint.set(Some((found.column, words)));
                wants_hint.set(false);
            }
            Reply::Value(value) => {
                values.set(
                    values
                        .get()
                        .into_iter()
                        .filter(|known| known.column != value.column)
                        .chain([value])
                        .collect(),
                );
            }
            Reply::Finding(_) => {}
        });
        Self {
            play,
            engine: use_engine::<Engine>(wanted, on_reply),
            analysis,
            starter: use_setting(STARTER),
            level: use_setting(LEVEL),
            hint,
            wants_hint,
            values,
            was_shared: ForTurn::new(play.turn),
            is_estimating,
        }
    }

    pub fn is_players_turn(self) -> bool {
        self.play.read(|session| {
            session.position().outcome().is_none() && computer_to_move(session).is_none()
        })
    }

    pub fn drop_disc(self, column: Column) {
        self.play
            .play_on(|session| computer_to_move(session).is_none() && session.play(column).is_ok());
    }

    pub fn can_undo(self) -> bool {
        self.play.read(undo_target).is_some()
    }

    pub fn can_redo(self) -> bool {
        self.play.read(redo_target).is_some()
    }

    pub fn undo(self) {
        self.play
            .change(|session| undo_target(session).map(|cursor| session.seek(cursor)).is_some());
    }

    pub fn redo(self) {
        self.play
            .change(|session| redo_target(session).map(|cursor| session.seek(cursor)).is_some());
    }

    pub fn ask_for_hint(self) {
        self.wants_hint.set(self.hint.get().is_none());
        self.engine.retry();
    }

    pub fn tally(self) -> Tally {
        self.play.read(|session| session.notes.tally.with(session.position().outcome()))
    }

    pub fn new_game(self) {
        self.start(|setup, _| setup.first = setup.first.other());
    }

    pub fn new_match(self) {
        self.start(|setup, notes| (setup.first, notes.tally) = (Player::Red, Tally::default()));
    }

    pub fn resize(self, size: Size) {
        self.start(move |setup, _| setup.size = size);
    }

    /// The next game of the match, as `adjust` leaves it.
    fn start(self, adjust: impl Fn(&mut Setup, &mut Notes)) {
        let starter = |computer| {
            [Player::Red, Player::Yellow]
                .map(|otherwise| chosen_first(self.starter.get(), computer, otherwise))
        };
        let first = starter(self.play.notes.get().computer);
        self.is_estimating.set(false);
        self.play.new_game(&|session, _| {
            let tally = session.notes.tally.with(session.position().outcome());
            let (mut setup, mut notes) =
                (session.setup, Notes { tally, by_link: false, ..session.notes });
            adjust(&mut setup, &mut notes);
            Draft::new(Setup { first: first[setup.first as usize], ..setup }, notes)
        });
    }

    /// In mid-game the computer takes the side that has just moved, so the player goes on.
    pub fn use_computer(self, wanted: bool) {
        let level = self.level.get();
        let has_changed = self.play.change(|session| {
            let position = session.position();
            let plays = if position.outcome().is_some() {
                Player::Yellow
            } else {
                position.to_move().other()
            };
            let differs = session.notes.computer.is_some() != wanted;
            if differs {
                session.notes.computer = wanted.then_some(Computer { level, plays });
                session.notes.by_link = false;
            }
            differs
        });
        if has_changed {
            self.apply_starter();
        }
    }

    pub fn set_level(self, level: Level) {
        self.level.set(level);
        self.play.change(|session| {
            session.notes.computer.as_mut().map(|computer| computer.level = level).is_some()
        });
    }

    /// Before the player's first disc, a choice of who starts applies at once.
    pub fn apply_starter(self) {
        let (first, computer, is_untouched) = self.play.read(|session| {
            (
                session.setup.first,
                session.notes.computer,
                undo_target(session).is_none() && redo_target(session).is_none(),
            )
        });
        if is_untouched && chosen_first(self.starter.get(), computer, first) != first {
            self.start(|_, _| {});
        }
    }

    pub fn play_by_link(self) {
        self.play.change(|session| {
            session.notes.by_link = session.notes.computer.is_none();
            session.notes.by_link
        });
    }

    pub fn share(self) {
        self.play_by_link();
        self.was_shared.set(true);
        self.play.notices.share(String::new(), &self.play.address(GamePage::Play));
    }

    pub fn review_address(self) -> Address {
        let mut address = self.play.address(GamePage::Review);
        address.fragment += &self.play.notes.get().review_extras();
        address
    }
}
