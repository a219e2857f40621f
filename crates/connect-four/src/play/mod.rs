//! Connect Four's play page: what its inputs do, and what it then shows.

pub mod board;
mod ending;
mod names;
mod opponents;
mod options;
mod screen;
mod update;

use crate::actions::{OpponentChoice, Starter, computer_to_move, is_players_turn, turn_id};
use crate::details::{Details, Opponent};
use crate::game::ConnectFour;
use crate::{card, friend, picture, scene, words};
use fourfold_connect_four_rules::messages::{
    ColumnValue, Hint, Level, PlayMessages, Request, Task,
};
use fourfold_connect_four_rules::{Column, Player, Position, Size};
use fourfold_core::history::ShownPosition;
use fourfold_core::motion::Scene;
use fourfold_core::playthrough::Playthrough;
use fourfold_play::board::{Board, BoardKind, Highlights};
use fourfold_play::command::SheetName;
use fourfold_play::item::Item;
use fourfold_play::listing::{Card, StartButton};
use fourfold_play::page::{ForTurn, Page, Update};
use fourfold_play::screen::Screen;
use fourfold_play::settings::{Setting, Settings, Toggle};
use fourfold_play::{Event, Playable};
use fourfold_saves::saved_game::SavedGame;
use fourfold_saves::transaction::Transaction;
use fourfold_text::t;

const ANALYSIS: Setting<Toggle> = Setting { name: "analysis", default: Toggle::Off };
const WARN_OF_THREE: Setting<Toggle> = Setting { name: "warn-of-three", default: Toggle::Off };
const STARTER: Setting<Starter> = Setting { name: "starter", default: Starter::Turns };
const LEVEL: Setting<Level> = Setting { name: "level", default: Level::Casual };

/// The least time before the computer moves. It lets the player's disc land, and outlasts a double
/// click.
const PAUSE_MS: u64 = 550;

/// What the controls that only Connect Four has do.
#[derive(Clone, Copy, PartialEq)]
pub enum Own {
    /// Another opponent begins a new game or, if this one is over, is for the next.
    Choose(OpponentChoice),
    /// Chooses the computer, at the level that was last played.
    ChooseComputer,
    StartAgainst(OpponentChoice),
    SetStarter(Starter),
    Resize(Size),
    PlayAgain,
    NewMatch,
    Invite,
    /// The field for a player's name.
    Name(Player),
    /// Says whether a changed name is the same person's.
    SamePerson(Player, bool),
}

/// What the page remembers beside the game.
#[derive(Default)]
pub struct State {
    /// Set once a hint is asked for, and `Some` once it has come.
    hint: ForTurn<Option<Hint>>,
    values: ForTurn<Vec<ColumnValue>>,
    /// The computer's move while it waits out its pause, and whether that is a mere estimate.
    reply: ForTurn<(Column, bool)>,
    /// The computer's last move did not rest on an exact solution, though its level promises one.
    was_estimate: ForTurn<()>,
    turn_began: u64,
    names: Option<names::Edit>,
}

impl Playable for ConnectFour {
    const BOARD: BoardKind = BoardKind::Discs;

    type State = State;
    type Command = Own;
    /// The level that won the game before this one, if one did.
    type Lookup = Option<Level>;
    type Engine = PlayMessages;

    fn name() -> String {
        t!(name_connect_four)
    }

    fn pitch() -> String {
        t!(home_pitch_discs)
    }

    fn start_buttons(_: bool) -> Vec<StartButton> {
        vec![
            StartButton { label: t!(home_play_computer), query: "?with=computer".into() },
            StartButton { label: t!(home_play_friend), query: "?with=friend".into() },
            StartButton { label: t!(home_play_far_away), query: "/live#new".into() },
        ]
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
        (position.size().columns(), position.size().rows())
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

    fn first_details(settings: &Settings) -> Details {
        Details::against(Opponent::SameDevice { names: names::last_names(settings) })
    }

    fn look_up(game: &Playthrough<Self>, transaction: &mut Transaction) -> Option<Level> {
        opponents::last_lost_to(game, transaction)
    }

    fn match_link(game: &Playthrough<Self>) -> Option<String> {
        let friend =
            game.details.opponent.friend().filter(|it| it.is_pending || !game.is_over())?;
        Some(friend::room_link(game, friend))
    }

    fn update(page: &mut Update<Self>, event: Event<Self>) {
        update::update(page, event);
    }

    fn request(page: &Page<Self>) -> Option<Request> {
        let game = page.game();
        let task = match computer_to_move(game) {
            Some(_) if page.state.reply.get(page.turn).is_some() => None,
            // The seed comes from the turn, so that two tabs on one game choose the same move.
            Some(level) => Some(Task::Move { level, seed: (turn_id(game) >> 32) as u32 }),
            None if !is_players_turn(game) => None,
            None if page.state.hint.get(page.turn) == Some(&None) => Some(Task::Hint),
            None => page.settings.is_on(ANALYSIS).then_some(Task::Analyse),
        }?;
        let moves = game.history.played().to_vec();
        Some(Request { size: game.setup.size, first: game.setup.first, moves, task })
    }

    fn wake_at(page: &Page<Self>) -> Option<u64> {
        page.state.reply.get(page.turn).map(|_| page.state.turn_began + PAUSE_MS)
    }

    fn screen(page: &Page<Self>) -> Screen {
        screen::screen(page)
    }

    fn sheet(page: &Page<Self>, name: SheetName) -> Vec<Item> {
        match name {
            SheetName::Options => options::options(page),
            SheetName::Rules => options::rules(),
        }
    }
}
