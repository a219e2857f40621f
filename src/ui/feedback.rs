//! Sound and vibration for game events, for players who have turned them on.

use super::settings::{HAPTICS, SOUND, SettingSignal, Toggle, use_setting};
use crate::platform::sound::{self, Note};

/// An event that has a sound and a vibration.
#[derive(Clone, Copy)]
pub enum Cue {
    /// A piece lands this many milliseconds from now.
    Drop {
        after_ms: u32,
    },
    /// Tiles merge. `step` is the base-2 logarithm of the points won, and raises the pitch.
    Merge {
        step: u8,
    },
    Win,
    Loss,
}

/// Plays cues as the player's settings allow.
#[derive(Clone, Copy)]
pub struct Feedback {
    sound: SettingSignal<Toggle>,
    haptics: SettingSignal<Toggle>,
}

pub fn use_feedback() -> Feedback {
    Feedback { sound: use_setting(SOUND), haptics: use_setting(HAPTICS) }
}

fn tune(pitches: &[f32], apart: f64) {
    for (index, &hertz) in (0..).zip(pitches) {
        sound::play(Note { hertz, starts: 0.3 + apart * f64::from(index), lasts: 0.45 });
    }
}

impl Feedback {
    pub fn give(self, cue: Cue) {
        let (sounds, vibrates) =
            leptos::prelude::untrack(|| (self.sound.is_on(), self.haptics.is_on()));
        match cue {
            _ if !sounds => {}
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
            Cue::Win => tune(&[392.0, 494.0, 587.0, 784.0], 0.11),
            Cue::Loss => tune(&[294.0, 247.0], 0.2),
        }
        if vibrates {
            sound::vibrate(if matches!(cue, Cue::Win) { 90 } else { 12 });
        }
    }
}
