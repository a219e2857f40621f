use super::support::{COACH, TABLES};
use fourfold_common::random::Random;
use fourfold_engines::twenty48::expert::bitboard::Bitboard;
use fourfold_engines::twenty48::expert::network::Evaluator;
use fourfold_engines::twenty48::fallible::player::{FalliblePlayer, PlayoutEnd};
use fourfold_engines::twenty48::fallible::tables::CoachTables;
use fourfold_twenty48_rules::findings::Strength;

const MIDGAME: Bitboard = Bitboard(0x0010_0121_2343_9761);

#[test]
fn drawn_tiles_come_at_the_odds_of_the_rules() {
    let mut random = Random::new(1);
    let drawn: Vec<_> =
        (0..40_000).map(|_| MIDGAME.with_drawn_tile(random.next_u64() as u32)).collect();
    let mut matched = 0;
    for (board, chance) in MIDGAME.with_each_new_tile() {
        let count = drawn.iter().filter(|&&other| other == board).count();
        assert!((count as f32 / 40_000.0 - chance).abs() < 0.1 * chance, "{board:x?}: {count}");
        matched += count;
    }
    assert_eq!(matched, drawn.len());
}

#[test]
fn every_table_values_a_board_alike_in_all_eight_symmetries() {
    for table in TABLES.chances.iter().chain([&TABLES.guide]) {
        let totals = MIDGAME.symmetries().map(|bits| table.total(Bitboard(bits)));
        assert!(totals[0] != 0 && totals.iter().all(|&total| total == totals[0]));
    }
}

#[test]
fn each_strength_often_makes_its_tile_and_seldom_passes_it() {
    for strength in Strength::ALL {
        let (player, mut random) = (FalliblePlayer::new(&TABLES.guide, strength), Random::new(2));
        let top = |_| {
            let next = |&slid: &Bitboard| player.advance(slid, slid.top(), &mut random);
            std::iter::successors(Some(Bitboard(1)), next).last().unwrap().top()
        };
        let tops: Vec<u8> = (0..60).map(top).collect();
        let reaching = |tile| tops.iter().filter(|&&top| top >= tile).count();
        assert!(reaching(strength.tile()) >= 15, "{strength:?}: {tops:?}");
        assert!(reaching(strength.tile() + 1) <= 30, "{strength:?}: {tops:?}");
    }
}

#[test]
fn the_expected_move_is_the_mean_of_the_moves_made() {
    let (player, mut random) =
        (FalliblePlayer::new(&TABLES.guide, Strength::To256), Random::new(3));
    let room = |slid: Bitboard| slid.empty_cells().count_ones() as f32;
    let expected: f32 = MIDGAME
        .with_each_new_tile()
        .map(|(board, share)| share * player.expected_value(board, room))
        .sum();
    let made: f32 =
        (0..20_000).map(|_| player.advance(MIDGAME, 9, &mut random).map_or(0.0, room)).sum();
    assert!((made / 20_000.0 - expected).abs() < 0.02, "{made} beside {expected}");
}

#[test]
fn a_playout_stops_at_the_next_big_tile_at_a_jam_or_when_its_moves_run_out() {
    let player = FalliblePlayer::new(&TABLES.guide, Strength::To4096);
    let stop =
        |board, top, moves| player.play_out(Bitboard(board), top, moves, &mut Random::new(4));
    assert_eq!(stop(0x0099, 9, 100), PlayoutEnd::MadeTile);
    assert_eq!(stop(0x0434_4343_3434_4343, 4, 100), PlayoutEnd::Stuck);
    assert!(matches!(stop(0x0009, 9, 20), PlayoutEnd::Unfinished(slid) if slid.sum() >= 512 + 40));
}

#[test]
fn the_file_is_small_and_a_damaged_one_is_refused() {
    assert!(COACH.len() < 350_000);
    for length in [0, 8, COACH.len() / 2, COACH.len() - 1] {
        assert!(CoachTables::decode(&COACH[..length]).is_none(), "cut to {length}");
    }
    for place in [7, 500, COACH.len() - 1] {
        let mut file = COACH.to_vec();
        file[place] ^= 0x40;
        assert!(CoachTables::decode(&file).is_none(), "changed at {place}");
    }
}
