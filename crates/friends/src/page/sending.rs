//! The links that the page gives the player to send.

use super::{MatchPage, SheetName};
use crate::link::RoomLink;
use crate::room::Room;
use fourfold_core::route::{Address, GamePage};
use fourfold_core::standings::Table;
use fourfold_play::controller::Effect;
use fourfold_saves::store::Store;
use fourfold_text::t;

impl MatchPage {
    /// The link that is on show or, with no sheet open, the one that carries the game.
    pub(super) fn link_address(&self) -> Address {
        let carries_seat = self.sheet == Some(SheetName::OtherBrowser);
        let key = carries_seat.then(|| self.peer().identity.seed());
        self.address(GamePage::Live, RoomLink { key, ..self.room().link() }.fragment())
    }

    /// From here on the move stands, since the page may never learn that it was sent.
    pub(super) fn begin_sending(&mut self, store: &mut Store) {
        self.change_room(store, Room::commit_draft);
        let is_for_friend =
            self.sheet != Some(SheetName::OtherBrowser) && self.room().me().is_some();
        // A race's link carries no moves.
        let carried = self.room().turns().and(self.room().my_log()).map_or(0, |log| log.progress());
        (self.sending, self.is_naming) = (is_for_friend.then_some(carried), false);
    }

    pub(super) fn note_sent(&mut self, store: &mut Store, was_copied: bool) {
        self.was_copied = was_copied;
        if let Some(progress) = self.sending.take() {
            self.has_unsent_reaction = false;
            self.change_room(store, |room, _| room.note_delivered(progress));
        }
    }

    /// Sends a finished race's standings, as a link to its tiles.
    pub(super) fn share_result(&mut self) {
        let room = self.room();
        let table =
            Table::from_iter(room.race().iter().flat_map(|it| &it.runs).map(|it| it.entry()));
        let setup = (room.game().setup)(&room.invitation().terms, room.round());
        let address = self.address(GamePage::Play, table.challenge_link(&setup));
        self.effects.push(Effect::Share { message: t!(live_race_message), address });
    }
}
