//! Where a player's path begins, and the Road, which follows its lessons.

use super::stages::{Formation, STAGES, Stage};
use crate::bests::{Bests, Class};
use crate::game::Twenty48;
use crate::lessons::play_out::Tries;
use fourfold_core::game::Game;
use fourfold_core::route::{Address, GamePage, Route};
use fourfold_saves::figures::Figures;
use fourfold_saves::lessons::Solved;
use fourfold_saves::store::Store;
use fourfold_saves::transaction::Transaction;
use fourfold_study::learn::path::{NextStep, PathSection, PathStep};
use fourfold_text::t;
use fourfold_twenty48_rules::idea::Idea;
use fourfold_twenty48_rules::{Board, Size, tile_value};

/// The tile at which the lessons end, and the first endgame starts.
pub(crate) const LAST_TAUGHT: u64 = 2048;
/// The tile at which the last endgame starts.
const LAST_START: u64 = 16384;

/// The highest tile that the player has made on the standard board without assistance.
fn best_tile(figures: &Figures) -> u64 {
    tile_value(Bests::read(figures, Class { is_assisted: false, size: Size::STANDARD }).tile)
}

pub fn first_lesson(figures: &Figures) -> Idea {
    match best_tile(figures) {
        ..64 => Idea::Merging,
        64..512 => Idea::Corner,
        512..1024 => Idea::LockedRow,
        1024..LAST_TAUGHT => Idea::Chain,
        _ => Idea::CornerBack,
    }
}

/// Whether the player has made a 4096 or more by themselves, in a game or in an endgame. Someone
/// who went straight to the endgames counts too, until a game or a lesson shows another level.
pub fn has_outgrown_lessons(transaction: &mut Transaction) -> bool {
    let mut results = transaction.read_all::<Tries>("");
    results.retain(|(name, _)| STAGES.iter().any(|it| it.is_endgame() && it.name == name));
    let lessons = transaction.read_all::<Solved>("");
    let best = best_tile(&transaction.figures(Twenty48::SLUG));
    let is_new = best == 0 && lessons.iter().all(|(id, _)| id.parse::<Idea>().is_err());
    best > LAST_TAUGHT || results.iter().any(|(_, it)| it.successes > 0 || is_new && it.tries > 0)
}

/// The endgame to practise after a game that starts where the lessons end, or gets beyond that.
pub fn beyond_lessons(start: &Board, end: &Board) -> Option<PathStep> {
    let is_beyond = start.highest_tile() >= LAST_TAUGHT || end.highest_tile() > LAST_TAUGHT;
    let from = end.highest_tile().min(LAST_START);
    let title = t!(learn_road_practise, goal = (2 * from).to_string());
    is_beyond
        .then(|| PathStep::new(title, String::new(), Route::Learn.with(format!("road={from}"))))
}

pub(super) fn title(stage: Stage) -> String {
    t!(learn_road_stage, from = stage.from.to_string(), goal = stage.goal().to_string())
}

pub(super) fn formation_name(formation: Formation) -> String {
    t!(learn_road_formation, formation = <&str>::from(formation))
}

pub(super) fn address(stage: Stage) -> Address {
    let (from, formation) = (stage.from, <&str>::from(stage.formation));
    Route::Learn.with(match stage.is_endgame() {
        true => format!("road={from}&formation={formation}"),
        false => format!("road={from}"),
    })
}

fn results(stage: Stage, store: &mut Store) -> Tries {
    store.read(stage.name).unwrap_or_default()
}

/// A stage's step. An endgame's has the engine's rate beside the player's.
fn step(stage: Stage, store: &mut Store) -> PathStep {
    let own = results(stage, store);
    let rate = own.percent().map(|percent| {
        t!(learn_road_rate, percent = percent, successes = own.successes, tries = own.tries)
    });
    let engine = stage.engine_results().and_then(Tries::percent).filter(|_| stage.is_endgame());
    let engine = engine.map(|percent| t!(learn_road_engine, percent = percent));
    let rates: Vec<String> = rate.into_iter().chain(engine).collect();
    PathStep::new(title(stage), rates.join("\n"), address(stage))
}

/// The first endgame that the player has yet to make, or else the one that they make least often.
fn next_endgame(store: &mut Store) -> Option<Stage> {
    let endgames = STAGES.into_iter().filter(|stage| stage.is_endgame());
    endgames.min_by_key(|&stage| (results(stage, store).percent().unwrap_or(0), stage.from))
}

/// The endgames are one step until the player is past the lessons, or has tried one.
pub fn practice(store: &mut Store, is_past_lessons: bool) -> Vec<PathSection> {
    let next = next_endgame(store).filter(|_| is_past_lessons);
    let has_tried = STAGES.into_iter().any(|it| it.is_endgame() && results(it, store).tries > 0);
    let mut section = |title, formation| {
        let step = |stage| PathStep {
            next: next.filter(|&next| next == stage).and_then(next_step),
            ..step(stage, store)
        };
        PathSection { title, steps: Stage::all_of(formation).map(step).collect() }
    };
    let mut sections = vec![section(t!(learn_road), Formation::Corner)];
    if is_past_lessons || has_tried {
        let formations = [Formation::Perimeter, Formation::Snake];
        sections.extend(formations.map(|formation| section(formation_name(formation), formation)));
    } else {
        let onward = |first| PathStep::new(t!(learn_road_onward), String::new(), address(first));
        sections[0].steps.extend(Stage::find(LAST_TAUGHT, None).map(onward));
    }
    let analysis = Route::Game(Twenty48::SLUG, GamePage::Analysis);
    let analysis = PathStep::new(t!(learn_analysis), String::new(), analysis);
    sections.push(PathSection { title: t!(learn_practice), steps: vec![analysis] });
    sections
}

fn next_step(stage: Stage) -> Option<NextStep> {
    let picture = super::trial::still(stage.board()?).position.picture();
    Some(NextStep { picture, action: t!(learn_start) })
}
