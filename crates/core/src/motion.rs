//! Pieces on a board and how each got there, in board coordinates.

/// How long everything in a move of 2048 takes; the stylesheet's `--move`. A browser does several
/// frames' work at each moment when an animation ends, so they all end together.
const MOVE_MS: u32 = 200;

/// A column and a row, counted from the top left.
pub type GridPoint = (i8, i8);

/// A disc or a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Stays the same for as long as the piece is displayed.
    pub id: u32,
    pub place: GridPoint,
    /// The `data-kind` that the stylesheet draws.
    pub kind: u8,
    pub label: String,
    pub motion: Motion,
    /// Whether the piece is being removed: it ends its motion out of sight, and is in no later
    /// scene.
    pub leaving: bool,
}

/// The animation that a piece plays. The stylesheet selects each by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Motion {
    Still,
    Slide {
        from: GridPoint,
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

/// One keyframe of a piece's animation, with the easing towards the next.
#[derive(Debug, PartialEq)]
pub struct Keyframe {
    pub at_ms: u32,
    pub transform: String,
    /// `None` unless it changes: an animation with a constant opacity cannot run off the main
    /// thread.
    pub opacity: Option<f32>,
    pub easing: &'static str,
}

impl Keyframe {
    fn new(at_ms: u32, transform: String, easing: &'static str) -> Self {
        Self { at_ms, transform, opacity: None, easing }
    }

    fn with_opacity(self, opacity: f32) -> Self {
        Self { opacity: Some(opacity), ..self }
    }
}

/// The CSS transform that puts a piece at this point.
pub fn translate((column, row): GridPoint) -> String {
    translate_percent(column, i32::from(row) * 100)
}

fn translate_percent(column: i8, down: i32) -> String {
    format!("translate({}%,{down}%)", i32::from(column) * 100)
}

/// How long a fall of `rows` takes. Distance goes with the square of time, and six rows take 310
/// ms.
pub fn fall_ms(rows: i8) -> u32 {
    (16_000 * u32::from(rows.unsigned_abs())).isqrt()
}

const GRAVITY: &str = "cubic-bezier(.333,0,.667,.333)";
const AGAINST_GRAVITY: &str = "cubic-bezier(.333,.667,.667,1)";
const BOUNCE_MS: u32 = 100;

/// The easing of a slide. It covers nearly all the distance in the first half, when merging tiles
/// have to meet.
const SLIDE: &str = "cubic-bezier(.25,.7,.1,1)";

impl Piece {
    /// The keyframes of the piece's movement. Empty for animations in place, which the stylesheet
    /// does.
    pub fn path(&self) -> Vec<Keyframe> {
        let (column, row) = self.place;
        let at = |ms, place, easing| Keyframe::new(ms, translate(place), easing);
        let (here, above, drop_ms) = (self.place, (column, -1), fall_ms(row + 1));
        match self.motion {
            Motion::Still | Motion::Grow | Motion::Pop | Motion::Shrink => Vec::new(),
            Motion::Slide { from } if from == here => Vec::new(),
            Motion::Slide { from } => vec![at(0, from, SLIDE), at(MOVE_MS, here, "linear")],
            Motion::Fall => {
                let rebound = translate_percent(column, i32::from(row) * 98 - 6);
                vec![
                    at(0, above, GRAVITY),
                    at(drop_ms, here, AGAINST_GRAVITY),
                    Keyframe::new(drop_ms + BOUNCE_MS / 2, rebound, GRAVITY),
                    at(drop_ms + BOUNCE_MS, here, "linear"),
                ]
            }
            Motion::Lift => vec![
                at(0, here, AGAINST_GRAVITY).with_opacity(1.0),
                at(drop_ms, above, "linear").with_opacity(0.0),
            ],
            Motion::FallOut { rows } => {
                let waits = 1 + 18 * u32::from(column.unsigned_abs());
                let below = (column, row + rows + 1);
                vec![
                    at(0, here, "linear").with_opacity(1.0),
                    at(waits, here, GRAVITY),
                    at(waits + fall_ms(rows + 1), below, "linear").with_opacity(0.9),
                ]
            }
        }
    }
}

/// The keyframes of a push against the wall, for a move that changes nothing. With
/// `reduced_motion`, it only dims.
pub fn nudge((across, down): GridPoint, reduced_motion: bool) -> [Keyframe; 3] {
    let at_rest = |ms, easing| Keyframe::new(ms, "none".into(), easing);
    let pushed = if reduced_motion {
        at_rest(60, "ease-in-out").with_opacity(0.75)
    } else {
        Keyframe::new(60, format!("translate({}px,{}px)", across * 5, down * 5), "ease-in-out")
    };
    [at_rest(0, "ease-out"), pushed, at_rest(MOVE_MS, "linear")]
}

/// The displayed pieces, in the order of their ids, so that a keyed list has nothing to reorder.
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

    /// Adds a piece with a new id.
    pub fn add(&mut self, place: GridPoint, kind: u8, label: String, motion: Motion) {
        self.pieces.push(Piece { id: self.next_id, place, kind, label, motion, leaving: false });
        self.next_id = self.next_id.wrapping_add(1);
    }

    /// Carries over a piece from the previous scene, with its id.
    pub fn keep(&mut self, piece: Piece) {
        let index = self.pieces.partition_point(|other| other.id < piece.id);
        self.pieces.insert(index, piece);
    }

    /// The pieces that are not leaving.
    pub fn staying(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| !piece.leaving)
    }
}
