//! Races in 2048.

use super::{SECOND, Tab, World};
use fourfold_core::ending::GameResult::{Drawn, Lost, Won};
use fourfold_core::link::Params;
use fourfold_friends::race::{Halt, SCORE_RACE_MS};

const FOR_POINTS: &str = "size=4&goal=score";

impl Tab {
    fn slide(&mut self, rounds: usize) {
        "LDRU".repeat(rounds).chars().for_each(|letter| self.play(letter));
    }

    fn halt(&self) -> Option<Halt> {
        self.room().my_run().unwrap().halt
    }
}

fn racing(browsers: usize, terms: &str, racers: usize) -> (World, String) {
    let mut world = World::new(browsers, true);
    let link = world.meet(terms, racers);
    (world, link)
}

#[test]
fn eight_race_on_one_clock_to_the_same_standings_and_a_ninth_watches() {
    let (mut world, link) = racing(9, FOR_POINTS, 8);
    world.tabs[8].open(&link);
    world.pass(SECOND);
    world.tabs[8].shows("Eight are racing already");
    (0..8).for_each(|index| world.tabs[index].slide(2 + 3 * index));
    world.pass(SCORE_RACE_MS - SECOND);
    assert!(world.tabs[..8].iter().all(|tab| tab.room().may_move()));
    world.pass(3 * SECOND);
    let race = world.tabs[0].room().race().unwrap().clone();
    assert!(
        race.is_over && race.runs.len() == 8 && race.runs.is_sorted_by(|a, b| a.score >= b.score)
    );
    assert!(world.tabs.iter().all(|tab| tab.room().race() == Some(&race)));
    assert_eq!(
        world.tabs[..8].iter_mut().filter_map(Tab::result).filter(|&it| it == Won).count(),
        1
    );

    let shared =
        fourfold_twenty48::table::in_link(&Params::parse(&world.tabs[3].share("Share result")));
    assert!(
        shared.unwrap().entries().iter().map(|it| &it.name).eq(race.runs.iter().map(|it| &it.name))
    );
}

#[test]
fn a_race_to_a_tile_goes_to_the_shorter_time_not_the_first_message() {
    let (mut world, _) = racing(2, "size=4&goal=64", 2);
    world.broker.cut(1, world.now);
    for (index, pause) in [(0, 9 * SECOND), (1, 4 * SECOND)] {
        world.tabs[index].slide(1);
        world.pass(pause);
        world.tabs[index].slide(40);
        assert_eq!(world.tabs[index].halt(), Some(Halt::ReachedTile));
    }
    world.broker.mend(1);
    world.pass(3 * SECOND);
    assert_eq!([0, 1].map(|it| world.tabs[it].result()), [Some(Lost), Some(Won)]);
}

#[test]
fn a_race_ends_with_its_time_though_a_racer_has_gone_and_is_the_same_if_they_return() {
    let (mut world, _) = racing(2, FOR_POINTS, 2);
    world.tabs[0].slide(6);
    world.tabs[1].slide(2);
    world.pass(SECOND);
    world.broker.cut(1, world.now);
    world.tabs[1].slide(20);
    world.tabs[1].close();
    world.pass(SCORE_RACE_MS + 7 * SECOND);
    assert_eq!(world.tabs[0].result(), Some(Won));

    world.broker.mend(1);
    world.tabs[1].reload();
    world.pass(3 * SECOND);
    assert_eq!(world.tabs[1].result(), Some(Lost));
    assert_eq!(world.tabs[0].room().race(), world.tabs[1].room().race());
}

#[test]
fn someone_who_has_not_started_may_race_later_unless_the_leader_ends_it() {
    for is_ended in [false, true] {
        let (mut world, _) = racing(2, FOR_POINTS, 2);
        world.tabs[0].close();
        world.tabs[1].slide(4);
        world.pass(2 * SCORE_RACE_MS);
        world.tabs[1].shows("Ann is away");
        if is_ended {
            world.tabs[1].press("End the race now");
        }
        world.pass(SECOND);
        world.tabs[1].close();
        world.tabs[0].reload();
        world.pass(SECOND);
        world.tabs[0].slide(9);
        world.pass(SCORE_RACE_MS + SECOND);
        assert_eq!(world.tabs[0].result(), Some(if is_ended { Lost } else { Won }));
    }
}

#[test]
fn endings_that_cross_come_to_one_result() {
    for (both_resign, results) in [(true, [Drawn, Drawn]), (false, [Lost, Won])] {
        let (mut world, _) = racing(2, FOR_POINTS, 2);
        world.tabs[0].slide(9);
        world.tabs[1].slide(2);
        world.pass(SCORE_RACE_MS - SECOND);
        (0..2).for_each(|index| world.broker.cut(index, world.now));
        for tab in &mut world.tabs[..=usize::from(both_resign)] {
            tab.press_each(&["Resign", "Yes, resign"]);
        }
        world.pass(5 * SECOND);
        (0..2).for_each(|index| world.broker.mend(index));
        world.pass(3 * SECOND);
        assert_eq!([0, 1].map(|it| world.tabs[it].result()), results.map(Some));
    }
}

#[test]
fn a_finished_run_outlives_a_restart_and_a_second_visitor() {
    let mut world = World::new(3, true);
    let link = world.meet(FOR_POINTS, 1);
    world.tabs[0].close();
    for index in [1, 2] {
        world.tabs[index].open(&link);
        world.pass(5 * SECOND);
        world.tabs[index].press("Join");
        world.tabs[index].slide(12 / index);
        world.pass(SCORE_RACE_MS + SECOND);
        world.tabs[index].close();
        world.broker.restart(world.now);
    }
    world.tabs.iter_mut().for_each(Tab::reload);
    world.pass(SECOND);
    world.tabs[0].slide(1);
    world.pass(SCORE_RACE_MS + SECOND);
    assert_eq!([0, 1, 2].map(|it| world.tabs[it].result()), [Lost, Won, Lost].map(Some));
}

#[test]
fn a_rematch_takes_those_who_ask_and_a_latecomer() {
    let (mut world, link) = racing(4, FOR_POINTS, 3);
    world.tabs[0].slide(3);
    world.pass(SCORE_RACE_MS + 3 * SECOND);
    world.tabs[3].open(&link);
    world.pass(SECOND);
    for (index, label) in [(0, "Rematch"), (3, "Join")] {
        world.tabs[index].press(label);
        world.pass(SECOND);
    }
    assert_eq!(
        world.tabs.iter().map(|tab| tab.room().may_move()).collect::<Vec<_>>(),
        [true, false, false, true]
    );
    world.tabs[1].shows("Ann won");
    world.tabs[1].press("Rematch");
    assert_eq!(world.tabs[1].room().race().unwrap().runs.len(), 3);
    assert_eq!(world.tabs[0].room().tally().won, 1);
}

#[test]
fn a_racer_who_stays_but_does_not_move_holds_up_the_others_for_a_minute() {
    let (mut world, _) = racing(2, "size=3&goal=256", 2);
    while world.tabs[1].halt().is_none() {
        world.tabs[1].slide(1);
    }
    for (pause, may_end) in [(50 * SECOND, false), (25 * SECOND, true)] {
        world.pass(pause);
        assert_eq!(world.tabs[1].has("End the race now"), may_end);
    }
    assert!(world.tabs[0].seat().is_listening(), "the result reaches a racer on another page");
}

#[test]
fn a_tie_for_first_is_a_draw_only_for_those_in_it() {
    let (mut world, _) = racing(3, FOR_POINTS, 3);
    (0..2).for_each(|index| world.tabs[index].slide(4));
    world.pass(SCORE_RACE_MS + 3 * SECOND);
    let headings = world.tabs.iter().map(|tab| tab.screen().ending.unwrap().heading);
    assert!(headings.eq(["Draw", "Draw", "A tie for first"]));
}
