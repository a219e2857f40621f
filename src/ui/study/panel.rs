//! The review's frame: its summary, the comment on a move, stepping and retrying.

use super::StudyBoard;
use super::timeline::{MoveList, Timeline, grade_name};
use crate::kit::review::Fault;
use crate::kit::route::{GamePage, Route};
use crate::kit::study::{Mode, Report, Study};
use crate::ui::board::ChartKey;
use crate::ui::controls::{Button, Figures, Link, Progress};
use crate::ui::controls::{Icon, Look};
use crate::ui::engine::{EngineLink, EngineState};
use crate::ui::input::on_key;
use crate::ui::stage::{Stage, Status};
use leptos::prelude::*;

/// The game under study. Its callbacks take a move's number.
pub struct Subject {
    pub game: &'static str,
    pub link: String,
    pub chart: ChartKey,
    pub move_name: Callback<usize, String>,
    pub short_name: Callback<usize, String>,
    pub task: Callback<usize, String>,
}

#[derive(Clone, Copy)]
pub struct Judge {
    pub engine: EngineLink,
    pub is_cancelled: RwSignal<bool>,
}

/// `judge` is `None` in a replay, and an error for a game that cannot be judged.
pub fn study_page(
    subject: Subject,
    board: StudyBoard,
    study: RwSignal<Study>,
    report: RwSignal<Report>,
    judge: Option<Result<Judge, &'static str>>,
) -> AnyView {
    let Subject { game, link, chart, move_name, short_name, task } = subject;
    let is_searching = Memo::new(move |_| study.read().is_searching());
    let chart = StoredValue::new(matches!(judge, Some(Ok(_))).then_some(chart));
    open_on_turning_point(study, report);
    step_by_keys(study);

    let lead = move || match judge {
        _ if is_searching.get() => {
            let number = study.read_untracked().cursor + 1;
            let text = format!("{}. The game went: {}.", task.run(number), move_name.run(number));
            lead_view("Your move", text).into_any()
        }
        Some(Ok(judge)) => view! { <Summary judge report /> }.into_any(),
        Some(Err(why)) => lead_view("Replay", why.to_owned()).into_any(),
        None => {
            let to = Route::Game(game, GamePage::Review).with(link.clone());
            view! {
                <div class="lead row">
                    <h2>"Replay"</h2>
                    <Link label="Review this game" to icon=Icon::Review />
                </div>
            }
            .into_any()
        }
    };
    let spoken = Signal::derive(move || {
        if study.read().mode == Mode::Browse { String::new() } else { board.announcement.get() }
    });
    let timeline = move || {
        (!is_searching.get()).then(|| {
            let figures = move || {
                report
                    .read()
                    .summary
                    .clone()
                    .map(|summary| view! { <Figures figures=summary.figures /> })
            };
            view! {
                <Timeline study report chart=chart.get_value() />
                {figures}
                <MoveList study report short_name />
            }
        })
    };
    view! {
        <Stage game class="study" shape=board.shape>
            {lead}
            <Link
                label="Leave"
                to=Route::Game(game, GamePage::Play)
                icon=Icon::Close
                look=Look::Icon
                class="leave"
            />
            {board.view}
            <div class="panel">
                <Steps study report />
                <div class="comment">
                    <Status spoken pause_ms=300>
                        {move || comment(&study.read(), &report.read(), move_name, board.refusal)}
                    </Status>
                    <Actions study report />
                </div>
                {timeline.into_any()}
            </div>
        </Stage>
    }
    .into_any()
}

pub fn lead_view(heading: &'static str, text: String) -> impl IntoView {
    view! {
        <div class="lead">
            <h2>{heading}</h2>
            <p>{text}</p>
        </div>
    }
}

/// Unless the player has already gone somewhere.
fn open_on_turning_point(study: RwSignal<Study>, report: RwSignal<Report>) {
    let turning_point = Memo::new(move |_| report.read().summary.as_ref()?.turning_point);
    Effect::new(move || {
        if let Some(number) = turning_point.get()
            && study.with_untracked(|study| *study == Study::at_end(study.length))
        {
            study.write().go_to(number);
        }
    });
}

fn step_by_keys(study: RwSignal<Study>) {
    on_key(move |event| {
        let is_stepping = matches!(study.read_untracked().mode, Mode::Browse | Mode::Line(_));
        match event.key().as_str() {
            "ArrowLeft" if is_stepping => study.write().back(),
            "ArrowRight" if is_stepping => study.write().forward(),
            "Home" if is_stepping => study.write().go_to(0),
            "End" if is_stepping => study.write().go_to(usize::MAX),
            "Escape" => study.write().return_to_game(),
            _ => return false,
        }
        true
    });
}

fn comment(
    study: &Study,
    report: &Report,
    move_name: Callback<usize, String>,
    refusal: Signal<String>,
) -> String {
    let number = study.cursor;
    match (&study.mode, study.verdict()) {
        (Mode::Retry(_), None) => "Play your answer on the board.".into(),
        (Mode::Retry(_), Some(false)) => refusal.get(),
        (Mode::Retry(_), Some(true)) => {
            format!(
                "That is the move. In the game: {}. {}",
                move_name.run(number + 1),
                report.fault(number + 1).map_or("", |fault| &fault.reason)
            )
        }
        (Mode::Line(line), _) => format!(
            "The forced line after move {number}: {} of {}.",
            study.branch.len(),
            line.len()
        ),
        (Mode::Explore, _) => "Trying other moves. The game itself stays as it is.".into(),
        (Mode::Browse, _) => {
            let played = if number == 0 {
                "The start.".into()
            } else {
                format!("Move {number}: {}.", move_name.run(number))
            };
            let is_in_summary = report
                .summary
                .as_ref()
                .is_some_and(|summary| summary.turning_point == Some(number));
            let standing = report.standings.get(number).and_then(Option::as_ref);
            let standing = standing.map_or("", |standing| &standing.words);
            let judged = match report.fault(number) {
                Some(fault) if is_in_summary => format!("{}. {standing}", grade_name(fault.grade)),
                Some(fault) => format!("{}. {}", grade_name(fault.grade), fault.reason),
                None if report.fault(number + 1).is_some() => {
                    format!("{standing} The board marks a better move than the next.")
                }
                None => standing.to_owned(),
            };
            format!("{played} {judged}")
        }
    }
}

#[component]
fn Summary(judge: Judge, report: RwSignal<Report>) -> impl IntoView {
    let words =
        Memo::new(move |_| report.read().summary.as_ref().map(|summary| summary.words.clone()));
    let percent = Signal::derive(move || (report.read().progress * 100.0) as u32);
    let state = Memo::new(move |_| (judge.is_cancelled.get(), judge.engine.is_working()));
    let progress = move || match state.get() {
        (true, _) => view! {
            <p>"Stopped."</p>
            <Button
                label="Carry on"
                look=Look::Quiet
                on_press=move || judge.is_cancelled.set(false)
            />
        }
        .into_any(),
        (false, true) => view! {
            <Progress label="Judging the moves" percent />
            <Button
                label="Cancel"
                look=Look::Quiet
                on_press=move || judge.is_cancelled.set(true)
            />
        }
        .into_any(),
        (false, false) => ().into_any(),
    };
    let summary = move || match words.get() {
        Some(words) => view! {
            <section aria-label="Turning point">
                <h2>"Turning point"</h2>
                <p>{words}</p>
            </section>
        }
        .into_any(),
        None => view! {
            <h2>"Review"</h2>
            <p>"Judging the moves…"</p>
        }
        .into_any(),
    };
    view! {
        <div class="lead">
            <div aria-live="polite">{summary}</div>
            <EngineState engine=judge.engine>
                <div class="row">{progress}</div>
            </EngineState>
        </div>
    }
}

#[component]
fn Steps(study: RwSignal<Study>, report: RwSignal<Report>) -> impl IntoView {
    let cannot_go_back = Signal::derive(move || !study.read().can_go_back());
    let cannot_go_on = Signal::derive(move || !study.read().can_go_on());
    let next_error = Memo::new(move |_| {
        report.read().fault_after(study.read().cursor).filter(|_| !study.read().is_searching())
    });
    let go_to_error =
        move || next_error.get().into_iter().for_each(|number| study.write().go_to(number));
    view! {
        <div class="toolbar">
            <Button
                label="Start"
                icon=Icon::First
                disabled=cannot_go_back
                on_press=move || study.write().go_to(0)
            />
            <Button
                label="Previous"
                icon=Icon::Previous
                disabled=cannot_go_back
                on_press=move || study.write().back()
            />
            <Button
                label="Next"
                icon=Icon::Next
                disabled=cannot_go_on
                on_press=move || study.write().forward()
            />
            <Button
                label="End"
                icon=Icon::Last
                disabled=cannot_go_on
                on_press=move || study.write().go_to(usize::MAX)
            />
            <Button
                label="Next error"
                icon=Icon::KeyMoment
                disabled=Signal::derive(move || next_error.get().is_none())
                on_press=go_to_error
            />
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Offer {
    Retry,
    Line,
    Answer,
    Return,
}

#[component]
fn Actions(study: RwSignal<Study>, report: RwSignal<Report>) -> impl IntoView {
    let fault = move || -> Option<Fault<char>> {
        report.read().fault(study.read().move_in_question()).cloned()
    };
    let offers = Memo::new(move |_| {
        let (study, fault) = (study.read(), fault());
        let is_browsing = study.mode == Mode::Browse;
        let offered = [
            (Offer::Retry, fault.is_some() && (is_browsing || study.verdict() == Some(false))),
            (Offer::Line, is_browsing && fault.is_some_and(|fault| !fault.line.is_empty())),
            (Offer::Return, !is_browsing),
            // Last, so that a double click on "Try again" cannot land on it.
            (Offer::Answer, study.is_searching()),
        ];
        offered.into_iter().filter(|offer| offer.1).map(|offer| offer.0).collect::<Vec<_>>()
    });
    let button = move |offer| {
        let (label, look) = match offer {
            Offer::Retry => ("Try again", Look::Primary),
            Offer::Line => ("Show the line", Look::Plain),
            Offer::Answer => ("Show answer", Look::Plain),
            Offer::Return => ("Back to the game", Look::Plain),
        };
        let act = move || match (offer, fault()) {
            (Offer::Retry, Some(fault)) => study.write().retry(&fault),
            (Offer::Line, Some(fault)) => study.write().show_line(&fault),
            (Offer::Answer, _) => study.write().reveal(),
            _ => study.write().return_to_game(),
        };
        view! { <Button label look on_press=act /> }
    };
    view! { <div class="row">{move || offers.get().into_iter().map(button).collect_view()}</div> }
}
