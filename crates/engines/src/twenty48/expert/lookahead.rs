//! The strongest search. It grows a graph of boards where play is likely to go, so on a crowded
//! board, where few lines are open and they soon meet again, it sees dozens of moves ahead.
//!
//! Each pass lets the chance of reaching a board flow forward along the moves that look good, opens
//! the boards that get enough of it, and works the dangers back. Effort is counted in boards.

use super::bitboard::Bitboard;
use super::network::{Evaluator, HORIZON, danger_of};
use super::search::{Rated, danger_slope};

/// The most boards that opening one more can add.
const MOST_REPLIES: usize = 15 * 2 * 4;
/// The node that stands for no move: a lost game.
const LOST: u32 = 0;

/// Flow follows the replies whose danger is within this of the best one's, in log-odds.
const REPLY_MARGIN: f32 = 0.25;
/// The same for the root's moves in the first pass, and its factor from one pass to the next.
const FIRST_MARGIN: f32 = 1.5;
const NARROWING: f32 = 0.7;
/// The flow that opens a board as doubtful as the root in the first pass, and its factor.
const FIRST_FLOW: f32 = 0.1;
const DEEPENING: f32 = 0.4;
/// Where every line ends, more passes would add nothing.
const MOST_PASSES: u32 = 24;
/// A root with this much danger gets the whole budget. Less gets a share, by its square root.
const FULL_EFFORT_DANGER: f32 = 0.1;

/// Which of the root's moves are searched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moves {
    /// Those that may be best, until one clearly is.
    Close,
    All,
}

/// A board after a slide.
struct Node {
    slid: Bitboard,
    danger: f32,
    /// The chance of reaching it, in this pass.
    flow: f32,
    /// Its branches, of which it has none until it is opened.
    branches: std::ops::Range<u32>,
}

/// One new tile on a node's board, and the nodes that the four slides then lead to.
struct Branch {
    chance: f32,
    replies: [u32; 4],
}

/// The graph, whose memory is kept from one search to the next.
#[derive(Default)]
pub struct Lookahead {
    nodes: Vec<Node>,
    branches: Vec<Branch>,
    /// The nodes by how much their tiles add up to, in twos beyond the root's. Branches only lead to
    /// later layers.
    layers: Vec<Vec<u32>>,
    /// A hash table of the nodes, in which `LOST` marks a free slot.
    index: Vec<u32>,
}

impl Lookahead {
    /// Revises the dangers of `moves`, through about `budget` boards and never many more than twice
    /// that.
    pub fn revise(
        &mut self,
        network: &dyn Evaluator,
        moves: &mut [Rated],
        searched: Moves,
        budget: usize,
    ) {
        self.clear(budget);
        let roots: Vec<_> = moves.iter().map(|rated| self.node(network, rated.slid, 0)).collect();
        let (mut least_flow, mut margin) = (FIRST_FLOW, FIRST_MARGIN);
        for _ in 0..MOST_PASSES {
            let danger = |root: u32| self.nodes[root as usize].danger;
            let least = roots.iter().map(|&root| danger(root)).fold(1.0, f32::min);
            let is_open = |&root: &u32| {
                searched == Moves::All || danger(root) <= least + margin * danger_slope(least)
            };
            let open: Vec<_> = roots.iter().copied().filter(is_open).collect();
            let is_settled = searched == Moves::Close && open.len() < 2;
            let effort = (least / FULL_EFFORT_DANGER).sqrt().clamp(0.02, 1.0);
            // A pass about doubles the graph.
            if is_settled || 2.0 * self.nodes.len() as f32 > effort * budget as f32 {
                break;
            }
            open.into_iter().for_each(|root| self.nodes[root as usize].flow = 1.0);
            self.flow_forward(network, least_flow * doubt(least), 2 * budget);
            self.work_back();
            (least_flow, margin) = (least_flow * DEEPENING, margin * NARROWING);
        }
        for (rated, root) in moves.iter_mut().zip(roots) {
            rated.danger = self.nodes[root as usize].danger;
        }
    }

    fn clear(&mut self, budget: usize) {
        self.nodes.clear();
        self.nodes.push(Node { slid: Bitboard(0), danger: 1.0, flow: 0.0, branches: 0..0 });
        self.branches.clear();
        self.layers.clear();
        self.index.clear();
        self.index.resize((3 * budget + 2 * MOST_REPLIES).next_power_of_two(), LOST);
    }

    /// The node of a board, which is valued and added if it is new.
    fn node(&mut self, network: &dyn Evaluator, slid: Bitboard, layer: usize) -> u32 {
        let mask = self.index.len() - 1;
        let mut slot = slid.hash(self.index.len().ilog2());
        while self.index[slot] != LOST {
            if self.nodes[self.index[slot] as usize].slid == slid {
                return self.index[slot];
            }
            slot = (slot + 1) & mask;
        }
        let node = self.nodes.len() as u32;
        let danger = danger_of(network.total(slid));
        self.nodes.push(Node { slid, danger, flow: 0.0, branches: 0..0 });
        self.index[slot] = node;
        if self.layers.len() <= layer {
            self.layers.resize(layer + 1, Vec::new());
        }
        self.layers[layer].push(node);
        node
    }

    fn open(&mut self, network: &dyn Evaluator, node: usize, layer: usize) {
        let first = self.branches.len() as u32;
        let tiles = self.nodes[node].slid.with_each_new_tile();
        // A 2 leads one layer on, and a 4 two.
        for ((board, chance), step) in tiles.zip([1, 2].into_iter().cycle()) {
            let mut reply =
                |slid| if slid == board { LOST } else { self.node(network, slid, layer + step) };
            let replies = board.slides().map(&mut reply);
            self.branches.push(Branch { chance, replies });
        }
        self.nodes[node].branches = first..self.branches.len() as u32;
    }

    fn flow_forward(&mut self, network: &dyn Evaluator, least_stake: f32, most_nodes: usize) {
        let mut layer = 0;
        while layer < self.layers.len() {
            for place in 0..self.layers[layer].len() {
                let node = self.layers[layer][place] as usize;
                let flow = std::mem::take(&mut self.nodes[node].flow);
                if flow == 0.0 {
                    continue;
                }
                let stake = flow * doubt(self.nodes[node].danger);
                let is_closed = self.nodes[node].branches.is_empty();
                if is_closed && stake > least_stake && self.nodes.len() < most_nodes {
                    self.open(network, node, layer);
                }
                self.pass_on(node, flow);
            }
            layer += 1;
        }
    }

    /// Shares a node's flow among its tiles, and then among the replies that look nearly best.
    fn pass_on(&mut self, node: usize, flow: f32) {
        for branch in self.nodes[node].branches.clone() {
            let Branch { chance, replies } = self.branches[branch as usize];
            let dangers = replies.map(|reply| self.nodes[reply as usize].danger);
            let least = dangers.into_iter().fold(1.0, f32::min);
            let worst_to_follow = least + REPLY_MARGIN * danger_slope(least) + 1e-6;
            let shares = dangers.map(|danger| (worst_to_follow - danger).max(0.0));
            let scale = flow * chance / shares.iter().sum::<f32>();
            for (reply, share) in replies.into_iter().zip(shares) {
                self.nodes[reply as usize].flow += scale * share;
            }
        }
    }

    fn work_back(&mut self) {
        for &node in self.layers.iter().rev().flatten() {
            let branches = self.nodes[node as usize].branches.clone();
            if branches.is_empty() {
                continue;
            }
            let after = |branch: u32| {
                let Branch { chance, replies } = self.branches[branch as usize];
                let dangers = replies.into_iter().map(|reply| self.nodes[reply as usize].danger);
                chance * dangers.fold(1.0, f32::min)
            };
            self.nodes[node as usize].danger =
                (1.0 - 1.0 / HORIZON) * branches.map(after).sum::<f32>();
        }
    }
}

/// How much a search may change a danger, roughly.
fn doubt(danger: f32) -> f32 {
    danger_slope(danger).max(1e-6).sqrt()
}
