//! The tray of tiles, and the keys, swipes and buttons that slide them.

use super::pieces::pieces;
use super::{BoardProps, field};
use crate::platform::{animation, page};
use crate::ui::button::button;
use crate::ui::gestures::on_swipe;
use crate::ui::input::on_key;
use crate::ui::tag::tag;
use fourfold_core::motion::GridPoint;
use fourfold_play::board::MoveButton;
use fourfold_play::item::{ButtonLabel, Look};
use leptos::prelude::*;
use std::rc::Rc;

/// For each move: its arrow key, the codes of its letter keys, and its step across the board.
const DIRECTIONS: [(&str, [&str; 2], GridPoint); 4] = [
    ("ArrowLeft", ["KeyA", "KeyH"], (-1, 0)),
    ("ArrowUp", ["KeyW", "KeyK"], (0, -1)),
    ("ArrowRight", ["KeyD", "KeyL"], (1, 0)),
    ("ArrowDown", ["KeyS", "KeyJ"], (0, 1)),
];

pub fn board(props: BoardProps) -> AnyView {
    let (attempt, refusal) = field::attempts(&props);
    let BoardProps { board, takes_arrows, swipe_area, .. } = props;
    let push = move |index: usize| {
        if attempt(index)
            && let Some(field) = page::find(".board .field")
        {
            animation::nudge(&field, DIRECTIONS[index].2);
        }
    };
    let [by_key, by_swipe] = [push.clone(), push.clone()];
    on_key(move |event| {
        let (key, code) = (event.key(), event.code());
        let is_its_key = |way: &(&str, [&str; 2], _)| {
            (way.0 == key && takes_arrows()) || way.1.contains(&code.as_str())
        };
        DIRECTIONS.iter().position(is_its_key).map(&by_key).is_some()
    });
    on_swipe(
        swipe_area,
        Rc::new(move |step| {
            DIRECTIONS.iter().position(|way| way.2 == step).into_iter().for_each(&by_swipe)
        }),
    );

    let slide_button = |(index, slide): (usize, &MoveButton)| {
        let push = push.clone();
        button(
            &ButtonLabel::new(slide.name.clone(), None, Look::Plain),
            "",
            Rc::new(move || push(index)),
        )
    };
    let buttons: Vec<_> = board.peek().moves.iter().enumerate().map(slide_button).collect();
    let layers = vec![field::backdrop(&board), pieces(&board), field::upper_layers(&board)];
    tag("div", "board tiles").children(vec![
        tag("div", "field").children(layers),
        tag("div", "slide-buttons").children(buttons),
        refusal,
    ])
}
