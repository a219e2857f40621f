//! The words for what is wrong with a pasted 2048 board or game.

use super::PasteError;
use fourfold_core::input_error::Cause;
use fourfold_text::t;

impl Cause for PasteError {
    fn words(&self) -> String {
        match *self {
            Self::BrokenGameState => t!(open_broken_game_state),
            Self::BrokenFinalBoard => t!(open_broken_final_board),
            Self::ReplayDigit(found) => t!(open_replay_digit, found = found.to_string()),
            Self::ReplayCutShort => t!(open_replay_cut_short),
            Self::ReplayTile(number) => t!(open_replay_tile, number = number),
        }
    }
}
