//! Reads the game that a study page's link names.

use crate::platform::clock;
use crate::ui::message::MessagePage;
use fourfold_core::game::Game;
use fourfold_core::history::History;
use fourfold_core::route::{GamePage, Route};
use fourfold_play::links;
use fourfold_text::t;
use leptos::prelude::*;

/// A game's setup, and its moves with the cursor at their end.
pub type LinkedGame<G> = (<G as Game>::Setup, History<G>);

/// The game that a link names, if any. The error is a page that says why it cannot be opened.
pub fn linked_game<G: Game>(link: &str) -> Result<Option<LinkedGame<G>>, AnyView> {
    let game = links::linked_game::<G>(link, clock::environment())
        .map_err(|error| refusal::<G>(links::error_text(&error), true))?;
    Ok(game.map(|game| (game.setup, game.history)))
}

/// A page with a message in place of the game, and a link to the play page.
pub fn refusal<G: Game>(text: String, is_alert: bool) -> AnyView {
    let to = Route::Game(G::SLUG, GamePage::Play);
    view! { <MessagePage text is_alert label=t!(study_go_to_game) to /> }.into_any()
}
