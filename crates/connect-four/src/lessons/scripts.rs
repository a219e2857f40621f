//! The exercises of each lesson. Progress is stored by index, so add new ones at the end.

use super::script::Goal::{Book, KeepWin, MostFours, Survive, Win};
use super::script::Script;
use fourfold_connect_four_rules::Player::{Red, Yellow};
use fourfold_connect_four_rules::idea::Idea;
use fourfold_text::t;

/// The exercises of the lesson on `idea`, in order.
pub fn of(idea: Idea) -> Vec<Script> {
    match idea {
        Idea::Four => four(),
        Idea::Centre => centre(),
        Idea::DoubleThreat => double_threat(),
        Idea::Under => under(),
        Idea::Stacked => stacked(),
        Idea::Forcing => forcing(),
        Idea::Parity => parity(),
        Idea::Opening => opening(),
    }
}

fn four() -> Vec<Script> {
    vec![
        Script::new("112233", Win, "4", t!(lesson_four_1), t!(lesson_four_1_done)),
        Script::new("3563544336", Win, "4", t!(lesson_four_2), t!(lesson_four_2_done)),
        Script::new("656442", Survive, "3", t!(lesson_four_3), t!(lesson_four_3_done)),
        Script::new("354453344352", Survive, "5", t!(lesson_four_4), t!(lesson_four_4_done)),
        Script::new("4554354342344525", Win, "1", t!(lesson_four_5), t!(lesson_four_5_done)),
    ]
}

fn centre() -> Vec<Script> {
    vec![
        Script::new("", MostFours, "4", t!(lesson_centre_1), t!(lesson_centre_1_done)),
        Script::new("44", MostFours, "4", t!(lesson_centre_2), t!(lesson_centre_2_done)),
        Script::new("3447", MostFours, "4", t!(lesson_centre_3), t!(lesson_centre_3_done)),
        Script::new("372354", MostFours, "3", t!(lesson_centre_4), t!(lesson_centre_4_done)),
        Script::new("353553", MostFours, "5", t!(lesson_centre_5), t!(lesson_centre_5_done)),
    ]
}

fn double_threat() -> Vec<Script> {
    vec![
        Script::new(
            "4455",
            Win,
            "326 637",
            t!(lesson_double_threat_1),
            t!(lesson_double_threat_1_done),
        ),
        Script::new(
            "456525527643",
            Win,
            "443",
            t!(lesson_double_threat_2),
            t!(lesson_double_threat_2_done),
        ),
        Script::new(
            "742652345444",
            Win,
            "556",
            t!(lesson_double_threat_3),
            t!(lesson_double_threat_3_done),
        ),
        Script::new(
            "445",
            Survive,
            "3 6",
            t!(lesson_double_threat_4),
            t!(lesson_double_threat_4_done),
        )
        .gains(Red, 3, "b1 f1"),
        Script::new(
            "2644756563",
            Survive,
            "5 6",
            t!(lesson_double_threat_5),
            t!(lesson_double_threat_5_done),
        )
        .gains(Yellow, 5, "e4 f4"),
    ]
}

fn under() -> Vec<Script> {
    vec![
        Script::new(
            "41554253445276",
            Survive,
            "5 1 2 4 6 7",
            t!(lesson_under_1),
            t!(lesson_under_1_done),
        )
        .has(Yellow, "c3"),
        Script::new(
            "4364443363433542255551151111",
            Survive,
            "7",
            t!(lesson_under_2),
            t!(lesson_under_2_done),
        ),
        Script::new(
            "3325415524223234334442",
            KeepWin,
            "6 1 7",
            t!(lesson_under_3),
            t!(lesson_under_3_done),
        )
        .has(Red, "e5"),
        Script::new(
            "44434364574563336655535616",
            KeepWin,
            "1",
            t!(lesson_under_4),
            t!(lesson_under_4_done),
        )
        .has(Red, "g3")
        .has(Yellow, "b2"),
        Script::new(
            "644354354575521446323313615111",
            Win,
            "622",
            t!(lesson_under_5),
            t!(lesson_under_5_done),
        ),
    ]
}

fn stacked() -> Vec<Script> {
    vec![
        Script::new("24455255436625", Win, "333", t!(lesson_stacked_1), t!(lesson_stacked_1_done))
            .has(Red, "c3 c4"),
        Script::new("4434433567", Win, "122", t!(lesson_stacked_2), t!(lesson_stacked_2_done)),
        Script::new("344444743336", Win, "66555", t!(lesson_stacked_3), t!(lesson_stacked_3_done)),
        Script::new(
            "514552366444",
            Survive,
            "2 3",
            t!(lesson_stacked_4),
            t!(lesson_stacked_4_done),
        )
        .gains(Yellow, 2, "c2 c3"),
    ]
}

fn forcing() -> Vec<Script> {
    vec![
        Script::new("53445443", Win, "76556", t!(lesson_forcing_1), t!(lesson_forcing_1_done)),
        Script::new("336245563143", Win, "44566", t!(lesson_forcing_2), t!(lesson_forcing_2_done)),
        Script::new(
            "545355534333",
            Win,
            "4644677",
            t!(lesson_forcing_3),
            t!(lesson_forcing_3_done),
        ),
        Script::new(
            "5446561563552423",
            Win,
            "224336451",
            t!(lesson_forcing_4),
            t!(lesson_forcing_4_done),
        ),
    ]
}

fn parity() -> Vec<Script> {
    vec![
        Script::new(
            "5564424615624445562526223161711177",
            Win,
            "77733",
            t!(lesson_parity_1),
            t!(lesson_parity_1_done),
        )
        .has(Red, "c3"),
        Script::new(
            "3462533333544645554421",
            KeepWin,
            "2",
            t!(lesson_parity_2),
            t!(lesson_parity_2_done),
        )
        .gains(Red, 2, "a3")
        .gains(Red, 6, "g2"),
        Script::new(
            "353623363665314654246444555222211",
            Win,
            "11177",
            t!(lesson_parity_3),
            t!(lesson_parity_3_done),
        )
        .has(Yellow, "g2"),
        Script::new(
            "64555333644555241231432",
            KeepWin,
            "6",
            t!(lesson_parity_4),
            t!(lesson_parity_4_done),
        )
        .gains(Yellow, 6, "g4")
        .gains(Yellow, 2, "a5"),
        Script::new(
            "24245447445551353233335",
            Survive,
            "7",
            t!(lesson_parity_5),
            t!(lesson_parity_5_done),
        )
        .gains(Red, 7, "f3"),
    ]
}

fn opening() -> Vec<Script> {
    vec![
        Script::new(
            "44",
            Book { draws: "" },
            "444",
            t!(lesson_opening_1),
            t!(lesson_opening_1_done),
        ),
        Script::new(
            "43",
            Book { draws: "34" },
            "6 7",
            t!(lesson_opening_2),
            t!(lesson_opening_2_done),
        ),
        Script::new(
            "42",
            Book { draws: "45" },
            "2 6",
            t!(lesson_opening_3),
            t!(lesson_opening_3_done),
        ),
        Script::new(
            "41",
            Book { draws: "1" },
            "4 5 6 3 7",
            t!(lesson_opening_4),
            t!(lesson_opening_4_done),
        ),
        Script::new(
            "2",
            Book { draws: "24" },
            "3",
            t!(lesson_opening_5),
            t!(lesson_opening_5_done),
        ),
    ]
}
