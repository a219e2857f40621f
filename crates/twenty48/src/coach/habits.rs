//! The player's habits across their recent games, and whether each is getting rarer.

use crate::game::Twenty48;
use crate::study::road;
use fourfold_saves::lookup;
use fourfold_saves::record::Record;
use fourfold_saves::row::latest_first;
use fourfold_saves::saved_game::SavedGame;
use fourfold_saves::store::Store;
use fourfold_saves::transaction::Transaction;
use fourfold_twenty48_rules::habit::{Habit, HabitCounts};
use fourfold_twenty48_rules::hint::EXPERT_FROM;
use fourfold_twenty48_rules::{Size, tile_value};
use miniserde::{Deserialize, Serialize, json};
use strum::IntoEnumIterator;

const RECENT_GAMES: u32 = 12;
/// Starts the terms of the games whose habits can be counted.
const COUNTABLE: &str = "habits:";
/// The fewest games for which a trend is reported.
const GAMES_FOR_TREND: usize = 4;
/// A change counts as a trend once it is this many standard deviations from what chance predicts.
const TREND_THRESHOLD: f32 = 1.3;

/// The cached habit counts of one finished game, keyed by its id. They can always be recomputed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountedHabits {
    /// The final score. With `moves`, it shows whether the game has changed since it was counted.
    score: u64,
    moves: u32,
    times: Vec<HabitTimes>,
}

/// One habit, by name, and how often it showed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct HabitTimes {
    habit: String,
    times: u32,
}

/// How often a habit occurs in the later half of the recent games, compared with the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum HabitTrend {
    Rarer,
    Steady,
    Commoner,
}

/// How often one habit occurs over several games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HabitFrequency {
    pub habit: Habit,
    /// The habit occurs once in this many moves.
    pub every: u64,
    pub trend: Option<HabitTrend>,
}

impl Record for CountedHabits {
    const KIND: &str = "habits";
    const IS_EXPORTED: bool = false;

    fn to_json(&self) -> String {
        json::to_string(self)
    }

    fn from_json(_: u32, json: &str) -> Option<Self> {
        json::from_str(json).ok()
    }

    fn merge(self, _: Self) -> Self {
        self
    }
}

/// The term of a finished 4×4 game that began from two tiles. Those that need the large weights are
/// left out, and with them nearly all of autoplay's.
pub fn term(game: &SavedGame<Twenty48>) -> Option<String> {
    let is_countable = game.is_listed()
        && game.snapshot.over
        && game.snapshot.cells.iter().all(|&exponent| exponent < EXPERT_FROM)
        && game.setup.size == Size::STANDARD
        && game.setup.board.is_none()
        && game.details.sprint.is_none();
    is_countable.then(|| latest_first(COUNTABLE, game.updated))
}

/// The latest games whose habits can be counted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RecentGames {
    /// Oldest first, each with its counts if they are stored and it has not changed since.
    pub games: Vec<(SavedGame<Twenty48>, Option<HabitCounts>)>,
    /// The names of the stored counts that belong to none of them.
    pub outdated: Vec<String>,
    /// Whether the player, or any of these games, is beyond the lessons that would cure a habit.
    pub is_past_lessons: bool,
}

impl RecentGames {
    pub fn read(transaction: &mut Transaction) -> Self {
        let mut stored = transaction.read_all::<CountedHabits>("");
        let with_counts = |game: SavedGame<Twenty48>| {
            let own = stored.extract_if(.., |(name, _)| *name == game.id.to_string()).next();
            let counts = own.and_then(|(_, counted)| counted.of(&game));
            (game, counts)
        };
        let latest = lookup::by_term(transaction, COUNTABLE, RECENT_GAMES);
        let is_beyond = |game: &SavedGame<Twenty48>| {
            game.snapshot.cells.iter().any(|&exponent| tile_value(exponent) > road::LAST_TAUGHT)
        };
        let is_past_lessons =
            road::has_outgrown_lessons(transaction) || latest.iter().any(is_beyond);
        let games = latest.into_iter().rev().map(with_counts).collect();
        let outdated = stored.into_iter().map(|(name, _)| name).collect();
        Self { games, outdated, is_past_lessons }
    }
}

impl CountedHabits {
    /// The counts, unless the game has changed since they were made.
    fn of(&self, game: &SavedGame<Twenty48>) -> Option<HabitCounts> {
        let times = self.times.iter().filter_map(|one| Some((one.habit.parse().ok()?, one.times)));
        (self.score == game.snapshot.score && self.moves as usize == game.cursor)
            .then(|| HabitCounts { moves: self.moves, times: times.collect() })
    }
}

pub fn store_counts(store: &mut Store, game: &SavedGame<Twenty48>, counts: &HabitCounts) {
    let named =
        |(&habit, &times): (&Habit, &u32)| HabitTimes { habit: <&str>::from(habit).into(), times };
    let times = counts.times.iter().map(named).collect();
    let record = CountedHabits { score: game.snapshot.score, moves: counts.moves, times };
    store.write(&game.id.to_string(), &record);
}

/// The frequency of each habit in `games` (oldest first), the commonest habit first. It is measured
/// per move, since a better player's games are longer.
pub fn frequencies(games: &[HabitCounts]) -> Vec<HabitFrequency> {
    let moves = |games: &[HabitCounts]| games.iter().map(|game| u64::from(game.moves)).sum::<u64>();
    let frequency = |habit: Habit| {
        let times = |games: &[HabitCounts]| {
            games
                .iter()
                .filter_map(|game| game.times.get(&habit))
                .map(|&times| u64::from(times))
                .sum::<u64>()
        };
        let every = (moves(games) + times(games) / 2).checked_div(times(games))?;
        let later = &games[games.len() / 2..];
        // If nothing were changing, each occurrence would fall in the later games with this chance.
        let share = moves(later) as f32 / moves(games) as f32;
        let expected = times(games) as f32 * share;
        let trend = match (times(later) as f32 - expected) / (expected * (1.0 - share)).sqrt() {
            change if change <= -TREND_THRESHOLD => HabitTrend::Rarer,
            change if change >= TREND_THRESHOLD => HabitTrend::Commoner,
            _ => HabitTrend::Steady,
        };
        Some(HabitFrequency {
            habit,
            every,
            trend: (games.len() >= GAMES_FOR_TREND).then_some(trend),
        })
    };
    let mut found: Vec<HabitFrequency> = Habit::iter().filter_map(frequency).collect();
    found.sort_by_key(|frequency| frequency.every);
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use Habit::{BuryingTiles, Crowding, LeavingCorner};

    fn game(moves: u32, [corner, buried, crowded]: [u32; 3]) -> HabitCounts {
        let times = [(LeavingCorner, corner), (BuryingTiles, buried), (Crowding, crowded)];
        HabitCounts { moves, times: times.into() }
    }

    #[test]
    fn a_habit_is_rarer_by_the_move_even_when_longer_games_show_it_as_often() {
        let games = [
            game(200, [6, 2, 0]),
            game(200, [6, 2, 0]),
            game(600, [6, 6, 5]),
            game(600, [6, 6, 5]),
        ];
        let read = |found: &HabitFrequency| (found.habit, found.every, found.trend);
        assert_eq!(
            frequencies(&games).iter().map(read).collect::<Vec<_>>(),
            [
                (LeavingCorner, 67, Some(HabitTrend::Rarer)),
                (BuryingTiles, 100, Some(HabitTrend::Steady)),
                (Crowding, 160, Some(HabitTrend::Commoner)),
            ]
        );
        assert!(frequencies(&games[..3]).iter().all(|found| found.trend.is_none()));
        assert_eq!(frequencies(&games[..2]).len(), 2);
        assert_eq!(frequencies(&[]), []);
    }

    #[test]
    fn counts_are_read_as_they_were_stored() {
        let stored = r#"{"score":3000,"moves":250,"times":[{"habit":"leaving-corner","times":3}]}"#;
        let record = CountedHabits::from_json(1, stored).unwrap();
        assert_eq!(record.to_json(), stored);
        assert_eq!(record.times[0].habit.parse(), Ok(LeavingCorner));
    }
}
