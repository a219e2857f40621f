//! Browsers press whatever their pages offer, at random, over a faulty broker and links that arrive
//! late or never. Two of them are tabs of one player, some only look, and one may leave for good.
//! `LIVE_SEEDS=5000` runs more than the usual few, from `LIVE_FIRST_SEED` if that is set.

use super::{Broker, SECOND, World};
use fourfold_common::random::Random;
use fourfold_core::ending::GameResult;
use fourfold_friends::link::RoomLink;
use fourfold_friends::page::Own;
use fourfold_friends::peer::REPEAT_MS;
use fourfold_friends::race::Halt;
use fourfold_friends::room::Room;
use fourfold_friends::turns::Cause;
use fourfold_play::command::Command;
use fourfold_play::controller::Input;
use std::collections::BTreeMap;

/// The terms, how many browsers may join, and whether the site has a broker.
const SCENES: [(&str, usize, bool); 6] = [
    ("size=4x4&starts=yellow", 4, true),
    ("size=4x4&starts=red", 3, false),
    ("size=3&goal=64", 2, true),
    ("size=7x6&starts=red", 3, true),
    ("size=4x4&starts=yellow", 2, false),
    ("size=3&goal=score", 8, true),
];
const STEPS: usize = 250;

/// How often each thing has happened, to show that the simulation gets somewhere.
type Coverage = BTreeMap<&'static str, usize>;

struct Simulation {
    world: World,
    random: Random,
    has_broker: bool,
    /// The browsers below this may join. The next is a second tab of the one before, and the last
    /// only looks.
    joiners: usize,
    /// Every link that has been sent.
    chat: Vec<String>,
    gone: Option<usize>,
}

/// One in how many times a button is pressed when it is picked.
fn reluctance(label: &str) -> u32 {
    match label {
        "Give up this seat" | "Resign" => 40,
        "Free the seat" | "Invite" | "React" | "Options" | "Share result" | "Review" => 12,
        "Take back" | "Undo" | "End the race now" => 3,
        _ => 1,
    }
}

impl Simulation {
    fn press_something(&mut self, index: usize) {
        let (tab, random) = (&mut self.world.tabs[index], &mut self.random);
        let buttons = tab.buttons();
        if !buttons.is_empty() {
            let (label, command) = &buttons[random.below(buttons.len() as u32) as usize];
            if random.below(reluctance(label)) == 0 && (index <= self.joiners) {
                tab.send(Input::Command(command.clone()));
            }
        }
        self.chat.extend(
            tab.finish_sharing().filter(|link| link.contains("room=") && !link.contains("key=")),
        );
        if random.below(4) == 0 {
            tab.send(Input::Command(Command::CloseSheet));
        }
        let (letters, count) =
            if tab.room().race().is_some() { (b"LURD", 3) } else { (b"1234", 1) };
        (0..count).for_each(|_| tab.play(random.pick(letters).unwrap().into()));
    }

    fn open_link(&mut self, index: usize) {
        let back =
            if self.random.below(4) == 0 { self.random.below(self.chat.len() as u32) } else { 0 };
        self.world.tabs[index].open(&self.chat[self.chat.len() - 1 - back as usize]);
    }

    fn step(&mut self) {
        let (count, twin, now) = (self.world.tabs.len(), self.joiners, self.world.now);
        for index in (0..count).filter(|&index| Some(index) != self.gone).collect::<Vec<_>>() {
            match self.random.below(200) {
                0 => self.world.broker.cut(index, now),
                1..20 => self.world.broker.mend(index),
                20 => self.world.tabs[index].close(),
                21..24 => self.open_link(index),
                24..90 if !self.has_broker || !self.world.tabs[index].is_open() => {
                    self.open_link(index)
                }
                _ if self.world.tabs[index].is_open() => self.press_something(index),
                _ => {}
            }
        }
        match self.random.below(300) {
            0..3 => self.world.broker.restart(now),
            3 if self.gone.is_none() => {
                let index = self.random.below(twin as u32 - 1) as usize;
                self.world.tabs[index].close();
                self.gone = Some(index);
            }
            4..100 => self.world.tabs[twin].follow(),
            100..200 => self.world.tabs[twin - 1].follow(),
            _ => {}
        }
        self.world.pass(700);
    }

    /// Lets everyone who is left hear everything that anyone holds.
    fn settle(&mut self, staying: &[usize]) {
        self.world.broker.is_faulty = false;
        for &index in staying {
            self.world.broker.mend(index);
            self.open_link(index);
        }
        for _ in 0..3 {
            // A move that could still be undone is sent, and a race's time runs out.
            for &from in staying {
                self.world.tabs[from].follow();
                let here: Vec<_> =
                    staying.iter().map(|&it| self.world.tabs[it].room().me()).collect();
                let tab = &mut self.world.tabs[from];
                tab.send(Input::Command(Command::CloseSheet));
                tab.send(Input::Command(Command::own(Own::Send)));
                tab.finish_sharing();
                let logs = tab.room().memory().logs.clone();
                let link = RoomLink { logs, ..tab.room().link() };
                // Nobody publishes again for a player who has gone, or for the spare key of two
                // tabs that both joined.
                let is_orphan = |(id, _)| !here.contains(&Some(id));
                let is_asked_for = tab.has("Send link") || tab.has("Send move");
                let needs_links =
                    is_asked_for || tab.room().is_by_link || tab.room().players().any(is_orphan);
                for &to in staying.iter().filter(|_| needs_links) {
                    self.world.tabs[to].send(Input::Link(format!("#{}", link.fragment())));
                }
            }
            self.world.pass(2 * REPEAT_MS + 10 * SECOND);
        }
    }
}

fn note_coverage(room: &Room, coverage: &mut Coverage) {
    let mut note =
        |name, has_happened: bool| *coverage.entry(name).or_default() += usize::from(has_happened);
    let (turns, race) = (room.turns(), room.race());
    let cause = turns.and_then(|turns| Some(turns.outcome?.cause));
    let parts = || room.logs().flat_map(|(_, log)| &log.parts);
    note("played out", cause == Some(Cause::Board));
    note("resigned", cause == Some(Cause::Resignation));
    note("rematch by link", room.is_by_link && room.round().number > 0);
    note("take-back", turns.is_some_and(|turns| turns.line.len() > turns.moves.len()));
    note("two tabs differ", parts().any(|part| part.lines.len() > 1));
    note("seat contested", turns.is_some() && room.logs().count() > 2);
    note("eight finish", race.is_some_and(|race| race.is_over && race.runs.len() >= 8));
    note(
        "cut short",
        race.is_some_and(|race| race.runs.iter().any(|it| it.halt == Some(Halt::CutShort))),
    );
}

fn simulate(seed: u64, coverage: &mut Coverage) {
    let (terms, joiners, has_broker) = SCENES[seed as usize % SCENES.len()];
    let mut world = World::new(joiners + 2, has_broker);
    world.broker = Broker::new(seed);
    (world.broker.is_faulty, world.broker.retained_delay) = (true, seed % 4 * 2 * SECOND);
    world.tabs.iter_mut().zip(0..).for_each(|(tab, index)| tab.reseed(seed * 100 + index));
    world.tabs[joiners].database = world.tabs[joiners - 1].database.clone();
    let chat = vec![world.tabs[0].invite(terms)];
    let mut simulation =
        Simulation { world, random: Random::new(seed), has_broker, joiners, chat, gone: None };
    for _ in 0..STEPS {
        simulation.step();
        let open = simulation.world.tabs.iter().filter(|tab| tab.is_open());
        open.for_each(|tab| note_coverage(tab.room(), coverage));
    }
    *coverage.entry("left for good").or_default() += usize::from(simulation.gone.is_some());
    let staying: Vec<_> =
        (0..joiners + 2).filter(|&index| Some(index) != simulation.gone).collect();
    simulation.settle(&staying);

    let tabs = &mut simulation.world.tabs;
    for (&one, &other) in staying.iter().flat_map(|one| staying.iter().map(move |it| (one, it))) {
        let (one, other) = (tabs[one].room(), tabs[other].room());
        // A racer stays on their last result, and a race's runs are final only once it is over.
        let is_same_result = one.round() == other.round() && one.is_over() && other.is_over();
        if one.turns().is_some() || is_same_result {
            assert_eq!(
                (one.round(), one.contest()),
                (other.round(), other.contest()),
                "seed {seed}"
            );
        }
        if let (Some(seat), Some(other_seat)) = (one.my_seat(), other.my_seat()) {
            let tally = if seat == other_seat { other.tally() } else { other.tally().reversed() };
            assert_eq!(one.tally(), tally, "seed {seed}");
        }
    }
    for &index in &staying {
        let room = tabs[index].room();
        let moves = room.turns().map_or("", |turns| &turns.moves);
        assert_eq!(
            (room.game().replay)(terms, room.round(), moves).moves,
            moves.len(),
            "seed {seed}"
        );
        // What is saved is what all agree on.
        if let Some(played) = room.played_round(room.round().number) {
            assert_eq!(tabs[index].results().get(&played.id), Some(&played.result), "seed {seed}");
        }
    }
    // In a race, a run that nobody heard of can still win a round that the others have left behind.
    let has_turns = tabs[staying[0]].room().turns().is_some();
    let mut winners = BTreeMap::<_, Vec<_>>::new();
    for &index in staying.iter().filter(|&&index| index < joiners - 1 && has_broker && has_turns) {
        let won = tabs[index].results().into_iter().filter(|it| it.1 == Some(GameResult::Won));
        won.for_each(|(id, _)| winners.entry(id).or_default().push(tabs[index].room().me()));
    }
    assert!(
        winners.values().all(|members| members.iter().all(|it| *it == members[0])),
        "seed {seed}"
    );
}

#[test]
fn every_device_that_hears_everything_agrees_on_one_legal_game_and_one_result() {
    let number = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let (first, count) = (number("LIVE_FIRST_SEED", 0), number("LIVE_SEEDS", SCENES.len() as u64));
    let mut coverage = Coverage::new();
    (first..first + count).for_each(|seed| simulate(seed, &mut coverage));
    println!("{coverage:?}");
    assert!(coverage.values().all(|&count| count > 0), "{coverage:?}");
}
