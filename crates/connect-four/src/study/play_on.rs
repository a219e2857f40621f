//! Choosing a side and a level, to play on from the viewer's position.

use crate::game::ConnectFour;
use crate::words::level_name;
use fourfold_connect_four_rules::Player;
use fourfold_connect_four_rules::messages::Level;
use fourfold_core::game::Game;
use fourfold_core::route::{Address, GamePage, Route};
use fourfold_play::command::Command;
use fourfold_play::item::{Item, Layout, Look};
use fourfold_study::any::{AnyPosition, Frame, Highlights};
use fourfold_study::coach::Situation;
use fourfold_study::page::{Context, Event, Page};
use fourfold_study::screen::{Kind, Screen, link};
use fourfold_text::t;

/// The page on which the player chooses.
pub struct PlayOn {
    at: Situation<ConnectFour>,
    back: Address,
    side: Player,
    level: Level,
}

impl PlayOn {
    pub fn new(at: Situation<ConnectFour>, back: Address) -> Self {
        Self { side: at.position.to_move(), level: Level::Perfect, at, back }
    }
}

impl Page for PlayOn {
    fn update(&mut self, event: Event, _: &mut Context) {
        self.side = event.command().unwrap_or(self.side);
        self.level = event.command().unwrap_or(self.level);
    }

    fn screen(&self) -> Option<Screen> {
        let frame = Frame::still(AnyPosition::new::<ConnectFour>(self.at.position));
        let mut screen =
            Screen::of_board(Kind::Exercise, ConnectFour::SLUG, frame, Highlights::default());
        screen.board.is_enabled = false;
        let sides = [Player::Red, Player::Yellow].map(|side| {
            Item::option(
                t!(study_side, side = side.colour()),
                side == self.side,
                Command::own(side),
            )
        });
        let levels = Level::ALL
            .map(|level| Item::option(level_name(level), level == self.level, Command::own(level)));
        let moves = ConnectFour::write_link(&self.at.setup, &self.at.moves());
        let fragment = format!("{moves}&vs={}&computer={}", self.level, self.side.other().colour());
        let game = Route::Game(ConnectFour::SLUG, GamePage::Play).with(fragment);
        Some(Screen {
            variant: "play-on",
            heading: t!(analysis_play_on_title),
            toolbar: vec![
                link(t!(trial_back), None, Look::Plain, self.back.clone()),
                link(t!(analysis_start_game), None, Look::Primary, game),
            ],
            controls: vec![
                Item::Group(Layout::Choice, t!(analysis_your_side), sides.into()),
                Item::Group(Layout::Choice, t!(analysis_level), levels.into()),
            ],
            ..screen
        })
    }
}
