//! The story's cards.

use super::Shown;
use super::lists::jump;
use crate::platform::page;
use crate::play::items;
use crate::ui::button::button_tag;
use crate::ui::tag::{span, tag};
use fourfold_study::screen::{ShownCard, ShownPicture};
use fourfold_study::story::CardKind;
use fourfold_text::t;
use leptos::prelude::*;
use std::rc::Rc;
use web_sys::{Event, ScrollIntoViewOptions, ScrollLogicalPosition};

pub fn cards(shown: &Shown) -> AnyView {
    shown.part(
        |a, b| a.cards == b.cards,
        |screen, shown| {
            let cards: Vec<_> = screen.cards.iter().map(|it| card(it, shown)).collect();
            let list = tag("ol", "story").attr("aria-label", &t!(review_key_moments));
            let list = list.on("click", Rc::new(bring_board_into_view));
            if cards.is_empty() { cards } else { vec![list.children(cards)] }
        },
    )
}

/// Each of a card's buttons acts on the large board, which on a phone is further up the page.
fn bring_board_into_view(event: Event) {
    if let Some(board) = page::find(".slot").filter(|_| page::is_within(&event, "button")) {
        let nearest = ScrollIntoViewOptions::new();
        nearest.set_block(ScrollLogicalPosition::Nearest);
        board.scroll_into_view_with_scroll_into_view_options(&nearest);
    }
}

fn card(card: &ShownCard, shown: &Shown) -> AnyView {
    let title = tag("h2", "").children(vec![jump(&card.title, shown)]);
    let title = match card.kind {
        CardKind::Decided => {
            tag("section", "").attr("aria-label", &t!(review_turning_point)).children(vec![title])
        }
        _ => title,
    };
    let head = [title].into_iter().chain(items(card.action.as_slice(), &shown.send)).collect();
    let pictures = card.pictures.iter().map(|it| picture(it, shown)).collect();
    tag("li", card.kind.into())
        .attr("aria-current", if card.title.is_current { "step" } else { "false" })
        .children(vec![
            tag("div", "card-head").children(head),
            tag("div", "pictures").children(pictures),
            tag("p", "").text(&card.words),
            tag("div", "links").children(items(&card.links, &shown.send)),
        ])
}

fn picture(
    ShownPicture { html, caption, verdict, command }: &ShownPicture,
    shown: &Shown,
) -> AnyView {
    let (shown, command) = (shown.clone(), command.clone());
    button_tag(verdict.into())
        .on("click", Rc::new(move |_| shown.command(command.clone())))
        .children(vec![tag("span", "frame").decorative().html(html), span("caption", caption)])
}
