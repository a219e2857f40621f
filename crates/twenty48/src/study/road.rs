//! Where a player's path begins, and Road to 2048, which follows its lessons.

use super::trial_page::TrialPage;
use crate::bests::{Bests, Class};
use crate::game::Twenty48;
use crate::lessons::play_out::{PlayOut, Tries};
use crate::lessons::script::read_board;
use fourfold_core::game::Game;
use fourfold_core::link::Params;
use fourfold_core::route::{GamePage, Route};
use fourfold_play::item::{Look, Tone};
use fourfold_saves::figures::Figures;
use fourfold_saves::store::Store;
use fourfold_study::learn::path::{PathSection, PathStep};
use fourfold_study::page::{Context, Message, Page};
use fourfold_study::screen::link;
use fourfold_text::t;
use fourfold_twenty48_rules::idea::Idea;
use fourfold_twenty48_rules::{Size, tile_value};

/// Each stage's top tile, the name of its records and its board. The last is also a part of the
/// lesson `finish`, whose records have that name.
const STAGES: [(u64, &str, &str); 3] = [
    (256, "road-256", ". . . . / . . . . / 2 . 2 . / 256 8 4 ."),
    (512, "road-512", ". . . . / . . . . / 2 . 2 . / 512 8 4 ."),
    (1024, "whole-way", ". . . . / . . . . / 2 . 2 . / 1024 8 4 ."),
];

/// Goes by the highest tile that the player has made on the standard board without assistance.
pub fn first_lesson(figures: &Figures) -> Idea {
    let bests = Bests::read(figures, Class { is_assisted: false, size: Size::STANDARD });
    match tile_value(bests.tile) {
        ..64 => Idea::Merging,
        64..512 => Idea::Corner,
        512..1024 => Idea::LockedRow,
        1024..2048 => Idea::Chain,
        _ => Idea::CornerBack,
    }
}

/// The stage that goes from this tile to the next.
pub fn stage(from: u64) -> Option<PlayOut> {
    let (_, name, rows) = STAGES.into_iter().find(|stage| stage.0 == from)?;
    Some(PlayOut {
        name: name.into(),
        board: read_board(rows)?,
        goal: 2 * from,
        task: String::new(),
    })
}

fn title(from: u64) -> String {
    t!(learn_road_stage, from = from.to_string(), goal = (2 * from).to_string())
}

pub fn practice(store: &mut Store) -> Vec<PathSection> {
    let stages = STAGES.map(|(from, name, _)| {
        let results: Tries = store.read(name).unwrap_or_default();
        let rate = results.percent().map(|percent| {
            t!(
                learn_road_rate,
                percent = percent,
                successes = results.successes,
                tries = results.tries
            )
        });
        PathStep::new(
            title(from),
            rate.unwrap_or_default(),
            Route::Learn.with(format!("road={from}")),
        )
    });
    let analysis = Route::Game(Twenty48::SLUG, GamePage::Analysis);
    let analysis = PathStep::new(t!(learn_analysis), String::new(), analysis);
    vec![
        PathSection { title: t!(learn_road), steps: stages.into() },
        PathSection { title: t!(learn_practice), steps: vec![analysis] },
    ]
}

/// The page of the stage that a link's `road` names, if it has that pair.
pub fn page(params: &Params, context: &mut Context) -> Option<Box<dyn Page>> {
    params.has("road").then_some(())?;
    let from = params.get("road").ok().flatten().and_then(|from| from.parse().ok());
    let Some((from, stage)) = from.and_then(|from| Some((from, stage(from)?))) else {
        return Some(Message::page(
            t!(learn_road_unknown),
            Tone::Alert,
            t!(lesson_all),
            Route::Learn,
        ));
    };
    let mut page = TrialPage::new(stage, context);
    (page.heading, page.footer) =
        (title(from), vec![link(t!(lesson_all), None, Look::Quiet, Route::Learn)]);
    Some(Box::new(page))
}
