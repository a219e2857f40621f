//! The board: discs behind its front, a button over each column, and the keys that drop.

use crate::games::connect_four::engine::ColumnValue;
use crate::games::connect_four::game::ConnectFour;
use crate::games::connect_four::picture::{kind, reading_order};
use crate::games::connect_four::rules::{Column, Outcome, Position};
use crate::games::connect_four::{scene, words};
use crate::kit::game::Move;
use crate::kit::history::Change;
use crate::kit::motion::{fall_ms, translate};
use crate::platform::page;
use crate::ui::board::{BoardInput, BoardTable, GameView, Marks, mark_name};
use crate::ui::feedback::{Cue, use_feedback};
use crate::ui::input::on_key;
use crate::ui::pieces::Pieces;
use leptos::prelude::*;

pub fn board(input: BoardInput<ConnectFour>, values: Signal<Vec<ColumnValue>>) -> AnyView {
    let BoardInput { shown, enabled, takes_arrows, marks, suggested, played, on_move } = input;
    let position = Memo::new(move |_| shown.read().position);
    let shape = Memo::new(move |_| ConnectFour::shape(&position.read()));
    let scene = Memo::new(move |before| scene::next_scene(before, &shown.read()));
    let cells = Memo::new(move |_| {
        let position = position.get();
        let winning = position.winning_lines().concat();
        reading_order(position.size())
            .map(|cell| words::cell_text(&position, cell, &winning).to_owned())
            .collect()
    });
    let all_marks = Memo::new(move |_| {
        let position = position.get();
        let [better, worse] =
            [suggested, played].map(|column| position.landing(column.get()?).ok());
        let winning = position.winning_lines().concat();
        let own_mark = |(index, cell)| match position.disc(cell) {
            None if Some(cell) == better => Some((index, "suggested")),
            None => (Some(cell) == worse).then_some((index, "played")),
            Some(_) if !winning.is_empty() && !winning.contains(&cell) => Some((index, "dimmed")),
            Some(_) => (Some(cell) == position.last_cell()).then_some((index, "last")),
        };
        (0..)
            .zip(reading_order(position.size()))
            .filter_map(own_mark)
            .chain(marks.read().iter().map(mark_name))
            .collect()
    });

    let pointed = RwSignal::new(None::<u8>);
    let point_at = move |column: u8| {
        if pointed.try_get_untracked().is_some_and(|pointed| pointed != Some(column)) {
            pointed.set(Some(column));
        }
    };
    let aim = Memo::new(move |_| {
        pointed.get().filter(|&column| column < shape.get().0).unwrap_or(shape.get().0 / 2)
    });
    // Most moves leave this as it was, and so wake no column.
    let playable = Memo::new(move |_| {
        position.read().legal_columns().filter(|_| enabled.get()).collect::<Vec<_>>()
    });
    let can_drop = move |column: Column| playable.read().contains(&column);
    let drop_into = move |column: Column| {
        if column.0 < shape.get().0 {
            point_at(column.0);
        }
        if can_drop(column) {
            on_move.run(column);
        }
    };
    on_key(move |event| {
        let is_on_column = page::is_within(event, ".column");
        let aim_at =
            |column: u8| page::focus(&format!(".column:nth-child({})", column % shape.get().0 + 1));
        // The digit row counts by its place, since AZERTY needs Shift to type its digits.
        let digit = event.code().strip_prefix("Digit").map_or(event.key(), str::to_owned);
        match (event.key().as_str(), digit.parse().ok().and_then(Column::from_letter)) {
            (_, Some(_)) | ("Enter" | " ", _) if event.repeat() => return is_on_column,
            (_, Some(column)) => drop_into(column),
            ("ArrowLeft", _) if takes_arrows.get() => aim_at(aim.get() + shape.get().0 - 1),
            ("ArrowRight", _) if takes_arrows.get() => aim_at(aim.get() + 1),
            ("Enter" | " ", _)
                if takes_arrows.get() && !page::is_within(event, "button:not(.column), a") =>
            {
                drop_into(Column(aim.get()))
            }
            _ => return false,
        }
        true
    });
    let feedback = use_feedback();
    Effect::new(move || {
        let shown = shown.read();
        if let (Change::Forward { .. }, Some(cell)) = (&shown.change, shown.position.last_cell()) {
            let after_ms = fall_ms(scene::place(shown.position.size(), cell).1 + 1);
            let is_won = matches!(shown.position.outcome(), Some(Outcome::Win(_)));
            feedback.give(if is_won { Cue::Win } else { Cue::Drop { after_ms } });
        }
    });

    let column_button = move |index: u8| {
        let column = Column(index);
        let value = Memo::new(move |_| {
            values
                .read()
                .iter()
                .find(|value| value.column == column)
                .map(|value| words::verdict(value.verdict))
        });
        let name = move || match value.get() {
            Some((word, detail)) => format!("Column {column}, {word} {detail}"),
            None => format!("Column {column}"),
        };
        let value_view = move || {
            value.get().map(|(word, detail)| {
                view! {
                    <span class=format!("value {word}")>
                        <b>{word}</b>
                        " "
                        {detail}
                    </span>
                }
            })
        };
        view! {
            <button
                type="button"
                class="column"
                aria-label=name
                aria-disabled=move || (!can_drop(column)).then_some("true")
                on:click=move |_| drop_into(column)
                on:focus=move |_| point_at(index)
                on:pointermove=move |_| point_at(index)
            >
                {value_view}
            </button>
        }
    };
    let ghost = move || can_drop(Column(aim.get())) && values.read().is_empty();
    view! {
        <div class="board discs">
            <div class="field">
                <Pieces scene />
                <div class="front"></div>
                <Marks shape marks=all_marks />
                <div class="lines" inner_html=move || winning_lines_svg(&position.read())></div>
                <BoardTable shape cells />
                <div
                    class="piece ghost"
                    class:shown=ghost
                    style:transform=move || translate((aim.get() as i8, -1))
                >
                    <i data-kind=move || kind(position.read().to_move()).to_string()></i>
                </div>
            </div>
            <div class="columns">
                {move || (0..shape.get().0).map(column_button).collect_view()}
            </div>
        </div>
    }
    .into_any()
}

fn winning_lines_svg(position: &Position) -> String {
    let size = position.size();
    let stroke = |line: &Vec<_>| {
        let (start, end) = (scene::place(size, *line.first()?), scene::place(size, *line.last()?));
        let ((x, y), across, down) = (start, end.0 - start.0, end.1 - start.1);
        Some(format!(r#"<g transform="translate({x} {y})"><path d="M0 0l{across} {down}"/></g>"#))
    };
    let strokes: String = position.winning_lines().iter().filter_map(stroke).collect();
    format!(
        r#"<svg aria-hidden="true" viewBox="0 0 {} {}"><g transform="translate(.5 .5)">{strokes}</g></svg>"#,
        size.columns(),
        size.rows()
    )
}
