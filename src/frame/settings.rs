//! The contents of Settings, and the list of keys.

use super::exporting::export;
use super::language_choice::LanguageChoice;
use crate::pages::past_games::unreadable::UnreadableItems;
use crate::platform::sound;
use crate::ui::controls::{Button, Icon, Look, SettingChoice, Switch};
use crate::ui::offline::OfflineCopy;
use crate::ui::settings::{ANIMATION_SPEED, HAPTICS, SINGLE_KEYS, SOUND, THEME, use_stored_text};
use crate::ui::sheet::{SiteSheet, use_site_sheet};
use fourfold_core::user_text::{MAX_NAME_CHARACTERS, plain_name};
use fourfold_games::list;
use fourfold_saves::owner::OWNER_NAME;
use fourfold_text::t;
use leptos::prelude::*;

#[component]
pub fn Settings() -> impl IntoView {
    let sheet = use_site_sheet();
    view! {
        <OwnerName />
        <LanguageChoice />
        <SettingChoice label=t!(theme) setting=THEME name=|theme| t!(theme_name, theme = theme) />
        <SettingChoice
            label=t!(animation_speed)
            setting=ANIMATION_SPEED
            name=|speed| t!(animation_speed_name, speed = speed)
        />
        <Switch label=t!(sounds) setting=SOUND />
        <Show when=sound::can_vibrate>
            <Switch label=t!(haptics) setting=HAPTICS />
        </Show>
        <Switch label=t!(single_key_shortcuts) setting=SINGLE_KEYS />
        <Button
            label=t!(open_or_import)
            icon=Icon::Open
            look=Look::Entry
            on_press=move || sheet.set(Some(SiteSheet::OpenOrImport))
        />
        <Button label=t!(export_everything) icon=Icon::Export look=Look::Entry on_press=export />
        <Button
            label=t!(move_to_device)
            icon=Icon::Share
            look=Look::Entry
            on_press=move || sheet.set(Some(SiteSheet::MoveToDevice))
        />
        <UnreadableItems />
        <Button
            label=t!(keyboard_shortcuts)
            icon=Icon::Keys
            look=Look::Entry
            on_press=move || sheet.set(Some(SiteSheet::Keys))
        />
        <OfflineCopy />
        <p class="small">{t!(small_print)}</p>
    }
}

#[component]
pub fn Shortcuts() -> impl IntoView {
    let group = |heading: String, rows: Vec<(String, String)>| {
        let row = |(keys, action)| {
            view! {
                <dt>{keys}</dt>
                <dd>{action}</dd>
            }
        };
        view! {
            <h3>{heading}</h3>
            <dl>{rows.into_iter().map(row).collect_view()}</dl>
        }
    };
    let discs = vec![
        (t!(keys_digits), t!(keys_drop_in_column)),
        ("← →".to_owned(), t!(keys_aim)),
        (t!(keys_enter), t!(keys_drop)),
    ];
    let tiles = vec![(t!(keys_arrows), t!(keys_slide)), ("R".to_owned(), t!(keys_restart))];
    let review = vec![(t!(keys_steps), t!(keys_step)), (t!(keys_escape), t!(keys_back))];
    let everywhere = vec![
        (t!(keys_undo), t!(undo)),
        (t!(keys_redo), t!(redo)),
        ("?".to_owned(), t!(keys_this_list)),
    ];
    view! {
        <div class="prose">
            {group(list::name("connect-four"), discs)} {group(list::name("2048"), tiles)}
            {group(t!(review), review)} {group(t!(keys_everywhere), everywhere)}
            <p>{t!(keys_can_be_off)}</p>
        </div>
    }
}

/// The field for the name by which friends know this device's owner.
#[component]
fn OwnerName() -> impl IntoView {
    let name = use_stored_text(OWNER_NAME);
    view! {
        <label class="select name-field">
            {t!(your_name)}
            <input
                type="text"
                autocomplete="nickname"
                maxlength=MAX_NAME_CHARACTERS.to_string()
                placeholder=t!(live_optional)
                prop:value=untrack(|| name.get().unwrap_or_default())
                on:input=move |event| name.set(&plain_name(&event_target_value(&event)))
            />
        </label>
    }
}
