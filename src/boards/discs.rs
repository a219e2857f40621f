//! The frame of discs, a button over each column, and the keys that drop.

use super::pieces::pieces;
use super::{BoardProps, field};
use crate::platform::page;
use crate::ui::button::button_tag;
use crate::ui::gestures::on_loose_tap;
use crate::ui::input::{on_key, on_window};
use crate::ui::reactive::{Watched, dynamic};
use crate::ui::tag::{span, tag};
use fourfold_core::motion::translate;
use fourfold_play::board::{Board, Chip, MoveButton};
use leptos::prelude::*;
use std::cell::Cell;
use std::rc::Rc;
use web_sys::{Element, Event, KeyboardEvent};

/// The column that the next disc hangs over.
struct Aim {
    board: Rc<Watched<Board>>,
    pointed: Cell<Option<usize>>,
    moved: Trigger,
}

impl Aim {
    fn columns(&self) -> usize {
        self.board.peek().moves.len()
    }

    fn column(&self) -> usize {
        self.pointed.get().filter(|&column| column < self.columns()).unwrap_or(self.columns() / 2)
    }

    fn point_at(&self, column: usize) {
        if column < self.columns() && self.pointed.replace(Some(column)) != Some(column) {
            self.moved.notify();
        }
    }

    /// Moves the focus, and so the aim, this many columns to the right, round the edge.
    fn shift(&self, columns: usize) {
        page::focus(&format!(
            ".column:nth-child({})",
            (self.column() + columns) % self.columns() + 1
        ));
    }
}

fn column_of(event: &Event) -> Option<usize> {
    page::closest(event, ".column")?.get_attribute("value")?.parse().ok()
}

/// The column that a digit key names. These go by their position, since AZERTY needs Shift to type
/// its digits.
fn numbered_column(event: &KeyboardEvent) -> Option<usize> {
    let digit = event.code().strip_prefix("Digit").map_or(event.key(), str::to_owned);
    digit.parse::<usize>().ok()?.checked_sub(1)
}

pub fn board(props: BoardProps) -> AnyView {
    let (attempt, refusal) = field::attempts(&props);
    let BoardProps { board, takes_arrows, .. } = props;
    let aim =
        Rc::new(Aim { board: board.clone(), pointed: Cell::new(None), moved: Trigger::new() });
    for name in ["pointermove", "focusin"] {
        let aim = aim.clone();
        on_window(name, move |event| column_of(&event).into_iter().for_each(|it| aim.point_at(it)));
    }
    let drop_into = {
        let aim = aim.clone();
        move |column: usize| {
            aim.point_at(column);
            attempt(column);
        }
    };

    let (keyed, by_key) = (aim.clone(), drop_into.clone());
    on_key(move |event| {
        match (event.key().as_str(), numbered_column(event)) {
            // "?" opens the list of keys, and a Russian keyboard has it in the digit row.
            ("?", _) => return false,
            (_, Some(_)) | ("Enter" | " ", _) if event.repeat() => {
                return column_of(event).is_some();
            }
            (_, Some(column)) => by_key(column),
            _ if !takes_arrows() => return false,
            ("ArrowLeft", _) => keyed.shift(keyed.columns() - 1),
            ("ArrowRight", _) => keyed.shift(1),
            ("Enter" | " ", _) if !page::is_within(event, "button:not(.column), a, .below") => {
                by_key(keyed.column())
            }
            _ => return false,
        }
        true
    });

    let offered = board
        .watch(|a, b| (&a.moves, a.is_enabled, &a.caption) == (&b.moves, b.is_enabled, &b.caption));
    let columns = dynamic(move || {
        let board = offered();
        board
            .moves
            .iter()
            .enumerate()
            .map(|(index, it)| column(index, it, &board))
            .collect::<Vec<_>>()
    });
    let on_tap = Rc::new(move |event: &Event| column_of(event).into_iter().for_each(&drop_into));
    let on_slide = on_loose_tap(".column", on_tap.clone());
    let on_click = Rc::new(move |event| on_tap(&event));
    let layers =
        vec![pieces(&board), field::backdrop(&board), field::upper_layers(&board), ghost(aim)];
    tag("div", "board discs").children(vec![
        tag("div", "field").children(layers),
        tag("div", "columns")
            .on("click", on_click)
            .on("touchmove", on_slide)
            .children(vec![columns]),
        refusal,
    ])
}

/// The next disc, over the column that is aimed at.
fn ghost(aim: Rc<Aim>) -> AnyView {
    let board = aim.board.watch(|a, b| {
        (&a.moves, a.is_enabled, a.next_piece, &a.caption)
            == (&b.moves, b.is_enabled, b.next_piece, &b.caption)
    });
    let draw = Rc::new(move |ghost: &Element| {
        aim.moved.track();
        let (board, column) = (board(), aim.column());
        let can_drop =
            board.is_enabled && board.moves.get(column).is_some_and(|it| it.refusal.is_none());
        let has_room = board.caption.is_none() && board.moves.iter().all(|it| it.chip.is_none());
        ghost.set_class_name(if can_drop && has_room {
            "piece ghost shown"
        } else {
            "piece ghost"
        });
        page::set_style(ghost, "transform", &translate((column as i8, -1)));
        ghost
            .first_element_child()
            .map(|disc| disc.set_attribute("data-kind", &board.next_piece.to_string()));
    });
    tag("div", "").redraw(draw).html("<i></i>")
}

fn column(index: usize, button: &MoveButton, board: &Board) -> AnyView {
    let chip = |Chip { value, detail, wins }: &Chip| {
        let class = wins.map_or("value", |wins| if wins { "value win" } else { "value loss" });
        tag("span", class).children(vec![span("verdict", &[value, " "].concat()), span("", detail)])
    };
    let caption = board.caption.iter().filter(|caption| usize::from(caption.0) == index);
    let caption = caption.map(|(_, words)| span("bubble", words));
    button_tag("column")
        .attr("value", &index.to_string())
        .attr("aria-label", &button.name)
        .maybe("aria-disabled", (!board.is_enabled || button.refusal.is_some()).then_some("true"))
        .children(button.chip.iter().map(chip).chain(caption).collect())
}
