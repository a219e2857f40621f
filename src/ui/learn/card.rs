//! A link in the form of a card, with a picture of a board and the player's progress.

use crate::ui::button::rescue_focus;
use crate::ui::controls::{Glyph, Icon};
use crate::ui::navigation::href;
use fourfold_core::route::Address;
use leptos::prelude::*;

/// What a card's picture shows of the player's progress.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum ProgressBadge {
    #[default]
    Hidden,
    /// Whether each part is solved.
    Parts(Vec<bool>),
    /// A number, such as a rating or how many drills are due.
    Figure(String),
    Done,
}

/// A card that links to a lesson or to practice. Screen readers skip the picture and its badge, so
/// the text must say all that they show.
#[component]
pub fn PictureCard(
    #[prop(into)] to: Address,
    /// The markup of a still board.
    picture: String,
    title: String,
    detail: String,
    #[prop(optional)] mastery: ProgressBadge,
    /// Shown over the title.
    #[prop(optional)]
    kicker: Option<String>,
    /// Drawn as a button, though the whole card is the link.
    #[prop(optional)]
    action: Option<String>,
) -> impl IntoView {
    on_cleanup(rescue_focus);
    let pip = |is_solved: bool| view! { <i class:solved=is_solved></i> };
    let badge = match mastery {
        ProgressBadge::Hidden => ().into_any(),
        ProgressBadge::Parts(parts) => {
            view! { <span class="pips">{parts.into_iter().map(pip).collect_view()}</span> }
                .into_any()
        }
        ProgressBadge::Figure(figure) => view! { <span class="badge">{figure}</span> }.into_any(),
        ProgressBadge::Done => view! {
            <span class="badge done">
                <Glyph icon=Icon::Done />
            </span>
        }
        .into_any(),
    };
    view! {
        <li>
            <a class="picture-card" href=href(&to)>
                <span class="art" aria-hidden="true">
                    <span class="frame" inner_html=picture></span>
                    {badge}
                </span>
                <span class="about">
                    {kicker.map(|kicker| view! { <small>{kicker}</small> })} " " <b>{title}</b> " "
                    <span>{detail}</span> " "
                    {action.map(|action| view! { <span class="button primary">{action}</span> })}
                </span>
            </a>
        </li>
    }
}
