//! Matches and races with both games' real rules and pages, over links and a broker in memory.

mod broker;
mod by_link;
mod client;
mod live;
mod races;
mod released;
mod simulation;
pub mod tab;
mod untrusted;

use broker::Broker;
use fourfold_friends::room::Room;
use tab::Tab;

const GUEST_STARTS: &str = "size=7x6&starts=yellow";
const SECOND: u64 = 1000;

/// Browsers and the broker between them, on one clock.
struct World {
    tabs: Vec<Tab>,
    broker: Broker,
    now: u64,
}

impl World {
    fn new(browsers: usize, has_broker: bool) -> Self {
        let tabs = (0..browsers).map(|index| Tab::new(index, has_broker)).collect();
        Self { tabs, broker: Broker::new(0), now: tab::START }
    }

    /// The first browser invites, and the next `players - 1` join. Gives the invitation.
    fn meet(&mut self, terms: &str, players: usize) -> String {
        let link = self.tabs[0].invite(terms);
        self.pass(SECOND);
        for index in 1..players {
            self.tabs[index].open(&link);
            self.pass(SECOND);
            self.tabs[index].press("Join");
            self.pass(SECOND);
        }
        link
    }

    /// Lets time pass, a second at most between looks at the broker.
    fn pass(&mut self, ms: u64) {
        let end = self.now + ms;
        while self.now < end {
            self.exchange();
            self.now = end.min(self.now + SECOND);
            self.tabs.iter_mut().for_each(|tab| tab.set_clock(self.now));
        }
        self.exchange();
    }

    fn exchange(&mut self) {
        loop {
            for (index, tab) in self.tabs.iter_mut().enumerate() {
                tab.take_commands()
                    .into_iter()
                    .for_each(|it| self.broker.hear(index, it, self.now));
            }
            let events = self.broker.take_due(self.now);
            if events.is_empty() {
                return;
            }
            events.into_iter().for_each(|(index, event)| self.tabs[index].hear(event));
        }
    }

    /// Plays each move from whichever of the first two browsers is to move.
    fn drop_discs(&mut self, columns: &str) {
        for column in columns.chars() {
            let mover = usize::from(!self.tabs[0].room().may_move());
            self.tabs[mover].play(column);
            self.pass(SECOND);
        }
    }

    /// Opens in one browser the link that a button sends in another.
    fn send(&mut self, from: usize, label: &str, to: usize) -> String {
        let link = self.tabs[from].share(label);
        self.tabs[to].open(&link);
        link
    }
}

fn moves(room: &Room) -> &str {
    &room.turns().unwrap().moves
}
