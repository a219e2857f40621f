//! The board: discs behind its front, a button over each column, and the keys that drop.

use crate::platform::{animation, page};
use crate::ui::board::{
    BoardInput, BoardTable, GameView, Marks, cell_and_class, refusal_announcer,
};
use crate::ui::feedback::{Cue, use_feedback};
use crate::ui::input::on_key;
use crate::ui::pieces::Pieces;
use crate::ui::reactive::{dynamic, effect};
use fourfold_common::Move;
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four::picture::{backdrop, kind, reading_order};
use fourfold_connect_four::{scene, words};
use fourfold_connect_four_rules::messages::{ColumnValue, Verdict};
use fourfold_connect_four_rules::{Column, Position};
use fourfold_core::history::Transition;
use fourfold_core::motion::{fall_ms, translate};
use fourfold_text::t;
use leptos::prelude::*;

/// The Connect Four board. Each of `values` is shown on its column.
pub fn board(input: BoardInput<ConnectFour>, values: Signal<Vec<ColumnValue>>) -> AnyView {
    let BoardInput { shown, enabled, takes_arrows, marks, suggested, played, on_move } = input;
    let position = Memo::new(move |_| shown.read().position);
    let shape = Memo::new(move |_| ConnectFour::shape(&position.read()));
    let scene = Memo::new(move |before| scene::next_scene(before, &shown.read()));
    let cells = Memo::new(move |_| words::cell_texts(&position.read()));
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
            .chain(marks.read().iter().map(cell_and_class))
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
    // Most moves leave this unchanged, so the column buttons are not updated.
    let playable = Memo::new(move |_| {
        position.read().legal_columns().filter(|_| enabled.get()).collect::<Vec<_>>()
    });
    let can_drop = move |column: Column| playable.read().contains(&column);
    let refused = RwSignal::new(String::new());
    let drop_into = move |column: Column| {
        if column.0 >= shape.get().0 {
            return;
        }
        point_at(column.0);
        if can_drop(column) {
            on_move.run(column);
        } else if !playable.read().is_empty() {
            refused.set(t!(said_column_full, column = column.0 + 1));
        }
    };
    on_key(move |event| {
        let is_on_column = page::is_within(event, ".column");
        let aim_at =
            |column: u8| page::focus(&format!(".column:nth-child({})", column % shape.get().0 + 1));
        // Digit keys go by their position, since AZERTY needs Shift to type its digits.
        let digit = event.code().strip_prefix("Digit").map_or(event.key(), str::to_owned);
        match (event.key().as_str(), digit.parse().ok().and_then(Column::from_letter)) {
            // "?" opens the list of keys, and a Russian keyboard has it in the digit row.
            ("?", _) => return false,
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
    effect(move || {
        let shown = shown.read();
        if let (Transition::Forward { .. }, Some(cell)) =
            (&shown.transition, shown.position.last_cell())
        {
            let after_ms = fall_ms(scene::place(shown.position.size(), cell).1 + 1);
            feedback.give(Cue::Drop { after_ms: animation::scaled_ms(after_ms) });
        }
    });

    let column_button = move |index: u8| {
        let column = Column(index);
        let value = move || values.read().iter().find(|value| value.column == column).copied();
        view! {
            <ColumnButton
                column
                verdict=Memo::new(move |_| value().map(|value| value.verdict))
                is_playable=Signal::derive(move || can_drop(column))
                on_press=move || drop_into(column)
                on_point=move || point_at(index)
            />
        }
    };
    let ghost = move || can_drop(Column(aim.get())) && values.read().is_empty();
    view! {
        <div class="board discs">
            <div class="field">
                <Pieces scene />
                <div inner_html=move || backdrop(shape.get().0)></div>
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
                {dynamic(move || (0..shape.get().0).map(column_button).collect_view())}
            </div>
            {refusal_announcer(shown, refused)}
        </div>
    }
    .into_any()
}

#[component]
fn ColumnButton(
    column: Column,
    verdict: Memo<Option<Verdict>>,
    is_playable: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(into)] on_point: Callback<()>,
) -> impl IntoView {
    let number = column.0 + 1;
    let name = move || match verdict.get().map(words::verdict) {
        Some((value, detail)) => {
            t!(column_button_valued, column = number, value = value, detail = detail)
        }
        None => t!(column_button, column = number),
    };
    let chip = move || {
        let verdict = verdict.get()?;
        let class = match verdict {
            Verdict::Win(_) => "value win",
            Verdict::Loss(_) => "value loss",
            Verdict::Draw | Verdict::Estimate(_) => "value",
        };
        let (value, detail) = words::verdict(verdict);
        Some(view! {
            <span class=class>
                <b>{value}</b>
                " "
                {detail}
            </span>
        })
    };
    view! {
        <button
            type="button"
            class="column"
            aria-label=name
            aria-disabled=move || (!is_playable.get()).then_some("true")
            on:click=move |_| on_press.run(())
            on:focus=move |_| _ = on_point.try_run(())
            on:pointermove=move |_| on_point.run(())
        >
            {dynamic(chip)}
        </button>
    }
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
