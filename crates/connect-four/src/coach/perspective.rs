//! Who a sentence is about, and whether that is the reader.

use crate::hint_words::side_name;
use fourfold_connect_four_rules::Player;

/// The side that a sentence is about (`subject`), and the reader's side (`you`) if known.
#[derive(Clone, Copy)]
pub struct Perspective {
    pub subject: Player,
    pub you: Option<Player>,
}

impl Perspective {
    /// The perspective of a sentence about the reader, who plays `side`.
    pub fn of_reader(side: Player) -> Self {
        Self { subject: side, you: Some(side) }
    }

    pub fn other(self) -> Self {
        Self { subject: self.subject.other(), ..self }
    }

    pub fn is_you(self) -> bool {
        self.you == Some(self.subject)
    }

    pub fn name(self) -> String {
        side_name(self.subject)
    }

    /// The value of a message's `$reader` argument: which of the two sides is the reader.
    pub fn reader(self) -> &'static str {
        match self.you {
            Some(you) if you == self.subject => "side",
            Some(_) => "rival",
            None => "neither",
        }
    }
}

/// `t!` for a message that names one side. It supplies `$you` and `$side`.
macro_rules! t_one_side {
    ($perspective:expr, $key:ident $(, $name:ident = $value:expr)*) => {
        fourfold_text::t!($key, you = $perspective.is_you(), side = $perspective.name() $(, $name = $value)*)
    };
}

/// `t!` for a message that names both sides. It supplies `$reader`, `$side` and `$rival`.
macro_rules! t_both_sides {
    ($perspective:expr, $key:ident $(, $name:ident = $value:expr)*) => {
        fourfold_text::t!(
            $key,
            reader = $perspective.reader(),
            side = $perspective.name(),
            rival = $perspective.other().name()
            $(, $name = $value)*
        )
    };
}

pub(super) use {t_both_sides, t_one_side};
