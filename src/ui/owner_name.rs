//! The field for the name by which friends know this device's owner.

use super::settings::{OWNER_NAME, use_stored_text};
use fourfold_friends::player_log::{MAX_NAME_CHARACTERS, plain_name};
use fourfold_text::t;
use leptos::prelude::*;

#[component]
pub fn OwnerName(
    /// Hears each new name.
    #[prop(optional, into)]
    on_rename: Option<Callback<String>>,
) -> impl IntoView {
    let name = use_stored_text(OWNER_NAME);
    let rename = move |event: web_sys::Event| {
        let typed = plain_name(&event_target_value(&event));
        name.set(&typed);
        if let Some(on_rename) = on_rename {
            on_rename.run(typed);
        }
    };
    view! {
        <label class="select name-field">
            {t!(live_your_name)}
            <input
                type="text"
                autocomplete="nickname"
                maxlength=MAX_NAME_CHARACTERS.to_string()
                placeholder=t!(live_optional)
                prop:value=untrack(|| name.get().unwrap_or_default())
                on:input=rename
            />
        </label>
    }
}
