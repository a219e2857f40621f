//! Parts of the page that know no particular game.

pub mod button;
pub mod chart;
pub mod controls;
pub mod ending;
pub mod engine;
pub mod feedback;
pub mod gestures;
pub mod input;
pub mod keys;
pub mod lazy;
pub mod message;
pub mod navigation;
pub mod notices;
pub mod offline;
pub mod reactive;
pub mod settings;
pub mod sheet;
pub mod stage;
pub mod store;
pub mod tag;
pub mod timer;
pub mod today;
