//! What the site shows of the game.

use crate::rules::{Action, Add, LastDisc, PLACES};
use fourfold_common::Move;
use fourfold_core::game::Game;
use fourfold_core::history::ShownPosition;
use fourfold_core::motion::{Motion, Scene};
use fourfold_play::board::{Board, BoardKind, Highlights, MoveButton};
use fourfold_play::command::SheetName;
use fourfold_play::engine::NoEngine;
use fourfold_play::item::Item;
use fourfold_play::listing::{Card, NextStep, StartButton};
use fourfold_play::page::{Page, Update};
use fourfold_play::screen::{Ending, Screen, Status, Tools, share_button};
use fourfold_play::{Event, Playable};
use fourfold_saves::saved_game::SavedGame;

impl Playable for LastDisc {
    const BOARD: BoardKind = BoardKind::Discs;

    type State = ();
    type Command = ();
    type Lookup = ();
    type Engine = NoEngine;

    fn name() -> String {
        "Last Disc".into()
    }

    fn pitch() -> String {
        "Add one, two or three, and fill the row".into()
    }

    fn start_buttons(_: bool) -> Vec<StartButton> {
        vec![StartButton { label: "Play".into(), query: String::new() }]
    }

    fn picture(columns: u8, cells: &[u8]) -> String {
        let discs: String =
            cells.iter().map(|kind| format!(r#"<i data-kind="{kind}"></i>"#)).collect();
        format!(r#"<span class="picture discs" data-columns="{columns}">{discs}</span>"#)
    }

    fn sample() -> String {
        Self::picture(PLACES, &Self::snapshot(&3).cells)
    }

    fn card(game: &SavedGame<Self>) -> Card {
        let (heading, about) = (format!("{} moves", game.cursor), Self::name());
        Card {
            heading,
            about,
            tags: Vec::new(),
            result: None,
            next: NextStep::Resume,
            can_review: false,
        }
    }

    fn shape(_: &u8) -> (u8, u8) {
        (PLACES, 1)
    }

    fn scene(before: Option<&Scene>, shown: &ShownPosition<Self>) -> Scene {
        let mut scene = before.map(Scene::next).unwrap_or_default();
        (0..shown.position as i8)
            .for_each(|column| scene.add((column, 0), 1, String::new(), Motion::Still));
        scene
    }

    fn board(shown: &ShownPosition<Self>, _: &Highlights<Self>) -> Board {
        let button = |add: Add| MoveButton {
            letter: add.letter(),
            name: format!("Add {add}"),
            refusal: Self::play(&shown.position, add).err().map(|_| "There is no room.".into()),
            chip: None,
        };
        let cell = |place| if place < shown.position { "disc" } else { "empty" }.to_owned();
        Board {
            shape: Self::shape(&shown.position),
            backdrop: r#"<div class="front"></div>"#.into(),
            cells: (0..PLACES).map(cell).collect(),
            moves: [1, 2, 3].map(Add).map(button).into(),
            next_piece: 1,
            ..Board::default()
        }
    }

    fn announcement(shown: &ShownPosition<Self>) -> String {
        format!("{} discs.", shown.position)
    }

    fn update(page: &mut Update<Self>, event: Event<Self>) {
        page.act(match event {
            Event::Move(add) => Action::Add(add),
            Event::Undo => Action::Undo,
            Event::NewGame => Action::NewGame,
            _ => return,
        });
    }

    fn screen(page: &Page<Self>) -> Screen {
        let full = || Ending { heading: "The row is full".into(), ..Ending::default() };
        Screen {
            announcement: Self::announcement(&page.shown),
            status: Status { headline: Self::pitch(), ..Status::default() },
            board: page.board(&Highlights::default()),
            ending: page.game().is_over().then(full),
            toolbar: Tools { can_undo: page.shown.position > 0, ..Tools::default() }.toolbar(),
            ..Screen::default()
        }
    }

    fn sheet(_: &Page<Self>, _: SheetName) -> Vec<Item> {
        vec![share_button()]
    }
}
