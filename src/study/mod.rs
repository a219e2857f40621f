//! The viewer, lessons, puzzles and practice. Each is a controller of `fourfold_study`, and one
//! component draws them all.

mod cards;
mod cells;
mod lists;
mod stage;
mod timeline;

use crate::boards::{self, DrawBoard};
use crate::driver::{Driven, Sender, drive};
use crate::play::items;
use crate::ui::lazy::loading;
use crate::ui::reactive::{Watched, dynamic, on_change};
use crate::ui::sheet::{SiteSheet, use_site_sheet};
use crate::ui::tag::tag;
use crate::ui::today::use_today;
use fourfold_core::route::{GamePage, Route};
use fourfold_play::board::Board;
use fourfold_play::command::Command;
use fourfold_play::controller::Input;
use fourfold_study::controller::{self, Open};
use fourfold_study::game::StudyGame;
use fourfold_study::screen::{Gesture, Kind, Screen};
use fourfold_study::viewer::{self, Layer, Memory};
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

thread_local! {
    static MEMORY: Rc<RefCell<Memory>> = Rc::default();
}

/// What the parts of a study page are drawn from, and how they act.
#[derive(Clone)]
struct Shown {
    /// The screen without its board, which is watched apart.
    screen: Rc<Watched<Screen>>,
    board: Rc<Watched<Board>>,
    send: Sender,
}

impl Shown {
    fn command(&self, command: Command) {
        (self.send)(Input::Command(command));
    }

    fn gesture(&self, gesture: Gesture) {
        self.command(Command::own(gesture));
    }

    /// A view of one part of the screen, which is drawn again when `is_same` says that it differs.
    fn part(
        &self,
        is_same: fn(&Screen, &Screen) -> bool,
        draw: fn(&Screen, &Self) -> Vec<AnyView>,
    ) -> AnyView {
        let (screen, shown) = (self.screen.watch(is_same), self.clone());
        dynamic(move || draw(&screen(), &shown))
    }
}

/// The viewer of `G`'s games, with the layer that the route names.
pub fn viewer_page<G: StudyGame>(route: Route) -> AnyView {
    let layer = match route {
        Route::Game(_, GamePage::Review) => Layer::Story,
        Route::Game(_, GamePage::Analysis) => Layer::Values,
        _ => Layer::None,
    };
    study_page(viewer::open::<G>(layer), |_| Some(boards::of::<G>()))
}

/// The page that `open` makes of the address. `board_of` gives the board of the game with a slug.
pub fn study_page(open: Open, board_of: fn(&str) -> Option<DrawBoard>) -> AnyView {
    let (screen, board) = (Watched::new(Screen::default()), Watched::new(Board::default()));
    let (written, drawn) = (screen.clone(), board.clone());
    let show = move |mut screen: Screen| {
        drawn.set(std::mem::take(&mut screen.board));
        written.set(screen);
    };
    let controller = controller::start(open, MEMORY.with(Rc::clone));
    let Driven { send, is_open, fanfare } = drive(controller, Box::new(show));
    // Like a setting, the date is something that a page reads afresh when it has changed.
    let (today, on_new_day) = (use_today(), send.clone());
    on_change(move || _ = today.get(), move || on_new_day(Input::SettingsChanged));
    let site_sheet = use_site_sheet();
    let send = Rc::new(move |input| match input {
        Input::Command(command) if command == Command::own(Gesture::Import) => {
            site_sheet.set(Some(SiteSheet::OpenOrImport));
        }
        input => send(input),
    });
    let layout = screen.watch(|a, b| (a.kind, a.slug) == (b.kind, b.slug));
    let shown = Shown { screen, board, send };
    let turns = Cell::new(false);
    let page = dynamic(move || {
        let (kind, slug) = (layout().kind, layout().slug);
        let page = untrack(|| match board_of(slug).filter(|_| kind != Kind::Message) {
            Some(draw_board) => stage::stage_of(&shown, draw_board),
            None => message(&shown),
        });
        let page = if is_open.get() { page } else { loading() };
        // Leptos would draw one kind of board over another's elements. Taking turns at two kinds of
        // wrapper has each built afresh.
        tag(if turns.replace(!turns.get()) { "div" } else { "section" }, "study-page")
            .children(vec![page])
    });
    vec![page, fanfare.view()].into_any()
}

fn message(shown: &Shown) -> AnyView {
    shown.part(
        |a, b| (&a.heading, &a.controls) == (&b.heading, &b.controls),
        |screen, shown| {
            let heading = (!screen.heading.is_empty()).then(|| tag("h2", "").text(&screen.heading));
            let parts = heading.into_iter().chain(items(&screen.controls, &shown.send)).collect();
            vec![
                tag("div", &["page message ", screen.variant].concat())
                    .attr("aria-live", "polite")
                    .children(parts),
            ]
        },
    )
}
