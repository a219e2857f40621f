//! The page's side of an engine: its requests, how they are getting on, and the words for that.

pub mod client;

use crate::command::Command;
use crate::item::{Item, Layout, Tone};
use fourfold_common::engine::{EngineError, Protocol, encode};
use fourfold_text::t;

/// Why a request got no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The engine's code or data did not arrive.
    Unreachable,
    /// The host has a newer build, and no longer this one's engine.
    Outdated,
    /// The worker crashed, or sent a reply that could not be read.
    Stopped,
    Refused(EngineError),
}

/// The state of a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Idle,
    Downloading { received: u32, total: u32 },
    Working,
    Failed(Failure),
}

/// An encoded request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub engine: &'static str,
    pub request: Vec<u8>,
    /// The data files that the worker must load first.
    pub needs: Vec<&'static str>,
}

impl Job {
    pub fn new<P: Protocol>(request: &P::Request) -> Self {
        let needs = P::needs(request).iter().map(|&file| file.into()).collect();
        Self { engine: P::NAME, request: encode(request), needs }
    }
}

/// The protocol of a game that has no engine.
pub struct NoEngine;

/// [`NoEngine`] has no data files.
#[derive(Clone, Copy, strum::EnumString, strum::IntoStaticStr)]
pub enum NoFile {
    Unused,
}

impl Protocol for NoEngine {
    const NAME: &'static str = "";

    type Request = ();
    type Reply = ();
    type DataFile = NoFile;

    fn needs((): &()) -> &'static [NoFile] {
        &[]
    }
}

/// Bytes as megabytes, to a tenth, rounded up.
pub fn megabytes(bytes: u32) -> f64 {
    f64::from(bytes.div_ceil(100_000)) / 10.0
}

impl Failure {
    pub fn words(self) -> String {
        match self {
            Self::Unreachable => t!(engine_unreachable),
            Self::Outdated => t!(engine_outdated),
            Self::Stopped
            | Self::Refused(EngineError::MissingData | EngineError::NotUnderstood) => {
                t!(engine_stopped)
            }
            Self::Refused(EngineError::DamagedData) => t!(engine_data_damaged),
            Self::Refused(EngineError::IllegalGame) => t!(engine_illegal_game),
            Self::Refused(EngineError::GameOver) => t!(engine_game_over),
            Self::Refused(EngineError::Unsupported) => t!(engine_unsupported),
        }
    }
}

impl Activity {
    /// Whether the engine can answer nothing for now.
    pub fn is_held_up(self) -> bool {
        matches!(self, Self::Downloading { .. } | Self::Failed(_))
    }

    /// A download's progress, or a failure with a Retry button.
    pub fn line(self) -> Option<Item> {
        let items = match self {
            Self::Idle | Self::Working => return None,
            Self::Downloading { received, total } => vec![
                Item::text(t!(engine_downloading, megabytes = megabytes(total))),
                Item::Progress(t!(engine_download), received / (total / 100).max(1)),
            ],
            Self::Failed(failure) => vec![
                Item::Text(failure.words(), Tone::Alert),
                Item::plain(t!(retry), Command::RetryEngine),
            ],
        };
        Some(Item::group(Layout::Line, items))
    }
}
