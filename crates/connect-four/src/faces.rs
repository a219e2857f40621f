//! The computer opponents' faces, as SVG.

use fourfold_connect_four_rules::messages::Level;

/// What a face shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Mood {
    Calm,
    Thinking,
    Pleased,
    Beaten,
}

/// An animal's head in a 64 by 64 box, and how far down its eyes and its mouth are.
struct Head {
    drawing: &'static str,
    eyes: u8,
    mouth: u8,
}

/// A chick, a rabbit, a frog, a bear, a fox and an owl, in the order of the levels.
const HEADS: [Head; 6] = [
    Head {
        drawing: r##"<path d="M32 20q-9-5-6-11 5 1 6 6 2-8 8-7 1 7-8 12" fill="#f2b21b"/><circle cx="32" cy="39" r="22" fill="#ffd94f"/><path d="M27 41l5-4 5 4-5 4z" fill="#f07c22"/><path d="M16 43h2m28 0h2" stroke="#ff9f7a" stroke-width="6"/>"##,
        eyes: 35,
        mouth: 49,
    },
    Head {
        drawing: r##"<path d="M24 28 21 8m19 20 3-20" stroke="#dccbbb" stroke-width="12"/><path d="m23 22-2-13m20 13 2-13" stroke="#f2a3ab" stroke-width="5"/><ellipse cx="32" cy="42" rx="22" ry="20" fill="#e9dccf"/><path d="M28 43h8l-4 4z" fill="#e0707f"/>"##,
        eyes: 38,
        mouth: 50,
    },
    Head {
        drawing: r##"<path d="M23 22h0m18 0h0" stroke="#6cb65a" stroke-width="22"/><ellipse cx="32" cy="41" rx="28" ry="19" fill="#6cb65a"/><path d="M23 22h0m18 0h0" stroke="#fff" stroke-width="15"/><path d="M29 36h0m6 0h0" stroke="#2f6b33"/><path d="M12 44h2m36 0h2" stroke="#a9db86" stroke-width="7"/>"##,
        eyes: 22,
        mouth: 44,
    },
    Head {
        drawing: r##"<path d="M14 17h0m36 0h0" stroke="#9c6535" stroke-width="19"/><path d="M14 17h0m36 0h0" stroke="#e5c093" stroke-width="9"/><circle cx="32" cy="37" r="24" fill="#b57a43"/><ellipse cx="32" cy="47" rx="12" ry="11" fill="#f0d5ae"/><path d="M30 42h4" stroke="#2d2218" stroke-width="5"/>"##,
        eyes: 32,
        mouth: 49,
    },
    Head {
        drawing: r##"<path d="M9 4l17 13h12L55 4l2 26 5 9Q48 61 32 62 16 61 2 39l5-9z" fill="#e8752c"/><path d="m13 12 8 7-8 6zm38 0-8 7 8 6z" fill="#6b2f14"/><path d="M2 39q20-2 30 8 10-10 30-8Q48 61 32 62 16 61 2 39" fill="#fff1dd"/><path d="M31 46h2" stroke="#2d2218" stroke-width="5"/>"##,
        eyes: 33,
        mouth: 52,
    },
    Head {
        drawing: r##"<path d="M7 5q11 8 25 7 14 1 25-7l1 32Q56 61 32 62 8 61 6 37z" fill="#7468b5"/><path d="M22 31h0m20 0h0" stroke="#f7c52f" stroke-width="24"/><path d="M22 31h0m20 0h0" stroke="#fff" stroke-width="19"/><path d="M28 40h8l-4 8z" fill="#f07c22"/>"##,
        eyes: 31,
        mouth: 52,
    },
];

/// The markup of a level's face. The stylesheet moves it a little, by its mood.
pub fn face(level: Level, mood: Mood) -> String {
    let Head { drawing, eyes, mouth } = HEADS[level as usize];
    // Each is a path from the middle of the face: the eyes with their width, and then the mouth.
    let (gaze, width, lips) = match mood {
        Mood::Calm => ("m-9 0h0m18 0h0", "6", "m-4 0q4 4 8 0"),
        Mood::Thinking => ("m-7-2h0m18 0h0", "6", "m-1 2 6-1"),
        Mood::Pleased => ("m-13 2q4-7 8 0m10 0q4-7 8 0", "2.5", "m-5-1h10q-5 10-10 0"),
        Mood::Beaten => ("m-12-3 6 3-6 3m24-6-6 3 6 3", "2.5", "m-4 4q4-5 8 0"),
    };
    let extra = match mood {
        Mood::Thinking => {
            r##"<path class="thoughts" d="M54 13h0m3-5h0m4-5h0" stroke="currentColor" stroke-width="4"/>"##
        }
        Mood::Beaten => r##"<path d="M54 20q-7 10 0 10t0-10" fill="#6ec1ee"/>"##,
        Mood::Calm | Mood::Pleased => "",
    };
    let mood: &str = mood.into();
    format!(
        r##"<svg class="portrait {mood}" viewBox="0 0 64 64" aria-hidden="true" fill="none" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">{drawing}<g stroke="#2d2218"><path d="M32 {eyes}{gaze}" stroke-width="{width}"/><path d="M32 {mouth}{lips}"/></g>{extra}</svg>"##
    )
}
