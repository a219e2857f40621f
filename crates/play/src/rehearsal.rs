//! A play page for native tests. It carries out a controller's effects on a database in memory and
//! a clock that the test moves, and presses buttons by their labels.

use crate::Playable;
use crate::board::Cue;
use crate::command::Command;
use crate::controller::{self, Controller, Effect, Input, Now};
use crate::engine::{Activity, Job};
use crate::item::Item;
use crate::screen::Screen;
use fourfold_common::engine::{decode, encode};
use fourfold_core::calendar::Day;
use fourfold_core::playthrough::Environment;
use fourfold_core::route::{Address, GamePage, Route};
use fourfold_saves::memory::MemoryDatabase;
use fourfold_saves::store::Store;
use std::marker::PhantomData;

/// Noon on 2027-01-15, in milliseconds since 1970.
const START: u64 = 1_800_014_400_000;

/// One browser, with the play page of `G` open in it.
pub struct Rehearsal<G> {
    pub store: Store,
    pub database: MemoryDatabase,
    controller: Box<dyn Controller>,
    now: Now,
    wake_at: Option<u64>,
    job: Option<Job>,
    /// The address's query and fragment.
    pub link: String,
    pub alert: Option<String>,
    /// The other pages that were gone to.
    pub visits: Vec<Address>,
    /// Each message and link that was sent.
    pub shared: Vec<(String, Address)>,
    pub fanfares: Vec<Cue>,
    game: PhantomData<G>,
}

impl<G: Playable> Rehearsal<G> {
    /// A first visit, by this link.
    pub fn new(link: &str) -> Self {
        let at = Environment { now: START, today: Day((START / 86_400_000) as u32), random: 1 };
        let now = Now { at, ticks: 0, delay: 0, is_visible: true, has_broker: false };
        let mut store = Store::in_memory(Default::default());
        let mut page = Self {
            controller: controller::start::<G>(&mut store, now),
            store,
            database: MemoryDatabase::default(),
            now,
            wake_at: None,
            job: None,
            link: String::new(),
            alert: None,
            visits: Vec::new(),
            shared: Vec::new(),
            fanfares: Vec::new(),
            game: PhantomData,
        };
        page.follow(link);
        page
    }

    /// Leaves the page, and opens it afresh by this link.
    pub fn reopen(&mut self, link: &str) {
        self.send(Input::Leave);
        self.controller = controller::start::<G>(&mut self.store, self.now);
        (self.job, self.wake_at) = (None, None);
        self.follow(link);
    }

    fn follow(&mut self, link: &str) {
        link.clone_into(&mut self.link);
        self.send(Input::Link(link.to_owned()));
    }

    pub fn send(&mut self, input: Input) {
        self.now.at.random += 1;
        for effect in self.controller.handle(input, &mut self.store, self.now) {
            self.carry_out(effect);
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Open(read) => {
                let input = self.database.read(&mut self.store, |it| read(it));
                self.send(input);
            }
            Effect::Refresh => {
                let (controller, at) = (&self.controller, self.now.at);
                let input = self.database.read(&mut self.store, |it| controller.refresh(it, at));
                self.send(input);
            }
            Effect::Commit { .. } => self.carry_out(Effect::Write(std::rc::Rc::new(|_| ()))),
            Effect::Write(work) => {
                self.database.write(&mut self.store, |it| work(it)).expect("memory takes a write");
                self.send(Input::Written);
                self.carry_out(Effect::Refresh);
            }
            Effect::FetchExtras { .. } => self.send(Input::Extras(G::extras())),
            Effect::Ask(job) => self.job = job,
            Effect::WakeIn(ms) => self.wake_at = Some(self.now.ticks + u64::from(ms)),
            Effect::Replace(address) if address.route == Route::Game(G::SLUG, GamePage::Play) => {
                self.follow(&address.fragment)
            }
            Effect::Go(address) | Effect::Replace(address) => self.visits.push(address),
            Effect::Share { message, address } => self.shared.push((message, address)),
            Effect::Alert(alert) => self.alert = alert,
            Effect::Fanfare(cue) => self.fanfares.push(cue),
        }
    }

    /// Lets time pass.
    pub fn wait(&mut self, ms: u64) {
        let end = self.now.ticks + ms;
        while let Some(moment) = self.wake_at.take_if(|moment| *moment <= end) {
            self.set_clock(moment);
            self.send(Input::Wake);
        }
        self.set_clock(end);
    }

    fn set_clock(&mut self, ticks: u64) {
        (self.now.ticks, self.now.at.now) = (ticks, START + ticks);
    }

    pub fn set_visible(&mut self, is_visible: bool) {
        self.now.is_visible = is_visible;
        self.send(Input::VisibilityChanged);
    }

    /// Plays a move for each letter.
    pub fn play(&mut self, letters: &str) {
        letters.chars().for_each(|letter| self.send(Input::Command(Command::Move(letter))));
    }

    pub fn screen(&self) -> Screen {
        self.controller.screen().expect("a game is open")
    }

    /// The open sheet's items or, without one, the dock's and the toolbar's. Groups are opened out.
    pub fn items(&self) -> Vec<Item> {
        let Screen { sheet, dock, toolbar, .. } = self.screen();
        let items = sheet.map_or([dock, toolbar].concat(), |sheet| sheet.items);
        items.iter().flat_map(Item::flatten).cloned().collect()
    }

    fn labelled_commands(&self) -> impl Iterator<Item = (String, Command)> {
        self.items().into_iter().filter_map(|item| match item {
            Item::Button(button) => Some((button.shown.label, button.command)),
            Item::Character(character) => Some((character.name, character.command)),
            Item::Field(field) => Some((field.label, field.command)),
            _ => None,
        })
    }

    /// The labels of the controls among [`Self::items`].
    pub fn controls(&self) -> Vec<String> {
        self.labelled_commands().map(|control| control.0).collect()
    }

    /// The lines of text among [`Self::items`].
    pub fn lines(&self) -> Vec<String> {
        let text = |item| if let Item::Text(text, _) = item { Some(text) } else { None };
        self.items().into_iter().filter_map(text).collect()
    }

    #[track_caller]
    fn command(&self, label: &str) -> Command {
        let control = self.labelled_commands().find(|control| control.0 == label);
        control.unwrap_or_else(|| panic!("no {label} among {:?}", self.controls())).1
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) {
        self.send(Input::Command(self.command(label)));
    }

    #[track_caller]
    pub fn type_in(&mut self, label: &str, text: &str) {
        self.send(Input::Typed(self.command(label), text.to_owned()));
    }

    pub fn close_sheet(&mut self) {
        self.send(Input::Command(Command::CloseSheet));
    }

    /// What the engine has been asked, and has not answered.
    pub fn request(&self) -> Option<crate::RequestOf<G>> {
        self.job.as_ref().map(|job| decode(&job.request).expect("a request can be read"))
    }

    /// Gives the engine's only reply to its request.
    #[track_caller]
    pub fn answer(&mut self, reply: &crate::ReplyOf<G>) {
        self.job.take().expect("the engine has been asked");
        self.send(Input::Reply(encode(reply)));
        if self.job.is_none() {
            self.send(Input::Engine(Activity::Idle));
        }
    }
}
