use super::demonstration;
use super::flaw::{self, Flaw};
use super::merit::{self, Merit};
use super::shape::{HomeCorner, Swipe, at};
use super::threat::{JAM_TILES, Threat};
use crate::Direction::{self, Down, Left, Right, Up};
use crate::scripted::ScriptedPlayer;
use crate::{Board, NewTile};
use std::collections::BTreeSet;

fn board(values: &[u64]) -> Board {
    Board::from_values(values).unwrap()
}

fn swipe(values: [u64; 16], direction: Direction) -> Swipe {
    Swipe::new(&board(&values), direction).unwrap()
}

#[test]
fn each_flaw_is_found_where_it_is_true() {
    let check = |values, played, better, expected: Flaw, cells: &[usize]| {
        let found = flaw::find(&swipe(values, played), &swipe(values, better));
        assert_eq!(found.map(|found| (found.flaw, found.cells)), Some((expected, cells.to_vec())));
    };
    let crowded = [2, 128, 256, 2, 8, 8, 32, 64, 4, 128, 256, 512, 16, 32, 64, 128];
    check(crowded, Left, Right, Flaw::RisksEnd { percent: 10 }, &[]);
    let cornered = [256, 8, 2, 0, 4, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0];
    check(cornered, Down, Left, Flaw::LeavesCorner { tile: 8, edge: Left, has_gap: true }, &[0]);
    check(cornered, Right, Left, Flaw::LeavesCorner { tile: 8, edge: Up, has_gap: true }, &[0]);
    let adrift = [0, 256, 8, 2, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    check(adrift, Down, Left, Flaw::MissesCorner { tile: 8 }, &[1]);
    let boxed = [256, 64, 32, 16, 4, 8, 0, 0, 0, 0, 16, 0, 0, 0, 0, 0];
    check(boxed, Up, Left, Flaw::ForcesSwipe { edge: Up, percent: 11 }, &[0]);
    let lifted = [256, 128, 8, 4, 16, 8, 0, 0, 8, 4, 0, 0, 4, 0, 0, 2];
    check(lifted, Down, Left, Flaw::LiftsTile { tile: 7, edge: Up }, &[1]);
    let covered = [256, 128, 8, 2, 16, 32, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0];
    check(covered, Right, Up, Flaw::BlocksTile { small: 1, big: 5 }, &[3, 5]);
    let staggered = [256, 32, 8, 4, 32, 4, 2, 0, 0, 0, 0, 0, 0, 0, 2, 0];
    check(staggered, Left, Up, Flaw::MissesMerge { tile: 1 }, &[6, 14]);
    let open = [4, 2, 0, 0, 0, 0, 0, 0, 0, 16, 0, 0, 0, 0, 0, 0];
    assert_eq!(flaw::find(&swipe(open, Right), &swipe(open, Left)), None);
}

#[test]
fn each_merit_is_found_where_it_is_true() {
    let merit = |values, direction| merit::find(&swipe(values, direction));
    assert_eq!(merit([2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], Down), Merit::OnlyMove);
    let packed = [64, 8, 0, 0, 4, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    assert_eq!(merit(packed, Down), Merit::LeavesCorner { tile: 6, is_forced: true });
    let loose = [64, 16, 8, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0];
    assert_eq!(merit(loose, Down), Merit::LeavesCorner { tile: 6, is_forced: false });
    assert_eq!(merit(loose, Up), Merit::LocksEdge { edge: Up });
    assert_eq!(merit(loose, Left), Merit::KeepsCorner { tile: 6 });
    let paired = [0, 0, 2, 0, 4, 2, 0, 0, 4, 8, 8, 0, 256, 16, 4, 4];
    assert_eq!(merit(paired, Left), Merit::Merges { tile: 3, cornered: Some(8) });
    let adrift = [0, 256, 8, 2, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    assert_eq!(merit(adrift, Left), Merit::TakesCorner { tile: 8 });
}

/// The sizes of the pairs that the next swipe could join, by the rules alone.
fn joinable(board: &Board) -> BTreeSet<u8> {
    let mut sizes = BTreeSet::new();
    for direction in Direction::ALL {
        board.slide_reporting(direction, |travel| {
            sizes.extend(travel.merges.then(|| at(board, travel.from)))
        });
    }
    sizes
}

/// The sizes of every two cells that touch, both ways round.
fn touching(board: &Board) -> Vec<[u8; 2]> {
    let cells = (0..16usize).flat_map(|a| (0..16usize).map(move |b| [a, b]));
    let touch = |&[a, b]: &[usize; 2]| (a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4) == 1;
    cells.filter(touch).map(|cells| cells.map(|cell| at(board, cell))).collect()
}

#[test]
fn every_flaw_in_scripted_games_is_borne_out_by_its_line() {
    let games =
        ScriptedPlayer::ALL.into_iter().flat_map(|style| (0..2).map(move |seed| style.play(seed)));
    let boards = games.flat_map(|game| game.turns.into_iter().rev().take(150));
    let mut kinds = BTreeSet::new();
    for before in boards.map(|turn| turn.swipe.before) {
        let pairs = Swipe::all(&before).flat_map(|a| Swipe::all(&before).map(move |b| (a, b)));
        for (played, better) in pairs {
            let Some(evidence) = flaw::find(&played, &better) else { continue };
            assert_ne!(played, better);
            kinds.insert(<&str>::from(evidence.flaw));
            let line = demonstration::play_out(&played, Some(&evidence)).steps;
            assert_eq!(line[0].0, played.direction);
            let end = line.iter().fold(before, |board, &(direction, tile)| {
                let slid = board.slide(direction).unwrap().board;
                assert_eq!(at(&slid, tile.cell), 0);
                slid.with_tile(tile)
            });
            let left: Vec<_> = Swipe::all(&end).collect();
            let (slid, kept) = (&played.slid, &better.slid);
            let corner = || HomeCorner::of(&before).unwrap().corner;
            let is_borne_out = match evidence.flaw {
                Flaw::RisksEnd { .. } | Flaw::RisksJam { .. } => left.is_empty(),
                Flaw::LeavesCorner { tile, .. } => {
                    at(slid, corner()) < tile && at(kept, corner()) >= tile
                }
                Flaw::MissesCorner { tile } => {
                    let is_cornered =
                        |board| [0, 3, 12, 15].iter().any(|&cell| at(board, cell) == tile);
                    let is_outgrown = slid.highest_tile() > 1 << tile;
                    is_cornered(kept) && (is_outgrown || !is_cornered(slid))
                }
                Flaw::ForcesSwipe { edge, .. } => {
                    left.len() == 1 && left[0].direction == edge.opposite()
                }
                Flaw::RisksCorner { tile, .. } => {
                    !left.is_empty() && left.iter().all(|next| at(&next.slid, corner()) < tile)
                }
                Flaw::LiftsTile { edge, .. } => played.direction == edge.opposite(),
                Flaw::BlocksTile { small, big } => touching(slid).contains(&[small, big]),
                Flaw::BuriesTile { tile } => slid.exponents().contains(&tile),
                Flaw::MissesMerge { tile } => {
                    joinable(&before).contains(&tile) && kept.exponents().contains(&(tile + 1))
                }
                Flaw::SplitsPair { tile } => {
                    joinable(kept).contains(&tile) && !joinable(slid).contains(&tile)
                }
                Flaw::BreaksChain { tile } => {
                    touching(kept).contains(&[tile, tile + 1])
                        && !touching(slid).contains(&[tile, tile + 1])
                }
                Flaw::LoosensEdge { .. } => {
                    let holds = |board: &Board| {
                        let along = HomeCorner::of(&before).unwrap().inward;
                        let stays = |next: Swipe| {
                            evidence
                                .cells
                                .iter()
                                .all(|&cell| at(&next.slid, cell) == at(board, cell))
                        };
                        [along, along.opposite()]
                            .into_iter()
                            .filter_map(|way| Swipe::new(board, way))
                            .all(stays)
                    };
                    holds(kept) && !holds(slid)
                }
                Flaw::Scatters => evidence
                    .cells
                    .iter()
                    .any(|&cell| played.destination(cell) != better.destination(cell)),
                Flaw::Crowds { free, possible } => {
                    [slid, kept].map(|board| board.empty_cells().count() as u8) == [free, possible]
                }
            };
            assert!(is_borne_out, "{evidence:?} for {played:?} beside {}", better.direction);
        }
    }
    assert_eq!(kinds.len(), 15, "{kinds:?}");
}

#[test]
fn the_chance_of_a_jam_matches_a_search_with_no_short_cuts() {
    fn in_full(slid: &Board, tiles: u32) -> f32 {
        let after = |cell, exponent| {
            let board = slid.with_tile(NewTile { cell, exponent });
            let later = |next: Swipe| if tiles > 1 { in_full(&next.slid, tiles - 1) } else { 0.0 };
            Swipe::all(&board).map(later).fold(1.0, f32::min)
        };
        let total: f32 =
            slid.empty_cells().map(|cell| 0.9 * after(cell, 1) + 0.1 * after(cell, 2)).sum();
        total / slid.empty_cells().count() as f32
    }
    let mut uncertain = 0;
    for turn in
        (0..8).flat_map(|seed| ScriptedPlayer::Greedy.play(seed).turns.into_iter().rev().take(5))
    {
        let expected = in_full(&turn.swipe.slid, JAM_TILES);
        assert!((Threat::Jam.chance(&turn.swipe.slid) - expected).abs() < 1e-5);
        uncertain += usize::from(expected > 0.0 && expected < 1.0);
    }
    assert!(uncertain >= 10);
}
