//! The end of a game: its summary, and the sound and confetti that mark it.

use super::feedback;
use super::tag::{span, tag};
use super::timer::Timer;
use crate::platform::page;
use fourfold_play::board::Cue;
use fourfold_play::screen::Ending;
use leptos::prelude::*;
use std::iter::successors;
use std::rc::Rc;
use web_sys::Element;

const CONFETTI: usize = 32;
/// A little longer than the confetti's animation in the stylesheet.
const CELEBRATION_MS: u32 = 2000;

/// The result large, between the opponent's face and one figure.
pub fn summary(ending: &Ending) -> AnyView {
    let (value, caption) = ending.figure.clone().unwrap_or_default();
    tag("div", "summary").children(vec![
        tag("span", "glyph").html(&ending.face),
        tag("div", "verdict")
            .children(vec![tag("h2", "").text(&ending.heading), tag("p", "").text(&ending.detail)]),
        tag("p", "figure").children(vec![span("amount", &(value + " ")), span("", &caption)]),
    ])
}

/// Marks a win or a new best with confetti and sound, and a loss with sound.
#[derive(Clone, Copy)]
pub struct Fanfare {
    is_celebrating: RwSignal<bool>,
    timer: Timer,
}

impl Fanfare {
    pub fn new() -> Self {
        Self { is_celebrating: RwSignal::new(false), timer: Timer::new() }
    }

    pub fn give(self, cue: Cue) {
        feedback::give(cue);
        if cue == Cue::Win {
            self.is_celebrating.set(true);
            self.timer.after(CELEBRATION_MS, move || self.is_celebrating.set(false));
        }
    }

    /// The confetti's place, over a stage's board. It neither takes nor blocks input.
    pub fn view(self) -> AnyView {
        let draw = Rc::new(move |place: &Element| {
            if !self.is_celebrating.get() {
                return place.set_text_content(None);
            }
            place.set_inner_html(&format!(
                r#"<div class="celebration">{}</div>"#,
                "<i></i>".repeat(CONFETTI)
            ));
            let first = place.first_element_child().and_then(|burst| burst.first_element_child());
            for (nth, piece) in successors(first, |piece| piece.next_element_sibling()).enumerate()
            {
                page::set_style(&piece, "--nth", &nth.to_string());
            }
        });
        tag("div", "confetti").decorative().redraw(draw).empty()
    }
}
