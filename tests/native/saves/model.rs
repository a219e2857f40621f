//! Two devices with two tabs each, driven at random, against a model of what each must hold and show.
//!
//! `KEEPING_STEPS=1000000 cargo test no_game_is_lost` makes a long run.

use super::recount::Games;
use super::*;
use fourfold_connect_four::details::Opponent;
use fourfold_connect_four::people;
use fourfold_connect_four_rules::messages::Level;
use fourfold_connect_four_rules::{Column, Size};
use fourfold_twenty48::bests::Class;
use fourfold_twenty48_rules::Size as TileSize;
use std::collections::BTreeSet;
use strum::{EnumIter, IntoEnumIterator};

const QUICK_STEPS: u64 = 2000;
/// The devices are then emptied, so that a step's cost does not grow.
const STEPS_A_RUN: u64 = 100;
const NAMES: [&str; 3] = ["", "Ann", "Bob"];

/// Something that a person does, or that happens to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter)]
enum Step {
    Drop,
    Slide,
    Undo,
    Redo,
    Hint,
    RestoreResult,
    Choose,
    NewGame,
    NewMatch,
    GoBack,
    Rename,
    /// Sends a plain link of moves.
    Send,
    OpenLink,
    /// Opens the latest link, moves and sends the reply.
    Answer,
    Daily,
    Challenge,
    Resume,
    /// The page is killed, with whatever it has not committed, and opened again.
    Kill,
    Commit,
    Delete,
    Restore,
    EmptyBin,
    Import,
    Sleep,
    Travel,
    SetClock,
}

/// What the model knows of a game.
#[derive(Clone, Debug, PartialEq)]
struct Known {
    setup: String,
    status: GameStatus,
    is_over: bool,
    /// Empty once the game is erased.
    played: String,
    undone: String,
    /// What the list says of it.
    card: (String, String, Vec<String>),
    /// The id by which links name it, if it is with a friend.
    shared: Option<GameId>,
}

type Library = BTreeMap<GameId, Known>;

fn library(games: &Games) -> Library {
    fn known<G: Playable>(game: &SavedGame<G>) -> (GameId, Known) {
        let card = G::card(game);
        let known = Known {
            setup: format!("{:?}", game.setup),
            status: game.state.status,
            is_over: game.snapshot.over,
            played: game.played().to_owned(),
            undone: game.moves[game.played().len()..].to_owned(),
            card: (card.heading, card.about, card.tags),
            shared: G::is_match(&game.details)
                .then(|| G::shared_id(&game.details).unwrap_or(game.id)),
        };
        (game.id, known)
    }
    games.discs.iter().map(known).chain(games.tiles.iter().map(known)).collect()
}

/// A device, a tab for each game twice over, and the links that were sent to it.
struct Person {
    device: Device,
    tabs: [(Tab<ConnectFour>, Tab<Twenty48>); 2],
    inbox: Vec<String>,
    games: Games,
    library: Library,
    /// What was seen on the screen. It is forgotten at an import, which brings what others saw.
    seen: Option<Seen>,
}

/// What someone who watched every move would know, without looking at any save.
#[derive(Default)]
struct Seen {
    /// The best score on each size that was shown before any assistance.
    bests: BTreeMap<TileSize, u64>,
    /// The days whose first game had a move made while it was that date somewhere.
    days: BTreeSet<Day>,
}

impl Seen {
    fn watch(&mut self, game: &Playthrough<Twenty48>) {
        if !game.details.assisted {
            let best = self.bests.entry(game.setup.size).or_default();
            *best = game.position().score.max(*best);
        }
        let date_in =
            |zone: i64| Day((NOW.get().saturating_add_signed(zone * HOUR_MS) / DAY_MS) as u32);
        let day = game.details.daily_result_day();
        self.days.extend(day.filter(|day| (date_in(-12)..=date_in(14)).contains(day)));
    }

    fn check(&self, games: &Games, device: &Device) {
        for (&size, &best) in &self.bests {
            assert_eq!(games.bests(Class { is_assisted: false, size }).score, best);
        }
        let played = device.read(PlayedDays::read);
        let counted =
            (TODAY.0 - 50..TODAY.0 + 50).map(Day).filter(|&day| played.has_on_the_day(day));
        assert!(counted.eq(self.days.iter().copied()));
    }
}

impl Person {
    fn new() -> Self {
        let device = Device::default();
        let tabs = [(); 2].map(|()| (device.open(), device.open()));
        let (games, seen) = (Games::default(), Some(Seen::default()));
        Self { device, tabs, inbox: Vec::new(), games, library: Library::new(), seen }
    }

    /// Gives the one game that the step may have changed or added.
    fn take(&mut self, step: Step, other: &mut Self, random: &mut Random) -> Option<GameId> {
        let tab = random.below(2) as usize;
        let (discs, tiles) = &mut self.tabs[tab];
        let is_discs = random.below(3) > 0;
        let some = random.pick(&self.library.keys().copied().collect::<Vec<_>>());
        let names = [(); 2].map(|()| random.pick(&NAMES).unwrap().to_owned());
        let preferences = Preferences { names, ..Preferences::default() };
        match (step, is_discs) {
            (Step::Drop, _) => {
                for _ in 0..=random.below(8) {
                    let column = Column(random.below(2) as u8 * random.below(3) as u8);
                    let column = random.pick(&[column, Column(discs.played().len() as u8 % 2)])?;
                    let turn = turn_id(discs.game());
                    _ = discs.act(Action::ComputerDrops { column, turn })
                        || discs.act(Action::Drop(column));
                }
            }
            (Step::Slide, _) => {
                let was_over = tiles.game().is_over();
                let moves = random.pick(&[1, 2, 5, 12, 12, 80])?;
                tiles.slide(moves, random.below(4) as usize);
                self.seen
                    .iter_mut()
                    .filter(|_| !was_over)
                    .for_each(|seen| seen.watch(tiles.game()));
            }
            (Step::Undo, true) => _ = discs.act(Action::Undo),
            (Step::Undo, false) => _ = tiles.act(TileAction::Undo),
            (Step::Redo, true) => _ = discs.act(Action::Redo),
            (Step::Redo, false) => _ = tiles.act(TileAction::Redo),
            (Step::Hint, true) => _ = discs.act(Action::UseHelp),
            (Step::Hint, false) => _ = tiles.act(TileAction::UseHint),
            (Step::RestoreResult, true) => discs.session.restore_result(&mut discs.store),
            (Step::RestoreResult, false) => tiles.session.restore_result(&mut tiles.store),
            (Step::GoBack, true) => discs.go_back(),
            (Step::GoBack, false) => tiles.go_back(),
            (Step::Choose, _) => {
                let computer = OpponentChoice::Computer(random.pick(&Level::ALL[..2])?);
                let choice = random.pick(&[OpponentChoice::SameDevice, computer])?;
                let before = discs.game().id;
                discs.act(Action::Choose(choice, preferences));
                return Some(before);
            }
            (Step::NewGame, true) => {
                let size = random.pick(&Size::OFFERED[..3]);
                discs.act(Action::NewGame(NewGame { size, ..NewGame::default() }, preferences));
            }
            (Step::NewGame, false) => {
                let new = TileAction::NewGame(random.pick(&[
                    TileSize::OFFERED[0],
                    TileSize::OFFERED[1],
                    TileSize::STANDARD,
                ]));
                tiles.act(random.pick(&[new, TileAction::SameTilesAgain])?);
            }
            (Step::NewMatch, _) => {
                matches!(discs.game().details.opponent, Opponent::SameDevice { .. })
                    .then_some(())?;
                discs.new_match();
                assert_eq!(discs.tally(), [0; 3]);
            }
            (Step::Rename, _) => rename(discs, random)?,
            (Step::Send, _) => other.inbox.push(discs.plain_link()),
            (Step::OpenLink, _) => {
                let age = (random.below(4) * random.below(2)) as usize;
                let link = self.inbox.iter().rev().nth(age)?;
                discs.go_to(&linked(link));
                assert_link_found_its_game(link, discs, &self.library);
            }
            (Step::Answer, _) => {
                discs.go_to(&linked(self.inbox.last()?));
                discs.act(Action::Drop(Column(discs.played().len() as u8 % 2)));
                other.inbox.push(discs.plain_link());
            }
            (Step::Daily, _) => {
                let day = Day(environment().today.0 + 1 - random.below(4));
                tiles.go_to(&linked(&format!("daily={day}")));
            }
            (Step::Challenge, _) => {
                tiles.go_to(&linked(&format!("seed={}&size=3&beat=40", random.below(2))))
            }
            (Step::Resume, true) => discs.resume(some?),
            (Step::Resume, false) => tiles.resume(some?),
            (Step::Kill, _) => (*discs, *tiles) = (self.device.open(), self.device.open()),
            (Step::Commit, _) => assert!(discs.commit() && tiles.commit()),
            (Step::Delete, _) => self.device.delete(some?),
            (Step::Restore, _) => _ = self.device.set_status(some?, GameStatus::Listed),
            (Step::EmptyBin, _) => self.device.erase_deleted_by(u64::MAX),
            (Step::Import, _) => {
                let export = other.device.export();
                self.device.import(&export).unwrap();
                assert_eq!(self.device.import(&export).unwrap().games, 0, "a second import");
                self.seen = None;
            }
            (Step::Sleep, _) => pass_hours(random.pick(&[5, 24, 24, 48])?),
            (Step::Travel, _) => ZONE.set(i64::from(random.below(27)) - 12),
            (Step::SetClock, _) => pass_days(random.pick(&[-3, -1, 3])?),
        }
        match step {
            Step::Drop | Step::OpenLink | Step::Answer => Some(discs.game().id),
            Step::Slide => Some(tiles.game().id),
            Step::Undo | Step::Redo | Step::Hint | Step::RestoreResult => {
                Some(if is_discs { discs.game().id } else { tiles.game().id })
            }
            Step::Delete | Step::Restore => some,
            _ => None,
        }
    }

    fn check(&mut self, step: Step, target: Option<GameId>, other: &Self) -> bool {
        self.tabs.iter_mut().for_each(|(discs, tiles)| _ = (discs.follow(), tiles.follow()));
        self.games = Games::of(&self.device);
        let after = library(&self.games);
        check_step(step, target, &self.library, &after);
        if step == Step::Import {
            check_import(&self.library, &other.library, &after);
            self.check_export();
        }
        self.games.check_pages(&self.device);
        for (discs, tiles) in &self.tabs {
            self.games.check_tabs(discs, tiles);
            assert_eq!((discs.store.problem(), tiles.store.problem()), (None, None));
        }
        self.seen.iter().for_each(|seen| seen.check(&self.games, &self.device));
        std::mem::replace(&mut self.library, after) != self.library
    }

    fn check_export(&self) {
        let empty = Device::default();
        empty.import(&self.device.export()).unwrap();
        assert_eq!(empty.facts(), self.device.facts(), "an export imports whole");
    }
}

/// Corrects a name to one that nobody has, which must keep the tally.
fn rename(tab: &mut Tab<ConnectFour>, random: &mut Random) -> Option<()> {
    let Opponent::SameDevice { names: before } = tab.game().details.opponent.clone() else {
        return None;
    };
    let is_saved = tab.device.listed().iter().any(|game| game.id == tab.game().id);
    (is_saved && before[0] != before[1]
        || tab.session.ownership() == Ownership::Untouched && before == [""; 2])
        .then_some(())?;
    let (side, name) = (random.pick(&[Player::Red, Player::Yellow])?, format!("Cy{}", now()));
    let (tally, mut names) = (tab.tally(), before.clone());
    names[side as usize].clone_from(&name);
    tab.act(Action::Rename(names));
    tab.device.write(|transaction| people::correct_name(transaction, &before, side, &name));
    tab.follow();
    assert_eq!(tab.tally(), tally, "a correction keeps the tally");
    Some(())
}

/// A link that is only on show must not be a turn of a game that is here.
fn assert_link_found_its_game(link: &str, tab: &Tab<ConnectFour>, library: &Library) {
    let Some((_, ids)) = link.split_once("game=") else { return };
    let shared = ids[..16].parse().unwrap();
    let is_its_game = |known: &Known| {
        known.shared == Some(shared)
            && known.status == GameStatus::Listed
            && (known.played.starts_with(&tab.played()) || tab.played().starts_with(&known.played))
    };
    assert!(tab.session.ownership() == Ownership::Kept || !library.values().any(is_its_game));
}

fn check_step(step: Step, target: Option<GameId>, before: &Library, after: &Library) {
    for (id, was) in before.iter().filter(|(id, was)| after.get(id) != Some(was)) {
        let now = after.get(id).unwrap_or_else(|| panic!("lost {was:?}"));
        let is_emptied = step == Step::EmptyBin && matches!(was.status, GameStatus::Deleted(_));
        // A link on show in another tab may have come to belong to a game, and then adds its move.
        let is_received = now.shared.is_some() && now.played.len() > was.played.len();
        // A game that was only undone from its end gets its result back when another is begun.
        let is_restored = matches!(step, Step::NewGame | Step::NewMatch | Step::Choose)
            && now.is_over
            && now.played == [&*was.played, &was.undone].concat();
        assert!(
            is_emptied
                || is_received
                || is_restored
                || matches!(step, Step::Import | Step::Rename)
                || target == Some(*id),
            "changed {was:?} to {now:?}"
        );
        let is_erased = [was, now].iter().any(|it| it.status == GameStatus::Erased);
        // A tab's undos in a deleted game are saved only with the move that brings the game back.
        let is_played_on = matches!(step, Step::Drop | Step::Slide | Step::Answer)
            && was.status != GameStatus::Listed;
        if is_erased || is_played_on {
            continue;
        }
        if was.is_over
            && !is_restored
            && !matches!(step, Step::Undo | Step::Rename | Step::RestoreResult | Step::Choose)
        {
            assert_eq!((&now.card, &now.played), (&was.card, &was.played), "a finished game");
        }
        if !matches!(step, Step::Undo | Step::OpenLink | Step::Answer | Step::Drop) && !is_received
        {
            assert!(now.played.starts_with(&was.played), "moves lost from {was:?} to {now:?}");
        }
    }
    for id in after.keys().filter(|id| step != Step::Import && !before.contains_key(id)) {
        assert!(
            matches!(step, Step::Drop | Step::Slide | Step::Answer) && target == Some(*id),
            "doubled"
        );
    }
}

fn check_import(before: &Library, theirs: &Library, after: &Library) {
    let is_held = |game: &Known| {
        let mut same_start = after.values().filter(|it| it.setup == game.setup);
        same_start.any(|it| it.played.starts_with(&game.played) || it.status == GameStatus::Erased)
    };
    assert!(theirs.values().all(is_held), "a game was not imported");
    let copies = theirs.iter().filter(|&(id, game)| before.get(id) == Some(game)).count();
    assert!(after.len() <= before.len() + theirs.len() - copies);
    let is_erased = |game: &Known| game.status == GameStatus::Erased;
    assert!(before.iter().all(|(id, game)| is_erased(game) == is_erased(&after[id])));
}

#[test]
fn no_game_is_lost_doubled_or_changed_and_every_figure_equals_a_recount() {
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let (steps, first_seed) = (setting("KEEPING_STEPS", QUICK_STEPS), setting("KEEPING_SEED", 0));
    let mut choices: Vec<_> = Step::iter().collect();
    choices.extend(
        [
            [Step::Drop; 6],
            [Step::Slide, Step::Slide, Step::Answer, Step::Answer, Step::Undo, Step::Commit],
        ]
        .concat(),
    );
    let mut changes = BTreeMap::<Step, u64>::new();
    let mut failures = Vec::new();
    for seed in (first_seed..).take((steps / STEPS_A_RUN) as usize) {
        NOW.set(u64::from(TODAY.0) * DAY_MS + seed * 1000);
        ZONE.set(0);
        RANDOM.set(Random::new(!seed));
        let (mut random, mut players) = (Random::new(seed), [Person::new(), Person::new()]);
        for number in 1..=STEPS_A_RUN {
            players.swap(0, usize::from(random.below(4) == 0));
            let [player, other] = &mut players;
            let step = random.pick(&choices).unwrap();
            let checked = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
                let target = player.take(step, other, &mut random);
                *changes.entry(step).or_default() += u64::from(player.check(step, target, other));
                if number == STEPS_A_RUN {
                    player.check_export();
                }
            }));
            if checked.is_err() {
                println!("That was at step {number} of seed {seed}: {step:?}");
                failures.push(seed);
                break;
            }
        }
    }
    println!("Steps that changed a game: {changes:?}");
    assert_eq!(failures, [0; 0]);
    use Step::*;
    for step in [Drop, Slide, Undo, Redo, Hint, Rename, Answer, Delete, Restore, EmptyBin, Import] {
        assert!(changes[&step] > 0, "{step:?} never did anything");
    }
}
