use super::*;
use fourfold_common::random::Random;
use fourfold_twenty48_rules::messages::read_board;
use fourfold_twenty48_rules::{Direction, NewTile};
use std::collections::HashMap;

/// The cells of a snake from the top left corner.
const SNAKE: [usize; 16] = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];

/// Tries every move and every tile by the rules. It remembers boards, and prunes nothing.
struct BruteForce {
    goal: u64,
    known: HashMap<(Vec<u8>, u8), [f64; 2]>,
}

impl BruteForce {
    /// The least and the most that the chance after a slide can be, by lines of so many `moves`.
    fn after_slide(&mut self, slid: Board, moves: u8) -> [f64; 2] {
        let key = (slid.exponents().to_vec(), moves);
        match self.known.get(&key) {
            Some(&known) => return known,
            None if slid.highest_tile() >= self.goal => return [1.0; 2],
            None if moves == 0 => return [0.0, 1.0],
            None => {}
        }
        let (mut mean, cells) = ([0.0; 2], slid.empty_cells().count() as f64);
        for cell in slid.empty_cells() {
            for (exponent, odds) in [(1, 0.9), (2, 0.1)] {
                let board = slid.with_tile(NewTile { cell, exponent });
                let slides = Direction::ALL.into_iter().filter_map(|way| board.slide(way));
                let chances: Vec<_> =
                    slides.map(|it| self.after_slide(it.board, moves - 1)).collect();
                for (side, mean) in mean.iter_mut().enumerate() {
                    *mean += odds / cells * chances.iter().map(|it| it[side]).fold(0.0, f64::max);
                }
            }
        }
        self.known.insert(key, mean);
        mean
    }
}

fn brute_force(board: &Board, direction: Direction, moves: u8) -> Option<[f64; 2]> {
    let mut brute_force = BruteForce { goal: 2 * board.highest_tile(), known: HashMap::new() };
    Some(brute_force.after_slide(board.slide(direction)?.board, moves))
}

/// A snake from `top` down, with small tiles in its last `free` cells, and perhaps one swap.
fn endgame(top: u8, free: usize, random: &mut Random) -> Board {
    let mut cells = [0; 16];
    for (place, cell) in SNAKE.into_iter().enumerate() {
        cells[cell] = if place < 16 - free { top - place as u8 } else { random.below(5) as u8 };
    }
    cells.swap(8 + random.below(8) as usize, 8 + random.below(8) as usize);
    read_board(&cells).unwrap()
}

/// A board whose goal is a few merges away. Its other tiles are large and differ, so games are short.
fn last_merges(top: u8, random: &mut Random) -> Board {
    let mut cells: Vec<u8> = vec![0, 1, top, top - 1, top - 2, top - 2];
    cells.extend((0..10).map(|index| top - 3 - index % (top - 5)));
    for index in 1..16 {
        cells.swap(index, random.below(index as u32 + 1) as usize);
    }
    // Most shuffles part the chain, so this puts it in the last row or across two.
    for (place, tile) in [top, top - 1, top - 2].into_iter().enumerate() {
        let from = cells.iter().position(|&it| it == tile).unwrap();
        cells.swap(from, [15, 14, [13, 10][random.below(2) as usize]][place]);
    }
    read_board(&cells).unwrap()
}

#[test]
fn every_bound_and_every_exact_chance_agrees_with_brute_force_by_the_rules() {
    let (random, mut fully_checked) = (&mut Random::new(1), [0; 3]);
    for round in 0..120 {
        let top = 14 + round % 4;
        let board = match round % 3 {
            0 => last_merges(top, random),
            _ => endgame(top, 18 - usize::from(top), random),
        };
        // A search that is cut short must be as sound as a whole one.
        let cut_short = solve_within(Grid(board.exponents().try_into().unwrap()), 40);
        for (direction, solved) in Direction::ALL.into_iter().zip(solve(&board)) {
            let expected = brute_force(&board, direction, 6);
            assert_eq!(solved.is_some(), expected.is_some(), "{direction} on {board:?}");
            let Some((solved, [least, most])) = solved.zip(expected) else { continue };
            for Bounds { low, high } in [solved, cut_short[direction as usize].unwrap()] {
                assert!(low <= most + 1e-9 && high >= least - 1e-9, "{direction} on {board:?}");
            }
            if most - least < 1e-9 {
                assert!(solved.is_exact(), "{direction} on {board:?}");
                fully_checked[usize::from(least > 0.0) + usize::from(least > 1.0 - 1e-9)] += 1;
            }
        }
    }
    assert!(fully_checked.iter().all(|&count| count >= 5), "lost, open, made: {fully_checked:?}");
}

#[test]
fn a_cascade_that_is_called_certain_is_so_whatever_tiles_come() {
    let (random, mut proved) = (&mut Random::new(2), 0);
    for _ in 0..20_000 {
        // Small tiles, so that new ones and strays can join the chain's own and spoil it.
        let top = 3 + random.below(4) as u8;
        let mut cells = [0; 16].map(|_| random.below(u32::from(top) + 2).saturating_sub(2) as u8);
        cells[random.below(16) as usize] = top;
        let (grid, board) = (Grid(cells), read_board(&cells).unwrap());
        if cells.contains(&0) && proved < 150 && cascade::is_certain(grid, grid.sum(), top + 1) {
            proved += 1;
            let is_sure = |moves| is_sure_within(board, tile_value(top + 1), moves);
            assert!((1..=5).any(is_sure), "{cells:?}");
        }
    }
    assert_eq!(proved, 150);
}

/// Whether, after every tile, some merge leads on to the goal.
fn is_sure_within(slid: Board, goal: u64, moves: u8) -> bool {
    let has_way = |tile| {
        let slides = Direction::ALL.map(|way| slid.with_tile(tile).slide(way));
        let mut merges = slides.into_iter().flatten().filter(|slide| slide.points > 0);
        merges.any(|slide| is_sure_within(slide.board, goal, moves - 1))
    };
    let mut tiles =
        slid.empty_cells().flat_map(|cell| [1, 2].map(|exponent| NewTile { cell, exponent }));
    slid.highest_tile() >= goal || moves > 0 && tiles.all(has_way)
}

fn exact_chances(cells: [u8; 16]) -> [Option<f64>; 4] {
    solve(&read_board(&cells).unwrap()).map(|it| it.filter(|it| it.is_exact()).map(|it| it.low))
}

#[test]
fn a_long_snake_is_certain_with_tiles_of_any_size() {
    for top in [11, 14, 15, 17, 37] {
        let mut cells = [0; 16];
        for (place, cell) in SNAKE.into_iter().enumerate().take(10) {
            cells[cell] = top - place.min(8) as u8;
        }
        assert_eq!(exact_chances(cells)[Direction::Left as usize], Some(1.0), "{top}");
    }
}

#[test]
fn a_missing_size_is_not_closed_up() {
    // With its tiles stepped down, the two 8192s would lead straight on to the goal.
    let cells = [16, 15, 13, 13, 3, 4, 5, 6, 7, 8, 9, 10, 4, 5, 6, 7];
    assert_ne!(exact_chances(cells)[Direction::Left as usize], Some(1.0));
    let cells = [16, 15, 14, 14, 3, 4, 5, 6, 7, 8, 9, 10, 4, 5, 6, 7];
    assert_eq!(exact_chances(cells)[Direction::Left as usize], Some(1.0));
}

#[test]
fn other_sizes_are_not_solved() {
    assert_eq!(solve(&Board::from_values(&[2, 2, 0, 0, 0, 0, 0, 0, 0]).unwrap()), [None; 4]);
}
