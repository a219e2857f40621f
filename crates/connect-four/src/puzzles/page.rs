//! A puzzle on the board: by itself, as a link names it, or in a round of practice.

use super::pick::{self, PuzzleChoice};
use super::progress::{FirstTry, SolvedDaily, SolvedPuzzle, Success};
use super::rating::PuzzleStats;
use super::{Puzzle, PuzzleSet, rating_sheet};
use fourfold_core::calendar::Day;
use fourfold_core::link::Params;
use fourfold_core::route::{Address, Route};
use fourfold_play::command::Command;
use fourfold_play::controller::Effect;
use fourfold_play::icon::Icon;
use fourfold_play::item::{Item, Look, Tone};
use fourfold_study::controller::Open;
use fourfold_study::exercise::ExercisePage;
use fourfold_study::learn::course::Puzzles;
use fourfold_study::page::{Context, Event, Message, Needs, Outcome, Page};
use fourfold_study::screen::{Screen, Sheet, link};
use fourfold_text::{sentences, t};
use std::rc::Rc;

/// How a round of practice gets its puzzles.
pub const IN_PRACTICE: Puzzles = Puzzles {
    near_rating: |file, store| {
        PuzzleSet::decode(file).map(|set| pick::nearest_new(&set, store)).unwrap_or_default()
    },
    page: |file, number| {
        Some(Box::new(RatedPuzzle::new(PuzzleSet::decode(file)?.get(number)?, None)?))
    },
};

/// A puzzle whose first try counts for the rating.
struct RatedPuzzle {
    puzzle: Puzzle,
    /// Its date, if it was opened as a daily puzzle.
    daily: Option<Day>,
    exercise: ExercisePage,
    /// What the first try has done to the rating, until another begins.
    rating_change: Option<i32>,
}

impl RatedPuzzle {
    fn new(puzzle: &Puzzle, daily: Option<Day>) -> Option<Self> {
        let exercise = ExercisePage::new(puzzle.exercise()?.erased());
        Some(Self { puzzle: puzzle.clone(), daily, exercise, rating_change: None })
    }
}

impl Page for RatedPuzzle {
    fn update(&mut self, event: Event, context: &mut Context) {
        let (before, had_hint) = (self.outcome(), self.exercise.attempt.hint().is_some());
        let was_decided = self.exercise.performance.is_some();
        self.exercise.update(event, context);
        let (store, at) = (&mut *context.store, context.now.at);
        if !had_hint && self.exercise.attempt.hint().is_some() {
            self.puzzle.record_hint(store);
        }
        if let Some(performance) = self.exercise.performance.filter(|_| !was_decided)
            && self.puzzle.record_try(performance, at.now, store)
        {
            self.rating_change = Some(PuzzleStats::read(store).last_change());
        }
        if before.is_over && !self.outcome().is_over {
            self.rating_change = None;
        }
        if self.outcome().is_solved && !before.is_solved {
            self.puzzle.record_solved(self.daily, at.today, store);
        }
    }

    fn screen(&self) -> Option<Screen> {
        let mut screen = self.exercise.screen()?;
        if let Some(change) = self.rating_change.filter(|_| self.outcome().is_over) {
            let way = ["down", "level", "up"][(change.signum() + 1) as usize];
            let change = t!(puzzle_rating_change, way = way, points = change.abs());
            screen.status.words = sentences([screen.status.words, change]);
        }
        Some(screen)
    }

    fn needs(&self) -> Needs {
        self.exercise.needs()
    }

    fn outcome(&self) -> Outcome {
        self.exercise.outcome()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    ShowRating,
    Share,
}

/// The puzzle page: a daily, numbered or rated puzzle, with the way to the next.
struct PuzzlePage {
    set: Rc<PuzzleSet>,
    choice: PuzzleChoice,
    rated: RatedPuzzle,
    today: Day,
    /// What the store says: the next puzzle, whether this one has been solved, and the rating.
    next: PuzzleChoice,
    was_solved: bool,
    rating: u16,
    sheet: Option<Sheet>,
}

/// Opens the puzzle that a link names.
pub fn open(set: PuzzleSet) -> Open {
    let set = Rc::new(set);
    Box::new(move |link, context| {
        PuzzlePage::open(&set, &Params::parse(link), context).unwrap_or_else(|why| {
            let text = t!(puzzle_link_fault, cause = why);
            Message::page(text, Tone::Alert, t!(puzzle_today), Route::Puzzle)
        })
    })
}

impl PuzzlePage {
    fn open(
        set: &Rc<PuzzleSet>,
        link: &Params,
        context: &mut Context,
    ) -> Result<Box<dyn Page>, String> {
        let today = context.now.at.today;
        let choice =
            PuzzleChoice::read(set, link, today, context.store).map_err(|why| why.to_string())?;
        let daily = if let PuzzleChoice::Daily { day, .. } = choice { Some(day) } else { None };
        let rated = set.get(choice.number()).and_then(|puzzle| RatedPuzzle::new(puzzle, daily));
        let rated = rated.ok_or_else(|| t!(puzzle_none_of_theme))?;
        // A theme's link means "the next one", so a reload would swap the puzzle under way.
        if daily.is_none() && !link.has("n") {
            context.follow_with_address();
        }
        let set = set.clone();
        let mut page = Self {
            set,
            choice,
            rated,
            today,
            next: choice,
            was_solved: false,
            rating: 0,
            sheet: None,
        };
        page.read_store(context);
        Ok(Box::new(page))
    }

    fn read_store(&mut self, context: &mut Context) {
        let store = &mut *context.store;
        self.next = self.choice.next(&self.set, store);
        self.rating = PuzzleStats::read(store).rating;
        self.was_solved = match self.rated.daily {
            Some(day) => SolvedDaily::of(store, day).is_some(),
            None => store.read::<SolvedPuzzle>(&self.rated.puzzle.name()).is_some(),
        };
    }

    fn share(&self, day: Day, context: &mut Context) {
        let first_try = context.store.read::<FirstTry>(&self.rated.puzzle.name());
        let unaided = first_try.is_some_and(|first_try| first_try.success == Success::Unaided);
        let message = t!(puzzle_shared, unaided = unaided, date = day.words());
        context.emit(Effect::Share { message, address: self.choice.address() });
    }
}

impl Page for PuzzlePage {
    fn update(&mut self, event: Event, context: &mut Context) {
        let writes = context.store.writes_made();
        self.today = context.now.at.today;
        match (event, event.command(), self.rated.daily) {
            (_, Some(Action::ShowRating), _) => {
                self.sheet = Some(rating_sheet::sheet(self.rated.puzzle.rating, context.store));
            }
            (_, Some(Action::Share), Some(day)) => self.share(day, context),
            (Event::SheetClosed, ..) => self.sheet = None,
            _ => self.rated.update(event, context),
        }
        if matches!(event, Event::StoreChanged) || context.store.writes_made() > writes {
            self.read_store(context);
        }
    }

    fn screen(&self) -> Option<Screen> {
        let (mut screen, outcome) = (self.rated.screen()?, self.rated.outcome());
        screen.heading = match self.choice {
            PuzzleChoice::Daily { day, .. } if day == self.today => t!(puzzle_today),
            PuzzleChoice::Daily { day, .. } => t!(puzzle_of_day, date = day.words()),
            PuzzleChoice::Numbered { number, .. } => {
                t!(puzzle_numbered, number = number.to_string())
            }
        };
        let next = |look| link(t!(puzzle_next), None, look, self.next.address());
        if outcome.is_over {
            screen.toolbar.push(next(outcome.onward_look()));
        } else if self.was_solved {
            screen.footer.extend([Item::text(t!(puzzle_already_solved)), next(Look::Quiet)]);
        }
        let quiet = |label, icon, action| {
            Item::button(label, Some(icon), Look::Quiet, Command::own::<Action>(action))
        };
        if self.was_solved && self.rated.daily.is_some() {
            screen.footer.insert(0, quiet(t!(share), Icon::Share, Action::Share));
        }
        screen.footer.push(quiet(
            t!(puzzle_your_rating, rating = self.rating),
            Icon::Best,
            Action::ShowRating,
        ));
        Some(Screen { sheet: self.sheet.clone(), ..screen })
    }

    fn needs(&self) -> Needs {
        self.rated.needs()
    }

    fn address(&self) -> Option<Address> {
        Some(self.choice.address())
    }
}
