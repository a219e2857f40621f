//! Under a live board: what is going on, what it asks of the player, and the result.

use super::controller::Live;
use super::words;
use crate::platform::page;
use crate::ui::controls::{Button, Icon, Look};
use crate::ui::ending::{Celebration, Ending, ResultCard, use_fanfare};
use crate::ui::navigation::use_navigator;
use crate::ui::notices::use_notices;
use fourfold_core::route::Address;
use fourfold_friends::client::Reach;
use fourfold_friends::outlook::{Outlook, Role};
use fourfold_friends::peer::Mismatch;
use fourfold_friends::room::Action;
use fourfold_friends::turns::TakeBack;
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

fn offer(outlook: &Outlook) -> Offer {
    let is_by_turns = outlook.standing.race().is_none();
    let is_friend_unreached = outlook.reach == Reach::Unreachable
        || (outlook.reach == Reach::Connected && !outlook.friend().is_present);
    match outlook.role {
        _ if outlook.mismatch == Some(Mismatch::NewerVersion) => Offer::Update,
        _ if outlook.take_back(outlook.near_seat().other()) == TakeBack::Asked => {
            Offer::AnswerTakeBack
        }
        Role::Arriving if is_by_turns && outlook.reach == Reach::Unreachable => Offer::JoinByLink,
        Role::Player(_)
            if is_by_turns && outlook.has_guest && is_friend_unreached && !outlook.may_move =>
        {
            Offer::SendMove
        }
        _ => Offer::Nothing,
    }
}

#[component]
fn Offered(live: Live) -> impl IntoView {
    let (offered, notices) = (Memo::new(move |_| offer(&live.outlook.read())), use_notices());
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
            view! { <Button label icon=Icon::Link class="spare" on_press=send /> }.into_any()
        }
    }
}

/// A line of help while a round goes on, and then its result.
#[component]
pub fn Dock(
    live: Live,
    /// Gives the game's own line of help.
    help: fn(&Outlook) -> String,
    /// Describes how the round ended, if no one resigned.
    account: fn(&Outlook) -> String,
    review: Callback<(), Address>,
    /// Shown beside the help and the result alike.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (outlook, navigator) = (live.outlook, use_navigator());
    let is_over = Memo::new(move |_| outlook.read().standing.ending.is_some());
    let note = Memo::new(move |_| {
        let outlook = outlook.read();
        words::note(&outlook).unwrap_or_else(|| help(&outlook).into())
    });
    let ending = Memo::new(move |_| {
        let outlook = outlook.read();
        let (me, wins) = (outlook.near_seat(), outlook.wins);
        let tally = t!(
            live_tally,
            ours = wins.of(Some(me)),
            theirs = wins.of(Some(me.other())),
            draws = wins.draws
        );
        Ending {
            heading: words::verdict(&outlook).unwrap_or_default(),
            standing: words::afterword(&outlook, account(&outlook)),
            figures: vec![(t!(match_score), tally)],
            is_triumph: has_won(&outlook),
        }
    });
    let fanfare = use_fanfare();
    let mark_the_end = move |is_over: &bool, _: Option<&bool>, _| match outlook.read_untracked() {
        outlook if !is_over || outlook.my_seat().is_none() => {}
        outlook if has_won(&outlook) => fanfare.celebrate(),
        _ => fanfare.commiserate(),
    };
    Effect::watch(move || is_over.get(), mark_the_end, false);
    let tone = move || -> &'static str { note.read().tone.into() };
    let playing = move || {
        view! {
            <div>
                <div class="help" aria-live="polite">
                    <p class=tone prop:textContent=move || note.get().text></p>
                </div>
                <div class="actions">
                    <Offered live />
                </div>
            </div>
        }
    };
    let has_offered = move || outlook.with(|it| it.occupants[it.near_seat()].wants_rematch);
    let is_asked = move || outlook.with(|it| it.my_seat().is_some() && it.friend().wants_rematch);
    view! {
        <div class="dock" class:asked=is_asked>
            {children.map(|children| children())}
            <Show when=move || is_over.get() fallback=playing>
                <ResultCard ending is_crowded=true>
                    <Show when=move || outlook.read().my_seat().is_some()>
                        <Button
                            label=t!(live_rematch)
                            look=Look::Primary
                            disabled=Signal::derive(has_offered)
                            on_press=move || live.act(Action::Rematch)
                        />
                    </Show>
                    <Button label=t!(review) on_press=move || navigator.go(review.run(())) />
                    <Offered live />
                </ResultCard>
            </Show>
        </div>
        <Celebration fanfare />
    }
}

fn has_won(outlook: &Outlook) -> bool {
    let winner = outlook.standing.ending.and_then(|ending| ending.winner);
    winner.is_some() && winner == outlook.my_seat()
}
