//! Playing a game through at a chosen speed.

use fourfold_play::settings::Setting;
use strum::{EnumIter, EnumString, IntoStaticStr};

/// Moves come no oftener than this. At higher speeds, several come at once.
const SHORTEST_PAUSE_MS: u32 = 40;
/// Moves that come quicker than this cannot be followed, so they are not animated.
const RACING_MS: u32 = 100;

/// How fast a game plays through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Fastest,
}

pub const SPEED: Setting<Speed> = Setting { name: "replay-speed", default: Speed::Normal };

impl Speed {
    /// How long a move is shown, given how long it is at the normal speed.
    fn move_ms(self, normal_ms: u32) -> u32 {
        match self {
            Self::Slow => normal_ms * 5 / 2,
            Self::Normal => normal_ms,
            Self::Fast => normal_ms / 4,
            Self::Fastest => (normal_ms / 25).max(1),
        }
    }

    /// The next speed up, and after the fastest the slowest.
    pub fn next(self) -> Self {
        [Self::Normal, Self::Fast, Self::Fastest, Self::Slow][self as usize]
    }
}

/// Whether a game is playing through, and how fast.
#[derive(Default)]
pub struct Playback {
    pub speed: Speed,
    next_move_at: Option<u64>,
}

impl Playback {
    pub fn is_playing(&self) -> bool {
        self.next_move_at.is_some()
    }

    pub fn next_move_at(&self) -> Option<u64> {
        self.next_move_at
    }

    pub fn is_racing(&self, normal_ms: u32) -> bool {
        self.is_playing() && self.speed.move_ms(normal_ms) < RACING_MS
    }

    /// Sets the time of the next move, and gives the number of moves to make now.
    pub fn tick(&mut self, ticks: u64, normal_ms: u32) -> usize {
        let move_ms = self.speed.move_ms(normal_ms);
        let moves = SHORTEST_PAUSE_MS.div_ceil(move_ms);
        self.next_move_at = Some(ticks + u64::from(moves * move_ms));
        moves as usize
    }

    pub fn stop(&mut self) {
        self.next_move_at = None;
    }
}
