//! Synthesised sounds, and haptics.

use js_sys::Date;
use leptos::prelude::window;
use std::cell::OnceCell;
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, OscillatorType};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = vibrate)]
    fn try_vibrate(duration_ms: u32) -> Result<bool, JsValue>;
}

/// Notes that waited longer for the audio to wake are dropped, or they would all sound at once.
const MAX_DELAY_MS: f64 = 250.0;

/// A struck note that dies away. Times are in seconds from now.
#[derive(Clone, Copy)]
pub struct Note {
    pub hertz: f32,
    pub starts: f64,
    pub lasts: f64,
}

thread_local! {
    // Made on first use, which follows a gesture, as browsers require.
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Creates the audio context. WebKit starts audio only on a tap or a key, never during a swipe, so
/// every tap and key resumes it.
fn open_audio() -> Option<AudioContext> {
    let audio = AudioContext::new().ok()?;
    let sleeper = audio.clone();
    let wake = Closure::<dyn Fn()>::new(move || drop(sleeper.resume())).into_js_value();
    for name in ["click", "keydown", "touchend"] {
        let _ = window().add_event_listener_with_callback(name, wake.unchecked_ref());
    }
    Some(audio)
}

pub fn play(note: Note) {
    let Some(audio) = AUDIO.with(|audio| audio.get_or_init(open_audio).clone()) else { return };
    let (Ok(waking), asked) = (audio.resume(), Date::now()) else { return };
    wasm_bindgen_futures::spawn_local(async move {
        if wasm_bindgen_futures::JsFuture::from(waking).await.is_ok()
            && Date::now() - asked < MAX_DELAY_MS
        {
            let _ = strike(&audio, note);
        }
    });
}

fn strike(audio: &AudioContext, note: Note) -> Result<(), JsValue> {
    let start = audio.current_time() + note.starts;
    let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(note.hertz);
    volume.gain().set_value_at_time(0.0001, start)?;
    volume.gain().exponential_ramp_to_value_at_time(0.12, start + 0.005)?;
    volume.gain().exponential_ramp_to_value_at_time(0.0001, start + note.lasts)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + note.lasts)
}

pub fn vibrate(duration_ms: u32) {
    let _ = try_vibrate(duration_ms);
}

/// Whether the device can vibrate. Safari and Firefox cannot; a desktop has the API but no motor.
pub fn can_vibrate() -> bool {
    let navigator = window().navigator();
    navigator.max_touch_points() > 0
        && js_sys::Reflect::has(&navigator, &"vibrate".into()).unwrap_or(false)
        && navigator.user_agent().is_ok_and(|agent| !agent.contains("Firefox"))
}
