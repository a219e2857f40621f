//! A pairing strategy, which proves a bound without search. The player who has just moved (the
//! follower) answers every drop of the side to move (the leader) from now on.
//!
//! The follower pairs the free cells of each column from the top down and always takes the upper
//! cell of a pair. Where a column leaves its lowest cell over, the follower answers that drop with
//! the leftover of another column. The leader can then complete only the fours that lie in the
//! rest of the cells, and of those only the ones that do not come after a four of the follower's.

use fourfold_connect_four_rules::bitboard::{Board, Cells, Score, Shape, each};

/// The score that the pairing strategy guarantees the follower, if that is `target` or more.
/// `threats` are the follower's, and `free_count` cells are free. The leader must have no four to
/// complete at once.
#[inline(always)]
pub fn follower_score(
    board: Board,
    threats: Cells,
    free_count: i32,
    target: Score,
) -> Option<Score> {
    let even = board.shape.even_rows;
    if free_count % 2 == 0 {
        return follow::<true>(board, threats, even, board.shape.all, target);
    }
    // An odd number of cells pairs up only if a threat on an odd row cuts one column short.
    each(threats & !even & !board.playable()).find_map(|threat| {
        let column = board.shape.column(board.shape.locate(threat).column);
        follow::<true>(board, threats, even ^ column, !column | (2 * threat - 1), target)
    })
}

/// The follower's score under one pairing, if that is `target` or more. `upper` holds the upper
/// cell of each pair, and `paired` the cells that take part. Without `MATCHED`, any leftover must
/// do as the answer to any other.
#[inline(always)]
fn follow<const MATCHED: bool>(
    board: Board,
    threats: Cells,
    upper: Cells,
    paired: Cells,
    target: Score,
) -> Option<Score> {
    let (shape, free) = (board.shape, board.free() & paired);
    let claimed = free & upper & !board.playable();
    let ends = threats & claimed;
    let reachable = free & shape.below(ends);
    let own = Fours::within(shape, board.theirs() | claimed);

    let score = match ends {
        0 => Score::from(own.any()),
        // At the latest, the follower wins once every reachable cell is filled.
        _ => (board.free() & !reachable).count_ones().div_ceil(2) as Score,
    };
    if score < target {
        return None;
    }

    let mut dangers = Fours::within(shape, board.mine | (reachable & !claimed));
    if !dangers.any() {
        return Some(score);
    }
    for four in own.each(shape) {
        // A four that needs a cell above each of this one's free cells comes too late.
        let above = |cell: Cells| shape.column(shape.locate(cell).column) & !(2 * cell - 1);
        let late = each(four & free).fold(dangers, |late, cell| late.touching(shape, above(cell)));
        dangers = dangers.without(late);
    }

    // The leader gets only one of two leftovers that answer each other.
    let mut leftovers = if MATCHED { reachable & upper & board.playable() } else { 0 };
    while let Some(four) = dangers.each(shape).next() {
        let mut shared = each(four & leftovers);
        let (one, other) = (shared.next()?, shared.next()?);
        leftovers ^= one | other;
        dangers = dangers.without(dangers.touching(shape, one).touching(shape, other));
    }
    Some(score)
}

/// Who gets which free cells under a pairing, for a review to draw.
#[derive(Clone, Copy)]
pub struct Pairing {
    pub follower: Cells,
    pub leader: Cells,
    /// The leftovers, any of which answers any other.
    pub spares: Cells,
    /// The follower's cells that make its four.
    pub deciding: Cells,
    pub is_winning: bool,
}

impl Pairing {
    /// Every pairing that the follower can keep to. The leader must have no four to complete at once.
    pub fn each(board: Board) -> impl Iterator<Item = Self> {
        let (shape, is_even) = (board.shape, board.free_count() % 2 == 0);
        let odd_threats = board.their_threats() & !shape.even_rows & !board.playable();
        let cut_short = each(if is_even { 0 } else { odd_threats }).map(move |threat| {
            let column = shape.column(board.column_of(threat));
            (shape.even_rows ^ column, !column | (2 * threat - 1))
        });
        let whole = is_even.then_some((shape.even_rows, shape.all));
        whole
            .into_iter()
            .chain(cut_short)
            .map(move |(upper, paired)| Self::new(board, upper, paired))
    }

    fn new(board: Board, upper: Cells, paired: Cells) -> Self {
        let (shape, threats, free) = (board.shape, board.their_threats(), board.free() & paired);
        let claimed = free & upper & !board.playable();
        let reachable = free & shape.below(threats & claimed);
        let (ends, spares) = (threats & claimed & reachable << 1, free & upper & board.playable());
        let fours = Fours::within(shape, board.theirs() | claimed);
        let gaps = || fours.each(shape).map(|four| four & free);
        // A four is never made if another is complete by the time that its cells are filled.
        let comes_first = |&gap: &Cells| {
            let up_to = |cell| shape.column(board.column_of(cell)) & (2 * cell - 1);
            let filled = each(gap).fold(0, |filled, cell| filled | up_to(cell));
            gaps().all(|other| other == gap || other & !filled != 0)
        };
        let nearest = gaps().filter(comes_first).min_by_key(|gap| gap.count_ones());
        // Two leftovers can only answer each other.
        let score = match spares.count_ones() {
            2 => follow::<true>(board, threats, upper, paired, 1),
            _ => follow::<false>(board, threats, upper, paired, 1),
        };
        Self {
            follower: claimed & reachable | ends,
            leader: reachable & !upper,
            spares,
            deciding: if ends == 0 { nearest.unwrap_or(0) } else { ends },
            is_winning: score.is_some(),
        }
    }

    /// How many fours lie in the cells that the leader has or may get.
    pub fn dangers(self, board: Board) -> usize {
        Fours::within(board.shape, board.mine | self.leader | self.spares).each(board.shape).count()
    }
}

/// A set of lines of four: for each direction, their lowest cells.
#[derive(Clone, Copy)]
struct Fours([Cells; 4]);

impl Fours {
    /// The fours that lie wholly in `cells`.
    #[inline(always)]
    fn within(shape: Shape, cells: Cells) -> Self {
        let steps = shape.directions();
        Self(std::array::from_fn(|way| {
            let pairs = cells & (cells >> steps[way]);
            pairs & (pairs >> (2 * steps[way]))
        }))
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0.iter().fold(0, |any, starts| any | starts) != 0
    }

    /// Those of these fours that include one of `cells`.
    #[inline(always)]
    fn touching(self, shape: Shape, cells: Cells) -> Self {
        let steps = shape.directions();
        Self(std::array::from_fn(|way| {
            let near = cells | (cells >> steps[way]);
            self.0[way] & (near | (near >> (2 * steps[way])))
        }))
    }

    #[inline(always)]
    fn without(self, others: Self) -> Self {
        Self(std::array::from_fn(|way| self.0[way] & !others.0[way]))
    }

    /// The cells of each four.
    #[inline(always)]
    fn each(mut self, shape: Shape) -> impl Iterator<Item = Cells> {
        std::iter::from_fn(move || {
            let way = self.0.iter().position(|&starts| starts != 0)?;
            let (start, step) = (each(self.0[way]).next()?, shape.directions()[way]);
            self.0[way] ^= start;
            let half = start | (start << step);
            Some(half | (half << (2 * step)))
        })
    }
}
