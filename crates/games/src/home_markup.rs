//! The top of the home page, as its first paint and the app both draw it.
//!
//! Only the catalogue's words and the site's own addresses go into this markup.

use crate::each_game;
use crate::list::GAMES;
use fourfold_saves::entry::Entry;
use fourfold_saves::listing::{Listed, StartButton};
use fourfold_text::t;

/// The markup of the introduction and of each game's card. `last_played` gives the current game for
/// a slug, if the player has moved in it.
pub fn intro_and_cards(base: &str, last_played: &mut dyn FnMut(&str) -> Option<Entry>) -> String {
    let mut cards = String::new();
    for (game, (pitch, mut start_buttons)) in
        GAMES.iter().zip(each_game!(G => (G::pitch(), G::start_buttons())))
    {
        let (href, name) = (format!("{base}/{}", game.slug), t!(game_name, game = game.slug));
        let picture = match last_played(game.slug) {
            Some(entry) if !entry.is_under_way() => {
                let resuming = start_buttons.iter_mut().filter(|way| way.query.is_empty());
                resuming.for_each(|way| way.query = "?again=1");
                (game.sample)()
            }
            Some(Entry { snapshot, .. }) => {
                start_buttons.retain(|way| !way.query.is_empty());
                start_buttons.insert(0, StartButton { label: t!(home_continue), query: "" });
                (game.picture)(snapshot.columns, &snapshot.cells)
            }
            None => (game.sample)(),
        };
        let mut buttons = String::new();
        for way in start_buttons {
            let look = if buttons.is_empty() { "primary" } else { "plain" };
            buttons += &format!(
                r#"<a class="button {look}" href="{href}{}">{}</a>"#,
                way.query, way.label
            );
        }
        cards += &format!(
            r#"<section class="card" aria-label="{name}"><a class="frame" href="{href}" tabindex="-1" aria-hidden="true">{picture}</a><div class="about"><h2>{name}</h2><p>{pitch}</p></div><div class="ways-in">{buttons}</div></section>"#
        );
    }
    format!(r#"<p class="intro">{}</p><div class="cards">{cards}</div>"#, t!(home_intro))
}
