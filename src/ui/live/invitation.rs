//! The link to send, and the player's name.

use super::controller::Live;
use super::qr::Qr;
use super::words;
use crate::platform::page;
use crate::platform::share::Shared;
use crate::ui::controls::{Button, Icon, Link, Look};
use crate::ui::notices::use_notices;
use crate::ui::owner_name::OwnerName;
use crate::ui::reactive::effect;
use crate::ui::sheet::Sheet;
use fourfold_core::live::Seat;
use fourfold_core::route::Address;
use fourfold_friends::room::Action;
use fourfold_friends::room_status::Role;
use fourfold_games::list;
use fourfold_text::t;
use leptos::prelude::*;

/// The sheet with the invitation. It opens while the host waits, and closes when a guest comes.
#[component]
pub fn InvitationSheet(live: Live) -> impl IntoView {
    let open = live.is_invitation_open;
    let is_inviting = Memo::new(move |_| {
        let room_status = live.room_status.read();
        room_status.role == Role::Player(Seat::Host) && !room_status.has_guest
    });
    effect(move || open.set(is_inviting.get()));
    let address = Memo::new(move |_| live.address());
    let note = move || words::invitation_note(&live.room_status.read());
    view! {
        <Sheet title=t!(invite_a_friend) open>
            <p class="invitation-note" aria-live="polite" prop:textContent=note></p>
            <LinkToSend game=live.game.rules.slug address=address.into() />
            {move || {
                is_inviting
                    .get()
                    .then(|| untrack(|| {
                        view! {
                            {(live.game.terms_choice)(live)}
                            <NameField live />
                        }
                    }))
            }}
        </Sheet>
    }
}

/// The page that offers a link to play by, on a site with no broker.
#[component]
pub fn InvitationByLink(game: &'static str, address: Address) -> impl IntoView {
    view! {
        <div class="page lobby">
            <p>{t!(live_by_link, game = game)}</p>
            <LinkToSend game address=Signal::stored(address.clone()) />
            <Link label=t!(live_go_to_game) icon=Icon::Play to=address />
        </div>
    }
}

#[component]
fn LinkToSend(game: &'static str, address: Signal<Address>) -> impl IntoView {
    let notices = use_notices();
    let url = Signal::derive(move || page::full_url(&address.read().to_string()));
    let was_copied = RwSignal::new(false);
    let send = move || {
        let message = t!(live_invitation_message, game = list::name(game));
        let note = move |shared| _ = was_copied.try_set(shared == Shared::Copied);
        notices.share_then(message, &address.get_untracked(), Box::new(note));
    };
    // The button itself confirms the copy, since a notice would lie behind the sheet.
    let label = move || if was_copied.get() { t!(live_link_copied) } else { t!(live_send_link) };
    let select_all =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    view! {
        <div class="invitation">
            <Qr text=url />
            <input
                type="text"
                readonly
                aria-label=t!(live_invitation)
                prop:value=url
                on:focus=select_all
            />
            <Button label=Signal::derive(label) icon=Icon::Share look=Look::Primary on_press=send />
        </div>
    }
}

#[component]
pub fn NameField(live: Live) -> impl IntoView {
    view! { <OwnerName on_rename=move |name| live.act(Action::Rename(name)) /> }
}
