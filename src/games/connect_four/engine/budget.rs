//! When a search must give up.

use crate::kit::engine::Clock;

/// The clock is read once in this many nodes.
const NODES_PER_READING: u64 = 2048;

#[derive(Clone, Copy)]
pub enum Budget<'a> {
    Unlimited,
    Until { clock: Clock<'a>, deadline: f64 },
    Nodes(u64),
}

/// A search stopped before it had its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The search ran out of time.")]
pub struct OutOfTime;

impl<'a> Budget<'a> {
    pub fn milliseconds(clock: Clock<'a>, allowed: f64) -> Self {
        Self::Until { clock, deadline: clock() + allowed }
    }

    /// Whether a search may go on to its node number `nodes`. One of a few nodes always finishes.
    #[inline(always)]
    pub fn check(&self, nodes: u64) -> Result<(), OutOfTime> {
        let spent = match *self {
            Self::Unlimited => false,
            Self::Until { clock, deadline } => {
                nodes.is_multiple_of(NODES_PER_READING) && clock() >= deadline
            }
            Self::Nodes(allowed) => nodes > allowed,
        };
        if spent { Err(OutOfTime) } else { Ok(()) }
    }
}
