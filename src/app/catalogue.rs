//! The games that the site has. A new game is listed here.

use crate::games::connect_four::{self, game::ConnectFour};
use crate::games::twenty48::{self, game::Twenty48};
use crate::kit::game::Game;
use crate::kit::library::shelf::{Entry, Kind};
use crate::kit::library::store::Store;
use crate::kit::session::Session;

type Figures = Vec<(String, String)>;

/// What the header and the home page need of each game.
pub struct Listing {
    pub slug: &'static str,
    pub name: &'static str,
    pub pitch: &'static str,
    pub picture: fn(u8, &[u8]) -> String,
    pub sample: fn() -> String,
}

pub static GAMES: [Listing; 2] = [
    Listing {
        slug: ConnectFour::SLUG,
        name: ConnectFour::NAME,
        pitch: "With a friend, or the computer",
        picture: connect_four::picture::html,
        sample: connect_four::picture::sample,
    },
    Listing {
        slug: Twenty48::SLUG,
        name: Twenty48::NAME,
        pitch: "Slide the tiles, join the numbers",
        picture: twenty48::picture::html,
        sample: twenty48::picture::sample,
    },
];

/// What past games and exports need of each game. Apart from `GAMES`, it stays out of the first download.
pub struct Archive {
    pub kind: Kind,
    pub listing: &'static Listing,
    /// Games with the same heading share their records.
    pub heading: fn(&Entry) -> String,
    pub figures: fn(&[&Entry], &mut Store) -> Figures,
    /// What the records' chart shows.
    pub charted: &'static str,
    /// What a review's link says beyond the game itself.
    pub review_extras: fn(&Entry) -> String,
    pub resume: fn(&mut Store, &str, u64) -> bool,
}

fn resume<G: Game>(store: &mut Store, id: &str, now: u64) -> bool {
    Session::<G>::resume(store, id, now).is_some()
}

static ARCHIVES: [Archive; 2] = [
    Archive {
        kind: Kind::of::<ConnectFour>(),
        listing: &GAMES[0],
        heading: connect_four::records::heading,
        figures: connect_four::records::figures,
        charted: "Moves in each game",
        review_extras: |entry| connect_four::records::notes(entry).review_extras(),
        resume: resume::<ConnectFour>,
    },
    Archive {
        kind: Kind::of::<Twenty48>(),
        listing: &GAMES[1],
        heading: twenty48::records::heading,
        figures: twenty48::records::figures,
        charted: "Score in each game",
        review_extras: |_| String::new(),
        resume: resume::<Twenty48>,
    },
];

pub fn kinds() -> Vec<Kind> {
    ARCHIVES.iter().map(|archive| archive.kind).collect()
}

pub fn archive(slug: &str) -> Option<&'static Archive> {
    ARCHIVES.iter().find(|archive| archive.kind.slug == slug)
}

/// A game's card on the home page, as the first paint and the app both draw it.
pub fn card_html(listing: &Listing, base: &str, under_way: Option<&Entry>) -> String {
    let Listing { name, pitch, slug, .. } = listing;
    let (picture, action) = match under_way.map(|entry| &entry.snapshot) {
        Some(snapshot) => ((listing.picture)(snapshot.columns, &snapshot.cells), "Continue"),
        None => ((listing.sample)(), "Play"),
    };
    format!(
        r#"<a class="card" href="{base}/{slug}"><span class="frame" aria-hidden="true">{picture}</span><span class="about"><b>{name}</b> <span>{pitch}</span> <span class="button primary">{action}</span></span></a>"#
    )
}

pub const HOME_INTRO: &str = "Two classics. No account, no adverts, and they work offline.";
pub const GAMES_INTRO: &str = "Every game that you play is kept here, on this device only.";
pub const PRACTICE_INTRO: &str =
    "Get better with drills from your own mistakes, puzzles, and a new game every day.";
