//! What a move sounds and feels like, for those who have turned that on.

use super::settings::{HAPTICS, SOUND};
use crate::platform::sound::{self, Note};

#[derive(Clone, Copy)]
pub enum Cue {
    /// A piece lands this many milliseconds from now.
    Drop {
        after_ms: u32,
    },
    /// Larger merges ring higher.
    Merge {
        step: u8,
    },
    Win,
}

pub fn cue(cue: Cue) {
    if SOUND.is_on() {
        match cue {
            Cue::Drop { after_ms } => sound::play(Note {
                hertz: 170.0,
                starts: f64::from(after_ms) / 1000.0,
                lasts: 0.09,
            }),
            Cue::Merge { step } => sound::play(Note {
                hertz: 220.0 + 44.0 * f32::from(step),
                starts: 0.07,
                lasts: 0.16,
            }),
            Cue::Win => {
                for (hertz, starts) in [(392.0, 0.3), (494.0, 0.41), (587.0, 0.52), (784.0, 0.63)] {
                    sound::play(Note { hertz, starts, lasts: 0.45 });
                }
            }
        }
    }
    if HAPTICS.is_on() {
        sound::vibrate(if matches!(cue, Cue::Win) { 90 } else { 12 });
    }
}
