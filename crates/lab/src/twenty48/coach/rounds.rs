//! One round of training: boards gathered from every strength's games, and play from those.

use super::learner::TableLearner;
use fourfold_common::random::Random;
use fourfold_engines::twenty48::expert::bitboard::Bitboard;
use fourfold_engines::twenty48::fallible::player::FalliblePlayer;
use fourfold_engines::twenty48::fallible::table::CoachTable;
use fourfold_twenty48_rules::findings::Strength;

/// The strength that the guide is trained for. It still makes mistakes, so the guide prefers boards
/// that forgive them.
const GUIDED: Strength = Strength::To2048;
/// The most moves in one of the guide's training lines.
const GUIDE_LINE: usize = 200;
/// For how many moves the player follows one rounded copy of the guide, which is quicker to read.
const GUIDE_REFRESH: usize = 100_000;
/// The most moves in a training line for a table of chances. Short lines keep the training close to
/// the boards that they start from.
const CHANCE_LINE: usize = 40;
/// The exponent of 8192. Training games stop beyond it, where the expert's large weights take over.
const LAST_TOP: u8 = 13;

/// The boards that training lines start from: for each strength, those after each slide of some of
/// its games.
pub struct Boards([Vec<Bitboard>; Strength::ALL.len()]);

/// The boards after each slide of one whole game.
pub fn play_game(player: &FalliblePlayer, random: &mut Random) -> Vec<Bitboard> {
    let first = Bitboard::default().with_drawn_tile(random.next_u64() as u32);
    let next = |&slid: &Bitboard| player.advance(slid, slid.top(), random);
    std::iter::successors(Some(first), next).take_while(|slid| slid.top() <= LAST_TOP).collect()
}

impl Boards {
    /// Plays games until there are at least `count` boards for each strength.
    pub fn gather(guide: &CoachTable, count: usize, random: &mut Random) -> Self {
        Self(Strength::ALL.map(|strength| {
            let mut boards = Vec::new();
            while boards.len() < count {
                boards.extend(play_game(&FalliblePlayer::new(guide, strength), random));
            }
            boards
        }))
    }

    /// Picks a starting board, mostly from strengths close to `near`. Half are upset by a few
    /// swipes at random, since a table overrates the boards that its own player seldom reaches.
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

/// Trains the guide on about `moves` moves, in lines that start from `boards`.
pub fn train_guide(
    guide: &mut TableLearner,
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
        let player = FalliblePlayer::new(&table, GUIDED);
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

/// The fixed inputs of one round of training on one strength's table of chances.
pub struct ChanceRound<'a> {
    pub guide: &'a CoachTable,
    pub strength: Strength,
    pub boards: &'a Boards,
}

impl ChanceRound<'_> {
    pub fn train(&self, table: &mut TableLearner, moves: usize, rate: f32, random: &mut Random) {
        let player = FalliblePlayer::new(self.guide, self.strength);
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
