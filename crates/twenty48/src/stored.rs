//! A game's setup and details as JSON. `docs/formats.md` describes the fields.

use crate::details::{Daily, Details, FIRST_BIG_TILE, MOST_BIG_TILES, Reached};
use crate::notation;
use crate::setup::Setup;
use crate::sprint::Sprint;
use fourfold_core::ending::LiveEnding;
use fourfold_saves::storable::Stored;
use fourfold_twenty48_rules::{Board, Size};

#[derive(miniserde::Serialize, miniserde::Deserialize)]
pub struct SetupForm {
    /// The columns, and the rows too unless `rows` gives them.
    size: usize,
    rows: Option<usize>,
    /// In decimal. As a number, JavaScript would round it.
    seed: String,
    board: Option<Vec<u64>>,
    score: u64,
    tiles: String,
}

impl Stored for Setup {
    type Form = SetupForm;

    fn to_form(&self) -> SetupForm {
        SetupForm {
            size: self.size.columns(),
            rows: (!self.size.is_square()).then(|| self.size.rows()),
            seed: self.seed.to_string(),
            board: self.board.map(|board| board.values().collect()),
            score: self.score,
            tiles: notation::write_tiles(&self.given),
        }
    }

    fn from_form(form: SetupForm) -> Option<Self> {
        let size = Size::new(form.size, form.rows.unwrap_or(form.size))?;
        let seed = form.seed.parse().ok()?;
        let setup = match form.board {
            Some(values) => {
                Self::on_board(Board::new(size, &values).ok()?, form.score, seed).ok()?
            }
            None => Self::seeded(size, seed),
        };
        let given = notation::read_tiles(&form.tiles, size).ok()?;
        Some(Self { given, ..setup })
    }
}

#[derive(miniserde::Serialize, miniserde::Deserialize)]
pub struct DetailsForm {
    assisted: bool,
    kept_going: bool,
    daily: Option<String>,
    attempt: Option<String>,
    to_beat: Option<u64>,
    time: Option<u64>,
    tile_times: Vec<u64>,
    unassisted: Option<Reached>,
    undone_from: Option<Reached>,
    race: Option<LiveEnding>,
    sprint: Option<u8>,
    sprint_began: Option<u64>,
    sprint_given_up: Option<bool>,
}

impl Stored for Details {
    type Form = DetailsForm;

    fn to_form(&self) -> DetailsForm {
        DetailsForm {
            assisted: self.assisted,
            kept_going: self.kept_going,
            daily: self.daily.map(|daily| daily.day.to_string()),
            attempt: self.daily.map(|daily| <&str>::from(daily.attempt).to_owned()),
            to_beat: self.to_beat,
            time: self.time,
            tile_times: self.tile_times.clone(),
            unassisted: self.unassisted,
            undone_from: self.undone_from,
            race: self.race.clone(),
            sprint: self.sprint.map(|sprint| sprint.tile),
            sprint_began: self.sprint.and_then(|sprint| sprint.began),
            sprint_given_up: self.sprint.map(|sprint| sprint.is_given_up),
        }
    }

    fn from_form(form: DetailsForm) -> Option<Self> {
        let daily = match form.daily {
            Some(day) => {
                Some(Daily { day: day.parse().ok()?, attempt: form.attempt?.parse().ok()? })
            }
            None => None,
        };
        let (began, is_given_up) = (form.sprint_began, form.sprint_given_up == Some(true));
        let is_big = |tile| (FIRST_BIG_TILE..FIRST_BIG_TILE + MOST_BIG_TILES as u8).contains(&tile);
        (form.tile_times.len() <= MOST_BIG_TILES && form.sprint.is_none_or(is_big)).then_some(
            Self {
                assisted: form.assisted,
                kept_going: form.kept_going,
                daily,
                to_beat: form.to_beat,
                time: form.time,
                tile_times: form.tile_times,
                unassisted: form.unassisted,
                undone_from: form.undone_from,
                race: form.race,
                sprint: form.sprint.map(|tile| Sprint { tile, began, is_given_up }),
            },
        )
    }
}
