//! Plays a motion's plan with the Web Animations API.

use crate::kit::motion::Plan;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MediaQueryList};

// web-sys has these only behind its unstable flag.
#[wasm_bindgen]
extern "C" {
    type Animatable;
    #[wasm_bindgen(method, catch)]
    fn animate(
        this: &Animatable,
        keyframes: &JsValue,
        duration_ms: u32,
    ) -> Result<Animation, JsValue>;

    pub type Animation;
    #[wasm_bindgen(method)]
    pub fn cancel(this: &Animation);
}

thread_local! {
    static REDUCED_MOTION: Option<MediaQueryList> =
        web_sys::window().and_then(|window| window.match_media("(prefers-reduced-motion: reduce)").ok()?);
}

pub fn prefers_calm() -> bool {
    REDUCED_MOTION.with(|query| query.as_ref().is_some_and(MediaQueryList::matches))
}

pub fn play(element: &Element, plan: &Plan) -> Option<Animation> {
    let target = if plan.on_face { &element.first_element_child()? } else { element };
    let keyframes = js_sys::JSON::parse(&plan.keyframes).ok()?;
    target.unchecked_ref::<Animatable>().animate(&keyframes, plan.duration_ms).ok()
}
