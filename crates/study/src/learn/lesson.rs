//! A lesson's page.

use super::course::{Course, Part};
use super::lesson_address;
use super::progress::Progress;
use crate::controller::Open;
use crate::page::{Context, Event, Message, Needs, Page};
use crate::screen::{Jump, JumpList, Screen, link};
use fourfold_core::link::Params;
use fourfold_core::route::{Address, Route};
use fourfold_play::board::Cue;
use fourfold_play::command::Command;
use fourfold_play::controller::Effect;
use fourfold_play::item::{Item, Look, Tone};
use fourfold_saves::lessons::add_solved;
use fourfold_text::{number, sentences, t};

/// Goes to the part with this number, counted from 1.
#[derive(Clone, Copy, PartialEq)]
struct ShowPart(u8);

struct Lesson {
    title: String,
    parts: Vec<Part>,
    progress: Progress,
    next_lesson: Option<&'static str>,
    /// The number of the part that is open, and its page.
    number: u8,
    page: Box<dyn Page>,
}

/// Opens the lesson, or the other offer of a path, that a link to Learn names.
pub fn open(courses: Vec<Course>) -> Open {
    Box::new(move |link, context| {
        let link = Params::parse(link);
        let offer = courses.iter().find_map(|course| (course.practice_page)(&link, context));
        offer
            .map_or_else(|| Lesson::open(&courses, &link, context), Ok)
            .unwrap_or_else(|why| Message::page(why, Tone::Alert, t!(lesson_all), Route::Learn))
    })
}

impl Lesson {
    /// Opens the part that the link names, or else the first that is unsolved.
    fn open(
        courses: &[Course],
        link: &Params,
        context: &mut Context,
    ) -> Result<Box<dyn Page>, String> {
        let id = link.get("lesson").ok().flatten().unwrap_or_default();
        let find =
            |course: &'_ Course| course.lessons.iter().position(|it| id.eq_ignore_ascii_case(it.0));
        let found = courses.iter().find_map(|course| Some((course, find(course)?)));
        let (course, index) = found.ok_or_else(|| t!(lesson_unknown))?;
        let ((id, title), parts) = (course.lessons[index].clone(), (course.parts)(index));
        let progress = Progress::read(context.store, id, parts.len() as u8);
        let number = match link.get("part") {
            Ok(None) => progress.first_unsolved().or(Some(1)),
            Ok(Some(number)) => number.parse().ok().filter(|it| (1..=progress.length).contains(it)),
            Err(_) => None,
        };
        let number = number.ok_or_else(|| t!(lesson_no_such_part, length = progress.length))?;
        let page = parts[usize::from(number - 1)].start(context);
        let next_lesson = course.lessons.get(index + 1).map(|lesson| lesson.0);
        Ok(Box::new(Self { title, parts, progress, next_lesson, number, page }))
    }

    /// The button after a part: to the next part, the next lesson or the path.
    fn onward(&self, look: Look) -> Item {
        match (self.progress.after(self.number), self.next_lesson) {
            (Some(part), _) => {
                Item::button(t!(lesson_next), None, look, Command::own(ShowPart(part)))
            }
            (None, Some(id)) => link(t!(lesson_next_lesson), None, look, lesson_address(id)),
            (None, None) => link(t!(lesson_more_practice), None, look, Route::Learn),
        }
    }

    fn steps(&self) -> JumpList {
        let step = |part: u8| {
            let is_solved = self.progress.solved.has(part);
            Jump {
                name: Some(t!(lesson_part, number = part, solved = is_solved)),
                class: if is_solved { "solved" } else { "" },
                ..Jump::new(number(part), part == self.number, Command::own(ShowPart(part)))
            }
        };
        let jumps = (1..=self.progress.length).map(step).collect();
        JumpList { class: "lesson-steps", label: t!(lesson_parts), jumps }
    }
}

impl Page for Lesson {
    fn update(&mut self, event: Event, context: &mut Context) {
        if let Some(ShowPart(number)) = event.command() {
            (self.number, self.page) = (number, self.parts[usize::from(number - 1)].start(context));
            return context.follow_with_address();
        }
        let was_solved = self.page.outcome().is_solved;
        self.page.update(event, context);
        let Progress { id, length, .. } = self.progress;
        let (is_just_solved, was_finished) =
            (self.page.outcome().is_solved && !was_solved, self.progress.is_finished());
        if is_just_solved {
            add_solved(context.store, id, self.number);
            // Or a reload would go on to the next part.
            context.follow_with_address();
        }
        self.progress = Progress::read(context.store, id, length);
        if is_just_solved && !was_finished && self.progress.is_finished() {
            context.emit(Effect::Fanfare(Cue::Win));
        }
    }

    fn screen(&self) -> Option<Screen> {
        let (mut screen, outcome) = (self.page.screen()?, self.page.outcome());
        (screen.variant, screen.heading) = ("lesson", self.title.clone());
        if outcome.is_solved {
            screen.toolbar = vec![self.onward(Look::Primary)];
        }
        if outcome.is_solved && self.progress.after(self.number).is_none() {
            screen.status.words = sentences([&screen.status.words, &t!(lesson_finished)]);
        }
        screen.lists.push(self.steps());
        screen.footer = vec![link(t!(lesson_all), None, Look::Quiet, Route::Learn)];
        Some(screen)
    }

    fn needs(&self) -> Needs {
        self.page.needs()
    }

    fn address(&self) -> Option<Address> {
        Some(Route::Learn.with(format!("lesson={}&part={}", self.progress.id, self.number)))
    }
}
