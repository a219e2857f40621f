//! One device's view of a room: the latest log of each member, and the game that they make.

mod actions;
mod receiving;

pub use actions::Action;
pub use receiving::Rejection;

use crate::envelope::RoomKey;
use crate::invitation::Invitation;
use crate::player_log::{BySeat, MemberId, PlayerLog, Wins, plain_name};
use crate::round_state::RoundState;
use fourfold_core::live::{ErasedRules, Round, Seat};

/// The host, or someone who has claimed the guest's seat.
#[derive(Clone, Debug, PartialEq, Eq, miniserde::Serialize, miniserde::Deserialize)]
struct Member {
    id: MemberId,
    side: PlayerLog,
}

/// When this device's player began a race, by this device's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, miniserde::Serialize, miniserde::Deserialize)]
struct Start {
    round: u32,
    at: u64,
}

/// What a device keeps of a room between visits.
#[derive(Clone, Debug, Default, PartialEq, Eq, miniserde::Serialize, miniserde::Deserialize)]
pub struct SavedRoom {
    members: Vec<Member>,
    start: Option<Start>,
}

/// A match between two seats, as a player or a watcher knows it.
#[derive(Clone, Debug)]
pub struct Room {
    rules: ErasedRules,
    invitation: Invitation,
    key: RoomKey,
    me: MemberId,
    my_name: String,
    memory: SavedRoom,
    round_state: RoundState,
    /// Rounds that have ended and are yet to be saved.
    finished: Vec<RoundState>,
    /// Stands in for a log that has not been received.
    empty: PlayerLog,
}

impl Room {
    /// An empty room. `None` if the invitation's terms are not valid for the game.
    pub fn new(
        rules: ErasedRules,
        invitation: Invitation,
        me: MemberId,
        name: &str,
    ) -> Option<Self> {
        let (key, empty) = (RoomKey::new(rules.slug, &invitation.secret), PlayerLog::default());
        let round = Round { number: 0, seed: key.seed(0) };
        let round_state =
            RoundState::of(rules, &invitation.terms, round, BySeat::from_fn(|_| &empty))?;
        let (my_name, memory, finished) = (plain_name(name), SavedRoom::default(), Vec::new());
        Some(Self { rules, invitation, key, me, my_name, memory, round_state, finished, empty })
    }

    /// The invitation to this room, on the terms that hold now.
    pub fn invitation(&self) -> Invitation {
        Invitation { terms: self.round_state.terms.clone(), ..self.invitation.clone() }
    }

    pub fn key(&self) -> &RoomKey {
        &self.key
    }

    pub fn memory(&self) -> &SavedRoom {
        &self.memory
    }

    pub fn round_state(&self) -> &RoundState {
        &self.round_state
    }

    /// Takes this player's rounds that have ended since the last call, each as it stood when it was
    /// seen to end.
    pub fn take_finished(&mut self) -> Vec<RoundState> {
        std::mem::take(&mut self.finished)
    }

    /// The member in a seat. The host's choice of guest is final. Until it arrives, the claimant
    /// with the lowest id has the seat.
    pub fn holder(&self, seat: Seat) -> Option<&MemberId> {
        let host = &self.invitation.secret;
        let claims = self.memory.members.iter().map(|member| &member.id).filter(|id| *id != host);
        match seat {
            Seat::Host => Some(host),
            Seat::Guest => self.log_of(host).and_then(|side| side.guest.as_ref()).or(claims.min()),
        }
    }

    pub fn seat_of(&self, member: &str) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.holder(seat).is_some_and(|id| id == member))
    }

    /// This device's seat. `None` for a watcher.
    pub fn my_seat(&self) -> Option<Seat> {
        self.seat_of(&self.me)
    }

    pub fn log_of(&self, id: &str) -> Option<&PlayerLog> {
        self.memory.members.iter().find(|member| member.id == id).map(|member| &member.side)
    }

    pub fn my_log(&self) -> Option<&PlayerLog> {
        self.log_of(&self.me)
    }

    /// The log of each seat, which is empty if none has been received.
    pub fn logs(&self) -> BySeat<&PlayerLog> {
        BySeat::from_fn(|seat| {
            self.holder(seat).and_then(|id| self.log_of(id)).unwrap_or(&self.empty)
        })
    }

    /// The score of the match, including the current round once it has ended.
    pub fn wins(&self) -> Wins {
        let logs = self.logs();
        let is_guest_later = logs.guest.wins.rounds() > logs.host.wins.rounds();
        let best_informed = if is_guest_later { Seat::Guest } else { Seat::Host };
        let wins = logs[self.my_seat().unwrap_or(best_informed)].wins;
        match self.round_state.ending {
            Some(ending) if wins.rounds() == self.round_state.round.number => {
                wins.with(ending.winner)
            }
            _ => wins,
        }
    }

    pub fn wants_rematch(&self, seat: Seat) -> bool {
        self.logs()[seat].last_round() > self.round_state.round.number
    }

    /// When this player's clock began in the race in play.
    pub fn started_at(&self) -> Option<u64> {
        let start = self.memory.start?;
        (start.round == self.round_state.round.number).then_some(start.at)
    }

    fn current_round(&self) -> u32 {
        let logs = self.logs();
        logs.host.last_round().min(logs.guest.last_round())
    }

    fn replay(&self, number: u32, logs: BySeat<&PlayerLog>) -> Option<RoundState> {
        let terms = logs.host.terms.as_ref().or(logs.guest.terms.as_ref());
        let round = Round { number, seed: self.key.seed(number) };
        RoundState::of(self.rules, terms.unwrap_or(&self.invitation.terms), round, logs)
    }

    /// Stores a log and replays the game. After `None`, the room is invalid and must be thrown
    /// away.
    fn put(&mut self, id: &str, side: PlayerLog) -> Option<()> {
        let members = &mut self.memory.members;
        match members.iter_mut().find(|member| member.id == id) {
            Some(member) => member.side = side,
            None => members.push(Member { id: id.to_owned(), side }),
        }
        let host = &self.invitation.secret;
        if let Some(guest) = self.logs().host.guest.clone() {
            self.memory.members.retain(|member| member.id == *host || member.id == guest);
        }
        let round_state = self.replay(self.current_round(), self.logs())?;
        let before = std::mem::replace(&mut self.round_state, round_state);
        let had_ended = before.round == self.round_state.round && before.ending.is_some();
        if self.round_state.ending.is_some() && !had_ended && self.my_seat().is_some() {
            self.finished.push(self.round_state.clone());
        }
        Some(())
    }
}
