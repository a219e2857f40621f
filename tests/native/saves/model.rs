//! Two devices with two tabs each, driven at random, against a model of what each must hold.
//!
//! `KEEPING_STEPS=1000000 cargo test no_game_is_lost` makes a long run.

use super::*;
use fourfold_connect_four::actions::turn_id;
use fourfold_connect_four::details::Opponent;
use fourfold_connect_four_rules::messages::Level;
use fourfold_connect_four_rules::{Column, Size};
use fourfold_saves::listing::Card;
use fourfold_saves::saved_game::SavedGame;
use fourfold_saves::session::Ownership;
use fourfold_twenty48::days;
use fourfold_twenty48_rules::Size as TileSize;
use strum::{EnumIter, IntoEnumIterator};

const QUICK_STEPS: u64 = 3000;
/// The devices are then emptied, so that a step's cost does not grow.
const STEPS_A_RUN: u64 = 100;

/// Something that a person does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter)]
enum Step {
    Drop,
    Slide,
    Undo,
    Redo,
    Choose,
    NewGame,
    Send,
    OpenLink,
    Daily,
    Challenge,
    Resume,
    Reload,
    Hear,
    Delete,
    Restore,
    EmptyBin,
    Import,
    Sleep,
}

/// What the model knows of a game.
#[derive(Clone, Debug, PartialEq)]
struct Known {
    entry: Entry,
    /// Empty once the game is erased.
    played: String,
}

type Library = BTreeMap<GameId, Known>;

fn library(device: &Device) -> Library {
    let (mut store, games) = (device.store(), descriptors());
    let known = |entry: Entry| {
        let game = games.iter().find(|game| game.slug == entry.game).unwrap();
        let SavedGame { moves, cursor, .. } =
            lookup::load(&mut device.store(), &entry, game.unpack).unwrap().0;
        (entry.id, Known { played: moves.get(..cursor).unwrap_or("").to_owned(), entry })
    };
    let library = lookup::entries(&mut store).into_iter().map(known).collect();
    assert_eq!(store.trouble(), None);
    library
}

/// A device, a tab for each game twice over, and the links that were sent to it.
struct Person {
    device: Device,
    tabs: [(Tab<ConnectFour>, Tab<Twenty48>); 2],
    inbox: Vec<String>,
    library: Library,
    has_imported: bool,
}

impl Person {
    fn new() -> Self {
        let device = Device::default();
        let tabs = [(); 2].map(|()| (device.open(), device.open()));
        Self { device, tabs, inbox: Vec::new(), library: Library::new(), has_imported: false }
    }

    /// Gives the one game that the step may have changed or added.
    fn take(&mut self, step: Step, other: &mut Self, random: &mut Random) -> Option<GameId> {
        let (discs, tiles) = &mut self.tabs[random.below(2) as usize];
        let is_discs = random.below(3) > 0;
        let some = random.pick(&self.library.values().map(|it| &it.entry).collect::<Vec<_>>());
        match (step, is_discs) {
            (Step::Drop, _) => {
                for _ in 0..=random.below(6) {
                    let column = Column(random.below(2) as u8 * random.below(3) as u8);
                    let turn = turn_id(discs.game());
                    _ = discs.act(Action::ComputerDrops { column, turn })
                        || discs.act(Action::Drop(column));
                }
            }
            (Step::Slide, _) => {
                tiles.slide(1 + random.below(12) as usize, random.below(4) as usize)
            }
            (Step::Undo, true) => _ = discs.act(Action::Undo),
            (Step::Undo, false) => _ = tiles.act(TileAction::Undo),
            (Step::Redo, true) => _ = discs.act(Action::Redo),
            (Step::Redo, false) => _ = tiles.act(TileAction::Redo),
            (Step::Choose, _) => {
                let computer = OpponentChoice::Computer(random.pick(&Level::ALL)?);
                discs.choose(random.pick(&[
                    OpponentChoice::SameDevice,
                    OpponentChoice::Link,
                    computer,
                ])?);
            }
            (Step::NewGame, true) => {
                let new = NewGame { size: random.pick(&Size::OFFERED[..3]), ..NewGame::default() };
                // A link on show may have come to belong to a game, which any action takes it to.
                let was_visiting = discs.session.ownership() == Ownership::Visiting;
                let owner = was_visiting.then(|| {
                    discs.act(Action::ComputerDrops { column: Column(0), turn: 0 });
                    discs.game().id
                });
                discs.act(Action::NewGame(new, Preferences::default()));
                return owner;
            }
            (Step::NewGame, false) => {
                tiles.act(random.pick(&[
                    TileAction::NewGame(Some(TileSize::ALL[0])),
                    TileAction::SameTilesAgain,
                ])?);
            }
            (Step::Send, _) => {
                discs.follow();
                other.inbox.push(discs.share());
            }
            (Step::OpenLink, _) => {
                let age = (random.below(4) * random.below(2)) as usize;
                let link = self.inbox.iter().rev().nth(age)?;
                discs.session = linked(&mut discs.store, link);
                assert_link_found_its_game(discs, &self.library);
            }
            (Step::Daily, _) => {
                let day = Day(environment().today.0 - random.below(2));
                tiles.session = linked(&mut tiles.store, &format!("daily={day}"));
            }
            (Step::Challenge, _) => {
                let link = format!("seed={}&size=3&beat=40", random.below(2));
                tiles.session = linked(&mut tiles.store, &link);
            }
            (Step::Resume, _) => {
                let entry = some.filter(|entry| entry.status == EntryStatus::Listed)?;
                if entry.game == "2048" {
                    tiles.resume(entry.id)
                } else {
                    discs.resume(entry.id)
                }
                return None;
            }
            (Step::Reload, _) => (*discs, *tiles) = (self.device.open(), self.device.open()),
            (Step::Hear, _) => _ = (discs.follow(), tiles.follow()),
            (Step::Delete, _) => {
                trash::delete(&mut self.device.store(), some?.id, environment().now)
            }
            (Step::Restore, _) => trash::restore(&mut self.device.store(), some?.id),
            (Step::EmptyBin, _) => {
                trash::empty(&mut self.device.store(), &descriptors(), environment().now)
            }
            (Step::Import, _) => {
                let export = other.device.export();
                self.device.import(&export).unwrap();
                assert_eq!(self.device.import(&export).unwrap().games, 0, "a second import");
                self.has_imported = true;
            }
            (Step::Sleep, _) => pass_days(1),
        }
        match step {
            Step::Drop | Step::Choose | Step::Send | Step::OpenLink => Some(discs.game().id),
            Step::Slide => Some(tiles.game().id),
            Step::Undo | Step::Redo => {
                Some(if is_discs { discs.game().id } else { tiles.game().id })
            }
            Step::Delete | Step::Restore => some.map(|entry| entry.id),
            _ => None,
        }
    }

    /// As each tab would before the player could reach it.
    fn hear_all(&mut self) {
        self.tabs.iter_mut().for_each(|(discs, tiles)| _ = (discs.follow(), tiles.follow()));
    }
}

/// A link that is only on show must not be a turn of a game that is here.
fn assert_link_found_its_game(tab: &Tab<ConnectFour>, library: &Library) {
    let Some(shared) = ConnectFour::shared_id(&tab.game().details) else { return };
    let is_its_game = |known: &Known| {
        let Some((_, details)) = known.entry.describe::<ConnectFour>() else { return false };
        matches!(details.opponent, Opponent::Link { shared: Some(id), .. } if id == shared)
            && known.entry.status == EntryStatus::Listed
            && (known.played.starts_with(&tab.played()) || tab.played().starts_with(&known.played))
    };
    assert!(tab.session.ownership() == Ownership::Kept || !library.values().any(is_its_game));
}

/// What the list says of a game, less the prompt to send it.
fn result(known: &Known) -> (String, String, Vec<String>, &str) {
    let Card { heading, about, tags, .. } = card(&known.entry).unwrap();
    (heading, about, tags, &known.played)
}

fn check_step(step: Step, target: Option<GameId>, before: &Library, after: &Library) {
    for (id, was) in before.iter().filter(|(id, was)| after.get(id) != Some(was)) {
        let is_emptied =
            step == Step::EmptyBin && matches!(was.entry.status, EntryStatus::Deleted(_));
        let Some(now) = after.get(id) else {
            assert!(is_emptied && !was.entry.snapshot.over, "lost {was:?}");
            continue;
        };
        assert!(
            is_emptied || step == Step::Import || target == Some(*id),
            "changed {was:?} to {now:?}"
        );
        let is_erased = [was, now].iter().any(|it| it.entry.status == EntryStatus::Erased);
        // A tab's undos in a deleted game are saved only with the move that brings the game back.
        let is_played_on =
            matches!(step, Step::Drop | Step::Slide) && was.entry.status != EntryStatus::Listed;
        if is_erased || is_played_on {
            continue;
        }
        if was.entry.snapshot.over && step != Step::Undo {
            assert_eq!(result(now), result(was), "a finished game");
        }
        if !matches!(step, Step::Undo | Step::OpenLink | Step::Drop) {
            assert!(now.played.starts_with(&was.played), "moves lost from {was:?} to {now:?}");
        }
    }
    for id in after.keys().filter(|id| step != Step::Import && !before.contains_key(id)) {
        assert!(
            matches!(step, Step::Drop | Step::Slide | Step::Send) && target == Some(*id),
            "doubled"
        );
    }
}

fn check_import(before: &Library, theirs: &Library, after: &Library) {
    let holds = |library: &Library, game: &Known| {
        library
            .values()
            .any(|it| it.entry.setup == game.entry.setup && it.played.starts_with(&game.played))
    };
    assert!(theirs.values().all(|game| holds(after, game)), "a game was not imported");
    let is_copy =
        |game: &&Known| before.get(&game.entry.id).is_some_and(|it| it.entry == game.entry);
    assert!(after.len() <= before.len() + theirs.len() - theirs.values().filter(is_copy).count());
}

fn check_device(player: &Person) {
    let entries: Vec<_> = player.library.values().map(|known| known.entry.clone()).collect();
    let mut days: Vec<_> = days::results(&entries).iter().map(|result| result.day).collect();
    days.sort();
    assert!(
        player.has_imported || days.windows(2).all(|pair| pair[0] != pair[1]),
        "a day has two results"
    );

    let empty = Device::default();
    empty.import(&player.device.export()).unwrap();
    let (restored, kept) = (empty.texts.borrow(), player.device.texts.borrow());
    assert!(restored.keys().eq(kept.keys()), "an export imports whole");
    // An export may reorder a record's fields.
    let value = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    for (key, text) in kept.iter().filter(|(key, text)| restored[*key] != **text) {
        assert!(key.starts_with("current:") || value(text) == value(&restored[key]), "{key}");
    }
}

#[test]
fn no_game_is_lost_doubled_or_changed_and_every_export_imports_whole() {
    let steps = std::env::var("KEEPING_STEPS").map_or(QUICK_STEPS, |steps| steps.parse().unwrap());
    let mut choices: Vec<_> = Step::iter().collect();
    choices.extend([Step::Drop, Step::Drop, Step::Drop, Step::Send, Step::OpenLink, Step::Slide]);
    let mut changes = BTreeMap::<Step, u64>::new();
    let mut failures = Vec::new();
    for seed in 0..steps / STEPS_A_RUN {
        NOW.set(u64::from(TODAY.0) * trash::DAY_MS + seed * 1000);
        let (mut random, mut players) = (Random::new(seed), [Person::new(), Person::new()]);
        for number in 0..STEPS_A_RUN {
            players.swap(0, random.below(2) as usize);
            let [player, other] = &mut players;
            let (step, texts) = (random.pick(&choices).unwrap(), player.device.contents());
            let checked = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
                if step == Step::EmptyBin {
                    player.hear_all();
                }
                let target = player.take(step, other, &mut random);
                if player.device.contents() != texts {
                    let after = library(&player.device);
                    check_step(step, target, &player.library, &after);
                    if step == Step::Import {
                        check_import(&player.library, &other.library, &after);
                    }
                    *changes.entry(step).or_default() += u64::from(after != player.library);
                    player.library = after;
                    check_device(player);
                }
            }));
            if checked.is_err() {
                failures.push(format!("seed {seed}, step {number}: {step:?}"));
                break;
            }
        }
    }
    println!("Steps that changed a game: {changes:?}");
    assert_eq!(failures, [""; 0]);
    for step in [
        Step::Drop,
        Step::Slide,
        Step::Undo,
        Step::Redo,
        Step::Choose,
        Step::Send,
        Step::OpenLink,
        Step::Delete,
        Step::Restore,
        Step::EmptyBin,
        Step::Import,
    ] {
        assert!(changes[&step] > 0, "{step:?} never did anything");
    }
}
