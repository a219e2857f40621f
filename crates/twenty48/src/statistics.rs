//! The player's results in 2048, for the records page.

use crate::bests::{Bests, Class};
use crate::details::Reached;
use crate::game::Twenty48;
use crate::sprint;
use fourfold_core::ending::GameResult;
use fourfold_core::game::Game;
use fourfold_core::id::GameId;
use fourfold_core::playthrough::Playthrough;
use fourfold_saves::figures::Count;
use fourfold_saves::lookup;
use fourfold_saves::row::{MAX_NUMBER, Query, latest_first};
use fourfold_saves::saved_game::SavedGame;
use fourfold_saves::transaction::Transaction;
use fourfold_twenty48_rules::Size;
use std::cmp::Ordering;

/// How many of the latest finished games' scores are read, for the trend and its chart.
const LATEST_GAMES: u32 = 100;
/// Finding a place reads every game above it, so only this many are told.
pub const LOWEST_PLACE: usize = 100;
/// The most games in each of the two groups that a trend compares.
const TREND_GAMES: usize = 10;
/// The fewest games in each group for a trend to be reported.
const FEWEST_TREND_GAMES: usize = 3;
/// How many tiles, down from the highest, `Statistics::reached` lists.
const TILES_SHOWN: u8 = 5;

/// The games of one class. A finished one was played out or won: a game that was left half way would
/// only drag an average down.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub played: u64,
    pub won: u64,
    pub bests: Bests,
    /// The sum of the finished games' scores.
    pub points: u64,
    /// Each exponent, with how many finished games had it as their highest.
    pub top_tiles: Vec<(u8, u64)>,
    /// The scores of the latest finished games, oldest first.
    pub latest: Vec<u64>,
    /// The exponent of each tile that a sprint has made, with its best time.
    pub sprints: Vec<(u8, u64)>,
}

/// The average score of the latest games, and of as many before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trend {
    pub games: usize,
    pub latest: u64,
    pub before: u64,
}

fn average(points: u64, games: u64) -> Option<u64> {
    points.saturating_add(games / 2).checked_div(games)
}

impl Statistics {
    pub fn finished(&self) -> u64 {
        self.top_tiles.iter().map(|(_, games)| games).sum()
    }

    pub fn average(&self) -> Option<u64> {
        average(self.points, self.finished())
    }

    /// Each of the highest tiles' exponents, with how many finished games reached it.
    pub fn reached(&self) -> Vec<(u8, u64)> {
        let top = self.top_tiles.iter().map(|&(tile, _)| tile).max().unwrap_or(0);
        let count = |tile| self.top_tiles.iter().filter(|it| it.0 >= tile).map(|it| it.1).sum();
        (top.saturating_sub(TILES_SHOWN) + 1..=top).rev().map(|tile| (tile, count(tile))).collect()
    }

    pub fn trend(&self) -> Option<Trend> {
        let games = TREND_GAMES.min(self.latest.len() / 2);
        (games >= FEWEST_TREND_GAMES).then_some(())?;
        let total = |run: &[u64]| run.iter().copied().fold(0, u64::saturating_add);
        let mut runs = self.latest.rchunks(games).map(|run| average(total(run), games as u64));
        Some(Trend { games, latest: runs.next()??, before: runs.next()?? })
    }
}

/// How a game stands against the score that it was to beat. `None` while that is open.
pub fn challenge_result(game: &SavedGame<Twenty48>) -> Option<GameResult> {
    match game.snapshot.score.cmp(&game.details.target()?) {
        Ordering::Greater => Some(GameResult::Won),
        Ordering::Equal => game.snapshot.over.then_some(GameResult::Drawn),
        Ordering::Less => game.snapshot.over.then_some(GameResult::Lost),
    }
}

fn class_of(game: &SavedGame<Twenty48>) -> Class {
    Class { is_assisted: game.details.assisted, size: game.setup.size }
}

/// Whether the game made the tile that it was played for.
pub fn is_won(game: &SavedGame<Twenty48>) -> bool {
    match game.details.sprint {
        Some(_) => sprint::final_time(&game.details).is_some(),
        None => game.snapshot.won,
    }
}

/// A sprint is not played for points, so it has no part in an average.
fn is_finished(game: &SavedGame<Twenty48>) -> bool {
    let is_played_out = game.snapshot.over && game.details.race.is_none();
    game.details.sprint.is_none() && (game.snapshot.won || is_played_out)
}

/// What a game adds to the statistics, besides its bests.
pub fn counts(game: &SavedGame<Twenty48>) -> Vec<Count> {
    let count = |counted: &str, value| Count::sum(class_of(game).figure(counted), value);
    let Reached { score, tile } = Reached::of(game.snapshot.score, &game.snapshot.cells);
    // A sprint's record is its time.
    if game.details.sprint.is_some() {
        return Vec::new();
    }
    let mut counts = vec![count("played", 1), count("won", is_won(game).into())];
    if is_finished(game) {
        counts.extend([count("points", score.min(MAX_NUMBER)), count(&format!("top:{tile}"), 1)]);
    }
    counts
}

/// The terms that list a finished game in its class: by its time, and by its score.
pub fn terms(game: &SavedGame<Twenty48>) -> Vec<String> {
    if !is_finished(game) || !game.setup.given.is_empty() {
        return Vec::new();
    }
    let class = class_of(game);
    vec![
        latest_first(&class.figure("finished:"), game.updated),
        score_term(class, game.snapshot.score),
    ]
}

/// Lists a class's games with the highest score first.
fn score_term(class: Class, score: u64) -> String {
    latest_first(&class.figure("scored:"), score)
}

/// Where a game that is over stands among the finished games of its class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    game: (GameId, u64),
    /// Counted from 1. Equal scores share a place. `None` below [`LOWEST_PLACE`].
    pub place: Option<usize>,
    pub games: u64,
    pub average: u64,
}

impl Rank {
    pub fn applies_to(game: &Playthrough<Twenty48>) -> bool {
        game.is_over() && game.details.race.is_none() && game.setup.given.is_empty()
    }

    /// The rank of a game that has been saved.
    pub fn read(game: &Playthrough<Twenty48>, transaction: &mut Transaction) -> Option<Self> {
        Self::applies_to(game).then_some(())?;
        let class = Class { is_assisted: game.details.assisted, size: game.setup.size };
        let (score, figures) = (game.position().score, transaction.figures(Twenty48::SLUG));
        let all = Query::terms(&class.figure("scored:"), LOWEST_PLACE as u32);
        let higher = transaction.select(&Query { to: score_term(class, score + 1), ..all }).len();
        let games = figures.under(&class.figure("top:")).map(|(_, games)| games).sum();
        let average = average(figures.sum(&class.figure("points")), games).unwrap_or(score);
        let place = (higher < LOWEST_PLACE).then_some(higher + 1);
        Some(Self { game: (game.id, score), place, games, average })
    }

    pub fn is_of(self, game: &Playthrough<Twenty48>) -> bool {
        self.game == (game.id, game.position().score)
    }
}

/// The statistics of each class that has any, by size.
pub fn by_class(transaction: &mut Transaction) -> Vec<(Class, Statistics)> {
    let (figures, mut classes) = (transaction.figures(Twenty48::SLUG), Vec::new());
    let both = |size| [false, true].map(|is_assisted| Class { is_assisted, size });
    for class in Size::all().flat_map(both) {
        let (mut bests, played) =
            (Bests::read(&figures, class), figures.sum(&class.figure("played")));
        if played == 0 && bests.score == 0 {
            continue;
        }
        bests.times.retain(|_| !class.is_assisted);
        let latest =
            lookup::by_term::<Twenty48>(transaction, &class.figure("finished:"), LATEST_GAMES);
        let tops = class.figure("top:");
        let top_tiles =
            figures.under(&tops).filter_map(|(tile, games)| Some((tile.parse().ok()?, games)));
        let statistics = Statistics {
            played,
            won: figures.sum(&class.figure("won")),
            bests,
            sprints: if class.is_assisted {
                Vec::new()
            } else {
                sprint::best_times(&figures, class.size)
            },
            points: figures.sum(&class.figure("points")),
            top_tiles: top_tiles.collect(),
            latest: latest.iter().rev().map(|game| game.snapshot.score).collect(),
        };
        classes.push((class, statistics));
    }
    classes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_reaches_every_tile_up_to_its_highest() {
        let (top_tiles, none) = (vec![(7, 1), (9, 2), (11, 1)], Statistics::default());
        let statistics = Statistics { points: 1501, top_tiles, ..Statistics::default() };
        assert_eq!(statistics.reached(), [(11, 1), (10, 1), (9, 3), (8, 3), (7, 4)]);
        assert_eq!(statistics.average(), Some(375));
        assert_eq!((none.reached(), none.average()), (vec![], None));
    }

    #[test]
    fn a_trend_sets_the_latest_games_against_as_many_before() {
        let with = |latest: &[u64]| Statistics { latest: latest.to_vec(), ..Statistics::default() };
        let scores = [900, 10, 20, 30, 40, 50, 60];
        assert_eq!(with(&scores).trend(), Some(Trend { games: 3, latest: 50, before: 20 }));
        assert_eq!(with(&scores[..5]).trend(), None);
    }
}
