//! Pieces on a board and how each got there, in board coordinates.

use std::fmt::Write;

pub const SLIDE_MS: u32 = 100;

/// A column and a row, counted from the top left.
pub type Place = (i8, i8);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Stays the same for as long as the piece is on show.
    pub id: u32,
    pub place: Place,
    /// The `data-kind` that the stylesheet draws.
    pub kind: u8,
    pub label: String,
    pub motion: Motion,
    /// It is on show only until its motion ends.
    pub leaving: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Still,
    Slide {
        from: Place,
    },
    /// Appears once the slide is over.
    Grow,
    Pop,
    Shrink,
    /// Falls in from above the board.
    Fall,
    /// Goes back up the way it fell.
    Lift,
    /// Falls out of the bottom of a board this many rows high.
    FallOut {
        rows: i8,
    },
}

/// Arguments for `Element.animate`, the keyframes as JSON.
#[derive(Debug, PartialEq, Eq)]
pub struct Plan {
    pub keyframes: String,
    pub duration_ms: u32,
    /// It scales or fades the piece's face, and leaves the piece where it is.
    pub on_face: bool,
}

pub fn translate((column, row): Place) -> String {
    translate_percent(column, i32::from(row) * 100)
}

fn translate_percent(column: i8, down: i32) -> String {
    format!("translate({}%,{down}%)", i32::from(column) * 100)
}

/// Distance goes with the square of time, and six rows take 310 ms.
pub fn fall_ms(rows: i8) -> u32 {
    (16_000 * u32::from(rows.unsigned_abs())).isqrt()
}

const GRAVITY: &str = "cubic-bezier(.333,0,.667,.333)";
const AGAINST_GRAVITY: &str = "cubic-bezier(.333,.667,.667,1)";
const BOUNCE_MS: u32 = 100;

/// A moment in milliseconds, with the transform, the opacity in percent and the easing from it.
type Frame<'a> = (u32, &'a str, u8, &'a str);

fn plan(on_face: bool, frames: &[Frame]) -> Plan {
    let duration_ms = frames.last().map_or(1, |frame| frame.0);
    let mut keyframes = String::new();
    for (at, transform, opacity, easing) in frames {
        let offset = at * 1000 / duration_ms;
        let _ = write!(
            keyframes,
            r#",{{"offset":{offset}e-3,"transform":"{transform}","opacity":{opacity}e-2,"easing":"{easing}"}}"#
        );
    }
    Plan { keyframes: format!("[{}]", keyframes.trim_start_matches(',')), duration_ms, on_face }
}

impl Piece {
    /// With `calm`, for people who ask for reduced motion, nothing travels and new pieces fade in.
    pub fn plan(&self, calm: bool) -> Option<Plan> {
        let (column, row) = self.place;
        let (here, above) = (&translate(self.place), &translate((column, -1)));
        Some(match self.motion {
            Motion::Grow | Motion::Pop | Motion::Fall if calm => {
                plan(true, &[(0, "none", 25, "ease-out"), (200, "none", 100, "linear")])
            }
            _ if calm => return None,
            Motion::Still => return None,
            Motion::Slide { from } => plan(
                false,
                &[
                    (0, &translate(from), 100, "cubic-bezier(.3,.3,.3,1)"),
                    (SLIDE_MS, here, 100, "linear"),
                ],
            ),
            Motion::Grow => plan(
                true,
                &[
                    (0, "scale(.3)", 0, "linear"),
                    (70, "scale(.3)", 0, "ease-out"),
                    (200, "scale(1)", 100, "linear"),
                ],
            ),
            Motion::Pop => plan(
                true,
                &[
                    (0, "scale(1)", 0, "step-end"),
                    (SLIDE_MS - 15, "scale(1)", 100, "ease-out"),
                    (150, "scale(1.14)", 100, "ease-in"),
                    (230, "scale(1)", 100, "linear"),
                ],
            ),
            Motion::Shrink => plan(
                false,
                &[
                    (0, &format!("{here} scale(1)"), 100, "ease-out"),
                    (SLIDE_MS, &format!("{here} scale(.3)"), 0, "linear"),
                ],
            ),
            Motion::Fall => {
                let lands = fall_ms(row + 1);
                let rebound =
                    &translate_percent(column, i32::from(row) * 100 - 6 - 2 * i32::from(row));
                plan(
                    false,
                    &[
                        (0, above, 100, GRAVITY),
                        (lands, here, 100, AGAINST_GRAVITY),
                        (lands + BOUNCE_MS / 2, rebound, 100, GRAVITY),
                        (lands + BOUNCE_MS, here, 100, "linear"),
                    ],
                )
            }
            Motion::Lift => plan(
                false,
                &[(0, here, 100, AGAINST_GRAVITY), (fall_ms(row + 1), above, 0, "linear")],
            ),
            Motion::FallOut { rows } => {
                let waits = 1 + 18 * u32::from(column.unsigned_abs());
                let below = &translate((column, row + rows + 1));
                plan(
                    false,
                    &[
                        (0, here, 100, "linear"),
                        (waits, here, 100, GRAVITY),
                        (waits + fall_ms(rows + 1), below, 100, "linear"),
                    ],
                )
            }
        })
    }
}

/// A push against the wall, for a move that changes nothing.
pub fn nudge((across, down): Place, calm: bool) -> Plan {
    let pushed = if calm {
        "none".to_owned()
    } else {
        format!("translate({}px,{}px)", across * 5, down * 5)
    };
    let opacity = if calm { 75 } else { 100 };
    plan(
        false,
        &[
            (0, "none", 100, "ease-out"),
            (50, &pushed, opacity, "ease-in-out"),
            (160, "none", 100, "linear"),
        ],
    )
}

/// Points that rise from the score and fade.
pub fn float_up(calm: bool) -> Plan {
    let risen = if calm { "none" } else { "translateY(-26px)" };
    plan(false, &[(0, "none", 100, "ease-in"), (650, risen, 0, "linear")])
}

/// Gives each new piece an id of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    pub pieces: Vec<Piece>,
    next_id: u32,
}

impl Scene {
    /// An empty scene whose ids follow this one's.
    pub fn next(&self) -> Self {
        Self { pieces: Vec::new(), next_id: self.next_id }
    }

    pub fn add(&mut self, place: Place, kind: u8, label: String, motion: Motion) {
        self.pieces.push(Piece { id: self.next_id, place, kind, label, motion, leaving: false });
        self.next_id = self.next_id.wrapping_add(1);
    }

    pub fn piece(&self, id: u32) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.id == id)
    }

    pub fn staying(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| !piece.leaving)
    }

    /// In the order of their ids, so that a keyed list has nothing to reorder.
    pub fn sorted(mut self) -> Self {
        self.pieces.sort_unstable_by_key(|piece| piece.id);
        self
    }
}
