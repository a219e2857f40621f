//! The sheets that any page can open: Settings, the Open box and the list of keys.

use super::exporting::{MoveToAnotherDevice, export};
use super::open_box::OpenBox;
use crate::pages::past_games::unreadable::UnreadableItems;
use crate::platform::{language, sound};
use crate::ui::controls::{Button, Icon, Look, SettingChoice, Switch};
use crate::ui::input::on_key;
use crate::ui::lazy::{Page, lazy, split_off};
use crate::ui::offline::OfflineCopy;
use crate::ui::owner_name::OwnerName;
use crate::ui::settings::{ANIMATION_SPEED, HAPTICS, SINGLE_KEYS, SOUND, THEME, use_stored_text};
use crate::ui::sheet::{Sheet, SiteSheets, use_sheets};
use fourfold_text::t;
use leptos::prelude::*;

split_off!(fn settings in extras: Page = || view! { <Settings /> }.into_any());
split_off!(fn shortcuts in extras: Page = || view! { <Shortcuts /> }.into_any());
split_off!(fn open_box in study: Page = || view! { <OpenBox /> }.into_any());
split_off!(fn moving in study: Page = || view! { <MoveToAnotherDevice /> }.into_any());

#[component]
pub fn Sheets() -> impl IntoView {
    let SiteSheets { settings: settings_open, open_box: box_open, move_to_device, keys } =
        use_sheets();
    on_key(move |event| (event.key() == "?").then(|| keys.set(true)).is_some());
    view! {
        <Sheet title=t!(settings) open=settings_open>
            {lazy(settings, |show| show())}
        </Sheet>
        <Sheet title=t!(open_or_import) open=box_open>
            {lazy(open_box, |show| show())}
        </Sheet>
        <Sheet title=t!(move_to_device) open=move_to_device>
            {lazy(moving, |show| show())}
        </Sheet>
        <Sheet title=t!(keyboard_shortcuts) open=keys>
            {lazy(shortcuts, |show| show())}
        </Sheet>
    }
}

#[component]
fn Settings() -> impl IntoView {
    let sheets = use_sheets();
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
            class="closes"
            on_press=move || sheets.open_box.set(true)
        />
        <Button label=t!(export_everything) icon=Icon::Export look=Look::Entry on_press=export />
        <Button
            label=t!(move_to_device)
            icon=Icon::Share
            look=Look::Entry
            class="closes"
            on_press=move || sheets.move_to_device.set(true)
        />
        <UnreadableItems />
        <Button
            label=t!(keyboard_shortcuts)
            icon=Icon::Keys
            look=Look::Entry
            class="closes"
            on_press=move || sheets.keys.set(true)
        />
        <OfflineCopy />
        <p class="small">{t!(small_print)}</p>
    }
}

#[component]
fn LanguageChoice() -> impl IntoView {
    let setting = use_stored_text("language");
    let chosen = untrack(|| setting.get()).unwrap_or_default();
    let option = move |(tag, name): (String, String)| {
        let (is_chosen, lang) = (tag == chosen, (!tag.is_empty()).then(|| tag.clone()));
        view! {
            <option value=tag lang=lang selected=is_chosen>
                {name}
            </option>
        }
    };
    let languages =
        [(String::new(), t!(language_of_browser))].into_iter().chain(language::offered());
    let switch = move |event| {
        let tag = event_target_value(&event);
        setting.set(&tag);
        language::switch_to(&tag);
    };
    view! {
        <label class="select">
            {t!(language)} <select on:change=switch>{languages.map(option).collect_view()}</select>
        </label>
    }
}

#[component]
fn Shortcuts() -> impl IntoView {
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
    let review = vec![(t!(keys_steps), t!(keys_step)), (t!(keys_escape), t!(keys_back))];
    let everywhere = vec![
        (t!(keys_undo), t!(undo)),
        (t!(keys_redo), t!(redo)),
        ("?".to_owned(), t!(keys_this_list)),
    ];
    view! {
        <div class="prose">
            {group(t!(game_name, game = "connect-four"), discs)}
            {group(t!(game_name, game = "2048"), vec![(t!(keys_arrows), t!(keys_slide))])}
            {group(t!(review), review)} {group(t!(keys_everywhere), everywhere)}
            <p>{t!(keys_can_be_off)}</p>
        </div>
    }
}
