//! What a live player can do besides moving.

use super::controller::Live;
use super::invitation::NameField;
use crate::ui::controls::{Button, Icon, Link, Look};
use crate::ui::reactive::effect;
use crate::ui::sheet::Sheet;
use fourfold_core::route::{GamePage, Route};
use fourfold_friends::room::Action;
use fourfold_friends::room_status::Role;
use fourfold_friends::turns::TakeBack;
use fourfold_text::t;
use leptos::prelude::*;

#[component]
pub fn LiveToolbar(live: Live) -> impl IntoView {
    let room_status = live.room_status;
    let (is_resigning, is_naming) = (RwSignal::new(false), RwSignal::new(false));
    let is_playing = Memo::new(move |_| room_status.read().is_playing());
    effect(move || is_resigning.set(is_resigning.get_untracked() & is_playing.get()));
    let cannot_ask =
        move || room_status.with(|it| it.take_back(it.near_seat()) != TakeBack::Possible);
    let own_game = Route::Game(live.game.rules.slug, GamePage::Play);
    let watching =
        move || view! { <Link label=t!(live_play_yourself) icon=Icon::Play to=own_game /> };
    view! {
        <div class="toolbar">
            <Show when=move || room_status.read().role != Role::Watcher fallback=watching>
                <Show when=move || room_status.read().round_state.race().is_none()>
                    <Button
                        label=t!(live_take_back)
                        icon=Icon::Undo
                        disabled=Signal::derive(cannot_ask)
                        on_press=move || live.act(Action::AskTakeBack)
                    />
                </Show>
                <Button
                    label=t!(live_resign)
                    icon=Icon::Resign
                    disabled=Signal::derive(move || !is_playing.get())
                    on_press=move || is_resigning.set(true)
                />
                <Button
                    label=t!(live_your_name)
                    icon=Icon::Edit
                    on_press=move || is_naming.set(true)
                />
            </Show>
            <Button
                label=t!(live_show_link)
                icon=Icon::Invite
                on_press=move || live.is_invitation_open.set(true)
            />
        </div>
        <Sheet title=t!(live_resign_question) open=is_resigning>
            <p>{t!(live_resign_consequence)}</p>
            <div class="row">
                <Button
                    label=t!(live_resign_confirm)
                    look=Look::Primary
                    on_press=move || live.act(Action::Resign)
                />
                <Button label=t!(live_keep_playing) on_press=move || is_resigning.set(false) />
            </div>
        </Sheet>
        <Sheet title=t!(live_name_question) open=is_naming>
            <NameField live />
            <Button label=t!(live_done) look=Look::Primary on_press=move || is_naming.set(false) />
        </Sheet>
    }
}
