//! Who the two people at this device are, and what changing a name does.

use super::controller::Controller;
use crate::platform::database;
use fourfold_connect_four::actions::{Action, NewGame, OpponentChoice};
use fourfold_connect_four::details::{Names, Opponent};
use fourfold_connect_four::people;
use fourfold_connect_four_rules::Player;

impl Controller {
    pub(super) fn last_names(self) -> Names {
        self.names.map(|name| name.get().unwrap_or_default())
    }

    /// The names in this game, if it is the player's own and between two people at this device.
    fn names_in_game(self) -> Option<Names> {
        self.play.game(|game| match &game.details.opponent {
            Opponent::SameDevice { names } if !self.play.is_visiting() => Some(names.clone()),
            _ => None,
        })
    }

    /// The names of the two players who share this device.
    pub fn names(self) -> Names {
        self.names_in_game().unwrap_or_else(|| self.last_names())
    }

    /// Whether this game's two players have finished a game together, this one included.
    pub fn have_players_results(self) -> bool {
        self.names_in_game().is_some_and(|names| {
            self.play
                .read(|it| it.game().is_over() || people::have_results(&names, it.other_games()))
        })
    }

    fn remember(self, names: &Names) {
        self.names.iter().zip(names).for_each(|(setting, name)| setting.set(name));
    }

    /// Names a player in this game and the next.
    pub fn set_name(self, player: Player, name: &str) {
        let mut names = self.names();
        name.clone_into(&mut names[player as usize]);
        self.remember(&names);
        self.play.act_in_place(Action::Rename(names));
    }

    /// Corrects a player's name in all their games.
    pub fn correct_name(self, player: Player, name: String) {
        let before = self.names();
        self.set_name(player, &name);
        wasm_bindgen_futures::spawn_local(async move {
            let _ = database::write(|it| people::correct_name(it, &before, player, &name)).await;
        });
    }

    /// Starts a game between other people.
    pub fn change_players(self, names: Names) {
        self.remember(&names);
        let (opponent, first) = (Some(OpponentChoice::SameDevice), Some(Player::Red));
        self.start(NewGame { opponent, first, ..NewGame::default() });
    }
}
