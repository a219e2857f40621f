//! The review and the replay of a link's game.

use super::advice::{Advice, MoveLabels};
use super::card::ReviewCard;
use super::exercise::ExerciseStage;
use super::judging::{Judging, JudgingState, Review};
use super::opening::{LinkedGame, linked_game, refusal};
use super::overview::{KeyMoments, Summary, TurningPoint, practice};
use super::stage::{StudyBoard, StudyStage, StudyView, use_shown};
use super::steps::Steps;
use super::timeline::{GameMoves, Timeline};
use crate::platform::{clock, database};
use crate::ui::controls::{Button, Icon, Link, Look};
use crate::ui::engine::EngineState;
use crate::ui::keys::on_key;
use crate::ui::navigation::{use_link, use_navigator};
use crate::ui::reactive::effect;
use fourfold_common::random::Random;
use fourfold_core::link::Params;
use fourfold_core::route::{Address, GamePage, Route};
use fourfold_saves::session;
use fourfold_study::coach::MomentOf;
use fourfold_study::exercise::practice::retry_of;
use fourfold_study::exercise::{Attempt, Exercise, Phase};
use fourfold_study::review_cursor::Topic;
use fourfold_text::t;
use leptos::prelude::*;

/// Whether a page judges its game.
#[derive(Clone)]
enum Purpose {
    Judged(Judging),
    /// A replay, with the address of its review.
    Reviewable(Address),
    /// A replay, with why there can be no review.
    Unreviewable(String),
}

pub fn review_page<G: StudyView>() -> AnyView {
    open::<G>(GamePage::Review)
}

pub fn replay_page<G: StudyView>() -> AnyView {
    open::<G>(GamePage::Replay)
}

fn open<G: StudyView>(page: GamePage) -> AnyView {
    let link = use_link();
    let open = move |link: String| match linked_game::<G>(&link) {
        Ok(Some(game)) => show::<G>(game, &link, page),
        Ok(None) => refusal::<G>(t!(review_no_game), false),
        Err(page) => page,
    };
    (move || {
        let link = link.get();
        untrack(|| open(link))
    })
    .into_any()
}

fn show<G: StudyView>((setup, history): LinkedGame<G>, link: &str, page: GamePage) -> AnyView {
    let own_sides = G::own_sides(&Params::parse(link));
    let you = if let [side] = own_sides[..] { Some(side) } else { None };
    let why_not = G::refusal(&setup).or(history.moves().is_empty().then(|| t!(review_no_moves)));
    let on_help = mark_helped::<G>(setup.clone(), history.played().to_vec(), !own_sides.is_empty());
    let review = Review::<G>::new(setup, history, you);
    let retry = RwSignal::new(None::<(usize, Exercise<G>)>);
    let is_trying =
        Memo::new(move |_| retry.read().is_some() || *review.topic.read() == Topic::Tried);
    let purpose = match (why_not, page) {
        (Some(why), _) => Purpose::Unreviewable(why),
        (None, GamePage::Review) => Purpose::Judged(Judging::start(review, own_sides, is_trying)),
        (None, _) => {
            let fragment = link.trim_start_matches('#').replace('#', "&");
            Purpose::Reviewable(Route::Game(G::SLUG, GamePage::Review).with(fragment))
        }
    };
    let summary = Memo::new(move |_| review.summary_text());
    let opening = Memo::new(move |_| {
        let first = review.report.read().key_moments().first().map(|moment| moment.number);
        first.or_else(|| summary.read().as_ref()?.turning_point)
    });
    effect(move || {
        if let Some(number) = opening.get() {
            review.review_cursor.write().open_before(number);
        }
    });

    let on_retry = Callback::new(move |moment: MomentOf<G>| {
        review.show_move(moment.number);
        let start = review.review_cursor.read_untracked().tree().situation();
        retry.set(Some((moment.number, retry_of(start, &moment))));
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    let page = move || match retry.get() {
        Some((number, exercise)) => {
            view! { <Retry number exercise on_leave=move || retry.set(None) /> }.into_any()
        }
        None => view! { <ReviewStage review summary purpose=purpose.clone() on_retry on_help /> }
            .into_any(),
    };
    page.into_any()
}

/// Returns a callback that marks the player's own unfinished game as helped, since a tried move
/// shows the engine's values.
fn mark_helped<G: StudyView>(setup: G::Setup, moves: Vec<G::Move>, is_own: bool) -> Callback<()> {
    Callback::new(move |()| {
        if is_own {
            let (setup, moves, at) = (setup.clone(), moves.clone(), clock::environment());
            wasm_bindgen_futures::spawn_local(async move {
                let _ =
                    database::write(|it| session::mark_helped::<G>(it, &setup, &moves, at)).await;
            });
        }
    })
}

/// A second try at a move. It replaces the review, so that nothing on screen gives the answer away.
#[component]
fn Retry<G: StudyView>(
    number: usize,
    exercise: Exercise<G>,
    #[prop(into)] on_leave: Callback<()>,
) -> impl IntoView {
    let attempt = RwSignal::new(Attempt::new(exercise));
    on_key(move |event| (event.key() == "Escape").then(|| on_leave.run(())).is_some());
    let aside = move || {
        view! {
            <Show when=move || *attempt.read().phase() != Phase::Solved>
                <Button label=t!(review_back) look=Look::Quiet on_press=on_leave />
            </Show>
        }
    };
    view! {
        <ExerciseStage attempt heading=t!(review_retry_heading, number = number) aside>
            <Button label=t!(review_back) look=Look::Primary on_press=on_leave />
        </ExerciseStage>
    }
}

#[component]
fn ReviewStage<G: StudyView>(
    review: Review<G>,
    summary: Summary<G>,
    purpose: Purpose,
    on_retry: Callback<MomentOf<G>>,
    on_help: Callback<()>,
) -> impl IntoView {
    let Review { review_cursor, topic, you, .. } = review;
    let is_trying = Memo::new(move |_| *topic.read() == Topic::Tried);
    effect(move || {
        if is_trying.get() {
            on_help.run(());
        }
    });
    let advice =
        Advice::new(move || is_trying.get().then(|| review_cursor.read().tree().situation()), you);
    let shown = use_shown(move || review_cursor.read().tree().frame());
    let shape = Memo::new(move |_| G::shape(&shown.read().position));
    let on_move =
        Callback::new(move |by| review_cursor.write().play(by, &mut Random::new(clock::random())));
    on_key(move |event| {
        let leaves = event.key() == "Escape" && !topic.read_untracked().is_on_game();
        leaves.then(|| review_cursor.write().return_to_game()).is_some()
    });
    let board = move || {
        view! {
            <StudyBoard
                shown
                enabled=true
                takes_arrows=Signal::derive(move || G::PLAYED_BY_ARROWS && is_trying.get())
                takes_swipes=is_trying
                marks=Signal::derive(move || topic.read().marks().to_vec())
                played=Signal::derive(move || topic.read().error())
                suggested=Signal::derive(move || topic.read().good_move().or_else(|| advice.best()))
                values=advice.values
                on_move
            />
        }
    };
    let judging = if let Purpose::Judged(judging) = purpose { Some(judging) } else { None };
    let announcement = Signal::derive(move || G::announcement(&shown.read()));
    view! {
        <StudyStage game=G::SLUG class="study review" shape board>
            {lead::<G>(summary, purpose)}
            <ReviewSteps review is_trying is_judged=judging.is_some() />
            <ReviewCard review advice announcement on_retry />
            <Show when=move || is_trying.get()>
                <MoveLabels advice on_move />
                <EngineState engine=advice.engine>""</EngineState>
            </Show>
            {judging.map(|judging| view! { <JudgingState judging /> })}
            <Timeline review is_judged=judging.is_some() />
            <KeyMoments review />
            {judging.map(|judging| practice::<G>(summary, judging.drills))}
            <TurningPoint review summary />
            <GameMoves review />
            <ToAnalysis review on_help />
        </StudyStage>
    }
}

/// The text at the top of the page.
fn lead<G: StudyView>(summary: Summary<G>, purpose: Purpose) -> AnyView {
    let said = |words: String| {
        view! {
            <div class="lead">
                <p>{words}</p>
            </div>
        }
    };
    match purpose {
        Purpose::Judged(_) => {
            let headline =
                move || summary.get().map_or_else(|| t!(review_waiting), |text| text.headline);
            view! {
                <div class="lead" aria-live="polite">
                    <h2>{headline}</h2>
                </div>
                <p class="story" aria-live="polite">
                    {move || summary.get().map(|text| text.story)}
                </p>
            }
            .into_any()
        }
        Purpose::Reviewable(to) => view! {
            {said(t!(replay_help))}
            <Link label=t!(replay_review) to icon=Icon::Review look=Look::Primary class="offer" />
        }
        .into_any(),
        Purpose::Unreviewable(why) => said(why).into_any(),
    }
}

#[component]
fn ReviewSteps<G: StudyView>(
    review: Review<G>,
    is_trying: Memo<bool>,
    is_judged: bool,
) -> impl IntoView {
    let Review { review_cursor, report, topic, .. } = review;
    let next = Memo::new(move |_| {
        let current_moment = topic.read().moment().map(|moment| moment.number);
        report.read().moment_after(current_moment.unwrap_or_else(|| review_cursor.read().depth()))
    });
    let go_to_next = move || next.get().into_iter().for_each(|number| review.show_move(number));
    view! {
        <Steps
            can_go_back=Signal::derive(move || review_cursor.read().tree().can_go_back())
            can_go_on=Signal::derive(move || review_cursor.read().tree().can_go_on())
            takes_arrows=Signal::derive(move || !(G::PLAYED_BY_ARROWS && is_trying.get()))
            on_stride=Callback::new(move |seek| review_cursor.write().seek(seek))
        >
            <Show when=move || is_judged>
                <Button
                    label=t!(review_next_moment)
                    icon=Icon::KeyMoment
                    disabled=Signal::derive(move || next.get().is_none())
                    on_press=go_to_next
                />
            </Show>
        </Steps>
    }
}

/// Opens the analysis board. It is a button and not a link, since a long game's address is too
/// costly to write at every step.
#[component]
fn ToAnalysis<G: StudyView>(review: Review<G>, on_help: Callback<()>) -> impl IntoView {
    let navigator = use_navigator();
    let go = move || {
        on_help.run(());
        let fragment = review.review_cursor.read_untracked().tree().link();
        navigator.go(Route::Game(G::SLUG, GamePage::Analysis).with(fragment));
    };
    view! { <Button label=t!(review_analyse) icon=Icon::Analysis on_press=go /> }
}
