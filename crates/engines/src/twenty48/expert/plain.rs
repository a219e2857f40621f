//! The plain search: expectimax on the rules' own board, for any size and without learned weights.
//! It minimises a heuristic, `clutter`.

use fourfold_twenty48_rules::{Board, Direction, NewTile};

/// How many slides one search may try. Counting them, and not time, keeps answers repeatable.
const BUDGET: u32 = 40_000;
const MAX_DEPTH: u8 = 8;
/// The clutter of one more tile on the board, before its size is counted.
const TILE: f32 = 40.0;

/// The legal moves, best first. The best is worth 1 and the others less.
pub fn rate(board: &Board) -> Vec<(Direction, f32)> {
    let slides = Direction::ALL.map(|direction| Some((direction, board.slide(direction)?.board)));
    let mut moves: Vec<_> =
        slides.into_iter().flatten().map(|(to, slid)| (to, slid, 0.0)).collect();
    let scale = clutter(board);
    let mut search = Search { loss: 4.0 * scale + 2000.0, slides: 0 };
    for depth in 1..=MAX_DEPTH {
        let deeper =
            moves.iter().map(|&(to, slid, _)| Some((to, slid, search.before_tile(&slid, depth)?)));
        match deeper.collect() {
            Some(deeper) => moves = deeper,
            None => break,
        }
    }
    moves.sort_by(|a, b| a.2.total_cmp(&b.2));
    let least = moves.first().map_or(0.0, |best| best.2);
    moves.into_iter().map(|(to, _, clutter)| (to, (least + TILE) / (clutter + TILE))).collect()
}

/// One search under way.
struct Search {
    /// The clutter that stands for a lost game.
    loss: f32,
    slides: u32,
}

impl Search {
    /// The mean clutter over the tiles that can arrive. `None` once the budget is spent.
    fn before_tile(&mut self, slid: &Board, depth: u8) -> Option<f32> {
        if depth <= 1 {
            return Some(clutter(slid));
        }
        let mut total = 0.0;
        for cell in slid.empty_cells() {
            for (exponent, chance) in [(1, 0.9), (2, 0.1)] {
                total += chance
                    * self.before_move(&slid.with_tile(NewTile { cell, exponent }), depth - 1)?;
            }
        }
        Some(total / slid.empty_cells().count() as f32)
    }

    /// The clutter after the best move. `None` once the budget is spent.
    fn before_move(&mut self, board: &Board, depth: u8) -> Option<f32> {
        self.slides += 4;
        if self.slides > BUDGET {
            return None;
        }
        let mut slides = Direction::ALL.into_iter().filter_map(|direction| board.slide(direction));
        slides.try_fold(self.loss, |least, slide| {
            Some(least.min(self.before_tile(&slide.board, depth)?))
        })
    }
}

/// How untidy a board is. It counts tiles, and how far each row and column is from rising steadily
/// to one end.
fn clutter(board: &Board) -> f32 {
    let (columns, rows, exponents) =
        (board.size().columns(), board.size().rows(), board.exponents());
    let bulk = |cell: usize| f32::from(exponents[cell]).powi(3);
    let disorder = |first: usize, stride: usize, length: usize| {
        let (mut rises, mut falls) = (0.0, 0.0);
        for cell in (1..length).map(|step| first + step * stride) {
            let change = bulk(cell) - bulk(cell - stride);
            rises += change.max(0.0);
            falls += (-change).max(0.0);
        }
        2.0 * f32::min(rises, falls) + 0.25 * (rises + falls)
    };
    let tiles =
        (0..exponents.len()).filter(|&cell| exponents[cell] != 0).map(|cell| TILE + bulk(cell));
    let across = (0..rows).map(|row| disorder(row * columns, 1, columns));
    let down = (0..columns).map(|column| disorder(column, columns, rows));
    tiles.chain(across).chain(down).sum()
}
