//! Turns the player's input and the engine's replies into actions.

use crate::platform::clock;
use crate::platform::worker::{self, AskFn};
use crate::ui::engine::{EngineHandle, use_lazy_engine};
use crate::ui::lazy::split_off;
use crate::ui::navigation::use_link;
use crate::ui::play::{ForTurn, Play};
use crate::ui::reactive::effect;
use crate::ui::settings::{
    Setting, SettingSignal, StoredText, Toggle, use_setting, use_stored_text,
};
use crate::ui::timer::Timer;
use fourfold_common::findings::{Mark, MarkKind};
use fourfold_connect_four::actions::{
    Action, NewGame, OpponentChoice, Preferences, Starter, computer_to_move, is_players_turn,
    redo_target, turn_id, undo_target,
};
use fourfold_connect_four::by_link::{self, LinkPrompt};
use fourfold_connect_four::details::Opponent;
use fourfold_connect_four::game::{ConnectFour, Setup};
use fourfold_connect_four::hint_words;
use fourfold_connect_four::matches::{self, Tally};
use fourfold_connect_four::picture::reading_order;
use fourfold_connect_four_rules::messages::{ColumnValue, Level, Messages, Reply, Request, Task};
use fourfold_connect_four_rules::{Cell, Column, Player, Size};
use fourfold_core::game::Game;
use fourfold_core::id::GameId;
use fourfold_core::link::Params;
use fourfold_core::route::{GamePage, Route};
use fourfold_saves::session::Ownership;
use fourfold_text::t;
use leptos::prelude::*;

split_off!(fn ask in extras: AskFn<Messages> = worker::ask::<Messages>);

pub const ANALYSIS: Setting<Toggle> = Setting { name: "analysis", default: Toggle::Off };
pub const WARN_OF_THREE: Setting<Toggle> = Setting { name: "warn-of-three", default: Toggle::Off };
/// The settings that hold the names of the two who last played at this device.
pub const NAMES: [&str; 2] = ["red-name", "yellow-name"];
const STARTER: Setting<Starter> = Setting { name: "starter", default: Starter::Turns };
const LEVEL: Setting<Level> = Setting { name: "level", default: Level::Casual };

/// The least time before the computer moves. It lets the player's disc land, and outlasts a double
/// click.
pub const PAUSE_MS: u32 = 550;

pub fn request(setup: Setup, moves: &[Column], task: Task) -> Request {
    Request { size: setup.size, first: setup.first, moves: moves.to_vec(), task }
}

/// The Connect Four page's state, and what its controls do.
#[derive(Clone, Copy)]
pub struct Controller {
    pub play: Play<ConnectFour>,
    pub engine: EngineHandle,
    /// Whether the engine's value for each column is shown.
    pub analysis: SettingSignal<Toggle>,
    pub starter: SettingSignal<Starter>,
    level: SettingSignal<Level>,
    warns: SettingSignal<Toggle>,
    pub(super) names: [StoredText; 2],
    /// The suggested column, and the reason for it.
    pub hint: ForTurn<Option<(Column, String)>>,
    pub wants_hint: ForTurn<bool>,
    pub values: ForTurn<Vec<ColumnValue>>,
    /// The computer's last move did not rest on an exact solution, though its level promises one.
    pub is_estimating: ForTurn<bool>,
    /// The opponent for the next game, if one was chosen after the game with this id had ended.
    chosen: RwSignal<Option<(GameId, OpponentChoice)>>,
}

impl Controller {
    pub fn new(play: Play<ConnectFour>) -> Self {
        let (hint, wants_hint) = (ForTurn::new(play.turn), ForTurn::new(play.turn));
        let values = ForTurn::<Vec<ColumnValue>>::new(play.turn);
        let (is_estimating, analysis) = (ForTurn::new(play.turn), use_setting(ANALYSIS));
        let wanted = Memo::new(move |_| {
            let task = play.game(|game| match computer_to_move(game) {
                // The seed comes from the turn, so that two tabs on one game choose the same move.
                Some(level) => Some(Task::Move { level, seed: (turn_id(game) >> 32) as u32 }),
                None if !is_players_turn(game) => None,
                None if wants_hint.get() => Some(Task::Hint),
                None => analysis.is_on().then_some(Task::Analyse),
            })?;
            Some(play.game(|game| request(game.setup, game.history.played(), task)))
        });
        let turn_began = Memo::new(move |_| (play.turn.get(), clock::now()));
        effect(move || turn_began.with(|_| ()));
        let pause = Timer::new();
        let on_reply = Callback::new(move |reply| match reply {
            Reply::Move { column, proven } => {
                let (turn, level) = play.game(|game| (turn_id(game), computer_to_move(game)));
                let waited = clock::now().saturating_sub(turn_began.get().1).min(PAUSE_MS.into());
                pause.after(PAUSE_MS - waited as u32, move || {
                    if play.act(Action::ComputerDrops { column, turn }) {
                        is_estimating.set(!proven && level == Some(Level::Perfect));
                    }
                });
            }
            Reply::Hint(found) => {
                let words = play.game(|game| hint_words::hint(&found, game.position()));
                hint.set(Some((found.column, words)));
                wants_hint.set(false);
                play.act(Action::UseHelp);
            }
            Reply::Value(value) => {
                let others = values.get().into_iter().filter(|known| known.column != value.column);
                values.set(others.chain([value]).collect());
                play.act(Action::UseHelp);
            }
            Reply::Finding(_) => {}
        });
        let controller = Self {
            play,
            warns: use_setting(WARN_OF_THREE),
            engine: use_lazy_engine::<Messages>(ask, wanted, on_reply),
            analysis,
            starter: use_setting(STARTER),
            level: use_setting(LEVEL),
            names: NAMES.map(use_stored_text),
            hint,
            wants_hint,
            values,
            is_estimating,
            chosen: RwSignal::new(None),
        };
        controller.apply_entry_params(&Params::parse(&use_link().get_untracked()));
        controller
    }

    /// Applies `?with=`, by which the home page picks an opponent. A game under way against that
    /// opponent continues.
    fn apply_entry_params(self, params: &Params) {
        let opponent = match params.get("with") {
            Ok(Some("computer")) => self.computer(),
            Ok(Some("friend")) => OpponentChoice::SameDevice,
            _ => return,
        };
        let (is_over, is_empty) =
            self.play.game(|game| (game.is_over(), game.history.moves().is_empty()));
        if is_empty {
            self.choose(opponent);
        } else if is_over || self.opponent() != opponent {
            let first = (self.opponent() != opponent).then_some(Player::Red);
            self.start(NewGame { opponent: Some(opponent), first, ..NewGame::default() });
        }
        self.play.navigator.replace(Route::Game(ConnectFour::SLUG, GamePage::Play));
    }

    /// The cell that the player must block, if they have asked to be warned.
    pub fn threat(self) -> Option<Cell> {
        (self.warns.is_on() && self.is_players_turn())
            .then(|| self.play.shown.read().position.threat())?
    }

    pub fn threat_marks(self) -> Vec<Mark> {
        let mark = |threat| {
            let size = self.play.shown.read().position.size();
            let cell = reading_order(size).position(|cell| cell == threat)? as u8;
            Some(Mark { cell, kind: MarkKind::Danger })
        };
        self.threat().and_then(mark).into_iter().collect()
    }

    /// Marks the game as helped, since the player is about to see the engine's values for it.
    pub fn mark_helped(self) {
        self.play.act(Action::UseHelp);
    }

    pub fn is_players_turn(self) -> bool {
        self.play.game(is_players_turn)
    }

    pub fn drop_disc(self, column: Column) {
        self.play.act(Action::Drop(column));
    }

    pub fn can_undo(self) -> bool {
        self.play.game(undo_target).is_some()
    }

    pub fn can_redo(self) -> bool {
        self.play.game(redo_target).is_some()
    }

    pub fn undo(self) {
        self.play.act(Action::Undo);
    }

    pub fn redo(self) {
        self.play.act(Action::Redo);
    }

    pub fn ask_for_hint(self) {
        self.wants_hint.set(self.hint.get().is_none() && self.is_players_turn());
        self.engine.retry();
    }

    /// The score of the match that this game belongs to.
    pub fn tally(self) -> Tally {
        self.play.read(|session| match session.ownership() {
            // It is someone else's game, and so part of no match here.
            Ownership::Visiting if session.game().is_over() => Tally::default(),
            _ => matches::tally(session.game(), session.other_games()),
        })
    }

    /// What the player has to do next in a game by link.
    pub fn link_prompt(self) -> Option<LinkPrompt> {
        self.play.game(|game| {
            by_link::prompt(game.setup, &game.details, game.history.played(), game.is_over())
        })
    }

    /// A warning that two friends' copies of a game by link differ, or are about to.
    pub fn link_warning(self) -> Option<String> {
        if self.play.is_visiting() {
            self.play.game(|game| game.details.has_diverged_copy).then(|| t!(help_link_differs))
        } else {
            self.play.game(by_link::has_undone_sent_move).then(|| t!(help_link_changed))
        }
    }

    /// The opponent to show as chosen: this game's or, once it is over, the next one's.
    pub fn opponent(self) -> OpponentChoice {
        self.next_opponent()
            .unwrap_or_else(|| self.play.game(|game| game.details.opponent.choice()))
    }

    fn next_opponent(self) -> Option<OpponentChoice> {
        let (id, choice) = self.chosen.get()?;
        self.play.game(|game| game.id == id && game.is_over()).then_some(choice)
    }

    /// The computer at the level that was last chosen.
    pub fn computer(self) -> OpponentChoice {
        match self.opponent() {
            computer @ OpponentChoice::Computer(_) => computer,
            _ => OpponentChoice::Computer(self.level.get()),
        }
    }

    /// Chooses the opponent. Another one begins a new game or, if this is over, is for the next.
    pub fn choose(self, choice: OpponentChoice) {
        if let OpponentChoice::Computer(level) = choice {
            self.level.set(level);
        }
        self.play.act(Action::Choose(choice, self.preferences()));
        self.chosen.set(self.play.game(|game| game.is_over().then_some((game.id, choice))));
    }

    /// Sets who starts. Before the player's first disc, the choice applies at once.
    pub fn set_starter(self, starter: Starter) {
        self.starter.set(starter);
        self.choose(self.opponent());
    }

    fn preferences(self) -> Preferences {
        Preferences { starter: self.starter.get(), names: self.last_names() }
    }

    pub(super) fn start(self, new: NewGame) {
        let opponent = new.opponent.or(self.next_opponent());
        self.play.act(Action::NewGame(NewGame { opponent, ..new }, self.preferences()));
    }

    pub fn new_game(self) {
        self.start(NewGame::default());
    }

    pub fn play_again(self) {
        self.start(NewGame { is_rematch: true, ..NewGame::default() });
    }

    /// Starts a game by link with whichever friend it is sent to.
    pub fn start_by_link(self) {
        self.start(NewGame { opponent: Some(OpponentChoice::Link), ..NewGame::default() });
    }

    pub fn start_at(self, level: Level) {
        self.level.set(level);
        self.start(NewGame {
            opponent: Some(OpponentChoice::Computer(level)),
            ..NewGame::default()
        });
    }

    /// Whether the match score can be reset. A match with a remote friend cannot: it is theirs too,
    /// and the next game may be against someone else.
    pub fn can_restart_match(self) -> bool {
        self.play.game(|game| {
            matches!(game.details.opponent, Opponent::SameDevice { .. } | Opponent::Computer { .. })
        })
    }

    pub fn new_match(self) {
        self.start(NewGame { first: Some(Player::Red), ..NewGame::default() });
        self.play.change(|session, store, at| {
            for start in matches::restart(session.game(), session.other_games(), at.now) {
                session.add_baseline(store, &start);
            }
        });
    }

    pub fn resize(self, size: Size) {
        let first = Some(self.play.game(|game| game.setup.first));
        self.start(NewGame { size: Some(size), first, ..NewGame::default() });
    }
}
