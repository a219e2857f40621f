//! A card's pictures, and the words for what they show.

use super::perspective::{Perspective, t_both_sides, t_one_side};
use crate::game::ConnectFour;
use fourfold_common::findings::Step;
use fourfold_connect_four_rules::highlights::{Sequel, Sight};
use fourfold_connect_four_rules::plan::Trap;
use fourfold_study::story::{Picture, Verdict};
use fourfold_text::t;
use std::iter::once;

pub fn picture(sequel: &Sequel, verdict: Verdict) -> Picture<ConnectFour> {
    let column = sequel.first.to_string();
    let caption = match sequel.later[..] {
        [] => t!(c4_caption_after, column = column),
        [reply] if reply == sequel.first => t!(c4_caption_on_top, column = column),
        [reply] => t!(c4_caption_reply, column = column, reply = reply.to_string()),
        _ => t!(c4_caption_later, column = column, moves = sequel.later.len()),
    };
    Picture {
        caption,
        verdict,
        depth: sequel.depth,
        steps: once(&sequel.first).chain(&sequel.later).copied().map(Step::from).collect(),
        is_before_arrival: false,
        marks: sequel.marks.clone(),
    }
}

/// One sentence: a claim, and what on the board bears it out.
pub fn because(claim: String, sight: String) -> String {
    t!(c4_because, claim = claim, sight = sight)
}

/// A clause for what a sequel shows. `gainer` is the side that it is good for.
pub fn sight(sequel: &Sequel, gainer: Perspective) -> String {
    let rival = gainer.other().name();
    match sequel.sight {
        Sight::FourNext => t_one_side!(gainer, c4_sight_four_next),
        Sight::FourMade => t!(c4_sight_four_made),
        Sight::Trap(Trap::Double(..), _) => t!(c4_sight_double),
        Sight::Trap(Trap::Stacked { .. }, _) => t!(c4_sight_stacked),
        Sight::Trap(Trap::NoSafeMove { .. }, _) => {
            t_one_side!(gainer.other(), c4_sight_no_safe_move)
        }
        Sight::Answering { has_spares } => {
            t_both_sides!(gainer, c4_sight_plan, spares = has_spares)
        }
        Sight::Taken => t!(c4_sight_taken, rival = rival),
        Sight::Threat { is_playable } => t!(c4_sight_threat, now = is_playable),
        Sight::OutOfReach | Sight::Wasted | Sight::Nothing => t!(c4_sight_too_deep),
    }
}
