//! One round of training: boards gathered from every strength's games, and play from those.

use super::learner::Learner;
use fourfold_common::random::Random;
use fourfold_engines::twenty48::expert::bitboard::Bitboard;
use fourfold_engines::twenty48::fallible::player::Fallible;
use fourfold_engines::twenty48::fallible::table::Table;
use fourfold_twenty48_rules::findings::Strength;

/// The guide learns the danger for a player who still slips, so it prefers boards that forgive.
const GUIDED: Strength = Strength::To2048;
const GUIDE_LINE: usize = 200;
/// The moves for which its player follows one rounded copy of it, which is quicker to read.
const GUIDE_REFRESH: usize = 100_000;
/// Short lines keep a table's training close to the boards that they start from.
const CHANCE_LINE: usize = 40;
/// Past 8192 the large weights take over.
const LAST_TOP: u8 = 13;

/// For each strength, the boards after each slide of some of its games.
pub struct Boards([Vec<Bitboard>; Strength::ALL.len()]);

/// The boards after each slide of one whole game.
pub fn play_game(player: &Fallible, random: &mut Random) -> Vec<Bitboard> {
    let first = Bitboard::default().with_drawn_tile(random.next_u64() as u32);
    let next = |&slid: &Bitboard| player.advance(slid, slid.top(), random);
    std::iter::successors(Some(first), next).take_while(|slid| slid.top() <= LAST_TOP).collect()
}

impl Boards {
    /// At least `count` for each strength.
    pub fn gather(guide: &Table, count: usize, random: &mut Random) -> Self {
        Self(Strength::ALL.map(|strength| {
            let mut boards = Vec::new();
            while boards.len() < count {
                boards.extend(play_game(&Fallible::new(guide, strength), random));
            }
            boards
        }))
    }

    /// Mostly from strengths near this one. Half are upset by a few swipes at random, since a
    /// table overrates the boards that its own player seldom reaches.
    fn pick(&self, near: Strength, random: &mut Random) -> Bitboard {
        let offset = random.pick(&[-3, -2, -1, -1, 0, 0, 0, 0, 1, 1, 2]).unwrap_or(0);
        let source = (near as usize).saturating_add_signed(offset).min(self.0.len() - 1);
        let mut slid = random.pick(&self.0[source]).unwrap_or_default();
        for _ in 0..random.pick(&[0, 0, 0, 0, 1, 2, 4, 12]).unwrap_or(0) {
            let board = slid.with_drawn_tile(random.next_u64() as u32);
            slid = random.pick(&board.slides()).filter(|&next| next != board).unwrap_or(slid);
        }
        slid
    }
}

pub fn train_guide(
    guide: &mut Learner,
    boards: &Boards,
    moves: usize,
    rate: f32,
    random: &mut Random,
) {
    let (mut played, mut line) = (0, Vec::new());
    let (mut table, mut rounded_at) = (guide.rounded(), 0);
    while played < moves {
        if played > rounded_at + GUIDE_REFRESH {
            (table, rounded_at) = (guide.rounded(), played);
        }
        let player = Fallible::new(&table, GUIDED);
        let mut slid = boards.pick(GUIDED, random);
        line.clear();
        let end = loop {
            line.push(slid);
            match player.advance(slid, slid.top(), random) {
                None => break 1.0,
                Some(next) if line.len() == GUIDE_LINE => break guide.answer(next),
                Some(next) => slid = next,
            }
        };
        guide.learn(&line, end, rate);
        played += line.len();
    }
}

/// What stays the same through a round on one strength's table.
pub struct ChanceRound<'a> {
    pub guide: &'a Table,
    pub strength: Strength,
    pub boards: &'a Boards,
}

impl ChanceRound<'_> {
    pub fn train(&self, table: &mut Learner, moves: usize, rate: f32, random: &mut Random) {
        let player = Fallible::new(self.guide, self.strength);
        let (mut played, mut line) = (0, Vec::new());
        while played < moves {
            let mut slid = self.boards.pick(self.strength, random);
            let top = slid.top();
            line.clear();
            let end = loop {
                line.push(slid);
                match player.advance(slid, top, random) {
                    None => break 1.0,
                    Some(next) if next.cells_of(top + 1) != 0 => break 0.0,
                    Some(next) if line.len() == CHANCE_LINE => break table.answer(next),
                    Some(next) => slid = next,
                }
            };
            table.learn(&line, end, rate);
            played += line.len();
        }
    }
}
