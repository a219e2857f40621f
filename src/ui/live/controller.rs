//! Connects a room's client to its socket, its timer, the store and the page.

use super::GameHooks;
use super::persistence::StoredClient;
use crate::platform::clock;
use crate::platform::socket::{Socket, relay_address};
use crate::ui::board::BoardInput;
use crate::ui::input::on_window;
use crate::ui::store::{StoreHandle, use_store};
use crate::ui::timer::Timer;
use fourfold_common::Move;
use fourfold_core::history::{ShownPosition, advance};
use fourfold_core::live::{LiveGame, Seat, terms_of};
use fourfold_core::route::{Address, GamePage, Route};
use fourfold_core::user_text::fingerprint;
use fourfold_friends::client::{Command, Event};
use fourfold_friends::peer::Peer;
use fourfold_friends::room::Action;
use fourfold_friends::room_status::RoomStatus;
use leptos::prelude::*;

/// A handle on an open room. The room is left when the component that opened it is removed.
#[derive(Clone, Copy)]
pub struct Live {
    pub room_status: RwSignal<RoomStatus>,
    pub(super) game: GameHooks,
    pub(super) is_invitation_open: RwSignal<bool>,
    kept: StoredValue<StoredClient>,
    socket: StoredValue<Option<Socket>, LocalStorage>,
    timer: Timer,
    store: StoreHandle,
}

impl Live {
    pub(super) fn open(game: GameHooks, kept: StoredClient) -> Self {
        let live = Self {
            room_status: RwSignal::new(RoomStatus::of(&kept.client)),
            game,
            is_invitation_open: RwSignal::new(false),
            kept: StoredValue::new(kept),
            socket: StoredValue::new_local(None),
            timer: Timer::new(),
            store: use_store(),
        };
        for name in ["online", "offline", "visibilitychange", "pageshow"] {
            on_window(name, move |_| {
                live.handle(Event::MaybeDisconnected { is_online: window().navigator().on_line() });
            });
        }
        on_window("storage", move |_| live.handle(Event::Poll));
        live.handle(Event::Poll);
        live
    }

    pub fn act(self, action: Action) {
        self.step(Event::Poll, |peer| _ = peer.room.act(action, clock::now()));
    }

    /// Takes the guest's seat without asking the broker whether it is free.
    pub(super) fn take_seat(self) {
        self.step(Event::Poll, |peer| peer.room.take_seat());
    }

    /// Takes in a message that came by link. Returns false if it is not a valid one for this room.
    pub(super) fn receive(self, envelope: &[u8]) -> bool {
        let mut is_whole = false;
        self.step(Event::Poll, |peer| is_whole = peer.receive(envelope));
        is_whole
    }

    pub(super) fn address(self) -> Address {
        self.route().with(self.room_status.read().fragment.clone())
    }

    /// The invitation's address, carrying this player's moves for a friend who is not connected.
    pub(super) fn address_with_side(self) -> Option<Address> {
        let kept = self.kept.try_read_value()?;
        let peer = &kept.client.peer;
        Some(self.route().with(peer.room.invitation().fragment_with(&peer.log_envelope()?)))
    }

    /// The room's current terms, which it has already validated.
    pub fn terms<G: LiveGame>(self) -> G::Terms {
        terms_of::<G>(&self.room_status.read().round_state.terms).unwrap_or_default()
    }

    /// Proposes new terms for the game.
    pub fn offer<G: LiveGame>(self, terms: G::Terms) {
        self.act(Action::Offer { terms: G::write_terms(terms) });
    }

    /// The props for a board that plays this device's moves, with no marks or hints.
    pub fn board_input<G: LiveGame>(self, shown: Memo<ShownPosition<G>>) -> BoardInput<G> {
        BoardInput {
            shown,
            enabled: Signal::derive(move || self.room_status.read().may_move),
            takes_arrows: Signal::stored(true),
            marks: Signal::stored(Vec::new()),
            suggested: Signal::stored(None),
            played: Signal::stored(None),
            on_move: Callback::new(move |next: G::Move| self.act(Action::Move(next.letter()))),
        }
    }

    /// The address of the current round's review. `extras` is appended to its link.
    pub fn review<G: LiveGame>(self, extras: &str) -> Address {
        let room_status = self.room_status.read_untracked();
        let (setup, moves) = room_status.round_state.game::<G>(room_status.near_seat());
        Route::Game(G::SLUG, GamePage::Review).with(G::write_link(&setup, &moves) + extras)
    }

    /// The board of the seat that `seat` picks, with how it last changed.
    pub fn shown<G: LiveGame>(self, seat: fn(&RoomStatus) -> Seat) -> Memo<ShownPosition<G>> {
        let game = Memo::new(move |_| {
            let room_status = self.room_status.read();
            let round_state = &room_status.round_state;
            let id = round_state.round.seed ^ fingerprint(round_state.terms.as_bytes());
            (id, round_state.game::<G>(seat(&room_status)))
        });
        Memo::new(move |before| {
            let (id, (setup, moves)) = game.get();
            let position = advance::<G>(G::start(&setup), moves.iter().copied());
            ShownPosition::after(before, id, position, moves.last().copied())
        })
    }

    fn route(self) -> Route {
        Route::Game(self.game.rules.slug, GamePage::Live)
    }

    fn handle(self, event: Event) {
        self.step(event, |_| {});
    }

    /// Applies `change` and then `event`. The result is saved before it is sent, so that a reload
    /// cannot contradict it.
    fn step(self, event: Event, change: impl FnOnce(&mut Peer)) {
        let Some(mut kept) = self.kept.try_write_value() else { return };
        self.store.without_notifying(|store| kept.follow(store));
        change(&mut kept.client.peer);
        drop(kept);
        self.advance(event);
    }

    fn advance(self, event: Event) {
        let (mut kept, now) = (self.kept.write_value(), clock::now());
        let commands = kept.client.handle(event, now);
        self.store.without_notifying(|store| kept.save(store));
        let (room_status, wake_at) = (RoomStatus::of(&kept.client), kept.client.wake_at());
        drop(kept);

        let pause = u32::try_from(wake_at.saturating_sub(now)).unwrap_or(u32::MAX);
        self.timer.after(pause, move || self.handle(Event::Poll));
        let must_start = room_status.is_left_at_the_start() && !document().hidden();
        if *self.room_status.read_untracked() != room_status {
            self.room_status.set(room_status);
        }
        commands.into_iter().for_each(|command| self.carry_out(command));
        if must_start {
            self.act(Action::Start);
        }
    }

    fn carry_out(self, command: Command) {
        match command {
            Command::Send(bytes) => self.socket.read_value().iter().for_each(|it| it.send(&bytes)),
            Command::Close => self.socket.set_value(None),
            Command::Open => {
                let on_event = move |event| self.handle(event);
                self.socket.set_value(
                    relay_address().and_then(|address| Socket::open(&address, on_event)),
                );
                if self.socket.read_value().is_none() {
                    self.handle(Event::Closed);
                }
            }
        }
    }
}
