//! One tab. It does for a study controller what the site's driver and router do.

use super::{Browser, PUZZLES, courses, engines};
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four::puzzles::{self, PuzzleSet};
use fourfold_core::game::Game;
use fourfold_core::route::{Address, GamePage, Route};
use fourfold_play::board::Cue;
use fourfold_play::controller::{Controller, Effect, Input, Work};
use fourfold_play::engine::Job;
use fourfold_study::controller::{self, Open};
use fourfold_study::learn;
use fourfold_study::screen::Screen;
use fourfold_study::viewer::{self, Layer, Memory};
use fourfold_twenty48::game::Twenty48;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

pub struct Tab {
    pub browser: Browser,
    /// The addresses that Back goes through. The last is in the address bar.
    history: Vec<Address>,
    /// The address that the page was last told of.
    heard: Option<Address>,
    /// `None` on a page that is not a study page.
    controller: Option<Box<dyn Controller<Screen>>>,
    memory: Rc<RefCell<Memory>>,
    reads: VecDeque<Work<Input>>,
    wake_at: Option<u64>,
    replies: VecDeque<Vec<u8>>,
    job: Option<Job>,
    /// Keeps the engine from answering, as when it is still being fetched.
    pub is_engine_held: bool,
    pub alert: Option<String>,
    pub shared: Vec<Address>,
    pub fanfares: Vec<Cue>,
    /// When the page has changed the address.
    pub address_changes: Vec<u64>,
}

fn parse(address: &str) -> Address {
    let (path, fragment) = address.split_once('#').unwrap_or((address, ""));
    let mut routes = Route::all([ConnectFour::SLUG, Twenty48::SLUG].into_iter());
    routes.find(|route| route.path() == path).expect(path).with(fragment)
}

fn page_of(route: Route) -> Option<Open> {
    let viewer = |slug, layer| match slug {
        ConnectFour::SLUG => viewer::open::<ConnectFour>(layer),
        _ => viewer::open::<Twenty48>(layer),
    };
    Some(match route {
        Route::Game(slug, GamePage::Replay) => viewer(slug, Layer::None),
        Route::Game(slug, GamePage::Review) => viewer(slug, Layer::Story),
        Route::Game(slug, GamePage::Analysis) => viewer(slug, Layer::Values),
        Route::Game(slug, GamePage::Drills) => {
            learn::drills(courses().into_iter().find(|course| course.slug == slug).unwrap())
        }
        Route::Puzzle => puzzles::page::open(PuzzleSet::decode(PUZZLES).unwrap()),
        Route::Practice => learn::todays_practice(courses(), PUZZLES.to_vec()),
        Route::Learn => learn::lessons(courses()),
        _ => return None,
    })
}

impl Tab {
    /// A first visit to the site.
    pub fn open(address: &str) -> Self {
        Browser::default().open(address)
    }

    pub(super) fn new(browser: Browser, address: &str) -> Self {
        Self::load(browser, vec![parse(address)])
    }

    fn load(browser: Browser, history: Vec<Address>) -> Self {
        let mut tab = Self {
            browser,
            history,
            heard: None,
            controller: None,
            memory: Rc::default(),
            reads: VecDeque::new(),
            wake_at: None,
            replies: VecDeque::new(),
            job: None,
            is_engine_held: false,
            alert: None,
            shared: Vec::new(),
            fanfares: Vec::new(),
            address_changes: Vec::new(),
        };
        tab.settle();
        tab
    }

    pub fn address(&self) -> String {
        self.history.last().unwrap().to_string()
    }

    /// Follows a link within the site.
    pub fn go(&mut self, address: &str) {
        self.history.push(parse(address));
        self.settle();
    }

    pub fn can_go_back(&self) -> bool {
        self.history.len() > 1
    }

    pub fn back(&mut self) {
        assert!(self.can_go_back(), "Back would leave the site");
        self.history.pop();
        self.settle();
    }

    /// The page gets no warning, and only the saves and the history outlive it.
    pub fn reload(&mut self) {
        *self = Self::load(self.browser.clone(), self.history.clone());
    }

    /// Lets time pass.
    pub fn wait(&mut self, ms: u64) {
        let ticks = self.browser.ticks.clone();
        let end = ticks.get() + ms;
        while let Some(moment) = self.wake_at.take_if(|moment| *moment <= end) {
            ticks.set(moment.max(ticks.get()));
            self.send(Input::Wake);
        }
        ticks.set(end);
    }

    pub fn screen(&self) -> Screen {
        let screen = self.controller.as_ref().and_then(|controller| controller.screen());
        screen.unwrap_or_else(|| panic!("{} shows no study page", self.address()))
    }

    pub fn send(&mut self, input: Input) {
        self.handle(input);
        self.settle();
    }

    /// Passes on all that comes without the player or the clock: addresses, reads and replies.
    fn settle(&mut self) {
        loop {
            if self.heard.as_ref() != self.history.last() {
                self.follow_address();
            } else if let Some(read) = self.reads.pop_front() {
                self.handle(self.browser.read(|transaction| read(transaction)));
            } else if let Some(job) = self.job.take_if(|_| !self.is_engine_held) {
                self.replies = engines::replies(&job).into();
            } else if let Some(reply) = self.replies.pop_front() {
                self.handle(Input::Reply(reply));
            } else {
                return;
            }
        }
    }

    fn follow_address(&mut self) {
        let address = self.history.last().unwrap().clone();
        if self.heard.replace(address.clone()).is_none_or(|it| it.route != address.route) {
            self.handle(Input::Leave);
            let start = |open| controller::start(open, self.memory.clone());
            self.controller = page_of(address.route).map(start);
            self.reads.clear();
            self.replies.clear();
            (self.wake_at, self.job) = (None, None);
        }
        let mark = if address.fragment.is_empty() { "" } else { "#" };
        self.handle(Input::Link(format!("{mark}{}", address.fragment)));
    }

    fn handle(&mut self, input: Input) {
        let Some(controller) = &mut self.controller else { return };
        let (browser, now) = (&self.browser, self.browser.now());
        let effects = browser.with_store(|store| {
            let effects = controller.handle(input, store, now);
            if effects.iter().any(|effect| matches!(effect, Effect::Commit { .. })) {
                browser.commit(store);
            }
            effects
        });
        effects.into_iter().for_each(|effect| self.carry_out(effect, now.ticks));
    }

    fn carry_out(&mut self, effect: Effect, ticks: u64) {
        if matches!(effect, Effect::Replace(_)) {
            self.history.pop();
        }
        match effect {
            Effect::Go(address) | Effect::Replace(address) => {
                self.history.push(address);
                self.address_changes.push(ticks);
            }
            Effect::Open(read) => self.reads.push_back(read),
            Effect::Write(work) => self.browser.write(|transaction| work(transaction)),
            Effect::Ask(job) => (self.job, self.replies) = (job, VecDeque::new()),
            Effect::WakeIn(ms) => self.wake_at = Some(ticks + u64::from(ms)),
            Effect::Share { address, .. } => self.shared.push(address),
            Effect::Alert(alert) => self.alert = alert,
            Effect::Fanfare(cue) => self.fanfares.push(cue),
            Effect::Commit { .. } | Effect::Refresh | Effect::FetchExtras { .. } => {}
        }
    }
}
