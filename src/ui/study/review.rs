//! Opens a link's game for review or replay, and feeds the panel from the game's judge.

use super::panel::{Judge, Subject, study_page};
use super::study_board;
use crate::kit::game::Move;
use crate::kit::library::drills::{self, Drill};
use crate::kit::link::Params;
use crate::kit::review::{Fault, Grade};
use crate::kit::route::{GamePage, Route};
use crate::kit::session::Session;
use crate::kit::study::{Mode, Report, Study};
use crate::platform::clock;
use crate::platform::storage::with_store;
use crate::ui::board::GameView;
use crate::ui::engine::use_engine;
use crate::ui::message::MessagePage;
use crate::ui::navigation::use_link;
use crate::ui::play::{link_fault, visit};
use leptos::prelude::*;

pub fn review_page<G: GameView>() -> AnyView {
    open::<G>(true)
}

pub fn replay_page<G: GameView>() -> AnyView {
    open::<G>(false)
}

fn open<G: GameView>(judged: bool) -> AnyView {
    let link = use_link();
    let page = move || {
        let link = link.get();
        let back = |text: String, is_alert| {
            view! {
                <MessagePage
                    text
                    is_alert
                    label="Go to the game"
                    to=Route::Game(G::SLUG, GamePage::Play)
                />
            }
            .into_any()
        };
        untrack(|| match visit::<G>(&link) {
            Ok(Some(session)) => show(&session, Params::parse(&link), judged),
            Ok(None) => {
                back("Choose Review in a game, or in the list of past games.".into(), false)
            }
            Err(error) => back(link_fault(&error), true),
        })
    };
    page.into_any()
}

fn show<G: GameView>(session: &Session<G>, params: Params, judged: bool) -> AnyView {
    let length = session.history().moves().len();
    let history = StoredValue::new(session.history().clone());
    let (study, report) =
        (RwSignal::new(Study::at_end(length)), RwSignal::new(Report::new(length)));
    let marks = Signal::derive(move || {
        let study = study.read();
        let report = report.read();
        let fault = report.fault(study.cursor).filter(|_| study.mode == Mode::Browse);
        fault.map(|fault| fault.marks.clone()).unwrap_or_default()
    });

    let suggested = Signal::derive(move || {
        let (study, report) = (study.read(), report.read());
        // Beside the marks of another error, it would be taken for that one's better move.
        let is_clear = study.mode == Mode::Browse && report.fault(study.cursor).is_none();
        let coming = report.fault(study.cursor + 1).filter(|_| is_clear)?;
        G::Move::from_letter(*coming.better.first()?)
    });

    let setup = session.setup.clone();
    let keep_drill = move |fault: &Fault<char>| {
        let history = history.read_value();
        let before = fault.number.saturating_sub(1).min(length);
        let position = history.position_at(before);
        if fault.grade > Grade::Inaccuracy
            && G::is_own_move(&params, &position)
            && let Some(&played) = history.moves().get(before)
        {
            let drill = Drill {
                game: G::SLUG.to_owned(),
                position: G::position_link(&setup, &history.moves()[..before], &position),
                better: fault.better.iter().collect(),
                reason: format!("{}. {}", G::move_name(&position, played), fault.reason),
                error: None,
                streak: 0,
                due: clock::today(),
                answers: 0,
            };
            with_store(|store| drills::add(store, drill));
        }
    };
    let on_reply = Callback::new(move |reply| {
        let Some(finding) = G::finding(reply) else { return };
        if let Some(fault) = report.write().add(finding) {
            keep_drill(fault);
        }
    });
    let judge = judged.then(|| {
        let request = G::review_request(&session.setup, session.history())?;
        let is_cancelled = RwSignal::new(false);
        let wanted = Memo::new(move |_| (!is_cancelled.get()).then(|| request.clone()));
        Ok(Judge { engine: use_engine::<G::Engine>(wanted, on_reply), is_cancelled })
    });

    let before = move |number: usize| history.read_value().position_at(number.saturating_sub(1));
    let played =
        move |number: usize| history.read_value().moves().get(number.wrapping_sub(1)).copied();
    let subject = Subject {
        game: G::SLUG,
        link: session.link(),
        chart: G::CHART,
        move_name: Callback::new(move |number| {
            played(number).map(|played| G::move_name(&before(number), played)).unwrap_or_default()
        }),
        short_name: Callback::new(move |number| {
            played(number).map(|played| played.to_string()).unwrap_or_default()
        }),
        task: Callback::new(move |number| G::task(&before(number))),
    };
    let board = study_board(history, study, marks, suggested);
    study_page(subject, board, study, report, judge)
}
