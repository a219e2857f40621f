//! A page that shows only a message and one link.

use super::button::button;
use super::tag::tag;
use fourfold_core::route::Address;
use fourfold_play::item::{ButtonLabel, Look};
use leptos::prelude::*;
use std::rc::Rc;

pub fn message_page(text: String, is_alert: bool, label: String, to: Address) -> AnyView {
    let link = ButtonLabel { address: Some(to), ..ButtonLabel::new(label, None, Look::Primary) };
    let message = tag("p", "").attr("role", if is_alert { "alert" } else { "status" }).text(&text);
    tag("div", "page message").children(vec![message, button(&link, "", Rc::new(|| ()))])
}
