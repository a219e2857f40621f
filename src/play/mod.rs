//! The play page, for any game. It passes what happens to the game's controller, carries out the
//! effects that come back, and shows the screen.

mod items;
mod page;

pub use items::items;

use crate::boards::{self, DrawBoard};
use crate::platform::share::Shared;
use crate::platform::storage::{self, with_store};
use crate::platform::worker::{self, Listener, RequestGuard};
use crate::platform::{clock, database, page as dom};
use crate::routes;
use crate::ui::ending::Fanfare;
use crate::ui::input::on_window;
use crate::ui::keys::HeldInput;
use crate::ui::lazy::loading;
use crate::ui::navigation::{self, Navigator, use_navigator};
use crate::ui::notices::{Notices, use_notices};
use crate::ui::reactive::{Watched, dynamic, on_change};
use crate::ui::store::use_store;
use crate::ui::timer::Timer;
use fourfold_play::Playable;
use fourfold_play::board::Board;
use fourfold_play::controller::{self, Controller, Effect, Input, Now};
use fourfold_play::screen::Screen;
use fourfold_saves::journal;
use fourfold_text::t;
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;

/// Passes an input to the page's controller.
pub type Sender = Rc<dyn Fn(Input)>;

/// The page on which `G` is played.
pub fn play_page<G: Playable>() -> AnyView {
    let controller = with_store(|store| controller::start::<G>(store, now()));
    page_of(G::SLUG, controller, boards::of::<G>()).0
}

/// Connects a controller to the browser.
struct Driver {
    controller: RefCell<Box<dyn Controller>>,
    /// The screen without its board, which is watched apart.
    screen: Rc<Watched<Screen>>,
    board: Rc<Watched<Board>>,
    is_open: RwSignal<bool>,
    /// The address's query and fragment.
    link: Memo<String>,
    has_left: Cell<bool>,
    request: Cell<Option<RequestGuard>>,
    timer: Timer,
    fanfare: Fanfare,
    navigator: Navigator,
    notices: Notices,
}

pub fn now() -> Now {
    let (is_visible, has_broker) = (!document().hidden(), dom::has_broker());
    Now { at: clock::environment(), ticks: clock::ticks(), is_visible, has_broker }
}

/// The page that a controller drives, and a way to give that further inputs.
pub fn page_of(
    slug: &'static str,
    controller: Box<dyn Controller>,
    draw_board: DrawBoard,
) -> (AnyView, Sender) {
    let driver = Rc::new(Driver {
        controller: RefCell::new(controller),
        screen: Watched::new(Screen::default()),
        board: Watched::new(Board::default()),
        is_open: RwSignal::new(false),
        link: navigation::use_link(),
        has_left: Cell::new(false),
        request: Cell::new(None),
        timer: Timer::new(),
        fanfare: Fanfare::new(),
        navigator: use_navigator(),
        notices: use_notices(),
    });
    let send: Sender = Rc::new({
        let driver = driver.clone();
        move |input| driver.send(input)
    });
    listen(&driver, &send);
    let from_page = send.clone();
    let view = dynamic(move || match driver.is_open.get() {
        true => untrack(|| page::page(slug, &driver, draw_board, &from_page)),
        false => loading(),
    });
    (view, send)
}

/// Passes on the address, other tabs' writes, the page's visibility, and its end.
fn listen(driver: &Rc<Driver>, send: &Sender) {
    let (link, store) = (driver.link, use_store());
    send(Input::Link(link.get_untracked()));
    let [on_link, on_settings, on_visibility, on_journal] = [(); 4].map(|()| send.clone());
    on_change(move || link.with(|_| ()), move || on_link(Input::Link(link.get())));
    on_change(move || store.track(), move || on_settings(Input::SettingsChanged));
    on_window("visibilitychange", move |_| on_visibility(Input::VisibilityChanged));
    on_window("storage", move |event| {
        let changed = storage::changed_key(&event).unwrap_or_default();
        journal::parse_name(&changed)
            .inspect(|(.., key)| on_journal(Input::Journal((*key).to_owned())));
    });

    let [on_commit, on_key, on_leaving] = [(); 3].map(|()| driver.clone());
    on_change(move || store.track_database(), move || on_commit.carry_out(Effect::Refresh));
    on_window("keydown", move |event| {
        if on_key.screen.peek().heeds_any_key && !operates_a_button(&event) {
            on_key.send(Input::Key);
        }
    });
    let on_leaving = send_wrapper::SendWrapper::new(on_leaving);
    on_cleanup(move || {
        on_leaving.send(Input::Leave);
        on_leaving.has_left.set(true);
        on_leaving.request.take();
    });
}

fn operates_a_button(event: &web_sys::Event) -> bool {
    match event.dyn_ref().map(web_sys::KeyboardEvent::key).as_deref() {
        Some("Tab" | "Shift") => true,
        Some("Enter" | " ") => dom::is_within(event, "button"),
        _ => false,
    }
}

impl Driver {
    fn send(self: &Rc<Self>, input: Input) {
        if self.has_left.get() {
            return;
        }
        let now = now();
        let effects = with_store(|store| self.controller.borrow_mut().handle(input, store, now));
        let screen = self.controller.borrow().screen();
        if let Some(mut screen) = screen {
            self.board.set(std::mem::take(&mut screen.board));
            self.screen.set(screen);
            if !self.is_open.get_untracked() {
                self.is_open.set(true);
            }
        }
        effects.into_iter().for_each(|effect| self.carry_out(effect));
    }

    fn carry_out(self: &Rc<Self>, effect: Effect) {
        let driver = self.clone();
        match effect {
            Effect::Open(read) => {
                let (held, has_link) = (HeldInput::new(), !self.link.read_untracked().is_empty());
                spawn_local(async move {
                    if has_link {
                        // Opening it may change the address.
                        navigation::arrival().await;
                    }
                    driver.send(database::read(|transaction| read(transaction)).await);
                    drop(held);
                });
            }
            Effect::Refresh if !self.is_open.get_untracked() => {}
            Effect::Refresh => spawn_local(async move {
                let (controller, at) = (&driver.controller, clock::environment());
                driver.send(database::read(|it| controller.borrow().refresh(it, at)).await);
            }),
            Effect::Commit { can_wait: true } => database::commit_after_pause(),
            Effect::Commit { can_wait: false } => database::commit_soon(),
            Effect::Write(work) => {
                spawn_local(async move {
                    _ = database::write(|it| work(it)).await;
                    driver.send(Input::Written);
                });
            }
            Effect::Ask(job) => {
                self.request.take();
                let listener: Listener = Rc::new(move |news| {
                    driver.send(match news {
                        worker::News::Reply(bytes) => Input::Reply(bytes),
                        worker::News::Activity(activity) => Input::Engine(activity),
                    });
                });
                self.request.set(job.map(|job| worker::ask(job, listener)));
            }
            Effect::FetchExtras { is_needed } => spawn_local(async move {
                match routes::play_extras().await {
                    Ok(extras) => driver.send(Input::Extras(extras)),
                    Err(_) if is_needed => driver.notices.alert(t!(not_loaded)),
                    Err(_) => {}
                }
            }),
            Effect::WakeIn(ms) => self.timer.after(ms, move || driver.send(Input::Wake)),
            Effect::Go(address) => self.navigator.go(address),
            Effect::Replace(address) => self.navigator.replace(address),
            Effect::Share { message, address } => {
                // A link counts as sent unless the player closes the share sheet.
                let then = move |shared| {
                    if shared != Shared::Cancelled {
                        driver.send(Input::Shared { was_copied: shared == Shared::Copied });
                    }
                };
                self.notices.share_then(message, &address, Box::new(then));
            }
            Effect::Alert(Some(text)) => self.notices.alert(text),
            Effect::Alert(None) => self.notices.clear_alert(),
            Effect::Fanfare(cue) => self.fanfare.give(cue),
        }
    }
}
