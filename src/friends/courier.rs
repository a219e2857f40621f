//! Sends what has not been delivered, and listens for what is awaited, whichever page is open.

use super::{find_game, new_identity, on_network_change};
use crate::platform::clock;
use crate::platform::socket::{Wire, broker_login};
use crate::ui::notices::{Notices, use_notices};
use crate::ui::reactive::effect;
use crate::ui::store::{StoreHandle, use_store};
use fourfold_friends::client::{ConnectionStatus, Event};
use fourfold_friends::device::{Device, invitation_to};
use fourfold_saves::seats::SavedSeat;
use fourfold_saves::store::Store;
use fourfold_text::t;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// Each room has a socket of its own. Those that wait for the player come first, and then the latest.
const MOST_ROOMS: usize = 8;

/// The owner of whatever has to outlive every page.
#[derive(Clone)]
pub struct SiteOwner(pub Owner);

thread_local! {
    static IS_STARTED: Cell<bool> = const { Cell::new(false) };
    static ERRANDS: RefCell<Vec<Rc<Errand>>> = const { RefCell::new(Vec::new()) };
    /// The seats whose own page is open in this tab. While one page replaces another there are two.
    static ON_PAGE: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// One room that is connected in the background.
struct Errand {
    name: String,
    device: RefCell<Device>,
    wire: Wire,
    timer: Cell<Option<Timeout>>,
    /// Whether the player has been told that something is stuck.
    has_warned: Cell<bool>,
    store: StoreHandle,
    notices: Notices,
}

impl Errand {
    fn step(self: &Rc<Self>, event: Event) {
        let (at, mut device) = (clock::environment(), self.device.borrow_mut());
        let commands = self.store.without_notifying(|store| {
            device.step(store, at, event, |peer| peer.is_attending = false)
        });
        let errand = Rc::downgrade(self);
        let listener = Rc::new(move |event| _ = errand.upgrade().map(|errand| errand.step(event)));
        for command in commands.into_iter().filter(|_| device.is_listening()) {
            self.wire.carry_out(command, listener.clone());
        }
        let pause =
            device.wake_at().unwrap_or(u64::MAX).saturating_sub(at.now).min(i32::MAX as u64);
        self.timer.set(Some(Timeout::new(pause as u32, move || listener(Event::Poll))));

        let is_cut_off = !matches!(
            device.connection(),
            Some(ConnectionStatus::Connecting | ConnectionStatus::Connected)
        );
        match device.room().is_unsent() {
            true if is_cut_off && !self.has_warned.replace(true) => {
                self.notices.alert(t!(live_unsent_notice))
            }
            false if self.has_warned.take() => self.notices.inform(t!(live_sent_notice)),
            _ => {}
        }
        if !device.is_listening() {
            self.store.changed();
        }
    }
}

/// Leaves a seat to the page that is being built, until that page is left.
pub fn leave_to_page(name: String) {
    ERRANDS.with_borrow_mut(|errands| errands.retain(|errand| errand.name != name));
    ON_PAGE.with_borrow_mut(|names| names.push(name.clone()));
    let store = use_store();
    on_cleanup(move || {
        ON_PAGE.with_borrow_mut(|names| {
            names.iter().position(|it| *it == name).map(|at| names.remove(at))
        });
        store.changed();
    });
}

/// Starts the courier, unless it has been started or the site has no broker. The store must have
/// the seats.
pub fn start() {
    if broker_login().is_none() || IS_STARTED.replace(true) {
        return;
    }
    expect_context::<SiteOwner>().0.with(|| {
        let (store, notices) = (use_store(), use_notices());
        effect(move || follow_seats(store.read(Store::read_all), store, notices));
        on_network_change(|event| {
            ERRANDS.with_borrow(Clone::clone).iter().for_each(|errand| errand.step(event.clone()));
        });
    });
}

/// Connects the seats that listen, and no others.
fn follow_seats(mut seats: Vec<(String, SavedSeat)>, store: StoreHandle, notices: Notices) {
    seats
        .retain(|(name, seat)| seat.is_listening() && !ON_PAGE.with_borrow(|it| it.contains(name)));
    seats.sort_by_key(|(_, seat)| (!seat.awaits.is_player(), u64::MAX - seat.updated));
    seats.truncate(MOST_ROOMS);
    let running = ERRANDS.take();
    let errand = |(name, seat): (String, SavedSeat)| {
        if let Some(errand) = running.iter().find(|errand| errand.name == name) {
            return Some(errand.clone());
        }
        // A tab in the background leaves new errands to the one that is being played in.
        let (game, _) = find_game(&seat.game).filter(|_| !document().hidden())?;
        let (invitation, identity) = (invitation_to(&game, &seat)?, new_identity()?);
        let device = store.without_notifying(|store| {
            Device::enter(game, invitation, identity, broker_login(), store, clock::environment())
        })?;
        let (device, (wire, timer, has_warned)) = (RefCell::new(device), Default::default());
        let errand = Rc::new(Errand { name, device, wire, timer, has_warned, store, notices });
        errand.step(Event::Poll);
        Some(errand)
    };
    ERRANDS.set(seats.into_iter().filter_map(errand).collect());
}
