//! Under a live board: what is going on, what it asks of the player, and the result.

use super::controller::Live;
use super::words;
use crate::platform::page;
use crate::ui::controls::{Button, Icon, Look};
use crate::ui::ending::{Fanfare, summary};
use crate::ui::navigation::use_navigator;
use crate::ui::notices::use_notices;
use crate::ui::reactive::dynamic;
use fourfold_core::route::Address;
use fourfold_friends::client::ConnectionStatus;
use fourfold_friends::peer::Mismatch;
use fourfold_friends::room::Action;
use fourfold_friends::room_status::{Role, RoomStatus};
use fourfold_friends::turns::TakeBack;
use fourfold_play::board::Cue;
use fourfold_play::screen::Ending;
use fourfold_text::t;
use leptos::prelude::*;

/// Which buttons the dock offers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Offer {
    Nothing,
    Update,
    AnswerTakeBack,
    JoinByLink,
    SendMove,
}

fn offer(room_status: &RoomStatus) -> Offer {
    let is_by_turns = room_status.round_state.race().is_none();
    let is_friend_unreached = room_status.connection_status == ConnectionStatus::Unreachable
        || (room_status.connection_status == ConnectionStatus::Connected
            && !room_status.friend().is_present);
    match room_status.role {
        _ if room_status.mismatch == Some(Mismatch::NewerVersion) => Offer::Update,
        _ if room_status.take_back(room_status.near_seat().other()) == TakeBack::Asked => {
            Offer::AnswerTakeBack
        }
        Role::Arriving
            if is_by_turns && room_status.connection_status == ConnectionStatus::Unreachable =>
        {
            Offer::JoinByLink
        }
        Role::Player(_)
            if is_by_turns
                && room_status.has_guest
                && is_friend_unreached
                && !room_status.may_move =>
        {
            Offer::SendMove
        }
        _ => Offer::Nothing,
    }
}

#[component]
fn Offered(live: Live) -> impl IntoView {
    let (offered, notices) = (Memo::new(move |_| offer(&live.room_status.read())), use_notices());
    let send = move || {
        live.address_with_side().inspect(|it| notices.share(t!(live_move_message), it));
    };
    let update = || {
        page::tell_boot_script("fourfold:accept-update");
        // With no service worker, that event has no listener.
        set_timeout(|| _ = location().reload(), std::time::Duration::from_secs(2));
    };
    let answers = move || {
        let accept = move || live.act(Action::AcceptTakeBack);
        let decline = move || live.act(Action::DeclineTakeBack);
        view! {
            <Button label=t!(live_accept) look=Look::Primary on_press=accept />
            <Button label=t!(live_decline) on_press=decline />
        }
    };
    move || match offered.get() {
        Offer::Nothing => ().into_any(),
        Offer::Update => {
            view! { <Button label=t!(live_update) look=Look::Primary on_press=update /> }.into_any()
        }
        Offer::AnswerTakeBack => answers().into_any(),
        Offer::JoinByLink => {
            let (label, join) = (t!(live_join_by_link), move || live.take_seat());
            view! { <Button label icon=Icon::Link on_press=join /> }.into_any()
        }
        Offer::SendMove => {
            let label = t!(send_move);
            view! { <Button label icon=Icon::Link on_press=send /> }.into_any()
        }
    }
}

/// A line of help while a round goes on, and then its result.
#[component]
pub fn Dock(
    live: Live,
    /// Gives the game's own line of help.
    help: fn(&RoomStatus) -> String,
    /// Describes how the round ended, if no one resigned.
    describe_ending: fn(&RoomStatus) -> String,
    review: Callback<(), Address>,
    /// Shown beside the help and the result alike.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (room_status, navigator) = (live.room_status, use_navigator());
    let is_over = Memo::new(move |_| room_status.read().round_state.ending.is_some());
    let note = Memo::new(move |_| {
        let room_status = room_status.read();
        words::note(&room_status).unwrap_or_else(|| help(&room_status).into())
    });
    let ending = Memo::new(move |_| {
        let room_status = room_status.read();
        let (me, wins) = (room_status.near_seat(), room_status.wins);
        let tally = t!(
            live_tally,
            ours = wins.of(Some(me)),
            theirs = wins.of(Some(me.other())),
            draws = wins.draws
        );
        Ending {
            heading: words::verdict(&room_status).unwrap_or_default(),
            detail: words::result_detail(&room_status, describe_ending(&room_status)),
            figure: Some((tally, t!(match_score))),
            face: String::new(),
            is_triumph: has_won(&room_status),
        }
    });
    let fanfare = Fanfare::new();
    let mark_the_end = move |is_over: &bool, _: Option<&bool>, _| match room_status.read_untracked()
    {
        room_status if !is_over || room_status.my_seat().is_none() => {}
        room_status if has_won(&room_status) => fanfare.give(Cue::Win),
        _ => fanfare.give(Cue::Loss),
    };
    Effect::watch(move || is_over.get(), mark_the_end, false);
    let tone = move || -> &'static str { note.read().tone.into() };
    let playing = move || {
        view! {
            <div>
                <div class="line" aria-live="polite">
                    <p class=tone prop:textContent=move || note.get().text></p>
                </div>
                <div class="buttons">
                    <Offered live />
                </div>
            </div>
        }
    };
    let has_offered = move || room_status.with(|it| it.occupants[it.near_seat()].wants_rematch);
    let is_asked =
        move || room_status.with(|it| it.my_seat().is_some() && it.friend().wants_rematch);
    view! {
        <div class="dock" class:asked=is_asked>
            {children.map(|children| children())}
            <Show when=move || is_over.get() fallback=playing>
                <section
                    class="ended"
                    class:triumph=move || ending.read().is_triumph
                    aria-label=t!(result)
                >
                    {dynamic(move || summary(&ending.read()))}
                    <div class="buttons">
                        <Show when=move || room_status.read().my_seat().is_some()>
                            <Button
                                label=t!(live_rematch)
                                look=Look::Primary
                                disabled=Signal::derive(has_offered)
                                on_press=move || live.act(Action::Rematch)
                            />
                        </Show>
                        <Button label=t!(review) on_press=move || navigator.go(review.run(())) />
                        <Offered live />
                    </div>
                </section>
            </Show>
        </div>
        {fanfare.view()}
    }
}

fn has_won(room_status: &RoomStatus) -> bool {
    let winner = room_status.round_state.ending.and_then(|ending| ending.winner);
    winner.is_some() && winner == room_status.my_seat()
}
