//! A round of practice: at most five tasks, and then a finish.

use super::course::{self, Course, Experience};
use super::{path, plan};
use crate::controller::Open;
use crate::exercise::ExercisePage;
use crate::page::{Context, Event, Message, Needs, Outcome, Page};
use crate::screen::{Screen, link};
use fourfold_core::calendar::Day;
use fourfold_core::link::Params;
use fourfold_core::route::{GamePage, Route};
use fourfold_play::board::Cue;
use fourfold_play::command::Command;
use fourfold_play::controller::Effect;
use fourfold_play::icon::Icon;
use fourfold_play::item::{Item, Look, Tone};
use fourfold_saves::drills::{self, Drill};
use fourfold_saves::lessons::add_solved;
use fourfold_saves::practice::{Round, Task, TaskKind};
use fourfold_saves::store::Store;
use fourfold_text::{sentences, t};
use std::rc::Rc;

/// Goes on to the next task, or the finish.
#[derive(Clone, Copy, PartialEq)]
struct Next;

/// The task on the board.
struct OpenTask {
    index: usize,
    page: Box<dyn Page>,
    /// Where it comes from.
    title: String,
    /// When a drill comes back.
    note: String,
}

struct Practice {
    courses: Rc<[Course]>,
    puzzle_file: Rc<[u8]>,
    /// The name that the round is stored under: the day's, or the slug of the game that is drilled.
    name: &'static str,
    /// `None` until the day's tasks have been chosen.
    round: Option<Round>,
    /// `None` at the finish.
    open: Option<OpenTask>,
    /// What is shown in place of a round with no tasks.
    instead: Option<Box<dyn Page>>,
    today: Day,
}

/// Opens today's round.
pub fn todays_practice(courses: Vec<Course>, puzzle_file: Vec<u8>) -> Open {
    let (courses, puzzle_file): (Rc<[_]>, Rc<[_]>) = (courses.into(), puzzle_file.into());
    Box::new(move |_, context| {
        let mut practice =
            Practice::new(Round::NAME, courses.clone(), puzzle_file.clone(), context);
        practice.begin_day(context);
        Box::new(practice)
    })
}

/// Opens a round of one course's due drills: those that the link's `first` names, or with none of
/// those due, any. Today's unfinished round of them goes on where it was left.
pub fn drills(course: Course) -> Open {
    let (name, courses): (_, Rc<[_]>) = (course.slug, Rc::new([course]));
    Box::new(move |link, context| {
        let (link, today) = (Params::parse(link), context.now.at.today);
        let first = link.get("first").ok().flatten().unwrap_or_default();
        let mut practice = Practice::new(name, courses.clone(), Rc::default(), context);
        let is_named = |task: &Task| first.is_empty() || first.contains(&task.name);
        practice.round = practice.stored_today(context).filter(|it| it.tasks.iter().all(is_named));
        practice.open_next(context);
        if practice.open.is_some() {
            return Box::new(practice);
        }
        let (named, others): (Vec<_>, _) = drills::due(context.store, today)
            .into_iter()
            .partition(|it| first.contains(&it.name()));
        let tasks = plan::drill_tasks(
            &courses,
            if named.is_empty() { others } else { named },
            context.store,
        );
        if tasks.is_empty() {
            return Message::page(
                t!(drills_none),
                Tone::Calm,
                t!(heading_practice),
                Route::Practice,
            );
        }
        practice.begin(tasks, context);
        Box::new(practice)
    })
}

impl Practice {
    fn new(
        name: &'static str,
        courses: Rc<[Course]>,
        puzzle_file: Rc<[u8]>,
        context: &Context,
    ) -> Self {
        let today = context.now.at.today;
        Self { courses, puzzle_file, name, round: None, open: None, instead: None, today }
    }

    fn is_daily(&self) -> bool {
        self.name == Round::NAME
    }

    /// The stored round, if it is today's.
    fn stored_today(&self, context: &mut Context) -> Option<Round> {
        context.store.read(self.name).filter(|it: &Round| it.is_of(self.today))
    }

    fn begin(&mut self, tasks: Vec<Task>, context: &mut Context) {
        let round = self.round.insert(Round { day: self.today.0, tasks });
        context.store.write(self.name, round);
        self.open_next(context);
    }

    /// Takes up today's round, or asks the database what a new one should be made of.
    fn begin_day(&mut self, context: &mut Context) {
        self.round = self.stored_today(context);
        if self.round.is_some() {
            return self.open_next(context);
        }
        let courses = self.courses.clone();
        context.read(move |transaction| course::experience(&courses, transaction));
    }

    /// The page for someone who is past the lessons of all that they play, and has no drill due.
    fn nothing_due(&self, experience: &[Experience], store: &mut Store) -> Box<dyn Page> {
        let step = |it: &Experience| path::step_after_lessons(&self.courses[it.course], store);
        let (label, to) = match experience.iter().find_map(step) {
            Some(step) => (step.title, step.to),
            None => (t!(lesson_all), Route::Learn.into()),
        };
        Message::page(t!(practice_past_lessons), Tone::Calm, label, to)
    }

    /// Opens the first task that is not done. One that can no longer be opened is dropped.
    fn open_next(&mut self, context: &mut Context) {
        self.open = None;
        while let Some(round) = &self.round
            && let Some(index) = round.tasks.iter().position(|task| !task.is_done)
        {
            if let Some((title, page)) = self.start(&round.tasks[index], context) {
                return self.open = Some(OpenTask { index, page, title, note: String::new() });
            }
            self.change_round(context, |round| _ = round.tasks.remove(index));
        }
    }

    fn start(&self, task: &Task, context: &mut Context) -> Option<(String, Box<dyn Page>)> {
        let course = self.courses.iter().find(|course| course.slug == task.game)?;
        Some(match task.kind {
            TaskKind::Drill => {
                let exercise = (course.drill)(&context.store.read(&task.name)?).ok()?;
                (t!(practice_drill), Box::new(ExercisePage::new(exercise)))
            }
            TaskKind::Puzzle => {
                (t!(practice_puzzle), (course.puzzles?.page)(&self.puzzle_file, task.number)?)
            }
            TaskKind::Lesson => {
                let index = course.lessons.iter().position(|lesson| lesson.0 == task.name)?;
                let page = (course.parts)(index).get(task.number.checked_sub(1)?)?.start(context);
                (course.lessons[index].1.clone(), page)
            }
        })
    }

    /// The round as another tab may have left it, if it still has the same tasks.
    fn follow_store(&mut self, context: &mut Context) {
        let is_same = |stored: &Round, own: &Round| {
            stored.day == own.day
                && stored.tasks.iter().map(|it| &it.name).eq(own.tasks.iter().map(|it| &it.name))
        };
        let stored = context.store.read(self.name);
        if let Some((stored, own)) =
            stored.zip(self.round.as_mut()).filter(|it| is_same(&it.0, it.1))
        {
            *own = stored;
        }
    }

    fn change_round(&mut self, context: &mut Context, change: impl FnOnce(&mut Round)) {
        self.follow_store(context);
        let has_todays = self.stored_today(context).is_some();
        let Some(round) = &mut self.round else { return };
        change(round);
        // Past midnight, another tab may have begun the new day's.
        if round.is_of(self.today) || !has_todays {
            context.store.write(self.name, round);
        }
    }

    /// Stores what has come of the open task.
    fn record(&mut self, index: usize, outcome: Outcome, context: &mut Context) {
        self.follow_store(context);
        let Some(task) = self.round.as_ref().and_then(|round| round.tasks.get(index)).cloned()
        else {
            return;
        };
        if task.kind == TaskKind::Lesson && outcome.is_solved {
            add_solved(context.store, &task.name, task.number as u8);
        }
        let drill =
            context.store.read::<Drill>(&task.name).filter(|_| task.kind == TaskKind::Drill);
        if let (Some(mut drill), Some(is_right), Some(open)) =
            (drill, outcome.was_unaided, &mut self.open)
        {
            // It is not due if a reload, or another tab, has already had an answer.
            if drill.is_due(self.today) {
                drill = drill.answered(is_right, self.today);
                context.store.write(&task.name, &drill);
            }
            open.note = match drill.is_solved() {
                true => t!(drill_solved),
                false => t!(drill_returns, days = drill.due.0.saturating_sub(self.today.0)),
            };
        }
        let was_unaided = task.was_unaided.or(outcome.was_unaided);
        let task = Task { was_unaided, is_done: task.is_done || outcome.is_over, ..task };
        self.change_round(context, |round| round.tasks[index] = task);
    }

    fn finish(&self, round: &Round) -> Screen {
        let is_unaided = |task: &Task| task.was_unaided == Some(true);
        let ticks: String = round
            .tasks
            .iter()
            .map(|task| match is_unaided(task) {
                true => format!(r#"<span class="unaided">{}</span>"#, Icon::Done.html()),
                false => "<span></span>".to_owned(),
            })
            .collect();
        let (tasks, unaided) =
            (round.tasks.len(), round.tasks.iter().filter(|it| is_unaided(it)).count());
        let is_over_for_today = self.is_daily() && round.is_of(self.today);
        let result = t!(practice_result, unaided = unaided, tasks = tasks);
        let outlook = if is_over_for_today { t!(practice_tomorrow) } else { String::new() };
        let first = round.tasks.first().map(|task| &*task.game);
        let course = self.courses.iter().find(|course| Some(course.slug) == first);
        let onward = match course {
            _ if self.is_daily() && !is_over_for_today => {
                Item::primary(t!(heading_practice), Command::own(Next))
            }
            Some(course) => {
                let game = Route::Game(course.slug, GamePage::Play);
                link(t!(practice_play, game = &course.name), None, Look::Primary, game)
            }
            None => link(t!(go_to_the_games), None, Look::Primary, Route::Home),
        };
        Screen {
            variant: "finish",
            heading: t!(practice_finished, daily = is_over_for_today),
            controls: vec![
                Item::Picture(ticks),
                Item::text(sentences([result, outlook])),
                onward,
                link(t!(lesson_all), None, Look::Quiet, Route::Learn),
            ],
            ..Screen::default()
        }
    }
}

impl Page for Practice {
    fn update(&mut self, event: Event, context: &mut Context) {
        self.today = context.now.at.today;
        match (&mut self.open, event) {
            (None, Event::Read(found)) => {
                let Some(experience) = found.downcast_ref::<Vec<Experience>>() else { return };
                // Another tab may have begun it meanwhile.
                if self.stored_today(context).is_some() {
                    return self.begin_day(context);
                }
                let (file, store) = (&self.puzzle_file, &mut *context.store);
                let tasks = plan::todays_tasks(&self.courses, experience, file, store, self.today);
                self.instead = tasks.is_empty().then(|| self.nothing_due(experience, store));
                if self.instead.is_none() {
                    self.begin(tasks, context);
                }
            }
            (None, _) if event.command() == Some(Next) => self.begin_day(context),
            (None, _) => {}
            (Some(_), _) if event.command() == Some(Next) => {
                self.follow_store(context);
                self.open_next(context);
                if self.open.is_none() {
                    context.emit(Effect::Fanfare(Cue::Win));
                }
            }
            (Some(open), _) => {
                let before = open.page.outcome();
                open.page.update(event, context);
                let (index, outcome) = (open.index, open.page.outcome());
                if outcome != before {
                    self.record(index, outcome, context);
                }
            }
        }
    }

    fn screen(&self) -> Option<Screen> {
        let Some(round) = &self.round else { return self.instead.as_ref()?.screen() };
        let Some(open) = &self.open else { return Some(self.finish(round)) };
        let (mut screen, outcome) = (open.page.screen()?, open.page.outcome());
        let (number, tasks) = (open.index + 1, round.tasks.len());
        screen.variant = "lesson";
        screen.heading = t!(practice_heading, number = number, tasks = tasks, title = &open.title);
        if outcome.is_over {
            screen.status.words = sentences([&screen.status.words, &open.note]);
            let label =
                if round.done_count() == tasks { t!(practice_finish) } else { t!(lesson_next) };
            screen.toolbar.push(Item::button(
                label,
                None,
                outcome.onward_look(),
                Command::own(Next),
            ));
        }
        Some(screen)
    }

    fn needs(&self) -> Needs {
        self.open.as_ref().map(|open| open.page.needs()).unwrap_or_default()
    }
}
