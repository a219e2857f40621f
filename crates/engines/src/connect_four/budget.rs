//! Limits on the nodes and the time that a search may use.

use fourfold_common::engine::Clock;

/// The clock is read once in this many nodes.
const NODES_PER_READING: u64 = 2048;

/// The nodes and the time that a search may spend.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// The node limit, which applies afresh to each null-window search.
    nodes: u64,
    deadline: Option<(Clock<'a>, f64)>,
}

/// A search stopped before it had its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The search ran out of time.")]
pub struct OutOfTime;

impl<'a> Budget<'a> {
    pub const UNLIMITED: Self = Self::nodes(u64::MAX);

    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes, deadline: None }
    }

    pub fn milliseconds(clock: Clock<'a>, allowed: f64) -> Self {
        Self { deadline: Some((clock, clock() + allowed)), ..Self::UNLIMITED }
    }

    /// The same budget, with a node limit of at most `nodes`.
    pub fn capped(self, nodes: u64) -> Self {
        Self { nodes: nodes.min(self.nodes), ..self }
    }

    /// Fails if a search that has visited `nodes` nodes must stop. The clock is read so seldom that
    /// a tiny search ends even after the deadline.
    #[inline(always)]
    pub fn check(&self, nodes: u64) -> Result<(), OutOfTime> {
        let late = || self.deadline.is_some_and(|(clock, deadline)| clock() >= deadline);
        if nodes > self.nodes || (nodes.is_multiple_of(NODES_PER_READING) && late()) {
            return Err(OutOfTime);
        }
        Ok(())
    }
}
