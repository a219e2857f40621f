//! The fields for the names of two people who share this device.

use super::controller::Controller;
use crate::ui::controls::{Button, Look};
use fourfold_connect_four::details::Names;
use fourfold_connect_four::people;
use fourfold_connect_four_rules::Player;
use fourfold_text::t;
use leptos::prelude::*;

/// Longer names would crowd the board.
const NAME_CHARACTERS: &str = "16";
const SIDES: [Player; 2] = [Player::Red, Player::Yellow];

/// The two names as they were, and as they are typed.
#[derive(Clone, Copy)]
struct Edit {
    game: Controller,
    old: StoredValue<Names>,
    typed: RwSignal<Names>,
    /// Whether each is the same person, if the player has said so either way.
    said_same: RwSignal<[Option<bool>; 2]>,
}

impl Edit {
    fn is_changed(self, side: Player) -> bool {
        self.typed.read()[side as usize] != self.old.read_value()[side as usize]
    }

    fn is_change_of_colours(self) -> bool {
        people::with_colours_changed(&self.old.read_value()) == Some(self.typed.get())
    }

    fn is_same_person(self, side: Player) -> bool {
        let (old, typed) = (self.old.read_value(), self.typed.read());
        let guess = || {
            self.game.play.read(|it| people::are_likely_the_same(&old, &typed, it.other_games()))
        };
        self.said_same.get()[side as usize].unwrap_or_else(guess)
    }

    fn apply(self) {
        let changed = SIDES.into_iter().filter(|&side| self.is_changed(side));
        let (same, others): (Vec<_>, Vec<_>) =
            changed.partition(|&side| self.is_same_person(side) && !self.is_change_of_colours());
        for side in same {
            self.game.correct_name(side, self.typed.read()[side as usize].clone());
        }
        if !others.is_empty() {
            self.game.change_players(self.typed.get());
        }
    }
}

/// Until the two have a result, a name changes as it is typed. After that a new name is either a
/// correction or another person, so the page says which it takes it for, and acts when it is closed.
#[component]
pub fn NameFields(game: Controller) -> impl IntoView {
    let (old, has_results) = untrack(|| (game.names(), game.have_players_results()));
    let typed = RwSignal::new(old.clone());
    let edit = Edit { game, old: StoredValue::new(old), typed, said_same: RwSignal::default() };
    on_cleanup(move || {
        if has_results {
            untrack(|| edit.apply());
        }
    });
    let field = move |side: Player| {
        let type_name = move |event| {
            let name = event_target_value(&event).trim().to_owned();
            if !has_results {
                game.set_name(side, &name);
            }
            typed.write()[side as usize] = name;
        };
        view! {
            <label class="field-label">
                {t!(name_of_player, side = side.colour())}
                <input
                    type="text"
                    maxlength=NAME_CHARACTERS
                    autocomplete="off"
                    placeholder=t!(player_colour, side = side.colour())
                    value=edit.old.read_value()[side as usize].clone()
                    on:input=type_name
                />
            </label>
        }
    };
    let meaning = move |side: Player| {
        let is_in_doubt =
            move || has_results && edit.is_changed(side) && !edit.is_change_of_colours();
        view! {
            <Show when=is_in_doubt>
                <Meaning edit side />
            </Show>
        }
    };
    view! {
        <div class="names">{SIDES.map(field)}</div>
        <div class="name-changes" aria-live="polite">
            {SIDES.map(meaning)}
        </div>
    }
}

#[component]
fn Meaning(edit: Edit, side: Player) -> impl IntoView {
    let shown = move |names: &Names| match names[side as usize].as_str() {
        "" => t!(player_colour, side = side.colour()),
        name => name.to_owned(),
    };
    let is_same = move || edit.is_same_person(side);
    let words = move || match (shown(&edit.old.read_value()), shown(&edit.typed.read())) {
        (old, new) if is_same() => t!(name_corrected, old = old, new = new),
        (_, new) => t!(name_new_player, new = new),
    };
    let label = move || if is_same() { t!(name_someone_else) } else { t!(name_same_person) };
    let disagree = move || {
        let is_same = !is_same();
        edit.said_same.write()[side as usize] = Some(is_same);
    };
    view! {
        <p class="small">{words}</p>
        <Button label=Signal::derive(label) look=Look::Quiet on_press=disagree />
    }
}
