//! The fields for the names of two people who share this device.

use super::controller::Controller;
use crate::ui::controls::{Button, Look};
use fourfold_connect_four::people::is_likely_correction;
use fourfold_connect_four_rules::Player;
use fourfold_text::t;
use leptos::prelude::*;

/// Longer names would crowd the board.
const NAME_CHARACTERS: &str = "16";

/// Until the two have a result, a name changes as it is typed. After that a new name is either a
/// correction or another person, so the page says which it takes it for, and acts when it is closed.
#[component]
pub fn Names(game: Controller) -> impl IntoView {
    let (before, has_results) = untrack(|| (game.names(), game.have_players_results()));
    let [red, yellow] = [Player::Red, Player::Yellow].map(|side| NameEdit {
        side,
        old: StoredValue::new(before[side as usize].clone()),
        typed: RwSignal::new(before[side as usize].clone()),
        said_same: RwSignal::new(None),
    });
    on_cleanup(move || {
        if has_results {
            untrack(|| apply(game, [red, yellow]));
        }
    });
    let field = move |edit: NameEdit| {
        let type_name = move |event| {
            edit.typed.set(event_target_value(&event).trim().to_owned());
            if !has_results {
                game.set_name(edit.side, &edit.typed.get_untracked());
            }
        };
        view! {
            <label class="field-label">
                {t!(name_of_player, side = edit.side.colour())}
                <input
                    type="text"
                    maxlength=NAME_CHARACTERS
                    autocomplete="off"
                    placeholder=t!(player_colour, side = edit.side.colour())
                    value=edit.old.get_value()
                    on:input=type_name
                />
            </label>
        }
    };
    let meaning = move |edit: NameEdit| {
        view! {
            <Show when=move || has_results && edit.is_changed()>
                <Meaning edit />
            </Show>
        }
    };
    view! {
        <div class="names">{field(red)} {field(yellow)}</div>
        <div class="name-changes" aria-live="polite">
            {meaning(red)}
            {meaning(yellow)}
        </div>
    }
}

/// One side's name as it was and as it is typed.
#[derive(Clone, Copy)]
struct NameEdit {
    side: Player,
    old: StoredValue<String>,
    typed: RwSignal<String>,
    /// Whether it is the same person, if the player has said so either way.
    said_same: RwSignal<Option<bool>>,
}

impl NameEdit {
    fn is_changed(self) -> bool {
        *self.typed.read() != *self.old.read_value()
    }

    fn is_same_person(self) -> bool {
        let guess = || is_likely_correction(&self.old.read_value(), &self.typed.read());
        self.said_same.get().unwrap_or_else(guess)
    }

    fn or_colour(self, name: String) -> String {
        if name.is_empty() { t!(player_colour, side = self.side.colour()) } else { name }
    }
}

fn apply(game: Controller, edits: [NameEdit; 2]) {
    let changed = edits.into_iter().filter(|edit| edit.is_changed());
    for edit in changed.clone().filter(|edit| edit.is_same_person()) {
        game.correct_name(edit.side, edit.typed.get());
    }
    if changed.clone().any(|edit| !edit.is_same_person()) {
        game.change_players(edits.map(|edit| edit.typed.get()));
    }
}

#[component]
fn Meaning(edit: NameEdit) -> impl IntoView {
    let (old, new) =
        (move || edit.or_colour(edit.old.get_value()), move || edit.or_colour(edit.typed.get()));
    let words = move || match edit.is_same_person() {
        true => t!(name_corrected, old = old(), new = new()),
        false => t!(name_new_player, new = new()),
    };
    let label =
        move || if edit.is_same_person() { t!(name_someone_else) } else { t!(name_same_person) };
    view! {
        <p class="small">{words}</p>
        <Button
            label=Signal::derive(label)
            look=Look::Quiet
            on_press=move || edit.said_same.set(Some(!edit.is_same_person()))
        />
    }
}
