//! A game's setup and details as JSON. `docs/formats.md` describes the fields.

use crate::details::{Details, Opponent};
use crate::friend::Friend;
use crate::game::Setup;
use fourfold_connect_four_rules::Size;
use fourfold_core::ending::GameResult;
use fourfold_saves::saved_game::optional_id;
use fourfold_saves::storable::Stored;

#[derive(miniserde::Serialize, miniserde::Deserialize)]
pub struct SetupForm {
    columns: u8,
    rows: u8,
    first: String,
}

impl Stored for Setup {
    type Form = SetupForm;

    fn to_form(&self) -> SetupForm {
        let (columns, rows) = (self.size.columns(), self.size.rows());
        SetupForm { columns, rows, first: self.first.colour().to_owned() }
    }

    fn from_form(form: SetupForm) -> Option<Self> {
        Some(Self {
            size: Size::new(form.columns, form.rows).ok()?,
            first: form.first.parse().ok()?,
        })
    }
}

/// The fields after `opponent` are there only for the kinds of opponent that have them.
#[derive(Default, miniserde::Serialize, miniserde::Deserialize)]
pub struct DetailsForm {
    red_helped: bool,
    yellow_helped: bool,
    match_start: Option<u64>,
    opponent: String,
    red_name: Option<String>,
    yellow_name: Option<String>,
    side: Option<String>,
    level: Option<String>,
    joined: Option<usize>,
    shared: Option<String>,
    series: Option<String>,
    friend: Option<String>,
    link: Option<String>,
    pending: Option<bool>,
    result: Option<GameResult>,
    conceded: Option<bool>,
}

impl Stored for Details {
    type Form = DetailsForm;

    fn to_form(&self) -> DetailsForm {
        let mut form = DetailsForm {
            red_helped: self.helped[0],
            yellow_helped: self.helped[1],
            match_start: self.match_start,
            side: self.opponent.own_side().map(|side| side.colour().to_owned()),
            ..DetailsForm::default()
        };
        let opponent = match &self.opponent {
            Opponent::SameDevice { names } => {
                [form.red_name, form.yellow_name] = names.clone().map(Some);
                "here"
            }
            Opponent::Computer { level, joined, .. } => {
                (form.level, form.joined) = (Some(level.to_string()), Some(*joined));
                "computer"
            }
            Opponent::Friend(friend) => {
                let Friend { name, shared, series, link, is_pending, result, is_conceded, .. } =
                    friend.clone();
                [form.shared, form.series] = [shared, series].map(|id| id.map(|id| id.to_string()));
                (form.friend, form.link, form.result) = (Some(name), link, result);
                (form.pending, form.conceded) = (Some(is_pending), Some(is_conceded));
                "friend"
            }
        };
        DetailsForm { opponent: opponent.to_owned(), ..form }
    }

    fn from_form(form: DetailsForm) -> Option<Self> {
        let side = form.side.and_then(|side| side.parse().ok());
        let opponent = match form.opponent.as_str() {
            "here" => Opponent::SameDevice { names: [form.red_name?, form.yellow_name?] },
            "computer" => {
                let (level, joined) = (form.level?.parse().ok()?, form.joined?);
                (joined <= usize::from(u8::MAX)).then_some(Opponent::Computer {
                    side: side?,
                    level,
                    joined,
                })?
            }
            "friend" => Opponent::Friend(Friend {
                side: side?,
                name: form.friend?,
                shared: optional_id(form.shared)?,
                series: optional_id(form.series)?,
                link: form.link,
                is_pending: form.pending?,
                result: form.result,
                is_conceded: form.conceded?,
            }),
            _ => return None,
        };
        Some(Self {
            opponent,
            helped: [form.red_helped, form.yellow_helped],
            match_start: form.match_start,
            has_diverged_copy: false,
        })
    }
}
