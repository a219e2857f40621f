//! One device's view of a room: the latest log of each member, and the game that they make.

mod acting;
mod hearing;

pub use acting::Action;
pub use hearing::Rejection;

use crate::envelope::RoomKey;
use crate::invitation::Invitation;
use crate::side::{BySeat, MemberId, Side, Wins, plain_name};
use crate::standing::RoundState;
use fourfold_core::live::{Round, Rules, Seat};

/// The host, or someone who has claimed the guest's seat.
#[derive(Clone, Debug, PartialEq, Eq, miniserde::Serialize, miniserde::Deserialize)]
struct Member {
    id: MemberId,
    side: Side,
}

/// When this device's player began a race, by this device's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, miniserde::Serialize, miniserde::Deserialize)]
struct Start {
    round: u32,
    at: u64,
}

/// What a device keeps of a room between visits.
#[derive(Clone, Debug, Default, PartialEq, Eq, miniserde::Serialize, miniserde::Deserialize)]
pub struct Memory {
    members: Vec<Member>,
    start: Option<Start>,
}

/// A match between two seats, as a player or a watcher knows it.
#[derive(Clone, Debug)]
pub struct Room {
    rules: Rules,
    invitation: Invitation,
    key: RoomKey,
    me: MemberId,
    my_name: String,
    memory: Memory,
    standing: RoundState,
    /// Rounds that have ended and are yet to be saved.
    finished: Vec<RoundState>,
    /// Stands in for a log that has not been received.
    unheard: Side,
}

impl Room {
    /// An empty room. `None` if the invitation's terms are not valid for the game.
    pub fn new(rules: Rules, invitation: Invitation, me: MemberId, name: &str) -> Option<Self> {
        let (key, unheard) = (RoomKey::new(rules.slug, &invitation.secret), Side::default());
        let round = Round { number: 0, seed: key.seed(0) };
        let standing =
            RoundState::of(rules, &invitation.terms, round, BySeat::from_fn(|_| &unheard))?;
        let (my_name, memory, finished) = (plain_name(name), Memory::default(), Vec::new());
        Some(Self { rules, invitation, key, me, my_name, memory, standing, finished, unheard })
    }

    /// The invitation to this room, on the terms that hold now.
    pub fn invitation(&self) -> Invitation {
        Invitation { terms: self.standing.terms.clone(), ..self.invitation.clone() }
    }

    pub fn key(&self) -> &RoomKey {
        &self.key
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    pub fn standing(&self) -> &RoundState {
        &self.standing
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
            Seat::Guest => self.side_of(host).and_then(|side| side.guest.as_ref()).or(claims.min()),
        }
    }

    pub fn seat_of(&self, member: &str) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.holder(seat).is_some_and(|id| id == member))
    }

    /// This device's seat. `None` for a watcher.
    pub fn my_seat(&self) -> Option<Seat> {
        self.seat_of(&self.me)
    }

    pub fn side_of(&self, id: &str) -> Option<&Side> {
        self.memory.members.iter().find(|member| member.id == id).map(|member| &member.side)
    }

    pub fn my_side(&self) -> Option<&Side> {
        self.side_of(&self.me)
    }

    /// The log of each seat, which is empty if none has been received.
    pub fn sides(&self) -> BySeat<&Side> {
        BySeat::from_fn(|seat| {
            self.holder(seat).and_then(|id| self.side_of(id)).unwrap_or(&self.unheard)
        })
    }

    /// The score of the match, including the current round once it has ended.
    pub fn wins(&self) -> Wins {
        let sides = self.sides();
        let is_guest_later = sides.guest.wins.rounds() > sides.host.wins.rounds();
        let best_informed = if is_guest_later { Seat::Guest } else { Seat::Host };
        let wins = sides[self.my_seat().unwrap_or(best_informed)].wins;
        match self.standing.ending {
            Some(ending) if wins.rounds() == self.standing.round.number => wins.with(ending.winner),
            _ => wins,
        }
    }

    pub fn wants_rematch(&self, seat: Seat) -> bool {
        self.sides()[seat].last_round() > self.standing.round.number
    }

    /// When this player's clock began in the race in play.
    pub fn started_at(&self) -> Option<u64> {
        let start = self.memory.start?;
        (start.round == self.standing.round.number).then_some(start.at)
    }

    fn current_round(&self) -> u32 {
        let sides = self.sides();
        sides.host.last_round().min(sides.guest.last_round())
    }

    fn replay(&self, number: u32, sides: BySeat<&Side>) -> Option<RoundState> {
        let terms = sides.host.terms.as_ref().or(sides.guest.terms.as_ref());
        let round = Round { number, seed: self.key.seed(number) };
        RoundState::of(self.rules, terms.unwrap_or(&self.invitation.terms), round, sides)
    }

    /// Stores a log and replays the game. After `None`, the room is invalid and must be thrown
    /// away.
    fn put(&mut self, id: &str, side: Side) -> Option<()> {
        let members = &mut self.memory.members;
        match members.iter_mut().find(|member| member.id == id) {
            Some(member) => member.side = side,
            None => members.push(Member { id: id.to_owned(), side }),
        }
        let host = &self.invitation.secret;
        if let Some(guest) = self.sides().host.guest.clone() {
            self.memory.members.retain(|member| member.id == *host || member.id == guest);
        }
        let standing = self.replay(self.current_round(), self.sides())?;
        let before = std::mem::replace(&mut self.standing, standing);
        let had_ended = before.round == self.standing.round && before.ending.is_some();
        if self.standing.ending.is_some() && !had_ended && self.my_seat().is_some() {
            self.finished.push(self.standing.clone());
        }
        Some(())
    }
}
