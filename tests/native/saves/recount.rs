//! Each figure that a page shows, against a plain recount of the games that uses no sheet or index.

use super::*;
use fourfold_connect_four::details::Opponent;
use fourfold_connect_four::friend::begun_by_plain_links;
use fourfold_connect_four::statistics::{self, OpponentStats, Statistics};
use fourfold_connect_four_rules::{Outcome, Size};
use fourfold_core::ending::GameResult;
use fourfold_games::home_markup::GamesPlayed;
use fourfold_games::today::Today;
use fourfold_saves::baseline::Baseline;
use fourfold_twenty48::bests::Class;
use fourfold_twenty48::days::DailyGame;
use fourfold_twenty48::details::DailyTry;

/// Every game on a device.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Games {
    pub discs: Vec<SavedGame<ConnectFour>>,
    pub tiles: Vec<SavedGame<Twenty48>>,
}

/// A finished game's winner, or `Outcome::Draw`.
fn outcome(game: &SavedGame<ConnectFour>) -> Option<Outcome> {
    if game.state.status != GameStatus::Erased {
        return game.replay(None).unwrap().position().outcome();
    }
    let last_mover = game.setup.mover_after(game.cursor + 1);
    game.snapshot.over.then_some(if game.snapshot.won {
        Outcome::Win(last_mover)
    } else {
        Outcome::Draw
    })
}

fn top_tile(game: &SavedGame<Twenty48>) -> u8 {
    *game.snapshot.cells.iter().max().unwrap()
}

impl Games {
    pub fn of(device: &Device) -> Self {
        Self { discs: device.games(), tiles: device.games() }
    }

    fn ladders(&self) -> BTreeMap<Size, Statistics> {
        let mut sizes = BTreeMap::<Size, Statistics>::new();
        for game in &self.discs {
            let (opponent, outcome) = (&game.details.opponent, outcome(game));
            let Some(result) = opponent.result(outcome) else { continue };
            if matches!(opponent, Opponent::Computer { joined: 1.., .. }) {
                continue;
            }
            let statistics = sizes.entry(game.setup.size).or_default();
            let row: &mut OpponentStats = match opponent {
                Opponent::SameDevice { .. } => &mut statistics.here,
                Opponent::Computer { level, .. } => &mut statistics.ladder[*level as usize],
                _ => &mut statistics.friends,
            };
            row.tally = row.tally.with(result);
            let Some(Outcome::Win(winner)) = outcome else { continue };
            if game.details.helped[winner as usize] {
                row.helped_wins += u32::from(result == GameResult::Won);
            } else if opponent.own_side().is_none_or(|side| side == winner) {
                row.quickest_win = Some(row.quickest_win.unwrap_or(usize::MAX).min(game.cursor));
            }
        }
        sizes
    }

    /// The tally beside the game `id` against `opponent`, whose match began at `start`.
    fn tally(&self, id: GameId, opponent: &Opponent, start: u64) -> [u32; 3] {
        let is_in_match = |game: &&SavedGame<ConnectFour>| {
            let is_current = game.details.match_start == Some(start);
            match (&game.details.opponent, opponent) {
                (Opponent::SameDevice { names }, Opponent::SameDevice { names: shown }) => {
                    names == shown && is_current
                }
                (
                    Opponent::Computer { level, joined: 0, .. },
                    Opponent::Computer { level: shown, .. },
                ) => level == shown && is_current,
                (Opponent::Friend(one), Opponent::Friend(other)) => {
                    one.series.or(one.shared).unwrap_or(game.id)
                        == other.series.or(other.shared).unwrap_or(id)
                }
                _ => false,
            }
        };
        let results: Vec<_> = self
            .discs
            .iter()
            .filter(is_in_match)
            .map(|game| game.details.opponent.result(outcome(game)))
            .collect();
        [GameResult::Won, GameResult::Drawn, GameResult::Lost]
            .map(|result| results.iter().filter(|&&it| it == Some(result)).count() as u32)
    }

    pub fn bests(&self, Class { is_assisted, size }: Class) -> Bests {
        let mut bests = Bests::default();
        for game in self.tiles.iter().filter(|game| game.setup.size == size) {
            let (details, now) = (&game.details, (game.snapshot.score, top_tile(game)));
            let reached = match (is_assisted, details.assisted) {
                (false, false) => vec![now],
                (false, true) => details.unassisted.iter().map(|it| (it.score, it.tile)).collect(),
                (true, false) => vec![],
                (true, true) => {
                    details.undone_from.iter().map(|it| (it.score, it.tile)).chain([now]).collect()
                }
            };
            for (score, tile) in reached {
                (bests.score, bests.tile) = (bests.score.max(score), bests.tile.max(tile));
                let made = details.tile_times.iter().zip(7..=tile).filter(|_| !is_assisted);
                for (index, (&time, _)) in made.enumerate() {
                    bests.times.resize(bests.times.len().max(index + 1), u64::MAX);
                    bests.times[index] = bests.times[index].min(time);
                }
            }
        }
        bests
    }

    fn has_daily(&self, day: Day, attempts: &[DailyTry]) -> bool {
        let mut dailies = self.tiles.iter().filter_map(|game| game.details.daily);
        dailies.any(|daily| daily.day == day && attempts.contains(&daily.attempt))
    }

    fn streak(&self, today: Day) -> usize {
        let counts = |day| self.has_daily(Day(day), &[DailyTry::OnTheDay]);
        let mut last = today.0 - 1;
        while last < today.0 + 2 && counts(last + 1) {
            last += 1;
        }
        let ahead = (1..=2).take_while(|days| counts(today.0 + days)).count();
        (0..).take_while(|back| counts(last - back)).count().max(ahead)
    }

    /// Checks the home page, the calendar, the list and the records.
    pub fn check_pages(&self, device: &Device) {
        let at = environment();
        let (played, today, days, ladders, classes) = device.read(|transaction| {
            (
                GamesPlayed::read(transaction),
                Today::read(transaction, at.today),
                PlayedDays::read(transaction),
                statistics::by_size(&transaction.figures(ConnectFour::SLUG)),
                fourfold_twenty48::statistics::by_class(transaction),
            )
        });
        assert_eq!(played, [games_played(&self.discs), games_played(&self.tiles)]);
        let mut with_friends = device.read(begun_by_plain_links);
        with_friends.sort_by_key(|game| game.id);
        let awaits_match = |game: &&SavedGame<ConnectFour>| {
            let friend = game.details.opponent.friend();
            game.is_listed() && friend.is_some_and(|it| it.is_pending || !game.snapshot.over)
        };
        assert!(with_friends.iter().eq(self.discs.iter().filter(awaits_match)));
        assert_eq!((today.streak, ladders), (self.streak(at.today), self.ladders()));
        for day in (at.today.0 - 8..at.today.0 + 4).map(Day) {
            assert_eq!(
                days.has(day),
                self.has_daily(day, &[DailyTry::OnTheDay, DailyTry::OtherDay])
            );
        }
        let link = linked::<Twenty48>(&format!("daily={}", at.today));
        let opened = device.read(|it| Session::open(it, &link, &Default::default(), at));
        let (game, is_own) = (opened.game(), opened.ownership() == Ownership::Kept);
        let (score, is_assisted) = (game.position().score, game.details.assisted);
        let described = is_own.then_some(DailyGame { score, is_over: game.is_over(), is_assisted });
        assert_eq!(today.dailies.tiles, described);

        assert_eq!(classes.iter().map(|(_, it)| it.played).sum::<u64>(), self.tiles.len() as u64);
        for (class, shown) in classes {
            let is_in_class = |game: &&SavedGame<Twenty48>| {
                (game.details.assisted, game.setup.size) == (class.is_assisted, class.size)
            };
            let games = self.tiles.iter().filter(is_in_class);
            let mut finished: Vec<_> =
                games.clone().filter(|it| it.snapshot.over || it.snapshot.won).collect();
            finished.sort_by_key(|game| (game.updated, std::cmp::Reverse(game.id)));
            let scores: Vec<_> = finished.iter().map(|game| game.snapshot.score).collect();
            assert_eq!((shown.played, shown.points), (games.count() as u64, scores.iter().sum()));
            assert_eq!((&shown.bests, &shown.latest), (&self.bests(class), &scores));
            for (tile, count) in shown.reached() {
                assert_eq!(
                    count,
                    finished.iter().filter(|game| top_tile(game) >= tile).count() as u64
                );
            }
        }
    }

    /// Checks the tally and the best score that a tab shows beside its games.
    pub fn check_tabs(&self, discs: &Tab<ConnectFour>, tiles: &Tab<Twenty48>) {
        let game = discs.game();
        let is_as_saved = |saved: &SavedGame<ConnectFour>| saved.id == game.id && saved.is_listed();
        if !game.is_over() && discs.session.ownership() != Ownership::Kept
            || self.discs.iter().any(is_as_saved)
        {
            let tally_against = |opponent: &Opponent| {
                let start = Pair::of(game.id, opponent).unwrap().start_figure();
                let start = discs.device.read(|it| it.read::<Baseline>(&start));
                self.tally(game.id, opponent, start.map_or(0, |it| it.value))
            };
            let mut tally = tally_against(&game.details.opponent);
            if let Opponent::SameDevice { names: [red, yellow] } = game.details.opponent.clone()
                && red != yellow
                && !(red.is_empty() || yellow.is_empty())
            {
                let reversed = tally_against(&Opponent::SameDevice { names: [yellow, red] });
                tally = [0, 1, 2].map(|result| tally[result] + reversed[2 - result]);
            }
            assert_eq!(discs.tally(), tally);
        }
        let game = tiles.game();
        let is_as_saved = |saved: &SavedGame<Twenty48>| saved.id == game.id && saved.is_listed();
        if tiles.session.ownership() != Ownership::Kept || self.tiles.iter().any(is_as_saved) {
            let class = Class { is_assisted: game.details.assisted, size: game.setup.size };
            assert_eq!(tiles.best(), self.bests(class).score);
        }
    }
}

fn games_played<G: Storable>(games: &[SavedGame<G>]) -> GamesPlayed {
    let listed = || games.iter().filter(|game| game.state.status == GameStatus::Listed);
    let unfinished = || listed().filter(|game| !game.snapshot.over);
    // A game with a friend has a row of its own.
    let last = unfinished().filter(|game| game.cursor > 0 && !G::is_match(&game.details));
    let last = last.max_by_key(|game| (game.state.last_played, std::cmp::Reverse(game.id)));
    GamesPlayed {
        to_continue: last.map(|game| (game.id, game.snapshot.clone())),
        unfinished: unfinished().count() as u64,
        finished: (listed().count() - unfinished().count()) as u64,
    }
}
