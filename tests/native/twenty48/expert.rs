//! The expert's network, its file, its forecast and its strongest search.

use super::support::{WEIGHTS, board, expert};
use fourfold_engines::twenty48::expert::bitboard::Bitboard;
use fourfold_engines::twenty48::expert::features::{FEATURES, features};
use fourfold_engines::twenty48::expert::forecast::{Forecast, STAGES};
use fourfold_engines::twenty48::expert::lookahead::Moves;
use fourfold_engines::twenty48::expert::network::{Evaluator, HORIZON, UNIT};
use fourfold_engines::twenty48::expert::search::{Search, SearchDepth};
use fourfold_engines::twenty48::expert::weights::{Weights, WeightsError};
use fourfold_engines::twenty48::hint::Adviser;
use fourfold_engines::twenty48::review::judge::Judge;
use fourfold_twenty48_rules::messages::read_board;
use fourfold_twenty48_rules::scripted::play;
use fourfold_twenty48_rules::{Board, Position};
use proptest::prelude::*;

proptest! {
    #[test]
    fn any_bits_have_features_that_the_network_has_room_for(bits: u64) {
        prop_assert!(features(Bitboard(bits)).iter().all(|&feature| (feature as usize) < FEATURES));
    }

    #[test]
    fn any_board_has_a_forecast_from_0_to_1(exponents in prop::array::uniform16(0..40u8)) {
        let forecast = Forecast { survival: [0.99; STAGES], safety: [0.9; STAGES] };
        let chance = forecast.chance_of_next_tile(&read_board(&exponents).unwrap());
        prop_assert!((0.0..=1.0).contains(&chance));
    }
}

#[test]
fn a_board_has_the_same_features_in_all_eight_symmetries() {
    let board = Bitboard(0x0012_0134_2465_dba8);
    let mut turned = board.symmetries().to_vec();
    assert!(turned.iter().all(|&bits| features(Bitboard(bits)) == features(board)));
    turned.sort_unstable();
    turned.dedup();
    assert_eq!(turned.len(), 8);
}

#[test]
fn large_tiles_are_seen_by_rank_and_one_feature_tells_their_sizes() {
    let [low, high] =
        [0x0012_0134_259a_38bc, 0x0012_0134_259b_38de].map(|it| features(Bitboard(it)));
    assert_eq!(low[..18], high[..18]);
    assert_ne!(low[18], high[18]);
}

#[test]
fn the_forecast_multiplies_the_stages_up_to_the_next_big_tile() {
    let forecast = Forecast { survival: [0.5; STAGES], safety: [0.8; STAGES] };
    let chance = |tiles: &[u64]| {
        forecast.chance_of_next_tile(&board(&[tiles, &vec![0; 16 - tiles.len()]].concat()))
    };
    assert_eq!(chance(&[2048, 1024, 64]), 0.25 / 0.8);
    assert_eq!(chance(&[2048, 1024, 512, 64]), 0.5 / 0.8);
    assert_eq!(chance(&[2048, 2048, 64]), 1.0);
    let beyond_the_table: Vec<_> = (10..=16).map(|exponent| 1 << exponent).chain([64]).collect();
    assert_eq!(chance(&beyond_the_table), 0.25 / 0.8);
}

#[test]
fn a_sound_board_before_65536_has_about_the_chance_that_play_gives_it() {
    // Fast autoplay made it in 5 of 35 games.
    let start = board(&[0, 0, 0, 0, 2, 0, 0, 0, 4096, 2048, 1024, 2, 32768, 16384, 8192, 512]);
    let mut adviser = Adviser { expert: Some(expert()), guide: None };
    let chance = Judge::Expert.estimate_closely(&mut adviser, &start).unwrap().best();
    assert!((0.04..0.3).contains(&chance), "{chance}");
}

/// Values every board as all but safe, so that any danger is one that the search has found.
struct Carefree;

impl Evaluator for Carefree {
    fn total(&self, _: Bitboard) -> i32 {
        (-20.0 * UNIT) as i32
    }
}

/// The chance of getting stuck with best play, on a board where every line soon ends.
fn danger_by_brute_force(slid: Bitboard) -> f32 {
    let after_tile = |(board, chance): (Bitboard, f32)| {
        let legal = board.slides().into_iter().filter(|&slid| slid != board);
        chance * legal.map(danger_by_brute_force).fold(1.0, f32::min)
    };
    (1.0 - 1.0 / HORIZON) * slid.with_each_new_tile().map(after_tile).sum::<f32>()
}

#[test]
fn the_strongest_search_finds_a_loss_that_lies_several_moves_off() {
    // Only the three cells of one edge have any play, and no tile there can grow into a neighbour.
    for doomed in [0x8010_cdec_9ab9_cdec, 0x8201_cdec_9ab9_cdec] {
        let moves = Search::new(Carefree)
            .rate(Bitboard(doomed), SearchDepth::Likely(Moves::All, 1_000_000));
        assert!(!moves.is_empty());
        for rated in moves {
            let exact = danger_by_brute_force(rated.slid);
            assert!((rated.danger - exact).abs() < 0.01, "{rated:?} against {exact}");
        }
    }
}

#[test]
fn the_last_stretch_to_32768_is_mostly_made_from_a_good_formation() {
    let mut expert = expert();
    let start = board(&[16384, 8192, 1024, 256, 4096, 2048, 512, 128, 0, 2, 4, 16, 0, 0, 0, 2]);
    let makes_it = |&seed: &u64| {
        let best = |board: &Board| {
            let moves = expert.rate(board, SearchDepth::BRISK);
            Some(moves.first()?.direction).filter(|_| board.highest_tile() < 32768)
        };
        play(Position::from_board(start, 0, seed), best).end.highest_tile() == 32768
    };
    assert!((0..30).filter(makes_it).count() >= 22);
}

#[test]
fn the_shipped_weights_fit_their_budget_and_are_written_as_they_are_read() {
    assert!(WEIGHTS.len() <= 4_000_000);
    let Weights { network, forecast } = Weights::decode(WEIGHTS).unwrap();
    assert!(Weights::encode(&network, &forecast) == WEIGHTS);
}

#[test]
fn damaged_weights_are_refused() {
    let error = |file: &[u8]| Weights::decode(file).err();
    assert_eq!(error(b""), Some(WeightsError::Foreign));
    assert_eq!(error(b"<!doctype html><title>Not found</title>"), Some(WeightsError::Foreign));
    for length in [8, 13, WEIGHTS.len() / 2, WEIGHTS.len() - 1] {
        assert_eq!(error(&WEIGHTS[..length]), Some(WeightsError::Damaged), "cut to {length}");
    }
    for place in [8, 11, 12, 500, WEIGHTS.len() / 2, WEIGHTS.len() - 1] {
        let mut file = WEIGHTS.to_vec();
        file[place] ^= 0x40;
        assert_eq!(error(&file), Some(WeightsError::Damaged), "changed at {place}");
    }
}
