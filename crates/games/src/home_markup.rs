//! The top of the home page, as its first paint and the app both draw it.
//!
//! Only the catalogue's words, escaped, and the site's own addresses go into this markup.

use crate::list::{self, GAMES};
use fourfold_core::game::{Game, Snapshot};
use fourfold_core::id::GameId;
use fourfold_core::route::Route;
use fourfold_play::Playable;
use fourfold_play::listing::StartButton;
use fourfold_saves::lookup::{self, GameList};
use fourfold_saves::transaction::Transaction;
use fourfold_text::{escape_html, t};

/// What the home page knows of the player's games of one kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GamesPlayed {
    /// The unfinished game that was played last.
    pub to_continue: Option<(GameId, Snapshot)>,
    pub unfinished: u64,
    pub finished: u64,
}

impl GamesPlayed {
    /// One for each game, in the order of [`GAMES`].
    pub fn read(transaction: &mut Transaction) -> Vec<Self> {
        Vec::from(each_game!(G => Self {
            to_continue: lookup::under_way::<G>(transaction, 1).pop().map(|it| (it.id, it.snapshot)),
            unfinished: lookup::count(transaction, &[G::SLUG], &[GameList::Unfinished]),
            finished: lookup::count(transaction, &[G::SLUG], &[GameList::Finished]),
        }))
    }
}

/// The markup of the introduction and of each game's card. A new visitor has no `played`.
pub fn intro_and_cards(base: &str, played: &[GamesPlayed], has_broker: bool) -> String {
    let mut cards = String::new();
    let about = each_game!(G => (G::pitch(), G::start_buttons(has_broker)));
    for (index, (game, (pitch, mut start_buttons))) in GAMES.iter().zip(about).enumerate() {
        let href = format!("{base}/{}", game.slug);
        let (name, pitch) = (escape_html(&(game.name)()), escape_html(&pitch));
        let GamesPlayed { to_continue, unfinished, finished } =
            played.get(index).cloned().unwrap_or_default();
        let has_more = unfinished > u64::from(to_continue.is_some());
        let more = has_more.then(|| {
            let address = Route::PastGames.with(format!("game={}&only=unfinished", game.slug));
            let label = escape_html(&t!(home_unfinished, games = unfinished));
            format!(r#"<a class="more" href="{base}{address}">{label}</a>"#)
        });
        let (picture, board_at) = match to_continue {
            Some((id, snapshot)) => {
                let query = format!("#resume={id}");
                let board_at = format!("{href}{query}");
                start_buttons.retain(|way| !way.query.is_empty());
                start_buttons.insert(0, StartButton { label: t!(home_continue), query });
                (list::picture(game.slug, &snapshot), board_at)
            }
            None => {
                for way in
                    start_buttons.iter_mut().filter(|way| finished > 0 && way.query.is_empty())
                {
                    "?again=1".clone_into(&mut way.query);
                }
                (list::sample(game.slug), href.clone())
            }
        };
        let more = more.unwrap_or_default();
        let link = |look: &str, StartButton { label, query }: &StartButton| {
            format!(r#"<a class="button {look}" href="{href}{query}">{}</a>"#, escape_html(label))
        };
        let main: String = start_buttons.iter().take(1).map(|way| link("primary", way)).collect();
        let buttons: String = start_buttons.iter().skip(1).map(|way| link("plain", way)).collect();
        cards += &format!(
            r#"<section class="card" aria-label="{name}"><a class="frame" href="{board_at}" tabindex="-1" aria-hidden="true">{picture}</a><div class="about"><h2>{name}</h2><p>{pitch}</p>{more}</div>{main}<div class="ways-in">{buttons}</div></section>"#
        );
    }
    let intro = escape_html(&t!(home_intro));
    format!(r#"<p class="intro">{intro}</p><div class="cards">{cards}</div>"#)
}
