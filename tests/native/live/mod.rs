//! The live protocol with both games' real rules, and no network.

mod client;
mod matches;
mod simulation;
mod untrusted;

use fourfold_connect_four::game::ConnectFour;
use fourfold_core::live::ErasedRules;
use fourfold_friends::envelope::Identity;
use fourfold_friends::invitation::Invitation;
use fourfold_friends::peer::Peer;
use fourfold_friends::room::{Action, Room};
use fourfold_twenty48::game::Twenty48;

const HOST_STARTS: &str = "size=7x6&starts=red";
const HOST: u8 = 1;

fn identity(device: u8) -> Identity {
    Identity::new([device; 32]).unwrap()
}

fn rules_for(terms: &str) -> ErasedRules {
    if terms.contains("goal") {
        ErasedRules::of::<Twenty48>()
    } else {
        ErasedRules::of::<ConnectFour>()
    }
}

/// A device that has just opened the host's invitation.
fn visitor(device: u8, terms: &str) -> Room {
    let invitation = Invitation { secret: identity(HOST).id(), terms: terms.to_owned() };
    Room::new(rules_for(terms), invitation, identity(device).id(), &format!("P{device}")).unwrap()
}

fn peer(device: u8, terms: &str) -> Peer {
    Peer::new(visitor(device, terms), identity(device))
}

/// A host and a guest whose messages arrive only when they are exchanged.
struct Table {
    host: Room,
    guest: Room,
}

impl Table {
    fn new(terms: &str) -> Self {
        let mut table = Self { host: visitor(HOST, terms), guest: visitor(2, terms) };
        for _ in 0..2 {
            table.host.take_seat();
            table.guest.take_seat();
            table.exchange();
        }
        table
    }

    fn exchange(&mut self) {
        for _ in 0..3 {
            let _ = self.host.receive_log(&identity(2).id(), self.guest.my_log().unwrap().clone());
            let _ =
                self.guest.receive_log(&identity(HOST).id(), self.host.my_log().unwrap().clone());
        }
        assert_eq!(self.host.round_state(), self.guest.round_state());
    }

    fn host_does(&mut self, action: Action) {
        self.host.act(action, 0).unwrap();
        self.exchange();
    }

    fn guest_does(&mut self, action: Action) {
        self.guest.act(action, 0).unwrap();
        self.exchange();
    }

    fn drop_discs(&mut self, columns: &str) {
        for action in columns.chars().map(Action::Move) {
            if self.host.may_move() { self.host_does(action) } else { self.guest_does(action) }
        }
    }
}
