//! Training games. An episode plays one stage, and turns its boards into samples.

use super::curriculum::Curriculum;
use super::learner::{Learner, Sample};
use super::starts::{Start, add_tile};
use fourfold_common::random::Random;
use fourfold_engines::twenty48::expert::bitboard::Bitboard;
use fourfold_engines::twenty48::expert::forecast::end_of;
use fourfold_engines::twenty48::expert::network::{Places, logistic};

/// TD(λ): the share of the next board's error that is added to a target.
const TRACE: f32 = 0.6;
/// On one move in this many, a slide that was not played is made a sample too.
const ASIDE_EVERY: u32 = 4;
/// An exploring player takes the second best move when it is within about this, in log-odds.
const TEMPERATURE: f32 = 0.03;
/// On one move in this many, an exploring player swaps two tiles, to try another formation.
const SWAP_EVERY: u32 = 400;

/// A slide, with the log-odds of its danger.
#[derive(Clone, Copy)]
struct Choice {
    slid: Bitboard,
    log_odds: f32,
}

/// The legal slides on a board.
struct Choices {
    slides: [Choice; 4],
    count: usize,
}

/// The legal slides on a board, with their vectors on the way to the cache.
struct Located {
    slides: [Bitboard; 4],
    places: [Places; 4],
    count: usize,
}

impl Located {
    #[inline(always)]
    fn on(board: Bitboard, learner: &Learner) -> Self {
        let mut located = Self { slides: [board; 4], places: Default::default(), count: 0 };
        // Listing the legal ones first spares the processor a guess at each of them.
        for slid in board.slides() {
            located.slides[located.count] = slid;
            located.count += usize::from(slid != board);
        }
        for index in 0..located.count {
            located.places[index] = learner.locate(located.slides[index]);
        }
        located
    }

    fn valued(&self, learner: &Learner) -> Choices {
        let slides = std::array::from_fn(|index| Choice {
            slid: self.slides[index],
            log_odds: match index < self.count {
                true => learner.log_odds(&self.places[index]),
                false => f32::INFINITY,
            },
        });
        Choices { slides, count: self.count }
    }
}

impl Choices {
    /// The danger after the best slide, which is 1 if there is none.
    fn danger(&self) -> f32 {
        logistic(self.slides.iter().map(|slide| slide.log_odds).fold(f32::INFINITY, f32::min))
    }

    fn safest_first(&mut self) -> &[Choice] {
        let legal = &mut self.slides[..self.count];
        legal.sort_by(|a, b| a.log_odds.total_cmp(&b.log_odds));
        legal
    }
}

/// How an episode's moves are chosen.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Greedy,
    Exploring,
    /// One move in this many is random, which teaches the untidy boards that people reach.
    Slipping(u32),
}

impl Style {
    fn pick(random: &mut Random) -> Self {
        match random.below(10) {
            0 => Self::Slipping(10 << random.below(4)),
            1..=3 => Self::Greedy,
            _ => Self::Exploring,
        }
    }

    /// The place of the move to play among `choices`, which has the safest first.
    fn choose(self, choices: &[Choice], random: &mut Random) -> usize {
        match (self, choices) {
            (Self::Slipping(every), _) if random.below(every) == 0 => {
                random.below(choices.len() as u32) as usize
            }
            (Self::Exploring, [best, second, ..]) => {
                let chance = logistic((best.log_odds - second.log_odds) / TEMPERATURE);
                usize::from((random.below(1 << 16) as f32) < chance * 65536.0 - 1.0)
            }
            _ => 0,
        }
    }
}

/// One move of an episode.
struct Step {
    played: Choice,
    /// The danger after the next tile and the best reply.
    expected: f32,
    is_best: bool,
}

/// What an episode gives.
pub struct Episode {
    pub samples: Vec<Sample>,
    pub moves: u64,
    /// Whether it was lost, if every move was the best.
    pub is_lost: Option<bool>,
    /// The board on which careful play passed the stage, with its danger.
    pub passed: Option<(Bitboard, f32)>,
}

pub fn play_episode(
    learner: &Learner,
    start: &Start,
    curriculum: Curriculum,
    random: &mut Random,
) -> Episode {
    let style = Style::pick(random);
    let (mut steps, mut samples) = (Vec::new(), Vec::new());
    let (mut board, mut sum) = (start.board, start.board.sum());
    let mut choices = Located::on(board, learner).valued(learner);
    while choices.count > 0 && sum < end_of(start.stage) {
        let legal = choices.safest_first();
        let place = style.choose(legal, random);
        if legal.len() > 1 && random.below(ASIDE_EVERY) == 0 {
            let other = 1 + (random.below(2) * random.below(legal.len() as u32 - 1)) as usize;
            let slid = legal[if other == place { 0 } else { other }].slid;
            let (expected, _) = look_ahead(learner, curriculum, slid, add_tile(slid, random));
            samples.push(Sample { slid, danger: curriculum.danger(slid, expected) });
        }
        let wants_swap = style == Style::Exploring && random.below(SWAP_EVERY) == 0;
        let swapped = wants_swap.then(|| swap_tiles(learner, legal[place], random)).flatten();
        let played = swapped.unwrap_or(legal[place]);

        board = add_tile(played.slid, random);
        sum += Bitboard(board.0 ^ played.slid.0).sum();
        let (expected, replies) = look_ahead(learner, curriculum, played.slid, board);
        steps.push(Step { played, expected, is_best: place == 0 && swapped.is_none() });
        choices = replies;
    }
    samples.extend(targets(&steps, curriculum));
    let has_passed = choices.count > 0 && !matches!(style, Style::Slipping(_));
    let passed = has_passed.then(|| (board, choices.danger()));
    let is_lost = (style == Style::Greedy).then_some(choices.count == 0);
    Episode { samples, moves: steps.len() as u64, is_lost, passed }
}

/// The danger of `slid` as seen one move on, and the choices after the tile that came.
fn look_ahead(
    learner: &Learner,
    curriculum: Curriculum,
    slid: Bitboard,
    drawn: Bitboard,
) -> (f32, Choices) {
    let is_crowded = slid.empty_cells().count_ones() <= curriculum.few_free_cells();
    let after_drawn = Located::on(drawn, learner);
    let mut others = Vec::with_capacity(2 * curriculum.few_free_cells() as usize);
    for (board, chance) in slid.with_each_new_tile().take_while(|_| is_crowded) {
        if board != drawn {
            others.push((Located::on(board, learner), chance));
        }
    }
    let choices = after_drawn.valued(learner);
    let danger = choices.danger();
    let differences =
        others.iter().map(|(other, chance)| chance * (other.valued(learner).danger() - danger));
    (danger + differences.sum::<f32>(), choices)
}

/// The board with a tile of 32 or more and another cell swapped, if a swap is found that does not
/// ruin it.
fn swap_tiles(learner: &Learner, choice: Choice, random: &mut Random) -> Option<Choice> {
    (0..12).find_map(|_| {
        let [a, b] = [(); 2].map(|()| 4 * random.below(16));
        let [at_a, at_b] = [a, b].map(|shift| choice.slid.0 >> shift & 15);
        (at_a != at_b && at_a.max(at_b) >= 5).then_some(())?;
        let slid = Bitboard(choice.slid.0 ^ (at_a ^ at_b) << a ^ (at_a ^ at_b) << b);
        let log_odds = learner.log_odds(&learner.locate(slid));
        (log_odds < choice.log_odds + 1.0).then_some(Choice { slid, log_odds })
    })
}

/// The steps as samples, last first. A board's error passes back only through best moves.
fn targets(steps: &[Step], curriculum: Curriculum) -> impl Iterator<Item = Sample> {
    let mut next_error = 0.0;
    steps.iter().rev().map(move |step| {
        let danger = curriculum.danger(step.played.slid, step.expected + TRACE * next_error);
        next_error = if step.is_best { danger - logistic(step.played.log_odds) } else { 0.0 };
        Sample { slid: step.played.slid, danger }
    })
}
