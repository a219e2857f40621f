//! Sound and vibration for game events, for players who have turned them on.

use super::settings::{HAPTICS, SOUND, Setting, Toggle};
use crate::platform::animation;
use crate::platform::sound::{self, Note};
use crate::platform::storage::with_store;
use fourfold_play::board::Cue;

fn tune(pitches: &[f32], apart: f64) {
    for (index, &hertz) in (0..).zip(pitches) {
        sound::play(Note { hertz, starts: 0.3 + apart * f64::from(index), lasts: 0.45 });
    }
}

fn is_on(setting: Setting<Toggle>) -> bool {
    setting.parse(with_store(|store| store.setting(setting.name)).as_deref()) == Toggle::On
}

/// Plays a cue as the player's settings allow.
pub fn give(cue: Cue) {
    match cue {
        _ if !is_on(SOUND) => {}
        Cue::Drop { after_ms } => sound::play(Note {
            hertz: 170.0,
            starts: f64::from(animation::scaled_ms(after_ms)) / 1000.0,
            lasts: 0.09,
        }),
        Cue::Merge { step } => {
            sound::play(Note { hertz: 220.0 + 44.0 * f32::from(step), starts: 0.07, lasts: 0.16 })
        }
        Cue::Win => tune(&[392.0, 494.0, 587.0, 784.0], 0.11),
        Cue::Loss => tune(&[294.0, 247.0], 0.2),
    }
    if is_on(HAPTICS) {
        sound::vibrate(if matches!(cue, Cue::Win) { 90 } else { 12 });
    }
}
