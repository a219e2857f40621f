//! This game's pages, and the lazily loaded part of the wasm that each is in.

use crate::ui::lazy::{Loading, Page, split_off};
use crate::ui::live::live_page;
use crate::ui::study::{drill_page, replay_page, review_page};
use fourfold_core::route::GamePage;
use fourfold_twenty48::game::Twenty48;

split_off!(fn play in play_2048: Page = super::page::page);
split_off!(fn live in live: Page = live_page::<Twenty48>);
split_off!(fn review in study: Page = review_page::<Twenty48>);
split_off!(fn replay in study: Page = replay_page::<Twenty48>);
split_off!(fn analysis in study: Page = super::study::analysis);
split_off!(fn drills in study: Page = drill_page::<Twenty48>);
split_off!(pub fn daily in play_2048: Page = super::daily::daily_page);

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
