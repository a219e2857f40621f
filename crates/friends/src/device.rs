//! A room as one tab holds it: kept in the store, in step with other tabs, and on the broker if the
//! site has one.

use crate::client::{Client, Command, ConnectionStatus, Event, Login};
use crate::envelope::Identity;
use crate::game::AnyGame;
use crate::link::{Invitation, Request, RoomLink};
use crate::peer::Peer;
use crate::released;
use crate::room::{Action, Memory, Newcomer, Room};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use fourfold_common::engine::{decode, encode};
use fourfold_core::playthrough::Environment;
use fourfold_core::standings::Table;
use fourfold_play::standings::own_player;
use fourfold_saves::owner::OWNER_NAME;
use fourfold_saves::record;
use fourfold_saves::seats::{LISTENING_MS, SavedSeat, seat_name};
use fourfold_saves::store::{Store, Unreadable};
use fourfold_saves::tables::SavedTable;

/// The version of [`Memory`] that is written.
const MEMORY_VERSION: u32 = 2;
/// How long an invitation that was never sent listens. Its QR code may have been scanned, or its
/// address copied.
const UNSHARED_MS: u64 = 60 * 60 * 1000;

/// One tab's hold on a room.
pub struct Device {
    client: Client,
    has_broker: bool,
    /// The seat's name in the store.
    name: String,
    /// The seat as this tab last read or wrote it, and how many writes it has had.
    seen: Option<(SavedSeat, u64)>,
}

impl Device {
    /// Looks into a room, from this browser's seat if it has one there. `identity` is for a visitor.
    /// `broker` is the login to the site's broker, if it has one.
    pub fn enter(
        game: AnyGame,
        invitation: Invitation,
        identity: Identity,
        broker: Option<Login>,
        store: &mut Store,
        at: Environment,
    ) -> Option<Self> {
        let name = seat_name(game.slug, &invitation.secret);
        // The saved terms come before those of a link, which anyone can edit.
        let saved = store.read::<SavedSeat>(&name).and_then(|seat| invitation_to(&game, &seat));
        let (has_broker, invitation) =
            (broker.is_some() && invitation.has_keys(), saved.unwrap_or(invitation));
        let peer = Peer::new(Room::new(game, invitation)?, identity);
        let client = Client::new(peer, broker.unwrap_or_default(), at.seed());
        let mut device = Self { client, has_broker, name, seen: None };
        device.follow(store, at.now);
        Some(device)
    }

    /// Opens a new room, and saves the host's seat in it.
    pub fn host(
        game: AnyGame,
        terms: String,
        identity: Identity,
        store: &mut Store,
        at: Environment,
    ) -> Option<Invitation> {
        let invitation = Invitation { secret: identity.id().to_string(), terms };
        let host = Action::Join(newcomer(&identity, store, at));
        Self::enter(game, invitation.clone(), identity, None, store, at)?
            .act_offline(store, at, host);
        Some(invitation)
    }

    pub fn peer(&self) -> &Peer {
        &self.client.peer
    }

    pub fn room(&self) -> &Room {
        &self.client.peer.room
    }

    /// How the broker answers. `None` for a room that has no broker.
    pub fn connection(&self) -> Option<ConnectionStatus> {
        self.has_broker.then(|| self.client.connection_status())
    }

    /// Whether the seat has something to send or to await, and has not been idle for too long.
    pub fn is_listening(&self) -> bool {
        self.seen.as_ref().is_some_and(|(seat, _)| seat.is_listening())
    }

    /// When to call [`Self::step`], if nothing else has happened.
    pub fn wake_at(&self) -> Option<u64> {
        if self.has_broker { Some(self.client.wake_at()) } else { self.room().deadline() }
    }

    /// Applies `change` and then `event`, and says what to do with the socket. The result is saved
    /// before it is sent, so that a reload cannot contradict it.
    pub fn step(
        &mut self,
        store: &mut Store,
        at: Environment,
        event: Event,
        change: impl FnOnce(&mut Peer),
    ) -> Vec<Command> {
        self.follow(store, at.now);
        self.choose_carrier();
        change(&mut self.client.peer);
        self.choose_carrier();
        self.client.peer.room.follow_up(at.now);
        let commands = if self.has_broker { self.client.handle(event, at.now) } else { Vec::new() };
        self.save(store, at.now);
        commands
    }

    /// Applies an action and saves it, for whichever page connects next to send.
    pub fn act_offline(&mut self, store: &mut Store, at: Environment, action: Action) {
        self.choose_carrier();
        self.client.peer.room.act(action, at.now);
        self.save(store, at.now);
    }

    fn choose_carrier(&mut self) {
        let peer = &mut self.client.peer;
        peer.room.is_by_link = !self.has_broker || (peer.room.me().is_some() && !peer.has_key());
    }

    /// Takes in whatever another tab has saved since this one last read the seat.
    fn follow(&mut self, store: &mut Store, now: u64) {
        let seen = self.seen.as_ref().map(|(seat, _)| seat);
        let Some(seat) = store.read::<SavedSeat>(&self.name).filter(|seat| Some(seat) != seen)
        else {
            return;
        };
        let Some((writes, mut memory, identity)) = self.read(&seat) else {
            return store.protect(&record::row_key::<SavedSeat>(&self.name), Unreadable::Damaged);
        };
        let (peer, known_writes) = (&mut self.client.peer, self.seen.as_ref().map_or(0, |it| it.1));
        if writes < known_writes {
            memory.notes = peer.room.memory().notes.clone().after(memory.notes);
        } else {
            peer.identity = identity;
        }
        if !peer.room.restore(memory) {
            store.protect(&record::row_key::<SavedSeat>(&self.name), Unreadable::Damaged);
        }
        if seat.memory_version.is_none() {
            // Version 1 listed every invitation, and had saved each round that had ended.
            peer.room.note_delivered(0);
            peer.room.follow_up(now);
            if peer.room.is_over() {
                peer.room.act(Action::SeeEnd, now);
                peer.room.take_changed_rounds(now);
            }
        }
        self.seen = Some((seat, writes.max(known_writes)));
    }

    fn read(&self, seat: &SavedSeat) -> Option<(u64, Memory, Identity)> {
        let identity = Identity::new(seat.key)?;
        let (writes, memory) = match seat.memory_version {
            None => (0, released::read_memory(self.room(), identity.id(), &seat.memory)?),
            Some(_) => decode(&STANDARD.decode(&seat.memory).ok()?).ok()?,
        };
        Some((writes, memory, identity))
    }

    /// Saves the rounds and then the seat, so that a page killed in between loses no round.
    fn save(&mut self, store: &mut Store, now: u64) {
        let room = &mut self.client.peer.room;
        if room.me().is_none() {
            return;
        }
        for played in room.take_changed_rounds(now) {
            let (game, terms) = (room.game(), &room.invitation().terms);
            (game.save)(store, terms, &played, now);
            if !played.standings.is_empty() {
                let table = SavedTable(Table::from_iter(played.standings));
                store.write(&(game.setup)(terms, played.round), &table);
            }
        }
        let (updated, writes) = self.seen.as_ref().map_or((0, 0), |it| (it.0.updated, it.1));
        let unchanged = self.seat(writes, updated, now);
        let seen = self.seen.as_ref().map(|(seat, _)| seat);
        if seen != Some(&unchanged) {
            let has_news = seen.is_none_or(|seen| seen.memory != unchanged.memory);
            let seat = self.seat(writes + 1, if has_news { now } else { updated }, now);
            store.write(&self.name, &seat);
            self.seen = Some((seat, writes + 1));
        }
    }

    fn seat(&self, writes: u64, updated: u64, now: u64) -> SavedSeat {
        let (peer, room) = (self.peer(), self.room());
        let others: Vec<_> = room.others().collect();
        let patience = if room.is_unshared() { UNSHARED_MS } else { LISTENING_MS };
        let is_fresh = now.saturating_sub(updated) < patience;
        SavedSeat {
            game: room.game().slug.to_owned(),
            fragment: RoomLink::from(room.invitation().clone()).fragment(),
            friend: if let [(_, log)] = others[..] { log.name.1.clone() } else { String::new() },
            awaits: room.awaits(),
            updated,
            key: peer.identity.seed(),
            memory: STANDARD.encode(encode(&(writes, room.memory()))),
            memory_version: Some(MEMORY_VERSION),
            listens: Some(!room.is_by_link && is_fresh && room.needs_broker()),
            is_saved_as_game: Some(room.is_saved_as_game()),
        }
    }
}

/// The invitation that leads back to a saved seat.
pub fn invitation_to(game: &AnyGame, seat: &SavedSeat) -> Option<Invitation> {
    match Request::read(game, &["#", &seat.fragment].concat()) {
        Ok(Request::Enter(link)) => Some(link.invitation),
        _ => None,
    }
}

/// This device's owner, about to join under this key.
pub fn newcomer(identity: &Identity, store: &mut Store, at: Environment) -> Newcomer {
    Newcomer {
        member: identity.id(),
        name: store.setting(OWNER_NAME).unwrap_or_default(),
        player: own_player(store, at),
    }
}
