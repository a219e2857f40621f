//! The words for what the Open box has read.

use super::reading::OpenError;
use crate::kit::input_error::Cause;
use crate::text::t;

impl Cause for OpenError {
    fn words(&self) -> String {
        match self {
            Self::Nothing => t!(open_nothing),
            Self::TooLarge => t!(open_too_large),
            Self::TooLong => t!(open_too_long),
            Self::UnknownJson => t!(open_unknown_json),
        }
    }
}
