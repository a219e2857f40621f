//! All that a page shows of a room, as one value.

use crate::client::{Client, ConnectionStatus};
use crate::peer::Mismatch;
use crate::player_log::{BySeat, Wins};
use crate::round_state::RoundState;
use crate::turns::TakeBack;
use fourfold_core::live::Seat;
use fourfold_core::user_text::shown_name;
use fourfold_saves::seats::WaitingFor;

/// This device's role in the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It does not know yet whether the guest's seat is free.
    Arriving,
    Player(Seat),
    Watcher,
}

/// The player in a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occupant {
    /// Their name. Empty if they gave none.
    pub name: String,
    pub is_present: bool,
    pub wants_rematch: bool,
}

/// A snapshot of a room, for display.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomStatus {
    pub role: Role,
    pub has_guest: bool,
    pub occupants: BySeat<Occupant>,
    pub round_state: RoundState,
    pub wins: Wins,
    pub may_move: bool,
    /// When this player's clock began, in a race.
    pub started_at: Option<u64>,
    pub connection_status: ConnectionStatus,
    pub mismatch: Option<Mismatch>,
    /// The fragment of the invitation's link.
    pub fragment: String,
}

impl RoomStatus {
    pub fn of(client: &Client) -> Self {
        let (peer, room) = (&client.peer, &client.peer.room);
        let (seat, has_guest) = (room.my_seat(), room.holder(Seat::Guest).is_some());
        let occupant = |place| Occupant {
            name: shown_name(&room.logs()[place].name).unwrap_or_default(),
            is_present: seat == Some(place) || peer.is_present(place),
            wants_rematch: room.wants_rematch(place),
        };
        Self {
            role: seat.map_or(if has_guest { Role::Watcher } else { Role::Arriving }, Role::Player),
            has_guest,
            occupants: BySeat::from_fn(occupant),
            round_state: room.round_state().clone(),
            wins: room.wins(),
            may_move: room.may_move(),
            started_at: room.started_at(),
            connection_status: client.connection_status(),
            mismatch: peer.mismatch(),
            fragment: room.invitation().fragment(),
        }
    }

    pub fn my_seat(&self) -> Option<Seat> {
        match self.role {
            Role::Player(seat) => Some(seat),
            Role::Arriving | Role::Watcher => None,
        }
    }

    /// The seat whose board is the large one.
    pub fn near_seat(&self) -> Seat {
        match self.role {
            Role::Player(seat) => seat,
            Role::Arriving => Seat::Guest,
            Role::Watcher => Seat::Host,
        }
    }

    pub fn friend(&self) -> &Occupant {
        &self.occupants[self.near_seat().other()]
    }

    /// Whether this device plays in a round that is going on.
    pub fn is_playing(&self) -> bool {
        self.my_seat().is_some() && self.has_guest && self.round_state.ending.is_none()
    }

    /// The state of this seat's request to take a move back.
    pub fn take_back(&self, seat: Seat) -> TakeBack {
        let turns = self.round_state.turns().filter(|_| self.is_playing());
        turns.map_or(TakeBack::Impossible, |turns| turns.take_back[seat])
    }

    /// Whether the friend is racing at this moment, and this player's clock has yet to start.
    pub fn is_left_at_the_start(&self) -> bool {
        let Some(race) = self.round_state.race() else { return false };
        let theirs = &race.runs[self.near_seat().other()];
        let is_racing =
            self.friend().is_present && !theirs.moves.is_empty() && theirs.halt.is_none();
        is_racing && self.may_move && self.started_at.is_none()
    }

    /// What the room is waiting for, as lists of live games show it.
    pub fn awaits(&self) -> WaitingFor {
        match (self.has_guest, self.is_playing(), self.may_move) {
            (false, ..) => WaitingFor::Guest,
            (_, false, _) => WaitingFor::Rematch,
            (.., true) if self.round_state.race().is_some() => WaitingFor::MyRun,
            (.., true) => WaitingFor::MyMove,
            (.., false) => WaitingFor::TheirMove,
        }
    }
}
