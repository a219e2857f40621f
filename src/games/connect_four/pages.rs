//! This game's pages, and the lazily loaded part of the wasm that each is in.

use crate::ui::lazy::{Loading, Page, split_off};
use crate::ui::live::live_page;
use crate::ui::study::{drill_page, replay_page, review_page};
use fourfold_connect_four::game::ConnectFour;
use fourfold_core::route::GamePage;

split_off!(fn play in play_connect_four: Page = super::page::page);
split_off!(fn live in live: Page = live_page::<ConnectFour>);
split_off!(fn review in study: Page = review_page::<ConnectFour>);
split_off!(fn replay in study: Page = replay_page::<ConnectFour>);
split_off!(fn analysis in study: Page = super::study::analysis);
split_off!(fn drills in study: Page = drill_page::<ConnectFour>);
split_off!(pub fn puzzle in study: Page = super::puzzle::puzzle_page);

pub fn load(page: GamePage) -> Loading<Page> {
    match page {
        GamePage::Play => play(),
        GamePage::Review => review(),
        GamePage::Replay => replay(),
        GamePage::Drills => drills(),
        GamePage::Analysis => analysis(),
        GamePage::Live => live(),
    }
}
