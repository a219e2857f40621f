//! Coming into a room: what a link brings, and taking a seat.

use super::{MatchPage, SheetName, words};
use crate::client::Event;
use crate::device::newcomer;
use crate::envelope::Identity;
use crate::link::{Request, RoomLink};
use crate::room::{Action, Room};
use fourfold_core::route::GamePage;
use fourfold_play::controller::{Effect, Input};
use fourfold_play::live::HandOver;
use fourfold_saves::owner::OWNER_NAME;
use fourfold_saves::store::Store;
use fourfold_text::t;
use std::rc::Rc;

/// A link into this room, and the saved game that belongs to the room, if there is one.
pub struct Arrival(RoomLink, Option<HandOver>);

impl MatchPage {
    pub(super) fn follow_link(&mut self, link: &str) {
        let game = *self.room().game();
        if let Ok(Request::Enter(link)) = Request::read(&game, link)
            && link.invitation.secret == self.room().invitation().secret
        {
            self.effects.push(Effect::Open(Rc::new(move |transaction| {
                let saved = (game.hand_over)(transaction, &link.invitation.secret);
                Input::Read(Box::new(Arrival(link.clone(), saved)))
            })));
        }
    }

    pub(super) fn arrive(&mut self, store: &mut Store, Arrival(link, saved): Arrival) {
        let (now, mut is_whole) = (self.now.at.now, true);
        self.step(store, Event::Poll, |peer| {
            saved.into_iter().for_each(|saved| resume(&mut peer.room, &saved, now));
            // Another tab may have written over it, or the play page taken it for its last game.
            if !peer.room.is_over() {
                peer.room.save_again();
            }
            is_whole = peer.room.receive_link(&link, now)
                && link.envelope.as_ref().is_none_or(|it| peer.receive_carried(it, now));
        });
        let room = self.room();
        let is_seatless = |id| room.turns().is_some() && room.seat_of(id).is_none();
        let alert =
            match link.logs.iter().find(|(id, _)| is_seatless(*id) && Some(*id) != room.me()) {
                _ if !is_whole => Some(t!(live_carried_damaged)),
                Some((_, log)) if room.is_player() => Some(words::seatless_sender(room, log)),
                _ => None,
            };
        let is_inviting = room.me() == Some(room.invitation().host())
            && room.is_player()
            && room.others().next().is_none()
            && room.my_log().is_some_and(|log| !log.has_played());
        if !std::mem::replace(&mut self.is_open, true) && is_inviting {
            (self.sheet, self.asks_name) = (Some(SheetName::Invitation), false);
        }
        self.carried_seat = link.key.and_then(Identity::new);
        self.effects.push(Effect::Alert(alert));
    }

    /// The key in the address, if it is of a seat that this browser does not have.
    pub(super) fn seat_on_offer(&self) -> Option<&Identity> {
        let is_held = |key: &&Identity| self.peer().has_key() && self.room().me() == Some(key.id());
        self.carried_seat
            .as_ref()
            .filter(|key| !is_held(key) && self.room().log(key.id()).is_some())
    }

    pub(super) fn join(&mut self, store: &mut Store) {
        // Someone who gives no name is not asked on another visit.
        let name = store.setting(OWNER_NAME).unwrap_or_default();
        store.set_setting(OWNER_NAME, &name);
        self.asks_name &= name.is_empty();
        let now = self.now.at.now;
        if let Some(key) = self.seat_on_offer().cloned() {
            self.step(store, Event::Poll, |peer| {
                if peer.room.act(Action::PlayAs(key.id()), now).is_some() {
                    peer.identity = key;
                }
            });
            let without_key = self.address(GamePage::Live, self.room().link().fragment());
            return self.effects.push(Effect::Replace(without_key));
        }
        // A key that has had a seat here cannot have another.
        let has_been_used = self.room().log(self.peer().identity.id()).is_some();
        let identity = match has_been_used {
            true => self.browser.new_identity(),
            false => Some(self.peer().identity.clone()),
        };
        let Some(identity) = identity else { return };
        let newcomer = newcomer(&identity, store, self.now.at);
        self.step(store, Event::Poll, |peer| {
            if peer.room.act(Action::Join(newcomer), now).is_some() {
                peer.identity = identity;
            }
        });
    }
}

/// Takes up a saved game: one that plain links have carried, or one from another device's export.
fn resume(room: &mut Room, saved: &HandOver, now: u64) {
    if saved.is_new_to_room {
        return room.take_over(saved, now);
    }
    let link = Request::read(room.game(), &["#", &saved.link].concat());
    if let (Ok(Request::Enter(link)), None) = (link, room.me()) {
        room.receive_link(&link, now);
        room.holder(saved.seat).and_then(|member| room.act(Action::PlayAs(member), now));
    }
}
