//! The values that go into a message, and how a language treats the numbers among them.

use std::borrow::Cow;

/// A value for one of a message's `$arguments`.
#[derive(Clone, Debug)]
pub enum Argument<'a> {
    /// A number, which is written with the language's separators and selects a plural form.
    Number(f64),
    /// Text, which is shown as it is and selects the variant of that name.
    Text(Cow<'a, str>),
}

/// A language's rules for numbers and dates. The page takes them from the browser's `Intl`.
#[derive(Clone, Copy)]
pub struct Conventions {
    /// Formats a number.
    pub write: fn(f64) -> String,
    /// The CLDR plural category, such as "one" or "few".
    pub plural: fn(f64) -> String,
    /// Writes a date, given in days since 1970. Native programs have no such rule.
    pub date: Option<fn(u32) -> String>,
}

impl Conventions {
    /// English rules. Numbers have one decimal place at most, as the page asks of `Intl`.
    pub const ENGLISH: Self = Self {
        write: |number| {
            let tenths = (number.abs() * 10.0).round() as u64;
            let sign = if number < 0.0 { "-" } else { "" };
            match tenths % 10 {
                0 => format!("{sign}{}", in_thousands(tenths / 10)),
                tenth => format!("{sign}{}.{tenth}", in_thousands(tenths / 10)),
            }
        },
        plural: |number| if number == 1.0 { "one" } else { "other" }.to_owned(),
        date: None,
    };
}

fn in_thousands(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", in_thousands(number / 1000), number % 1000),
    }
}

impl Argument<'_> {
    pub(super) fn written(&self, conventions: Conventions) -> Cow<'_, str> {
        match self {
            Self::Number(number) => (conventions.write)(*number).into(),
            Self::Text(text) => text.as_ref().into(),
        }
    }

    /// Whether this value selects the variant called `key`.
    pub(super) fn selects(&self, key: &str, conventions: Conventions) -> bool {
        match (self, key.parse::<u32>()) {
            (Self::Text(text), _) => text == key,
            (Self::Number(number), Ok(exact)) => *number == f64::from(exact),
            (Self::Number(number), Err(_)) => (conventions.plural)(*number) == key,
        }
    }
}

macro_rules! numbers_are_arguments {
    ($($number:ty)*) => {$(
        impl From<$number> for Argument<'_> {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
numbers_are_arguments!(u8 u16 u32 u64 usize i8 i32 i64 f32 f64);

impl<'a> From<&'a str> for Argument<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> From<&'a String> for Argument<'a> {
    fn from(text: &'a String) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Argument<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

/// Selects `[yes]` or `[no]`.
impl From<bool> for Argument<'_> {
    fn from(is_so: bool) -> Self {
        Self::from(if is_so { "yes" } else { "no" })
    }
}
