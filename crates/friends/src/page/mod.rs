//! A match's page without a browser. It is a [`Controller`], like any play page's, so the same
//! components draw it. A tap, a link and a message from the broker are all just its inputs.

mod entering;
pub mod lobby;
mod race_screen;
mod screen;
mod sending;
mod sheets;
mod turns_screen;
mod words;

use crate::client::{Command as SocketCommand, Event};
use crate::device::Device;
use crate::envelope::{Identity, MemberId};
use crate::game::ShownBoard;
use crate::log::Reaction;
use crate::peer::Peer;
use crate::room::{Action, Room};
use entering::Arrival;
use fourfold_core::ending::GameResult;
use fourfold_core::playthrough::Environment;
use fourfold_core::route::{Address, GamePage, Route};
use fourfold_core::user_text::plain_name;
use fourfold_play::board::Cue;
use fourfold_play::command::Command;
use fourfold_play::controller::{Controller, Effect, Input, Now};
use fourfold_play::screen::Screen;
use fourfold_play::settings::Settings;
use fourfold_saves::owner::OWNER_NAME;
use fourfold_saves::store::Store;
use fourfold_saves::transaction::Transaction;
use std::rc::Rc;

/// How long a friend's reaction stays.
const REACTION_MS: u64 = 5000;

/// What a match's page needs of the browser, beyond a play page's effects.
pub trait Browser {
    /// The socket's events come back as [`Input::Read`].
    fn use_socket(&self, command: SocketCommand);
    fn set_title(&self, title: &str);
    fn full_url(&self, address: &Address) -> String;
    /// `None` if the browser has no random numbers.
    fn new_identity(&self) -> Option<Identity>;
    /// Reloads into the site's latest version.
    fn update_site(&self);
}

/// The page's sheets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetName {
    Invitation,
    Options,
    OtherBrowser,
    Reactions,
    Resign,
    Leave,
}

/// What the page's own controls do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Own {
    Act(Action),
    Join,
    Open(SheetName),
    /// Sends the link that is on show or, with no sheet open, the one that carries the game.
    Send,
    /// The player has copied the link that is on show by hand.
    Copied,
    ShareResult,
    /// The field for the player's name.
    Name,
    Update,
}

/// A room's page, for a player or a visitor.
pub struct MatchPage {
    browser: Rc<dyn Browser>,
    device: Device,
    board: Box<dyn ShownBoard>,
    now: Now,
    settings: Settings,
    /// False until the first link has been read.
    is_open: bool,
    sheet: Option<SheetName>,
    /// The key of the seat that the address carries.
    carried_seat: Option<Identity>,
    /// Whether the player had never been asked for a name when the page opened.
    asks_name: bool,
    /// Whether a name is being typed into the invitation, which then stays open.
    is_naming: bool,
    /// The progress of this player's log in the link that is being sent.
    sending: Option<u64>,
    was_copied: bool,
    /// The count of each member's last reaction.
    seen_reactions: Vec<(MemberId, u32)>,
    /// The reaction on show, whose it is, and when it goes.
    reaction: Option<(MemberId, Reaction, u64)>,
    has_unsent_reaction: bool,
    effects: Vec<Effect>,
}

impl Controller for MatchPage {
    fn handle(&mut self, input: Input, store: &mut Store, now: Now) -> Vec<Effect> {
        let writes = store.writes_made();
        let before = self.is_open.then(|| (self.room().is_over(), self.room().has_company()));
        self.now = now;
        match input {
            Input::Link(link) => self.follow_link(&link),
            Input::Read(read) => match read.downcast::<Arrival>() {
                Ok(arrival) => self.arrive(store, *arrival),
                Err(read) => {
                    read.downcast().into_iter().for_each(|it| self.step(store, *it, |_| {}))
                }
            },
            Input::Leave => return vec![Effect::Alert(None)],
            _ if !self.is_open => {}
            Input::Command(command) => self.obey(store, command),
            Input::Typed(_, name) => {
                store.set_setting(OWNER_NAME, &plain_name(&name));
                self.is_naming = true;
                self.act(store, Action::Rename(name));
            }
            Input::Shared { was_copied } => self.note_sent(store, was_copied),
            Input::SettingsChanged => {
                self.settings = Settings::read(store);
                self.step(store, Event::Poll, |_| {});
            }
            Input::Wake | Input::VisibilityChanged => self.step(store, Event::Poll, |_| {}),
            Input::Key
            | Input::Written
            | Input::Journal(_)
            | Input::Reply(_)
            | Input::Engine(_)
            | Input::Extras(_) => {}
        }
        if self.is_open {
            self.follow_room(store, before);
        }
        if store.writes_made() > writes {
            let can_wait = self.room().race().is_some() && self.room().may_move();
            self.effects.push(Effect::Commit { can_wait });
        }
        std::mem::take(&mut self.effects)
    }

    /// Other tabs' changes come through the store, so there is nothing to read.
    fn refresh(&self, _: &mut Transaction, _: Environment) -> Input {
        Input::Read(Box::new(()))
    }

    fn screen(&self) -> Option<Screen> {
        self.is_open.then(|| screen::screen(self))
    }
}

impl MatchPage {
    /// Its first input is [`Input::Link`].
    pub fn new(browser: Rc<dyn Browser>, device: Device, store: &mut Store, now: Now) -> Self {
        let settings = Settings::read(store);
        let counts = device.room().logs().filter_map(|(id, log)| Some((id, log.reaction?.0)));
        Self {
            board: (device.room().game().new_board)(),
            asks_name: settings.text(OWNER_NAME).is_none(),
            seen_reactions: counts.collect(),
            browser,
            device,
            now,
            settings,
            is_open: false,
            sheet: None,
            carried_seat: None,
            is_naming: false,
            sending: None,
            was_copied: false,
            reaction: None,
            has_unsent_reaction: false,
            effects: Vec::new(),
        }
    }

    pub fn room(&self) -> &Room {
        self.device.room()
    }

    fn peer(&self) -> &Peer {
        self.device.peer()
    }

    fn address(&self, page: GamePage, fragment: String) -> Address {
        Route::Game(self.room().game().slug, page).with(fragment)
    }

    fn step(&mut self, store: &mut Store, event: Event, change: impl FnOnce(&mut Peer)) {
        let commands = self.device.step(store, self.now.at, event, change);
        commands.into_iter().for_each(|command| self.browser.use_socket(command));
    }

    fn change_room(&mut self, store: &mut Store, change: impl FnOnce(&mut Room, u64)) {
        let now = self.now.at.now;
        self.step(store, Event::Poll, |peer| change(&mut peer.room, now));
    }

    fn act(&mut self, store: &mut Store, action: Action) {
        self.change_room(store, |room, now| _ = room.act(action, now));
    }

    fn obey(&mut self, store: &mut Store, command: Command) {
        match command {
            Command::Move(letter) => {
                if let Some(mover) = self.vacant_mover().filter(|_| self.is_open_to_all()) {
                    self.act(store, Action::PlayAs(mover));
                }
                self.act(store, Action::Move(letter));
            }
            Command::Share => {
                let address = self.address(GamePage::Play, self.board.link());
                self.effects.push(Effect::Share { message: String::new(), address });
                self.sending = None;
            }
            Command::Undo => self.act(store, Action::Undo),
            Command::Review if self.room().is_over() => {
                let colour = self.room().my_seat().and_then(self.room().game().colour);
                let side = colour.map_or("player", |colour| colour.name);
                let me =
                    if self.room().is_player() { format!("&me={side}") } else { String::new() };
                self.effects
                    .push(Effect::Go(self.address(GamePage::Review, self.board.link() + &me)));
            }
            Command::Set(name, value) => {
                store.set_setting(name, value);
                self.settings = Settings::read(store);
            }
            Command::CloseSheet => self.sheet = None,
            Command::AfterClosing(command) => {
                self.sheet = None;
                self.obey(store, *command);
            }
            Command::Own(own) => own.get().into_iter().for_each(|own| self.obey_own(store, own)),
            _ => {}
        }
    }

    fn obey_own(&mut self, store: &mut Store, command: Own) {
        match command {
            Own::Act(action) => {
                self.has_unsent_reaction |= matches!(action, Action::React(_));
                self.act(store, action);
            }
            Own::Join if self.may_join() => self.join(store),
            Own::Open(sheet) => {
                if matches!(sheet, SheetName::Invitation | SheetName::OtherBrowser) {
                    self.change_room(store, Room::commit_draft);
                }
                self.settings = Settings::read(store);
                self.asks_name &= self.settings.text(OWNER_NAME).is_none();
                (self.sheet, self.is_naming, self.was_copied) = (Some(sheet), false, false);
            }
            Own::Send => {
                self.begin_sending(store);
                let (message, address) = (words::message(self), self.link_address());
                self.effects.push(Effect::Share { message, address });
            }
            Own::Copied if matches!(self.sheet, Some(SheetName::Invitation)) => {
                self.begin_sending(store);
                self.note_sent(store, true);
            }
            Own::ShareResult => self.share_result(),
            Own::Update => self.browser.update_site(),
            Own::Join | Own::Copied | Own::Name => {}
        }
    }

    /// Brings the board, the sheet, the title and the timer into line with the room. `before` is
    /// whether the round was over and the player had company, unless the page has only just opened.
    fn follow_room(&mut self, store: &mut Store, before: Option<(bool, bool)>) {
        let (was_over, had_company) = before.unwrap_or((true, true));
        let is_over = self.room().is_over();
        let has_arrived = !had_company && self.room().has_company();
        self.sheet.take_if(|sheet| match sheet {
            SheetName::Invitation => has_arrived && !self.is_naming,
            SheetName::Resign => is_over,
            _ => false,
        });
        if self.now.is_visible && self.room().awaits_look_at_end() {
            self.act(store, Action::SeeEnd);
        }
        if self.now.is_visible && self.sheet.is_none() && race_screen::is_left_at_the_start(self) {
            self.act(store, Action::Start);
        }
        if let Some(result) = screen::own_result(self.room()).filter(|_| !was_over) {
            let cue = if result == GameResult::Won { Cue::Win } else { Cue::Loss };
            self.effects.push(Effect::Fanfare(cue));
        }
        self.follow_reactions();

        let room = self.device.room();
        self.board.follow(&room.invitation().terms, room.round(), screen::shown_moves(room));
        self.browser.set_title(&words::title(self));
        let moments =
            [self.device.wake_at(), self.reaction.map(|it| it.2), race_screen::next_tick(self)];
        if let Some(moment) = moments.into_iter().flatten().min() {
            let pause = moment.saturating_sub(self.now.at.now).min(i32::MAX as u64);
            self.effects.push(Effect::WakeIn(pause as u32));
        }
    }

    fn follow_reactions(&mut self) {
        let now = self.now.at.now;
        self.reaction.take_if(|shown| !(now + 1..=now + REACTION_MS).contains(&shown.2));
        for (member, log) in self.device.room().players() {
            let Some((count, reaction)) = log.reaction else { continue };
            if !self.seen_reactions.contains(&(member, count)) {
                self.seen_reactions.retain(|seen| seen.0 != member);
                self.seen_reactions.push((member, count));
                self.reaction =
                    self.device.room().is_player().then_some((member, reaction, now + REACTION_MS));
            }
        }
    }
}
