//! A hint as the play page shows it.

use crate::hint_words;
use fourfold_common::Move;
use fourfold_play::command::Command;
use fourfold_play::item::{Item, Layout, Tone};
use fourfold_text::t;
use fourfold_twenty48_rules::Direction;
use fourfold_twenty48_rules::hint::Hint;

/// Why the hint's move is best, and a button for each direction that says how it compares.
pub fn dock(hint: &Hint) -> Vec<Item> {
    let button = |direction: Direction| {
        let choice = hint.choices.iter().find(|choice| choice.direction == direction);
        let (name, slide) = (hint_words::swipe_name(direction), Command::Move(direction.letter()));
        let button = if direction == hint.direction { Item::primary } else { Item::plain };
        button(name, slide).with(|shown| {
            shown.detail =
                choice.map_or_else(|| t!(swipe_moves_nothing), |it| hint_words::label(it, hint));
            shown.is_disabled = choice.is_none();
        })
    };
    let buttons =
        Item::Group(Layout::Buttons, t!(swipes_compared), Direction::ALL.map(button).into());
    vec![Item::Text(hint_words::advice(hint), Tone::Advice), buttons]
}

pub fn announcement(hint: &Hint) -> String {
    t!(said_hint, hint = hint_words::advice(hint))
}
