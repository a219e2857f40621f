//! The exercises of each lesson. Progress is stored by index, so add new ones at the end.

use super::aim::Aim::{Corner, Grow, HoldRow, LineUp, Lock, Make, Survive};
use super::play_out::PlayOut;
use super::script::{Script, read_board};
use crate::study::stages::Stage;
use fourfold_text::t;
use fourfold_twenty48_rules::idea::Idea;

/// The exercises of the lesson on `idea`, in order.
pub fn of(idea: Idea) -> Vec<Script> {
    match idea {
        Idea::Merging => merging(),
        Idea::Corner => corner(),
        Idea::ThreeDirections => three_directions(),
        Idea::LockedRow => locked_row(),
        Idea::Chain => chain(),
        Idea::Buried => buried(),
        Idea::CornerBack => corner_back(),
        Idea::Finish => finish(),
    }
}

fn merging() -> Vec<Script> {
    vec![
        Script::new(
            ". . . . / 2 . . 2 / . . . . / . 8 . .",
            Make(4),
            1,
            t!(lesson_merging_1),
            t!(lesson_merging_1_done),
        ),
        Script::new(
            ". . . . / 8 2 8 . / . . . . / 8 . . 4",
            Make(16),
            1,
            t!(lesson_merging_2),
            t!(lesson_merging_2_done),
        ),
        Script::new(
            ". . . . / . . . . / 2 . . . / 8 4 . 4",
            Make(16),
            2,
            t!(lesson_merging_3),
            t!(lesson_merging_3_done),
        ),
        Script::new(
            ". . . . / . . . . / 2 . . . / 8 4 4 4",
            Make(16),
            2,
            t!(lesson_merging_4),
            t!(lesson_merging_4_done),
        ),
        Script::new(
            ". . . . / . . . 8 / . . . . / . 8 2 4",
            Make(16),
            2,
            t!(lesson_merging_5),
            t!(lesson_merging_5_done),
        ),
    ]
}

fn corner() -> Vec<Script> {
    vec![
        Script::new(
            ". . . . / . . . . / . 4 . 2 / . 64 8 2",
            Corner,
            1,
            t!(lesson_corner_1),
            t!(lesson_corner_1_done),
        ),
        Script::new(
            ". . . . / . 4 . . / . 64 8 2 / . . . .",
            Corner,
            2,
            t!(lesson_corner_2),
            t!(lesson_corner_2_done),
        ),
        Script::new(
            ". . . . / . . . . / 4 8 . . / 128 16 16 .",
            Make(32),
            1,
            t!(lesson_corner_3),
            t!(lesson_corner_3_done),
        )
        .keeping_corner(),
        Script::new(
            ". . . . / . . . . / 8 4 2 . / 256 64 16 16",
            Make(32),
            1,
            t!(lesson_corner_4),
            t!(lesson_corner_4_done),
        )
        .keeping_corner(),
        Script::new(
            ". . . . / . . . . / 8 4 . 2 / 128 128 16 4",
            Make(256),
            1,
            t!(lesson_corner_5),
            t!(lesson_corner_5_done),
        )
        .keeping_corner(),
    ]
}

fn three_directions() -> Vec<Script> {
    vec![
        Script::new(
            ". . . . / . . . . / 4 2 16 . / 128 64 16 4",
            Make(32),
            1,
            t!(lesson_three_directions_1),
            t!(lesson_three_directions_1_done),
        )
        .keeping_corner(),
        Script::new(
            ". . . . / 2 . . . / 8 4 . . / 128 32 8 4",
            HoldRow,
            1,
            t!(lesson_three_directions_2),
            t!(lesson_three_directions_2_done),
        ),
        Script::new(
            "2 . . . / 4 . . . / 2 . . . / 256 64 32 8",
            HoldRow,
            1,
            t!(lesson_three_directions_3),
            t!(lesson_three_directions_3_done),
        ),
        Script::new(
            ". . . . / . . . . / . 4 2 32 / 256 128 32 4",
            Make(64),
            2,
            t!(lesson_three_directions_4),
            t!(lesson_three_directions_4_done),
        ),
        Script::new(
            "4 16 4 8 / 8 64 32 . / 256 . 2 . / . . . .",
            Corner,
            1,
            t!(lesson_three_directions_5),
            t!(lesson_three_directions_5_done),
        ),
    ]
}

fn locked_row() -> Vec<Script> {
    vec![
        Script::new(
            ". . . . / . . . 8 / 2 2 . . / 128 64 16 .",
            Lock,
            1,
            t!(lesson_locked_row_1),
            t!(lesson_locked_row_1_done),
        ),
        Script::new(
            ". . . . / . . . . / 4 8 . . / 128 64 32 8",
            Make(16),
            2,
            t!(lesson_locked_row_2),
            t!(lesson_locked_row_2_done),
        ),
        Script::new(
            ". . . . / 2 . . . / 4 8 2 4 / 256 128 16 16",
            Lock,
            2,
            t!(lesson_locked_row_3),
            t!(lesson_locked_row_3_done),
        ),
        Script::new(
            ". . . . / . . . 2 / 8 16 2 4 / 256 64 16 .",
            Make(32),
            3,
            t!(lesson_locked_row_4),
            t!(lesson_locked_row_4_done),
        ),
    ]
}

fn chain() -> Vec<Script> {
    vec![
        Script::new(
            ". . . . / . . . . / 4 8 2 . / 128 64 32 32",
            Make(256),
            3,
            t!(lesson_chain_1),
            t!(lesson_chain_1_done),
        ),
        Script::new(
            ". . . 4 / . . 2 8 / . . 4 16 / 128 64 32 16",
            Make(256),
            4,
            t!(lesson_chain_2),
            t!(lesson_chain_2_done),
        ),
        Script::new(
            ". . . . / . . 2 . / 2 4 16 16 / 512 256 64 32",
            Make(128),
            3,
            t!(lesson_chain_3),
            t!(lesson_chain_3_done),
        ),
        Script::new(
            ". . . . / 2 . . . / 8 128 4 . / 512 256 128 32",
            Make(1024),
            4,
            t!(lesson_chain_4),
            t!(lesson_chain_4_done),
        ),
    ]
}

fn buried() -> Vec<Script> {
    vec![
        Script::new(
            ". . . . / . . . . / 4 2 8 8 / 128 2 32 16",
            Grow { cell: 13, to: 4 },
            1,
            t!(lesson_buried_1),
            t!(lesson_buried_1_done),
        ),
        Script::new(
            ". . . . / . . . . / . . 8 4 / 256 4 64 16",
            Grow { cell: 13, to: 8 },
            2,
            t!(lesson_buried_2),
            t!(lesson_buried_2_done),
        ),
        Script::new(
            ". . . . / . 8 . . / 2 4 . . / 256 4 64 16",
            Grow { cell: 13, to: 16 },
            2,
            t!(lesson_buried_3),
            t!(lesson_buried_3_done),
        ),
        Script::new(
            ". . . . / . . 2 . / . 4 . 16 / 256 16 32 8",
            Make(64),
            3,
            t!(lesson_buried_4),
            t!(lesson_buried_4_done),
        ),
        Script::new(
            ". . . . / . . . . / . 8 . 64 / 256 64 8 .",
            LineUp(64),
            1,
            t!(lesson_buried_5),
            t!(lesson_buried_5_done),
        ),
    ]
}

fn corner_back() -> Vec<Script> {
    vec![
        Script::new(
            ". . . 2 / 2 4 8 2 / 8 16 8 2 / . 256 32 16",
            Corner,
            1,
            t!(lesson_corner_back_1),
            t!(lesson_corner_back_1_done),
        ),
        Script::new(
            "16 . . . / 8 2 . . / 256 64 4 2 / 4 32 . .",
            Corner,
            2,
            t!(lesson_corner_back_2),
            t!(lesson_corner_back_2_done),
        ),
        Script::new(
            ". 2 . . / . 4 . . / 32 64 2 . / 4 256 16 8",
            Corner,
            2,
            t!(lesson_corner_back_3),
            t!(lesson_corner_back_3_done),
        ),
        Script::new(
            ". . . . / . 2 . . / . 64 8 4 / 64 128 16 4",
            Grow { cell: 12, to: 256 },
            3,
            t!(lesson_corner_back_4),
            t!(lesson_corner_back_4_done),
        ),
        Script::new(
            "4 2 . . / 16 . . 2 / 64 4 . . / 2 256 32 .",
            Corner,
            3,
            t!(lesson_corner_back_5),
            t!(lesson_corner_back_5_done),
        ),
    ]
}

fn finish() -> Vec<Script> {
    vec![
        Script::new(
            ". . . 2 / . . 4 8 / . 4 16 128 / 1024 512 256 128",
            Make(2048),
            4,
            t!(lesson_finish_1),
            t!(lesson_finish_1_done),
        ),
        Script::new(
            ". 4 2 4 / 8 16 2 4 / 128 32 16 32 / 1024 512 64 4",
            Survive,
            1,
            t!(lesson_finish_2),
            t!(lesson_finish_2_done),
        ),
        Script::new(
            "16 8 4 8 / 4 32 16 4 / 8 64 128 . / 1024 512 32 2",
            Survive,
            1,
            t!(lesson_finish_3),
            t!(lesson_finish_3_done),
        ),
    ]
}

/// The play-outs that follow the last lesson's exercises.
pub fn play_outs() -> Vec<PlayOut> {
    let last_stretch =
        read_board(". . . . / . . . 2 / 2 4 16 32 / 1024 512 256 128").map(|board| PlayOut {
            name: "last-stretch".into(),
            board,
            goal: 2048,
            task: t!(lesson_last_stretch),
        });
    let whole_way = Stage::find(1024, None).and_then(|stage| stage.play_out(t!(lesson_whole_way)));
    [last_stretch, whole_way].into_iter().flatten().collect()
}
