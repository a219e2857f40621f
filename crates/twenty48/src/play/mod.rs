//! 2048's play page: what its inputs do, and what it then shows.

mod autoplay;
mod board;
mod clock;
mod ending;
mod extras;
mod hint;
mod options;
mod screen;
mod sprint;
mod table;
mod update;

use crate::game::Twenty48;
use crate::setup::Setup;
use crate::statistics::Rank;
use crate::{card, picture, scene, words};
use autoplay::Autoplay;
use fourfold_core::history::ShownPosition;
use fourfold_core::id::GameId;
use fourfold_core::motion::Scene;
use fourfold_core::playthrough::Playthrough;
use fourfold_play::board::{Board, BoardKind, Highlights};
use fourfold_play::command::SheetName;
use fourfold_play::item::Item;
use fourfold_play::listing::{Card, StartButton};
use fourfold_play::page::{ForTurn, Page, Update};
use fourfold_play::screen::Screen;
use fourfold_play::settings::{Setting, Toggle};
use fourfold_play::{Event, Playable};
use fourfold_saves::saved_game::SavedGame;
use fourfold_saves::transaction::Transaction;
use fourfold_text::t;
use fourfold_twenty48_rules::hint::Hint;
use fourfold_twenty48_rules::messages::{PlayMessages, Request};
use fourfold_twenty48_rules::{Position, Size};
use std::any::Any;

const CLOCK: Setting<Toggle> = Setting { name: "clock", default: Toggle::Off };

/// What the controls that only 2048 has do.
#[derive(Clone, Copy, PartialEq)]
pub enum Own {
    Resize(Size),
    KeepGoing,
    SameTilesAgain,
    ShareResult,
    /// The field for the name that goes with a result.
    Name,
    /// Goes to the choice of a race's terms.
    Race,
    Invite,
    Autoplay(autoplay::Control),
    Sprint(sprint::Control),
}

/// What the page remembers beside the game.
#[derive(Default)]
pub struct State {
    /// The game that the rest belongs to.
    game: Option<GameId>,
    /// Set once a hint is asked for, and `Some` once it has come.
    hint: ForTurn<Option<Hint>>,
    autoplay: Autoplay,
    /// When the playing time that has not yet been added to the game began. `None` while the page
    /// is hidden.
    timed_since: Option<u64>,
    /// The latest achievement's text, and when it goes.
    cheer: Option<(String, u64)>,
    extras: extras::Extras,
    /// The table in the last link, which shows even if it cannot be saved.
    linked: Option<StoredTable>,
    /// It waits until the attempt is over, so that closing the page loses nothing that was shown.
    is_saving_link: bool,
    /// The game that the link opened, and how many moves it had then.
    linked_at: Option<(GameId, usize)>,
    is_naming: bool,
}

/// A set of tiles, and the text of its table as that is stored.
type StoredTable = (Setup, String);

/// What the page needs to know of other games, and of other people's.
#[derive(Default)]
pub struct Lookup {
    rank: Option<Rank>,
    table: Option<StoredTable>,
    /// The splits of the best other run, in a sprint.
    best_splits: Option<Vec<u64>>,
}

impl Playable for Twenty48 {
    const BOARD: BoardKind = BoardKind::Tiles;

    type State = State;
    type Command = Own;
    type Lookup = Lookup;
    type Engine = PlayMessages;

    fn name() -> String {
        t!(name_twenty48)
    }

    fn pitch() -> String {
        t!(home_pitch_tiles)
    }

    fn start_buttons(has_broker: bool) -> Vec<StartButton> {
        let with_friends = match has_broker {
            true => StartButton { label: t!(race), query: "/live".into() },
            false => StartButton { label: t!(home_play_far_away), query: "/live#new".into() },
        };
        vec![StartButton { label: t!(home_play_alone), query: String::new() }, with_friends]
    }

    fn picture(columns: u8, cells: &[u8]) -> String {
        picture::html(columns, cells)
    }

    fn sample() -> String {
        picture::sample()
    }

    fn card(game: &SavedGame<Self>) -> Card {
        card::card(game)
    }

    fn shape(position: &Position) -> (u8, u8) {
        position.board.size().shape()
    }

    fn scene(before: Option<&Scene>, shown: &ShownPosition<Self>) -> Scene {
        scene::next_scene(before, shown)
    }

    fn board(shown: &ShownPosition<Self>, highlights: &Highlights<Self>) -> Board {
        board::board(shown, highlights)
    }

    fn announcement(shown: &ShownPosition<Self>) -> String {
        words::announcement(shown)
    }

    fn look_up(game: &Playthrough<Self>, transaction: &mut Transaction) -> Lookup {
        let table = crate::table::stored_text(transaction, &game.setup)
            .map(|text| (game.setup.clone(), text));
        let best_splits = crate::sprint::best_splits(game, transaction);
        Lookup { rank: Rank::read(game, transaction), table, best_splits }
    }

    fn extras() -> &'static dyn Any {
        &extras::CODE
    }

    fn update(page: &mut Update<Self>, event: Event<Self>) {
        update::update(page, event);
    }

    fn request(page: &Page<Self>) -> Option<Request> {
        match page.state.hint.get(page.turn) {
            Some(None) => Some(Request::hint(&page.game().position().board)),
            _ => (page.state.extras.code?.request)(page),
        }
    }

    fn wake_at(page: &Page<Self>) -> Option<u64> {
        let cheer_ends = page.state.cheer.as_ref().map(|cheer| cheer.1);
        let for_extras = page.state.extras.code.and_then(|code| (code.wake_at)(page));
        cheer_ends.into_iter().chain(for_extras).min()
    }

    fn screen(page: &Page<Self>) -> Screen {
        match extras::for_sprint(page) {
            Some(code) => (code.sprint_screen)(page),
            None if page.game().details.sprint.is_some() => screen::before_sprint_code(page),
            None => screen::screen(page),
        }
    }

    fn sheet(page: &Page<Self>, name: SheetName) -> Vec<Item> {
        match extras::for_sprint(page) {
            _ if name == SheetName::Rules => options::rules(),
            Some(code) => (code.sprint_options)(page),
            None => options::options(page),
        }
    }
}
