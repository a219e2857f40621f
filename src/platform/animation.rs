//! Plays keyframes with the Web Animations API, at the animation speed that the player has set.

use super::page;
use fourfold_core::motion::{self, GridPoint, Keyframe};
use js_sys::{Array, Object};
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MediaQueryList};

// web-sys has these only behind its unstable flag.
#[wasm_bindgen]
extern "C" {
    type Animatable;
    #[wasm_bindgen(method, catch)]
    fn animate(this: &Animatable, frames: &Array, duration_ms: u32) -> Result<Animation, JsValue>;

    type Frame;
    #[wasm_bindgen(method, setter)]
    fn set_offset(this: &Frame, offset: f64);
    #[wasm_bindgen(method, setter)]
    fn set_transform(this: &Frame, transform: &str);
    #[wasm_bindgen(method, setter)]
    fn set_opacity(this: &Frame, opacity: f32);
    #[wasm_bindgen(method, setter)]
    fn set_easing(this: &Frame, easing: &str);

    /// An animation that has been started.
    pub type Animation;
    #[wasm_bindgen(method)]
    pub fn cancel(this: &Animation);
}

thread_local! {
    static REDUCED_MOTION: Option<MediaQueryList> =
        web_sys::window().and_then(|window| window.match_media("(prefers-reduced-motion: reduce)").ok()?);
    static PACE: Cell<u32> = const { Cell::new(100) };
}

pub fn prefers_reduced_motion() -> bool {
    REDUCED_MOTION.with(|query| query.as_ref().is_some_and(MediaQueryList::matches))
}

/// Sets the length of animations as a percentage of normal, both here and in the stylesheet.
pub fn set_duration_percent(percent: u32) {
    PACE.set(percent);
    if let Some(root) = page::find("html") {
        page::set_style(&root, "--pace", &percent.to_string());
    }
}

/// A duration scaled by the player's animation speed.
pub fn scaled_ms(ms: u32) -> u32 {
    ms * PACE.get() / 100
}

pub fn play(element: &Element, keyframes: &[Keyframe]) -> Option<Animation> {
    let length_ms = keyframes.last()?.at_ms;
    let frames = Array::new();
    for keyframe in keyframes {
        let frame: Frame = Object::new().unchecked_into();
        // The ends' offsets, and the easing after the last frame, go without saying.
        if (1..length_ms).contains(&keyframe.at_ms) {
            frame.set_offset(f64::from(keyframe.at_ms) / f64::from(length_ms));
        }
        frame.set_transform(&keyframe.transform);
        if keyframe.at_ms < length_ms {
            frame.set_easing(keyframe.easing);
        }
        if let Some(opacity) = keyframe.opacity {
            frame.set_opacity(opacity);
        }
        frames.push(&frame);
    }
    element.unchecked_ref::<Animatable>().animate(&frames, scaled_ms(length_ms)).ok()
}

/// Nudges `element` in the direction of `step`, to show that a swipe that way moved nothing.
pub fn nudge(element: &Element, step: GridPoint) {
    play(element, &motion::nudge(step, prefers_reduced_motion()));
}
