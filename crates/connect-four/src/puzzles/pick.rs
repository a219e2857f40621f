//! Which puzzle a link, a date or "Next" leads to.

use super::progress::{FirstTry, SolvedPuzzle};
use super::rating::PuzzleStats;
use super::{Goal, NoPuzzle, Puzzle, PuzzleSet};
use fourfold_common::random::Random;
use fourfold_connect_four_rules::idea::Idea;
use fourfold_core::calendar::Day;
use fourfold_core::input_error::{Expected, InputError};
use fourfold_core::link::Params;
use fourfold_core::route::{Address, Route};
use fourfold_saves::store::Store;

/// "Next" picks among this many of the puzzles nearest the player's rating.
const NEAREST: usize = 12;
/// One rated puzzle in this many is on the player's weakest idea.
const WEAKEST_EVERY: usize = 3;
const IDEA_NAMES: &[&str] = &["any", "double-threat", "under", "stacked", "forcing", "parity"];

/// The kind of puzzle that the player has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PuzzleFocus {
    #[default]
    Any,
    Idea(Idea),
    /// A win in this many moves.
    WinIn(u8),
}

/// A chosen puzzle: a day's puzzle, or a numbered one with the theme that "Next" keeps to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleChoice {
    Daily { day: Day, number: usize },
    Numbered { number: usize, theme: PuzzleFocus },
}

impl PuzzleFocus {
    /// The address that picks the next puzzle of this theme.
    pub fn address(self) -> Address {
        Route::Puzzle.with(match self {
            Self::Any => "idea=any".to_owned(),
            Self::Idea(idea) => format!("idea={}", <&str>::from(idea)),
            Self::WinIn(length) => format!("win-in={length}"),
        })
    }

    fn read(params: &Params) -> Result<Option<Self>, InputError> {
        let length = params.read("win-in", Expected::OneOf(&["2", "3", "4", "5", "6", "7"]))?;
        let idea = match params.get("idea")? {
            Some("any") => Some(Self::Any),
            _ => params.read("idea", Expected::OneOf(IDEA_NAMES))?.map(Self::Idea),
        };
        Ok(length.map(Self::WinIn).or(idea))
    }

    fn admits(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Any => true,
            Self::Idea(idea) => puzzle.idea == idea,
            Self::WinIn(length) => puzzle.goal == Goal::Win(length),
        }
    }
}

impl PuzzleChoice {
    /// Chooses the puzzle for a link. A number takes priority over a theme, and a theme over a
    /// date. A link with none of them means today's puzzle.
    pub fn read(
        set: &PuzzleSet,
        params: &Params,
        today: Day,
        store: &mut Store,
    ) -> Result<Self, InputError> {
        let pick = match (params.read("n", Expected::WholeNumber)?, PuzzleFocus::read(params)?) {
            (Some(number), theme) => Self::Numbered { number, theme: theme.unwrap_or_default() },
            (None, Some(theme)) => Self::of_theme(set, theme, 0, store).ok_or(NoPuzzle::OfTheme)?,
            (None, None) => {
                let day = params.read("daily", Expected::Date)?.unwrap_or(today);
                // A friend further east may be a day ahead.
                if day.0 > today.0 + 1 {
                    return Err(NoPuzzle::FutureDate.into());
                }
                Self::Daily { day, number: daily(set, day) }
            }
        };
        set.get(pick.number()).ok_or(NoPuzzle::Numbered { last: set.0.len() })?;
        Ok(pick)
    }

    pub fn number(self) -> usize {
        let (Self::Daily { number, .. } | Self::Numbered { number, .. }) = self;
        number
    }

    /// The permanent address of this puzzle, which does not depend on the player's progress.
    pub fn address(self) -> Address {
        Route::Puzzle.with(match self {
            Self::Daily { day, .. } => format!("daily={day}"),
            Self::Numbered { number, theme: PuzzleFocus::Any } => format!("n={number}"),
            Self::Numbered { number, theme } => format!("n={number}&{}", theme.address().fragment),
        })
    }

    pub fn next(self, set: &PuzzleSet, store: &mut Store) -> Self {
        let theme = if let Self::Numbered { theme, .. } = self { theme } else { PuzzleFocus::Any };
        Self::of_theme(set, theme, self.number(), store).unwrap_or(self)
    }

    /// Picks a puzzle of `theme` other than `last`, the number of the one just done (or 0).
    fn of_theme(
        set: &PuzzleSet,
        theme: PuzzleFocus,
        last: usize,
        store: &mut Store,
    ) -> Option<Self> {
        let others =
            set.numbered().filter(|&(number, puzzle)| number != last && theme.admits(puzzle));
        let number = match theme {
            PuzzleFocus::WinIn(_) => first_unsolved(others.collect(), last, store),
            _ => near_rating(others.collect(), theme, store),
        };
        number.map(|number| Self::Numbered { number, theme })
    }
}

/// The first unsolved puzzle after `last`, wrapping round. If all are solved, simply the next.
fn first_unsolved(
    mut puzzles: Vec<(usize, &Puzzle)>,
    last: usize,
    store: &mut Store,
) -> Option<usize> {
    let earlier = puzzles.partition_point(|&(number, _)| number < last);
    puzzles.rotate_left(earlier);
    let unsolved =
        puzzles.iter().find(|(_, puzzle)| store.read::<SolvedPuzzle>(&puzzle.name()).is_none());
    unsolved.or(puzzles.first()).map(|&(number, _)| number)
}

/// Picks an untried puzzle near the player's rating, or failing that an unsolved one.
fn near_rating(
    mut puzzles: Vec<(usize, &Puzzle)>,
    theme: PuzzleFocus,
    store: &mut Store,
) -> Option<usize> {
    let player = PuzzleStats::read(store);
    let tries = player.history.len();
    let weakest = player.weakest.filter(|_| theme == PuzzleFocus::Any);
    // The other picks avoid the weakest idea, or it would come up half of the time.
    let wants_weakest = tries.is_multiple_of(WEAKEST_EVERY);
    puzzles.sort_by_key(|(_, puzzle)| {
        let is_unwanted = weakest.is_some_and(|idea| (idea == puzzle.idea) != wants_weakest);
        (is_unwanted, puzzle.rating.abs_diff(player.rating))
    });
    let new = puzzles.iter().filter(|(_, puzzle)| is_new(puzzle, store));
    let nearest: Vec<_> = new.map(|&(number, _)| number).take(NEAREST).collect();
    Random::new(tries as u64).pick(&nearest).or_else(|| first_unsolved(puzzles, 0, store))
}

/// The numbers of the untried puzzles that are nearest to the player's rating, the nearest first.
/// Someone who has tried none has no rating to go by, and gets the easiest.
pub fn nearest_new(set: &PuzzleSet, store: &mut Store) -> Vec<usize> {
    let (stats, mut puzzles) = (PuzzleStats::read(store), Vec::from_iter(set.numbered()));
    let rating = if stats.history.is_empty() { 0 } else { stats.rating };
    puzzles.sort_by_key(|(_, puzzle)| puzzle.rating.abs_diff(rating));
    let new = puzzles.into_iter().filter(|(_, puzzle)| is_new(puzzle, store));
    new.map(|(number, _)| number).take(NEAREST).collect()
}

/// Whether the player has neither tried nor solved it, so that it would count for the rating.
pub fn is_new(puzzle: &Puzzle, store: &mut Store) -> bool {
    let name = puzzle.name();
    store.read::<FirstTry>(&name).is_none() && store.read::<SolvedPuzzle>(&name).is_none()
}

/// The number of a day's puzzle. The puzzles are split by rating into seven bands, from the easiest
/// on Monday to the hardest on Sunday.
fn daily(set: &PuzzleSet, day: Day) -> usize {
    // 1 January 1970 was a Thursday.
    let since_a_monday = day.0 as usize + 3;
    let (week, weekday) = (since_a_monday / 7, since_a_monday % 7);
    let mut puzzles: Vec<_> = set.numbered().collect();
    puzzles.sort_by_key(|(_, puzzle)| puzzle.rating);
    let band = &puzzles[weekday * puzzles.len() / 7..(weekday + 1) * puzzles.len() / 7];
    // Taken by number, so that the weeks do not grow harder too.
    let mut numbers: Vec<_> = band.iter().map(|&(number, _)| number).collect();
    numbers.sort_unstable();
    numbers.get(week % numbers.len().max(1)).copied().unwrap_or(1)
}
