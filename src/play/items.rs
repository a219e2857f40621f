//! Draws the words and controls of a screen.

use crate::driver::Sender;
use crate::ui::button::{Press, button, button_tag, choice, group_tag, keep_focus_meaningful};
use crate::ui::tag::{span, tag};
use fourfold_play::command::Command;
use fourfold_play::controller::Input;
use fourfold_play::item::{Character, Field, Item, Layout, Tone};
use fourfold_text::t;
use leptos::prelude::*;
use std::rc::Rc;

/// Draws items in place of those before.
pub fn items(items: &[Item], send: &Sender) -> Vec<AnyView> {
    keep_focus_meaningful();
    each(items, send)
}

fn each(items: &[Item], send: &Sender) -> Vec<AnyView> {
    items.iter().map(|it| item(it, send)).collect()
}

fn sending(command: &Command, send: &Sender) -> Press {
    let (command, send) = (command.clone(), send.clone());
    Rc::new(move || send(Input::Command(command.clone())))
}

fn item(item: &Item, send: &Sender) -> AnyView {
    match item {
        Item::Gap => span("gap", ""),
        Item::Text(words, tone) => tag("p", tone.into())
            .maybe("role", (*tone == Tone::Alert).then_some("alert"))
            .text(words),
        Item::Button(it) => button(it, "", sending(&it.command, send)),
        Item::Character(it) => character(it, sending(&it.command, send)),
        Item::Field(it) => field(it, send.clone()),
        Item::Progress(label, percent) => tag("progress", "")
            .attr("aria-label", label)
            .attr("max", "100")
            .attr("value", &percent.to_string())
            .empty(),
        Item::Clock(time, moves) => tag("p", "clock")
            .attr("role", "timer")
            .attr("aria-label", &t!(clock))
            .children(vec![span("time", time), span("", moves)]),
        Item::Picture(html) => tag("div", "illustration").decorative().html(html),
        Item::Group(layout, label, items) => {
            let (class, items) = (layout.into(), each(items, send));
            match layout {
                Layout::Choice => choice(label, items),
                Layout::Remarks => tag("div", class).attr("aria-live", "polite").children(items),
                // It may scroll, which a keyboard has to reach.
                Layout::Standings => {
                    tag("ol", class).attr("aria-label", label).attr("tabindex", "0").children(items)
                }
                Layout::Standing => tag("li", class).children(items),
                _ if label.is_empty() => tag("div", class).children(items),
                _ => group_tag("div", class, label).children(items),
            }
        }
    }
}

/// An opponent. On the ladder it is named by its level, and among bare faces by its name.
fn character(character: &Character, on_press: Press) -> AnyView {
    let Character { face, name, level, strength, line, results, is_beaten, is_chosen, .. } =
        character;
    let word = |class, text: &str| span(class, &[text, " "].concat());
    let (label, about) = match line.is_empty() {
        true => (name, vec![word("name", name), word("unseen", level)]),
        false => (
            level,
            vec![
                word("name", name),
                word("level", level),
                word("results", results),
                span("about", line),
            ],
        ),
    };
    let id = format!("opponent-{strength}-{}", about.len());
    let picture =
        format!(r#"{face}<span class="strength">{}</span>"#, "<i></i>".repeat((*strength).into()));
    button_tag(if *is_beaten { "character beaten" } else { "character" })
        .attr("aria-label", label)
        .attr("aria-describedby", &id)
        .attr("aria-pressed", if *is_chosen { "true" } else { "false" })
        .on("click", Rc::new(move |_| on_press()))
        .children(vec![
            tag("span", "glyph").html(&picture),
            tag("span", "").attr("id", &id).children(about),
        ])
}

fn field(field: &Field, send: Sender) -> AnyView {
    let command = field.command.clone();
    let limit = match field.most_characters {
        Some(most) => ("maxlength", most.to_string()),
        None => ("readonly", String::new()),
    };
    let input = tag("input", "")
        .attr("type", "text")
        .attr("autocomplete", "off")
        .attr(limit.0, &limit.1)
        .attr("placeholder", &field.placeholder)
        .attr("value", &field.first_text)
        .on(
            "input",
            Rc::new(move |event| send(Input::Typed(command.clone(), event_target_value(&event)))),
        );
    tag("label", "field-label").children(vec![span("", &field.label), input.empty()])
}
