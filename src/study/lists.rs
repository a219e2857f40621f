//! Lists of places to go to, and the explorer's table.

use super::Shown;
use crate::ui::button::button_tag;
use crate::ui::tag::tag;
use fourfold_study::screen::{Jump, JumpList, Table};
use leptos::prelude::*;
use std::rc::Rc;

pub fn jump(jump: &Jump, shown: &Shown) -> AnyView {
    let (shown, command) = (shown.clone(), jump.command.clone());
    button_tag(&["jump ", jump.class].concat())
        .attr("aria-current", if jump.is_current { "step" } else { "false" })
        .maybe("aria-label", jump.name.as_deref())
        .on("click", Rc::new(move |_| shown.command(command.clone())))
        .children(vec![tag("small", "").text(&jump.number), tag("span", "").text(&jump.text)])
}

pub fn lists(shown: &Shown) -> AnyView {
    shown.part(
        |a, b| a.lists == b.lists,
        |screen, shown| {
            let list = |JumpList { class, label, jumps }: &JumpList| {
                let jumps = jumps.iter().map(|it| tag("li", "").children(vec![jump(it, shown)]));
                tag("ol", class).attr("aria-label", label).children(jumps.collect())
            };
            screen.lists.iter().map(list).collect()
        },
    )
}

pub fn table(shown: &Shown) -> AnyView {
    shown.part(|a, b| a.table == b.table, |screen, _| screen.table.iter().map(explorer).collect())
}

fn explorer(Table { caption, rows }: &Table) -> AnyView {
    let row = |(index, texts): (usize, &Vec<String>)| {
        let cell = |(column, text): (usize, &String)| {
            tag(if index == 0 || column == 0 { "th" } else { "td" }, "").text(text)
        };
        tag("tr", "").children(texts.iter().enumerate().map(cell).collect())
    };
    let rows = tag("tbody", "").children(rows.iter().enumerate().map(row).collect());
    tag("table", "explorer").children(vec![tag("caption", "").text(caption), rows])
}
