//! Saves a room's seat and its finished rounds, and restores the seat.

use super::{GameHooks, LiveView};
use crate::platform::clock;
use fourfold_core::ending::{GameResult, LiveEnding};
use fourfold_core::game::Draft;
use fourfold_core::id::GameId;
use fourfold_core::live::Seat;
use fourfold_core::playthrough::Playthrough;
use fourfold_friends::client::Client;
use fourfold_friends::envelope::Identity;
use fourfold_friends::invitation::Invitation;
use fourfold_friends::peer::Peer;
use fourfold_friends::room::Room;
use fourfold_friends::room_status::RoomStatus;
use fourfold_friends::round_state::RoundState;
use fourfold_saves::record;
use fourfold_saves::seats::{SavedSeat, seat_name};
use fourfold_saves::session::add_game;
use fourfold_saves::store::{Store, Unreadable};
use miniserde::json;

/// A round that has ended, ready to be saved among this device's past games.
pub struct FinishedRound {
    id: GameId,
    round_state: RoundState,
    seat: Seat,
    friend: String,
}

impl FinishedRound {
    pub fn save<G: LiveView>(self, store: &mut Store) {
        let Self { id, round_state, seat, friend } = self;
        let Some(ending) = round_state.ending else { return };
        let result = match ending.winner {
            None => GameResult::Drawn,
            Some(winner) if winner == seat => GameResult::Won,
            Some(_) => GameResult::Lost,
        };
        let ending = LiveEnding { friend, result, resigned: ending.by_resignation };
        let (details, (setup, moves)) =
            (G::details(&round_state, seat, ending), round_state.game::<G>(seat));
        if let Ok(mut game) =
            Playthrough::<G>::new(Draft { setup, details, moves }, clock::environment())
        {
            game.id = id;
            add_game(store, &game);
        }
    }
}

/// A room's client, whose seat is saved in the store.
pub struct StoredClient {
    pub client: Client,
    game: GameHooks,
    /// The seat's name in the store.
    name: String,
    /// The seat as this tab last read or wrote it.
    seen: Option<SavedSeat>,
}

fn new_identity() -> Option<Identity> {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).ok()?;
    Identity::new(seed)
}

impl StoredClient {
    /// Makes a room and saves it. `None` if the browser has no random numbers.
    pub fn host(store: &mut Store, game: GameHooks, terms: String, my_name: &str) -> Option<Self> {
        let identity = new_identity()?;
        let invitation = Invitation { secret: identity.id(), terms };
        let mut kept = Self::new(game, invitation, identity, my_name)?;
        kept.client.peer.room.take_seat();
        kept.save(store);
        Some(kept)
    }

    /// Enters a room, in the seat that this device has there if it has one.
    pub fn enter(
        store: &mut Store,
        game: GameHooks,
        invitation: Invitation,
        my_name: &str,
    ) -> Option<Self> {
        let saved = store.read::<SavedSeat>(&seat_name(game.rules.slug, &invitation.secret));
        let identity = saved.and_then(|seat| Identity::new(seat.key)).or_else(new_identity)?;
        let mut kept = Self::new(game, invitation, identity, my_name)?;
        kept.follow(store);
        Some(kept)
    }

    fn new(game: GameHooks, invitation: Invitation, me: Identity, my_name: &str) -> Option<Self> {
        let name = seat_name(game.rules.slug, &invitation.secret);
        let room = Room::new(game.rules, invitation, me.id(), my_name)?;
        let client = Client::new(Peer::new(room, me), clock::random());
        Some(Self { client, game, name, seen: None })
    }

    /// Loads whatever another tab has saved since this one last read the seat.
    pub fn follow(&mut self, store: &mut Store) {
        let saved = store.read::<SavedSeat>(&self.name);
        if let Some(seat) = saved.filter(|seat| Some(seat) != self.seen.as_ref()) {
            let memory = json::from_str(&seat.memory).ok();
            if memory.and_then(|memory| self.client.peer.room.restore(memory)).is_none() {
                store.protect(&record::row_key::<SavedSeat>(&self.name), Unreadable::Damaged);
            }
            self.seen = Some(seat);
        }
    }

    /// Saves finished rounds and then the seat, so that a page killed in between loses no round.
    pub fn save(&mut self, store: &mut Store) {
        let (room_status, now) = (RoomStatus::of(&self.client), clock::now());
        let finished = self.client.peer.room.take_finished();
        let (peer, friend) = (&self.client.peer, &room_status.friend().name);
        for round_state in finished {
            let (id, seat) = (
                GameId(peer.room.key().game_id(round_state.round.number)),
                room_status.near_seat(),
            );
            (self.game.save)(
                FinishedRound { id, round_state, seat, friend: friend.clone() },
                store,
            );
        }
        let key = peer.identity().seed();
        if self.seen.as_ref().is_some_and(|seen| seen.key != key) {
            // Another tab came in at the same moment, and has the seat.
            return;
        }
        if peer.room.my_log().is_none() {
            self.seen.take().inspect(|_| store.delete::<SavedSeat>(&self.name));
            return;
        }
        let seat = SavedSeat {
            game: self.game.rules.slug.to_owned(),
            fragment: room_status.fragment.clone(),
            friend: friend.clone(),
            awaits: room_status.awaits(),
            updated: self.seen.as_ref().map_or(0, |seen| seen.updated),
            key,
            memory: json::to_string(peer.room.memory()),
        };
        if self.seen.as_ref() != Some(&seat) {
            store.write(&self.name, self.seen.insert(SavedSeat { updated: now, ..seat }));
        }
    }
}
