//! Learn and its lessons, practice, and puzzles.

use crate::boards::{self, DrawBoard};
use crate::platform::download;
use crate::study::study_page;
use crate::ui::button::{button, rescue_focus};
use crate::ui::lazy::{Build, Loading, NotLoaded, lazy};
use crate::ui::navigation::{href, use_link};
use crate::ui::reactive::dynamic;
use crate::ui::store::{use_query, use_store};
use crate::ui::tag::{span, tag};
use fourfold_connect_four::puzzles::{self, PuzzleSet};
use fourfold_core::game::Game;
use fourfold_core::link::Params;
use fourfold_core::route::Route;
use fourfold_games::each_game;
use fourfold_play::icon::Icon;
use fourfold_play::item::{ButtonLabel, Look};
use fourfold_study::controller::Open;
use fourfold_study::learn;
use fourfold_study::learn::course::{self, Course};
use fourfold_study::learn::path::{NextStep, Path, PathSection, PathStep, path};
use fourfold_text::t;
use leptos::prelude::*;
use std::rc::Rc;

fn courses() -> Vec<Course> {
    each_game!(G with study => Course::of::<G>()).collect()
}

fn board_of(slug: &str) -> Option<DrawBoard> {
    each_game!(G with study => (G::SLUG, boards::of::<G>())).find(|it| it.0 == slug).map(|it| it.1)
}

pub fn page(route: Route) -> AnyView {
    match route {
        Route::Game(slug, _) => {
            let course = courses().into_iter().find(|course| course.slug == slug);
            course.map(|course| study_page(learn::drills(course), board_of)).into_any()
        }
        Route::Puzzle => with_puzzles(|file| Some(puzzles::page::open(PuzzleSet::decode(&file)?))),
        Route::Practice => unless_lesson(|| {
            with_puzzles(|file| {
                PuzzleSet::decode(&file).map(|_| learn::todays_practice(courses(), file))
            })
        }),
        _ => unless_lesson(paths),
    }
}

/// The lesson or the stage that the address names, and otherwise `page`.
fn unless_lesson(page: fn() -> AnyView) -> AnyView {
    let link = use_link();
    let names_one = Memo::new(move |_| {
        let link = Params::parse(&link.read());
        link.has("lesson") || link.has("road")
    });
    dynamic(move || match names_one.get() {
        true => untrack(|| study_page(learn::lessons(courses()), board_of)),
        false => untrack(page),
    })
}

/// The page that `open` makes of the puzzles' file, once that has been fetched whole.
fn with_puzzles(open: fn(Vec<u8>) -> Option<Open>) -> AnyView {
    lazy(Rc::new(move || -> Loading<Build> {
        Box::pin(async move {
            let open =
                download::fetch_bytes(PuzzleSet::FILE).await.and_then(open).ok_or(NotLoaded)?;
            Ok(Box::new(move || study_page(open, board_of)) as Build)
        })
    }))
}

fn paths() -> AnyView {
    on_cleanup(rescue_focus);
    let (store, experience) =
        (use_store(), use_query(|| (), |it, ()| course::experience(&courses(), it)));
    let paths = dynamic(move || {
        let (courses, experience) = (courses(), experience.get().unwrap_or_default());
        let paths = experience
            .into_iter()
            .map(|it| store.read(|store| path(&courses[it.course], it, store)));
        paths.map(draw_path).collect::<Vec<_>>()
    });
    let practice = ButtonLabel {
        address: Some(Route::Practice.into()),
        ..ButtonLabel::new(t!(heading_practice), Some(Icon::Drill), Look::Plain)
    };
    tag("div", "page learn").children(vec![button(&practice, "", Rc::new(|| ())), paths])
}

fn draw_path(Path { game, sections }: Path) -> AnyView {
    let mut parts = vec![tag("h2", "").text(&game)];
    for PathSection { title, steps } in sections {
        parts.push(tag("h3", "").text(&title));
        parts.push(tag("ol", "path").children(steps.into_iter().map(draw_step).collect()));
    }
    tag("section", "").attr("aria-label", &game).children(parts)
}

fn draw_step(PathStep { title, detail, to, is_done, next }: PathStep) -> AnyView {
    let words = vec![tag("b", "").text(&(title + " ")), span("detail", &detail)];
    let (class, parts) = match next {
        Some(NextStep { picture, action }) => {
            let picture = tag("span", "frame").decorative().html(&picture);
            let words = words.into_iter().chain([span("button primary", &[" ", &action].concat())]);
            ("next", vec![picture, tag("span", "about").children(words.collect())])
        }
        None => (if is_done { "done" } else { "open" }, words),
    };
    tag("li", class).children(vec![tag("a", "").attr("href", &href(&to)).children(parts)])
}
