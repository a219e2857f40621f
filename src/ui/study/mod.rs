//! Pages that look at a game without changing it: review, replay, exercises and analysis.

mod advice;
mod analysis;
mod branches;
mod card;
mod cells;
mod drill;
mod exercise;
mod judging;
mod moves;
mod opening;
mod overview;
mod review;
mod stage;
mod steps;
mod timeline;
mod words;

pub use advice::Advice;
pub use analysis::{AnalysisStage, analysis_page};
pub use branches::use_tree_replacer;
pub use cells::{CellButtons, CellFace, EditorStage};
pub use drill::drill_page;
pub use exercise::ExerciseStage;
pub use review::{replay_page, review_page};
pub use stage::{CommentaryCard, StudyBoard, StudyStage, StudyView, use_shown};
